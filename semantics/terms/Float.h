// IEEE arithmetic on terms.

#ifndef FIRFUZZ_SEMANTICS_TERMS_FLOAT_H
#define FIRFUZZ_SEMANTICS_TERMS_FLOAT_H

#include "semantics/terms/Term.h"
#include "llvm/ADT/APFloat.h"

namespace firfuzz {

/// A term read as a float. Operations round to nearest, ties to even, and any
/// NaN that they compute is the one that `nan` gives. Changes of sign keep all
/// other bits.
class Float {
public:
  using Format = llvm::fltSemantics;

  /// True of f16, bf16, f32, f64, f80 and f128. No other may be used here.
  static bool supports(const Format &format);

  Float(const Format &format, Term bits)
      : bits(std::move(bits)), semantics(&format) {}
  explicit Float(const llvm::APFloat &value)
      : Float(value.getSemantics(), Term(value.bitcastToAPInt())) {}
  static Float constant(const Format &format, double value);
  static Float nan(const Format &format);
  static Float fromInteger(const Format &format, const Term &value,
                           bool isSigned);

  const Format &format() const { return *semantics; }
  /// The value of a constant.
  llvm::APFloat value() const { return {*semantics, bits.value()}; }

  Term isNaN() const;
  /// Whether an op that keeps the value may change the bits: true of a NaN, and
  /// of an f80 whose integer bit contradicts its exponent.
  Term hasUnspecifiedBits() const;
  /// Whether the two differ in no more than such bits.
  Term isSameAs(const Float &other) const;
  Term isInfinite() const;
  Term isFinite() const;
  Term isNormal() const;
  Term isZero() const;
  /// The sign bit, also of a zero or a NaN.
  Term isNegative() const { return bits.isNegative(); }

  Float withSign(const Term &negative) const;
  Float abs() const { return withSign(Term::boolean(false)); }
  Float operator-() const { return withSign(!isNegative()); }

  Float sqrt() const;
  Float roundToIntegral(llvm::RoundingMode mode) const;
  Float convert(
      const Format &to,
      llvm::RoundingMode mode = llvm::RoundingMode::NearestTiesToEven) const;

  /// Whether the value, rounded to zero, is an integer of that type.
  Term fitsInteger(unsigned width, bool isSigned) const;
  /// The value rounded to zero, or zero if it does not fit.
  Term toInteger(unsigned width, bool isSigned) const;

  /// Sign, exponent and fraction, without the integer bit that f80 spells out.
  Term interchangeBits() const;

  Term bits;

private:
  const Format *semantics;
};

Float operator+(const Float &a, const Float &b);
Float operator-(const Float &a, const Float &b);
Float operator*(const Float &a, const Float &b);
Float operator/(const Float &a, const Float &b);
/// a * b + c, rounded once.
Float fma(const Float &a, const Float &b, const Float &c);
/// C's fmod. Exact on constants; the solver knows only that it is a function.
Float fmod(const Float &a, const Float &b);

/// The function of C's math library that has this name for `double`, of one or
/// two arguments. Constants go to the host's library; the solver knows only
/// that it is a function.
Float libm(llvm::StringRef name, llvm::ArrayRef<Float> arguments);

/// Ordered comparisons: false if either side is a NaN, and -0 equals +0.
Term operator==(const Float &a, const Float &b);
Term operator<(const Float &a, const Float &b);
inline Term operator>(const Float &a, const Float &b) { return b < a; }
inline Term operator<=(const Float &a, const Float &b) {
  return a < b || a == b;
}
inline Term operator>=(const Float &a, const Float &b) { return b <= a; }
inline Term unordered(const Float &a, const Float &b) {
  return a.isNaN() || b.isNaN();
}

inline Float ite(const Term &condition, const Float &a, const Float &b) {
  return {a.format(), ite(condition, a.bits, b.bits)};
}

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_TERMS_FLOAT_H
