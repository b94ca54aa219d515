// Reads what another release of LLVM has printed.

#ifndef FIRFUZZ_SUBJECTS_TOOL_TOOLOUTPUT_H
#define FIRFUZZ_SUBJECTS_TOOL_TOOLOUTPUT_H

#include "subjects/Subject.h"

namespace firfuzz {

/// A function that cannot be read here costs itself, and those of `input` that
/// lead to it. Fails if anything else cannot be read. So does one that is
/// invalid here, if `isValidThere` says that its own release takes the text.
llvm::Expected<Outcome> readOutput(llvm::StringRef text, mlir::ModuleOp input,
                                   llvm::function_ref<bool()> isValidThere);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_TOOL_TOOLOUTPUT_H
