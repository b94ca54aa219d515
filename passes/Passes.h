// The passes of this project. They need nothing else from it.

#ifndef FIRFUZZ_PASSES_PASSES_H
#define FIRFUZZ_PASSES_PASSES_H

#include "mlir/Pass/Pass.h"
#include <memory>

namespace firfuzz {

/// `firfuzz-abstract-result`: returns arrays, records and descriptors through a
/// hidden argument, which with `asBox` describes the buffer. Runs on a module
/// or on one top-level op.
std::unique_ptr<mlir::Pass> createAbstractResultPass(bool asBox = false);

/// `firfuzz-fold`: folds to a fixed point, replacing some or all of an op's
/// results.
std::unique_ptr<mlir::Pass> createFoldPass();

/// Registers `firfuzz-abstract-result` and `firfuzz-fold`.
void registerOwnPasses();

} // namespace firfuzz

#endif // FIRFUZZ_PASSES_PASSES_H
