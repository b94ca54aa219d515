// `firfuzz replay`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_REPLAY_H
#define FIRFUZZ_TOOLS_COMMANDS_REPLAY_H

#include "oracles/Check.h"
#include "tools/commands/Command.h"

namespace firfuzz {

struct ReplayCommand {
  std::vector<std::string> paths;
  /// For raw inputs. Empty means the one that the path names.
  std::string suite;
  /// Empty subjects and passes mean those of each finding or suite.
  CheckOptions options = {.passes = ""};
  unsigned jobs = 1;
  bool json = false, bisect = false;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_REPLAY_H
