// Applies folds to the IR.

#ifndef FIRFUZZ_PASSES_FOLD_DRIVER_H
#define FIRFUZZ_PASSES_FOLD_DRIVER_H

#include "passes/fold/PartialFolders.h"
#include "mlir/IR/Builders.h"

namespace firfuzz {

/// Builds `constant` as a replacement for `result`, by the result's own dialect
/// or else by `arith`. Null if neither can.
mlir::Operation *materializeConstant(mlir::OpBuilder &builder,
                                     mlir::Attribute constant,
                                     mlir::OpResult result);

/// Gives the uses of each result that the normalized `fold` names to its
/// replacement, and says whether there were any. Changes nothing if a constant
/// cannot be materialized. The op stays: its regions may have effects.
bool replaceResults(mlir::Operation *op, const OpFoldResults &fold);

/// Folds the ops below `root` with `hook`, which gives normalized results, and
/// erases the dead ones, until nothing changes. Fails with a diagnostic if that
/// never happens.
mlir::LogicalResult foldToFixedPoint(mlir::Operation *root,
                                     const FoldHook &hook);

} // namespace firfuzz

#endif // FIRFUZZ_PASSES_FOLD_DRIVER_H
