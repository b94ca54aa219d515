// What a worker does at one go. A batch carries all that the campaign had
// learned when it was planned, so its result does not depend on who runs it, or
// when, or how often.

#ifndef FIRFUZZ_FUZZERS_SUITES_BATCH_H
#define FIRFUZZ_FUZZERS_SUITES_BATCH_H

#include "fuzzers/suites/Coverage.h"
#include "fuzzers/suites/Harness.h"
#include "reports/Log.h"
#include "support/WorkerPool.h"

namespace firfuzz {

struct Batch {
  std::string suite;
  /// The inputs are `count` runs of this seed, from number `first` on.
  uint64_t seed = 0, first = 0, count = 0;
  /// Every other one is a mutation of these, if there are any.
  std::vector<Bytes> parents;
  /// Whether the inputs are instead the parents themselves.
  bool verbatim = false;
  /// Whether they are the campaign's own corpus, which is not counted again and
  /// has had the costly oracles.
  bool revisits = false;

  Coverage coverage;
  std::vector<KnownSymptom> knownSymptoms;
  /// The steps that have killed workers, in that order.
  std::vector<Death> deaths;

  /// How much of a step is tried. Each of its deaths moves it on by one.
  enum Attempt {
    Judge,
    /// A subject that writes outside its memory kills its worker only if the
    /// heap lies as the earlier steps left it, and may do so in a later step.
    JudgeFirst,
    /// A child redoes the folds, to see whether a known one is at fault.
    Explain,
    /// From here on the step is a finding against firfuzz.
    GenerateOnly,
    Skip
  };
  Attempt attemptAt(uint64_t step) const;

  Bytes input(uint64_t step) const;
};

struct BatchResult {
  /// An input whose program had a feature, or a pair, that the batch did not
  /// know.
  struct Novelty {
    Bytes input;
    std::vector<std::string> features;
  };

  Tally tally;
  std::vector<Novelty> novelties;
  std::vector<ReducedFailure> reducedFailures;
  /// By subject and signature, with the reduced failures.
  std::map<std::string, Counts> hits;
  double seconds = 0;
  /// As in an Observation.
  std::vector<KnownSymptom> disarmed;
};

/// Adds the symptoms of `result` that `known` lacks.
void addSymptoms(const BatchResult &result, std::vector<KnownSymptom> &known);

/// Adds what came of one input to `result`, and its symptoms to `batch`.
void record(Observation seen, Batch &batch, BatchResult &result);

/// With `alwaysCostly`, every program gets every oracle. Inputs that are left
/// at `deadline` are not run. `onStep` hears of each before it starts.
llvm::Expected<BatchResult> runBatch(
    Batch batch, Harness &harness, bool alwaysCostly,
    std::chrono::steady_clock::time_point deadline,
    llvm::function_ref<void(unsigned)> onStep = [](unsigned) {});

/// The finding for a program that kills its worker.
ReducedFailure deathOf(Witness program, const Death &death);

llvm::json::Value toJSON(const KnownSymptom &knownSymptom);
llvm::json::Value toJSON(const Batch &batch);
llvm::json::Value toJSON(const BatchResult &result);
bool fromJSON(const llvm::json::Value &, KnownSymptom &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, Batch &, llvm::json::Path);
bool fromJSON(const llvm::json::Value &, BatchResult &, llvm::json::Path);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_BATCH_H
