// What release 0.1 declared in fuzzers/Suite.h and fuzzers/fortran/, and
// nothing here uses.

#ifndef FIRFUZZ_RELEASED_SUITE_H
#define FIRFUZZ_RELEASED_SUITE_H

#include "fuzzers/suites/Suite.h"
#include "triage/fortran/CaseTriage.h"

namespace firfuzz {

inline llvm::Expected<std::unique_ptr<Harness>>
createModuleHarness(const Suite &suite, const CheckOptions &options) {
  return createCaseHarness(suite, options);
}

inline llvm::Expected<std::unique_ptr<Harness>>
createFortranHarness(const Suite &suite, const CheckOptions &options) {
  return createCaseHarness(llvm::cantFail(findSuite("fortran")), options);
}

inline llvm::Error triageCases(llvm::ArrayRef<fortran::Plan> cases,
                               const Judgement &judgement, CheckOptions options,
                               const Witness &witness,
                               llvm::ArrayRef<KnownSymptom> known,
                               Observation &observation) {
  options.subjects = {judgement.subject};
  std::vector<Symptom> symptoms;
  for (const KnownSymptom &each : known)
    symptoms.push_back(each.symptom);
  auto diagnosis = examineCases(cases, *leadingFailure(judgement.failures),
                                options, symptoms);
  if (!diagnosis)
    return diagnosis.takeError();
  addDiagnosis(
      *diagnosis, judgement.subject, [&] { return witness; }, Reach::Fortran,
      observation);
  return llvm::Error::success();
}

} // namespace firfuzz

#endif // FIRFUZZ_RELEASED_SUITE_H
