// Reads the RUN lines of a lit test as words. Nothing here runs anything.

#ifndef FIRFUZZ_SUBJECTS_LIT_SCRIPT_H
#define FIRFUZZ_SUBJECTS_LIT_SCRIPT_H

#include "subjects/Toolchain.h"

namespace firfuzz {

/// One command of a RUN line.
struct ScriptCommand {
  /// Where its RUN line starts.
  unsigned line = 0;
  CommandLine words;
  /// Whether it reads what the command before it prints.
  bool isPiped = false;
  /// The files that `<` and `>` name.
  std::string input, output;
};

/// The commands of `test`, in order. Its own DEFINE lines are substituted, and
/// each `%if` is taken to hold. Other substitutions, such as `%s`, stay.
llvm::Expected<std::vector<ScriptCommand>> readScript(llvm::StringRef test);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_LIT_SCRIPT_H
