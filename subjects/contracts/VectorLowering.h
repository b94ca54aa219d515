// The contract of `convert-vector-to-llvm`: unless it is told not to, it
// assumes that the bounds of masks fit in 32 bits.

#ifndef FIRFUZZ_SUBJECTS_CONTRACTS_VECTORLOWERING_H
#define FIRFUZZ_SUBJECTS_CONTRACTS_VECTORLOWERING_H

#include "subjects/Pipeline.h"
#include "mlir/IR/Operation.h"

namespace firfuzz {

/// Whether `pipeline` makes that assumption of some op in `function`.
bool narrowsIndices(const Pipeline &pipeline, mlir::Operation *function);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_CONTRACTS_VECTORLOWERING_H
