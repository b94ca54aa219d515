// What chains of memrefs and chains of tensors have in common.

#include "generators/passes/Shaped.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::passgen {

constexpr int64_t unknown = ShapedType::kDynamic;

ShapedChains::ShapedChains(Builder &b, bool onTensors)
    : b(b), choices(b.choices), onTensors(onTensors) {
  element = choices.pick<Type>(
      {b.getI32Type(), b.getI8Type(), b.getF32Type(), b.getI32Type()});
  dynamic = choices.pick({0, 1, 2, 4});
}

Values ShapedChains::build() {
  Shape shape = drawShape();
  scope.pool.push_back(onTensors ? newTensor(shape) : newMemRef(shape));
  if (onTensors && choices.oneIn(4))
    loop();
  for (unsigned count = choices.between(2, 8); count; --count)
    step();
  if (!onTensors)
    accessMemRef(scope.pool.back());
  for (Value memref : heap)
    b.make<memref::DeallocOp>(memref);
  for (const Shaped &each : scope.pool)
    if (onTensors && each.value.use_empty())
      scope.observed.push_back(each.value);
  return scope.observed;
}

void ShapedChains::observe(Value value) {
  scope.observed.push_back(value);
  b.offer(value);
}

Shape ShapedChains::drawShape() {
  return choices.pick<Shape>({{4},
                              {2},
                              {6},
                              {2, 3},
                              {4, 4},
                              {1, 4},
                              {3, 1},
                              {2, 2},
                              {2, 1, 3},
                              {2, 2, 2},
                              {1},
                              {4, 6}});
}

/// Mostly the newest, so that ops form chains.
Shaped ShapedChains::any() {
  return choices.oneIn(3) ? choices.pick(scope.pool) : scope.pool.back();
}

Shaped ShapedChains::anyOfShape(const Shape &shape) {
  auto alike = llvm::filter_to_vector(
      scope.pool, [&](const Shaped &each) { return each.shape == shape; });
  if (!alike.empty() && choices.flip())
    return choices.pick(alike);
  return scope.pool.emplace_back(onTensors ? newTensor(shape)
                                           : newMemRef(shape));
}

/// A value that is this number, though no folder can tell.
Value ShapedChains::hidden(int64_t value) {
  Value number = b.index(value);
  Value least = b.make<arith::MaxUIOp>(b.argument(b.getIndexType()), number);
  return b.make<arith::MinUIOp>(least, number);
}

OpFoldResult ShapedChains::exactly(int64_t value) {
  if (choices.below(8) < 8 - dynamic)
    return b.getIndexAttr(value);
  return choices.flip() ? hidden(value) : b.index(value);
}

OpFoldResult ShapedChains::upTo(int64_t most) {
  if (!most || choices.below(8) < 8 - dynamic)
    return exactly(choices.flip() ? choices.below(most + 1) : 0);
  Value any = b.leaf(b.getIndexType());
  return b.make<arith::RemUIOp>(any, b.index(most + 1)).getResult();
}

Value ShapedChains::valueOf(OpFoldResult index) {
  return getValueOrCreateConstantIndexOp(b, b.getUnknownLoc(), index);
}

Values ShapedChains::indicesIn(const Shape &shape) {
  return llvm::map_to_vector<4>(
      shape, [&](int64_t size) { return valueOf(upTo(size - 1)); });
}

Slice ShapedChains::sliceOf(const Shape &whole) {
  if (scope.lastSlice && scope.lastSlice->whole == whole && choices.flip()) {
    note("slice.repeated");
    return *scope.lastSlice;
  }
  Slice slice{.whole = whole};
  bool dropsUnits = choices.oneIn(3);
  for (int64_t extent : whole) {
    int64_t stride = choices.pick({1, 1, 1, 2});
    int64_t most = llvm::divideCeil(extent, stride);
    int64_t size = choices.flip() ? most - choices.below(most) : most;
    slice.offsets.push_back(upTo(extent - 1 - (size - 1) * stride));
    slice.strides.push_back(exactly(stride));
    bool isStated = isa<Attribute>(slice.sizes.emplace_back(exactly(size)));
    if (dropsUnits && size == 1 && isStated) {
      note("slice.rank-reducing");
      continue;
    }
    slice.shape.push_back(size);
    slice.stated.push_back(isStated ? size : unknown);
  }
  return *(scope.lastSlice = slice);
}

