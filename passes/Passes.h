// The passes of this project. They need nothing else from it.

#ifndef FIRFUZZ_PASSES_PASSES_H
#define FIRFUZZ_PASSES_PASSES_H

#include "mlir/Pass/Pass.h"
#include <memory>

namespace firfuzz {

/// Registers `firfuzz-abstract-result` and `firfuzz-fold`.
void registerOwnPasses();

} // namespace firfuzz

#endif // FIRFUZZ_PASSES_PASSES_H
