// Looks for the fault of a linked subject behind the death of a worker. A fold
// that writes outside its memory kills only after the subject's guard has
// ended.

#ifndef FIRFUZZ_TRIAGE_DEATH_H
#define FIRFUZZ_TRIAGE_DEATH_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace firfuzz {

/// The signatures of the folds and patterns that may have ruined the heap while
/// `passes` ran on `program`, likeliest first. No pass runs in this process.
std::vector<std::string> keysOfDeath(llvm::StringRef program,
                                     llvm::StringRef passes);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_DEATH_H
