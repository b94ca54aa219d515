// Rules for ops without regions in arith, math, index and complex.

#include "generators/fold/Builder.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace firfuzz::foldgen {
namespace {

Values pair(Builder &b, Type type) {
  Value first = b.value(type), second = b.partner(first);
  return b.choices.oneIn(3) ? Values{second, first} : Values{first, second};
}

Value unary(Builder &b, StringRef name, Type type) {
  return b.compute(name, type, b.value(type));
}

Value binary(Builder &b, StringRef name, Type type) {
  return b.compute(name, type, pair(b, type));
}

Value ternary(Builder &b, StringRef name, Type type) {
  Values operands = pair(b, type);
  operands.push_back(b.partner(operands[0]));
  return b.compute(name, type, operands);
}

/// The divisor is zero on few inputs.
Value division(Builder &b, StringRef name, Type type) {
  Value dividend = b.value(type), divisor;
  if (b.choices.oneIn(3))
    divisor = b.partner(dividend);
  if (!divisor || matchPattern(divisor, m_Zero())) {
    APInt bits = b.integerBits(widthOf(type));
    divisor = b.integer(type, bits.isZero() ? ++bits : bits);
  }
  return b.compute(name, type, {dividend, divisor});
}

/// The amount is mostly in range, and often a difference of widths.
Value shift(Builder &b, StringRef name, Type type) {
  Value shifted = b.value(type);
  unsigned width = widthOf(type), other = widthOf(b.type(Integer | Scalar));
  unsigned any = b.choices.below(width);
  Value amount =
      b.choices.oneIn(4)
          ? b.partner(shifted)
          : b.integer(type,
                      b.choices.pick({0u, any, any, width - 1, other % width,
                                      (width - other) % width, width}));
  return b.compute(name, type, {shifted, amount});
}

/// A value whose high bits are known, as that of an extension or a mask.
Value narrowValue(Builder &b, Type type) {
  Type from = b.element(
      Fixed, [&](Type other) { return widthOf(other) < widthOf(type); });
  if (!from || contains(Index | Lanes, type) || b.choices.oneIn(4))
    return b.compute("arith.andi", type, {b.value(type), b.constant(type)});
  Value narrow = b.value(like(type, from));
  return b.compute(b.choices.oneIn(3) ? "arith.extsi" : "arith.extui", type,
                   narrow);
}

/// Operands of which one half of an extended result may be known: narrow ones,
/// or one that is computed from the other.
Values extendedPair(Builder &b, Type type) {
  switch (b.choices.below(4)) {
  case 2:
    return {narrowValue(b, type),
            b.choices.flip() ? narrowValue(b, type) : b.value(type)};
  case 3: {
    Values operands = pair(b, type);
    Value both = b.compute(b.choices.flip() ? "arith.xori" : "arith.subi", type,
                           operands);
    return {both, b.choices.pick(operands)};
  }
  default:
    return pair(b, type);
  }
}

Value extendedProduct(Builder &b, StringRef name, Type type) {
  return b.oneOf(
      b.apply(name, {type, type}, extendedPair(b, type))->getResults(), type);
}

Value extendedSum(Builder &b, StringRef name, Type type) {
  Type carry = like(type, b.getI1Type());
  Type sum = type == carry ? like(type, b.type(Integer | Scalar)) : type;
  return b.oneOf(
      b.apply(name, {sum, carry}, extendedPair(b, sum))->getResults(), type);
}

template <unsigned Operands, unsigned Predicates>
Value comparison(Builder &b, StringRef name, Type type) {
  Values operands = pair(b, like(type, b.type(Operands | Scalar)));
  NamedAttribute predicate("predicate",
                           b.getI64IntegerAttr(b.choices.below(Predicates)));
  return b.apply(name, type, operands, predicate)->getResult(0);
}
constexpr auto compareIntegers =
    comparison<Integer, arith::getMaxEnumValForCmpIPredicate() + 1>;
constexpr auto compareFloats =
    comparison<Real, arith::getMaxEnumValForCmpFPredicate() + 1>;

Value select(Builder &b, StringRef name, Type type) {
  Values arms = pair(b, type);
  Value condition;
  if (contains(Integer | Lanes, type) && b.choices.oneIn(4))
    condition = b.make<arith::CmpIOp>(arith::CmpIPredicate(b.choices.below(10)),
                                      arms[0], arms[1]);
  else if (isa<VectorType>(type) && b.choices.flip())
    condition = b.value(like(type, b.getI1Type()));
  else
    condition = b.condition();
  return b.compute(name, type, {condition, arms[0], arms[1]});
}

Value complement(Builder &b, StringRef, Type type) {
  Value operand = b.value(type);
  return b.compute("arith.xori", type, {operand, b.integer(type, -1)});
}

enum Width { Narrower, Same, Wider, Whatever };

/// A cast from `From`, whose width is related to the result's as given.
template <unsigned From, Width Relation = Whatever>
Value castFrom(Builder &b, StringRef name, Type type) {
  Type source = b.element(From, [&](Type from) {
    unsigned width = widthOf(from), result = widthOf(type);
    return Relation == Whatever || Relation == (width < result   ? Narrower
                                                : width > result ? Wider
                                                                 : Same);
  });
  return source ? b.compute(name, type, b.value(like(type, source))) : Value();
}

Value truncateFloat(Builder &b, StringRef name, Type type) {
  Value result = castFrom<Real, Wider>(b, name, type);
  if (result && b.style.flags && b.choices.flip())
    result.getDefiningOp<arith::TruncFOp>().setRoundingmode(
        arith::RoundingMode(b.choices.below(5)));
  return result;
}

Value indexCast(Builder &b, StringRef name, Type type) {
  return contains(Index | Lanes, type) ? castFrom<Fixed>(b, name, type)
                                       : castFrom<Index>(b, name, type);
}

Value libmCall(Builder &b, StringRef, Type type) {
  return unary(b,
               b.choices.pick({"math.sin", "math.cos", "math.exp", "math.log",
                               "math.tanh", "math.atan", "math.log2",
                               "math.log1p", "math.erf", "math.rsqrt"}),
               type);
}

Value rounding(Builder &b, StringRef, Type type) {
  return unary(b,
               b.choices.pick({"math.floor", "math.ceil", "math.trunc",
                               "math.round", "math.roundeven"}),
               type);
}

Value classify(Builder &b, StringRef, Type type) {
  return castFrom<Real>(b,
                        b.choices.pick({"math.isnan", "math.isinf",
                                        "math.isfinite", "math.isnormal"}),
                        type);
}

Value sincos(Builder &b, StringRef name, Type type) {
  return b.oneOf(b.apply(name, {type, type}, b.value(type))->getResults(),
                 type);
}

Value compareIndices(Builder &b, StringRef, Type) {
  Values operands = pair(b, b.getIndexType());
  return b.make<index::CmpOp>(index::IndexCmpPredicate(b.choices.below(10)),
                              operands[0], operands[1]);
}

Value indexConstant(Builder &b, StringRef, Type) {
  return b.make<index::ConstantOp>(b.integerBits(64).getSExtValue());
}

Value createComplex(Builder &b, StringRef name, Type type) {
  return b.compute(name, type,
                   pair(b, cast<ComplexType>(type).getElementType()));
}

Value complexPart(Builder &b, StringRef name, Type type) {
  if (!type.isF32() && !type.isF64())
    return {};
  return b.compute(name, type, b.value(ComplexType::get(type)));
}

Value compareComplex(Builder &b, StringRef name, Type type) {
  return b.compute(name, type, pair(b, b.type(Complex | Scalar)));
}

} // namespace

