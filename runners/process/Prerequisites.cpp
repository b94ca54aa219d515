#include "runners/process/Prerequisites.h"
#include "runners/process/Confined.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include <map>

using namespace llvm;

namespace firfuzz {

/// The folder in which `compiler` has done `action` to each of `needs`.
static Expected<CommandLine> compileAll(const CommandLine &compiler,
                                        ArrayRef<FortranSource> needs,
                                        StringRef action) {
  static std::map<std::pair<CommandLine, std::string>, std::string> done;
  CommandLine folders, command = compiler;
  command.push_back(action.str());
  size_t common = command.size();
  for (const FortranSource &source : needs) {
    std::string &folder =
        done[{ArrayRef(command).take_front(common), source.file}];
    if (folder.empty()) {
      if (Error error = createScratchFolder().moveInto(folder))
        return error;
      CommandLine own = command;
      append_values(own, "-J" + folder, source.file, "-o", folder + "/file.o");
      if (Error error = runConfined(own, compilerSeconds, folder).takeError())
        return error;
    }
    folders.push_back(folder);
    command.push_back("-I" + folder);
  }
  return folders;
}

Expected<CommandLine> flagsForModules(const CommandLine &compiler,
                                      ArrayRef<FortranSource> needs) {
  Expected<CommandLine> folders = compileAll(compiler, needs, "-fsyntax-only");
  if (folders)
    for (std::string &folder : *folders)
      folder.insert(0, "-I");
  return folders;
}

Expected<CommandLine> objectsOf(const CommandLine &compiler,
                                ArrayRef<FortranSource> needs) {
  Expected<CommandLine> objects = compileAll(compiler, needs, "-c");
  if (!objects)
    return objects;
  for (std::string &folder : *objects)
    folder += "/file.o";
  erase_if(*objects, [](StringRef path) { return !sys::fs::exists(path); });
  return objects;
}

} // namespace firfuzz
