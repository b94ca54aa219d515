// What has been tried: the features of programs, alone and in pairs.

#ifndef FIRFUZZ_FUZZERS_SUITES_COVERAGE_H
#define FIRFUZZ_FUZZERS_SUITES_COVERAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace firfuzz {

/// A bit for the hash of each pair, so it has one size and needs no names.
struct Coverage {
  /// 300 features have 45,000 pairs, which leave five bits in six clear.
  static constexpr size_t size = 1 << 15;
  std::vector<uint8_t> bits = std::vector<uint8_t>(size);

  /// Returns whether any feature or pair was new.
  bool add(llvm::ArrayRef<llvm::StringRef> features);
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_COVERAGE_H
