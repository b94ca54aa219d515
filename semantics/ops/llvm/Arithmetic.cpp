// The ops of the `llvm` dialect that compute with numbers. Most have the
// meaning of the op that they are lowered from.

#include "semantics/interpreter/Execution.h"
#include "semantics/ops/IntegerFlags.h"
#include "semantics/ops/llvm/Vectors.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::LLVM;

namespace firfuzz {

/// Sets the result to a structure of two scalars.
static void setPair(Machine &m, Operation *op, const Scalar &first,
                    const Scalar &second) {
  semantics::Execution &e = m.execution;
  const semantics::Layout &layout = e.layouts.of(op->getResult(0).getType());
  if (!layout.fields[0].layout->isScalar())
    m.unsupported("vectors");
  semantics::Bytes bytes = e.cells.makeBytes(layout.size);
  e.cells.encode(first, &bytes[0]);
  e.cells.encode(second, &bytes[layout.fields[1].offset]);
  m.set(op->getResult(0), Datum(bytes));
}

using Binary = Term (*)(const Term &, const Term &);

template <typename Op, Binary Formula, Binary Overflows>
static void addWithOverflow(OpTable &table) {
  table.add<Op>([](Machine &m, Op op) {
    const Scalar &a = m.scalar(op->getOperand(0));
    const Scalar &b = m.scalar(op->getOperand(1));
    setPair(m, op, Scalar::from(Formula(a.bits, b.bits), a, b),
            Scalar::from(Overflows(a.bits, b.bits), a, b));
  });
}

template <typename Op, Term (*Count)(const Term &)>
static void addZeroCount(OpTable &table) {
  addLanewise<Op>(table, [](Lane &x, Op op) {
    x.poisonIf(Term::boolean(op.getIsZeroPoison()) && x[0] == 0);
    return Count(x[0]);
  });
}

static void addIntegerOps(OpTable &table) {
  addWrappingOps<AddOp, SubOp, MulOp, ShlOp, TruncOp>(table);
  addExactOps<UDivOp, SDivOp, LShrOp, AShrOp>(table);
  table.addLike<URemOp, arith::RemUIOp>();
  table.addLike<SRemOp, arith::RemSIOp>();
  table.addLike<AndOp, arith::AndIOp>();
  table.addLike<XOrOp, arith::XOrIOp>();
  addLanewise<OrOp>(table, [](Lane &x, OrOp op) {
    x.poisonIf(Term::boolean(op.getIsDisjoint()) && (x[0] & x[1]) != 0);
    return x[0] | x[1];
  });
  // The predicates of both comparisons are numbered as those of `arith`.
  addLanewise<ICmpOp>(table, [](Lane &x, ICmpOp op) {
    return compareIntegers(arith::CmpIPredicate(op.getPredicate()), x);
  });
  table.addLike<SMinOp, arith::MinSIOp>();
  table.addLike<SMaxOp, arith::MaxSIOp>();
  table.addLike<UMinOp, arith::MinUIOp>();
  table.addLike<UMaxOp, arith::MaxUIOp>();
  addLanewise<AbsOp>(table, [](Lane &x, AbsOp op) {
    x.poisonIf(Term::boolean(op.getIsIntMinPoison()) &&
               x[0] == Term::signedMin(x[0].width()));
    return smax(x[0], -x[0]);
  });
  table.addLike<CtPopOp, math::CtPopOp>();
  addZeroCount<CountLeadingZerosOp, countLeadingZeros>(table);
  addZeroCount<CountTrailingZerosOp, countTrailingZeros>(table);
  addWithOverflow<SAddWithOverflowOp, operator+, saddOverflows>(table);
  addWithOverflow<UAddWithOverflowOp, operator+, uaddOverflows>(table);
  addWithOverflow<SSubWithOverflowOp, operator-, ssubOverflows>(table);
  addWithOverflow<USubWithOverflowOp, operator-, usubOverflows>(table);
  addWithOverflow<SMulWithOverflowOp, operator*, smulOverflows>(table);
  addWithOverflow<UMulWithOverflowOp, operator*, umulOverflows>(table);
}

/// The classes are numbered from NaN through the negative numbers to the
/// positive ones.
static Term isInClass(Lane &x, IsFPClass op) {
  Float real = x.real(0);
  unsigned digits = APFloat::semanticsPrecision(real.format());
  Term isQuiet = real.interchangeBits().bit(digits - 2);
  Term isSubnormal = real.isFinite() && !real.isNormal() && !real.isZero();
  auto asks = [&](unsigned bit) {
    return Term::boolean(op.getBit() >> bit & 1);
  };
  x.unspecifiedIf(real.isNaN() && asks(0) != asks(1));
  Term result = real.isNaN() && ite(isQuiet, asks(1), asks(0));
  for (auto [i, isSo] : llvm::enumerate(std::array{
           real.isInfinite(), real.isNormal(), isSubnormal, real.isZero()}))
    result |= isSo && ite(real.isNegative(), asks(2 + i), asks(9 - i));
  return result;
}

static void addFloatOps(OpTable &table) {
  table.addLike<FNegOp, arith::NegFOp>();
  table.addLike<FAddOp, arith::AddFOp>();
  table.addLike<FSubOp, arith::SubFOp>();
  table.addLike<FMulOp, arith::MulFOp>();
  table.addLike<FDivOp, arith::DivFOp>();
  table.addLike<FRemOp, arith::RemFOp>();
  table.addLike<MinimumOp, arith::MinimumFOp>();
  table.addLike<MaximumOp, arith::MaximumFOp>();
  table.addLike<MinNumOp, arith::MinNumFOp>();
  table.addLike<MaxNumOp, arith::MaxNumFOp>();
  addLanewise<FCmpOp>(table, [](Lane &x, FCmpOp op) {
    return compare(arith::CmpFPredicate(op.getPredicate()), x.real(0),
                   x.real(1));
  });
  addLanewise<IsFPClass>(
      table, [](Lane &x, IsFPClass op) { return isInClass(x, op); });
  table.addLike<FAbsOp, math::AbsFOp>();
  table.addLike<CopySignOp, math::CopySignOp>();
  table.addLike<FMAOp, math::FmaOp>();
  table.addLike<SqrtOp, math::SqrtOp>();
  table.addLike<FCeilOp, math::CeilOp>();
  table.addLike<FFloorOp, math::FloorOp>();
  table.addLike<FTruncOp, math::TruncOp>();
  table.addLike<RoundOp, math::RoundOp>();
  table.addLike<RoundEvenOp, math::RoundEvenOp>();
  table.addLike<ACosOp, math::AcosOp>();
  table.addLike<ASinOp, math::AsinOp>();
  table.addLike<ATanOp, math::AtanOp>();
  table.addLike<ATan2Op, math::Atan2Op>();
  table.addLike<CosOp, math::CosOp>();
  table.addLike<CoshOp, math::CoshOp>();
  table.addLike<SinOp, math::SinOp>();
  table.addLike<SinhOp, math::SinhOp>();
  table.addLike<TanOp, math::TanOp>();
  table.addLike<TanhOp, math::TanhOp>();
  table.addLike<ExpOp, math::ExpOp>();
  table.addLike<Exp2Op, math::Exp2Op>();
  table.addLike<LogOp, math::LogOp>();
  table.addLike<Log2Op, math::Log2Op>();
  table.addLike<Log10Op, math::Log10Op>();
  table.addLike<PowOp, math::PowFOp>();
  table.addLike<PowIOp, math::FPowIOp>();
}

/// An address keeps its block as long as it keeps its width.
template <typename Op>
static void castAddress(Machine &m, Op op) {
  if (m.widthOf(op.getType()) == m.widthOf(op.getArg().getType()))
    return m.set(op, m.get(op.getArg()));
  runLanewise(m, op, [](Lane &x) { return x[0].zext(x.resultWidth()); });
}

static void bitcast(Machine &m, BitcastOp op) {
  if (op.getType() == op.getArg().getType())
    return m.set(op, m.get(op.getArg()));
  const semantics::Layout &to = m.execution.layouts.of(op.getType());
  reinterpretLanes(m, op.getArg(), op, to.isScalar() ? 1 : to.count);
}

static void addCasts(OpTable &table) {
  table.addLike<SExtOp, arith::ExtSIOp>();
  addLanewise<ZExtOp>(table, [](Lane &x, ZExtOp op) {
    x.poisonIf(Term::boolean(op.getNonNeg()) && x[0].isNegative());
    return x[0].zext(x.resultWidth());
  });
  table.addLike<FPExtOp, arith::ExtFOp>();
  table.addLike<FPTruncOp, arith::TruncFOp>();
  table.addLike<FPToSIOp, arith::FPToSIOp>();
  table.addLike<FPToUIOp, arith::FPToUIOp>();
  table.addLike<SIToFPOp, arith::SIToFPOp>();
  addLanewise<UIToFPOp>(table, [](Lane &x, UIToFPOp op) {
    x.poisonIf(Term::boolean(op.getNonNeg()) && x[0].isNegative());
    return Float::fromInteger(x.resultFormat(), x[0], /*isSigned=*/false);
  });
  table.add<PtrToIntOp>(castAddress);
  table.add<IntToPtrOp>(castAddress);
  table.add<BitcastOp>(bitcast);
}

static void constant(Machine &m, ConstantOp op) {
  // An integer need not have the width of the result.
  auto integer = dyn_cast<IntegerAttr>(op.getValue());
  if (integer && op.getType().isInteger()) {
    Term bits(integer.getValue());
    unsigned width = op.getType().getIntOrFloatBitWidth();
    bool isUnsigned =
        bits.width() == 1 || integer.getType().isUnsignedInteger();
    return m.set(op, Scalar{isUnsigned ? bits.zext(width) : bits.sext(width)});
  }
  m.set(op, valueOfAttribute(m.execution, op.getValue(), op.getType()));
}

void addLLVMArithmeticOps(OpTable &table) {
  table.add<ConstantOp>(constant);
  table.addLike<SelectOp, arith::SelectOp>();
  addIntegerOps(table);
  addFloatOps(table);
  addCasts(table);
  addLLVMVectorOps(table);
}

} // namespace firfuzz
