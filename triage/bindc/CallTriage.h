// From calls that went wrong to their causes. A cause is named by how Flang and
// Clang differ on the smallest signature, so its many shapes are one finding.

#ifndef FIRFUZZ_TRIAGE_BINDC_CALLTRIAGE_H
#define FIRFUZZ_TRIAGE_BINDC_CALLTRIAGE_H

#include "oracles/cabi/CAbi.h"
#include "triage/Reproduce.h"

namespace firfuzz::bindc {

struct Cause {
  /// The smallest call that shows it.
  FailedCall call;
  /// What that was reduced from.
  Signature original;
  CauseSignature signature;
  Symptom symptom;
  /// As in a Finding.
  std::string baseline;
  bool regression = false;
};

struct CallDiagnosis {
  /// The keys of the known causes that were recognised.
  std::set<std::string> repeats;
  std::vector<Cause> causes;
};

/// Reduces a few of the `calls` that `known` does not explain. They all have
/// one target and the same flags.
llvm::Expected<CallDiagnosis> examine(llvm::ArrayRef<FailedCall> calls,
                                      llvm::StringRef subject,
                                      const OracleOptions &settings,
                                      llvm::ArrayRef<Symptom> known);

/// The cause of the failure of the request, or of the first failure if that has
/// no function. Nothing, if `test` does not fail.
llvm::Expected<std::optional<Cause>> causeIn(const TestCase &test,
                                             const ReproduceRequest &request);

/// The same, with the smallest signature as a program in the language of
/// `test`.
llvm::Expected<Reproducer> reproduceCall(const TestCase &test,
                                         const ReproduceRequest &request);

} // namespace firfuzz::bindc

#endif // FIRFUZZ_TRIAGE_BINDC_CALLTRIAGE_H
