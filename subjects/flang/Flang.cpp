#include "subjects/flang/Flang.h"
#include "subjects/Subject.h"
#include "subjects/flang/Dumps.h"
#include "llvm/Support/Regex.h"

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

std::string flangOf(StringRef subject) {
  return (subject.empty() || runsInProcess(subject) ? linkedFlang() : subject)
      .str();
}

Compiler Compiler::with(ArrayRef<std::string> more) const {
  Compiler other = *this;
  append_range(other.flags, more);
  return other;
}

Compiler Compiler::unoptimized() const {
  static const Regex optimizes(
      "^-(O|m(arch|cpu|tune)=|f(no-)?(stack-arrays|fast-math|lto|.*vectorize|"
      ".*loop|.*repack-arrays|associative-math|reciprocal-math|approx-func|"
      "fp-contract|veclib))");
  Compiler plain{flang};
  for (size_t i = 0; i < flags.size(); ++i)
    if (flags[i] == "-mllvm" || flags[i] == "-mmlir")
      ++i;
    else if (!optimizes.match(flags[i]))
      plain.flags.push_back(flags[i]);
  return plain;
}

bool Compiler::allowsFastMath() const {
  return any_of(flags, [](StringRef flag) {
    return is_contained({"-Ofast", "-ffast-math", "-fassociative-math",
                         "-freciprocal-math", "-fapprox-func"},
                        flag);
  });
}

bool Compiler::canDump() const {
  unsigned release = Toolchain::of(flang).major();
  return release == 0 || release >= firstReleaseWithDumps;
}

std::vector<std::string> Compiler::command() const {
  const Toolchain &toolchain = Toolchain::of(flang);
  CommandLine command = toolchain.tool(Toolchain::Flang);
  if (command.empty())
    command = {flang};
  // Flags are often copied from a build's log, and this one would stop links.
  copy_if(flags, std::back_inserter(command),
          [](StringRef flag) { return flag != "-c"; });
  if (toolchain.major() == 16)
    command.push_back("-flang-experimental-exec");
  return command;
}

std::vector<std::string> flangCommand(StringRef flang,
                                      const FortranSource &source) {
  return Compiler{flang.str(), source.flags()}.command();
}

} // namespace firfuzz
