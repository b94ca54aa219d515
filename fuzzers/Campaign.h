// The built-in engine: a supervisor that plans batches, hands them to workers,
// and keeps what they find.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_H

#include "fuzzers/Suite.h"
#include "reports/Results.h"

namespace firfuzz {

struct Engine;

struct CampaignOptions {
  /// Those that do not fit `check` are an error, or if `skipUnfit` are left
  /// out.
  std::vector<const Suite *> suites;
  bool skipUnfit = false;
  CheckOptions check = {.passes = ""};
  /// With neither limit, it runs until SIGINT or SIGTERM.
  std::optional<double> seconds;
  std::optional<uint64_t> runs;
  unsigned jobs = 1;
  uint64_t seed = 0;
  std::vector<Finding> known;
  /// Folders with inputs in `SUITE/`. They are judged with every oracle before
  /// any is made. An outside engine takes them into its corpus.
  std::vector<std::string> seeds;
  std::string folder;
  /// What makes the inputs. Null is the built-in engine.
  const Engine *engine = nullptr;
};

/// Fuzzes into `options.folder`, and returns all that the folder then holds.
llvm::Expected<Results> runCampaign(const CampaignOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_H
