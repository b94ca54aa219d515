// `firfuzz gen`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_GEN_H
#define FIRFUZZ_TOOLS_COMMANDS_GEN_H

#include "tools/commands/Command.h"
#include <string>

namespace firfuzz {

struct GenCommand {
  std::string suite = "abi";
  uint64_t seed = 0, count = 1;
  /// `lowered`, `valid`, or empty for a mix.
  std::string profile;
  /// Empty means standard output.
  std::string folder;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_GEN_H
