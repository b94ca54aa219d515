// Partial folders for the memref dialect.

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "passes/fold/PartialFolders.h"
#include "passes/fold/Regions.h"

using namespace mlir;

namespace firfuzz {

// offset, size or stride(m) = c, where the type of m says c
static OpFoldResults foldMetadata(memref::ExtractStridedMetadataOp op) {
  MemRefType type = op.getSource().getType();
  auto [strides, offset] = type.getStridesAndOffset();
  Builder builder(op);
  OpFoldResults fold(op);
  auto replaceStatic = [&](ValueRange results, ArrayRef<int64_t> numbers) {
    for (auto [result, number] : llvm::zip(results, numbers))
      if (ShapedType::isStatic(number))
        fold.replace(result, builder.getIndexAttr(number));
  };
  replaceStatic(op.getOffset(), offset);
  replaceStatic(op.getSizes(), type.getShape());
  replaceStatic(op.getStrides(), strides);
  return fold;
}

// alloca_scope { return x } = x
static OpFoldResults foldAllocaScope(memref::AllocaScopeOp op) {
  return foldCommonYields(op);
}

// distinct(m, ...) = m, for a new allocation m, which is known to be distinct
static OpFoldResults foldDistinctObjects(memref::DistinctObjectsOp op) {
  OpFoldResults fold(op);
  for (auto [result, memref] : llvm::zip(op.getResults(), op.getOperands()))
    if (isa_and_present<memref::AllocOp, memref::AllocaOp>(
            memref.getDefiningOp()))
      fold.replace(result, memref);
  return fold;
}

void addMemRefFolders(PartialFolders &folders) {
  folders.add(foldDistinctObjects);
  folders.add(foldMetadata);
  folders.add(foldAllocaScope);
}

} // namespace firfuzz
