// The ops of a chain that only memrefs have.

#include "generators/passes/Shaped.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace firfuzz::passgen {

Shaped ShapedChains::newMemRef(const Shape &shape) {
  auto type = MemRefType::get(shape, element);
  switch (choices.below(8)) {
  case 5: {
    note("view.global");
    bool isConstant = choices.flip();
    Block *top = b.program.module->getBody();
    std::string name = "g" + llvm::utostr(top->getOperations().size());
    SmallVector<Attribute> numbers(type.getNumElements());
    for (auto [i, number] : llvm::enumerate(numbers))
      number = element.isInteger()
                   ? Attribute(b.getIntegerAttr(element, i % 100))
                   : b.getFloatAttr(element, i);
    numbers.truncate(choices.oneIn(4) ? 1 : numbers.size());
    {
      OpBuilder::InsertionGuard guard(b);
      b.setInsertionPointToEnd(top);
      b.make<memref::GlobalOp>(
          name, b.getStringAttr("private"), type,
          DenseElementsAttr::get(RankedTensorType::get(shape, element),
                                 numbers),
          isConstant, /*alignment=*/IntegerAttr());
    }
    return {b.make<memref::GetGlobalOp>(type, name), shape, isConstant};
  }
  case 6:
  case 7: {
    note("view.local");
    MemRefType own = type;
    if (!shape.empty() && choices.flip()) {
      note("view.layout");
      Shape strides = llvm::to_vector<4>(computeStrides(shape));
      int64_t spread = choices.between(1, 2);
      for (int64_t &stride : strides)
        stride *= spread;
      own = MemRefType::get(
          shape, element,
          b.getAttr<StridedLayoutAttr>(choices.below(3), strides));
    }
    Value memref = b.make<memref::AllocaOp>(own);
    if (choices.oneIn(4))
      return {memref, shape};
    b.make<memref::CopyOp>(b.argument(type), memref);
    return {memref, shape};
  }
  default:
    return {b.argument(type), shape};
  }
}

Shaped ShapedChains::otherView(const Shaped &from) {
  auto type = cast<MemRefType>(from.type());
  int64_t count = ShapedType::getNumElements(from.shape);
  // Some ops see the memory behind a view, so they need one that has it all.
  bool isWhole =
      type.getLayout().isIdentity() &&
      isa_and_nonnull<memref::GetGlobalOp, memref::AllocaOp>(
          from.value.getDefiningOp()) != isa<BlockArgument>(from.value);
  Shape shape = {count};
  if (int64_t factor = choices.between(1, 3); count % factor == 0)
    shape = {factor, count / factor};
  switch (choices.below(isWhole ? 5 : 2)) {
  case 0: {
    if (from.shape.size() < 2)
      return recast(from);
    note("view.transpose");
    Shape order;
    for (size_t d = 0; d < from.shape.size(); ++d)
      order.insert(order.begin() + choices.below(d + 1), d);
    return {b.make<memref::TransposeOp>(
                from.value, AffineMapAttr::get(AffineMap::getPermutationMap(
                                order, b.getContext()))),
            llvm::to_vector<4>(applyPermutation(from.shape, order)),
            from.isConstant};
  }
  case 1: {
    if (from.shape.size() != 1 || depth)
      return recast(from);
    note("view.realloc");
    Value old = b.make<memref::AllocOp>(MemRefType::get(count, element));
    b.make<memref::CopyOp>(from.value, old);
    int64_t size = std::max<int64_t>(1, count + choices.between(-2, 2));
    heap.push_back(
        choices.flip()
            ? b.make<memref::ReallocOp>(
                  MemRefType::get(ShapedType::kDynamic, element), old,
                  hidden(size))
            : b.make<memref::ReallocOp>(MemRefType::get(size, element), old));
    return {heap.back(), {size}};
  }
  case 2: {
    note("view.reshape");
    Value sizes = b.make<memref::AllocaOp>(
        MemRefType::get(shape.size(), b.getIndexType()));
    for (auto [d, size] : llvm::enumerate(shape)) {
      Value value = valueOf(exactly(size));
      b.make<memref::StoreOp>(value, sizes, b.index(d));
    }
    Shape stated = shape;
    if (choices.flip())
      stated[choices.below(stated.size())] = ShapedType::kDynamic;
    return {b.make<memref::ReshapeOp>(MemRefType::get(stated, element),
                                      from.value, sizes),
            shape, from.isConstant};
  }
  default:
    note("view.reinterpret");
    Shape strides = llvm::to_vector<4>(computeStrides(shape));
    int64_t spare = choices.below(shape.back());
    shape.back() -= spare;
    OpFoldResult offset = upTo(spare);
    auto all = [&](const Shape &numbers) {
      return llvm::map_to_vector(
          numbers, [&](int64_t number) { return exactly(number); });
    };
    auto sizes = all(shape);
    return {b.make<memref::ReinterpretCastOp>(from.value, offset, sizes,
                                              all(strides)),
            shape, from.isConstant};
  }
}

void ShapedChains::accessMemRef(const Shaped &memref) {
  auto type = cast<MemRefType>(memref.type());
  bool writes = !memref.isConstant && choices.flip();
  switch (choices.below(10)) {
  case 3: {
    note("view.affine-access");
    SmallVector<AffineExpr> at;
    for (int64_t size : memref.shape)
      at.push_back(choices.flip()
                       ? b.getAffineSymbolExpr(0) % size
                       : b.getAffineConstantExpr(choices.below(size)));
    auto map = AffineMap::get(0, 1, at, b.getContext());
    Value symbol = b.argument(b.getIndexType());
    if (writes)
      b.make<affine::AffineStoreOp>(b.value(element), memref.value, map,
                                    symbol);
    else
      observe(b.make<affine::AffineLoadOp>(memref.value, map, symbol));
    return;
  }
  case 4: {
    note("view.copy");
    // The two must not overlap, so the copy goes through memory of its own.
    Value middle =
        b.make<memref::AllocaOp>(MemRefType::get(memref.shape, element));
    Shaped other = anyOfShape(memref.shape);
    b.make<memref::CopyOp>(memref.value, middle);
    if (!other.isConstant)
      b.make<memref::CopyOp>(middle, other.value);
    return;
  }
  case 5:
    note("view.metadata");
    for (Value number : b.make<memref::ExtractStridedMetadataOp>(memref.value)
                            .getResults()
                            .drop_front())
      if (choices.flip())
        observe(number);
    return;
  case 6:
  case 7:
    if (!memref.shape.empty() && type.isLastDimUnitStride())
      return accessLanes(memref);
    [[fallthrough]];
  case 8:
    if (writes && !memref.shape.empty()) {
      Transfer transfer = transferOf(memref.shape, /*mayBroadcast=*/false);
      write(vectorOf(transfer.type), memref, transfer);
      return;
    }
    [[fallthrough]];
  default:
    Values at = indicesIn(memref.shape);
    if (!writes)
      return observe(b.make<memref::LoadOp>(memref.value, at));
    Value value = b.value(element);
    if (!element.isInteger() || !choices.oneIn(6)) {
      b.make<memref::StoreOp>(value, memref.value, at);
      return;
    }
    note("view.atomic");
    using K = arith::AtomicRMWKind;
    observe(b.make<memref::AtomicRMWOp>(
        choices.pick({K::addi, K::maxs, K::assign}), value, memref.value, at));
  }
}

} // namespace firfuzz::passgen
