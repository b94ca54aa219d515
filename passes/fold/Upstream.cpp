#include "passes/fold/Upstream.h"

using namespace mlir;

namespace firfuzz {

OpFoldResults foldWithUpstream(Operation *op) {
  if (isUpstreamFoldFaulty(op))
    return failure();
  SmallVector<OpFoldResult> legacy;
  LogicalResult status = op->fold(legacy);
  // Release builds of LLVM check neither this nor what `verify` does.
  if (llvm::is_contained(legacy, OpFoldResult()))
    return failure();
  OpFoldResults results = convertLegacyFoldResults(status, legacy);
  if (llvm::errorToBool(results.verify(op)))
    return failure();
  results.normalize(op);
  return results;
}

} // namespace firfuzz
