// The `verify` oracle: the output is valid IR. No other oracle can work on an
// output that is not, so the checker asks this first.

#ifndef FIRFUZZ_ORACLES_VERIFY_H
#define FIRFUZZ_ORACLES_VERIFY_H

#include "oracles/Verdict.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// What MLIR's verifier holds against `module`: at most one failure a symbol.
std::vector<Failure> verificationFailures(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_VERIFY_H
