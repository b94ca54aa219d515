// Bit-vector values that are either constants or formulas over symbols.

#ifndef FIRFUZZ_SEMANTICS_TERMS_TERM_H
#define FIRFUZZ_SEMANTICS_TERMS_TERM_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MathExtras.h"
#include <cassert>
#include <cstdint>
#include <optional>
#include <utility>

namespace firfuzz {

struct TermNode;

/// A bit-vector of any positive width. A boolean is a term of width one, and a
/// float is its bits (see Float.h).
///
/// Operations on constants give constants, and up to 64 bits allocate nothing.
/// Other terms are nodes of a graph in which equal formulas are one node, so
/// `identical` is a comparison of words. Z3 sees a term only when a Solver is
/// asked about it. A term stays in the thread that made it.
///
/// All operations are total, with SMT-LIB's meaning, and want operands of equal
/// width unless they say otherwise.
class Term {
public:
  /// False.
  Term() = default;
  explicit Term(const llvm::APInt &value);

  /// `value` cut, or sign-extended, to `width` bits.
  static Term constant(unsigned width, int64_t value) {
    if (width <= 64)
      return Term(width, value & llvm::maskTrailingOnes<uint64_t>(width));
    return Term(llvm::APInt(width, value, /*isSigned=*/true));
  }
  static Term boolean(bool value) { return Term(1, value); }
  static Term zero(unsigned width) { return constant(width, 0); }
  static Term ones(unsigned width) { return constant(width, -1); }
  static Term signedMin(unsigned width) {
    return Term(llvm::APInt::getSignedMinValue(width));
  }
  static Term signedMax(unsigned width) {
    return Term(llvm::APInt::getSignedMaxValue(width));
  }

  /// An unknown. The same name and width give the same term; with arguments it
  /// is an unknown function of them, such as the first contents of a block.
  static Term symbol(llvm::StringRef name, unsigned width,
                     llvm::ArrayRef<Term> arguments = {});

  Term(const Term &other)
      : word(other.word), bits(other.bits), kind(other.kind) {
    if (!isSmall())
      retain();
  }
  Term(Term &&other) noexcept
      : word(std::exchange(other.word, 0)), bits(other.bits),
        kind(std::exchange(other.kind, Kind::Small)) {}
  Term &operator=(Term other) noexcept {
    std::swap(word, other.word);
    std::swap(bits, other.bits);
    std::swap(kind, other.kind);
    return *this;
  }
  ~Term() {
    if (!isSmall())
      release();
  }

  unsigned width() const { return bits; }
  bool isConstant() const { return kind != Kind::Symbolic; }
  /// Whether this is a constant of at most 64 bits.
  bool isSmall() const { return kind == Kind::Small; }

  /// The value of a constant.
  llvm::APInt value() const;
  /// The value of a small constant.
  uint64_t zextValue() const { return word; }
  int64_t sextValue() const { return llvm::SignExtend64(word, bits); }
  /// The signed value, if this is a small constant.
  std::optional<int64_t> asInt() const {
    return isSmall() ? std::optional(sextValue()) : std::nullopt;
  }

  /// These four are false of every term that is not a constant.
  bool isTrue() const { return isSmall() && word; }
  bool isFalse() const { return isSmall() && !word; }
  bool isZero() const;
  bool isOnes() const;

  /// Whether both are the same constant or the same formula.
  friend bool identical(const Term &a, const Term &b) {
    return a.word == b.word && a.bits == b.bits && a.kind == b.kind;
  }
  /// Depends on the formula alone, so it is the same in every run.
  uint64_t hash() const;

  /// The `width` bits from bit `low` up.
  Term extract(unsigned low, unsigned width) const {
    assert(width && low + width <= bits);
    return isSmall() ? constant(width, word >> low) : extractSlow(low, width);
  }
  Term bit(unsigned index) const { return extract(index, 1); }
  Term isNegative() const { return bit(bits - 1); }
  Term trunc(unsigned width) const { return extract(0, width); }
  /// Both truncate when `width` is the smaller.
  Term zext(unsigned width) const;
  Term sext(unsigned width) const;

  /// The formula, or null for a constant. For semantics/terms/ alone.
  const TermNode *node() const { return isConstant() ? nullptr : storage(); }

private:
  enum class Kind : uint8_t { Small, Wide, Symbolic };
  friend struct TermNode;

  Term(unsigned width, uint64_t word) : word(word), bits(width) {}
  TermNode *storage() const { return reinterpret_cast<TermNode *>(word); }
  void retain() const;
  void release() const;
  Term extractSlow(unsigned low, unsigned width) const;

