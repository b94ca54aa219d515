// Floats. Classes and comparisons are formulas over bits, which solvers find
// easy. Arithmetic is APFloat's on constants, and a node otherwise.

#include "semantics/terms/Float.h"
#include "semantics/terms/Node.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringMap.h"
#include <cmath>

using namespace llvm;

namespace firfuzz {
namespace {

constexpr RoundingMode nearest = RoundingMode::NearestTiesToEven;

unsigned widthOf(const Float::Format &format) {
  return APFloat::getSizeInBits(format);
}

unsigned fractionWidth(const Float &a) {
  return APFloat::semanticsPrecision(a.format()) - 1;
}

/// Exponent and fraction, which order the magnitudes of numbers.
Term magnitude(const Float &a) {
  Term bits = a.interchangeBits();
  return bits.trunc(bits.width() - 1);
}

Term exponent(const Float &a) {
  Term bits = magnitude(a);
  return bits.extract(fractionWidth(a), bits.width() - fractionWidth(a));
}

Term fraction(const Float &a) { return magnitude(a).trunc(fractionWidth(a)); }

APFloat converted(APFloat value, const Float::Format &to,
                  RoundingMode mode = nearest) {
  bool inexact;
  value.convert(to, mode, &inexact);
  return value;
}

/// A wide number may lie far outside the range of a double.
long double toLongDouble(const APFloat &a) {
  int exponent = 0;
  APFloat fraction = a.isFiniteNonZero() ? frexp(a, exponent, nearest) : a;
  APFloat high = converted(fraction, APFloat::IEEEdouble());
  long double sum = high.convertToDouble();
  if (a.isFiniteNonZero())
    sum += converted(fraction - converted(high, a.getSemantics()),
                     APFloat::IEEEdouble())
               .convertToDouble();
  long double value = std::ldexp(sum, exponent);
  // The least numbers of f128 must not pass for zero, where domains end.
  if (value == 0 && !a.isZero())
    return std::copysign(std::numeric_limits<long double>::denorm_min(), sum);
  return value;
}

APFloat fromLongDouble(long double a, const Float::Format &format) {
  if (!std::isfinite(a) || a == 0)
    return APFloat(double(a));
  int exponent = 0;
  long double fraction = std::frexp(a, &exponent);
  double high = fraction, low = fraction - high;
  return scalbn(converted(APFloat(high), format) +
                    converted(APFloat(low), format),
                exponent, nearest);
}

APFloat computeOnHost(StringRef name, const APFloat &a, const APFloat &b) {
  struct Function {
    float (*onFloats)(float, float);
    double (*onDoubles)(double, double);
    long double (*onLongDoubles)(long double, long double);
  };
#define ENTRY(name, ...)                                                       \
  {                                                                            \
    #name, {                                                                   \
      [](float x, float y) { return std::name(__VA_ARGS__); },                 \
          [](double x, double y) { return std::name(__VA_ARGS__); },           \
          [](long double x, long double y) { return std::name(__VA_ARGS__); }  \
    }                                                                          \
  }
  static const StringMap<Function> functions = {
      ENTRY(acos, x),   ENTRY(acosh, x),    ENTRY(asin, x),  ENTRY(asinh, x),
      ENTRY(atan, x),   ENTRY(atan2, x, y), ENTRY(atanh, x), ENTRY(cbrt, x),
      ENTRY(cos, x),    ENTRY(cosh, x),     ENTRY(erf, x),   ENTRY(erfc, x),
      ENTRY(exp, x),    ENTRY(exp2, x),     ENTRY(expm1, x), ENTRY(hypot, x, y),
      ENTRY(log, x),    ENTRY(log10, x),    ENTRY(log1p, x), ENTRY(log2, x),
      ENTRY(pow, x, y), ENTRY(sin, x),      ENTRY(sinh, x),  ENTRY(tan, x),
      ENTRY(tanh, x)};
#undef ENTRY
  const Function &function = functions.at(name);
  if (widthOf(a.getSemantics()) <= 32)
    return APFloat(function.onFloats(a.convertToFloat(), b.convertToFloat()));
  if (widthOf(a.getSemantics()) == 64)
    return APFloat(
        function.onDoubles(a.convertToDouble(), b.convertToDouble()));
  return fromLongDouble(
      function.onLongDoubles(toLongDouble(a), toLongDouble(b)),
      a.getSemantics());
}

/// APFloat has no square root. This takes an integer's, with bits to spare and
/// a last one that says whether it was exact, and rounds that.
APFloat squareRoot(const APFloat &a) {
  const Float::Format &format = a.getSemantics();
  if (a.isNegative() && !a.isZero())
    return APFloat::getQNaN(format);
  if (!a.isFiniteNonZero())
    return a;
  int precision = APFloat::semanticsPrecision(format);
  int scale = (ilogb(a) - precision) & ~1;
  int spare = precision / 2 + 2;
  APSInt square(4 * precision);
  bool exact;
  scalbn(a, -scale, nearest).convertToInteger(square, nearest, &exact);
  APInt widened = square.shl(2 * spare);
  APInt root = widened.sqrt();
  while ((root * root).ugt(widened))
    --root;
  APFloat result(format);
  result.convertFromAPInt(root.shl(1) | uint64_t(root * root != widened),
                          /*IsSigned=*/false, nearest);
  return scalbn(result, scale / 2 - spare - 1, nearest);
}

APFloat compute(const TermHead &head, ArrayRef<Term> operands) {
  if (!head.from) {
    APFloat result(*head.to);
    result.convertFromAPInt(operands[0].value(), head.op == TermOp::FFromSigned,
                            nearest);
    return result;
  }
  APFloat a(*head.from, operands.front().value());
  APFloat last(*head.from, operands.back().value());
  switch (head.op) {
  case TermOp::FAdd:
    return a + last;
  case TermOp::FSub:
    return a - last;
  case TermOp::FMul:
    return a * last;
  case TermOp::FDiv:
    return a / last;
  case TermOp::FMulAdd:
    a.fusedMultiplyAdd(APFloat(*head.from, operands[1].value()), last, nearest);
    return a;
  case TermOp::FSqrt:
    return squareRoot(a);
  case TermOp::FRound:
    a.roundToIntegral(head.mode);
    return a;
  case TermOp::FConvert:
    return converted(a, *head.to, head.mode);
  default:
    if (head.name != "fmod")
      return converted(computeOnHost(head.name, a, last), *head.to);
    a.mod(last);
    return a;
  }
}

/// An operation whose operands and result have one format.
Float apply(TermOp op, ArrayRef<Float> operands, RoundingMode mode = nearest,
            StringRef name = "") {
  const Float::Format &format = operands[0].format();
  SmallVector<Term, 3> bits;
  for (const Float &operand : operands)
    bits.push_back(operand.bits);
  bool commutes = op == TermOp::FAdd || op == TermOp::FMul;
  if (commutes && bits[0].hash() > bits[1].hash())
    std::swap(bits[0], bits[1]);
  return {format, applyFloatOp({op, widthOf(format), 0, name.str(), &format,
                                &format, mode},
                               bits)};
}

} // namespace

