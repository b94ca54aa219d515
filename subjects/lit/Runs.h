// What the commands of a lit test do to the test's own file.

#ifndef FIRFUZZ_SUBJECTS_LIT_RUNS_H
#define FIRFUZZ_SUBJECTS_LIT_RUNS_H

#include "subjects/lit/Script.h"
#include <optional>

namespace firfuzz {

/// One way of the file through tools, which pipes and temporary files may
/// spread over several commands.
struct LitRun {
  unsigned line = 0;
  /// As `--passes` has them.
  std::string passes;
  /// For Flang and `bbc`, as `--fflags` has them.
  std::string flags;
  /// `-emit-hlfir` or `-emit-fir`, if the passes get what that makes of the
  /// file.
  std::string lowering;
  /// The line at which the file is split, if it is.
  std::optional<std::string> splitMarker;
  bool verifiesDiagnostics = false;
  /// Why it cannot be judged.
  std::string skipped;
};

std::vector<LitRun> runsOf(llvm::ArrayRef<ScriptCommand> script);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_LIT_RUNS_H
