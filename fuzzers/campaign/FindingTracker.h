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

  /// Stores what `found` adds. Returns the finding if it was not among those
  /// that fail, and otherwise null. It is valid until the next call. For
  /// `aliases`, see CauseSignature.
  llvm::Expected<const Finding *>
  record(Finding found, llvm::ArrayRef<std::string> aliases = {});

  /// The same for a failure that was recognised without being reduced.
  llvm::Expected<const Finding *> recordRepeat(llvm::StringRef subject,
                                               llvm::StringRef signature);

  size_t count(Status status) const;

  /// Whether the known findings are sure to fail, as they were recorded on the
  /// very build that is linked. They are then not run again.
  bool trustsKnown = false;

  /// Once this says so, stored programs are no longer run or waited for.
  std::function<bool()> shouldStop = [] { return false; };

private:
  FindingTracker(Store store, unsigned jobs)
      : store(std::move(store)), jobs(jobs) {}

  CheckOptions optionsFor(const Finding &finding) const;
  Finding *storedAs(const Finding &finding);

  llvm::Expected<const Finding *> put(const Finding &finding);
  llvm::Expected<bool> isOfItsWorker(const Finding &found) const;
  llvm::Expected<bool> adoptSolversSignature(Finding &found) const;
  llvm::Error refreshSignatures(const Finding &found);
  llvm::Error document(Finding &found, const Finding *earlier);

  Store store;
  unsigned jobs;
  CheckOptions options;
  std::vector<Finding> known, stored;
  std::set<std::pair<FailureKind, bool>> refreshed;
  /// The IDs of those that review() has only now seen fixed.
  std::set<std::string> justFixed;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_CAMPAIGN_FINDINGTRACKER_H
