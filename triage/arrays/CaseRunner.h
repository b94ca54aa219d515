// Builds many cases of the suite `arrays` as one program, and tells which of
// them fail.

#ifndef FIRFUZZ_TRIAGE_ARRAYS_CASERUNNER_H
#define FIRFUZZ_TRIAGE_ARRAYS_CASERUNNER_H

#include "generators/arrays/ArraysGenerator.h"
#include "oracles/Check.h"

namespace firfuzz::arrays {

/// A generated program, with the flags that the user adds to every one.
FortranSource sourceOf(llvm::ArrayRef<Case> cases, const Flags &flags,
                       const OracleOptions &settings);

/// One for each case.
using Outcomes = std::vector<std::optional<Failure>>;

/// Its failures blame no pass.
class CaseRunner {
public:
  CaseRunner(llvm::StringRef subject, Flags flags,
             const OracleOptions &settings);

  /// Without `runs`, the cases are only compiled.
  Outcomes run(llvm::ArrayRef<Case> cases, bool runs = true);

  /// Whether a program failed although each of its cases passes alone.
  bool sawInterplay = false;
  /// The first fault of the set-up, after which no case fails.
  llvm::Error takeError();

private:
  std::string flang;
  Flags flags;
  const OracleOptions &settings;
  std::string trouble;
};

} // namespace firfuzz::arrays

#endif // FIRFUZZ_TRIAGE_ARRAYS_CASERUNNER_H
