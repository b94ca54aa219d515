// `firfuzz run`.

#ifndef FIRFUZZ_TOOLS_COMMANDS_RUN_H
#define FIRFUZZ_TOOLS_COMMANDS_RUN_H

#include "semantics/Bounds.h"
#include "tools/commands/Command.h"
#include <string>
#include <vector>

namespace firfuzz {

struct RunCommand {
  std::string file;
  /// If empty: `main`, or else the only function that has a body.
  std::string entry;
  std::vector<std::string> arguments;
  /// A person waits for this one run, so it may take a second or so.
  semantics::Bounds bounds{.steps = 20'000'000, .memory = 1 << 27};
  bool native = false, optimize = false;

  CommandResult run() const;
};

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_RUN_H