  /// The value if small, else the address of a node.
  uint64_t word = 0;
  unsigned bits = 1;
  Kind kind = Kind::Small;
};

/// Prints a constant in decimal, and a formula in prefix form to a small depth.
llvm::raw_ostream &operator<<(llvm::raw_ostream &os, const Term &term);

namespace detail {
// What the inline operators below do when an operand is not small.
Term add(const Term &a, const Term &b);
Term subtract(const Term &a, const Term &b);
Term multiply(const Term &a, const Term &b);
Term bitAnd(const Term &a, const Term &b);
Term bitOr(const Term &a, const Term &b);
Term bitXor(const Term &a, const Term &b);
Term bitNot(const Term &a);
Term equal(const Term &a, const Term &b);
Term unsignedLess(const Term &a, const Term &b);
Term signedLess(const Term &a, const Term &b);
Term choose(const Term &condition, const Term &a, const Term &b);
} // namespace detail

// Defines `name` on two terms, and on a term and a number of the same width.
#define FIRFUZZ_TERM_OPERATOR(name, resultWidth, onWords, otherwise)           \
  inline Term name(const Term &a, const Term &b) {                             \
    assert(a.width() == b.width());                                            \
    if (a.isSmall() && b.isSmall())                                            \
      return Term::constant(resultWidth, onWords);                             \
    return otherwise;                                                          \
  }                                                                            \
  inline Term name(const Term &a, int64_t b) {                                 \
    return name(a, Term::constant(a.width(), b));                              \
  }
#define FIRFUZZ_TERM_ARITHMETIC(op, slow)                                      \
  FIRFUZZ_TERM_OPERATOR(operator op, a.width(),                                \
                        a.zextValue() op b.zextValue(), detail::slow(a, b))    \
  inline Term &operator op## = (Term & a, const Term &b) { return a = a op b; }
#define FIRFUZZ_TERM_COMPARISON(name, op, read, otherwise)                     \
  FIRFUZZ_TERM_OPERATOR(name, 1, a.read() op b.read(), otherwise)

inline Term operator~(const Term &a) {
  return a.isSmall() ? Term::constant(a.width(), ~a.zextValue())
                     : detail::bitNot(a);
}

FIRFUZZ_TERM_ARITHMETIC(+, add)
FIRFUZZ_TERM_ARITHMETIC(-, subtract)
FIRFUZZ_TERM_ARITHMETIC(*, multiply)
FIRFUZZ_TERM_ARITHMETIC(&, bitAnd)
FIRFUZZ_TERM_ARITHMETIC(|, bitOr)
FIRFUZZ_TERM_ARITHMETIC(^, bitXor)

// A comparison is a boolean term, not a `bool`.
FIRFUZZ_TERM_COMPARISON(operator==, ==, zextValue, detail::equal(a, b))
FIRFUZZ_TERM_COMPARISON(operator!=, !=, zextValue, ~detail::equal(a, b))
FIRFUZZ_TERM_COMPARISON(ult, <, zextValue, detail::unsignedLess(a, b))
FIRFUZZ_TERM_COMPARISON(ugt, >, zextValue, detail::unsignedLess(b, a))
FIRFUZZ_TERM_COMPARISON(ule, <=, zextValue, ~detail::unsignedLess(b, a))
FIRFUZZ_TERM_COMPARISON(uge, >=, zextValue, ~detail::unsignedLess(a, b))
FIRFUZZ_TERM_COMPARISON(slt, <, sextValue, detail::signedLess(a, b))
FIRFUZZ_TERM_COMPARISON(sgt, >, sextValue, detail::signedLess(b, a))
FIRFUZZ_TERM_COMPARISON(sle, <=, sextValue, ~detail::signedLess(b, a))
FIRFUZZ_TERM_COMPARISON(sge, >=, sextValue, ~detail::signedLess(a, b))

#undef FIRFUZZ_TERM_COMPARISON
#undef FIRFUZZ_TERM_ARITHMETIC
#undef FIRFUZZ_TERM_OPERATOR

inline Term operator-(const Term &a) { return Term::zero(a.width()) - a; }

// On booleans. Both sides are always evaluated.
inline Term operator!(const Term &a) { return ~a; }
inline Term operator&&(const Term &a, const Term &b) { return a & b; }
inline Term operator||(const Term &a, const Term &b) { return a | b; }
inline Term implies(const Term &a, const Term &b) { return !a || b; }

/// `a` if the boolean `condition` holds, else `b`.
inline Term ite(const Term &condition, const Term &a, const Term &b) {
  if (condition.isSmall())
    return condition.isTrue() ? a : b;
  return detail::choose(condition, a, b);
}

/// The bits of `high` above those of `low`, of any widths.
Term concat(const Term &high, const Term &low);

/// Division rounds to zero, and a remainder has the sign of `a`.
Term udiv(const Term &a, const Term &b);
Term urem(const Term &a, const Term &b);
Term sdiv(const Term &a, const Term &b);
Term srem(const Term &a, const Term &b);
/// Signed division that rounds down, and up.
Term floorDiv(const Term &a, const Term &b);
Term ceilDiv(const Term &a, const Term &b);

/// An amount of the width or more shifts every bit out.
Term shl(const Term &a, const Term &amount);
Term lshr(const Term &a, const Term &amount);
Term ashr(const Term &a, const Term &amount);

Term smin(const Term &a, const Term &b);
Term smax(const Term &a, const Term &b);
Term umin(const Term &a, const Term &b);
Term umax(const Term &a, const Term &b);

Term countOnes(const Term &a);
Term countLeadingZeros(const Term &a);
Term countTrailingZeros(const Term &a);

/// Whether the exact result does not fit, read as signed or as unsigned.
Term saddOverflows(const Term &a, const Term &b);
Term uaddOverflows(const Term &a, const Term &b);
Term ssubOverflows(const Term &a, const Term &b);
Term usubOverflows(const Term &a, const Term &b);
Term smulOverflows(const Term &a, const Term &b);
Term umulOverflows(const Term &a, const Term &b);
Term sdivOverflows(const Term &a, const Term &b);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_TERMS_TERM_H
