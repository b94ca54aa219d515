// Keeps what `check` and `lit` say of a user's files in a campaign's folder.
// Many processes may add to one folder at once, as under `make -j`.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_RECORDER_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_RECORDER_H

#include "fuzzers/campaign/FindingTracker.h"
#include "fuzzers/suites/Batch.h"

namespace firfuzz {

class Recorder {
public:
  static llvm::Expected<Recorder> create(llvm::StringRef folder,
                                         std::vector<Finding> known = {},
                                         const OracleOptions &settings = {});

  /// Counts the verdicts, and stores each failure with its whole source, as
  /// reducing it could hold up a build for minutes.
  llvm::Error add(const TestCase &test, const CheckResult &result);

  /// The same for failures that were reduced.
  llvm::Error add(const std::string &suite, const BatchResult &result);

  /// Writes the counts and the reports, and returns all that the folder holds.
  llvm::Expected<Results> finish();

private:
  Recorder(Store store, FindingTracker tracker)
      : store(std::move(store)), tracker(std::move(tracker)) {}

  double elapsed() const;

  Store store;
  FindingTracker tracker;
  Log log = Log::startingNow();
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_RECORDER_H
