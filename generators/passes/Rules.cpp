// Rules for the values that passes act on, beside those of the fold suite.

#include "generators/fold/Control.h"
#include "generators/passes/Themes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace firfuzz::passgen {
namespace {

using foldgen::contains;
using foldgen::like;
using foldgen::TypeList;
using foldgen::widthOf;

/// Mostly a number that a narrower type holds too.
APInt modest(Builder &b, Type type) {
  unsigned width = widthOf(type);
  switch (b.choices.below(6)) {
  case 0:
  case 1:
  case 2:
    return APInt(64, b.choices.between(-3, 12)).sextOrTrunc(width);
  case 3:
    return APInt(64, b.choices.below(70)).sextOrTrunc(width);
  case 4:
    return b.integerBits(b.choices.pick({8, 16, 32, 9, 33})).sextOrTrunc(width);
  default:
    return b.integerBits(width);
  }
}

/// Any op of two operands, with both as free as the first.
Value anyBinary(Builder &b, StringRef, Type type) {
  StringRef name = b.choices.pick<StringRef>(
      {"arith.addi",  "arith.subi",      "arith.muli",      "arith.shli",
       "arith.shrsi", "arith.shrui",     "arith.andi",      "arith.ori",
       "arith.xori",  "arith.divsi",     "arith.divui",     "arith.remsi",
       "arith.remui", "arith.ceildivsi", "arith.ceildivui", "arith.floordivsi",
       "arith.minsi", "arith.maxsi",     "arith.minui",     "arith.maxui"});
  b.program.features.insert(name);
  return b.compute(name, type, b.values({type, type}));
}

/// A wrong bound shows where a comparison is taken to be decided.
Value compareWithBound(Builder &b, StringRef, Type type) {
  Type number = like(type, b.type(Wide | Index | Scalar));
  Value value = b.value(number);
  auto predicate = arith::CmpIPredicate(b.choices.below(10));
  return b.make<arith::CmpIOp>(predicate, value,
                               b.integer(number, modest(b, number)));
}

Value anyFunction(Builder &b, StringRef, Type type) {
  StringRef name = b.choices.pick<StringRef>(
      {"math.sinh", "math.cosh", "math.tanh", "math.tan", "math.asinh",
       "math.acosh", "math.atanh", "math.exp2", "math.expm1", "math.rsqrt",
       "math.cbrt", "math.log10", "math.asin", "math.acos", "math.erfc"});
  return b.compute(name, type, b.value(type));
}

/// Its exponent is one that has a cheaper form.
Value power(Builder &b, StringRef, Type type) {
  Value base = b.value(type);
  if (b.choices.oneIn(3))
    return b.compute("math.fpowi", type,
                     {base, b.integer(like(type, b.getI32Type()),
                                      b.choices.between(-4, 5))});
  TypedAttr exponent = b.getFloatAttr(
      getElementTypeOrSelf(type),
      b.choices.pick({2.0, 1.0, 3.0, 0.5, -1.0, -0.5, 0.75, 0.0, -2.0}));
  if (auto vector = dyn_cast<VectorType>(type))
    exponent = DenseElementsAttr::get(vector, Attribute(exponent));
  return b.compute("math.powf", type,
                   {base, b.make<arith::ConstantOp>(exponent)});
}

Value clamp(Builder &b, StringRef name, Type type) {
  Values operands = b.values({type, type, type});
  Value low = b.make<arith::MinimumFOp>(operands[1], operands[2]);
  Value high = b.make<arith::MaximumFOp>(operands[1], operands[2]);
  return b.compute(name, type, {operands[0], low, high});
}

Value multiplyAdd(Builder &b, StringRef, Type type) {
  using F = arith::FastMathFlags;
  auto flags = [&] { return b.choices.pick({F::contract, F::fast, F::none}); };
  Values operands = b.values({type, type, type});
  Value product = b.make<arith::MulFOp>(operands[0], operands[1], flags());
  return b.make<arith::AddFOp>(product, operands[2], flags());
}

Value sineAndCosine(Builder &b, StringRef, Type type) {
  Value angle = b.value(type);
  bool sineFirst = b.choices.flip();
  b.offer(b.compute(sineFirst ? "math.sin" : "math.cos", type, angle));
  return b.compute(sineFirst ? "math.cos" : "math.sin", type, angle);
}

Value complexFunction(Builder &b, StringRef, Type type) {
  StringRef name = b.choices.pick<StringRef>(
      {"complex.exp", "complex.log", "complex.sqrt", "complex.expm1",
       "complex.log1p", "complex.rsqrt", "complex.sign", "complex.sin",
       "complex.cos", "complex.tan", "complex.tanh"});
  b.program.features.insert(name);
  return b.compute(name, type, b.value(type));
}

Value complexMeasure(Builder &b, StringRef name, Type type) {
  if (!type.isF32() && !type.isF64())
    return {};
  return b.compute(name, type, b.value(ComplexType::get(type)));
}

Shape shapeOf(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? Shape(vector.getShape()) : Shape();
}

VectorType vectorOf(Type type, ArrayRef<int64_t> shape) {
  return VectorType::get(shape, getElementTypeOrSelf(type));
}

vector::CombiningKind combiningKind(Builder &b, Type type) {
  using K = vector::CombiningKind;
  if (contains(Real | Lanes, type))
    return b.choices.pick({K::ADD, K::MUL, K::MINIMUMF, K::MAXNUMF});
  return b.choices.pick({K::ADD, K::ADD, K::MUL, K::AND, K::OR, K::XOR,
                         K::MINSI, K::MAXSI, K::MINUI, K::MAXUI});
}

/// Calls `make` after drawing a mask of `shape`, and puts the op under that.
Value underMask(Builder &b, ArrayRef<int64_t> shape,
                function_ref<Operation *()> make) {
  Value mask = drawMask(b, VectorType::get(shape, b.getI1Type()));
  return vector::maskOperation(b, make(), mask)->getResult(0);
}

Value maskedReduction(Builder &b, StringRef, Type type) {
  Shape shape = shapeOf(type), reduced;
  if (shape.size() > 2)
    return {};
  for (int64_t d = 0; reduced.size() < 2 && d <= int64_t(shape.size()); ++d)
    if (b.choices.flip() || (reduced.empty() && d == int64_t(shape.size()))) {
      shape.insert(shape.begin() + d, b.choices.pick({2, 1, 3}));
      reduced.push_back(d);
    }
  Values operands = b.values({vectorOf(type, shape), type});
  auto kind = combiningKind(b, type);
  return underMask(b, shape, [&]() -> Operation * {
    if (shape.size() == 1 && b.choices.flip())
      return b.make<vector::ReductionOp>(kind, operands[0], operands[1]);
    return b.make<vector::MultiDimReductionOp>(kind, operands[0], operands[1],
                                               reduced);
  });
}

/// The last iterator is reduced. Each of the others is of one factor or both.
Value contraction(Builder &b, StringRef, Type type) {
  Shape space = shapeOf(type);
  if (space.size() > 2 || getElementTypeOrSelf(type).isIndex())
    return {};
  SmallVector<AffineExpr> uses[3];
  Shape shapes[2];
  space.push_back(b.choices.pick({2, 1, 3}));
  for (auto [d, extent] : llvm::enumerate(space)) {
    bool isReduced = d + 1 == space.size();
    unsigned users = isReduced ? 3 : b.choices.between(1, 3);
    if (!isReduced)
      uses[2].push_back(b.getAffineDimExpr(d));
    for (int side : {0, 1})
      if (users >> side & 1) {
        unsigned place = b.choices.below(shapes[side].size() + 1);
        shapes[side].insert(shapes[side].begin() + place, extent);
        uses[side].insert(uses[side].begin() + place, b.getAffineDimExpr(d));
      }
  }
  SmallVector<vector::IteratorType> iterators(space.size(),
                                              vector::IteratorType::parallel);
  iterators.back() = vector::IteratorType::reduction;
  Values operands =
      b.values({vectorOf(type, shapes[0]), vectorOf(type, shapes[1]), type});
  auto make = [&] {
    ArrayRef<AffineExpr> maps[] = {uses[0], uses[1], uses[2]};
    auto op = b.make<vector::ContractionOp>(operands[0], operands[1],
                                            operands[2], maps, iterators);
    op.setKind(combiningKind(b, type));
    return op.getOperation();
  };
  Value result =
      b.choices.oneIn(4) ? underMask(b, space, make) : make()->getResult(0);
  if (!b.choices.flip())
    return result;
  return b.compute(contains(Real | Lanes, type) ? "arith.addf" : "arith.addi",
                   type, {result, b.value(type)});
}

Value outerProduct(Builder &b, StringRef, Type type) {
  Shape shape = shapeOf(type);
  if (shape.size() > 2)
    return {};
  Values factors = b.values({vectorOf(type, shape[0]),
                             shape.size() == 2 ? vectorOf(type, shape[1])
                                               : getElementTypeOrSelf(type)});
  Value start = b.choices.flip() ? b.value(type) : Value();
  return b.make<vector::OuterProductOp>(type, factors[0], factors[1], start,
                                        combiningKind(b, type));
}

/// A vector of lanes that come from a few others.
Value regroup(Builder &b, StringRef, Type type) {
  Values lanes, chosen;
  for (unsigned count = b.choices.between(1, 3); count; --count) {
    Value source = b.value(vectorOf(type, b.choices.oneIn(4) ? 2 : 4));
    llvm::append_range(lanes,
                       b.make<vector::ToElementsOp>(source).getResults());
  }
  for (int64_t left = cast<VectorType>(type).getNumElements(); left; --left)
    chosen.push_back(b.choices.pick(lanes));
  return b.make<vector::FromElementsOp>(type, chosen);
}

/// Its bounds and its step use the whole range of an unsigned type.
Value unsignedLoop(Builder &b, StringRef, Type type) {
  Type counter = b.element(Integer, [](Type t) { return widthOf(t) >= 8; });
  unsigned width = widthOf(counter);
  // A step of an eighth of the type or more allows any bounds.
  APInt step = b.integerBits(width);
  if (step.countl_zero() > 2)
    step.setBit(width - 1 - b.choices.below(3));
  // The counter must not overflow after the last trip.
  APInt upper = llvm::APIntOps::umin(modest(b, counter), ~step);
  Value lower = b.integer(counter, modest(b, counter));
  Value last = b.integer(counter, upper), stride = b.integer(counter, step);
  Values initial = b.forwarded(b.typesAround(type));
  auto op = b.make<scf::ForOp>(lower, last, stride, initial);
  op.setUnsignedCmp(true);
  return foldgen::fillLoop(b, op, "scf.yield", initial, type);
}

/// The counter's one use is with a value from outside the loop.
Value scaledLoop(Builder &b, StringRef, Type type) {
  if (widthOf(type) < 8)
    return {};
  foldgen::Bounds bounds = foldgen::drawBounds(b, type);
  Values outside = b.values({type, type});
  auto op =
      b.make<scf::ForOp>(bounds.lower, bounds.upper, bounds.step, outside[0]);
  b.inside(op.getBody(), [&] {
    Value scaled = b.compute(b.choices.flip() ? "arith.muli" : "arith.addi",
                             type, {op.getInductionVar(), outside[1]});
    b.make<scf::YieldOp>(
        b.compute("arith.subi", type, {scaled, op.getRegionIterArg(0)}));
  });
  return op.getResult(0);
}

/// A call of a function that only this module sees. It may have other callers,
/// a twin, and an argument that it does not use.
Value privateCall(Builder &b, StringRef, Type type) {
  auto callees = llvm::filter_to_vector(
      b.program.module->getOps<func::FuncOp>(), [&](func::FuncOp function) {
        return function.isPrivate() && function.getResultTypes()[0] == type;
      });
  func::FuncOp callee;
  if (callees.empty() || b.choices.oneIn(3)) {
    // A callee makes no new functions, so the calls have no cycle.
    foldgen::Style style = b.style;
    llvm::erase_if(style.rules, [](const Rule *rule) {
      return rule->name.starts_with("func.");
    });
    style.rules.push_back(&foldgen::integerRules().front());
    callee = Builder(b.program, b.choices, style).buildFunction(3, type);
    if (b.choices.oneIn(3))
      (void)callee.insertArgument(0, type, {}, b.getUnknownLoc());
    callee.setPrivate();
  } else {
    callee = b.choices.pick(callees);
  }
  if (b.choices.oneIn(4)) {
    func::FuncOp twin = callee.clone();
    twin.setName(
        "f" +
        llvm::utostr(b.program.module->getBody()->getOperations().size()));
    b.program.module->push_back(twin);
    callee = b.choices.flip() ? twin : callee;
  }
  return b.make<func::CallOp>(callee, b.values(callee.getArgumentTypes()))
      .getResult(0);
}

} // namespace

