// Runs an outside engine for a campaign: one instance for each job, on one
// suite after another. What its targets report reaches the campaign as the
// results of batches, so every engine's findings are stored alike.

#ifndef FIRFUZZ_FUZZERS_ENGINES_ENGINEDRIVER_H
#define FIRFUZZ_FUZZERS_ENGINES_ENGINEDRIVER_H

#include "fuzzers/CampaignOptions.h"
#include "fuzzers/suites/Batch.h"
#include "reports/Store.h"

namespace firfuzz {

/// Fails unless the engine of `options` can run `suite` with its subjects.
llvm::Error checkEngine(const CampaignOptions &options, const Suite &suite);

class EngineDriver {
public:
  /// A batch with no result holds an input that a target died on. The campaign
  /// runs it in a worker, which tells whether the input is to blame.
  struct Report {
    Batch batch;
    std::optional<BatchResult> result;
  };

  EngineDriver(const CampaignOptions &options,
               llvm::ArrayRef<llvm::StringRef> suites, Store &store,
               uint64_t seed);
  ~EngineDriver();

  /// Starts and ends instances as is due `seconds` into the campaign, and
  /// returns what has come in. With `stop`, it is done afterwards.
  llvm::Expected<std::vector<Report>> poll(double seconds, bool stop);
  bool isDone() const { return done; }

private:
  class Turn;

  llvm::Error beginTurn(double seconds);

  const CampaignOptions &options;
  Store &store;
  uint64_t seed;
  /// Each suite, with what its targets have learned.
  std::vector<Batch> suites;
  std::unique_ptr<Turn> turn;
  uint64_t turns = 0, runs = 0;
  /// The present turn ends with the first of these to be reached.
  double turnSeconds = 0;
  uint64_t turnRuns = 0;
  bool done = false;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_ENGINES_ENGINEDRIVER_H
