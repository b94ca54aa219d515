#include "runners/process/Confined.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace firfuzz {

/// The clock only ends what sleeps, so it allows for a very busy machine.
constexpr unsigned clockFactor = 10;
/// Ends a program that prints for ever before it fills the disk.
constexpr StringLiteral fileSizeLimit = "--fsize=268435456";

Expected<ProcessResult> runConfined(ArrayRef<std::string> command,
                                    unsigned seconds, StringRef scratch,
                                    StringRef directory) {
  ErrorOr<std::string> program = sys::findProgramByName(command.front());
  if (!program || !sys::fs::can_execute(*program))
    return createStringError("cannot find a program '" + command.front() + "'");

  // Both tools replace themselves with the next. Symbolizing a crash of Flang
  // would take longer than all the rest.
  std::string temporary = "TMPDIR=" + scratch.str();
  std::string cpu =
      "--cpu=" + std::to_string(seconds) + ":" + std::to_string(seconds + 1);
  SmallVector<StringRef> words{"env",
                               "-C",
                               directory.empty() ? "." : directory,
                               temporary,
                               "LLVM_DISABLE_SYMBOLIZATION=1",
                               "prlimit",
                               cpu,
                               fileSizeLimit,
                               "--core=0",
                               "--"};
  append_range(words, command);
  return runProcess(words, std::chrono::seconds(clockFactor * seconds));
}

bool isFaultOfSetUp(StringRef messages) {
  static const Regex pattern(
      "^[^ ]*flang[^:]*: (error: unknown|Unknown command line) argument|"
      "^[^ ]*ld: cannot find |^[^ ].*: No space left on device",
      Regex::Newline);
  return pattern.match(messages);
}

} // namespace firfuzz
