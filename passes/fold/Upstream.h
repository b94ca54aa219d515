// The adapter for upstream's folders, which replace all results or none.

#ifndef FIRFUZZ_PASSES_FOLD_UPSTREAM_H
#define FIRFUZZ_PASSES_FOLD_UPSTREAM_H

#include "passes/fold/OpFoldResults.h"

namespace firfuzz {

/// The normalized outcome of the op's own folder, then its traits' and its
/// dialect's. It is failure where the folder is known to be at fault, and where
/// the replacements do not fit the op.
OpFoldResults foldWithUpstream(mlir::Operation *op);

/// Whether LLVM 22's folder would crash on `op`, give a wrong result or break
/// the contract. Guards.cpp has the table.
bool isUpstreamFoldFaulty(mlir::Operation *op);

} // namespace firfuzz

#endif // FIRFUZZ_PASSES_FOLD_UPSTREAM_H
