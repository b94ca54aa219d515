#include "triage/fortran/Reduction.h"
#include "generators/fortran/FortranGenerator.h"
#include "generators/fortran/Simplify.h"
#include "oracles/Execute.h"
#include "reducer/fortran/ConformanceGuard.h"
#include "reducer/fortran/Statements.h"
#include "triage/Baseline.h"
#include "triage/Triage.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

using fortran::Plan;

FortranSource sourceOf(ArrayRef<Plan> cases, const OracleOptions &settings) {
  FortranSource source{"program.f90", writeProgram(cases),
                       /*checksItself=*/true};
  source.addFlags(settings.fortranFlags);
  return source;
}

std::vector<Plan> casesOf(const FortranSource &source,
                          const OracleOptions &settings) {
  std::vector<Plan> cases = fortran::headingsOf(source.text);
  if (cases.empty() || sourceOf(cases, settings).text != source.text)
    return {};
  return cases;
}

CheckOptions withBlame(CheckOptions options) {
  if (options.passes == flangPasses &&
      is_contained(options.oracles, executeOracle))
    options.oracles.push_back("interpret");
  return options;
}

/// The signature of what the oracles of FIR see, if they see anything.
static Expected<std::optional<CauseSignature>>
signatureOfFIR(const FortranSource &source, CheckOptions options) {
  // The costly oracles are only asked if the others see nothing.
  std::vector<std::string> cheap =
      cheapOracles(cantFail(Pipeline::parse(options.passes)));
  for (std::vector<std::string> oracles : {cheap, {}}) {
    options.oracles = std::move(oracles);
    Expected<CheckResult> report =
        checkCase({.source = source, .passes = options.passes}, options);
    if (!report)
      return report.takeError();
    std::vector<Failure> &failures = report->judgements.front().failures;
    erase_if(failures,
             [](const Failure &f) { return f.oracle == executeOracle; });
    if (failures.empty())
      continue;
    auto reproducer = rederive(report->fir, options,
                               report->judgements.front().gravest()->kind);
    if (!reproducer)
      return reproducer.takeError();
    if (*reproducer)
      return (*reproducer)->signature;
  }
  return std::nullopt;
}

/// The same where the passes are all of Flang's, if the linked pass at fault
/// fails on what it is given there.
static Expected<std::optional<CauseSignature>>
signatureOfStep(const FortranSource &source, CheckOptions options,
                const Failure &failure) {
  if (!runsInProcess(options.subjects.front()))
    return std::nullopt;
  FortranReduction reduction(options, failure);
  std::string before = reduction.moduleBefore(source);
  if (Error error = reduction.takeError())
    return error;
  options.passes = failure.pass;
  options.oracles = {"verify", "abi", "interpret"};
  if (failure.oracle != executeOracle)
    options.oracles.push_back(failure.oracle);
  // A program that does not end has been miscompiled too.
  FailureKind kind =
      showsWhenRun(failure) ? FailureKind::WrongCode : failure.kind;
  auto reproducer = before.empty()
                        ? std::nullopt
                        : expectedToOptional(rederive(before, options, kind));
  if (!reproducer || !*reproducer)
    return std::nullopt;
  return (*reproducer)->signature;
}

Expected<CauseSignature> fortranSignature(const FortranSource &source,
                                          const CheckOptions &options,
                                          const Failure &failure) {
  if (!failure.pass.empty()) {
    auto signature = options.passes == flangPasses
                         ? signatureOfStep(source, options, failure)
                         : signatureOfFIR(source, options);
    if (!signature)
      return signature.takeError();
    if (*signature)
      return **signature;
  }
  return plainSignature(source, options, failure);
}

CauseSignature plainSignature(const FortranSource &source,
                              const CheckOptions &options,
                              const Failure &failure) {
  std::string place = failure.pass.empty() ? "Flang" : failure.pass;
  std::string what = failure.cause;
  // A compiler's message names its cause. A program's failure does not.
  if (std::vector<Plan> cases = fortran::headingsOf(source.text);
      cases.size() == 1 &&
      (showsWhenRun(failure) || (options.passes == flangPasses &&
                                 failure.kind == FailureKind::WrongCode)))
    what += " with " + join(causeOf(cases.front()), ", ");
  std::vector<std::string> key{nameOf(failure.kind).str(), place, what};
  append_range(key, ArrayRef(failure.frames).take_front(3));
  CauseSignature signature{json::fixUTF8(join(key, " | ")),
                           json::fixUTF8(place + ": " + what)};
  if (isUnpackaged(options.subjects.front(),
                   cantFail(Pipeline::parse(options.passes))))
    markUnpackaged(signature);
  return signature;
}

FortranReduction::FortranReduction(CheckOptions options, Failure failure)
    : failure(std::move(failure)), options(std::move(options)) {
  this->options.oracles = {this->failure.oracle};
}