Rules integerRules() {
  constexpr unsigned all = Integer | Lanes;
  static constexpr Rule rules[] = {
      {"arith.addi", all, binary},
      {"arith.subi", all, binary},
      {"arith.muli", all, binary},
      {"arith.divsi", all, division},
      {"arith.divui", all, division},
      {"arith.remsi", all, division},
      {"arith.remui", all, division},
      {"arith.ceildivsi", all, division},
      {"arith.ceildivui", all, division},
      {"arith.floordivsi", all, division},
      {"arith.mulsi_extended", all, extendedProduct},
      {"arith.mului_extended", all, extendedProduct},
      {"arith.addui_extended", all, extendedSum},
      {"arith.shli", all, shift},
      {"arith.shrsi", all, shift},
      {"arith.shrui", all, shift},
      {"arith.andi", all, binary},
      {"arith.ori", all, binary},
      {"arith.xori", all, binary},
      {"arith.not", all, complement},
      {"arith.cmpi", Bool | Lanes, compareIntegers},
      {"arith.select", Any, select},
      {"arith.maxsi", all, binary},
      {"arith.minsi", all, binary},
      {"arith.maxui", all, binary},
      {"arith.minui", all, binary},
      {"math.absi", all, unary},
      {"math.ctlz", all, unary},
      {"math.cttz", all, unary},
      {"math.ctpop", all, unary},
      {"math.ipowi", Fixed | Lanes, binary}};
  return rules;
}

