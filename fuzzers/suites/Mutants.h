// Turns a user's program into other valid ones.

#ifndef FIRFUZZ_FUZZERS_SUITES_MUTANTS_H
#define FIRFUZZ_FUZZERS_SUITES_MUTANTS_H

#include "generators/Generator.h"

namespace firfuzz {

/// `original` after a few mutations that each keep it valid, with its unused
/// results made observable. `donor` gives a module to splice in, or null.
Program mutantOf(mlir::OwningOpRef<mlir::ModuleOp> original,
                 llvm::function_ref<mlir::OwningOpRef<mlir::ModuleOp>()> donor,
                 uint64_t seed);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_MUTANTS_H
