// Names the folder or pattern behind a failure of a subject that cannot be
// stopped after each rewrite, by switching patterns off.

#ifndef FIRFUZZ_TRIAGE_TOOLBLAME_H
#define FIRFUZZ_TRIAGE_TOOLBLAME_H

#include "triage/Retest.h"

namespace firfuzz {

/// As Blamer::blameOp(). `module` is reduced, and passes without `culprit`.
/// `options` has the one subject that fails on it.
std::string blameByExperiment(mlir::ModuleOp module, mlir::Operation *culprit,
                              const Failure &failure,
                              const CheckOptions &options, Checkers &checkers);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_TOOLBLAME_H
