// Signatures for a pass that has one job, such as expanding ops or fusing
// loops. One fault of such a pass shows amid many kinds of op, so a list of the
// ops in its reproducer would name it anew each time.

#ifndef FIRFUZZ_TRIAGE_PASSSIGNATURE_H
#define FIRFUZZ_TRIAGE_PASSSIGNATURE_H

#include "triage/Classifier.h"

namespace firfuzz {

/// Whether any program has ops like `op`, so that it says nothing of a fault.
bool isScaffolding(mlir::Operation *op);

/// Whether `op` has a mask, or is inside one.
bool isMasked(mlir::Operation *op);

/// What a signature may call `op`, the most telling name first. A division in
/// an affine map has rules of its own, whichever op holds it.
std::vector<std::string> namesOf(mlir::Operation *op);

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

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_PASSSIGNATURE_H
