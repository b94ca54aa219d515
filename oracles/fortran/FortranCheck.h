// Checks a Fortran source: the FIR that Flang hands to the pass, and the whole
// program.

#ifndef FIRFUZZ_ORACLES_FORTRAN_FORTRANCHECK_H
#define FIRFUZZ_ORACLES_FORTRAN_FORTRANCHECK_H

#include "oracles/Check.h"
#include "oracles/fortran/Source.h"

namespace firfuzz {

struct FortranReport {
  /// One for each subject, in order.
  std::vector<Judgement> judgements;
  /// What the pass was given. Empty if no subject takes FIR, or Flang fails
  /// before it gets there.
  std::string fir;
};

/// The subjects that `options` stand for. Fails if one does not exist, or the
/// passes or oracles do not fit.
llvm::Expected<std::vector<std::string>>
fortranSubjects(const CheckOptions &options);

/// Fails with the compiler's message if the source does not compile.
llvm::Expected<FortranReport> checkFortran(const FortranSource &source,
                                           const CheckOptions &options);

/// How the one subject in `options` fails, if it does. For a stock compiler
/// under `execute` alone this takes a single build, and blames no pass.
llvm::Expected<std::optional<Failure>> firstLook(const FortranSource &source,
                                                 const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_FORTRAN_FORTRANCHECK_H
