// Names the failures of the abstract-result rewrite by their hazards and types.

#ifndef FIRFUZZ_TRIAGE_ABSTRACT_RESULT_RESULTCLASSIFIER_H
#define FIRFUZZ_TRIAGE_ABSTRACT_RESULT_RESULTCLASSIFIER_H

#include "triage/Classifier.h"

namespace firfuzz {

class ResultClassifier : public Classifier {
public:
  Facts factsOf(mlir::Operation *op) const override;
  /// Where the op has a hazard, its type is no more than what reduction
  /// happened to leave.
  Facts tellingFactsOf(mlir::Operation *op) const override;
  void fit(Symptom &symptom, mlir::ModuleOp original) const override;
  Hazards hazardsIn(mlir::ModuleOp module) const override;
  int suspicionOf(mlir::Operation *op, const Failure &failure) const override;
  bool trustsFrames() const override { return true; }
  CauseSignature signatureOf(const Failure &failure, mlir::ModuleOp core,
                             mlir::Operation *culprit,
                             mlir::ModuleOp output) const override;
};

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_ABSTRACT_RESULT_RESULTCLASSIFIER_H
