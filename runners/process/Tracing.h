// Finds out which functions of a whole program run.

#ifndef FIRFUZZ_RUNNERS_PROCESS_TRACING_H
#define FIRFUZZ_RUNNERS_PROCESS_TRACING_H

#include "runners/process/FortranBuilder.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringSet.h"

namespace firfuzz {

/// Makes each function of `module` announce its first call, and then builds and
/// runs the program. Gives no names unless that ends well.
llvm::StringSet<> functionsThatRun(mlir::ModuleOp module,
                                   FortranBuilder &builder);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_PROCESS_TRACING_H
