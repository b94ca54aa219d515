#include "reports/Transcript.h"
#include "reports/Checks.h"
#include "subjects/Toolchain.h"
#include "support/Files.h"
#include "support/Process.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <csignal>
#include <cstring>

using namespace llvm;

namespace firfuzz {

std::string shownProgram(const Witness &witness) {
  if (!witness.example.empty())
    return witness.example;
  if (witness.language != "f90")
    return withoutModule(witness.reduced);
  // A generator's headings are no use to a reader, and a stock command has the
  // flags.
  bool hasFlags = !StringRef(witness.command).starts_with("firfuzz ");
  std::string source;
  for (StringRef line : split(StringRef(witness.reduced).rtrim(), '\n'))
    if (!line.starts_with("! case ") &&
        !(hasFlags && line.starts_with("!firfuzz-flags:")))
      source += (line + "\n").str();
  return source;
}

std::string shownName(const Witness &witness) {
  return (witness.example.empty() ? "reduced." : "example.") + witness.language;
}

/// The shell gives 128 plus the number of the signal that ended a command.
static int signalOf(const ProcessResult &result) { return result.status - 128; }

static bool wasStopped(const ProcessResult &result) {
  return result.ending == ProcessResult::TimedOut ||
         signalOf(result) == SIGXCPU;
}

static std::string endingOf(const ProcessResult &result) {
  if (wasStopped(result))
    return "does not end";
  if (int signal = signalOf(result); signal > 0 && signal < NSIG)
    return formatv("is ended by a signal ({0})", strsignal(signal));
  return formatv("exits with status {0}", result.status);
}

Expected<bool> transcribe(Witness &witness, unsigned seconds) {
  std::string folder;
  if (Error error = createScratchFolder().moveInto(folder))
    return error;
  scope_exit remove([&] { (void)sys::fs::remove_directories(folder); });
  if (Error error =
          writeFile(folder + "/" + shownName(witness), shownProgram(witness)))
    return error;
  if (!witness.c.empty())
    if (Error error = writeFile(folder + "/reduced.c", witness.c))
      return error;

  // A tool may be named by a path from here.
  std::string command = witness.command, name = shownName(witness);
  StringRef tool = StringRef(command).split(' ').first;
  bool isRelative =
      tool.contains('/') && !tool.starts_with("/") && sys::fs::exists(tool);
  // Only a Fortran build leaves files behind, so the others stay here.
  if (witness.language != "f90")
    command = join(split(command, " " + name), " \"$1\"/" + name);
  else
    command =
        (isRelative ? "cd \"$1\"; \"$OLDPWD\"/" : "cd \"$1\"; ") + command;
  // The shell's own remarks on a crash hold a process ID, so they are dropped.
  std::string script =
      formatv("export PATH=$2:$PATH TMPDIR=$1 LLVM_DISABLE_SYMBOLIZATION=1; "
              "ulimit -c 0; ulimit -S -t {0}; {1}; exit",
              seconds, command);
  Expected<ProcessResult> result =
      runProcess({"bash", "-o", "pipefail", "-c", "exec 2>&1; " + script,
                  "shell", folder, Toolchain::linked().folder()},
                 std::chrono::seconds(20 + 5 * seconds));
  if (!result)
    return result.takeError();

  // The addresses in a stack dump differ from run to run.
  witness.printed.clear();
  StringRef output = StringRef(result->output).split("Stack dump").first;
  // LLVM takes the signal of our own limit for a crash.
  if (wasStopped(*result))
    output = output.split("PLEASE submit").first;
  for (StringRef line : split(output, '\n'))
    if (!line.starts_with("shell: line "))
      witness.printed += join(split(line, folder + "/"), "") + "\n";
  witness.printed = displayable(StringRef(witness.printed).ltrim('\n').rtrim());
  witness.ending = endingOf(*result);
  return result->succeeded();
}

} // namespace firfuzz
