// Keeps what `check` says of a user's files in a campaign's folder. Many
// processes may add to one folder at once, as under `make -j`.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_RECORDER_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_RECORDER_H

#include "oracles/Check.h"
#include "reports/Store.h"

namespace firfuzz {

class Recorder {
public:
  static llvm::Expected<Recorder> create(llvm::StringRef folder);

  /// Counts the verdicts, and stores each failure with its whole source, as
  /// reducing it could hold up a build for minutes.
  llvm::Error add(const TestCase &test, const CheckResult &result);

  /// Writes the counts and the reports.
  llvm::Error finish();

private:
  explicit Recorder(Store store) : store(std::move(store)) {}

  double elapsed() const;

  Store store;
  Log log = Log::startingNow();
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_RECORDER_H