Shaped ShapedChains::extractSlice(const Shaped &from, const Slice &slice) {
  note("shaped.slice");
  if (onTensors)
    return {b.make<tensor::ExtractSliceOp>(
                RankedTensorType::get(slice.stated, element), from.value,
                slice.offsets, slice.sizes, slice.strides),
            slice.shape};
  MemRefType type = memref::SubViewOp::inferRankReducedResultType(
      slice.stated, cast<MemRefType>(from.type()), slice.offsets, slice.sizes,
      slice.strides);
  return {b.make<memref::SubViewOp>(type, from.value, slice.offsets,
                                    slice.sizes, slice.strides),
          slice.shape, from.isConstant};
}

/// Its type tells more of its shape, or less.
Shaped ShapedChains::recast(const Shaped &from) {
  note("shaped.cast");
  Shape stated = from.shape;
  for (int64_t &size : stated)
    size = choices.flip() ? unknown : size;
  if (onTensors)
    return {b.make<tensor::CastOp>(from.type().clone(stated), from.value),
            from.shape};
  MemRefType::Builder type(cast<MemRefType>(from.type()));
  type.setShape(stated);
  if (choices.oneIn(3))
    type.setLayout(
        b.getAttr<StridedLayoutAttr>(unknown, Shape(stated.size(), unknown)));
  return {b.make<memref::CastOp>(MemRefType(type), from.value), from.shape,
          from.isConstant};
}

Shaped ShapedChains::expand(const Shaped &from) {
  if (from.shape.empty() || from.shape.size() > 3)
    return collapse(from);
  note("shaped.expand");
  SmallVector<ReassociationIndices> groups;
  Shape shape, stated;
  MixedValues sizes;
  size_t split = choices.below(from.shape.size());
  for (auto [d, extent] : llvm::enumerate(from.shape)) {
    Shape parts = {extent};
    if (d == split || (shape.size() < 2 && choices.oneIn(4))) {
      int64_t factor = choices.pick({2, 1, 3});
      factor = extent % factor ? 1 : factor;
      parts = {extent / factor};
      parts.insert(choices.flip() ? parts.begin() : parts.end(), factor);
    }
    size_t open = choices.below(parts.size());
    groups.emplace_back();
    for (auto [i, part] : llvm::enumerate(parts)) {
      bool isOpen = from.type().isDynamicDim(d) && i == open;
      groups.back().push_back(shape.size());
      shape.push_back(part);
      stated.push_back(isOpen ? unknown : part);
      sizes.push_back(!isOpen          ? OpFoldResult(b.getIndexAttr(part))
                      : choices.flip() ? hidden(part)
                                       : b.index(part));
    }
  }
  if (onTensors)
    return {b.make<tensor::ExpandShapeOp>(from.type().clone(stated), from.value,
                                          groups, sizes),
            shape};
  Type type = *memref::ExpandShapeOp::computeExpandedType(
      cast<MemRefType>(from.type()), stated, groups);
  return {b.make<memref::ExpandShapeOp>(type, from.value, groups, sizes), shape,
          from.isConstant};
}

