// Explains the failures of one module, round by round. In each, the triggers of
// the causes seen are disarmed, and what fails then is the next round's.

#ifndef FIRFUZZ_TRIAGE_EXAMINATION_H
#define FIRFUZZ_TRIAGE_EXAMINATION_H

#include "triage/Baseline.h"
#include "triage/Classifier.h"
#include "triage/Triage.h"

namespace firfuzz {

/// Generated programs need a few hundred checks. This ends the odd one out.
constexpr unsigned checkBudget = 4000;

/// The one subject of `failing`, with the oracles that look for what its
/// failures hide.
CheckOptions recheckOptions(const FailedTest &failing);

class Examination {
public:
  /// Failures that the packaged one of `baselines` has too are left aside.
  Examination(const FailedTest &failing, llvm::ArrayRef<Symptom> known,
              Checkers &checkers, const Baselines &baselines)
      : failing(failing), known(known), checkers(checkers),
        baselines(baselines), options(recheckOptions(failing)),
        classifier(
            classifierOf(llvm::cantFail(Pipeline::parse(options.passes)))),
        module(failing.test.module) {}

  Diagnosis run();

  /// After run(), the module with what was explained disarmed. Null if that
  /// could not be done.
  mlir::ModuleOp rest() const { return isValid ? *disarmed : nullptr; }

private:
  bool recognise(const Failure &failure, bool isRegression);
  void explain(const Failure &failure, bool isRegression);
  void markForDisarming(const Symptom &symptom);

  const FailedTest &failing;
  llvm::ArrayRef<Symptom> known;
  Checkers &checkers;
  const Baselines &baselines;
  CheckOptions options;
  const Classifier &classifier;
  /// The program of this round.
  mlir::ModuleOp module;
  mlir::OwningOpRef<mlir::ModuleOp> disarmed;
  bool isValid = false;
  /// What each round disarms.
  std::vector<std::vector<Symptom>> rounds;
  Diagnosis diagnosis;
};

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_EXAMINATION_H
