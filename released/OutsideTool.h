// What release 0.1 declared in oracles/OutsideTool.h, and nothing here uses.

#ifndef FIRFUZZ_RELEASED_OUTSIDETOOL_H
#define FIRFUZZ_RELEASED_OUTSIDETOOL_H

#include "subjects/Toolchain.h"

namespace firfuzz {

inline std::string outsideVersion(llvm::StringRef tool) {
  return Toolchain::of(tool).version();
}

} // namespace firfuzz

#endif // FIRFUZZ_RELEASED_OUTSIDETOOL_H
