// Runs the passes of the linked LLVM, and ours.

#ifndef FIRFUZZ_SUBJECTS_LINKED_PASSES_H
#define FIRFUZZ_SUBJECTS_LINKED_PASSES_H

#include "subjects/Subject.h"

namespace firfuzz {

/// The text of `--pass-pipeline` for `upstream`, or else for `ours`.
llvm::Expected<std::string> spellLinked(const Pipeline &pipeline,
                                        mlir::MLIRContext &context, bool ours);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_LINKED_PASSES_H
