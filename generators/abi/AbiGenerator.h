// Generates FIR programs for the abstract-result rewrite: functions that return
// arrays, records and descriptors, and their callers.

#ifndef FIRFUZZ_GENERATORS_ABI_ABIGENERATOR_H
#define FIRFUZZ_GENERATORS_ABI_ABIGENERATOR_H

#include "generators/Generator.h"

namespace firfuzz {

/// Each function of the program is defined for any arguments and any contents
/// of the mutable globals. `Features.def` lists the features.
Program generateAbi(mlir::MLIRContext &context, Choices &choices,
                    Profile profile);

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_ABI_ABIGENERATOR_H
