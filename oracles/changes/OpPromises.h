// What the ops of a function promise or ask for, and no run checks.

#ifndef FIRFUZZ_ORACLES_CHANGES_OPPROMISES_H
#define FIRFUZZ_ORACLES_CHANGES_OPPROMISES_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace firfuzz {

/// The name of a promise, and all that tells it from others of that name.
using Promise = std::pair<llvm::StringRef, mlir::Attribute>;

void forEachUncheckedPromise(mlir::Operation *root,
                             llvm::function_ref<void(Promise)> visit);

/// Whether an allocation may have been replaced with one that is less aligned.
bool mayLoseAlignment(mlir::func::FuncOp before, mlir::func::FuncOp after);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_OPPROMISES_H
