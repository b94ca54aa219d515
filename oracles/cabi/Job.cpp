#include "oracles/cabi/Job.h"
#include "runners/Runner.h"
#include "subjects/contracts/TargetRewrite.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
#include "support/Scratch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <cstring>

using namespace llvm;

namespace firfuzz::bindc {

/// The processor time of each test, and of the process that starts them.
constexpr unsigned runSeconds = 20;
/// Fewer types are not worth a compilation of their own.
constexpr size_t manyStructs = 4;
constexpr StringLiteral lacksFeature = "not yet implemented";

CommandLine clangFor(const Target &target) {
  return commandOf(Toolchain::linked().folder() + "/clang",
                   target.compilerFlags(), freestandingFlags);
}

static std::string describe(const TestEnding &ending) {
  if (ending.signal)
    return std::string("the program is ended by a signal (") +
           strsignal(ending.signal) + ")";
  return ending.status == wrongResult
             ? "the result arrives changed"
             : "argument " + utostr(ending.status) + " arrives changed";
}

static Failure mismatch(std::string detail) {
  return {.kind = FailureKind::AbiMismatch,
          .cause = "a call between Fortran and C goes wrong",
          .detail = std::move(detail),
          .oracle = cabiOracle.str(),
          .mode = FailureMode::Run};
}

CallResult resultOf(const ProcessResult &compilation) {
  Build build = Build::ofFailedCompiler(compilation);
  StringRef errors = compilation.errors;
  if (errors.contains(lacksFeature))
    return {.unknown = (lacksFeature +
                        errors.split(lacksFeature).second.split('\n').first)
                           .str()};
  if (!build.breakdown) {
    // Flang's first error only says that there are others.
    errors.consume_front("error: Semantic errors");
    return {.unknown = "it cannot be built: " + errorIn(errors).str()};
  }
  build.breakdown->oracle = cabiOracle;
  return {.failure = build.breakdown};
}

CrossCaller::Job::Job(CrossCaller &owner, ArrayRef<Signature> signatures,
                      const Flags &flags)
    : owner(owner), signatures(signatures), flags(flags),
      sources(signatures, owner.target) {
  note(createScratchFolder().moveInto(folder));
}

CrossCaller::Job::~Job() {
  if (!folder.empty())
    (void)sys::fs::remove_directories(folder);
}

Error CrossCaller::Job::takeError() {
  return trouble.empty() ? Error::success() : createStringError(trouble);
}

void CrossCaller::Job::note(Error error) {
  if (std::string text = toString(std::move(error)); trouble.empty())
    trouble = text;
}

std::string CrossCaller::Job::write(StringRef name, StringRef text) {
  if (trouble.empty())
    note(writeFile(path(name), text));
  return path(name);
}

std::string CrossCaller::Job::read(StringRef name) {
  return expectedToOptional(readFile(path(name))).value_or("");
}

ProcessResult CrossCaller::Job::start(const CommandLine &command,
                                      unsigned seconds) {
  ProcessResult result{.status = 1};
  if (trouble.empty())
    note(runConfined(command, seconds, folder).moveInto(result));
  if (!result.succeeded() && isFaultOfSetUp(result.errors))
    note(createStringError(command.front() + " fails:\n" +
                           StringRef(result.errors).rtrim()));
  return result;
}

void CrossCaller::Job::require(const CommandLine &command) {
  if (ProcessResult result = start(command); !result.succeeded())
    note(createStringError(command.front() + " fails:\n" +
                           StringRef(result.errors).rtrim()));
}

ProcessResult CrossCaller::Job::lower() {
  CommandLine emit = commandOf("-S", "-emit-llvm", "-o", path("own.ll"));
  if (owner.subject == controlSubject)
    return start(commandOf(owner.compiler, flags, emit,
                           write("own.c", sources.standIn())));

  CommandLine flang = commandOf(owner.compiler, flags, "-module-dir", folder,
                                "-mmlir", "--mlir-disable-threading");
  if (owner.skipsTypeInfo && sources.structCount() >= manyStructs) {
    constexpr StringLiteral skip[] = {"-mllvm",
                                      "-skip-external-rtti-definition"};
    ProcessResult result{.status = 1};
    if (trouble.empty())
      note(runConfined(commandOf(flang, skip, "-fsyntax-only",
                                 write("types.f90", sources.fortranTypes())),
                       compilerSeconds, folder)
               .moveInto(result));
    if (result.succeeded())
      return start(commandOf(flang, skip, emit,
                             write("own.f90", sources.fortranProcedures())));
    owner.skipsTypeInfo = !isFaultOfSetUp(result.errors);
  }
  return start(commandOf(flang, emit, write("own.f90", sources.fortran())));
}

std::optional<std::vector<TestEnding>>
CrossCaller::Job::linkAndRun(StringRef object, ProcessResult &failed) {
  failed = start(commandOf(clangFor(owner.target), freestandingLinkFlags,
                           path("c.o"), path(object), "-o", path("program")));
  if (!failed.succeeded())
    return std::nullopt;
  ProcessResult run =
      start(Runner(owner.target).commandFor(path("program")), runSeconds);
  std::vector<TestEnding> endings = endingsIn(run.output);
  size_t tests = 2 * signatures.size() -
                 count_if(signatures, [](const Signature &signature) {
                   return signature.only.has_value();
                 });
  if (run.succeeded() && endings.size() == tests)
    return endings;
  note(createStringError("a program for " + owner.target.triple +
                         " does not run here: it " +
                         Build{.run = run}.account()));
  return std::nullopt;
}

std::optional<std::vector<CallResult>>
CrossCaller::Job::judge(ProcessResult &failed) {
  if (failed = lower(); !failed.succeeded())
    return std::nullopt;
  failed = start(commandOf(owner.compiler, flags, "-c", path("own.ll"), "-o",
                           path("own.o")));
  if (!failed.succeeded())
    return std::nullopt;
  require(commandOf(clangFor(owner.target), "-O1", "-c",
                    write("c.c", sources.c(/*alone=*/false)), "-o",
                    path("c.o")));
  std::optional<std::vector<TestEnding>> endings = linkAndRun("own.o", failed);
  if (!endings)
    return std::nullopt;

  std::vector<CallResult> results(signatures.size());
  ArrayRef<TestEnding> rest = *endings;
  for (auto [signature, result] : zip(signatures, results))
    for (Direction direction : {Direction::IntoFortran, Direction::IntoC}) {
      if (!signature.goes(direction))
        continue;
      const TestEnding &ending = rest.consume_front();
      if (ending.passed() || result.failure)
        continue;
      result.direction = direction;
      result.failure = mismatch(
          "On " + owner.target.name().str() + " with " + join(flags, " ") +
          ", when " +
          (direction == Direction::IntoFortran ? "C calls Fortran"
           : signature.indirect ? "Fortran calls C through a pointer"
                                : "Fortran calls C") +
          ", " + describe(ending) + ".\nSignature: " + signature.str());
    }
  explain(results);
  askGcc(results);
  return results;
}

void CrossCaller::Job::explain(MutableArrayRef<CallResult> results) {
  LoweredModule own(read("own.ll"));
  std::optional<LoweredModule> reference;
  for (auto [i, signature, result] : enumerate(signatures, results)) {
    std::string n = utostr(i + 1);
    Lowering made = result.direction == Direction::IntoC ||
                            !signature.goes(Direction::IntoFortran)
                        ? own.ofCall(signature, i + 1)
                        : own.ofFunction(signature, "f" + n);
    result.hasHiddenLength =
        made.hidden && is_contained(signature.arguments, Type{Kind::Text});
    if (!result.failure || made.text.empty())
      continue;
    if (!reference) {
      require(commandOf(clangFor(owner.target), "-S", "-emit-llvm",
                        write("reference.c", sources.prototypes()), "-o",
                        path("reference.ll")));
      reference.emplace(read("reference.ll"));
    }
    Lowering right = reference->ofFunction(signature, "g" + n);
    result.differences = differencesOf(signature, made, right);
    Failure &failure = *result.failure;
    failure.detail +=
        "\nFlang:     " + made.text + "\nClang:     " + right.text;
    if (made.text != right.text)
      failure.pass = targetRewrite;
    if (!result.differences.empty())
      failure.cause = result.differences.front().text;
  }
}

/// Puts GCC in Flang's place. Where that fails too, the convention is in
/// dispute.
void CrossCaller::Job::askGcc(MutableArrayRef<CallResult> results) {
  std::vector<Signature> failing;
  std::vector<CallResult *> theirs;
  for (auto [signature, result] : zip(signatures, results))
    if (result.failure) {
      failing.push_back(signature);
      failing.back().only = result.direction;
      theirs.push_back(&result);
    }
  StringRef gcc = owner.target.gcc;
  if (failing.empty() || gcc.empty() || owner.subject == controlSubject ||
      !sys::findProgramByName(gcc))
    return;

  Job job(owner, failing, flags);
  job.require(commandOf(clangFor(owner.target), "-O1", "-c",
                        job.write("c.c", job.sources.c(/*alone=*/false)), "-o",
                        job.path("c.o")));
  ProcessResult step = job.start(commandOf(
      gcc, freestandingFlags, "-O1", "-c",
      job.write("gcc.c", job.sources.standIn()), "-o", job.path("gcc.o")));
  std::optional<std::vector<TestEnding>> endings;
  if (step.succeeded())
    endings = job.linkAndRun("gcc.o", step);
  note(job.takeError());
  if (!endings)
    return;
  for (auto [ending, result] : zip(*endings, theirs))
    if (ending.passed())
      result->failure->detail += "\nGCC agrees with Clang.";
    else
      *result = {.unknown =
                     "GCC disagrees with Clang too, so no one is blamed"};
}

CallResult CrossCaller::Job::judge(const Example &example) {
  std::vector<CommandLine> commands =
      owner.commandsFor(write("example.f90", example.fortran),
                        write("example.c", example.c), flags, folder);
  if (ProcessResult step = start(commandOf(commands[0], "-module-dir", folder));
      !step.succeeded())
    return resultOf(step);
  if (ProcessResult step = start(commands[1]); !step.succeeded())
    return resultOf(step);
  Build build{.run = start(commands[2], runSeconds)};
  if (build.run->succeeded())
    return {};
  return {.failure = mismatch("The program " + build.account())};
}

} // namespace firfuzz::bindc
