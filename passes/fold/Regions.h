// The rules that the branches, loops and reductions of several dialects share.

#ifndef FIRFUZZ_PASSES_FOLD_REGIONS_H
#define FIRFUZZ_PASSES_FOLD_REGIONS_H

#include "passes/fold/OpFoldResults.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

namespace firfuzz {

/// Whether the two are one value, or equal constants.
bool isSameValue(mlir::Value a, mlir::Value b);

/// What stands for `value` outside `op`: itself if it is defined there, else
/// its constant, else null.
mlir::OpFoldResult outsideOf(mlir::Operation *op, mlir::Value value);

/// op { yield x } ... { yield x } = x, for an op whose results are what one of
/// its regions yields.
OpFoldResults foldCommonYields(mlir::Operation *op);

/// loop (p = x) { yield p or x } = x, for a loop of one block. `inits` belong
/// to its last results, arguments and yields.
OpFoldResults foldUnchangedIterArgs(mlir::Operation *loop,
                                    mlir::ValueRange inits);

/// The integer constant `value` if reducing by `kind` with it changes nothing,
/// else null. Floats are left out: their rounding and zeros make it false.
mlir::Attribute matchNeutralElement(mlir::arith::AtomicRMWKind kind,
                                    mlir::Value value);

} // namespace firfuzz

#endif // FIRFUZZ_PASSES_FOLD_REGIONS_H
