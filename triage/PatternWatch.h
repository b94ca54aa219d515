// Watches a pass of the linked LLVM apply its patterns, in its own order.

#ifndef FIRFUZZ_TRIAGE_PATTERNWATCH_H
#define FIRFUZZ_TRIAGE_PATTERNWATCH_H

#include "subjects/Pipeline.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// The pattern that first makes `input` invalid while `subject` runs `passes`
/// on it, as `OP PATTERN`. Empty if none does, or if a fold does so before.
std::string firstBreakingPattern(mlir::ModuleOp input, llvm::StringRef subject,
                                 const Pipeline &passes);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_PATTERNWATCH_H
