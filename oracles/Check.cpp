#include "oracles/Check.h"
#include "oracles/Changes.h"
#include "oracles/Signatures.h"
#include "oracles/Verify.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using llvm::Expected;

namespace firfuzz {

using OracleList = std::vector<const Oracle *>;

static Expected<OracleList> selectOracles(ArrayRef<std::string> names,
                                          const Pipeline &pipeline) {
  auto known = llvm::map_range(
      allOracles(), [](const Oracle &oracle) { return oracle.name; });
  for (const std::string &name : names)
    if (!llvm::is_contained(known, name))
      return llvm::createStringError("there is no oracle '" + name +
                                     "': choose from " +
                                     llvm::join(known, ", "));
  OracleList oracles;
  for (const Oracle &oracle : allOracles())
    if (names.empty() ? !oracle.appliesTo || oracle.appliesTo(pipeline)
                      : llvm::is_contained(names, oracle.name))
      oracles.push_back(&oracle);
  return oracles;
}

/// Puts `oracle`'s name to the failures that have none yet.
static void credit(Judgement &judgement, StringRef oracle) {
  for (Failure &failure : judgement.failures)
    if (failure.oracle.empty())
      failure.oracle = oracle;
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
  listChanges(trial, judgement);
  for (const Oracle *oracle : oracles) {
    oracle->judge(trial, judgement);
    credit(judgement, oracle->name);
  }
  for (const FunctionVerdict &function : judgement.functions())
    if (function.verdict == Verdict::Unknown)
      judgement.undecided(function.name, "none of the chosen oracles applies");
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

Expected<Checker> Checker::create(const CheckOptions &options,
                                  MLIRContext &context) {
  Checker checker;
  checker.context = &context;
  checker.settings = options.settings;
  if (llvm::Error error =
          Pipeline::parse(options.passes).moveInto(checker.pipeline))
    return error;
  if (llvm::Error error = selectOracles(options.oracles, checker.pipeline)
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
    if (auto subject = checker.subject(name, checker.pipeline); !subject)
      return subject.takeError();
  return checker;
}

Expected<Subject *> Checker::subject(StringRef name, const Pipeline &passes) {
  Subject &subject = subjectCache[{name.str(), passes.steps.size()}];
  if (!subject)
    if (llvm::Error error =
            createSubject(name, passes, *context).moveInto(subject))
      return error;
  return &subject;
}

Checker::Attempt Checker::attempt(StringRef name, const Pipeline &passes,
                                  ModuleOp input, InputCache &cache) {
  Expected<Subject *> transform = subject(name, passes);
  Outcome outcome = transform
                        ? (**transform)(input)
                        : Outcome{.unknown = toString(transform.takeError())};
  Attempt attempt{std::move(outcome.output)};
  Judgement &judgement = attempt.judgement;
  judgement.subject = name;
  if (outcome.failure) {
    reject({std::move(*outcome.failure)}, input, oracles, judgement);
  } else if (!attempt.output) {
    listFunctions(input, judgement);
    judgement.abandon(outcome.unknown);
  } else {
    Trial trial{.subject = name,
                .pipeline = passes,
                .rewrite = passes.rewrite(),
                .input = input,
                .output = *attempt.output,
                .options = settings,
                .cache = cache};
    if (judge(trial, oracles, judgement))
      attempt.trial.emplace(std::move(trial));
  }
  return attempt;
}

/// Whether some subject shows that `input` can be transformed.
/// The built-in ones are asked even if they were not chosen.
bool Checker::anotherSucceeds(ArrayRef<Attempt> attempts, ModuleOp input,
                              InputCache &cache) {
  if (llvm::any_of(attempts,
                   [](const Attempt &attempt) { return attempt.passed(); }))
    return true;
  return llvm::any_of(std::array{"ours", "upstream"}, [&](StringRef other) {
    return !llvm::is_contained(subjectNames, other) &&
           attempt(other, pipeline, input, cache).passed();
  });
}

/// Names, for each failure, the first pass after which the function fails.
void Checker::blamePass(Judgement &judgement, ModuleOp input,
                        InputCache &cache) {
  Pipeline prefix;
  for (const std::string &step : pipeline.steps) {
    if (llvm::all_of(judgement.failures, [](const Failure &failure) {
          return !failure.pass.empty();
        }))
      return;
    prefix.steps.push_back(step);
    std::vector<Failure> earlier =
        &step == &pipeline.steps.back()
            ? judgement.failures
            : attempt(judgement.subject, prefix, input, cache)
                  .judgement.failures;
    for (Failure &failure : judgement.failures)
      if (failure.pass.empty() &&
          llvm::any_of(earlier, [&](const Failure &other) {
            // Whatever follows an invalid output is that output's fault.
            return other.kind == FailureKind::InvalidIR ||
                   (other.kind == failure.kind &&
                    other.function == failure.function);
          }))
        failure.pass = step;
  }
}

std::vector<Judgement> Checker::check(ModuleOp input) {
  // Declared first, since what is cached may point into the outputs.
  std::vector<Attempt> attempts;
  InputCache cache;
  attempts.reserve(subjectNames.size());
  for (const std::string &name : subjectNames)
    attempts.push_back(attempt(name, pipeline, input, cache));

  std::vector<Judgement> judgements;
  for (const Attempt &own : attempts) {
    Judgement &judgement = judgements.emplace_back(own.judgement);
    if (own.refused() && !anotherSucceeds(attempts, input, cache)) {
      // There may be no right transformation.
      judgement = {};
      judgement.subject = own.judgement.subject;
      listFunctions(input, judgement);
      judgement.abandon("refused: " + own.judgement.failures.front().cause);
    }
    for (const Attempt &other : attempts)
      for (const Oracle *oracle : oracles)
        if (oracle->compare && &other != &own && own.passed() &&
            other.passed()) {
          oracle->compare(*own.trial, *other.trial, judgement);
          credit(judgement, oracle->name);
        }
    blamePass(judgement, input, cache);
  }
  return judgements;
}

Expected<Judgement> validate(ModuleOp before, ModuleOp after,
                             const CheckOptions &options) {
  Pipeline none;
  Expected<OracleList> oracles = selectOracles(options.oracles, none);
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
