// What a campaign is asked to do, whichever engine makes its inputs.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGNOPTIONS_H
#define FIRFUZZ_FUZZERS_CAMPAIGNOPTIONS_H

#include "fuzzers/suites/Suite.h"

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
  /// A file with the symptoms of `known`, or empty.
  std::string symptoms;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGNOPTIONS_H
