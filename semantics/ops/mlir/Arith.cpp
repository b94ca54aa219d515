// The meaning of the arith dialect.

#include "semantics/ops/Lanewise.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::arith;

namespace firfuzz {
namespace {

/// Applies the op's nsw and nuw flags, given when each kind of wrap happens.
template <typename Op, typename Signed, typename Unsigned>
void poisonOnWrap(Lane &x, Op op, Signed signedWrap, Unsigned unsignedWrap) {
  IntegerOverflowFlags flags = op.getOverflowFlags();
  const Term &last = x[x.operands.size() - 1];
  if (bitEnumContainsAny(flags, IntegerOverflowFlags::nsw))
    x.poisonIf(signedWrap(x[0], last));
  if (bitEnumContainsAny(flags, IntegerOverflowFlags::nuw))
    x.poisonIf(unsignedWrap(x[0], last));
}

Term highProduct(Lane &x, Term (Term::*extend)(unsigned) const) {
  unsigned width = x[0].width();
  return ((x[0].*extend)(2 * width) * (x[1].*extend)(2 * width))
      .extract(width, width);
}

template <typename Op>
Term shiftRight(Lane &x, Op op, Term (*shift)(const Term &, const Term &)) {
  Term result = shift(x[0], shiftAmount(x));
  if (op.getIsExact())
    x.poisonIf(shl(result, x[1]) != x[0]);
  return result;
}

Term compareFloats(CmpFPredicate predicate, const Float &a, const Float &b) {
  using P = CmpFPredicate;
  switch (predicate) {
  case P::AlwaysFalse:
  case P::AlwaysTrue:
    return Term::boolean(predicate == P::AlwaysTrue);
  case P::OEQ:
    return a == b;
  case P::OGT:
    return a > b;
  case P::OGE:
    return a >= b;
  case P::OLT:
    return a < b;
  case P::OLE:
    return a <= b;
  case P::ONE:
    return a < b || a > b;
  case P::ORD:
    return !unordered(a, b);
  case P::UEQ:
    return !(a < b || a > b);
  case P::UGT:
    return !(a <= b);
  case P::UGE:
    return !(a < b);
  case P::ULT:
    return !(a >= b);
  case P::ULE:
    return !(a > b);
  case P::UNE:
    return !(a == b);
  case P::UNO:
    return unordered(a, b);
  }
  llvm_unreachable("unknown predicate");
}

llvm::RoundingMode roundingOf(TruncFOp op) {
  switch (op.getRoundingmode().value_or(RoundingMode::to_nearest_even)) {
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

void compareIntegers(Machine &m, CmpIOp op) {
  CmpIPredicate predicate = op.getPredicate();
  runLanewise(m, op, [&](Lane &x) {
    if (predicate != CmpIPredicate::eq && predicate != CmpIPredicate::ne)
      return compare(predicate, x[0], x[1]);
    // The operands may be addresses, which only the machine can compare.
    x.result = m.equal(*x.operands[0], *x.operands[1]);
    return x.result.bits == (predicate == CmpIPredicate::eq);
  });
}

void select(Machine &m, SelectOp op) {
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
  addLanewise<AddIOp>(table, [](Lane &x, AddIOp op) {
    poisonOnWrap(x, op, saddOverflows, uaddOverflows);
    return x[0] + x[1];
  });
  addLanewise<SubIOp>(table, [](Lane &x, SubIOp op) {
    poisonOnWrap(x, op, ssubOverflows, usubOverflows);
    return x[0] - x[1];
  });
  addLanewise<MulIOp>(table, [](Lane &x, MulIOp op) {
    poisonOnWrap(x, op, smulOverflows, umulOverflows);
    return x[0] * x[1];
  });
  addLanewise<AddUIExtendedOp>(
      table, [](Lane &x) { return x[0] + x[1]; },
      [](Lane &x) { return uaddOverflows(x[0], x[1]); });
  addLanewise<MulSIExtendedOp>(
      table, [](Lane &x) { return x[0] * x[1]; },
      [](Lane &x) { return highProduct(x, &Term::sext); });
  addLanewise<MulUIExtendedOp>(
      table, [](Lane &x) { return x[0] * x[1]; },
      [](Lane &x) { return highProduct(x, &Term::zext); });

  addLanewise<DivUIOp>(table, [](Lane &x, DivUIOp op) {
    requireUnsignedDivision(x);
    if (op.getIsExact())
      x.poisonIf(urem(x[0], x[1]) != 0);
    return udiv(x[0], x[1]);
  });
  addLanewise<DivSIOp>(table, [](Lane &x, DivSIOp op) {
    requireSignedDivision(x);
    if (op.getIsExact())
      x.poisonIf(srem(x[0], x[1]) != 0);
    return sdiv(x[0], x[1]);
  });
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
  addLanewise<ShLIOp>(table, [](Lane &x, ShLIOp op) {
    Term result = shl(x[0], shiftAmount(x));
    poisonOnWrap(
        x, op, [&](auto &a, auto &n) { return ashr(result, n) != a; },
        [&](auto &a, auto &n) { return lshr(result, n) != a; });
    return result;
  });
  addLanewise<ShRUIOp>(
      table, [](Lane &x, ShRUIOp op) { return shiftRight(x, op, lshr); });
  addLanewise<ShRSIOp>(
      table, [](Lane &x, ShRSIOp op) { return shiftRight(x, op, ashr); });

  addLanewise<MinSIOp>(table, [](Lane &x) { return smin(x[0], x[1]); });
  addLanewise<MaxSIOp>(table, [](Lane &x) { return smax(x[0], x[1]); });
  addLanewise<MinUIOp>(table, [](Lane &x) { return umin(x[0], x[1]); });
  addLanewise<MaxUIOp>(table, [](Lane &x) { return umax(x[0], x[1]); });
  table.add<CmpIOp>(compareIntegers);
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
    return compareFloats(op.getPredicate(), x.real(0), x.real(1));
  });
}

void addCasts(OpTable &table) {
  auto zeroExtend = [](Lane &x) { return x[0].zext(x.resultWidth()); };
  auto signExtend = [](Lane &x) { return x[0].sext(x.resultWidth()); };
  addLanewise<ExtUIOp>(table, zeroExtend);
  addLanewise<ExtSIOp>(table, signExtend);
  addLanewise<IndexCastUIOp>(table, zeroExtend);
  addLanewise<IndexCastOp>(table, signExtend);
  addLanewise<TruncIOp>(table, [](Lane &x, TruncIOp op) {
    Term result = x[0].trunc(x.resultWidth());
    poisonOnWrap(
        x, op, [&](auto &a, auto &) { return result.sext(a.width()) != a; },
        [&](auto &a, auto &) { return result.zext(a.width()) != a; });
    return result;
  });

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
