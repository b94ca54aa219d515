// Finds the causes of a generated program's failure, case by case.
//
// A lesson is the features that a failure needs. A case that has them all is a
// repeat and costs no compilation; the others are compiled without it, so that
// a known bug hides no new one.

#ifndef FIRFUZZ_FUZZERS_FORTRAN_CASETRIAGE_H
#define FIRFUZZ_FUZZERS_FORTRAN_CASETRIAGE_H

#include "fuzzers/Harness.h"
#include "fuzzers/fortran/Reduction.h"

namespace firfuzz {

/// Adds the repeats and sightings behind a failed `judgement` of `cases`.
/// `witness` holds the whole program.
llvm::Error triageCases(llvm::ArrayRef<fortran::Plan> cases,
                        const Judgement &judgement, const CheckOptions &options,
                        const Witness &witness, llvm::ArrayRef<Lesson> lessons,
                        Observation &observation);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_FORTRAN_CASETRIAGE_H
