// Rules for memref and tensor. Each makes its own storage and reads a value
// back, so that no access is out of bounds or sees what was never written.

#include "generators/fold/Control.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace firfuzz::foldgen {
namespace {

Value variable(Builder &b, StringRef, Type type) {
  Value slot = b.make<memref::AllocaOp>(MemRefType::get({}, type));
  auto store = [&] { b.make<memref::StoreOp>(b.value(type), slot); };
  store();
  if (b.choices.flip()) {
    auto op = b.make<scf::IfOp>(b.condition(), /*withElseRegion=*/false);
    b.inside(op.thenBlock(), [&] {
      store();
      b.make<scf::YieldOp>();
    });
  }
  return b.make<memref::LoadOp>(slot);
}

Value allocaScope(Builder &b, StringRef, Type type) {
  auto op = b.make<memref::AllocaScopeOp>(b.typesAround(type));
  return fillBranches(b, op, "memref.alloca_scope.return", type);
}

/// A constant, as an attribute or as a value.
OpFoldResult staticOrNot(Builder &b, int64_t value) {
  if (b.choices.oneIn(3))
    return b.index(value);
  return b.getIndexAttr(value);
}

/// The offset, a size or a stride of a view of a view of a 4x6 buffer.
Value metadata(Builder &b, StringRef, Type type) {
  Shape sizes = {4, 6};
  auto buffer = MemRefType::get(sizes, b.getI8Type());
  Value view = b.make<memref::AllocaOp>(buffer);
  if (b.choices.flip())
    view =
        b.make<memref::CastOp>(buffer.clone({4, ShapedType::kDynamic}), view);
  for (unsigned count = b.choices.below(3); count; --count) {
    SmallVector<OpFoldResult> offsets, extents, steps;
    for (int64_t &size : sizes) {
      int64_t offset = b.choices.below(size), step = b.choices.between(1, 2);
      size = llvm::divideCeil(size - offset, step);
      offsets.push_back(staticOrNot(b, offset));
      extents.push_back(staticOrNot(b, size));
      steps.push_back(staticOrNot(b, step));
    }
    view = b.make<memref::SubViewOp>(view, offsets, extents, steps);
  }
  if (b.choices.oneIn(4))
    return b.make<memref::DimOp>(view, b.small(type, 1));
  return b.oneOf(b.make<memref::ExtractStridedMetadataOp>(view).getResults(),
                 type);
}

/// Trip i writes element i of some of the shared tensors.
Value forall(Builder &b, StringRef, Type type) {
  constexpr int64_t size = 4;
  Values shared(b.choices.between(1, 2));
  for (Value &tensor : shared)
    tensor = b.make<tensor::FromElementsOp>(b.forwarded(TypeList(size, type)));
  OpFoldResult lower = staticOrNot(b, b.choices.below(size));
  OpFoldResult upper = staticOrNot(b, size - b.choices.below(size));
  OpFoldResult step = staticOrNot(b, b.choices.between(1, 2));
  auto op = b.make<scf::ForallOp>(lower, upper, step, shared, std::nullopt);
  b.inside(op.getBody(), [&] {
    Value slice = b.make<tensor::FromElementsOp>(b.value(type));
    b.setInsertionPointToEnd(b.make<scf::InParallelOp>().getBody());
    OpFoldResult at = op.getInductionVar(0), one = b.getIndexAttr(1);
    for (Value tensor : op.getRegionOutArgs())
      if (!b.choices.oneIn(3))
        b.make<tensor::ParallelInsertSliceOp>(slice, tensor, at, one, one);
  });
  Value result = b.oneOf(op.getResults(), shared[0].getType());
  return b.make<tensor::ExtractOp>(result, b.small(b.getIndexType(), size - 1));
}

} // namespace

Rules memoryRules() {
  static constexpr Rule rules[] = {
      {"memref.load", Number | Scalar, variable},
      {"memref.alloca_scope", Any, allocaScope},
      {"memref.extract_strided_metadata", Index | Scalar, metadata},
      {"scf.forall", Number | Scalar, forall}};
  return rules;
}

} // namespace firfuzz::foldgen
