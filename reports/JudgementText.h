// Prints a judgement for a person at a terminal.

#ifndef FIRFUZZ_REPORTS_JUDGEMENTTEXT_H
#define FIRFUZZ_REPORTS_JUDGEMENTTEXT_H

#include "oracles/Verdict.h"
#include "llvm/Support/raw_ostream.h"

namespace firfuzz {

/// `text` with control characters escaped, so that names and diagnostics from a
/// user's file cannot drive the terminal.
std::string plainText(llvm::StringRef text);

void printFailure(llvm::raw_ostream &stream, const Failure &failure);

/// A line with the verdict, then each failure and each changed function.
void printJudgement(llvm::raw_ostream &stream, llvm::StringRef file,
                    const Judgement &judgement);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_JUDGEMENTTEXT_H
