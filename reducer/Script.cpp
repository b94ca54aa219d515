#include "reducer/Script.h"
#include "support/Process.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace firfuzz {

Expected<bool> scriptAccepts(StringRef script, StringRef name, StringRef text,
                             std::chrono::seconds limit) {
  SmallString<128> program(script);
  if (ErrorOr<std::string> onPath = sys::findProgramByName(script);
      onPath && !sys::fs::exists(script))
    program = *onPath;
  if (sys::fs::make_absolute(program) || !sys::fs::can_execute(program))
    return createStringError("the test '" + script +
                             "' is not an executable file");
  std::string folder;
  if (Error error = createScratchFolder().moveInto(folder))
    return error;
  scope_exit remove([&] { (void)sys::fs::remove_directories(folder); });

  std::string file = (folder + "/" + name).str();
  if (Error error = writeToOutput(file, [&](raw_ostream &stream) {
        stream << text;
        return Error::success();
      }))
    return error;
  // LLVM cannot start a child in another folder. The paths are arguments of the
  // shell, not part of its command, so they may hold any character.
  Expected<ProcessResult> result = runProcess(
      {"sh", "-c", R"(cd "$0" && exec "$1" "$2")", folder, program, file},
      limit);
  if (!result)
    return result.takeError();
  return result->succeeded();
}

} // namespace firfuzz
