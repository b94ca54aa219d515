// Names single things about a failure, by which a cause that shows in many ways
// can be known.

#ifndef FIRFUZZ_TRIAGE_WIDEKEYS_H
#define FIRFUZZ_TRIAGE_WIDEKEYS_H

#include "support/Failure.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// Keys that each name one thing about `failure`: a frame, an op that it needs,
/// or where the output is undefined. They are too wide for a signature. A
/// person gives a finding one if all failures that have it are of that cause.
std::vector<std::string> wideKeysOf(const Failure &failure, mlir::ModuleOp core,
                                    mlir::ModuleOp output = nullptr);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_WIDEKEYS_H
