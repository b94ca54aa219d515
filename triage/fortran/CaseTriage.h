// Finds the causes of a generated program's failure, case by case.
//
// A symptom is the features that a failure needs. A case that has them all is a
// repeat and costs no compilation; the others are compiled without it, so that
// a known bug hides no new one.

#ifndef FIRFUZZ_TRIAGE_FORTRAN_CASETRIAGE_H
#define FIRFUZZ_TRIAGE_FORTRAN_CASETRIAGE_H

#include "triage/Triage.h"
#include "triage/fortran/Reduction.h"

namespace firfuzz {

/// What Triager::examine() does with a source. `options` has the one subject
/// that gave `failure`.
llvm::Expected<Diagnosis>
examineCases(llvm::ArrayRef<fortran::Plan> cases, const Failure &failure,
             const CheckOptions &options, llvm::ArrayRef<Symptom> known,
             llvm::ArrayRef<CheckOptions> mustPass = {});

/// The same for a source that is not made of cases. It is reduced whatever is
/// known, and its signature then tells whether it is a repeat.
llvm::Expected<Diagnosis>
examineWhole(const FortranSource &source, const CheckOptions &options,
             llvm::ArrayRef<CheckOptions> mustPass = {});

/// Takes those out of `cases` on which the one subject of `options` fails under
/// its one oracle, and examines them.
llvm::Expected<Diagnosis> takeFailingCases(std::vector<fortran::Plan> &cases,
                                           const CheckOptions &options,
                                           llvm::ArrayRef<Symptom> known);

/// How the one subject of `options` fails on `cases` under `oracle`, if it
/// does.
llvm::Expected<std::optional<Failure>>
failureOfCases(llvm::ArrayRef<fortran::Plan> cases, CheckOptions options,
               llvm::StringRef oracle);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_FORTRAN_CASETRIAGE_H
