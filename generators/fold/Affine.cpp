// Rules for the affine dialect.

#include "generators/fold/Control.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/IntegerSet.h"

using namespace mlir;
using namespace mlir::affine;

namespace firfuzz::foldgen {
namespace {

constexpr StringLiteral yield = "affine.yield";

/// They divide one another in many ways.
int64_t factor(Builder &b) { return b.choices.pick({2, 4, 1, 3, 8, 6}); }

/// Draws expressions, and the operands that they name.
class Expressions {
public:
  explicit Expressions(Builder &b) : b(b) {}

  AffineExpr symbol() {
    Value value = b.value(b.getIndexType());
    return b.getAffineSymbolExpr(position(
        symbols, isValidSymbol(value) ? value : b.argument(b.getIndexType())));
  }

  AffineExpr variable() {
    if (b.choices.oneIn(3))
      return symbol();
    Value value = b.value(b.getIndexType());
    return isValidDim(value) ? b.getAffineDimExpr(position(dimensions, value))
                             : symbol();
  }

  AffineExpr draw(unsigned depth) {
    if (!depth)
      return variable();
    if (!made.empty() && b.choices.oneIn(5))
      return b.choices.pick(made);
    AffineExpr left = draw(b.choices.below(depth));
    return made.emplace_back(combine(left, depth));
  }

  AffineMap map(ArrayRef<AffineExpr> results) {
    return AffineMap::get(dimensions.size(), symbols.size(), results,
                          b.getContext());
  }
  SmallVector<AffineExpr> drawSome(unsigned most) {
    SmallVector<AffineExpr> results(b.choices.between(1, most));
    for (AffineExpr &result : results)
      result = b.choices.oneIn(5)
                   ? b.getAffineConstantExpr(b.choices.between(-2, 8))
                   : draw(b.choices.below(4));
    return results;
  }
  Values operands() const {
    return llvm::to_vector<4>(llvm::concat<const Value>(dimensions, symbols));
  }

private:
  static unsigned position(Values &list, Value value) {
    if (!llvm::is_contained(list, value))
      list.push_back(value);
    return llvm::find(list, value) - list.begin();
  }

  AffineExpr combine(AffineExpr left, unsigned depth) {
    switch (b.choices.below(9)) {
    case 0:
      return left + b.choices.between(-4, 8);
    case 1:
    case 2:
      return left + draw(depth - 1);
    case 3:
      return left - draw(depth - 1);
    case 4:
      return left * factor(b);
    case 5:
      return left * -factor(b);
    case 6:
      return left % factor(b);
    case 7:
      return left.floorDiv(factor(b));
    default:
      return left.ceilDiv(factor(b));
    }
  }

