// All that engines and commands know of a suite's programs. An input is bytes,
// and whether they stand for a module or for source text is hidden here.

#ifndef FIRFUZZ_FUZZERS_SUITES_HARNESS_H
#define FIRFUZZ_FUZZERS_SUITES_HARNESS_H

#include "oracles/Verdict.h"
#include "reports/Finding.h"
#include "reports/Log.h"
#include "triage/Triage.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <optional>

namespace firfuzz {

using Bytes = std::vector<uint8_t>;

/// How the repeats of a reduced failure are recognised.
struct KnownSymptom {
  Symptom symptom;
  /// How far the program reached. One that reaches further is no mere repeat.
  Reach reach = Reach::Valid;

  bool operator==(const KnownSymptom &) const = default;
};

/// A failure that was reduced. Its cause may be known already.
struct ReducedFailure {
  /// With one signature, and no ID. Harness::document() completes the witnesses
  /// of those that turn out to be new.
  Finding finding;
  /// Nothing, if repeats cannot be recognised without reducing them.
  std::optional<KnownSymptom> knownSymptom;
  /// As in a CauseSignature.
  std::vector<std::string> aliases;
};

/// A failure that a known symptom explained.
struct Repeat {
  std::string subject, signature;
};

/// What came of one input.
struct Observation {
  /// The size of the program: ops, or lines of source text.
  unsigned ops = 0;
  /// String literals, as in Program::features.
  std::vector<llvm::StringRef> features;
  /// One for each subject.
  std::vector<Judgement> judgements;
  std::vector<Repeat> repeats;
  std::vector<ReducedFailure> reducedFailures;
  /// Symptoms that were learned with no finding.
  std::vector<KnownSymptom> disarmed;
  /// What the subjects ran, and on what. Fortran has no ops.
  std::string passes;
  OpsByFunction opsByFunction;
};

/// Says from a program's features whether it deserves the costly oracles.
using CostlyPolicy = llvm::function_ref<bool(llvm::ArrayRef<llvm::StringRef>)>;

/// Results depend on the arguments alone, not on earlier calls. An error is a
/// fault of the set-up, such as a missing tool, and ends a campaign.
class Harness {
public:
  virtual ~Harness() = default;

  /// The subjects that judge() runs.
  virtual std::vector<std::string> subjects() = 0;

  /// The program of `input`: its suite, language, passes, flags, input and
  /// `original` text.
  virtual Witness generate(llvm::ArrayRef<uint8_t> input) = 0;

  /// Finds out what outside subjects can read. A campaign calls it once, before
  /// it
  /// starts its workers.
  virtual void calibrate() {}

  /// Says that judge() is about to get these inputs, so that an outside subject
  /// can take them at once.
  virtual void prepare(size_t count, llvm::function_ref<Bytes(size_t)> input) {}

  /// Judges the program of `input`, and reduces each failure that
  /// `knownSymptoms` do not explain.
  virtual llvm::Expected<Observation>
  judge(llvm::ArrayRef<uint8_t> input, CostlyPolicy isWorthIt,
        llvm::ArrayRef<KnownSymptom> knownSymptoms) = 0;

  /// Judges a stored program under any subject.
  virtual llvm::Expected<Judgement> replay(const Witness &witness,
                                           llvm::StringRef subject) = 0;

  /// The signature that a stored program has today, if it still fails.
  virtual llvm::Expected<std::optional<std::string>>
  signatureOf(const Witness &witness, llvm::StringRef subject) = 0;

  /// Fills in `output`, `command` and `test`. It may run stock tools.
  virtual llvm::Error document(Witness &witness, llvm::StringRef subject) = 0;
};

OpsByFunction opsByFunction(mlir::ModuleOp module);

/// Adds what triage found behind the failures of `subject`. `program` is the
/// whole one, and reaches as far as `reach`.
void addDiagnosis(const Diagnosis &diagnosis, llvm::StringRef subject,
                  llvm::function_ref<Witness()> program, Reach reach,
                  Observation &observation);

/// A finding against firfuzz itself, which is not reduced.
ReducedFailure ownFault(Witness witness, FailureKind kind,
                        llvm::StringRef cause, llvm::StringRef detail);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_HARNESS_H
