// `firfuzz reduce`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_REDUCE_H
#define FIRFUZZ_TOOLS_COMMANDS_REDUCE_H

#include "oracles/Check.h"
#include "tools/commands/Command.h"

namespace firfuzz {

struct ReduceCommand {
  std::string file;
  /// Empty or `-` is standard output.
  std::string output;
  /// A program that says what is interesting, in place of the oracles.
  std::string test;
  /// After this many seconds it has not found a candidate interesting.
  unsigned testLimit = 300;
  CheckOptions options;
  bool json = false;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_REDUCE_H
