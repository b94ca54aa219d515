// Shows the failure of a module with stock LLVM tools alone.

#ifndef FIRFUZZ_REPORTS_LITTEST_H
#define FIRFUZZ_REPORTS_LITTEST_H

#include "reports/Finding.h"

namespace firfuzz {

/// Fills in what a write-up shows of a reduced module. A test is only taken
/// once it has been run: it must fail with the subject's tool, and pass on a
/// right output where one is known. If none does, the test is `firfuzz replay`.
llvm::Error documentModule(Witness &witness, llvm::StringRef subject);
/// The same, where a right output may come from OracleOptions::baseline.
llvm::Error documentModule(Witness &witness, llvm::StringRef subject,
                           llvm::StringRef baseline);

/// `word` as a shell reads it.
std::string shellQuoted(llvm::StringRef word);

class ScratchFile;

/// Runs `line` as lit would, with `%s` as `test` and `%t` as a scratch file.
llvm::Expected<bool> runLinePasses(llvm::StringRef line,
                                   const ScratchFile &test);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_LITTEST_H
