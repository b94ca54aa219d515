#include "subjects/flang/Flang.h"
#include "subjects/Subject.h"
#include "subjects/flang/Dumps.h"
#include "support/Diagnostics.h"
#include "support/Process.h"
#include "llvm/Support/FileSystem.h"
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

Expected<std::string> lower(StringRef subject, const FortranSource &source,
                            StringRef action) {
  Expected<std::string> modules = createScratchFolder();
  if (!modules)
    return modules;
  CommandLine command =
      flangCommand(isFlang(subject) ? subject : linkedFlang(), source);
  command.insert(command.begin() + 1, {"-fc1", action.str()});
  append_values(command, "-module-dir", *modules, "-o", "-", source.file);
  Expected<ProcessResult> result =
      runProcess(to_vector_of<StringRef>(command), std::chrono::minutes(2));
  sys::fs::remove_directories(*modules);
  if (!result)
    return result.takeError();
  if (!result->succeeded())
    return createStringError("Flang does not lower it: " +
                             errorIn(result->errors));
  return result->output;
}

} // namespace firfuzz
