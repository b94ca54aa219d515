// From a case of the suite `arrays` that fails to its cause.
//
// A compiler's message names its cause. Wrong code is named by the pass at
// fault and by the operations that are left when the case has shrunk. It is a
// repeat as soon as it has shrunk to those of a known symptom, and not before,
// so a case that merely has them too is not mistaken for one.

#ifndef FIRFUZZ_TRIAGE_ARRAYS_ARRAYSTRIAGE_H
#define FIRFUZZ_TRIAGE_ARRAYS_ARRAYSTRIAGE_H

#include "triage/Triage.h"
#include "triage/arrays/CaseRunner.h"

namespace firfuzz::arrays {

struct FailedCase {
  Case program;
  Flags flags;
  Failure failure;
};

/// `options` has the one subject that failed.
llvm::Expected<Diagnosis> examine(const FailedCase &failed,
                                  const CheckOptions &options,
                                  llvm::ArrayRef<Symptom> known);

/// What a case is about: its features, less those that only bring a fault to
/// light, such as where a variable lives.
std::vector<std::string> essenceOf(llvm::ArrayRef<llvm::StringRef> features);

/// For a program of one case that has shrunk, and a failure with its pass.
llvm::Expected<CauseSignature> signatureOf(const FortranSource &source,
                                           const CheckOptions &options,
                                           const Failure &failure);

} // namespace firfuzz::arrays

#endif // FIRFUZZ_TRIAGE_ARRAYS_ARRAYSTRIAGE_H
