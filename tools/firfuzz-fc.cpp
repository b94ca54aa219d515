// Stands in for `flang` in a build. It compiles as Flang does, and then has
// `firfuzz check` judge each source into a campaign's folder. Whatever comes of
// that, the build sees only Flang's output and status.

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

using Words = SmallVector<std::string>;

static std::string setting(StringRef name, StringRef otherwise) {
  std::string value = sys::Process::GetEnv(name).value_or("");
  return value.empty() ? otherwise.str() : value;
}

namespace {

/// What a command line of Flang's asks for.
struct Request {
  explicit Request(ArrayRef<const char *> arguments);

  Words sources;
  /// Those that bear on the code, quoted as for a shell.
  std::string flags;
  bool makesCode = true;

private:
  void addFlag(StringRef flag) {
    raw_string_ostream stream(flags += ' ');
    sys::printArg(stream, flag, /*Quote=*/true);
  }
};

} // namespace

static bool isSource(StringRef path) {
  std::string extension = sys::path::extension(path).lower();
  return StringRef(extension).starts_with(".f") && extension != ".fir";
}

Request::Request(ArrayRef<const char *> arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    StringRef word = arguments[i];
    auto value = [&]() -> StringRef {
      return i + 1 < arguments.size() ? arguments[++i] : "";
    };
    if (is_contained({"-E", "-fsyntax-only", "-###", "-fc1", "--version"},
                     word))
      makesCode = false;
    else if (is_contained({"-o", "-Xlinker", "-L", "-l", "-x"}, word))
      value();
    // The build's modules are read, and never written again.
    else if (word.consume_front("-J") || word.consume_front("-module-dir"))
      addFlag("-I" + (word.empty() ? value() : word).str());
    else if (is_contained({"-I", "-D", "-U", "-mllvm", "-mmlir", "-Xflang",
                           "-target", "-isysroot", "-fintrinsic-modules-path"},
                          word))
      for (StringRef part : {word, value()})
        addFlag(part);
    else if (!word.starts_with("-") && isSource(word))
      sources.push_back(word.str());
    else if (word.starts_with("-") && word != "-" && word != "-S" &&
             word != "-v" && word != "-emit-llvm" &&
             none_of(std::array{"-o", "-l", "-L", "-W", "-save-temps"},
                     [&](StringRef start) { return word.starts_with(start); }))
      addFlag(word);
  }
}

/// Adds what `firfuzz` prints to the folder's `check.log`.
static void judge(const Request &request, StringRef flang, const char *self,
                  StringSaver &saver) {
  SmallString<128> firfuzz(sys::path::parent_path(
      sys::fs::getMainExecutable(self, reinterpret_cast<void *>(&judge))));
  sys::path::append(firfuzz, "firfuzz");
  std::string folder = setting("FIRFUZZ_OUT", "campaign"),
              flags = "--fflags=" + request.flags + " ";
  SmallVector<StringRef> command{firfuzz, "check", "--passes", "flang",
                                 "--out", folder,  flags};
  if (!flang.empty())
    append_values(command, "--subject", flang);
  // A build's programs are not run unless that is asked for.
  SmallVector<const char *> options;
  cl::TokenizeGNUCommandLine(setting("FIRFUZZ_OPTIONS", ""), saver, options);
  if (none_of(options, [](StringRef o) { return o.starts_with("--oracles"); }))
    command.push_back("--oracles=verify,abi,interpret,smt");
  append_range(command, options);
  append_range(command, request.sources);

  SmallString<128> log;
  if (sys::fs::createTemporaryFile("firfuzz-fc", "log", log))
    return;
  sys::ExecuteAndWait(firfuzz, command, /*Env=*/std::nullopt,
                      {StringRef(), StringRef(log), StringRef(log)});
  if (int all = -1;
      !sys::fs::create_directories(folder) &&
      !sys::fs::openFileForWrite(folder + "/check.log", all,
                                 sys::fs::CD_OpenAlways, sys::fs::OF_Append))
    (void)sys::fs::copy_file(log, all);
  (void)sys::fs::remove(log);
}

int main(int argc, char **argv) {
  std::string chosen = setting("FIRFUZZ_FLANG", "");
  std::string flang = chosen.empty() ? FIRFUZZ_LLVM_TOOLS "/flang" : chosen;
  flang = sys::findProgramByName(flang).getError()
              ? flang
              : *sys::findProgramByName(flang);
  SmallVector<StringRef> command{flang};
  command.append(argv + 1, argv + argc);
  std::string trouble;
  bool isMissing = false;
  int status = sys::ExecuteAndWait(flang, command, /*Env=*/std::nullopt, {}, 0,
                                   0, &trouble, &isMissing);
  if (status < 0)
    errs() << "firfuzz-fc: " << flang << ": " << trouble << '\n';
  if (isMissing)
    return 127;

  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> arguments(argv + 1, argv + argc);
  cl::ExpandResponseFiles(saver, cl::TokenizeGNUCommandLine, arguments);
  // Also where Flang has failed, since it may have crashed.
  if (Request request(arguments); request.makesCode && !request.sources.empty())
    judge(request, chosen, argv[0], saver);
  return status < 0 ? 1 : status;
}
