// What release 0.1 declared in oracles/Input.h, and nothing here uses.

#ifndef FIRFUZZ_RELEASED_INPUT_H
#define FIRFUZZ_RELEASED_INPUT_H

#include "ir/ModuleText.h"

namespace firfuzz {

inline llvm::Expected<ModuleText> readFile(llvm::StringRef path) {
  return readInputFile(path);
}

} // namespace firfuzz

#endif // FIRFUZZ_RELEASED_INPUT_H
