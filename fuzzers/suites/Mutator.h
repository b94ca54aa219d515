// New inputs from old ones. Any bytes are a valid program, so this knows
// nothing of what they mean.

#ifndef FIRFUZZ_FUZZERS_SUITES_MUTATOR_H
#define FIRFUZZ_FUZZERS_SUITES_MUTATOR_H

#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace firfuzz {

/// `parent` with a few edits, some of which copy from `donor`. It is as long as
/// randomBytes(), and the same for one seed on every machine.
std::vector<uint8_t> mutate(llvm::ArrayRef<uint8_t> parent,
                            llvm::ArrayRef<uint8_t> donor, uint64_t seed);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_MUTATOR_H
