// The generator of the fold suite.

#ifndef FIRFUZZ_GENERATORS_FOLD_FOLD_H
#define FIRFUZZ_GENERATORS_FOLD_FOLD_H

#include "generators/Generator.h"

namespace firfuzz {

/// A few small functions, dense in what folders and canonicalization patterns
/// match. Stock `fir-opt` or stock `mlir-opt` reads each program. They are not
/// what Flang's lowering emits, whatever the profile.
Program generateFold(mlir::MLIRContext &context, Choices &choices, Profile);

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_FOLD_FOLD_H
