// The meaning of the math dialect.

#include "mlir/Dialect/Math/IR/Math.h"
#include "semantics/ops/Lanewise.h"

using namespace mlir;
using namespace mlir::math;
using llvm::RoundingMode;

namespace firfuzz {
namespace {

/// Ops that have the name of their function.
template <typename... Ops>
void addLibmOps(OpTable &table) {
  (addLanewise<Ops>(table,
                    [](Lane &x) {
                      return callLibm(
                          x, Ops::getOperationName().split('.').second);
                    }),
   ...);
}

template <typename Op, RoundingMode Mode>
void addRounding(OpTable &table) {
  addLanewise<Op>(table,
                  [](Lane &x) { return x.real(0).roundToIntegral(Mode); });
}

/// Both operands are signed, and a negative power rounds to zero.
Term integerPower(Lane &x) {
  const Term &base = x[0], &exponent = x[1];
  unsigned width = base.width();
  Term one = Term::constant(width, 1), power = one, square = base;
  for (unsigned i = 0; i < width; ++i, square *= square)
    power = ite(exponent.bit(i), power * square, power);
  Term infinite = exponent.isNegative() && base == 0;
  // Its lowering divides by zero. But the op is pure, and may be hoisted.
  if (!x.m.runsOutput())
    x.m.undefinedIf(infinite && !x.result.poison, "zero to a negative power");
  x.poisonIf(infinite);
  return ite(exponent.isNegative() && base != 1 && base != -1,
             Term::zero(width), power);
}

} // namespace

void addMathOps(OpTable &table) {
  addLanewise<AbsIOp>(table, [](Lane &x) { return smax(x[0], -x[0]); });
  addLanewise<CountLeadingZerosOp>(
      table, [](Lane &x) { return countLeadingZeros(x[0]); });
  addLanewise<CountTrailingZerosOp>(
      table, [](Lane &x) { return countTrailingZeros(x[0]); });
  addLanewise<CtPopOp>(table, [](Lane &x) { return countOnes(x[0]); });
  addLanewise<IPowIOp>(table, [](Lane &x) { return integerPower(x); });

  addLanewise<AbsFOp>(table, [](Lane &x) { return x.real(0).abs(); });
  addLanewise<CopySignOp>(table, [](Lane &x) {
    x.unspecifiedIf(x.real(1).isNaN());
    return x.real(0).withSign(x.real(1).isNegative());
  });
  addLanewise<FmaOp>(
      table, [](Lane &x) { return fma(x.real(0), x.real(1), x.real(2)); });
  addLanewise<SqrtOp>(table, [](Lane &x) { return x.real(0).sqrt(); });
  addLanewise<ClampFOp>(table, [](Lane &x) {
    Float value = x.real(0), low = x.real(1), high = x.real(2);
    x.m.restsOn(Term::boolean(true), "math.clampf keeps a value in [min, max]");
    x.unspecifiedIf(!(low <= high) || value.isNaN());
    return extremum(Extreme::Max, extremum(Extreme::Min, value, high), low);
  });
  addRounding<CeilOp, RoundingMode::TowardPositive>(table);
  addRounding<FloorOp, RoundingMode::TowardNegative>(table);
  addRounding<TruncOp, RoundingMode::TowardZero>(table);
  addRounding<RoundOp, RoundingMode::NearestTiesToAway>(table);
  addRounding<RoundEvenOp, RoundingMode::NearestTiesToEven>(table);
  addLanewise<IsNaNOp>(table, [](Lane &x) { return x.real(0).isNaN(); });
  addLanewise<IsInfOp>(table, [](Lane &x) { return x.real(0).isInfinite(); });
  addLanewise<IsFiniteOp>(table, [](Lane &x) { return x.real(0).isFinite(); });
  addLanewise<IsNormalOp>(table, [](Lane &x) { return x.real(0).isNormal(); });

  addLibmOps<AcosOp, AcoshOp, AsinOp, AsinhOp, AtanOp, Atan2Op, AtanhOp, CbrtOp,
             CosOp, CoshOp, ErfOp, ErfcOp, ExpOp, Exp2Op, ExpM1Op, LogOp,
             Log10Op, Log1pOp, Log2Op, SinOp, SinhOp, TanOp, TanhOp>(table);
  addLanewise<PowFOp>(table, [](Lane &x) { return callLibm(x, "pow"); });
  addLanewise<SincosOp>(
      table, [](Lane &x) { return callLibm(x, "sin"); },
      [](Lane &x) { return callLibm(x, "cos"); });
  addLanewise<RsqrtOp>(table, [](Lane &x) {
    x.isApproximate = true;
    return Float::constant(x.resultFormat(), 1) / x.real(0).sqrt();
  });
  addLanewise<FPowIOp>(table, [](Lane &x) {
    x.isApproximate = true;
    return libm("pow", {x.real(0), Float::fromInteger(x.resultFormat(), x[1],
                                                      /*isSigned=*/true)});
  });
}

} // namespace firfuzz
