// Decides what a reduced failure is: a finding that the folder has, a known one
// or a new one. Every engine's failures come through here.

#ifndef FIRFUZZ_FUZZERS_CAMPAIGN_FINDINGTRACKER_H
#define FIRFUZZ_FUZZERS_CAMPAIGN_FINDINGTRACKER_H

#include "oracles/Check.h"
#include "reports/Store.h"
#include <set>

namespace firfuzz {

class FindingTracker {
public:
  /// Stored programs are run in `jobs` workers, with these settings.
  static llvm::Expected<FindingTracker> open(Store store,
                                             std::vector<Finding> known,
                                             unsigned jobs,
                                             OracleOptions settings);

  /// Gives each stored finding its status of today. The known and stored ones
  /// that `isInScope` are run again, and become `fixed` if they pass.
  llvm::Error review(llvm::function_ref<bool(const Finding &)> isInScope);

  /// Stores what `sighted` adds. Returns the finding if it was not among those
  /// that fail, and otherwise null. It is valid until the next call.
  llvm::Expected<const Finding *> record(Finding found);

  size_t count(Status status) const;

private:
  FindingTracker(Store store, unsigned jobs)
      : store(std::move(store)), jobs(jobs) {}

  Finding *storedAs(const Finding &finding);
  const Finding *knownAs(const Finding &finding) const;
  llvm::Expected<const Finding *> put(const Finding &finding);
  llvm::Error refreshSignatures(FailureKind kind);
  llvm::Error document(Finding &found, const Finding *earlier);

  Store store;
  unsigned jobs;
  CheckOptions options;
  std::vector<Finding> known, stored;
  std::set<FailureKind> refreshed;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_FINDINGTRACKER_H
