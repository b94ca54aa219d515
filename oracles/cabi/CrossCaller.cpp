#include "oracles/cabi/CrossCaller.h"
#include "oracles/cabi/Sources.h"
#include "runners/Runner.h"
#include "runners/process/Confined.h"
#include "runners/process/Freestanding.h"
#include "subjects/Subject.h"
#include "subjects/flang/Build.h"
#include "subjects/flang/Flang.h"
#include "support/Diagnostics.h"
#include "support/Files.h"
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

bool takesSignatures(StringRef subject) {
  return subject == "upstream" || subject == controlSubject || isFlang(subject);
}

template <typename... Parts>
static CommandLine commandOf(const Parts &...parts) {
  CommandLine command;
  auto add = [&](const auto &part) {
    if constexpr (std::is_convertible_v<decltype(part), StringRef>)
      command.push_back(StringRef(part).str());
    else
      for (StringRef word : part)
        command.push_back(word.str());
  };
  (add(parts), ...);
  return command;
}

static CommandLine clangFor(const Target &target) {
  return commandOf(Toolchain::linked().folder() + "/clang",
                   target.compilerFlags(), freestandingFlags);
}

static bool hasKind(const Target &target, Kind kind) {
  switch (kind == Kind::Struct ? kind : Type{kind}.scalar().part) {
  case Kind::Int128:
    return target.hasInt128;
  case Kind::Extended:
    return target.hasExtended;
  case Kind::Quad:
    return !target.quad.empty();
  default:
    return true;
  }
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

/// What it means that a compiler failed on one signature.
static CallResult resultOf(const ProcessResult &compilation) {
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

/// One program, in a temporary folder.
class CrossCaller::Job {
public:
  Job(CrossCaller &owner, ArrayRef<Signature> signatures, const Flags &flags)
      : owner(owner), signatures(signatures), flags(flags),
        sources(signatures, owner.target) {
    note(createScratchFolder().moveInto(folder));
  }
  ~Job() {
    if (!folder.empty())
      (void)sys::fs::remove_directories(folder);
  }

  /// Takes the subject's side as far as LLVM IR.
  ProcessResult lower();
  /// Nothing, with the tool's result in `failed`, if a step fails.
  std::optional<std::vector<CallResult>> judge(ProcessResult &failed);
  CallResult judge(const Example &example);

  /// No result means anything unless this succeeds.
  Error takeError() {
    return trouble.empty() ? Error::success() : createStringError(trouble);
  }

private:
  void note(Error error) {
    if (std::string text = toString(std::move(error)); trouble.empty())
      trouble = text;
  }
  std::string path(StringRef name) const { return folder + "/" + name.str(); }
  std::string write(StringRef name, StringRef text) {
    if (trouble.empty())
      note(writeFile(path(name), text));
    return path(name);
  }
  std::string read(StringRef name) {
    return expectedToOptional(readFile(path(name))).value_or("");
  }
  ProcessResult start(const CommandLine &command,
                      unsigned seconds = compilerSeconds);
  /// For a step that only the set-up can make fail.
  void require(const CommandLine &command);
  std::optional<std::vector<TestEnding>> linkAndRun(StringRef object,
                                                    ProcessResult &failed);
  void explain(MutableArrayRef<CallResult> results);
  void askGcc(MutableArrayRef<CallResult> results);

  CrossCaller &owner;
  ArrayRef<Signature> signatures;
  const Flags &flags;
  Sources sources;
  std::string folder, trouble;
};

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
      failure.pass = "target-rewrite";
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

CrossCaller::CrossCaller(StringRef subject, const Target &target)
    : subject(subject), target(target) {
  compiler =
      subject == controlSubject
          ? clangFor(target)
          : commandOf(Toolchain::of(isFlang(subject) ? subject : linkedFlang())
                          .tool(Toolchain::Flang),
                      target.compilerFlags());
}

CrossCaller &CrossCaller::of(StringRef subject, const Target &target) {
  static std::map<std::pair<std::string, const Target *>, CrossCaller> made;
  std::pair key(subject.str(), &target);
  if (!made.contains(key))
    made.emplace(key, CrossCaller(subject, target));
  return made.at(key);
}

std::vector<CommandLine> CrossCaller::commandsFor(StringRef fortran,
                                                  StringRef c,
                                                  const Flags &flags,
                                                  StringRef folder) const {
  std::string object = folder.str() + "/fortran.o",
              program = folder.str() + "/a.out";
  return {commandOf(compiler, flags, "-c", fortran, "-o", object),
          commandOf(clangFor(target), "-O1", freestandingLinkFlags, c, object,
                    "-o", program),
          Runner(target).commandFor(program)};
}

Expected<std::string> CrossCaller::refusalOf(const Signature &probe) {
  std::string key = probe.str() + (probe.indirect ? "*" : "");
  if (!refusals.contains(key)) {
    Flags flags{"-O0"};
    Job job(*this, probe, flags);
    ProcessResult result = job.lower();
    if (Error error = job.takeError())
      return error;
    // A crash is no refusal, and is found when the signature is run.
    refusals[key] = result.succeeded() ? "" : resultOf(result).unknown;
  }
  return refusals[key];
}

static const Type smallStruct{Kind::Struct, {{Kind::Int32}}};
static const Signature structArgument{{smallStruct}},
    structResult{{}, smallStruct}, pointerCall{{{}}, {}, /*indirect=*/true};

/// Every Flang has the kinds before this one.
constexpr Kind firstUnusual = Kind::Int128;

static std::optional<Signature> probeOf(Kind kind) {
  if (kind < firstUnusual || kind >= Kind::Reference)
    return std::nullopt;
  return Signature{{{kind}}, Type{kind}};
}

Expected<std::string> CrossCaller::refusalOfParts(const Signature &signature) {
  std::vector<Signature> probes;
  if (any_of(signature.arguments, std::mem_fn(&Type::isStruct)))
    probes.push_back(structArgument);
  if (signature.result && signature.result->isStruct())
    probes.push_back(structResult);
  if (signature.indirect)
    probes.push_back(pointerCall);
  signature.holds([&](const Type &type) {
    if (std::optional<Signature> probe = probeOf(type.kind))
      probes.push_back(*probe);
    return false;
  });
  for (const Signature &probe : probes)
    if (Expected<std::string> refusal = refusalOf(probe);
        !refusal || !refusal->empty())
      return refusal;
  return "";
}

Expected<Palette> CrossCaller::palette(std::set<std::string> &lacks) {
  Error errors = Error::success();
  auto takes = [&](const Signature &probe) {
    std::string refusal;
    if (!errors)
      errors = refusalOf(probe).moveInto(refusal);
    if (!refusal.empty())
      lacks.insert(refusal);
    return refusal.empty();
  };
  Palette offered{.structArguments = takes(structArgument),
                  .structResults = takes(structResult),
                  .procedurePointers = takes(pointerCall)};
  for (const Scalar &scalar : allScalars()) {
    std::optional<Signature> probe = probeOf(scalar.kind);
    // Without a real kind there is no complex one.
    if (hasKind(target, scalar.kind) &&
        (scalar.part == scalar.kind ||
         is_contained(offered.kinds, scalar.part)) &&
        (!probe || takes(*probe)))
      offered.kinds.push_back(scalar.kind);
  }
  if (errors)
    return errors;
  return offered;
}

Expected<std::vector<CallResult>>
CrossCaller::run(ArrayRef<Signature> signatures, const Flags &flags) {
  std::vector<CallResult> results(signatures.size());
  std::string obstacle = Runner(target).obstacle();
  std::vector<size_t> open;
  for (auto [i, signature, result] : enumerate(signatures, results)) {
    result.unknown = obstacle;
    if (signature.holds(
            [&](const Type &type) { return !hasKind(target, type.kind); }))
      result.unknown = "it has a type that C lacks on " + target.name().str();
    if (result.unknown.empty())
      open.push_back(i);
  }

  // A compiler that fails on one signature fails on the file. Then those go
  // whose parts it refuses, and the rest is halved until the culprit is alone.
  std::vector<std::vector<size_t>> groups{open};
  while (!groups.empty()) {
    std::vector<size_t> group = std::move(groups.back()), kept;
    groups.pop_back();
    if (group.empty())
      continue;
    auto chosen = map_to_vector(group, [&](size_t i) { return signatures[i]; });
    Job job(*this, chosen, flags);
    ProcessResult failed;
    std::optional<std::vector<CallResult>> judged = job.judge(failed);
    if (Error error = job.takeError())
      return error;
    if (!judged && group.size() == 1)
      judged = {resultOf(failed)};
    if (judged) {
      for (auto [i, result] : zip(group, *judged))
        results[i] = std::move(result);
      continue;
    }
    for (size_t i : group) {
      if (Error error =
              refusalOfParts(signatures[i]).moveInto(results[i].unknown))
        return error;
      if (results[i].unknown.empty())
        kept.push_back(i);
    }
    size_t half = kept.size() == group.size() ? kept.size() / 2 : 0;
    groups.push_back(ArrayRef(kept).take_front(half));
    groups.push_back(ArrayRef(kept).drop_front(half));
  }
  return results;
}

Expected<CallResult> CrossCaller::run(const Example &example,
                                      const Flags &flags) {
  if (std::string obstacle = Runner(target).obstacle(); !obstacle.empty())
    return CallResult{.unknown = obstacle};
  Job job(*this, {}, flags);
  CallResult result = job.judge(example);
  if (Error error = job.takeError())
    return error;
  return result;
}

Example exampleOf(const Signature &signature, const Target &target,
                  const Flags &flags) {
  Sources sources(signature, target);
  return {"! " + join(signature.features(), " ") + "\n" + sources.fortran() +
              flagsDirective.str() + " " +
              join(commandOf(target.compilerFlags(), flags), " ") + "\n",
          sources.c(/*alone=*/true)};
}

} // namespace firfuzz::bindc
