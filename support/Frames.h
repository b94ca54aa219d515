// Names the functions on the stack of a crash.

#ifndef FIRFUZZ_SUPPORT_FRAMES_H
#define FIRFUZZ_SUPPORT_FRAMES_H

#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

namespace firfuzz {

/// The functions between a crash and its guard, innermost first. Names carry no
/// address, parameter or template argument, so they are alike on every machine.
std::vector<std::string> nameFrames(llvm::ArrayRef<void *> stack);

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_FRAMES_H
