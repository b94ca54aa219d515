// Builds temporaries and copies from ops that code generation still accepts
// this late in the pipeline.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_MEMORY_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_MEMORY_H

#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/IR/Builders.h"

namespace firfuzz::abstract_result {

/// Whether storage for `type` needs extents or length parameters.
bool isDynamic(mlir::Type type);

/// The size of a value: `count` times the product of `extents` elements.
struct Size {
  mlir::Type element;
  int64_t count = 1;
  llvm::SmallVector<mlir::Value, 4> extents, lengths;

  /// The size that a fir.save_result states, or of what a fir.alloca,
  /// fir.allocmem or fir.address_of gives. Nothing if the op does not tell.
  static std::optional<Size> of(mlir::Operation *op);
};

/// The length parameters of `save` that its type leaves open.
mlir::ValueRange openLengths(fir::SaveResultOp save);

class MemoryBuilder : public mlir::ImplicitLocOpBuilder {
public:
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;

  /// Builds before `op`, with its location.
  void moveBefore(mlir::Operation *op);

  mlir::Value index(int64_t value);
  mlir::Value convert(mlir::Value value, mlir::Type type);
  /// `address` as a plain reference to `type`.
  mlir::Value reference(mlir::Value address, mlir::Type type);
  /// The shape of a type of constant size, or null for a scalar.
  mlir::Value constantShape(mlir::Type type);

  /// A temporary of constant size, allocated once however often the current
  /// point is passed.
  mlir::Value allocate(mlir::Type type);
  /// A temporary allocated at the current point.
  mlir::Value allocate(const Size &size, bool onHeap);

  /// The bytes in `size`. `address` is any address of such a value.
  mlir::Value bytes(const Size &size, mlir::Value address);
  /// The bytes in the contiguous value that `box` describes.
  mlir::Value bytes(mlir::Value box);

  /// Copies a value of constant size. The two may overlap.
  void copy(mlir::Value from, mlir::Value to);
  /// Copies `bytes` bytes. The two may overlap.
  void copy(mlir::Value from, mlir::Value to, mlir::Value bytes);

private:
  mlir::Value elements(const Size &size);
};

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_MEMORY_H
