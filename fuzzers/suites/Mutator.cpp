#include "fuzzers/suites/Mutator.h"
#include "generators/Generator.h"
#include <random>

namespace firfuzz {

std::vector<uint8_t> mutate(llvm::ArrayRef<uint8_t> parent,
                            llvm::ArrayRef<uint8_t> donor, uint64_t seed) {
  // A short parent goes on with random bytes, so programs keep their size.
  const std::vector<uint8_t> fresh = randomBytes(seed);
  std::vector<uint8_t> bytes = fresh;
  llvm::copy(parent.take_front(bytes.size()), bytes.begin());

  // The standard's distributions differ between libraries; remainders do not.
  std::mt19937_64 random(~seed);
  auto below = [&](size_t limit) -> size_t { return random() % limit; };
  for (size_t edits = 2 + below(8); edits--;) {
    // A generator may stop before the end, so early bytes matter more.
    size_t at = below(1 + below(bytes.size()));
    size_t length = std::min(1 + below(16), bytes.size() - at);
    auto first = bytes.begin() + at;
    switch (below(16)) {
    case 0: // Keep the start of the program, and draw the rest anew.
      std::copy(fresh.begin() + at, fresh.end(), first);
      break;
    case 1: // Drop some decisions.
      std::rotate(first, first + length, bytes.end());
      break;
    case 2: // Insert some.
      std::rotate(first, bytes.end() - length, bytes.end());
      break;
    case 3: // Make the simplest choices.
      std::fill_n(first, length, 0);
      break;
    case 4:
    case 5: // Decide as the donor does.
      if (at < donor.size())
        llvm::copy(donor.drop_front(at).take_front(
                       std::min(8 * length, bytes.size() - at)),
                   first);
      break;
    default:
      *first = random();
    }
  }
  return bytes;
}

} // namespace firfuzz