Error FortranReduction::takeError() {
  return trouble.empty() ? Error::success() : createStringError(trouble);
}

static bool looksAlike(const Failure &first, const Failure &second) {
  return first.kind == second.kind && first.cause == second.cause &&
         ArrayRef(first.frames).take_front(3) ==
             ArrayRef(second.frames).take_front(3);
}

bool FortranReduction::othersPass(const FortranSource &source) const {
  return all_of(mustPass, [&](const CheckOptions &other) {
    auto found = expectedToOptional(firstLook(source, other));
    return found && !*found;
  });
}

bool FortranReduction::shows(ArrayRef<Plan> cases) {
  FortranSource source = sourceOf(cases, options.settings);
  auto [answer, isNew] = answers.try_emplace(source.text);
  if (isNew && !isOver()) {
    std::optional<Failure> found;
    if (Error error = firstLook(source, options).moveInto(found))
      trouble = toString(std::move(error));
    answer->second =
        found && looksAlike(*found, failure) && othersPass(source) && !isOver();
  }
  return answer->second;
}

bool FortranReduction::failsAlike(const FortranSource &source) {
  // Most candidates that are errors simply do not compile.
  std::optional<CheckResult> report = expectedToOptional(checkCase(
      {.source = source, .passes = options.passes}, withBlame(options)));
  if (!report || isOver())
    return false;
  Judgement &judgement = report->judgements.front();
  for (const Failure &found : judgement.failures)
    if (looksAlike(found, failure) && found.pass == failure.pass &&
        othersPass(source)) {
      failure = found;
      before = judgement.inputs[found.pass];
      return true;
    }
  return false;
}

std::string FortranReduction::moduleBefore(const FortranSource &source) {
  if (before.empty() && options.passes == flangPasses)
    failsAlike(source);
  return before;
}

std::optional<std::string>
FortranReduction::reduceText(const FortranSource &source) {
  Expected<ConformanceGuard> guard =
      ConformanceGuard::create(source, options.settings);
  if (!guard) {
    trouble = toString(guard.takeError());
    return std::nullopt;
  }
  // Where the pass is at fault, the other rewrite's program vouches for each
  // candidate. What conforms by construction is not risked on that alone.
  if (!guard->isComplete() &&
      (source.checksItself || (showsWhenRun(failure) && failure.pass.empty())))
    return std::nullopt;

  std::string reduced = reduceStatements(source, [&](const std::string &text) {
    FortranSource candidate = source.withText(text);
    bool conforms = false;
    if (!isOver())
      if (Error error = guard->admits(candidate).moveInto(conforms))
        trouble = toString(std::move(error));
    if (!conforms || !failsAlike(candidate))
      return false;
    onStep(text);
    return true;
  });
  // A signature is derived from the heading.
  if (std::vector<Plan> cases = fortran::casesOf(source.text);
      cases.size() == 1 && fortran::headingsOf(reduced).empty())
    return headingOf(cases.front(), 1) + reduced;
  return reduced;
}

std::optional<std::string> FortranReduction::reduce(FortranSource source) {
  source.addFlags(options.settings.fortranFlags);
  std::vector<Plan> cases = casesOf(source, options.settings);
  auto alone = find_if(cases, [&](const Plan &plan) { return shows(plan); });
  if (alone == cases.end())
    return reduceText(source);
  auto test = [&](const Plan &plan) { return shows(plan); };
  FortranSource smaller =
      sourceOf(simplify(dropFeatures(*alone, test), test), options.settings);
  if (!failsAlike(smaller))
    return reduceText(source);
  onStep(smaller.text);
  return reduceText(smaller).value_or(smaller.text);
}

Expected<Reproducer> reproduceSource(const FortranSource &source,
                                     const ReproduceRequest &request) {
  CheckOptions options{{request.subject}, request.passes, {}, request.settings};
  FortranReduction reduction(options, request.failure);
  reduction.onStep = [&](StringRef text) { request.onStep({.text = text}); };
  reduction.shouldStop = request.shouldStop;
  reduction.mustPass = request.mustPass;
  std::optional<std::string> reduced = reduction.reduce(source);
  if (Error error = reduction.takeError())
    return error;
  if (!reduced && !request.shouldStop())
    return createStringError(
        "gfortran does not build and run " + source.file +
        ", so nothing can tell whether a smaller program conforms; use --test");

  FortranSource best = source.withText(reduced.value_or(source.text));
  Reproducer reproducer{best.text, unsigned(count(best.text, '\n')),
                        request.passes, reduction.failure};
  reproducer.before = reduction.moduleBefore(best);
  if (!request.shouldStop())
    if (Error error = fortranSignature(best, options, reduction.failure)
                          .moveInto(reproducer.signature))
      return error;
  return reproducer;
}

} // namespace firfuzz
