// Flang lowers no call that has several results.

#ifndef FIRFUZZ_RUNNERS_JIT_MANYRESULTS_H
#define FIRFUZZ_RUNNERS_JIT_MANYRESULTS_H

#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// Passes them through globals, which the caller reads right after the call.
void passManyResultsInMemory(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_MANYRESULTS_H
