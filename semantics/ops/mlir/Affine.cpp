// The meaning of the affine dialect.

#include "semantics/ops/Lanewise.h"
#include "semantics/ops/mlir/Vector.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"
#include <cmath>

using namespace mlir;
using namespace mlir::affine;

namespace firfuzz {
namespace {

/// The dialect assumes that its arithmetic does not overflow and that an outer
/// bound holds, and regroups sums freely. So `broken` excuses a pass when it
/// holds in the input, and is not held against the output.
Term excuse(Machine &m, const Term &broken) {
  return m.runsOutput() ? Term::boolean(false) : broken;
}

Scalar add(Machine &m, const Scalar &a, const Scalar &b) {
  return Scalar::from(a.bits + b.bits, a, b)
      .poisonIf(excuse(m, saddOverflows(a.bits, b.bits)));
}

Scalar multiply(Machine &m, const Scalar &a, const Scalar &b) {
  return Scalar::from(a.bits * b.bits, a, b)
      .poisonIf(excuse(m, smulOverflows(a.bits, b.bits)));
}

/// From zero up to a positive `b`.
Term modulo(const Term &a, const Term &b) {
  if (b.isConstant() && b.value().isPowerOf2())
    return urem(a, b);
  Term rest = srem(a, b);
  return ite(rest.isNegative(), rest + b, rest);
}

Scalar evaluate(Machine &m, AffineExpr expr, ArrayRef<Scalar> operands,
                unsigned dimensions) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return indexScalar(constant.getValue());
  if (auto dimension = dyn_cast<AffineDimExpr>(expr))
    return operands[dimension.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return operands[dimensions + symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expr);
  Scalar a = evaluate(m, binary.getLHS(), operands, dimensions);
  Scalar b = evaluate(m, binary.getRHS(), operands, dimensions);
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Add)
    return add(m, a, b);
  if (kind == AffineExprKind::Mul)
    return multiply(m, a, b);
  auto *divide = kind == AffineExprKind::Mod        ? modulo
                 : kind == AffineExprKind::FloorDiv ? floorDiv
                                                    : ceilDiv;
  m.restsOn(sle(b.bits, 0), "an affine divisor below one gives poison");
  return Scalar::from(divide(a.bits, b.bits), a, b).poisonIf(sle(b.bits, 0));
}

Scalars evaluate(Machine &m, AffineMap map, ValueRange operands) {
  Scalars values = scalarsOf(m, operands);
  return llvm::map_to_vector<4>(map.getResults(), [&](AffineExpr expr) {
    return evaluate(m, expr, values, map.getNumDims());
  });
}

Scalar extremeOf(Machine &m, Extreme which, AffineMap map,
                 ValueRange operands) {
  Scalars values = evaluate(m, map, operands);
  if (values.empty())
    m.unsupported("an empty map");
  Scalar result = values.pop_back_val();
  for (const Scalar &value : values)
    result.dependOn(value).bits =
        (which == Extreme::Min ? smin : smax)(result.bits, value.bits);
  return result;
}

void runIf(Machine &m, AffineIfOp op) {
  IntegerSet set = op.getIntegerSet();
  Scalars operands = scalarsOf(m, op.getOperands());
  Scalar inside{Term::boolean(true)};
  for (auto [i, constraint] : llvm::enumerate(set.getConstraints())) {
    Scalar value = evaluate(m, constraint, operands, set.getNumDims());
    inside.dependOn(value).bits &=
        set.isEq(i) ? value.bits == 0 : sge(value.bits, 0);
  }
  m.restsOn(inside.poison, "a branch on poison is undefined");
  Region &region = m.branchOn(inside) ? op.getThenRegion() : op.getElseRegion();
  if (!region.empty())
    m.set(op.getResults(), m.run(region));
}

void runFor(Machine &m, AffineForOp op) {
  runCountedLoop(m, op,
                 {extremeOf(m, Extreme::Max, op.getLowerBoundMap(),
                            op.getLowerBoundOperands()),
                  extremeOf(m, Extreme::Min, op.getUpperBoundMap(),
                            op.getUpperBoundOperands()),
                  indexScalar(op.getStepAsInt())},
                 op.getInits());
}

Term identityOf(Machine &m, arith::AtomicRMWKind kind, Type type) {
  using K = arith::AtomicRMWKind;
  unsigned width = m.widthOf(type);
  auto real = [&](double value) {
    return Float::constant(formatOf(m, type), value).bits;
  };
  switch (kind) {
  case K::muli:
    return Term::constant(width, 1);
  case K::andi:
  case K::minu:
    return Term::ones(width);
  case K::mins:
    return Term::signedMax(width);
  case K::maxs:
    return Term::signedMin(width);
  case K::mulf:
    return real(1);
  case K::minimumf:
    return real(INFINITY);
  case K::maximumf:
    return real(-INFINITY);
  case K::minnumf:
  case K::maxnumf:
    return real(NAN);
  case K::assign:
    m.unsupported("an assigning reduction");
  default:
    return Term::zero(width);
  }
}

void runParallel(Machine &m, AffineParallelOp op) {
  SmallVector<LoopRange, 2> ranges;
  for (auto [d, step] : llvm::enumerate(op.getSteps()))
    ranges.push_back({extremeOf(m, Extreme::Max, op.getLowerBoundMap(d),
                                op.getLowerBoundsOperands()),
                      extremeOf(m, Extreme::Min, op.getUpperBoundMap(d),
                                op.getUpperBoundsOperands()),
                      indexScalar(step), /*isUnsigned=*/false,
                      /*isUnordered=*/true});
  auto kindOf = [&](OpResult result) {
    return cast<arith::AtomicRMWKindAttr>(
               op.getReductions()[result.getResultNumber()])
        .getValue();
  };
  for (OpResult total : op.getResults()) {
    if (!total.getType().isIntOrIndexOrFloat())
      m.unsupported("a reduction that is not of numbers");
    m.set(total, Scalar{identityOf(m, kindOf(total), total.getType())});
  }
  forEachTrip(m, ranges, [&](Data counters) {
    Data parts = m.run(op.getRegion(), counters);
    for (auto [total, part] : llvm::zip(op.getResults(), parts))
      m.set(total, combine(m, kindOf(total), total.getType(), m.scalar(total),
                           part.scalar()));
  });
}

void delinearize(Machine &m, AffineDelinearizeIndexOp op) {
  Scalars basis = scalarsOf(m, op.getMixedBasis());
  Scalar size = indexScalar(1);
  for (const Scalar &extent : basis) {
    m.undefinedIf(sle(m.defined(extent), 0), "a basis is not positive");
    size = multiply(m, size, extent);
  }
  m.undefinedIf(size.poison, "the product of a basis overflows");
  Scalar rest = m.scalar(op.getLinearIndex());
  rest.dependOn(size);
  if (op.hasOuterBound())
    rest.poisonIf(excuse(m, uge(rest.bits, size.bits)));
  for (Value result : llvm::reverse(op.getResults().drop_front())) {
    Term extent = basis.pop_back_val().bits;
    m.set(result, Scalar::from(modulo(rest.bits, extent), rest));
    rest.bits = floorDiv(rest.bits, extent);
  }
  m.set(op.getResult(0), rest);
}

void linearize(Machine &m, AffineLinearizeIndexOp op) {
  Scalars basis = scalarsOf(m, op.getMixedBasis());
  Scalars indices = scalarsOf(m, op.getMultiIndex());
  Scalar sum = indexScalar(0), stride = indexScalar(1);
  // No order of the terms is promised, and a sum in any lies between these two.
  Scalar least = sum, greatest = sum;
  for (auto [fromLast, index] : llvm::enumerate(llvm::reverse(indices))) {
    Scalar term = multiply(m, index, stride), zero = indexScalar(0);
    sum = add(m, sum, term);
    if (indices.size() > 2) {
      Scalar isNegative{term.bits.isNegative()};
      least = add(m, least, m.select(isNegative, term, zero));
      greatest = add(m, greatest, m.select(isNegative, zero, term));
      sum.poisonIf(least.poison || greatest.poison);
    }
    if (basis.empty())
      break;
    Scalar extent = basis.pop_back_val();
    stride = multiply(m, stride, extent);
    Term above = sge(index.bits, extent.bits);
    if (fromLast + 1 == indices.size()) {
      sum.poisonIf(excuse(m, stride.poison || above || sle(extent.bits, 0)));
    } else if (op.getDisjoint()) {
      Term overlaps = index.bits.isNegative() || above;
      m.restsOn(overlaps, "indices that are not disjoint give poison");
      sum.poisonIf(overlaps);
    }
  }
  m.set(op, sum);
}

template <typename Op>
Scalars indicesOf(Machine &m, Op op) {
  return evaluate(m, op.getAffineMap(), op.getMapOperands());
}

template <typename Op>
Scalar addressOf(Machine &m, Op op) {
  return elementAddress(m, op.getMemRef(), indicesOf(m, op));
}

} // namespace

