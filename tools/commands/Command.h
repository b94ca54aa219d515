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
  /// What `git bisect run` takes for a revision that cannot be tested.
  Skip = 125,
};

/// An error is printed, and exits with ExitStatus::Error.
using CommandResult = llvm::Expected<ExitStatus>;

void printError(llvm::Error error);

/// The seconds in a time such as `90s`, `10m` or `8h`.
llvm::Expected<double> parseTime(llvm::StringRef text);

} // namespace firfuzz

#endif // FIRFUZZ_TOOLS_COMMANDS_COMMAND_H