  Builder &b;
  Values dimensions, symbols;
  SmallVector<AffineExpr> made;
};

template <typename Op, unsigned MostResults>
Value mapped(Builder &b, StringRef, Type) {
  Expressions expressions(b);
  AffineMap map = expressions.map(expressions.drawSome(MostResults));
  return b.make<Op>(map, expressions.operands());
}

Value positive(Builder &b) {
  Value any = b.small(b.getIndexType(), 3);
  return b.make<arith::AddIOp>(any, b.index(1));
}

/// Positive extents, mostly constant. Often they come from `usual`.
SmallVector<OpFoldResult> drawBasis(Builder &b, unsigned size,
                                    ArrayRef<OpFoldResult> usual) {
  SmallVector<OpFoldResult> basis(size);
  bool follows = b.choices.flip();
  for (OpFoldResult &extent : llvm::reverse(basis)) {
    if (follows && !usual.empty() && !b.choices.oneIn(6))
      extent = usual.consume_back();
    else if (!b.choices.oneIn(4))
      extent = b.getIndexAttr(factor(b));
    else
      extent = positive(b);
  }
  return basis;
}

AffineDelinearizeIndexOp makeDelinearize(Builder &b) {
  Value linear = b.value(b.getIndexType());
  auto inverse = linear.getDefiningOp<AffineLinearizeIndexOp>();
  unsigned results = b.choices.between(2, 4);
  bool bounded = b.choices.flip();
  return b.make<AffineDelinearizeIndexOp>(
      linear,
      drawBasis(b, results - !bounded,
                inverse ? inverse.getMixedBasis()
                        : SmallVector<OpFoldResult>()),
      bounded);
}

Value delinearize(Builder &b, StringRef, Type type) {
  return b.oneOf(makeDelinearize(b).getResults(), type);
}

Value linearize(Builder &b, StringRef, Type type) {
  Values indices;
  SmallVector<OpFoldResult> usual;
  if (b.choices.oneIn(3)) {
    AffineDelinearizeIndexOp inverse = makeDelinearize(b);
    llvm::append_range(indices,
                       inverse.getResults().drop_front(b.choices.below(2)));
    usual = inverse.getMixedBasis();
  }
  for (unsigned more = b.choices.below(3) + indices.empty(); more; --more) {
    Value index = b.choices.flip() ? b.small(type, 1) : b.value(type);
    indices.insert(b.choices.oneIn(4) ? indices.end() : indices.begin(), index);
  }
  auto basis = drawBasis(b, indices.size() - b.choices.flip(), usual);
  return b.make<AffineLinearizeIndexOp>(indices, basis,
                                        /*disjoint=*/b.choices.flip());
}

Value ifElse(Builder &b, StringRef, Type type) {
  TypeList types = b.typesAround(type);
  Expressions expressions(b);
  AffineMap map = expressions.map(expressions.drawSome(2));
  SmallVector<bool> isEquality(map.getNumResults());
  for (bool &flag : isEquality)
    flag = b.choices.oneIn(3);
  auto op =
      b.make<AffineIfOp>(types,
                         IntegerSet::get(map.getNumDims(), map.getNumSymbols(),
                                         map.getResults(), isEquality),
                         expressions.operands(), /*withElseRegion=*/true);
  return fillBranches(b, op, yield, type);
}

struct AffineBounds {
  AffineMap lower, upper;
  Values operands;
};

/// The upper bound is a few steps above the lower one, or less.
AffineBounds drawAffineBounds(Builder &b, unsigned mostUpper) {
  Expressions expressions(b);
  AffineExpr lower = b.choices.oneIn(3)
                         ? expressions.draw(b.choices.below(2))
                         : b.getAffineConstantExpr(b.choices.pick({0, 2, -3}));
  SmallVector<AffineExpr> upper = {lower + b.choices.pick({2, 1, 0, 3, 5, -1})};
  if (mostUpper > 1 && b.choices.oneIn(3))
    upper.push_back(expressions.draw(b.choices.below(2)));
  return {expressions.map(lower), expressions.map(upper),
          expressions.operands()};
}

Value forLoop(Builder &b, StringRef, Type type) {
  Values initial = b.forwarded(b.typesAround(type));
  auto [lower, upper, operands] = drawAffineBounds(b, 2);
  auto op = b.make<AffineForOp>(operands, lower, operands, upper,
                                b.choices.pick({1, 2, 3}), initial);
  return fillLoop(b, op, yield, initial, type);
}

Value parallelLoop(Builder &b, StringRef, Type type) {
  using K = arith::AtomicRMWKind;
  TypeList types(b.choices.between(1, 2), type);
  SmallVector<K> kinds(types.size());
  for (K &kind : kinds)
    kind = b.choices.pick({K::addi, K::muli, K::ori, K::andi});
  auto [lower, upper, operands] = drawAffineBounds(b, 1);
  int64_t step = b.choices.between(1, 2);
  auto op = b.make<AffineParallelOp>(types, kinds, lower, operands, upper,
                                     operands, step);
  b.yieldFrom(op.getRegion(), yield, types);
  return b.oneOf(op.getResults(), type);
}

} // namespace

Rules affineRules() {
  constexpr unsigned index = Index | Scalar;
  static constexpr Rule rules[] = {
      {"affine.apply", index, mapped<AffineApplyOp, 1>},
      {"affine.min", index, mapped<AffineMinOp, 3>},
      {"affine.max", index, mapped<AffineMaxOp, 3>},
      {"affine.if", Any, ifElse},
      {"affine.for", Any, forLoop},
      {"affine.apply", index, mapped<AffineApplyOp, 1>},
      {"affine.delinearize_index", index, delinearize},
      {"affine.linearize_index", index, linearize},
      {"affine.parallel", Fixed | Scalar, parallelLoop}};
  return rules;
}

} // namespace firfuzz::foldgen
