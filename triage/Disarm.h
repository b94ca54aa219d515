// Takes the trigger of a known failure out of a program and keeps the rest, so
// that checking it again shows what that failure hid.

#ifndef FIRFUZZ_TRIAGE_DISARM_H
#define FIRFUZZ_TRIAGE_DISARM_H

#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// Gets rid of each of `ops`, or makes it harmless. Where that cannot be done,
/// the body of the symbol around it goes.
void disarm(mlir::ModuleOp module, llvm::ArrayRef<mlir::Operation *> ops);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_DISARM_H
