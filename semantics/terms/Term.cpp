// Integer operations on terms. Each computes constants, then tries the local
// rules that spare the solver a query, and only then makes a node.

#include "semantics/terms/Term.h"
#include "semantics/terms/Node.h"

using namespace llvm;

namespace firfuzz {
namespace {

bool constants(const Term &a, const Term &b) {
  return a.isConstant() && b.isConstant();
}

Term binary(TermOp op, const Term &a, const Term &b) {
  return TermNode::get({op, a.width()}, {a, b});
}

Term predicate(TermOp op, const Term &a, const Term &b) {
  return TermNode::get({op, 1}, {a, b});
}

/// Operands that commute have one order, with a constant last.
bool outOfOrder(const Term &a, const Term &b) {
  return !b.isConstant() && (a.isConstant() || a.hash() > b.hash());
}

bool isOperandOf(const Term &a, TermOp op, const Term &whole) {
  const TermNode *node = match(whole, op);
  return node && any_of(node->operands, [&](const Term &operand) {
           return identical(a, operand);
         });
}

bool complementary(const Term &a, const Term &b) {
  return isOperandOf(a, TermOp::Not, b) || isOperandOf(b, TermOp::Not, a);
}

/// The x and c of `x op c`, where c is a constant and may be `neutral`.
std::pair<Term, Term> splitConstant(const Term &a, TermOp op, int neutral) {
  const TermNode *node = match(a, op);
  if (node && node->operands[1].isConstant())
    return {node->operands[0], node->operands[1]};
  return {a, Term::constant(a.width(), neutral)};
}

/// And and Or, which differ in which of 0 and -1 is `neutral`.
Term lattice(TermOp op, const Term &neutral, const Term &a, const Term &b) {
  if (outOfOrder(a, b))
    return lattice(op, neutral, b, a);
  if (identical(b, neutral) || identical(a, b) || isOperandOf(b, op, a))
    return a;
  if (identical(b, ~neutral) || isOperandOf(a, op, b))
    return b;
  return complementary(a, b) ? ~neutral : binary(op, a, b);
}

Term fill(const Term &bit, unsigned width) {
  if (bit.isConstant())
    return Term::constant(width, bit.sextValue());
  return width == 1 ? bit : TermNode::get({TermOp::Fill, width}, bit);
}

/// The bit that a fill repeats. Any other term is itself.
const Term &filledBit(const Term &a) {
  const TermNode *node = match(a, TermOp::Fill);
  return node ? node->operands[0] : a;
}

/// Two adjacent parts of a Concat as one, if they are pieces of one thing.
std::optional<Term> join(const Term &high, const Term &low) {
  unsigned width = high.width() + low.width();
  if (constants(high, low))
    return Term(high.value().concat(low.value()));
  const TermNode *upper = match(high, TermOp::Extract);
  const TermNode *lower = match(low, TermOp::Extract);
  if (upper && lower && identical(upper->operands[0], lower->operands[0]) &&
      upper->low == lower->low + lower->width)
    return lower->operands[0].extract(lower->low, width);
  const Term &bit = filledBit(high);
  if (bit.width() == 1 && identical(bit, filledBit(low)))
    return fill(bit, width);
  return std::nullopt;
}

ArrayRef<Term> partsOf(const Term &a) {
  const TermNode *node = match(a, TermOp::Concat);
  return node ? ArrayRef<Term>(node->operands) : ArrayRef<Term>(a);
}

/// A constant shift's amount, at most the width.
unsigned shiftAmount(const Term &amount) {
  return amount.value().getLimitedValue(amount.width());
}

Term magnitude(const Term &a) { return ite(a.isNegative(), -a, a); }

} // namespace

bool Term::isZero() const {
  return isSmall() ? !word : isConstant() && storage()->value.isZero();
}

bool Term::isOnes() const {
  return isSmall() ? sextValue() == -1
                   : isConstant() && storage()->value.isAllOnes();
}

Term Term::extractSlow(unsigned low, unsigned width) const {
  if (width == bits)
    return *this;
  const TermNode &node = *storage();
  switch (node.op) {
  case TermOp::Constant:
    return Term(node.value.extractBits(width, low));
  case TermOp::Extract:
    return node.operands[0].extract(node.low + low, width);
  case TermOp::Fill:
    return fill(node.operands[0], width);
  case TermOp::Concat: {
    std::optional<Term> result;
    unsigned start = 0;
    for (const Term &part : reverse(node.operands)) {
      unsigned from = std::max(start, low);
      unsigned to = std::min(start + part.width(), low + width);
      if (from < to) {
        Term piece = part.extract(from - start, to - from);
        result = result ? concat(piece, *result) : piece;
      }
      start += part.width();
    }
    return *result;
  }
  default:
    return TermNode::get({TermOp::Extract, width, low}, *this);
  }
}

Term Term::zext(unsigned width) const {
  if (width <= bits)
    return trunc(width);
  return concat(zero(width - bits), *this);
}

Term Term::sext(unsigned width) const {
  if (width <= bits)
    return trunc(width);
  if (isSmall())
    return constant(width, sextValue());
  return concat(fill(isNegative(), width - bits), *this);
}

Term concat(const Term &high, const Term &low) {
  unsigned width = high.width() + low.width();
  if (width <= 64 && high.isSmall() && low.isSmall())
    return Term::constant(width,
                          high.zextValue() << low.width() | low.zextValue());
  SmallVector<Term, 8> parts(partsOf(high));
  for (Term part : partsOf(low)) {
    if (std::optional<Term> joined = join(parts.back(), part))
      parts.back() = *joined;
    else
      parts.push_back(std::move(part));
  }
  return parts.size() == 1 ? parts[0]
                           : TermNode::get({TermOp::Concat, width}, parts);
}

Term detail::add(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term(a.value() + b.value());
  // Constants move outwards, so that offsets from one base can be compared.
  if (a.isConstant())
    return add(b, a);
  auto [x, c] = splitConstant(a, TermOp::Add, 0);
  if (b.isConstant())
    return (c + b).isZero() ? x : binary(TermOp::Add, x, c + b);
  auto [y, d] = splitConstant(b, TermOp::Add, 0);
  if (outOfOrder(x, y))
    std::swap(x, y);
  return binary(TermOp::Add, x, y) + (c + d);
}

Term detail::subtract(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term(a.value() - b.value());
  if (b.isConstant())
    return a + -b;
  auto [x, c] = splitConstant(a, TermOp::Add, 0);
  auto [y, d] = splitConstant(b, TermOp::Add, 0);
  if (identical(x, y))
    return c - d;
  if (const TermNode *sum = match(x, TermOp::Add))
    for (unsigned i : {0, 1})
      if (identical(sum->operands[i], y))
        return sum->operands[1 - i] + (c - d);
  return binary(TermOp::Sub, x, y) + (c - d);
}

Term detail::multiply(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term(a.value() * b.value());
  if (outOfOrder(a, b))
    return multiply(b, a);
  if (!b.isConstant())
    return binary(TermOp::Mul, a, b);
  auto [x, factor] = splitConstant(a, TermOp::Mul, 1);
  factor *= b;
  if (factor.isZero())
    return factor;
  return factor.value().isOne() ? x : binary(TermOp::Mul, x, factor);
}

Term detail::bitAnd(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term(a.value() & b.value());
  return lattice(TermOp::And, Term::ones(a.width()), a, b);
}

Term detail::bitOr(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term(a.value() | b.value());
  return lattice(TermOp::Or, Term::zero(a.width()), a, b);
}

Term detail::bitXor(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term(a.value() ^ b.value());
  if (outOfOrder(a, b))
    return bitXor(b, a);
  if (b.isZero())
    return a;
  if (b.isOnes())
    return ~a;
  return identical(a, b) ? Term::zero(a.width()) : binary(TermOp::Xor, a, b);
}

Term detail::bitNot(const Term &a) {
  if (a.isConstant())
    return Term(~a.value());
  if (const TermNode *node = match(a, TermOp::Not))
    return node->operands[0];
  return TermNode::get({TermOp::Not, a.width()}, a);
}

Term detail::equal(const Term &a, const Term &b) {
  if (identical(a, b) || constants(a, b))
    return Term::boolean(identical(a, b));
  if (outOfOrder(a, b))
    return equal(b, a);
  if (a.width() == 1)
    return ~(a ^ b);
  auto [x, c] = splitConstant(a, TermOp::Add, 0);
  if (!b.isConstant()) {
    auto [y, d] = splitConstant(b, TermOp::Add, 0);
    return identical(x, y) ? c == d : predicate(TermOp::Equal, a, b);
  }
  if (!c.isZero())
    return x == b - c;
  if (const TermNode *node = match(a, TermOp::Ite))
    if (constants(node->operands[1], node->operands[2]))
      return ite(node->operands[0], node->operands[1] == b,
                 node->operands[2] == b);
  // zext(x) == c is a question about x.
  if (const Term &top = partsOf(a).front(); top.isConstant()) {
    unsigned rest = a.width() - top.width();
    return top == b.extract(rest, top.width()) &&
           a.trunc(rest) == b.trunc(rest);
  }
  return predicate(TermOp::Equal, a, b);
}

Term detail::unsignedLess(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term::boolean(a.value().ult(b.value()));
  if (identical(a, b) || b.isZero() || a.isOnes())
    return Term::boolean(false);
  return predicate(TermOp::ULess, a, b);
}

Term detail::signedLess(const Term &a, const Term &b) {
  if (constants(a, b))
    return Term::boolean(a.value().slt(b.value()));
  if (identical(a, b))
    return Term::boolean(false);
  return b.isZero() ? a.isNegative() : predicate(TermOp::SLess, a, b);
}

Term detail::choose(const Term &condition, const Term &a, const Term &b) {
  if (identical(a, b))
    return a;
  if (const TermNode *node = match(condition, TermOp::Not))
    return choose(node->operands[0], b, a);
  if (a.width() == 1 && a.isConstant())
    return a.isTrue() ? condition || b : !condition && b;
  if (a.width() == 1 && b.isConstant())
    return b.isTrue() ? !condition || a : condition && a;
  return TermNode::get({TermOp::Ite, a.width()}, {condition, a, b});
}

Term udiv(const Term &a, const Term &b) {
  if (b.isZero())
    return Term::ones(a.width());
  if (constants(a, b))
    return Term(a.value().udiv(b.value()));
  if (b.isConstant() && b.value().isPowerOf2())
    return lshr(a, countTrailingZeros(b));
  return binary(TermOp::UDiv, a, b);
}

Term urem(const Term &a, const Term &b) {
  if (b.isZero())
    return a;
  if (constants(a, b))
    return Term(a.value().urem(b.value()));
  if (b.isConstant() && b.value().isPowerOf2())
    return a & (b - 1);
  return binary(TermOp::URem, a, b);
}

Term sdiv(const Term &a, const Term &b) {
  if (constants(a, b) && !b.isZero())
    return Term(a.value().sdiv(b.value()));
  if (b.isConstant() && b.value().isOne())
    return a;
  if (b.isConstant() && (b.isZero() || b.value().abs().isPowerOf2())) {
    Term quotient = udiv(magnitude(a), magnitude(b));
    return ite(a.isNegative() ^ b.isNegative(), -quotient, quotient);
  }
  return binary(TermOp::SDiv, a, b);
}

Term srem(const Term &a, const Term &b) {
  if (b.isZero())
    return a;
  if (constants(a, b))
    return Term(a.value().srem(b.value()));
  if (b.isConstant() && b.value().abs().isPowerOf2()) {
    Term rest = urem(magnitude(a), magnitude(b));
    return ite(a.isNegative(), -rest, rest);
  }
  return binary(TermOp::SRem, a, b);
}

Term floorDiv(const Term &a, const Term &b) {
  if (b.isConstant() && b.value().isPowerOf2() && !b.value().isNegative())
    return ashr(a, countTrailingZeros(b));
  Term quotient = sdiv(a, b);
  return ite(srem(a, b) != 0 && a.isNegative() != b.isNegative(), quotient - 1,
             quotient);
}

Term ceilDiv(const Term &a, const Term &b) {
  Term quotient = sdiv(a, b);
  return ite(srem(a, b) != 0 && a.isNegative() == b.isNegative(), quotient + 1,
             quotient);
}

Term shl(const Term &a, const Term &amount) {
  if (a.isZero() || amount.isZero())
    return a;
  if (!amount.isConstant())
    return binary(TermOp::Shl, a, amount);
  unsigned n = shiftAmount(amount);
  return n == a.width() ? Term::zero(n)
                        : concat(a.trunc(a.width() - n), Term::zero(n));
}

Term lshr(const Term &a, const Term &amount) {
  if (a.isZero())
    return a;
  if (!amount.isConstant())
    return binary(TermOp::LShr, a, amount);
  unsigned n = shiftAmount(amount);
  return n == a.width() ? Term::zero(n)
                        : a.extract(n, a.width() - n).zext(a.width());
}

Term ashr(const Term &a, const Term &amount) {
  if (!amount.isConstant())
    return binary(TermOp::AShr, a, amount);
  unsigned n = std::min(shiftAmount(amount), a.width() - 1);
  return a.extract(n, a.width() - n).sext(a.width());
}

Term smin(const Term &a, const Term &b) { return ite(slt(a, b), a, b); }
Term smax(const Term &a, const Term &b) { return ite(slt(a, b), b, a); }
Term umin(const Term &a, const Term &b) { return ite(ult(a, b), a, b); }
Term umax(const Term &a, const Term &b) { return ite(ult(a, b), b, a); }

Term countOnes(const Term &a) {
  if (a.isConstant())
    return Term::constant(a.width(), a.value().popcount());
  unsigned enough = Log2_32(a.width()) + 1;
  Term count = Term::zero(enough);
  for (unsigned i = 0; i < a.width(); ++i)
    count += a.bit(i).zext(enough);
  return count.zext(a.width());
}

Term countLeadingZeros(const Term &a) {
  unsigned width = a.width();
  if (a.isConstant())
    return Term::constant(width, a.value().countl_zero());
  Term count = Term::constant(width, width);
  for (unsigned i = 0; i < width; ++i)
    count = ite(a.bit(i), Term::constant(width, width - 1 - i), count);
  return count;
}

Term countTrailingZeros(const Term &a) {
  if (a.isConstant())
    return Term::constant(a.width(), a.value().countr_zero());
  return countOnes(~a & (a - 1));
}

Term saddOverflows(const Term &a, const Term &b) {
  return a.isNegative() == b.isNegative() &&
         (a + b).isNegative() != a.isNegative();
}

Term uaddOverflows(const Term &a, const Term &b) { return ult(a + b, a); }

Term ssubOverflows(const Term &a, const Term &b) {
  return a.isNegative() != b.isNegative() &&
         (a - b).isNegative() != a.isNegative();
}

Term usubOverflows(const Term &a, const Term &b) { return ult(a, b); }

Term smulOverflows(const Term &a, const Term &b) {
  if (bool overflow; constants(a, b)) {
    (void)a.value().smul_ov(b.value(), overflow);
    return Term::boolean(overflow);
  }
  if (a.isConstant())
    return smulOverflows(b, a);
  // Against a constant it is a test of range, and needs no product.
  if (b.isConstant()) {
    Term least = Term::signedMin(a.width()), most = Term::signedMax(a.width());
    if (b.isZero() || b.isOnes())
      return sdivOverflows(a, b);
    if (b.isNegative().isTrue())
      std::swap(least, most);
    return slt(a, sdiv(least, b)) || sgt(a, sdiv(most, b));
  }
  unsigned twice = 2 * a.width();
  Term product = a.sext(twice) * b.sext(twice);
  return product != product.trunc(a.width()).sext(twice);
}

Term umulOverflows(const Term &a, const Term &b) {
  if (bool overflow; constants(a, b)) {
    (void)a.value().umul_ov(b.value(), overflow);
    return Term::boolean(overflow);
  }
  unsigned width = a.width();
  return (a.zext(2 * width) * b.zext(2 * width)).extract(width, width) != 0;
}

Term sdivOverflows(const Term &a, const Term &b) {
  return a == Term::signedMin(a.width()) && b == -1;
}

} // namespace firfuzz
