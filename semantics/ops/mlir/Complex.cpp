// The meaning of the complex dialect. Sums, signs and comparisons are exact and
// go part by part. The rest have many accepted algorithms, so they follow the
// textbook and their results are approximate.

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/FastMath.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::complex;

namespace firfuzz {
namespace {

struct Number {
  Float re, im;

  Number real(double value) const {
    return {Float::constant(re.format(), value),
            Float::constant(re.format(), 0)};
  }
  Number timesI() const { return {-im, re}; }
  Number overI() const { return {im, -re}; }
  Float abs() const { return libm("hypot", {re, im}); }
  Float angle() const { return libm("atan2", {im, re}); }
};
using Z = const Number &;

Number operator+(Z a, Z b) { return {a.re + b.re, a.im + b.im}; }
Number operator-(Z a, Z b) { return {a.re - b.re, a.im - b.im}; }
Number operator*(Z a, Z b) {
  return {a.re * b.re - a.im * b.im, a.im * b.re + a.re * b.im};
}
Number operator/(Z a, Z b) {
  Number product = a * Number{b.re, -b.im};
  Float norm = b.re * b.re + b.im * b.im;
  return {product.re / norm, product.im / norm};
}
Number exp(Z a) {
  Float scale = libm("exp", a.re);
  return {scale * libm("cos", a.im), scale * libm("sin", a.im)};
}
Number log(Z a) { return {libm("log", a.abs()), a.angle()}; }
Number pow(Z a, Z b) { return exp(b * log(a)); }
Number sqrt(Z a) { return pow(a, a.real(0.5)); }
Number sin(Z a) {
  return {libm("sin", a.re) * libm("cosh", a.im),
          libm("cos", a.re) * libm("sinh", a.im)};
}
Number cos(Z a) {
  return {libm("cos", a.re) * libm("cosh", a.im),
          -(libm("sin", a.re) * libm("sinh", a.im))};
}

/// Whether a formula has lost all of a constant's value, as that of `sqrt` does
/// at zero and that of `expm1` near it.
bool breaksDown(ArrayRef<Float> operands, ArrayRef<Term> result) {
  auto isFinite = [](const Float &part) { return part.isFinite().isTrue(); };
  auto isZero = [](const Float &part) { return part.isZero().isTrue(); };
  auto parts = llvm::map_to_vector(result, [&](const Term &bits) {
    return Float(operands.front().format(), bits);
  });
  return llvm::all_of(operands, isFinite) &&
         llvm::all_of(result, std::mem_fn(&Term::isConstant)) &&
         (!llvm::all_of(parts, isFinite) ||
          (llvm::all_of(parts, isZero) &&
           !llvm::all_of(operands.take_front(2), isZero)));
}

/// A result that depends on every part of every operand.
SmallVector<Scalar, 2>
runWhole(Machine &m, Operation *op, ValueRange operands, bool exact,
         function_ref<SmallVector<Term, 2>(Z, Z)> formula) {
  const Float::Format &format = formatOf(m, operands[0].getType());
  SmallVector<Scalar, 4> parts;
  for (Value operand : operands) {
    ArrayRef<Scalar> lanes = m.lanes(operand);
    if (lanes.size() == 2) {
      llvm::append_range(parts, lanes);
      continue;
    }
    // An integer is a real number.
    parts.push_back(Scalar::from(
        Float::fromInteger(format, lanes[0].bits, /*isSigned=*/true).bits,
        lanes[0]));
    parts.push_back({Float::constant(format, 0).bits});
  }
  return runOnFloats(m, op, format, parts, exact, [&](ArrayRef<Float> x) {
    SmallVector<Term, 2> result =
        formula({x[0], x[1]}, {x[x.size() - 2], x.back()});
    // A fold to what the formula gives there must not pass.
    if (!exact && !isa<MulOp, AngleOp>(op) &&
        (m.execution.scenario.isExhaustive() ||
         llvm::all_of(operands,
                      [](Value operand) {
                        return matchPattern(operand, m_Constant());
                      })) &&
        breaksDown(x, result))
      m.unsupported("a constant at which the textbook formula breaks down");
    return result;
  });
}

SmallVector<Term, 2> partsOf(Z a) { return {a.re.bits, a.im.bits}; }
SmallVector<Term, 2> partsOf(const Float &a) { return {a.bits}; }
SmallVector<Term, 2> partsOf(const Term &a) { return {a}; }

/// A formula of one operand ignores its second. One that gives a Term is exact.
template <typename Op, typename Formula>
void addWhole(OpTable &table, Formula) {
  table.add<Op>([](Machine &m, Op op) {
    m.setLanes(
        op->getResult(0),
        runWhole(m, op, op->getOperands(),
                 std::is_same_v<std::invoke_result_t<Formula, Z, Z>, Term>,
                 [](Z a, Z b) { return partsOf(Formula()(a, b)); }));
  });
}

void conjugate(Machine &m, ConjOp op) {
  SmallVector<Scalar, 2> parts(m.lanes(op.getComplex()));
  parts[1].bits = (-Float(formatOf(m, op.getType()), parts[1].bits)).bits;
  m.setLanes(op, parts);
}

void constant(Machine &m, ConstantOp op) {
  m.setLanes(op, {constantOf(m, op.getValue()[0]).scalar(),
                  constantOf(m, op.getValue()[1]).scalar()});
}

} // namespace

SmallVector<Scalar, 2> complexPower(Machine &m, Operation *op,
                                    ValueRange operands) {
  return runWhole(m, op, operands, /*exact=*/false,
                  [](Z a, Z b) { return partsOf(pow(a, b)); });
}

void addComplexOps(OpTable &table) {
  table.add<ConstantOp>(constant);
  table.add<CreateOp>([](Machine &m, CreateOp op) {
    m.setLanes(op, {m.scalar(op.getReal()), m.scalar(op.getImaginary())});
  });
  table.add<ReOp>(
      [](Machine &m, ReOp op) { m.set(op, m.lanes(op.getComplex())[0]); });
  table.add<ImOp>(
      [](Machine &m, ImOp op) { m.set(op, m.lanes(op.getComplex())[1]); });
  table.add<BitcastOp>([](Machine &m, BitcastOp op) {
    m.restsOn(Term::boolean(true), "the real part is the low half");
    reinterpretLanes(m, op.getOperand(), op,
                     isa<ComplexType>(op.getType()) ? 2 : 1);
  });

  addLanewise<AddOp>(table, [](Lane &x) { return x.real(0) + x.real(1); });
  addLanewise<SubOp>(table, [](Lane &x) { return x.real(0) - x.real(1); });
  addLanewise<NegOp>(table, [](Lane &x) { return -x.real(0); });
  table.add<ConjOp>(conjugate);
  addWhole<EqualOp>(table,
                    [](Z a, Z b) { return a.re == b.re && a.im == b.im; });
  addWhole<NotEqualOp>(
      table, [](Z a, Z b) { return !(a.re == b.re && a.im == b.im); });

  addWhole<MulOp>(table, [](Z a, Z b) { return a * b; });
  addWhole<DivOp>(table, [](Z a, Z b) { return a / b; });
  addWhole<AbsOp>(table, [](Z a, Z) { return a.abs(); });
  addWhole<AngleOp>(table, [](Z a, Z) { return a.angle(); });
  addWhole<SignOp>(table, [](Z a, Z) {
    Float size = ite(a.abs().isZero(), a.real(1).re, a.abs());
    return Number{a.re / size, a.im / size};
  });
  addWhole<ExpOp>(table, [](Z a, Z) { return exp(a); });
  addWhole<Expm1Op>(table, [](Z a, Z) { return exp(a) - a.real(1); });
  addWhole<LogOp>(table, [](Z a, Z) { return log(a); });
  addWhole<Log1pOp>(table, [](Z a, Z) {
    // The sign of a zero imaginary part picks the side of the branch cut.
    return log({a.re + a.real(1).re, a.im});
  });
  table.add<PowOp>([](Machine &m, PowOp op) {
    m.setLanes(op, complexPower(m, op, op->getOperands()));
  });
  table.add<PowiOp>([](Machine &m, PowiOp op) {
    m.setLanes(op, complexPower(m, op, op->getOperands()));
  });
  addWhole<SqrtOp>(table, [](Z a, Z) { return sqrt(a); });
  addWhole<RsqrtOp>(table, [](Z a, Z) { return a.real(1) / sqrt(a); });
  addWhole<SinOp>(table, [](Z a, Z) { return sin(a); });
  addWhole<CosOp>(table, [](Z a, Z) { return cos(a); });
  addWhole<TanOp>(table, [](Z a, Z) { return sin(a) / cos(a); });
  addWhole<TanhOp>(table, [](Z a, Z) {
    return (sin(a.timesI()) / cos(a.timesI())).overI();
  });
  addWhole<Atan2Op>(table, [](Z y, Z x) {
    return log((x + y.timesI()) / sqrt(x * x + y * y)).overI();
  });
}

} // namespace firfuzz