void addAffineOps(OpTable &table) {
  table.add<AffineApplyOp>([](Machine &m, AffineApplyOp op) {
    m.set(op, evaluate(m, op.getAffineMap(), op.getMapOperands())[0]);
  });
  table.add<AffineMinOp>([](Machine &m, AffineMinOp op) {
    m.set(op, extremeOf(m, Extreme::Min, op.getMap(), op.getOperands()));
  });
  table.add<AffineMaxOp>([](Machine &m, AffineMaxOp op) {
    m.set(op, extremeOf(m, Extreme::Max, op.getMap(), op.getOperands()));
  });
  table.add<AffineDelinearizeIndexOp>(delinearize);
  table.add<AffineLinearizeIndexOp>(linearize);
  table.add<AffineIfOp>(runIf);
  table.add<AffineForOp>(runFor);
  table.add<AffineParallelOp>(runParallel);
  table.add<AffineLoadOp>([](Machine &m, AffineLoadOp op) {
    m.set(op, m.load(addressOf(m, op), op.getType()));
  });
  table.add<AffineStoreOp>([](Machine &m, AffineStoreOp op) {
    m.store(addressOf(m, op), op.getValue().getType(), m.get(op.getValue()));
  });
  table.add<AffineVectorLoadOp>([](Machine &m, AffineVectorLoadOp op) {
    loadVector(m, op, op.getMemRef(), indicesOf(m, op));
  });
  table.add<AffineVectorStoreOp>([](Machine &m, AffineVectorStoreOp op) {
    storeVector(m, op.getValue(), op.getMemRef(), indicesOf(m, op));
  });
  table.add<AffinePrefetchOp>([](Machine &, AffinePrefetchOp) {});
}

} // namespace firfuzz
