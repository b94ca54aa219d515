#include "triage/fortran/CaseTriage.h"
#include "generators/fortran/Simplify.h"
#include "oracles/Execute.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {
namespace {

using fortran::Plan;

/// In a symptom, `facts` are the features that a case needed, and `failure` is
/// this mark and the features that it was then simplified to. What one oracle
/// saw in a case explains nothing that another sees.
std::string markOf(StringRef oracle) {
  return ("fortran-" + oracle + ":").str();
}

class CaseTriage {
public:
  explicit CaseTriage(CheckOptions options) : options(std::move(options)) {}

  Error run(ArrayRef<Plan> cases, const Failure &failure);
  Error report(const FortranSource &source, Symptom symptom);

  std::vector<Symptom> known;
  std::vector<CheckOptions> mustPass;
  Diagnosis diagnosis;

private:
  const std::string &subject() const { return options.subjects.front(); }
  bool isRepeat(const Plan &plan);

  Error examine(Plan plan, const Failure &failure);

  CheckOptions options;
};

} // namespace

/// Nothing for a symptom that an older generator left.
static std::optional<Plan> simplifiedOf(const Symptom &symptom) {
  SmallVector<StringRef> features;
  SplitString(StringRef(symptom.failure).split(':').second, features);
  return Plan::of(features);
}

bool CaseTriage::isRepeat(const Plan &plan) {
  std::vector<StringRef> features = plan.features();
  auto symptom = find_if(known, [&](const Symptom &symptom) {
    return all_of(symptom.facts,
                  [&](StringRef fact) { return is_contained(features, fact); });
  });
  if (symptom == known.end())
    return false;
  if (!is_contained(diagnosis.repeats, symptom->key))
    diagnosis.repeats.push_back(symptom->key);
  return true;
}

Expected<std::optional<Failure>>
failureOfCases(ArrayRef<Plan> cases, CheckOptions options, StringRef oracle) {
  if (cases.empty())
    return std::nullopt;
  options.oracles = {oracle.str()};
  Expected<std::optional<Failure>> failure =
      firstLook(sourceOf(cases, options.settings), options);
  if (failure && *failure)
    (*failure)->oracle = oracle;
  return failure;
}

/// Judges a source in full, and if it fails, reduces it. Where
/// `symptom` has a key the cause is known, and only the symptom is new.
Error CaseTriage::report(const FortranSource &source, Symptom symptom) {
  Expected<CheckResult> report = checkCase(
      {.source = source, .passes = options.passes}, withBlame(options));
  if (!report)
    return report.takeError();
  const Failure *failure = leadingFailure(report->judgements.front().failures);
  if (!failure)
    return Error::success();

  Reproducer reproducer{.program = source.text,
                        .passes = options.passes,
                        .failure = *failure,
                        .signature = {symptom.key, failure->cause}};
  if (symptom.key.empty()) {
    FortranReduction reduction(options, *failure);
    reduction.mustPass = mustPass;
    reproducer.program = reduction.reduceText(source).value_or(source.text);
    reproducer.failure = reduction.failure;
    reproducer.before = reduction.moduleBefore(source);
    if (Error error = reduction.takeError())
      return error;
    if (Error error = fortranSignature(source.withText(reproducer.program),
                                       options, reproducer.failure)
                          .moveInto(reproducer.signature))
      return error;
    symptom.key = reproducer.signature.key;
  }
  reproducer.ops = count(reproducer.program, '\n');
  if (!symptom.failure.empty())
    reproducer.symptom = known.emplace_back(std::move(symptom));
  diagnosis.reduced.push_back(std::move(reproducer));
  return Error::success();
}

Error CaseTriage::examine(Plan plan, const Failure &failure) {
  FortranReduction reduction(options, failure);
  reduction.mustPass = mustPass;
  auto shows = [&](const Plan &candidate) {
    return reduction.shows(candidate);
  };
  // A known cause in another guise needs the same few dimensions.
  for (const Symptom &symptom : known)
    if (std::optional<Plan> pattern = simplifiedOf(symptom))
      if (Plan guess = project(plan, *pattern);
          guess.features().size() >= pattern->features().size() &&
          shows(guess)) {
        plan = guess;
        break;
      }
  plan = dropFeatures(plan, shows);
  Plan simplified = simplify(plan, shows);
  if (Error error = reduction.takeError())
    return error;

  Symptom symptom{.subject = subject(),
                  .failure = markOf(failure.oracle) +
                             join(simplified.features(), " ")};
  for (StringRef feature : plan.features())
    symptom.facts.push_back(feature.str());
  if (auto same = std::ranges::find(known, symptom.failure, &Symptom::failure);
      same != known.end())
    symptom.key = same->key;
  return report(sourceOf(simplified, options.settings), std::move(symptom));
}

Error CaseTriage::run(ArrayRef<Plan> cases, const Failure &failure) {
  options.oracles = {failure.oracle};
  std::vector<Plan> rest;
  copy_if(cases, std::back_inserter(rest),
          [&](const Plan &plan) { return !isRepeat(plan); });
  if (rest.size() > 1 && rest.size() < cases.size()) {
    Expected<std::optional<Failure>> left =
        failureOfCases(rest, options, failure.oracle);
    if (!left || !*left)
      return left.takeError();
  }

  bool isExplained = rest.size() <= 1 && rest.size() < cases.size();
  for (const Plan &plan : rest) {
    // What an earlier case has just shown may explain this one.
    if (isRepeat(plan))
      continue;
    Expected<std::optional<Failure>> own =
        failureOfCases(plan, options, failure.oracle);
    if (!own)
      return own.takeError();
    if (!*own)
      continue;
    isExplained = true;

    if (Error error = examine(plan, **own))
      return error;
  }
  // It takes several cases together.
  return isExplained ? Error::success()
                     : report(sourceOf(rest, options.settings), {});
}

Expected<Diagnosis> examineCases(ArrayRef<Plan> cases, const Failure &failure,
                                 const CheckOptions &options,
                                 ArrayRef<Symptom> known,
                                 ArrayRef<CheckOptions> mustPass) {
  CaseTriage triage(options);
  triage.mustPass = mustPass;
  for (const Symptom &symptom : known)
    if (symptom.subject == options.subjects.front() &&
        StringRef(symptom.failure).starts_with(markOf(failure.oracle)))
      triage.known.push_back(symptom);
  if (Error error = triage.run(cases, failure))
    return error;
  return std::move(triage.diagnosis);
}

Expected<Diagnosis> examineWhole(const FortranSource &source,
                                 const CheckOptions &options,
                                 ArrayRef<CheckOptions> mustPass) {
  CaseTriage triage(options);
  triage.mustPass = mustPass;
  if (Error error = triage.report(source, {}))
    return error;
  return std::move(triage.diagnosis);
}

Expected<Diagnosis> takeFailingCases(std::vector<Plan> &cases,
                                     const CheckOptions &options,
                                     ArrayRef<Symptom> known) {
  StringRef oracle = options.oracles.front();
  Expected<std::optional<Failure>> failure =
      failureOfCases(cases, options, oracle);
  if (!failure)
    return failure.takeError();
  if (!*failure)
    return Diagnosis();
  std::vector<Plan> passing, failing;
  for (const Plan &plan : cases) {
    Expected<std::optional<Failure>> own =
        failureOfCases(plan, options, oracle);
    if (!own)
      return own.takeError();
    (*own ? failing : passing).push_back(plan);
  }
  // It takes several cases together.
  if (failing.empty())
    std::swap(passing, failing);
  cases = std::move(passing);
  return examineCases(failing, **failure, options, known);
}

} // namespace firfuzz
