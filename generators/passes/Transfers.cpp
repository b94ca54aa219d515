// The ops of a chain that read and write vectors.

#include "generators/passes/Shaped.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::vector;

namespace firfuzz::passgen {

/// Often the last one again, whole or with another mask, as ops that touch the
/// same elements are what patterns look for.
Transfer ShapedChains::transferOf(const Shape &whole, bool mayBroadcast) {
  std::optional<Transfer> &last = scope.lastTransfer;
  bool repeats = last && last->whole == whole &&
                 (mayBroadcast || last->map.isProjectedPermutation()) &&
                 !choices.oneIn(3);
  if (repeats) {
    note("transfer.repeated");
    if (!choices.flip())
      return *last;
  } else {
    last = {.whole = whole};
    bool isWhole = choices.oneIn(3);
    size_t rank = isWhole ? whole.size() : choices.between(1, whole.size());
    auto along = llvm::to_vector(llvm::seq(whole.size()));
    if (choices.oneIn(4)) {
      note("transfer.permuted");
      std::swap(along.back(), along[choices.below(along.size())]);
    }
    Shape shape, room(whole.size(), 1);
    SmallVector<AffineExpr> results;
    for (size_t d : ArrayRef(along).take_back(rank)) {
      if (mayBroadcast && choices.oneIn(6)) {
        note("transfer.broadcast");
        results.push_back(b.getAffineConstantExpr(0));
        shape.push_back(2);
        last->inBounds.push_back(true);
        continue;
      }
      int64_t size = isWhole ? whole[d] : choices.between(1, whole[d] + 1);
      bool fits = size <= whole[d] && (isWhole || !choices.oneIn(3));
      if (!fits)
        note("transfer.overhanging");
      room[d] = fits ? size : 1;
      results.push_back(b.getAffineDimExpr(d));
      shape.push_back(size);
      last->inBounds.push_back(fits && !choices.oneIn(4));
    }
    for (auto [extent, taken] : llvm::zip(whole, room))
      last->indices.push_back(valueOf(upTo(extent - taken)));
    last->type = VectorType::get(shape, element);
    last->map = AffineMap::get(whole.size(), 0, results, b.getContext());
  }
  last->mask = {};
  if (!last->map.isConstant() && choices.oneIn(3)) {
    note("transfer.masked");
    last->mask = drawMask(b, inferTransferOpMaskType(last->type, last->map));
  }
  return *last;
}

/// Moves the mask of `op` out into a `vector.mask`, at times.
template <typename Op>
static Operation *withAnyFormOfMask(Builder &b, Op op) {
  Value mask = op.getMask();
  if (!mask || !b.choices.oneIn(3))
    return op;
  b.program.features.insert("transfer.mask-region");
  op.getMaskMutable().clear();
  return maskOperation(b, op, mask);
}

Value ShapedChains::read(const Shaped &from, const Transfer &transfer) {
  note("transfer.read");
  Value padding = b.leaf(element);
  auto op = b.make<TransferReadOp>(transfer.type, from.value, transfer.indices,
                                   transfer.map, padding, transfer.mask,
                                   b.getBoolArrayAttr(transfer.inBounds));
  return scope.lastVector = withAnyFormOfMask(b, op)->getResult(0);
}

Value ShapedChains::vectorOf(VectorType type) {
  return scope.lastVector && scope.lastVector.getType() == type &&
                 choices.flip()
             ? scope.lastVector
             : b.value(type);
}

Shaped ShapedChains::write(Value vector, const Shaped &to,
                           const Transfer &transfer) {
  if (to.isConstant)
    return to;
  note("transfer.write");
  if (vector.getType() != transfer.type)
    vector = b.value(transfer.type);
  Operation *op = withAnyFormOfMask(
      b,
      b.make<TransferWriteOp>(vector, to.value, transfer.indices,
                              AffineMapAttr::get(transfer.map), transfer.mask,
                              b.getBoolArrayAttr(transfer.inBounds)));
  return onTensors ? Shaped{op->getResult(0), to.shape} : to;
}

/// Along the last dimension, which has no gaps.
void ShapedChains::accessLanes(const Shaped &memref) {
  int64_t count = choices.between(1, memref.shape.back());
  Shape room = memref.shape;
  room.back() -= count - 1;
  Values at = indicesIn(room);
  auto type = VectorType::get(count, element);
  Value base = memref.value;
  bool writes = !memref.isConstant && choices.flip();
  unsigned kind = choices.below(5);
  if (kind < 2) {
    note("lanes.plain");
    if (writes)
      b.make<vector::StoreOp>(vectorOf(type), base, at);
    else
      observe(b.make<vector::LoadOp>(type, base, at));
    return;
  }
  Value mask = drawMask(b, type.clone(b.getI1Type())), other = vectorOf(type);
  if (kind == 2) {
    note("lanes.masked");
    if (writes)
      b.make<MaskedStoreOp>(base, at, mask, other);
    else
      observe(b.make<MaskedLoadOp>(type, base, at, mask, other));
  } else if (kind == 3) {
    note("lanes.packed");
    if (writes)
      b.make<CompressStoreOp>(base, at, mask, other,
                              /*alignment=*/IntegerAttr());
    else
      observe(b.make<ExpandLoadOp>(type, base, at, mask, other));
  } else {
    note("lanes.indexed");
    auto order = llvm::to_vector(llvm::seq<int32_t>(count));
    std::swap(order.back(), order[choices.below(count)]);
    Value indices = b.make<arith::ConstantOp>(b.getI32VectorAttr(order));
    if (writes)
      b.make<ScatterOp>(Type(), base, at, indices, mask, other);
    else
      observe(b.make<GatherOp>(type, base, at, indices, mask, other));
  }
}

} // namespace firfuzz::passgen
