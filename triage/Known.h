// Says whether a finding has been shown to be one that is known.

#ifndef FIRFUZZ_TRIAGE_KNOWN_H
#define FIRFUZZ_TRIAGE_KNOWN_H

#include "reports/Finding.h"

namespace firfuzz {

/// The one of `known` that has the cause of `found`, or null. One of its own
/// subject is preferred.
const Finding *findCause(llvm::ArrayRef<Finding> known, const Finding &found);

/// Gives `found` the first of `aliases` by which one of `known` has its cause.
/// Returns whether there is one.
bool adoptAlias(Finding &found, llvm::ArrayRef<std::string> aliases,
                llvm::ArrayRef<Finding> known);

/// The status of `found`, which fails, given what findCause() gave. `wasFixed`
/// says whether its own folder had seen it fixed.
Status statusOf(const Finding &found, const Finding *cause,
                bool wasFixed = false);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_KNOWN_H