Shaped ShapedChains::collapse(const Shaped &from) {
  SmallVector<ReassociationIndices> groups;
  Shape shape;
  for (auto [d, extent] : llvm::enumerate(from.shape)) {
    if (groups.empty() || choices.oneIn(3)) {
      groups.emplace_back();
      shape.push_back(1);
    }
    groups.back().push_back(d);
    shape.back() *= extent;
  }
  if (shape.size() == from.shape.size() ||
      (!onTensors && !memref::CollapseShapeOp::isGuaranteedCollapsible(
                         cast<MemRefType>(from.type()), groups)))
    return recast(from);
  note("shaped.collapse");
  if (onTensors)
    return {b.make<tensor::CollapseShapeOp>(from.value, groups), shape};
  return {b.make<memref::CollapseShapeOp>(from.value, groups), shape,
          from.isConstant};
}

void ShapedChains::measure(const Shaped &from) {
  if (from.shape.empty())
    return;
  note("shaped.dim");
  Value d = valueOf(upTo(from.shape.size() - 1));
  observe(b.compute(onTensors ? "tensor.dim" : "memref.dim", b.getIndexType(),
                    {from.value, d}));
}

/// A loop or a branch. With tensors, it passes one on.
void ShapedChains::loop() {
  Shaped carried = any();
  Values initial(onTensors, carried.value);
  Operation *op;
  if (choices.oneIn(4)) {
    note("shaped.branch");
    op = b.make<scf::IfOp>(ValueRange(initial).getTypes(), b.condition(),
                           /*withElseRegion=*/true);
  } else {
    note("shaped.loop");
    // A subset that is chosen out here is the same on each trip.
    if (choices.flip())
      sliceOf(carried.shape);
    else if (!carried.shape.empty())
      transferOf(carried.shape, /*mayBroadcast=*/false);
    Value lower = b.index(0), upper = b.small(b.getIndexType(), 3);
    op = b.make<scf::ForOp>(lower, upper, b.index(1), initial);
  }
  llvm::SaveAndRestore deeper(depth, depth + 1);
  for (Region &region : op->getRegions())
    b.inside(&region.front(), [&] {
      llvm::SaveAndRestore outer(scope);
      Shaped own = carried;
      if (onTensors && isa<scf::ForOp>(op))
        own.value = region.getArgument(1);
      scope.pool.push_back(own);
      for (unsigned count = choices.pick({0, 0, 1, 2}); count; --count)
        step();
      if (!onTensors)
        accessMemRef(any());
      else
        for (unsigned count = choices.between(1, 2); count; --count)
          own = updated(own);
      b.make<scf::YieldOp>(Values(onTensors, own.value));
    });
  if (onTensors)
    scope.pool.push_back({op->getResult(0), carried.shape});
}

void ShapedChains::step() {
  Shaped from = any();
  auto add = [&](const Shaped &made) { scope.pool.push_back(made); };
  switch (choices.below(16)) {
  case 0:
  case 1:
  case 2:
    if (!from.shape.empty())
      add(extractSlice(from, sliceOf(from.shape)));
    return;
  case 3:
    return add(recast(from));
  case 4:
    return add(expand(from));
  case 5:
    return add(collapse(from));
  case 6:
  case 7:
    return add(onTensors ? otherTensor(from) : otherView(from));
  case 8:
    return measure(from);
  case 9:
    if (depth < 2)
      return loop();
    [[fallthrough]];
  case 10:
  case 11:
    if (!from.shape.empty()) {
      // A copy through a vector, or its first half.
      Transfer transfer =
          transferOf(from.shape, /*mayBroadcast=*/choices.flip());
      Value vector = read(from, transfer);
      if (!transfer.map.isProjectedPermutation() || choices.flip())
        return observe(vector);
      Shaped to = anyOfShape(from.shape);
      return add(write(vector, to, transferOf(from.shape, false)));
    }
    [[fallthrough]];
  default:
    if (!onTensors)
      accessMemRef(from);
    else if (choices.oneIn(4))
      observe(b.make<tensor::ExtractOp>(from.value, indicesIn(from.shape)));
    else
      add(updated(from));
  }
}

Values buildShaped(Builder &b, Themes theme) {
  return ShapedChains(b, theme == Tensors).build();
}

} // namespace firfuzz::passgen
