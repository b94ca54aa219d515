// All that a campaign's folder says, which is what reports are made from.

#ifndef FIRFUZZ_REPORTS_RESULTS_H
#define FIRFUZZ_REPORTS_RESULTS_H

#include "reports/Finding.h"
#include "reports/Log.h"
#include <optional>

namespace firfuzz {

struct Results {
  /// New before known before fixed, and limits last. Within each come
  /// regressions, then wrong code from Fortran, then the rest by gravity.
  std::vector<Finding> findings;
  /// The oldest first.
  std::vector<Log> logs;
  /// What another release or a person has added to summary.json. Those of its
  /// findings are under `findings`, by ID.
  llvm::json::Object unknownFields;

  /// Reads a campaign's folder, or any other that readFindings() takes.
  static llvm::Expected<Results> read(llvm::StringRef folder);

  /// The time of all logs, laid end to end.
  double seconds() const;
  Tally total() const;
  std::map<std::string, Tally> suites() const;
  /// Limits have no part in it.
  size_t count(Status status) const;
  size_t countLimits() const;
  /// With those that have regressed.
  size_t countNew() const;

  uint64_t hitsOf(const Finding &finding) const;
  /// When within seconds() it was first hit, if ever.
  std::optional<double> firstHitOf(const Finding &finding) const;

  /// The entry of summary.json for one finding.
  llvm::json::Object summaryOf(const Finding &finding) const;
  /// The contents of summary.json.
  llvm::json::Object summary() const;
};

/// As in `1,234,567`.
std::string formatCount(uint64_t count);
/// As in `1 run` and `1,234 runs`.
std::string formatCount(uint64_t count, llvm::StringRef noun);
/// As in `8s`, `2m 05s` or `7h 30m`.
std::string formatDuration(double seconds);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_RESULTS_H
