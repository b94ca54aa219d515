#include "support/JSON.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

bool mapBytes(json::ObjectMapper &object, StringLiteral name,
              std::vector<uint8_t> &bytes) {
  std::string hex, raw;
  if (!object.mapOptional(name, hex) || !tryGetFromHex(hex, raw))
    return false;
  bytes.assign(raw.begin(), raw.end());
  return true;
}

std::string asUTF8(StringRef bytes) {
  return json::isUTF8(bytes) ? bytes.str() : json::fixUTF8(bytes);
}

} // namespace firfuzz
