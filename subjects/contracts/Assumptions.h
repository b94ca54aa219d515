// What some passes and options are documented to take for granted, though valid
// IR need not keep to it.

#ifndef FIRFUZZ_SUBJECTS_CONTRACTS_ASSUMPTIONS_H
#define FIRFUZZ_SUBJECTS_CONTRACTS_ASSUMPTIONS_H

#include "subjects/Pipeline.h"
#include "support/Failure.h"
#include "mlir/IR/Operation.h"

namespace firfuzz {

/// An assumption of `pipeline` about `function` that may explain `failure`.
std::optional<std::string> assumptionBehind(const Failure &failure,
                                            const Pipeline &pipeline,
                                            mlir::Operation *function);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_CONTRACTS_ASSUMPTIONS_H
