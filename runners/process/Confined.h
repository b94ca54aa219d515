// Runs a compiler, or what it made, within limits.

#ifndef FIRFUZZ_RUNNERS_PROCESS_CONFINED_H
#define FIRFUZZ_RUNNERS_PROCESS_CONFINED_H

#include "support/Process.h"

namespace firfuzz {

/// Processor time. Flang needs a few seconds for ten thousand lines.
constexpr unsigned compilerSeconds = 120;

/// Gives each process of `command` that many `seconds` of processor time, and
/// `scratch` for its temporary files. It runs in `directory`, or else in the
/// user's. It is an error only if it cannot be started.
llvm::Expected<ProcessResult> runConfined(llvm::ArrayRef<std::string> command,
                                          unsigned seconds,
                                          llvm::StringRef scratch,
                                          llvm::StringRef directory = {});

/// Whether a compiler's messages tell of a wrong flag, a missing library or a
/// full disk, which would fail any source.
bool isFaultOfSetUp(llvm::StringRef messages);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_PROCESS_CONFINED_H
