#include "oracles/Check.h"
#include "ir/Context.h"
#include "ir/Editor.h"
#include "ir/Verification.h"
#include "oracles/Changes.h"
#include "oracles/Compilation.h"
#include "oracles/Execute.h"
#include "oracles/cabi/CAbi.h"
#include "oracles/changes/SymbolGraph.h"
#include "oracles/flang/Stepwise.h"
#include "subjects/contracts/AbstractResult.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <deque>

using namespace mlir;
using llvm::Expected;

namespace firfuzz {

using OracleList = std::vector<const Oracle *>;

static Expected<OracleList> selectOracles(ArrayRef<std::string> names,
                                          const Pipeline &pipeline,
                                          Language language) {
  auto known = llvm::map_range(
      allOracles(), [](const Oracle &oracle) { return oracle.name; });
  for (const std::string &name : names)
    if (!llvm::is_contained(known, name))
      return llvm::createStringError("there is no oracle '" + name +
                                     "': choose from " +
                                     llvm::join(known, ", "));
  OracleList oracles;
  for (const Oracle &oracle : allOracles())
    if (names.empty() ? oracle.isDefaultFor(pipeline, language)
                      : llvm::is_contained(names, oracle.name))
      oracles.push_back(&oracle);
  return oracles;
}

/// Reports why there is no valid output. That is `verify`'s to say, so without
/// it nothing is decided.
static void reject(std::vector<Failure> failures, ModuleOp input,
                   const OracleList &oracles, Judgement &judgement) {
  listFunctions(input, judgement);
  const Failure &first = failures.front();
  judgement.abandon("there is no valid output: " + first.cause);
  if (first.kind == FailureKind::InvalidIR &&
      llvm::none_of(oracles, [](const Oracle *oracle) {
        return oracle->name == "verify";
      }))
    return;
  for (Failure &failure : failures)
    judgement.fail(std::move(failure));
  credit(judgement, "verify");
}

/// Returns whether the output verifies, and so was put to the oracles.
static bool judge(Trial &trial, const OracleList &oracles,
                  Judgement &judgement) {
  if (std::vector<Failure> failures = verificationFailures(trial.output);
      !failures.empty()) {
    reject(std::move(failures), trial.input, oracles, judgement);
    return false;
  }
  judgeTrial(trial, oracles, judgement);
  return true;
}

/// One subject's go at one input.
struct Checker::Attempt {
  OwningOpRef<ModuleOp> output;
  /// Set if the output verifies.
  std::optional<Trial> trial;
  Judgement judgement;

