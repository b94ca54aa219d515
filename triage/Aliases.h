// The other signatures that the cause of a reduced failure may have been given.

#ifndef FIRFUZZ_TRIAGE_ALIASES_H
#define FIRFUZZ_TRIAGE_ALIASES_H

#include "triage/Retest.h"

namespace firfuzz {

/// Those of the same fault in another guise. `core` fails as `failure` says
/// under the first subject of `options`.
std::vector<std::string> keysOfOtherGuises(mlir::ModuleOp core,
                                           const Failure &failure,
                                           const CheckOptions &options,
                                           Checkers &checkers);

/// Those that `core` has under each pass which shares code with the one at
/// fault, and fails on it too.
std::vector<std::string> keysOfSiblings(mlir::ModuleOp core,
                                        const Failure &failure,
                                        const CheckOptions &options,
                                        Checkers &checkers);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_ALIASES_H
