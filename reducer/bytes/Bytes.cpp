#include "reducer/bytes/Bytes.h"

using namespace llvm;

namespace firfuzz {

void shrinkBytes(std::vector<uint8_t> &bytes, unsigned budget,
                 function_ref<bool(ArrayRef<uint8_t>)> improves) {
  auto attempt = [&](std::vector<uint8_t> candidate) {
    // Exhausted bytes read as zero, so those at the end say nothing.
    while (!candidate.empty() && !candidate.back())
      candidate.pop_back();
    if (!budget || candidate == bytes)
      return false;
    --budget;
    if (!improves(candidate))
      return false;
    bytes = std::move(candidate);
    return true;
  };

  for (size_t cut = bytes.size() / 2; cut; cut /= 2)
    if (cut <= bytes.size())
      attempt({bytes.begin(), bytes.end() - cut});

  for (size_t size = bytes.size() / 2; size && budget; size /= 2) {
    for (size_t begin = 0; begin + size <= bytes.size() && budget;) {
      std::vector<uint8_t> shorter = bytes, zeroed = bytes;
      shorter.erase(shorter.begin() + begin, shorter.begin() + begin + size);
      if (attempt(std::move(shorter)))
        continue;
      std::fill_n(zeroed.begin() + begin, size, 0);
      attempt(std::move(zeroed));
      begin += size;
    }
  }
}

} // namespace firfuzz
