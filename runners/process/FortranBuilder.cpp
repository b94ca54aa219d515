#include "runners/process/FortranBuilder.h"
#include "runners/Runner.h"
#include "runners/process/Confined.h"
#include "subjects/Toolchain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace firfuzz {

bool hasGfortran() { return bool(sys::findProgramByName("gfortran")); }

static std::string pluginPath() {
  std::string self = sys::fs::getMainExecutable(nullptr, nullptr);
  return (sys::path::parent_path(self) + "/../lib/firfuzz-flang-plugin.so")
      .str();
}

static std::string absoluteFolderOf(StringRef file) {
  SmallString<128> path(file);
  sys::fs::make_absolute(path);
  return sys::path::parent_path(path).str();
}

FortranBuilder::FortranBuilder(const FortranSource &source,
                               const OracleOptions &settings, Wishes wishes)
    : source(source), settings(settings), wishes(wishes) {
  if (Error error = createScratchFolder().moveInto(root)) {
    trouble = toString(std::move(error));
    return;
  }
  copy = root + "/" + sys::path::filename(source.file).str();
  dumps = root + "/dumps";
  write(copy, source.text);

  std::string c = source.c();
  if (c.empty() || !wishes.run)
    return;
  cObject = root + "/c.o";
  write(root + "/c.c", c);
  ProcessResult result =
      start({Toolchain::linked().folder() + "/clang", "-c", "c.c"},
            compilerSeconds, root);
  if (!result.succeeded() && trouble.empty())
    trouble = source.file + ": its C side does not compile:\n" + result.errors;
}

FortranBuilder::~FortranBuilder() {
  if (!root.empty())
    (void)sys::fs::remove_directories(root);
}

Error FortranBuilder::takeError() {
  return trouble.empty() ? Error::success() : createStringError(trouble);
}

std::string FortranBuilder::newFolder() {
  std::string path = root + "/" + std::to_string(++folders);
  if (trouble.empty())
    if (std::error_code code = sys::fs::create_directory(path))
      trouble = "cannot create " + path + ": " + code.message();
  return path;
}

void FortranBuilder::write(const std::string &path, StringRef text) {
  if (!trouble.empty())
    return;
  std::error_code code;
  raw_fd_ostream stream(path, code);
  if (!code) {
    stream << text;
    stream.close();
    code = stream.error();
    stream.clear_error();
  }
  if (code)
    trouble = "cannot write " + path + ": " + code.message();
}

std::string FortranBuilder::read(const std::string &path) {
  auto buffer = MemoryBuffer::getFile(path);
  return buffer ? (*buffer)->getBuffer().str() : "";
}

/// Runs a command in `directory`, or else in the user's.
ProcessResult FortranBuilder::start(const Command &command, unsigned seconds,
                                    StringRef directory) {
  ProcessResult result{.status = 1};
  if (!trouble.empty())
    return result;
  if (Error error =
          runConfined(command, seconds, root, directory).moveInto(result))
    trouble = toString(std::move(error));
  for (std::string *text : {&result.output, &result.errors})
    *text = join(split(*text, copy), source.file);
  return result;
}

std::optional<Build> FortranBuilder::failureOf(const Command &command,
                                               StringRef directory) {
  ProcessResult result = start(command, compilerSeconds, directory);
  if (result.succeeded())
    return std::nullopt;
  if (trouble.empty() && isFaultOfSetUp(result.errors))
    trouble =
        command.front() + " fails:\n" + StringRef(result.errors).rtrim().str();
  return Build::ofFailedCompiler(result);
}

