#include "subjects/flang/Flang.h"
#include "subjects/Subject.h"

using namespace llvm;

namespace firfuzz {

StringRef linkedFlang() {
  static const std::string path = Toolchain::linked().folder() + "/flang";
  return path;
}

bool isFlang(StringRef subject) {
  return !runsInProcess(subject) &&
         Toolchain::of(subject).has(Toolchain::Flang);
}

std::vector<std::string> flangCommand(StringRef flang,
                                      const FortranSource &source) {
  const Toolchain &toolchain = Toolchain::of(flang);
  CommandLine command = toolchain.tool(Toolchain::Flang);
  if (command.empty())
    command = {flang.str()};
  // Flags are often copied from a build's log, and this one would stop links.
  copy_if(source.flags(), std::back_inserter(command),
          [](StringRef flag) { return flag != "-c"; });
  if (toolchain.major() == 16)
    command.push_back("-flang-experimental-exec");
  return command;
}

} // namespace firfuzz
