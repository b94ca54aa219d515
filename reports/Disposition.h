// What has been decided about a finding, and what upstream knows of it.

#ifndef FIRFUZZ_REPORTS_DISPOSITION_H
#define FIRFUZZ_REPORTS_DISPOSITION_H

#include "llvm/Support/JSON.h"
#include <string>

namespace firfuzz {

enum class Decision {
  Undecided,
  /// A bug, of which upstream's tracker was searched for a report in vain.
  Unreported,
  Reported,
  /// Not a bug of the subject, or not worth a fix.
  WontFix,
  /// The subject says on purpose that it does not handle the program.
  Limit,
};

llvm::StringRef nameOf(Decision decision);

struct Disposition {
  Decision decision = Decision::Undecided;
  /// The URLs of the report and of the fix, where there are any.
  std::string issue, fix;
  bool isFixMerged = false;
  /// Why it was so decided.
  std::string reason;

  /// Whether nothing is left to file, so that the finding is not new.
  bool isSettled() const { return decision >= Decision::Reported; }
  /// A few words for a table, as in `reported, fix merged`.
  std::string label() const;
  /// Whole sentences. Empty while it is undecided.
  std::string account() const;

  /// Its fields stand among those of the finding.
  void addTo(llvm::json::Object &record) const;
  bool readFrom(const llvm::json::Value &record, llvm::json::Path path);
};

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_DISPOSITION_H