/// Compiles with `arguments`, and if that gives a main program, links and runs.
Build FortranBuilder::finish(Command compiler, const Command &arguments,
                             const std::string &folder, StringRef directory) {
  std::string object = folder + "/program.o", program = folder + "/program";
  Command compile = compiler;
  append_range(compile, arguments);
  append_values(compile, "-c", "-o", object);
  if (std::optional<Build> failed = failureOf(compile, directory))
    return *failed;
  // The main program's symbol in Flang, and what gfortran's starts with.
  std::string symbols = read(object);
  if (!wishes.run || (!StringRef(symbols).contains("_QQmain") &&
                      !StringRef(symbols).contains("_gfortran_set_args")))
    return {};

  // Before the flags, which may name libraries.
  compiler.insert(compiler.begin() + 1, object);
  if (!cObject.empty())
    compiler.insert(compiler.begin() + 1, cObject);
  append_values(compiler, "-o", program);
  if (std::optional<Build> failed = failureOf(compiler, directory)) {
    failed->compiles = true;
    return *failed;
  }
  return {.run = start(Runner(*wishes.target).commandFor(program),
                       settings.runSeconds, folder)};
}

const Build &FortranBuilder::stock(StringRef flang) {
  auto [entry, isNew] = builds.try_emplace(flang.str());
  if (!isNew)
    return entry->second;
  std::string folder = newFolder();
  Command arguments{copy, "-module-dir", folder, "-I",
                    absoluteFolderOf(source.file)};
  if (wishes.fir && flang == linkedFlang()) {
    if (trouble.empty() && !sys::fs::exists(pluginPath()))
      trouble = "cannot find " + pluginPath();
    append_values(arguments, "-Xflang", "-load", "-Xflang", pluginPath(),
                  "-mmlir",
                  "--mlir-print-ir-after=boxed-procedure,fir-add-alias-tags",
                  "-mmlir", "--mlir-print-ir-tree-dir=" + dumps);
  }
  return entry->second = finish(flangCommand(flang, source), arguments, folder);
}

std::string FortranBuilder::fir() {
  stock();
  // Without optimization, Flang adds no alias tags.
  std::string last;
  std::error_code code;
  for (sys::fs::recursive_directory_iterator file(dumps, code), end;
       !code && file != end; file.increment(code))
    if (StringRef(file->path()).ends_with(".mlir"))
      last = std::max(last, file->path());
  tagged = StringRef(last).ends_with("alias-tags.mlir");
  return last.empty() ? "" : read(last);
}

Build FortranBuilder::resume(StringRef rewritten) {
  std::string folder = newFolder();
  std::string input = folder + "/program.fir", output = folder + "/program.ll";
  write(input, rewritten);
  if (std::optional<Build> failed = failureOf(
          {Toolchain::linked().folder() + "/tco", "--code-gen-llvm",
           "--disable-boxed-procedure-rewrite", "--disable-fir-alias-tags",
           tagged ? "--enable-aa=true" : "--enable-aa=false", input, "-o",
           output}))
    return *failed;
  return finish(flangCommand(linkedFlang(), source), {output}, folder);
}

/// Whether a flag of Flang's changes what a program means, and gfortran has it.
static bool isLanguageFlag(StringRef flag) {
  return any_of(ArrayRef{"-D", "-U", "-cpp", "-fdefault-", "-fopenmp",
                         "-ffixed-", "-ffree-", "-fbackslash"},
                [&](StringRef start) { return flag.starts_with(start); });
}

const Build &FortranBuilder::gfortran(ArrayRef<StringRef> flags) {
  auto [entry, isNew] = builds.try_emplace("gfortran " + join(flags, " "));
  if (!isNew)
    return entry->second;
  if (!hasGfortran())
    return entry->second = {.rejection = "gfortran is not installed"};
  Command command{"gfortran", "-fno-backtrace", "-ffree-line-length-none"};
  command.insert(command.end(), flags.begin(), flags.end());
  copy_if(source.flags(), std::back_inserter(command), isLanguageFlag);
  // It would take a module file in the user's folder before its own.
  std::string folder = newFolder();
  return entry->second =
             finish(command, {copy, "-I", absoluteFolderOf(source.file)},
                    folder, folder);
}

} // namespace firfuzz
