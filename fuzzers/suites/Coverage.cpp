#include "fuzzers/suites/Coverage.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/xxhash.h"

namespace firfuzz {

bool Coverage::add(llvm::ArrayRef<llvm::StringRef> features) {
  llvm::SmallVector<uint64_t, 64> hashes;
  bool isNew = false;
  for (llvm::StringRef feature : features) {
    hashes.push_back(llvm::xxh3_64bits(feature));
    // A sum is the same in either order, and a feature pairs with itself too.
    for (uint64_t other : hashes) {
      uint64_t pair = (hashes.back() + other) >> 1;
      uint8_t &byte = bits[pair / 8 % size], mask = 1 << pair % 8;
      isNew |= !(byte & mask);
      byte |= mask;
    }
  }
  return isNew;
}

} // namespace firfuzz
