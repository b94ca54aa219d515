// What an engine learns of an input besides the edges that it took. Packaged
// LLVM has no instrumentation, so this is all that it sees of `upstream`.

#ifndef FIRFUZZ_FUZZERS_TARGETS_FEEDBACK_H
#define FIRFUZZ_FUZZERS_TARGETS_FEEDBACK_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace firfuzz {

/// Begins an input: notes what its program exercises.
void noteProgram(llvm::ArrayRef<llvm::StringRef> features);

/// From now on, notes which ops the built-in subjects add to each program, and
/// which they remove from it.
void watchSubjects();

/// A counter for each hash of what is noted. Whoever reads them clears them.
/// There are about 2,000 things to note, so few of them collide.
extern uint8_t featureCounters[1 << 14];

/// Ends an input. Each engine has its own definition.
void deliverFeedback();

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_TARGETS_FEEDBACK_H