Value boundedLeaf(Builder &b, Type type) {
  if (!contains(Wide | Index | Lanes, type) || b.choices.oneIn(4))
    return {};
  APInt low = modest(b, type);
  APInt high = b.choices.flip() ? modest(b, type)
                                : low + uint64_t(b.choices.between(1, 4));
  auto bound = [&](StringRef name, Value value, const APInt &limit) -> Value {
    return b
        .create(b.getUnknownLoc(), b.getStringAttr(name),
                {value, b.integer(type, limit)}, type)
        ->getResult(0);
  };
  switch (b.choices.below(7)) {
  case 0:
    return b.integer(type, low);
  case 1:
  case 2: {
    b.program.features.insert("range.choice");
    Value first = b.integer(type, low), second = b.integer(type, high);
    return b.make<arith::SelectOp>(b.argument(b.getI1Type()), first, second);
  }
  case 3:
    b.program.features.insert("range.cap");
    return bound("arith.minui", b.argument(type), high);
  case 4:
    b.program.features.insert("range.clamp");
    return bound("arith.maxsi", bound("arith.minsi", b.argument(type), high),
                 low);
  case 5:
    b.program.features.insert("range.mask");
    return bound("arith.addi", bound("arith.andi", b.argument(type), high),
                 low);
  default:
    Type narrow = b.getIntegerType(b.choices.pick({3, 8, 16}));
    if (widthOf(narrow) >= widthOf(type))
      return {};
    b.program.features.insert("range.extension");
    bool isIndex = contains(Index | Lanes, type), isSigned = b.choices.flip();
    return b.compute(
        isIndex ? (isSigned ? "arith.index_cast" : "arith.index_castui")
                : (isSigned ? "arith.extsi" : "arith.extui"),
        type, b.argument(like(type, narrow)));
  }
}

