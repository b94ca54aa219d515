#include "generators/Generator.h"
#include "llvm/Support/Endian.h"
#include <random>

namespace firfuzz {

std::vector<uint8_t> randomBytes(uint64_t seed) {
  // The standard fixes this engine's output, so seeds work on every machine.
  std::mt19937_64 random(seed);
  std::vector<uint8_t> bytes(2048);
  for (size_t i = 0; i < bytes.size(); i += 8)
    llvm::support::endian::write64le(&bytes[i], random());
  return bytes;
}

} // namespace firfuzz
