// Names the pass behind a build that goes wrong, by building again.

#ifndef FIRFUZZ_ORACLES_FLANG_CULPRIT_H
#define FIRFUZZ_ORACLES_FLANG_CULPRIT_H

#include "runners/process/FortranBuilder.h"

namespace firfuzz {

// Both return the module before that pass, if it is one of MLIR's.

/// Says in `failure` where `compiler` crashes, hangs or makes invalid IR.
std::string blameBreakdown(FortranBuilder &builder, const Compiler &compiler,
                           Failure &failure);

/// Says in `failure` which pass of `bad` first gives a program that `isWrong`.
/// `good` gives one that is not, and finishes what `bad` has begun.
std::string blameProgram(FortranBuilder &builder, const Compiler &bad,
                         const Compiler &good,
                         llvm::function_ref<bool(const Build &)> isWrong,
                         Failure &failure);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_FLANG_CULPRIT_H
