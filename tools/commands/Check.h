// `firfuzz check` and `firfuzz validate`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_CHECK_H
#define FIRFUZZ_TOOLS_COMMANDS_CHECK_H

#include "oracles/Check.h"
#include "tools/commands/Command.h"

namespace firfuzz {

struct CheckCommand {
  std::vector<std::string> files;
  CheckOptions options;
  bool json = false;
  /// A campaign's folder that is to keep the results too, unless this is empty.
  std::string folder;

  CommandResult run() const;
};

struct ValidateCommand {
  std::string before, after;
  CheckOptions options;
  bool json = false;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_CHECK_H