  bool passed() const { return trial && judgement.failures.empty(); }
  bool refused() const {
    return !judgement.failures.empty() &&
           judgement.failures.front().kind == FailureKind::Refusal;
  }
};

/// What all subjects of one test case share.
struct Checker::Input {
  /// Null if Flang gives none.
  ModuleOp module;
  const Target *target;
  Compilation *compilation = nullptr;
  /// Declared before the cache, since what is cached may point into the
  /// outputs.
  std::deque<Attempt> attempts;
  InputCache cache;
};

/// Whether a subject takes the source itself, and so gives no module.
bool Checker::isCompiler(StringRef name) const {
  return language == Language::Fortran && (isFlang(name) || pipeline.isFlang());
}

static bool judgePrograms(const OracleList &oracles) {
  return llvm::any_of(oracles, std::mem_fn(&Oracle::judgesProgram));
}

llvm::Error Checker::admit(StringRef name) {
  if (pipeline.isFlang() && language != Language::Fortran)
    return llvm::createStringError("the passes 'flang' take Fortran, not IR");
  if (pipeline.isFlang() && !isStockCompiler(name, flangPasses))
    return llvm::createStringError("the passes 'flang' need a Flang, and '" +
                                   name + "' is none");
  if (StringRef other = settings.baseline; pipeline.isFlang() &&
                                           !other.empty() && other != "none" &&
                                           !isStockCompiler(other, flangPasses))
    return llvm::createStringError("--baseline: '" + other + "' is no Flang");
  if (!isCompiler(name))
    return made.get(name, pipeline).takeError();
  StringRef flang = toolchainOf(name).tool(Toolchain::Flang).front();
  if (auto path = llvm::sys::findProgramByName(flang);
      !path || !llvm::sys::fs::can_execute(*path))
    return llvm::createStringError("cannot find a program '" + flang + "'");
  if (!pipeline.isFlang() &&
      (!isCapturedPass(pipeline.str()) || !judgePrograms(oracles)))
    return llvm::createStringError(
        "'" + name +
        "' runs its own passes, and only the oracle "
        "'execute' can judge it, unless the passes are 'flang'");
  return llvm::Error::success();
}

Expected<Checker> Checker::create(const CheckOptions &options,
                                  MLIRContext &context, Language language) {
  for (const Target *target : options.settings.targets)
    if (!target->isHost())
      return llvm::createStringError(
          "on " + target->triple +
          ", only Flang's own passes can be judged, by the oracle 'cabi'");
  Checker checker(context);
  checker.language = language;
  checker.settings = options.settings;
  if (llvm::Error error =
          Pipeline::parse(options.passes).moveInto(checker.pipeline))
    return error;
  if (llvm::Error error =
          selectOracles(options.oracles, checker.pipeline, language)
              .moveInto(checker.oracles))
    return error;

  std::vector<std::string> &names = checker.subjectNames;
  for (const std::string &name : options.subjects)
    if (!llvm::is_contained(names, name))
      names.push_back(name);
  if (names.empty()) {
    names = {"upstream"};
    if (checker.pipeline.hasOwnPass())
      names.push_back("ours");
  }
  for (const std::string &name : names)
    if (llvm::Error error = checker.admit(name))
      return error;
  return checker;
}

Trial Checker::trialOf(StringRef name, const Pipeline &passes,
                       Input &input) const {
  return {.subject = name,
          .pipeline = passes,
          .rewrite = passes.rewrite(),
          .input = input.module,
          .options = settings,
          .cache = input.cache,
          .target = input.target,
          .compilation = input.compilation};
}

/// Judges the functions that could be read, as if the others had never had
/// bodies.
Judgement Checker::judgeReadable(StringRef name, const Pipeline &passes,
                                 Outcome outcome, Input &input) {
  auto unreadable = std::exchange(outcome.unreadable, {});
  OwningOpRef<ModuleOp> readable = input.module.clone();
  for (const auto &[function, reason] : unreadable)
    if (Operation *symbol = readable->lookupSymbol(function))
      dropBody(symbol);
  Input rest{*readable, input.target};
  Judgement judgement =
      rest.attempts
          .emplace_back(judgeOutcome(name, passes, std::move(outcome), rest))
          .judgement;
  for (const auto &[function, reason] : unreadable) {
    judgement.addFunction(function, /*changed=*/true);
    judgement.undecided(function,
                        "the subject's output does not parse here: " + reason);
  }
  return judgement;
}

Checker::Attempt Checker::judgeOutcome(StringRef name, const Pipeline &passes,
                                       Outcome outcome, Input &input) {
  if (!outcome.unreadable.empty())
    return {.judgement =
                judgeReadable(name, passes, std::move(outcome), input)};
  Attempt attempt{std::move(outcome.output)};
  Judgement &judgement = attempt.judgement;
  judgement.subject = name;
  if (outcome.failure) {
    reject({std::move(*outcome.failure)}, input.module, oracles, judgement);
  } else if (!attempt.output) {
    listFunctions(input.module, judgement);
    judgement.abandon(outcome.unknown);
  } else {
    Trial trial = trialOf(name, passes, input);
    trial.output = *attempt.output;
    if (judge(trial, oracles, judgement))
      attempt.trial.emplace(std::move(trial));
  }
  return attempt;
}

Checker::Attempt Checker::attempt(StringRef name, Input &input) {
  if (input.module && !isCompiler(name))
    return judgeOutcome(name, pipeline, made.run(name, pipeline, input.module),
                        input);
  Attempt none;
  none.judgement.subject = name;
  if (!isCompiler(name))
    none.judgement.abandon(input.compilation->whyNoModule);
  return none;
}

/// Whether some subject shows that `input` can be transformed.
/// The built-in ones are asked even if they were not chosen.
bool Checker::anotherSucceeds(Input &input) {
  if (llvm::any_of(input.attempts, std::mem_fn(&Attempt::passed)))
    return true;
  return llvm::any_of(std::array{"ours", "upstream"}, [&](StringRef other) {
    return !llvm::is_contained(subjectNames, other) &&
           attempt(other, input).passed();
  });
}

/// Whether `caller` is `callee`, or may fail because that does.
static bool reaches(ModuleOp module, StringRef caller, StringRef callee) {
  Operation *from = module.lookupSymbol(caller);
  return caller == callee ||
         (from && SymbolGraph(module).reachedFrom(from).contains(
                      module.lookupSymbol(callee)));
}

/// Names, for each failure, the first pass after which the function fails.
void Checker::blamePass(Judgement &judgement, Input &input) {
  auto isOpen = [](const Failure &failure) { return failure.pass.empty(); };
  if (pipeline.steps.empty() || llvm::none_of(judgement.failures, isOpen))
    return;
  Pipeline allButLast{ArrayRef(pipeline.steps).drop_back()};
  for (PassStep &step :
       made.steps(judgement.subject, allButLast, input.module)) {
    std::vector<Failure> earlier = judgeOutcome(judgement.subject, step.passes,
                                                std::move(step.outcome), input)
                                       .judgement.failures;
    for (Failure &failure : llvm::make_filter_range(judgement.failures, isOpen))
      if (llvm::any_of(earlier, [&](const Failure &other) {
            // Whatever follows an invalid output is that output's fault.
            return other.kind == FailureKind::InvalidIR ||
                   (other.kind == failure.kind &&
                    reaches(input.module, failure.function, other.function));
          }))
        failure.pass = step.passes.steps.back();
    if (llvm::none_of(judgement.failures, isOpen))
      return;
  }
  for (Failure &failure : llvm::make_filter_range(judgement.failures, isOpen))
    failure.pass = pipeline.steps.back();
}

std::vector<Judgement> Checker::judgeSubjects(Input &input) {
  for (const std::string &name : subjectNames)
    input.attempts.push_back(attempt(name, input));

  std::vector<Judgement> judgements;
  for (const Attempt &own : input.attempts) {
    Judgement &judgement = judgements.emplace_back(own.judgement);
    if (own.refused() && !anotherSucceeds(input)) {
      // There may be no right transformation.
      judgement = {};
      judgement.subject = own.judgement.subject;
      listFunctions(input.module, judgement);
      judgement.abandon("refused: " + own.judgement.failures.front().cause);
    }
    for (const Attempt &other : input.attempts)
      for (const Oracle *oracle : oracles)
        if (oracle->compare && &other != &own && own.passed() &&
            other.passed()) {
          oracle->compare(*own.trial, *other.trial, judgement);
          credit(judgement, oracle->name);
        }
    blamePass(judgement, input);
  }
  return judgements;
}

std::vector<Judgement> Checker::check(ModuleOp module) {
  Input input{module, &Target::host()};
  return judgeSubjects(input);
}

Expected<CheckResult> Checker::check(const TestCase &test) {
  std::optional<Compilation> compilation;
  Input input{test.module, test.target};
  if (!test.source)
    return CheckResult{judgeSubjects(input)};

  input.compilation = &compilation.emplace(test, settings, subjectNames,
                                           judgePrograms(oracles));
  if (llvm::Error error = compilation->compile(*context))
    return error;
  input.module = *compilation->module;
  std::vector<Judgement> judgements = judgeSubjects(input);
  for (Judgement &judgement : judgements) {
    if (pipeline.isFlang() &&
        !llvm::all_of(oracles, std::mem_fn(&Oracle::judgesProgram)))
      judgeSteps(*compilation, oracles, settings, judgement);
    for (const Oracle &oracle : allOracles())
      // A compiler that breaks down is a finding under any oracle.
      if (oracle.judgesProgram &&
          (llvm::is_contained(oracles, &oracle) ||
           compilation->builder
               .build(compilation->compilerOf(judgement.subject))
               .breakdown))
        oracle.judge(trialOf(judgement.subject, pipeline, input), judgement);
  }
  if (llvm::Error error = compilation->builder.takeError())
    return error;
  return CheckResult{std::move(judgements), compilation->fir};
}

Expected<CheckResult> checkCase(const TestCase &test, CheckOptions options) {
  if (bindc::asksForCAbi(test, options))
    return bindc::checkInterfaces(test, options);
  std::unique_ptr<MLIRContext> fresh = test.source ? createContext() : nullptr;
  options.passes = test.passes;
  Expected<Checker> checker = Checker::create(
      options, fresh ? *fresh : *ModuleOp(test.module).getContext(),
      test.language());
  if (!checker)
    return checker.takeError();
  return checker->check(test);
}

Expected<Judgement> validate(ModuleOp before, ModuleOp after,
                             const CheckOptions &options) {
  Pipeline none;
  Expected<OracleList> oracles =
      selectOracles(options.oracles, none, Language::IR);
  if (!oracles)
    return oracles.takeError();
  Judgement judgement;
  if (std::vector<Failure> failures = verificationFailures(after);
      !failures.empty()) {
    reject(std::move(failures), before, *oracles, judgement);
    return judgement;
  }
  InputCache cache;
  Trial trial{.pipeline = none,
              .rewrite = inferRewrite(before, after),
              .input = before,
              .output = after,
              .options = options.settings,
              .cache = cache};
  judge(trial, *oracles, judgement);
  return judgement;
}

} // namespace firfuzz
