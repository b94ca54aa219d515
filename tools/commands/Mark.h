// `firfuzz mark`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_MARK_H
#define FIRFUZZ_TOOLS_COMMANDS_MARK_H

#include "tools/commands/Command.h"
#include <optional>

namespace firfuzz {

struct MarkCommand {
  /// The folder of one finding.
  std::string path;
  /// URLs.
  std::optional<std::string> issue, fix;
  bool merged = false, unreported = false, clear = false;
  /// Reasons.
  std::optional<std::string> wontfix, limit, note;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_MARK_H
