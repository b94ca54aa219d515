// Chooses each next batch of the built-in engine, from what earlier ones gave.
// Given the same results in the same order, it makes the same choices.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_PLANNER_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_PLANNER_H

#include "fuzzers/campaign/Symptoms.h"
#include "fuzzers/suites/Batch.h"
#include "fuzzers/suites/Suite.h"
#include "llvm/ADT/StringSet.h"
#include <deque>

namespace firfuzz {

class Planner {
public:
  /// Suites share the time as it is measured, and those that still show causes
  /// get more. But with a limit on `runs` they take turns by batch, because
  /// measurements do not repeat.
  Planner(uint64_t seed, std::optional<uint64_t> runs)
      : seed(seed), runsLeft(runs) {}

  /// The inputs are run before any that are made: first the campaign's own
  /// `corpus`, which does not count as runs, and then the `seeds`. With
  /// `batchesTools`, each batch costs processes, and so is larger.
  void addSuite(const Suite &suite, llvm::ArrayRef<std::string> corpus,
                llvm::ArrayRef<std::string> seeds, bool batchesTools = false);

  /// By suite. Those of the suites that were added are used from now on.
  void setSymptoms(const SymptomsBySuite &symptoms);
  SymptomsBySuite symptoms() const;

  /// Nothing once all runs are planned.
  std::optional<Batch> next();

  /// Returns the inputs that have joined the corpus.
  std::vector<Bytes> learn(const Batch &batch, const BatchResult &result);

private:
  /// The state of one suite.
  struct Track {
    const Suite *suite;
    std::deque<Bytes> revisits, seeds;
    std::vector<Bytes> corpus;
    Coverage coverage;
    std::vector<KnownSymptom> knownSymptoms;
    /// How many inputs were planned, and how many of those were made here.
    uint64_t planned = 0, made = 0;
    uint64_t batchesPlanned = 0, batchesDone = 0;
    /// The time that it has had, that at which it last showed another cause,
    /// and that which counts against its share.
    double seconds = 0, lastYield = 0, charge = 0;
    llvm::StringSet<> signatures;
    bool batchesTools = false;
    /// The seeds that hold IR.
    std::vector<Bytes> programs;
  };

  double shareOf(const Track &track) const;

  uint64_t seed;
  std::optional<uint64_t> runsLeft;
  std::vector<Track> tracks;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_PLANNER_H