Value drawMask(Builder &b, VectorType type) {
  Shape sizes;
  for (int64_t extent : type.getShape())
    sizes.push_back(extent - b.choices.below(extent));
  switch (b.choices.below(4)) {
  case 0:
    return b.constant(type);
  case 1:
    return b.make<vector::ConstantMaskOp>(type, sizes);
  case 2:
    return b.make<vector::CreateMaskOp>(
        type, llvm::map_to_vector(sizes, [&](int64_t size) {
          return b.choices.flip() ? b.small(b.getIndexType(), 3)
                                  : b.index(size);
        }));
  default:
    return b.argument(type);
  }
}

Rules rangeRules() {
  constexpr unsigned all = Wide | Index | Lanes;
  static constexpr Rule rules[] = {
      {"range.binary", all, anyBinary},
      {"range.compare", Bool | Lanes, compareWithBound}};
  return rules;
}

Rules mathRules() {
  constexpr unsigned all = Real | Lanes;
  static constexpr Rule rules[] = {{"math.any", all, anyFunction},
                                   {"math.power", all, power},
                                   {"math.clampf", all, clamp},
                                   {"arith.mul_add", all, multiplyAdd},
                                   {"math.sin_and_cos", all, sineAndCosine}};
  return rules;
}

Rules complexMathRules() {
  static constexpr Rule rules[] = {
      {"complex.libm", Complex | Scalar, complexFunction},
      {"complex.abs", Real | Scalar, complexMeasure},
      {"complex.libm", Complex | Scalar, complexFunction},
      {"complex.angle", Real | Scalar, complexMeasure}};
  return rules;
}

Rules productRules() {
  static constexpr Rule rules[] = {
      {"vector.masked", Number | Lanes, maskedReduction},
      {"vector.contract", Number | Lanes, contraction},
      {"vector.outerproduct", Number | Vector, outerProduct},
      {"vector.regroup", Number | Vector, regroup}};
  return rules;
}

Rules loopRules() {
  static constexpr Rule rules[] = {
      {"scf.for.unsigned", Any, unsignedLoop},
      {"scf.for.scaled", Wide | Index | Scalar, scaledLoop}};
  return rules;
}

Rules callRules() {
  static constexpr Rule rules[] = {{"func.private", Any, privateCall}};
  return rules;
}

} // namespace firfuzz::passgen