Term applyFloatOp(const TermHead &head, ArrayRef<Term> operands) {
  if (!all_of(operands, [](const Term &a) { return a.isConstant(); }))
    return TermNode::get(head, operands);
  if (!head.to) {
    APSInt result(head.width, /*isUnsigned=*/head.op == TermOp::FToUnsigned);
    bool exact;
    APFloat(*head.from, operands[0].value())
        .convertToInteger(result, RoundingMode::TowardZero, &exact);
    return Term(result);
  }
  APFloat result = compute(head, operands);
  return (result.isNaN() ? Float::nan(*head.to) : Float(result)).bits;
}

bool Float::supports(const Format &format) {
  return is_contained({&APFloat::IEEEhalf(), &APFloat::BFloat(),
                       &APFloat::IEEEsingle(), &APFloat::IEEEdouble(),
                       &APFloat::x87DoubleExtended(), &APFloat::IEEEquad()},
                      &format);
}

Float Float::constant(const Format &format, double value) {
  return Float(converted(APFloat(value), format));
}

Float Float::nan(const Format &format) {
  return Float(APFloat::getQNaN(format));
}

Float Float::fromInteger(const Format &format, const Term &value,
                         bool isSigned) {
  TermOp op = isSigned ? TermOp::FFromSigned : TermOp::FFromUnsigned;
  return {format,
          applyFloatOp({op, widthOf(format), 0, "", nullptr, &format}, value)};
}

