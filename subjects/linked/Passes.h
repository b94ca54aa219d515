// Runs the passes of the linked LLVM, and ours.

#ifndef FIRFUZZ_SUBJECTS_LINKED_PASSES_H
#define FIRFUZZ_SUBJECTS_LINKED_PASSES_H

#include "subjects/Subject.h"

namespace firfuzz {

/// The text of `--pass-pipeline` for `upstream`, or else for `ours`.
llvm::Expected<std::string> spellLinked(const Pipeline &pipeline,
                                        mlir::MLIRContext &context, bool ours);

/// Whether a user's AbstractResult.cpp is compiled in, and runs in `upstream`.
bool hasPatchedPass();

/// As upstreamTransform(), with neither that file nor the dialects of plugins.
llvm::Expected<Transform> packagedTransform(const Pipeline &pipeline,
                                            mlir::MLIRContext &context);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_LINKED_PASSES_H
