// The write-up of a finding.

#ifndef FIRFUZZ_REPORTS_README_H
#define FIRFUZZ_REPORTS_README_H

#include "reports/Finding.h"

namespace firfuzz {

/// Markdown that is ready to paste into an LLVM issue.
std::string readmeOf(const Finding &finding);

/// A sentence each, on what a right subject does and on what a reach means.
llvm::StringRef expectationOf(FailureKind kind);
llvm::StringRef meaningOf(Reach reach);

/// What is expected of the command of this very witness.
llvm::StringRef expectationOf(const Witness &witness);

/// What the subject did instead, with the counterexample or the stack.
std::string accountOf(const Failure &failure);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_README_H
