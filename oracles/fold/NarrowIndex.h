// The index dialect does not know the target, so its folds must hold whether an
// `index` has 32 bits or 64. Every other dialect assumes 64.

#ifndef FIRFUZZ_ORACLES_FOLD_NARROWINDEX_H
#define FIRFUZZ_ORACLES_FOLD_NARROWINDEX_H

#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// Whether `function` computes with the index dialect, and nothing else in it
/// depends on the width of an `index`.
bool computesWithAnyIndex(mlir::Operation *function);

/// A module that holds a copy of `function` with `i32` in place of `index`, or
/// null if the function assumes 64 bits. It is for the interpreter, and does
/// not verify.
mlir::OwningOpRef<mlir::ModuleOp> withNarrowIndex(mlir::Operation *function);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_FOLD_NARROWINDEX_H
