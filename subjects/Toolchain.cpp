#include "subjects/Toolchain.h"
#include "support/Guard.h"
#include "support/Process.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include <map>

using namespace llvm;

namespace firfuzz {

CommandLine splitWords(StringRef text) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words;
  cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

void Toolchain::findTools(StringRef folder) {
  // Flang was `flang-new` up to release 19.
  static constexpr std::pair<Tool, StringLiteral> names[] = {
      {FirOpt, "fir-opt"},  {MlirOpt, "mlir-opt"}, {Flang, "flang"},
      {Flang, "flang-new"}, {Tco, "tco"},          {Clang, "clang"}};
  bin = folder;
  for (auto [which, name] : names)
    if (std::string path = bin + "/" + name.str();
        !has(which) && sys::fs::can_execute(path))
      tools[which] = {path};
}

std::string Toolchain::askVersion(const CommandLine &command) {
  auto words = to_vector_of<StringRef>(command);
  words.push_back("--version");
  auto result = expectedToOptional(runProcess(words, hangLimit));
  auto [before, after] =
      StringRef(result ? result->output : StringRef()).split("version ");
  if (after.empty() || !isDigit(after.front()))
    return "";
  release = "LLVM " + after.take_until(isSpace).str();
  return before.str();
}

Toolchain::Toolchain(StringRef subject) {
  // A path may hold spaces.
  CommandLine command = splitWords(subject);
  if (command.empty() || sys::fs::exists(subject))
    command = {subject.str()};

  if (StringRef folder = command.front();
      sys::fs::is_directory(folder + "/bin")) {
    findTools(folder.rtrim('/').str() + "/bin");
    if (auto first = find_if_not(tools, std::ranges::empty);
        first != tools.end())
      askVersion(*first);
    for (Tool which : {FirOpt, MlirOpt})
      if (has(which))
        append_range(tools[which], drop_begin(command));
    return;
  }
  // A Flang that is too broken to say what it is still has its name.
  std::string banner = askVersion(command);
  if ((banner.empty() ? sys::path::filename(command.front())
                      : StringRef(banner))
          .contains("flang"))
    tools[Flang] = command;
  else
    tools[FirOpt] = tools[MlirOpt] = command;
}

const Toolchain &Toolchain::linked() {
  static const Toolchain toolchain = [] {
    Toolchain own;
    own.findTools(FIRFUZZ_LLVM_TOOLS);
    own.release = "LLVM " LLVM_VERSION_STRING;
    return own;
  }();
  return toolchain;
}

const Toolchain &Toolchain::of(StringRef subject) {
  static std::map<std::string, Toolchain, std::less<>> asked;
  if (equal(linked().tool(Flang), ArrayRef(subject)))
    return linked();
  auto entry = asked.find(subject);
  if (entry == asked.end())
    entry = asked.emplace(subject, Toolchain(subject)).first;
  return entry->second;
}

unsigned Toolchain::major() const {
  StringRef number = StringRef(release).split(' ').second;
  unsigned result = 0;
  return number.consumeInteger(10, result) ? 0 : result;
}

} // namespace firfuzz
