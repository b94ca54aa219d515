// `firfuzz lit`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_LIT_H
#define FIRFUZZ_TOOLS_COMMANDS_LIT_H

#include "oracles/Check.h"
#include "tools/commands/Command.h"

namespace firfuzz {

struct LitCommand {
  std::vector<std::string> paths;
  CheckOptions options = {.passes = ""};
  unsigned jobs = 1;
  /// Folders, or `none`. Empty means the project's own.
  std::vector<std::string> known;
  /// Empty means that no findings are kept.
  std::string folder;
  bool json = false;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_LIT_H
