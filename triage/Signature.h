// Names the cause of a failure, from a program that has nothing left to lose.

#ifndef FIRFUZZ_TRIAGE_SIGNATURE_H
#define FIRFUZZ_TRIAGE_SIGNATURE_H

#include "subjects/Pipeline.h"
#include "triage/Reproducer.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// `culprit` is an op of `core` without which it passes, and `output` is what
/// the subject makes of `core`. Either may be null.
CauseSignature signatureOf(const Failure &failure, const Pipeline &pipeline,
                           mlir::ModuleOp core, mlir::Operation *culprit,
                           mlir::ModuleOp output);

/// For a failure that names its op, in a subject that is unpackaged.
CauseSignature signatureOfPatch(const Failure &failure);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_SIGNATURE_H
