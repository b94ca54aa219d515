// Operators and elemental intrinsics, one row each.

#include "generators/arrays/Builder.h"
#include <cmath>

using namespace llvm;

namespace firfuzz::arrays {

namespace {

struct Operands {
  ArrayRef<Scalar> values;

  double operator[](size_t i) const { return values[i].real(); }
  std::complex<double> z(size_t i) const { return values[i].number; }
  int64_t bits(size_t i) const { return values[i].whole(); }
  StringRef s(size_t i) const { return values[i].characters; }
  int order() const { return compare(values[0], values[1]); }
};

struct Elemental {
  StringRef feature;
  unsigned weight;
  /// The categories of the result.
  StringRef results;
  /// A category for each operand, or: `=` for the result's type, `k` for
  /// another kind of it, `n` for any number, `1` for a single character, and
  /// `o` and `e` for one type that has an order or an equality.
  StringRef operands;
  /// `{3}` is the KIND argument if the result needs one, and `{4}` its kind.
  const char *form;
  Scalar (*compute)(Operands);
  Precedence precedence = Primary;
};

} // namespace

/// No type holds it.
constexpr double undefined = NAN;

static Scalar product(Operands x) {
  // The partial products of a complex one have to be exact too.
  bool isComplex = x.z(0).imag() != 0 || x.z(1).imag() != 0;
  return isComplex && std::abs(x.z(0)) * std::abs(x.z(1)) > limitOf({Real})
             ? undefined
             : x.z(0) * x.z(1);
}

static Scalar position(size_t found) {
  return found == StringRef::npos ? 0 : double(found + 1);
}

static Scalar adjusted(StringRef characters, bool left) {
  StringRef kept = left ? characters.ltrim(' ') : characters.rtrim(' ');
  std::string blanks(characters.size() - kept.size(), ' ');
  return left ? kept.str() + blanks : blanks + kept.str();
}

#define GIVES(...) [](Operands x) -> Scalar { return __VA_ARGS__; }

// clang-format off
constexpr Elemental elementals[] = {
    {"elemental.parentheses", 8, anyCategory, "=", "({0})", GIVES(x.values[0])},
    {"elemental.add", 24, "irz", "==", "{0} + {1}", GIVES(x.z(0) + x.z(1)), Sum},
    {"elemental.and", 8, "l", "==", "{0} .and. {1}", GIVES(x[0] * x[1]), And},
    {"elemental.merge", 8, anyCategory, "==l", "merge({0}, {1}, {2})", GIVES(x.values[x[2] == 0])},
    {"elemental.subtract", 8, "irz", "==", "{0} - {1}", GIVES(x.z(0) - x.z(1)), Sum},
    {"elemental.multiply", 10, "irz", "==", "{0} * {1}", product, Product},
    {"elemental.mixed", 3, "rz", "=i", "{0} * {1}", product, Product},
    {"elemental.negate", 4, "irz", "=", "-{0}", GIVES(-x.z(0)), Sum},
    {"elemental.divide", 3, "i", "==", "{0} / {1}", GIVES(std::trunc(x[0] / x[1])), Product},
    {"elemental.divide", 2, "r", "=", "{0} / 2", GIVES(x[0] / 2), Product},
    {"elemental.power", 2, "ir", "=", "{0}**2_{4}", GIVES(x[0] * x[0]), Power},
    {"elemental.power", 1, "i", "==", "{0}**{1}", GIVES(x[0] == 0 && x[1] <= 0 ? undefined : std::trunc(std::pow(x[0], x[1]))), Power},
    {"elemental.abs", 3, "ir", "=", "abs({0})", GIVES(std::abs(x[0]))},
    {"elemental.max", 3, "irc", "==", "max({0}, {1})", GIVES(x.values[x.order() < 0])},
    {"elemental.min", 3, "irc", "==", "min({0}, {1})", GIVES(x.values[x.order() > 0])},
    {"elemental.mod", 2, "ir", "==", "mod({0}, {1})", GIVES(std::fmod(x[0], x[1]))},
    {"elemental.modulo", 2, "ir", "==", "modulo({0}, {1})", GIVES(std::fmod(std::fmod(x[0], x[1]) + x[1], x[1]))},
    // The sign of a real zero is not tracked.
    {"elemental.sign", 1, "ir", "==", "sign({0}, {1})", GIVES(x[1] == 0 ? undefined : std::copysign(x[0], x[1]))},
    {"elemental.dim", 1, "ir", "==", "dim({0}, {1})", GIVES(std::fdim(x[0], x[1]))},
    {"elemental.bits", 1, "i", "==", "iand({0}, {1})", GIVES(double(x.bits(0) & x.bits(1)))},
    {"elemental.bits", 1, "i", "==", "ior({0}, {1})", GIVES(double(x.bits(0) | x.bits(1)))},
    {"elemental.bits", 1, "i", "==", "ieor({0}, {1})", GIVES(double(x.bits(0) ^ x.bits(1)))},
    {"elemental.bits", 1, "i", "=", "not({0})", GIVES(double(~x.bits(0)))},
    {"elemental.bits", 1, "i", "=", "shifta({0}, 1)", GIVES(double(x.bits(0) >> 1))},
    {"elemental.bits", 2, "l", "i", "btest({0}, 0)", GIVES(double(x.bits(0) & 1))},
    {"elemental.convert", 3, "i", "k", "int({0}{3})", GIVES(x[0])},
    {"elemental.convert", 3, "i", "n", "int({0}{3})", GIVES(std::trunc(x[0]))},
    {"elemental.convert", 6, "r", "n", "real({0}, {4})", GIVES(x[0])},
    {"elemental.convert", 3, "z", "k", "cmplx({0}, kind={4})", GIVES(x.z(0))},
    {"elemental.convert", 3, "l", "k", "logical({0}, {4})", GIVES(x[0])},
    {"elemental.round", 1, "i", "r", "nint({0}{3})", GIVES(std::round(x[0]))},
    {"elemental.round", 1, "i", "r", "floor({0}{3})", GIVES(std::floor(x[0]))},
    {"elemental.round", 1, "i", "r", "ceiling({0}{3})", GIVES(std::ceil(x[0]))},
    {"elemental.complex", 6, "z", "ri", "cmplx({0}, {1}{3})", GIVES(std::complex(x[0], x[1]))},
    {"elemental.complex", 6, "z", "=", "conjg({0})", GIVES(std::conj(x.z(0)))},
    {"elemental.complex", 3, "r", "z", "aimag({0})", GIVES(x.z(0).imag())},
    {"elemental.compare", 25, "l", "oo", "{0} > {1}", GIVES(x.order() > 0), Relation},
    {"elemental.compare", 12, "l", "oo", "{0} <= {1}", GIVES(x.order() <= 0), Relation},
    {"elemental.compare", 8, "l", "oo", "{0} < {1}", GIVES(x.order() < 0), Relation},
    {"elemental.compare", 8, "l", "oo", "{0} >= {1}", GIVES(x.order() >= 0), Relation},
    {"elemental.compare", 12, "l", "ee", "{0} == {1}", GIVES(x.order() == 0), Relation},
    {"elemental.compare", 12, "l", "ee", "{0} /= {1}", GIVES(x.order() != 0), Relation},
    {"elemental.not", 8, "l", "=", ".not. {0}", GIVES(x[0] == 0), Not},
    {"elemental.or", 5, "l", "==", "{0} .or. {1}", GIVES(x[0] + x[1] != 0), Or},
    {"elemental.eqv", 3, "l", "==", "{0} .eqv. {1}", GIVES(x[0] == x[1]), Equivalence},
    {"elemental.eqv", 3, "l", "==", "{0} .neqv. {1}", GIVES(x[0] != x[1]), Equivalence},
    {"character.adjust", 5, "c", "=", "adjustl({0})", GIVES(adjusted(x.s(0), true))},
    {"character.adjust", 5, "c", "=", "adjustr({0})", GIVES(adjusted(x.s(0), false))},
    {"character.len-trim", 2, "i", "c", "len_trim({0}{3})", GIVES(double(x.s(0).rtrim(' ').size()))},
    {"character.code", 1, "i", "1", "iachar({0}{3})", GIVES(x.s(0)[0])},
    {"character.index", 2, "i", "cc", "index({0}, {1}{3})", GIVES(position(x.s(0).find(x.s(1))))},
    {"character.index", 1, "i", "ccl", "index({0}, {1}, {2}{3})", GIVES(position(x[2] != 0 ? std::string_view(x.s(0)).rfind(x.s(1)) : x.s(0).find(x.s(1))))},
    {"character.scan", 1, "i", "ccl", "scan({0}, {1}, {2}{3})", GIVES(position(x[2] != 0 ? x.s(0).find_last_of(x.s(1)) : x.s(0).find_first_of(x.s(1))))},
    {"character.scan", 1, "i", "ccl", "verify({0}, {1}, {2}{3})", GIVES(position(x[2] != 0 ? x.s(0).find_last_not_of(x.s(1)) : x.s(0).find_first_not_of(x.s(1))))},
};
// clang-format on

#undef GIVES

/// A default logical as one of this kind, and any other value as it is.
static Expr ofKind(Expr logical, Type type) {
  if (type.category == Logical && type.kind != 4) {
    logical.text = text("logical({0}, {1})", logical.text, type.kind);
    logical.precedence = Primary;
  }
  return logical;
}

static Expr apply(const Elemental &row, Builder &b, Chooser c, Type type,
                  const Shape &shape) {
  std::vector<Expr> operands;
  std::array<std::string, 3> spellings;
  bool hasShape = shape.empty();
  for (auto [i, letter] : enumerate(row.operands)) {
    Chooser own = c[Twine(char('x' + i))];
    Chooser typing = c["type" + Twine(i)];
    Type from = type;
    if (letter == 'k')
      from = b.drawKind(typing, type);
    else if (letter == 'z')
      from.category = Complex;
    else if (letter == '1')
      from = b.typeOf(Character, 1);
    else if (i && (letter == 'o' || letter == 'e'))
      from =
          operands[0].type.is("c") ? b.drawType(typing, "c") : operands[0].type;
    else if (letter != '=')
      from = b.drawType(typing, letter == 'o'   ? "irc"
                                : letter == 'e' ? "irzc"
                                : letter == 'n' ? "irz"
                                                : StringRef(&letter, 1));
    // Some operand has to give the shape.
    const Expr &operand =
        operands.emplace_back(hasShape || i + 1 < row.operands.size()
                                  ? b.operand(own, from, shape)
                                  : b.expression(own, from, shape));
    hasShape |= !operand.shape.empty();
    bool groups = i == 0 && row.operands.size() == 2 &&
                  row.precedence != Relation && row.precedence != Power;
    spellings[i] = row.precedence == Primary
                       ? operand.text
                       : operand.within(row.precedence + !groups);
  }
  Expr expr = elementwise(b,
                          text(row.form, spellings[0], spellings[1],
                               spellings[2], type.kindArgument(), type.kind),
                          type, shape, operands, [&row](ArrayRef<Scalar> x) {
                            return row.compute({x});
                          });
  expr.precedence = row.precedence;
  return row.operands.contains('=') || row.operands == "k" ? expr
                                                           : ofKind(expr, type);
}

static Expr concatenation(Builder &b, Chooser c, Type type,
                          const Shape &shape) {
  int first = (type.length / 2 + c["split"].number(type.length + 1, 60)) %
              (type.length + 1);
  if (first == 0 || first == type.length)
    c.note("size.no-characters");
  Expr left = b.expression(c["x"], type.withLength(first), shape);
  Expr right = b.operand(c["y"], type.withLength(type.length - first), shape);
  Expr expr = elementwise(
      b, left.text + " // " + right.within(Primary), type, shape, {left, right},
      [](ArrayRef<Scalar> x) { return x[0].characters + x[1].characters; });
  expr.precedence = Concatenation;
  return expr;
}

void addElementals(std::vector<Rule> &rules) {
  for (const Elemental &row : elementals)
    rules.push_back({row.feature, row.weight, row.results,
                     std::bind_front(apply, std::cref(row))});
  rules.push_back({"character.concatenate", 25, "c", concatenation});
}

} // namespace firfuzz::arrays
