// `firfuzz fuzz`, `firfuzz merge` and `firfuzz report`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_CAMPAIGN_H
#define FIRFUZZ_TOOLS_COMMANDS_CAMPAIGN_H

#include "oracles/Check.h"
#include "reports/Results.h"
#include "tools/commands/Command.h"
#include <optional>

namespace firfuzz {

/// The findings in the folders of `--known`, or else the project's own.
llvm::Expected<std::vector<Finding>>
readKnown(llvm::ArrayRef<std::string> given);

/// What ends a command that has written a campaign's folder.
void printResults(const Results &results, llvm::StringRef folder);

struct FuzzCommand {
  /// Empty means all that fit the options.
  std::vector<std::string> suites;
  CheckOptions options = {.passes = ""};
  /// As in `90s`, `10m` or `8h`.
  std::optional<std::string> time;
  std::optional<uint64_t> runs, seed;
  unsigned jobs = 1;
  std::string engine = "builtin";
  /// Folders, or `none`. Empty means the project's own.
  std::vector<std::string> known, seeds;
  std::string folder = "campaign";
  bool json = false;

  CommandResult run() const;
};

struct MergeCommand {
  std::vector<std::string> sources;
  std::string folder;

  CommandResult run() const;
};

struct ReportCommand {
  std::string folder;
  bool redo = false;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_CAMPAIGN_H
