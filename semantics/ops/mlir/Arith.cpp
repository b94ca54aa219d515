// The meaning of the arith dialect.

#include "semantics/memory/Tensors.h"
#include "semantics/ops/IntegerFlags.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::arith;

namespace firfuzz {
namespace {

Term highProduct(Lane &x, Term (Term::*extend)(unsigned) const) {
  unsigned width = x[0].width();
  return ((x[0].*extend)(2 * width) * (x[1].*extend)(2 * width))
      .extract(width, width);
}

llvm::RoundingMode roundingOf(Operation *op) {
  // The op of the `llvm` dialect has this meaning too, and no mode.
  auto truncation = dyn_cast<TruncFOp>(op);
  std::optional<RoundingMode> mode =
      truncation ? truncation.getRoundingmode() : std::nullopt;
  switch (mode.value_or(RoundingMode::to_nearest_even)) {
  case RoundingMode::to_nearest_even:
    return llvm::RoundingMode::NearestTiesToEven;
  case RoundingMode::downward:
    return llvm::RoundingMode::TowardNegative;
  case RoundingMode::upward:
    return llvm::RoundingMode::TowardPositive;
  case RoundingMode::toward_zero:
    return llvm::RoundingMode::TowardZero;
  case RoundingMode::to_nearest_away:
    return llvm::RoundingMode::NearestTiesToAway;
  }
  llvm_unreachable("unknown rounding mode");
}

Term floatToInteger(Lane &x, bool isSigned) {
  Term outside = !x.real(0).fitsInteger(x.resultWidth(), isSigned);
  x.m.restsOn(outside, "a float that does not fit its integer gives poison");
  x.poisonIf(outside);
  return x.real(0).toInteger(x.resultWidth(), isSigned);
}

void select(Machine &m, SelectOp op) {
  // The shapes of the two may differ, and so they have no lanes in common.
  if (!isa<ShapedType>(op.getCondition().getType()) &&
      (carriesShape(op.getType()) || isa<UnrankedMemRefType>(op.getType()))) {
    const Scalar &condition = m.scalar(op.getCondition());
    if (m.decide(condition.poison))
      m.unsupported("poison of open shape");
    return m.set(op, m.get(m.branchOn(condition) ? op.getTrueValue()
                                                 : op.getFalseValue()));
  }
  if (!isa<ShapedType>(op.getCondition().getType()))
    return m.set(op,
                 m.select(m.scalar(op.getCondition()), m.get(op.getTrueValue()),
                          m.get(op.getFalseValue())));
  runLanewise(m, op, [&](Lane &x) {
    x.result = m.select(*x.operands[0], *x.operands[1], *x.operands[2]);
    return x.result.bits;
  });
}

void addIntegerOps(OpTable &table) {
  addWrappingOps<AddIOp, SubIOp, MulIOp, ShLIOp, TruncIOp>(table);
  addExactOps<DivUIOp, DivSIOp, ShRUIOp, ShRSIOp>(table);
  addLanewise<AddUIExtendedOp>(
      table, [](Lane &x) { return x[0] + x[1]; },
      [](Lane &x) { return uaddOverflows(x[0], x[1]); });
  addLanewise<MulSIExtendedOp>(
      table, [](Lane &x) { return x[0] * x[1]; },
      [](Lane &x) { return highProduct(x, &Term::sext); });
  addLanewise<MulUIExtendedOp>(
      table, [](Lane &x) { return x[0] * x[1]; },
      [](Lane &x) { return highProduct(x, &Term::zext); });

  addLanewise<CeilDivUIOp>(table,
                           [](Lane &x) { return unsignedCeilDivision(x); });
  addLanewise<CeilDivSIOp>(table, [](Lane &x) {
    requireSignedDivision(x);
    return ceilDiv(x[0], x[1]);
  });
  addLanewise<FloorDivSIOp>(table, [](Lane &x) {
    requireSignedDivision(x);
    return floorDiv(x[0], x[1]);
  });
  addLanewise<RemUIOp>(table, [](Lane &x) {
    requireUnsignedDivision(x);
    return urem(x[0], x[1]);
  });
  addLanewise<RemSIOp>(table, [](Lane &x) { return signedRemainder(x); });

  addLanewise<AndIOp>(table, [](Lane &x) { return x[0] & x[1]; });
  addLanewise<OrIOp>(table, [](Lane &x) { return x[0] | x[1]; });
  addLanewise<XOrIOp>(table, [](Lane &x) { return x[0] ^ x[1]; });
  addLanewise<MinSIOp>(table, [](Lane &x) { return smin(x[0], x[1]); });
  addLanewise<MaxSIOp>(table, [](Lane &x) { return smax(x[0], x[1]); });
  addLanewise<MinUIOp>(table, [](Lane &x) { return umin(x[0], x[1]); });
  addLanewise<MaxUIOp>(table, [](Lane &x) { return umax(x[0], x[1]); });
  addLanewise<CmpIOp>(table, [](Lane &x, CmpIOp op) {
    return compareIntegers(op.getPredicate(), x);
  });
}

void addFloatOps(OpTable &table) {
  addLanewise<NegFOp>(table, [](Lane &x) { return -x.real(0); });
  addLanewise<AddFOp>(table, [](Lane &x) { return x.real(0) + x.real(1); });
  addLanewise<SubFOp>(table, [](Lane &x) { return x.real(0) - x.real(1); });
  addLanewise<MulFOp>(table, [](Lane &x) { return x.real(0) * x.real(1); });
  addLanewise<DivFOp>(table, [](Lane &x) { return x.real(0) / x.real(1); });
  addLanewise<RemFOp>(table,
                      [](Lane &x) { return fmod(x.real(0), x.real(1)); });
  addLanewise<MinimumFOp>(table, [](Lane &x) {
    return extremum(Extreme::Min, x.real(0), x.real(1));
  });
  addLanewise<MaximumFOp>(table, [](Lane &x) {
    return extremum(Extreme::Max, x.real(0), x.real(1));
  });
  addLanewise<MinNumFOp>(
      table, [](Lane &x) { return extremeNumber(Extreme::Min, x); });
  addLanewise<MaxNumFOp>(
      table, [](Lane &x) { return extremeNumber(Extreme::Max, x); });
  addLanewise<CmpFOp>(table, [](Lane &x, CmpFOp op) {
    return compare(op.getPredicate(), x.real(0), x.real(1));
  });
}

void addCasts(OpTable &table) {
  auto zeroExtend = [](Lane &x) { return x[0].zext(x.resultWidth()); };
  auto signExtend = [](Lane &x) { return x[0].sext(x.resultWidth()); };
  addLanewise<ExtUIOp>(table, zeroExtend);
  addLanewise<ExtSIOp>(table, signExtend);
  addLanewise<IndexCastUIOp>(table, zeroExtend);
  addLanewise<IndexCastOp>(table, signExtend);
  addLanewise<ExtFOp>(
      table, [](Lane &x) { return x.real(0).convert(x.resultFormat()); });
  addLanewise<TruncFOp>(table, [](Lane &x, TruncFOp op) {
    return x.real(0).convert(x.resultFormat(), roundingOf(op));
  });
  addLanewise<SIToFPOp>(table, [](Lane &x) {
    return Float::fromInteger(x.resultFormat(), x[0], /*isSigned=*/true);
  });
  addLanewise<UIToFPOp>(table, [](Lane &x) {
    return Float::fromInteger(x.resultFormat(), x[0], /*isSigned=*/false);
  });
  addLanewise<FPToSIOp>(
      table, [](Lane &x) { return floatToInteger(x, /*isSigned=*/true); });
  addLanewise<FPToUIOp>(
      table, [](Lane &x) { return floatToInteger(x, /*isSigned=*/false); });
  addLanewise<BitcastOp>(table, [](Lane &x) {
    if (isa<FloatType>(getElementTypeOrSelf(x.operandType)))
      x.unspecifiedIf(x.real(0).hasUnspecifiedBits());
    return x[0];
  });
}

} // namespace

void addArithOps(OpTable &table) {
  table.add<ConstantOp>([](Machine &m, ConstantOp op) {
    m.set(op, constantOf(m, op.getValue()));
  });
  table.add<SelectOp>(select);
  addIntegerOps(table);
  addFloatOps(table);
  addCasts(table);
}

} // namespace firfuzz
