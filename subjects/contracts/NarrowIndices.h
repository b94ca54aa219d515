// Two passes assume that an index fits in 32 bits: `convert-vector-to-llvm` in
// masks, unless it is told not to, and `arith-emulate-wide-int` in casts. So
// does any conversion that is given a smaller `index-bitwidth`.

#ifndef FIRFUZZ_SUBJECTS_CONTRACTS_NARROWINDICES_H
#define FIRFUZZ_SUBJECTS_CONTRACTS_NARROWINDICES_H

#include "subjects/Pipeline.h"
#include "mlir/IR/Operation.h"

namespace firfuzz {

/// Whether `pipeline` makes that assumption of some op in `function`.
bool narrowsIndices(const Pipeline &pipeline, mlir::Operation *function);

/// Whether the passes give an `index` the target's width, so that their output
/// need not hold at another.
bool fixesIndexWidth(const Pipeline &pipeline);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_CONTRACTS_NARROWINDICES_H