Rules castRules() {
  static constexpr Rule rules[] = {
      {"arith.cmpi", Bool | Lanes, compareIntegers},
      {"arith.extsi", Wide | Lanes, castFrom<Fixed, Narrower>},
      {"arith.extui", Wide | Lanes, castFrom<Fixed, Narrower>},
      {"arith.trunci", Fixed | Lanes, castFrom<Wide, Wider>},
      {"arith.shrsi", Wide | Lanes, shift},
      {"arith.index_cast", Integer | Lanes, indexCast},
      {"arith.index_castui", Integer | Lanes, indexCast},
      {"arith.bitcast", Wide | Real | Lanes, castFrom<Wide | Real, Same>},
      {"arith.fptosi", Fixed | Lanes, castFrom<Real>},
      {"arith.fptoui", Fixed | Lanes, castFrom<Real>},
      {"arith.extf", Real | Lanes, castFrom<Real, Narrower>},
      {"arith.truncf", Real | Lanes, truncateFloat},
      {"arith.sitofp", Real | Lanes, castFrom<Fixed>},
      {"arith.uitofp", Real | Lanes, castFrom<Fixed>},
      {"arith.cmpf", Bool | Lanes, compareFloats}};
  return rules;
}

Rules floatRules() {
  constexpr unsigned all = Real | Lanes;
  static constexpr Rule rules[] = {{"arith.addf", all, binary},
                                   {"arith.subf", all, binary},
                                   {"arith.negf", all, unary},
                                   {"arith.mulf", all, binary},
                                   {"arith.divf", all, binary},
                                   {"arith.remf", all, binary},
                                   {"arith.maximumf", all, binary},
                                   {"arith.minimumf", all, binary},
                                   {"arith.maxnumf", all, binary},
                                   {"arith.minnumf", all, binary},
                                   {"arith.cmpf", Bool | Lanes, compareFloats},
                                   {"math.classify", Bool | Lanes, classify},
                                   {"math.absf", all, unary},
                                   {"math.copysign", all, binary},
                                   {"math.rounding", all, rounding},
                                   {"math.sqrt", all, unary},
                                   {"math.fma", all, ternary},
                                   {"math.sincos", all, sincos},
                                   {"math.libm", all, libmCall},
                                   {"math.powf", all, binary}};
  return rules;
}

Rules indexRules() {
  constexpr unsigned all = Index | Scalar;
  static constexpr Rule rules[] = {
      {"index.add", all, binary},
      {"index.sub", all, binary},
      {"index.cmp", Bool | Scalar, compareIndices},
      {"index.maxs", all, binary},
      {"index.mins", all, binary},
      {"index.maxu", all, binary},
      {"index.minu", all, binary},
      {"index.mul", all, binary},
      {"index.divs", all, division},
      {"index.divu", all, division},
      {"index.ceildivs", all, division},
      {"index.ceildivu", all, division},
      {"index.floordivs", all, division},
      {"index.rems", all, division},
      {"index.remu", all, division},
      {"index.shl", all, shift},
      {"index.shrs", all, shift},
      {"index.shru", all, shift},
      {"index.and", all, binary},
      {"index.or", all, binary},
      {"index.xor", all, binary},
      {"index.constant", all, indexConstant},
      {"index.casts", Integer | Scalar, indexCast},
      {"index.castu", Integer | Scalar, indexCast}};
  return rules;
}

Rules complexRules() {
  constexpr unsigned all = Complex | Scalar;
  static constexpr Rule rules[] = {
      {"complex.add", all, binary},
      {"complex.sub", all, binary},
      {"complex.neg", all, unary},
      {"complex.re", Real | Scalar, complexPart},
      {"complex.create", all, createComplex},
      {"complex.im", Real | Scalar, complexPart},
      {"complex.conj", all, unary},
      {"complex.eq", Bool | Scalar, compareComplex},
      {"complex.mul", all, binary},
      {"complex.div", all, binary}};
  return rules;
}

} // namespace firfuzz::foldgen
