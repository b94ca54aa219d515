#include "triage/Baseline.h"
#include "ir/Context.h"
#include "ir/Extensions.h"
#include "subjects/flang/Flang.h"
#include "support/Guard.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace firfuzz {

constexpr llvm::StringLiteral unpackagedMark = "unpackaged | ";

bool isUnpackaged(StringRef subject, const Pipeline &pipeline) {
  if (subject != "upstream")
    return !runsInProcess(subject);
  return subject != packagedSubject() ||
         llvm::any_of(pipeline.steps, usesPluginPass);
}

void markUnpackaged(CauseSignature &signature) {
  if (isUnpackaged(signature.key))
    return;
  signature.key.insert(0, unpackagedMark);
  for (std::string &alias : signature.aliases)
    alias.insert(0, unpackagedMark);
}

bool isUnpackaged(StringRef signature) {
  return signature.starts_with(unpackagedMark);
}

bool overlap(const Failure &first, const Failure &second) {
  return first.function.empty() || second.function.empty() ||
         first.function == second.function;
}

bool breaksDown(const Failure &failure) {
  return failure.kind == FailureKind::Crash ||
         failure.kind == FailureKind::Hang;
}

bool areAlike(const Failure &first, const Failure &second) {
  // How a wild read ends depends on the process.
  if (breaksDown(first) || breaksDown(second))
    return breaksDown(first) && breaksDown(second);
  return first.kind == second.kind && first.function == second.function &&
         // The detail of an undefined output has a location, which only a
         // tool's has.
         (first.kind == FailureKind::WrongCode &&
                  first.mode == FailureMode::Plain
              ? first.detail == second.detail
              : first.cause == second.cause);
}

/// What `baseline` runs in place of `passes`. A pass that it lacks most likely
/// folds, and so meets the bugs of its folders and patterns.
static std::string passesFor(StringRef baseline, StringRef passes) {
  static std::map<std::pair<std::string, std::string>, std::string> answers;
  auto [answer, isNew] = answers.try_emplace({baseline.str(), passes.str()});
  if (!isNew)
    return answer->second;
  std::unique_ptr<MLIRContext> context = createContext();
  auto has = [&](StringRef step) {
    return !usesPluginPass(step) &&
           !llvm::errorToBool(
               createSubject(baseline, {{step.str()}}, *context).takeError());
  };
  Pipeline given = llvm::cantFail(Pipeline::parse(passes)), nearest;
  for (StringRef step : given.steps) {
    if (has(step))
      nearest.steps.push_back(step.str());
    else if (has(Pipeline::passOf(step)))
      nearest.steps.push_back(Pipeline::passOf(step).str());
    else
      llvm::append_values(nearest.steps, "fold", "canonicalize");
  }
  return answer->second = nearest.str();
}

Baselines Baselines::of(const CheckOptions &options, Language language) {
  StringRef subject = options.subjects.front(),
            named = options.settings.baseline;
  auto under = [&](StringRef baseline) {
    CheckOptions other = options;
    other.subjects = {baseline.str()};
    if (language == Language::IR)
      other.passes = passesFor(baseline, options.passes);
    return other;
  };
  Baselines baselines;
  // Our passes, and seeded faults, are no release of anything.
  if (named == "none" || (runsInProcess(subject) && subject != "upstream"))
    return baselines;
  if (isUnpackaged(subject, llvm::cantFail(Pipeline::parse(options.passes))))
    baselines.packaged = under(packagedSubject());
  baselines.isNamed = !named.empty();
  if (baselines.isNamed)
    baselines.chosen = under(named);
  // Some crashes show only in a tool, and some only in this process.
  else if (!runsInProcess(subject))
    baselines.chosen =
        under(llvm::sys::path::parent_path(Toolchain::linked().folder()));
  else
    baselines.chosen = baselines.packaged;
  return baselines;
}

llvm::Expected<Judgement> judgeReduced(StringRef program, Language language,
                                       const CheckOptions &options) {
  llvm::Expected<ParsedCase> test =
      ParsedCase::ofStored(program, language, options.passes);
  if (!test)
    return test.takeError();
  ScopedHangLimit impatient(test->module ? 10 * shortLimit(test->module)
                                         : hangLimit);
  llvm::Expected<CheckResult> result = checkCase(*test, options);
  if (!result)
    return result.takeError();
  return std::move(result->judgements.front());
}

void Baselines::compare(Reproducer &reproducer, Language language) const {
  // The packaged LLVM has just failed in this process.
  if (!chosen || (!isNamed && !isUnpackaged(reproducer.signature.key)))
    return;
  CheckOptions options = *chosen;
  StringRef baseline = chosen->subjects.front();
  if (language == Language::IR)
    options.passes = passesFor(baseline, reproducer.passes);
  options.oracles.push_back(reproducer.failure.oracle);
  // No tool shows what only the C++ interface does.
  FailureKind kind = reproducer.failure.kind;
  if (!runsInProcess(baseline) &&
      (kind == FailureKind::FoldContract || kind == FailureKind::TypeContract))
    return;
  std::optional<Judgement> judgement = llvm::expectedToOptional(
      judgeReduced(reproducer.program, language, options));
  if (!judgement || judgement->verdict() == Verdict::Unknown)
    return;
  reproducer.baseline = baseline;
  reproducer.regression = judgement->failures.empty();
}

llvm::Error checkBaseline(const OracleOptions &settings, Language language) {
  const std::string &name = settings.baseline;
  if (name.empty() || name == "none")
    return llvm::Error::success();
  std::unique_ptr<MLIRContext> context = createContext();
  llvm::Error error =
      Checker::create({{name}, language == Language::IR ? "" : defaultPasses},
                      *context, language)
          .takeError();
  if (!error && language == Language::IR)
    error = createSubject(name, {{"cse"}}, *context).takeError();
  if (error)
    return llvm::createStringError("--baseline: " + toString(std::move(error)));
  return llvm::Error::success();
}

} // namespace firfuzz