Term Float::interchangeBits() const {
  if (semantics != &APFloat::x87DoubleExtended())
    return bits;
  // An integer bit that contradicts the exponent makes a NaN when it is clear,
  // and a number of the least normal exponent when it is set.
  Term exponent = bits.extract(64, 15), integerBit = bits.bit(63);
  Term repaired = ite(exponent == 0, integerBit.zext(15), exponent);
  return concat(isNegative(), ite(exponent != 0 && !integerBit, Term::ones(78),
                                  concat(repaired, bits.trunc(63))));
}

Term Float::isNaN() const { return !isFinite() && fraction(*this) != 0; }

Term Float::hasUnspecifiedBits() const {
  if (semantics != &APFloat::x87DoubleExtended())
    return isNaN();
  return isNaN() || (bits.extract(64, 15) == 0 && bits.bit(63));
}

Term Float::isSameAs(const Float &other) const {
  return interchangeBits() == other.interchangeBits() ||
         (isNaN() && other.isNaN());
}

Term Float::isInfinite() const { return !isFinite() && fraction(*this) == 0; }
Term Float::isFinite() const { return exponent(*this) != -1; }
Term Float::isNormal() const { return isFinite() && exponent(*this) != 0; }
Term Float::isZero() const { return magnitude(*this) == 0; }

Float Float::withSign(const Term &negative) const {
  return {format(), concat(negative, bits.trunc(bits.width() - 1))};
}

Float Float::sqrt() const { return apply(TermOp::FSqrt, *this); }

Float Float::roundToIntegral(RoundingMode mode) const {
  return apply(TermOp::FRound, *this, mode);
}

Float Float::convert(const Format &to, RoundingMode mode) const {
  return {to, applyFloatOp(
                  {TermOp::FConvert, widthOf(to), 0, "", semantics, &to, mode},
                  bits)};
}

Term Float::fitsInteger(unsigned width, bool isSigned) const {
  // The integers just outside the range, rounded away from it.
  auto bound = [&](const APInt &integer, RoundingMode mode) {
    APFloat value(format());
    value.convertFromAPInt(integer, /*IsSigned=*/true, mode);
    return Float(value);
  };
  APInt above = APInt::getOneBitSet(width + 2, width - isSigned);
  APInt below = isSigned ? ~above : APInt::getAllOnes(2);
  return bound(below, RoundingMode::TowardNegative) < *this &&
         *this < bound(above, RoundingMode::TowardPositive);
}

Term Float::toInteger(unsigned width, bool isSigned) const {
  // Z3 cannot convert to a single bit.
  TermOp op = isSigned ? TermOp::FToSigned : TermOp::FToUnsigned;
  return ite(fitsInteger(width, isSigned),
             applyFloatOp({op, std::max(width, 2u), 0, "", semantics}, bits)
                 .trunc(width),
             Term::zero(width));
}

Float operator+(const Float &a, const Float &b) {
  return apply(TermOp::FAdd, {a, b});
}

Float operator-(const Float &a, const Float &b) {
  return apply(TermOp::FSub, {a, b});
}

Float operator*(const Float &a, const Float &b) {
  return apply(TermOp::FMul, {a, b});
}

Float operator/(const Float &a, const Float &b) {
  return apply(TermOp::FDiv, {a, b});
}

Float fma(const Float &a, const Float &b, const Float &c) {
  return apply(TermOp::FMulAdd, {a, b, c});
}

Float fmod(const Float &a, const Float &b) { return libm("fmod", {a, b}); }

Float libm(StringRef name, ArrayRef<Float> arguments) {
  return apply(TermOp::Libm, arguments, nearest, name);
}

Term operator==(const Float &a, const Float &b) {
  return !unordered(a, b) && (a.interchangeBits() == b.interchangeBits() ||
                              (a.isZero() && b.isZero()));
}

Term operator<(const Float &a, const Float &b) {
  Term x = magnitude(a), y = magnitude(b);
  return !unordered(a, b) && !(a.isZero() && b.isZero()) &&
         ite(a.isNegative(), !b.isNegative() || ugt(x, y),
             !b.isNegative() && ult(x, y));
}

} // namespace firfuzz
