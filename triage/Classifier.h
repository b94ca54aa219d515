// Puts failures into words, so that two of one cause get the same ones. A pass
// whose failures need words of their own has a classifier in a folder of its
// name.

#ifndef FIRFUZZ_TRIAGE_CLASSIFIER_H
#define FIRFUZZ_TRIAGE_CLASSIFIER_H

#include "subjects/Pipeline.h"
#include "triage/Reproducer.h"
#include "mlir/IR/BuiltinOps.h"
#include <set>

namespace firfuzz {

/// What can be said of an op in words that hold no name, number or size. A fact
/// that is true of an op in a reduced program was as a rule true of it before.
using Facts = std::set<std::string>;

/// Reasons why a pass may go wrong at some op, as clauses that can follow
/// "when". They are string literals.
using Hazards = std::set<llvm::StringRef>;

/// Goes by the ops of a program and where their operands come from.
class Classifier {
public:
  virtual ~Classifier() = default;

  virtual Facts factsOf(mlir::Operation *op) const;
  /// The facts by which a failure at `op` is known again.
  virtual Facts tellingFactsOf(mlir::Operation *op) const {
    return factsOf(op);
  }
  /// Makes the symptom of a reduced program one that `original` has, so that
  /// the next program like it is recognised.
  virtual void fit(Symptom &symptom, mlir::ModuleOp original) const {}

  /// A reduction may bring in none of these.
  virtual Hazards hazardsIn(mlir::ModuleOp module) const;
  /// The lower, the likelier that `op` is what `failure` is about.
  virtual int suspicionOf(mlir::Operation *op, const Failure &failure) const;

  /// Whether the frames of a crash name its cause, whatever the program.
  virtual bool trustsFrames() const { return false; }
  /// `culprit` is an op of `core` without which it passes, and `output` is what
  /// the subject makes of `core`. Either may be null.
  virtual CauseSignature signatureOf(const Failure &failure,
                                     mlir::ModuleOp core,
                                     mlir::Operation *culprit,
                                     mlir::ModuleOp output) const;

  /// The ops of `module` that have all the facts of `symptom`.
  llvm::SmallVector<mlir::Operation *>
  findTriggers(mlir::ModuleOp module, const Symptom &symptom) const;
};

const Classifier &classifierOf(const Pipeline &pipeline);

/// The ops that a program is about, without those that every program needs.
Facts opsOf(mlir::ModuleOp module);

/// The kind of `failure` and its pass, for a classifier to add to.
CauseSignature startSignature(const Failure &failure);

/// A kind of failure as a title has it, as in `wrong code`.
llvm::StringRef titleOf(FailureKind kind);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_CLASSIFIER_H
