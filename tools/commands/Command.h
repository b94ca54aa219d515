// What the commands of `firfuzz` share.

#ifndef FIRFUZZ_TOOLS_COMMANDS_COMMAND_H
#define FIRFUZZ_TOOLS_COMMANDS_COMMAND_H

#include "llvm/Support/Error.h"

namespace firfuzz {

enum class ExitStatus {
  Success = 0,
  Finding = 1,
  /// A wrong call or an unreadable input.
  Error = 2,
  /// Every changed function is `unknown`.
  Undecided = 3,
};

/// An error is printed, and exits with ExitStatus::Error.
using CommandResult = llvm::Expected<ExitStatus>;

void printError(llvm::Error error);

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_COMMAND_H
