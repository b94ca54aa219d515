// Signatures for a pass that has one job, such as expanding ops or fusing
// loops. One fault of such a pass shows amid many kinds of op, so a list of the
// ops in its reproducer would name it anew each time.

#ifndef FIRFUZZ_TRIAGE_PASSSIGNATURE_H
#define FIRFUZZ_TRIAGE_PASSSIGNATURE_H

#include "triage/Classifier.h"

namespace firfuzz {

/// The ops of `core` that have no like in `output`, in order.
llvm::SmallVector<mlir::Operation *> rewrittenOps(mlir::ModuleOp core,
                                                  mlir::ModuleOp output);

/// Whether its job is not to fold.
bool hasOneJob(const PassContract &contract);

/// Of wrong code. Nothing for another failure, or a pass without a contract.
/// `output` is what it makes of the reduced program `core`, and may be null.
std::optional<CauseSignature> signatureOfPass(const Failure &failure,
                                              mlir::ModuleOp core,
                                              mlir::ModuleOp output);

/// Keys that each name one thing about `failure`: a frame, an op that it needs,
/// or where the output is undefined. They are too wide for a signature. A
/// person gives a finding one if all failures that have it are of that cause.
std::vector<std::string> wideKeysOf(const Failure &failure, mlir::ModuleOp core,
                                    mlir::ModuleOp output = nullptr);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_PASSSIGNATURE_H
