// The programs of the `types` suite.

#ifndef FIRFUZZ_GENERATORS_TYPES_TYPESPROGRAM_H
#define FIRFUZZ_GENERATORS_TYPES_TYPESPROGRAM_H

#include "generators/Generator.h"

namespace firfuzz {

/// Recipes of types, or a program of another suite for the oracle to break.
Program generateTypes(mlir::MLIRContext &context, Choices &choices,
                      Profile profile);

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_TYPES_TYPESPROGRAM_H
