#include "runners/process/FortranBuilder.h"
#include "runners/Runner.h"
#include "runners/process/Confined.h"
#include "runners/process/Prerequisites.h"
#include "subjects/Toolchain.h"
#include "subjects/flang/Dumps.h"
#include "support/Files.h"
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
  return besideProgram("../lib/firfuzz-flang-plugin.so");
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
  return failureOf(command, start(command, compilerSeconds, directory));
}

std::optional<Build> FortranBuilder::failureOf(const Command &command,
                                               const ProcessResult &result) {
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
  auto take = [&](Expected<Command> words) {
    if (!words)
      trouble = toString(words.takeError());
    return words ? *words : Command();
  };
  // Before the user's folders, which may hold another compiler's modules.
  Command compile = compiler,
          modules = take(flagsForModules(compiler, source.needs));
  compile.insert(compile.begin() + 1, modules.begin(), modules.end());
  append_range(compile, arguments);
  append_values(compile, "-c", "-o", object);
  ProcessResult compiled = start(compile, compilerSeconds, directory);
  Build build = failureOf(compile, compiled).value_or(Build());
  build.messages = compiled.errors;
  build.compileTime = compiled.processorTime;
  if (!compiled.succeeded())
    return build;
  // The main program's symbol in Flang, and what gfortran's starts with.
  std::string symbols = read(object);
  if (!wishes.run || (!StringRef(symbols).contains("_QQmain") &&
                      !StringRef(symbols).contains("_gfortran_set_args")))
    return build;

  // Before the flags, which may name libraries.
  Command objects = take(objectsOf(compiler, source.needs));
  objects.push_back(object);
  if (!cObject.empty())
    objects.push_back(cObject);
  compiler.insert(compiler.begin() + 1, objects.begin(), objects.end());
  append_values(compiler, "-o", program);
  // It takes a third of the time, but a user's project may need its own linker.
  if (source.checksItself && sys::path::is_absolute(compiler.front()) &&
      sys::fs::exists(sys::path::parent_path(compiler.front()) + "/ld.lld"))
    // An internal procedure that is passed on has its trampoline on the stack.
    compiler.insert(compiler.begin() + 1, {"-fuse-ld=lld", "-Wl,-z,execstack"});
  if (std::optional<Build> failed = failureOf(compiler, directory)) {
    failed->compiles = true;
    failed->compileTime = build.compileTime;
    return *failed;
  }
  build.program = program;
  return runIn(folder, std::move(build));
}

Build FortranBuilder::runIn(const std::string &folder, Build build) {
  build.run = start(Runner(*wishes.target).commandFor(build.program),
                    settings.runSeconds, folder);
  return build;
}

Build FortranBuilder::rerun(const Build &build) {
  return runIn(newFolder(), build);
}

Build FortranBuilder::buildIn(const std::string &folder,
                              const Compiler &compiler, Command arguments) {
  append_values(arguments, copy, "-module-dir", folder, "-I",
                absoluteFolderOf(source.file));
  return finish(compiler.command(), arguments, folder);
}

const Build &FortranBuilder::build(const Compiler &compiler) {
  auto [entry, isNew] = builds.try_emplace(compiler);
  if (isNew)
    entry->second = buildIn(newFolder(), compiler, {});
  return entry->second;
}

std::string FortranBuilder::dumpsOf(const Compiler &compiler) {
  auto [entry, isNew] = dumpFolders.try_emplace(compiler);
  if (!isNew || !compiler.canDump())
    return entry->second;
  std::string folder = entry->second = newFolder();
  Build dumping = buildIn(folder, compiler, flagsToDump(folder));
  // It may be printing that breaks down.
  if (!dumping.breakdown)
    builds.try_emplace(compiler, std::move(dumping));
  return folder;
}

std::string FortranBuilder::traceOf(const Compiler &compiler) {
  std::string folder = newFolder();
  buildIn(folder, compiler, flagsToTrace(folder));
  return folder;
}

Build FortranBuilder::finishModule(const Compiler &compiler, StringRef module) {
  std::string folder = newFolder();
  std::string input = folder + "/program.fir", output = folder + "/program.ll";
  write(input, module);
  // Only the front end takes a module.
  Command command = Compiler{compiler.flang}.command();
  command.resize(1);
  append_values(command, "-fc1", "-emit-llvm", input, "-o", output);
  for (size_t i = 1; i < compiler.flags.size(); ++i)
    if (compiler.flags[i - 1] == "-mmlir")
      append_values(command, "-mmlir", compiler.flags[i]);
  if (!start(command, compilerSeconds).succeeded())
    return {};
  return finish(compiler.command(), {output}, folder);
}

const Build &FortranBuilder::stock(StringRef flang) {
  Compiler compiler{flang.str(), source.flags()};
  auto [entry, isNew] = builds.try_emplace(compiler);
  if (!isNew)
    return entry->second;
  Command arguments;
  if (wishes.fir && flang == linkedFlang()) {
    if (trouble.empty() && !sys::fs::exists(pluginPath()))
      trouble = "cannot find " + pluginPath();
    append_values(arguments, "-Xflang", "-load", "-Xflang", pluginPath(),
                  "-mmlir",
                  "--mlir-print-ir-after=boxed-procedure,fir-add-alias-tags",
                  "-mmlir", "--mlir-print-ir-tree-dir=" + dumps);
  }
  return entry->second = buildIn(newFolder(), compiler, arguments);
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
  return any_of(ArrayRef{"-D", "-U", "-I", "-cpp", "-fdefault-", "-fopenmp",
                         "-ffixed-", "-ffree-", "-fbackslash"},
                [&](StringRef start) { return flag.starts_with(start); });
}

const Build &FortranBuilder::gfortran(ArrayRef<StringRef> flags) {
  auto [entry, isNew] =
      builds.try_emplace({"gfortran", {flags.begin(), flags.end()}});
  if (!isNew)
    return entry->second;
  if (!hasGfortran())
    return entry->second = {.rejection = "gfortran is not installed"};
  Command command{"gfortran", "-fno-backtrace", "-ffree-line-length-none"};
  command.insert(command.end(), flags.begin(), flags.end());
  // With absolute paths, and with values that stand apart from their flags.
  std::vector<std::string> given =
      FortranSource{source.file, source.text}.standalone().flags();
  for (size_t i = 0; i < given.size(); ++i)
    if (isLanguageFlag(given[i]) ||
        (i > 0 && is_contained({"-D", "-U", "-I"}, given[i - 1])))
      command.push_back(given[i]);
  // It would take a module file in the user's folder before its own.
  std::string folder = newFolder();
  return entry->second =
             finish(command, {copy, "-I", absoluteFolderOf(source.file)},
                    folder, folder);
}

} // namespace firfuzz
