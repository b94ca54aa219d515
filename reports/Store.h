// Writes a campaign's folder so that nothing stored is ever lost. Files and
// findings appear by rename, whole or not at all, and writers take turns under
// a lock that the system releases when its holder dies.

#ifndef FIRFUZZ_REPORTS_STORE_H
#define FIRFUZZ_REPORTS_STORE_H

#include "reports/Results.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace firfuzz {

class Store {
public:
  /// Fails unless `folder` is a campaign's, in a format that is understood.
  static llvm::Expected<Store> open(llvm::StringRef folder);
  /// The same, but makes it one where it is not.
  static llvm::Expected<Store> create(llvm::StringRef folder);

  const std::string &path() const { return folder; }
  std::string corpusPath(llvm::StringRef suite) const;

  /// Stores `finding`, or joins it to the stored one of the same cause, which
  /// keeps its ID and takes the status, unless a decision makes it known. One
  /// that shows a limit is recorded as that. Returns it as stored.
  llvm::Expected<Finding> put(const Finding &finding);

  /// Stores `finding` in place of the one with its ID.
  llvm::Error update(const Finding &finding);

  /// Changes the finding in the folder `path`, and returns it. If it belongs to
  /// a campaign, the reports follow.
  static llvm::Expected<Finding>
  amend(llvm::StringRef path, llvm::function_ref<void(Finding &)> change);

  /// Adds an engine's input, named by its contents.
  llvm::Error addInput(llvm::StringRef suite, llvm::StringRef bytes);

  /// Stores or replaces a log.
  llvm::Error saveLog(const Log &log);
  /// The same, and brings summary.json up to date.
  llvm::Error save(const Log &log);

  /// Adds the findings, logs and inputs of other folders. A finding's status is
  /// that of the folder that was fuzzed last.
  llvm::Error merge(llvm::ArrayRef<std::string> sources);

  /// Writes all that is derived: the summary, the READMEs and the reports.
  /// Returns what they show.
  llvm::Expected<Results> publish();

private:
  explicit Store(llvm::StringRef folder) : folder(folder) {}

  llvm::Error locked(llvm::function_ref<llvm::Error()> change);

  // These need the lock.
  llvm::Error replace(const llvm::Twine &path, llvm::StringRef contents,
                      bool durable = true);
  llvm::Error writeFinding(const Finding &finding);
  llvm::Error rewrite(const std::string &path, const Finding &finding);
  llvm::Expected<Finding> join(const Finding &finding, bool takeStatus,
                               std::vector<Finding> &stored);
  llvm::Error writeLog(const Log &log);
  llvm::Error writeSummary(const llvm::json::Object &added = {});
  llvm::Error mergeOne(const std::string &source, const Results &theirs);

  std::string folder;
};

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_STORE_H
