// Runs MLIR's verifier on IR that may be broken enough to crash it.

#ifndef FIRFUZZ_IR_VERIFICATION_H
#define FIRFUZZ_IR_VERIFICATION_H

#include "support/Failure.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// What MLIR's verifier holds against `module`: at most one failure a symbol.
std::vector<Failure> verificationFailures(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_IR_VERIFICATION_H
