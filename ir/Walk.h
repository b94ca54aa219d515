// Asks whether some op is in a piece of IR.

#ifndef FIRFUZZ_IR_WALK_H
#define FIRFUZZ_IR_WALK_H

#include "mlir/IR/Operation.h"

namespace firfuzz {

/// Whether `predicate` holds for `root` or an op in it.
inline bool anyOp(mlir::Operation *root,
                  llvm::function_ref<bool(mlir::Operation *)> predicate) {
  return root
      ->walk([&](mlir::Operation *op) {
        return predicate(op) ? mlir::WalkResult::interrupt()
                             : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

/// Whether `root` or an op in it is an `Op`.
template <typename Op>
bool hasOp(mlir::Operation *root) {
  return anyOp(root, llvm::IsaPred<Op>);
}

} // namespace firfuzz

#endif // FIRFUZZ_IR_WALK_H
