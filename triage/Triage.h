// From a failing program to its causes: a repeat is recognised in a few checks,
// and anything else is reduced and given a signature.
//
// Everything here is a function of its arguments alone. Budgets count checks,
// not seconds, and what is passed between processes is plain data.

#ifndef FIRFUZZ_TRIAGE_TRIAGE_H
#define FIRFUZZ_TRIAGE_TRIAGE_H

#include "reducer/bytes/Bytes.h"
#include "triage/Reproducer.h"
#include "triage/Retest.h"
#include <optional>
#include <string>
#include <vector>

namespace firfuzz {

/// A test case and all the ways in which one subject failed on it.
struct FailedTest {
  TestCase test;
  std::string subject;
  OracleOptions settings;
  std::vector<Failure> failures;
  /// Where to look for what the failures hide. Empty means all that apply and
  /// are not costly. Those that saw a failure are always used.
  std::vector<std::string> oracles;
};

struct Diagnosis {
  /// The keys of the known causes that the case shows, each once.
  std::vector<std::string> repeats;
  /// What no known symptom explained. A key here may be a known one all the
  /// same. Either way, append the symptom to the known ones if it is not there.
  std::vector<Reproducer> reduced;
  /// Those of causes that were only in the way, being the packaged LLVM's
  /// alone.
  std::vector<Symptom> disarmed;
};

/// Reduces one of the failures of a module, whatever is known of it. For
/// `loosely` and `mustPass`, see ReproduceRequest.
Reproducer reduceFailure(const FailedTest &failing, const Failure &failure,
                         bool loosely = false,
                         llvm::ArrayRef<CheckOptions> mustPass = {});

/// Works on the modules of one context, which must outlive it.
class Triager {
public:
  explicit Triager(mlir::MLIRContext &context) : checkers(context) {}

  /// Leaves the module as it is. The result depends on `known` and its order,
  /// so a result got with a stale list is only final if got again.
  llvm::Expected<Diagnosis> examine(const FailedTest &failing,
                                    llvm::ArrayRef<Symptom> known);

private:
  Checkers checkers;
};

/// The signature of the failure of that `kind` which `test` has today under the
/// one subject in `options`, if it has one. `test` is reduced already.
llvm::Expected<std::optional<CauseSignature>>
signatureOf(const TestCase &test, const CheckOptions &options,
            FailureKind kind);

/// Derives the signature and symptom of a stored module again, by reducing
/// its failure of that `kind` under the one subject in `options`. Gives nothing
/// if it no longer fails so, and an error if it cannot be read or checked.
llvm::Expected<std::optional<Reproducer>> rederive(llvm::StringRef program,
                                                   const CheckOptions &options,
                                                   FailureKind kind);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_TRIAGE_H
