// The ops of a chain that only tensors have.

#include "generators/passes/Shaped.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace firfuzz::passgen {

/// Fills the region of an op that computes an element from its position.
static void yieldElement(Builder &b, Region &region, size_t rank,
                         Type element) {
  Block *block =
      region.empty()
          ? b.addBlock(region, foldgen::TypeList(rank, b.getIndexType()))
          : &region.front();
  b.inside(block, [&] {
    Value value = b.value(element);
    if (rank && element.isInteger() && b.choices.flip())
      value = b.make<arith::AddIOp>(
          value, b.make<arith::IndexCastOp>(
                     element, b.choices.pick(block->getArguments())));
    b.make<tensor::YieldOp>(value);
  });
}

Shaped ShapedChains::newTensor(const Shape &shape) {
  auto type = RankedTensorType::get(shape, element);
  int64_t count = type.getNumElements();
  unsigned kind = choices.below(10);
  if (kind < 4)
    return {b.argument(type), shape};
  if (kind == 4 && count <= 8) {
    note("tensor.from_elements");
    return {b.make<tensor::FromElementsOp>(
                type, b.forwarded(foldgen::TypeList(count, element))),
            shape};
  }
  if (kind <= 5) {
    note("tensor.constant");
    auto lanes = b.constant(VectorType::get(count, element))
                     .getDefiningOp<arith::ConstantOp>();
    auto numbers = cast<DenseElementsAttr>(lanes.getValue()).reshape(type);
    lanes.erase();
    return {b.make<arith::ConstantOp>(numbers), shape};
  }
  MixedValues sizes = llvm::map_to_vector<4>(
      shape, [&](int64_t size) { return exactly(size); });
  if (kind <= 7) {
    note("tensor.empty");
    return {b.make<tensor::EmptyOp>(sizes, element), shape};
  }
  if (kind == 8) {
    note("tensor.splat");
    return {b.make<tensor::SplatOp>(b.value(element), sizes), shape};
  }
  note("tensor.generate");
  auto [stated, open] = decomposeMixedValues(sizes);
  auto op = b.make<tensor::GenerateOp>(type.clone(stated), open);
  yieldElement(b, op.getBody(), shape.size(), element);
  return {op, shape};
}

Shaped ShapedChains::insertSlice(const Shaped &part, const Shaped &into,
                                 const Slice &slice) {
  note("tensor.insert_slice");
  Value source = part.value;
  if (part.type().getShape() != ArrayRef(slice.stated))
    source = b.make<tensor::CastOp>(part.type().clone(slice.stated), source);
  return {b.make<tensor::InsertSliceOp>(source, into.value, slice.offsets,
                                        slice.sizes, slice.strides),
          into.shape};
}

/// A tensor of the same type, with some other elements.
Shaped ShapedChains::updated(const Shaped &tensor) {
  // Often they are computed from those that were there.
  bool readsFirst =
      depth ? !choices.oneIn(4) && !choices.exhausted() : choices.flip();
  switch (tensor.shape.empty() ? 0 : choices.below(5)) {
  case 0: {
    note("tensor.insert");
    Value value = b.value(element);
    return {
        b.make<tensor::InsertOp>(value, tensor.value, indicesIn(tensor.shape)),
        tensor.shape};
  }
  case 1:
  case 2: {
    Slice slice = sliceOf(tensor.shape);
    if (!readsFirst && choices.oneIn(3)) {
      note("tensor.filled");
      Shaped empty = {
          b.make<tensor::EmptyOp>(
              llvm::map_to_vector(slice.shape,
                                  [&](int64_t size) { return exactly(size); }),
              element),
          slice.shape};
      return insertSlice(updated(empty), tensor, slice);
    }
    Shaped part =
        readsFirst ? extractSlice(tensor, slice) : anyOfShape(slice.shape);
    if (readsFirst && !choices.oneIn(6))
      part = updated(part);
    return insertSlice(part, tensor, slice);
  }
  default:
    Transfer transfer = transferOf(tensor.shape, /*mayBroadcast=*/false);
    Value vector =
        readsFirst ? read(tensor, transfer) : vectorOf(transfer.type);
    if (readsFirst && !choices.oneIn(6))
      vector = b.compute(element.isInteger() ? "arith.addi" : "arith.addf",
                         transfer.type, {vector, b.value(transfer.type)});
    return write(vector, tensor, transfer);
  }
}

Shaped ShapedChains::otherTensor(const Shaped &from) {
  Shape shape = from.shape;
  int64_t count = ShapedType::getNumElements(shape);
  if (shape.empty() || count > 24)
    return recast(from);
  switch (choices.below(4)) {
  case 0: {
    note("tensor.pad");
    MixedValues low, high;
    for (int64_t &size : shape)
      for (MixedValues *side : {&low, &high}) {
        int64_t amount = choices.pick({0, 0, 1, 2});
        side->push_back(exactly(amount));
        size += amount;
      }
    auto op = b.make<tensor::PadOp>(Type(), from.value, low, high,
                                    /*nofold=*/choices.oneIn(6));
    yieldElement(b, op.getRegion(), shape.size(), element);
    return {op, shape};
  }
  case 1: {
    note("tensor.concat");
    size_t d = choices.below(shape.size());
    shape[d] = choices.flip() ? choices.between(1, 2) : shape[d];
    Values inputs = {from.value, anyOfShape(shape).value};
    if (choices.flip())
      std::swap(inputs[0], inputs[1]);
    shape[d] += from.shape[d];
    return {b.make<tensor::ConcatOp>(int64_t(d), inputs), shape};
  }
  case 2: {
    note("tensor.reshape");
    int64_t factor = choices.between(1, 3);
    shape = count % factor ? Shape{count} : Shape{factor, count / factor};
    Values sizes = llvm::map_to_vector<4>(
        shape, [&](int64_t size) { return valueOf(exactly(size)); });
    Shape stated = shape;
    if (choices.flip())
      stated[choices.below(stated.size())] = ShapedType::kDynamic;
    return {b.make<tensor::ReshapeOp>(from.type().clone(stated), from.value,
                                      b.make<tensor::FromElementsOp>(sizes)),
            shape};
  }
  default:
    // It is a part of something larger.
    note("tensor.embedded");
    for (int64_t &size : shape)
      size += choices.below(3);
    Shaped into = anyOfShape(shape);
    Slice slice{.whole = shape, .shape = from.shape};
    for (auto [size, whole] : llvm::zip(from.shape, shape)) {
      slice.offsets.push_back(upTo(whole - size));
      slice.strides.push_back(b.getIndexAttr(1));
      bool isStated = isa<Attribute>(slice.sizes.emplace_back(exactly(size)));
      slice.stated.push_back(isStated ? size : ShapedType::kDynamic);
    }
    return insertSlice(from, into, *(scope.lastSlice = slice));
  }
}

} // namespace firfuzz::passgen
