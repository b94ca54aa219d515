// What a fuzz target does with an input. Under `firfuzz fuzz` it reports to the
// campaign and goes on. On its own, as in OSS-Fuzz, it aborts on a finding that
// is not known.

#ifndef FIRFUZZ_FUZZERS_TARGETS_TARGET_H
#define FIRFUZZ_FUZZERS_TARGETS_TARGET_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace firfuzz {

/// `known` is the folder of known findings, from that of the executable. The
/// variable FIRFUZZ_KNOWN overrides it with a folder, `none` or `all`.
void startTarget(llvm::StringRef suite, llvm::StringRef known);

void runTarget(llvm::ArrayRef<uint8_t> input);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_TARGETS_TARGET_H
