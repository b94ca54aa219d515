#include "fuzzers/lit/LitJudge.h"
#include "oracles/Steps.h"
#include "support/JSON.h"
#include "triage/Baseline.h"
#include "triage/Blame.h"
#include "triage/Reproduce.h"

using namespace llvm;

namespace firfuzz {

/// The symbols of which `subject` makes something else than `baseline` does.
/// Nothing if their outputs cannot be compared symbol by symbol.
static std::optional<std::vector<std::string>>
differencesOf(const ParsedCase &test, StringRef subject, StringRef baseline) {
  if (!test.module)
    return std::nullopt;
  Pipeline passes = cantFail(Pipeline::parse(test.passes));
  Subjects subjects(test.context());
  Outcome own = subjects.run(subject, passes, test.module),
          theirs = subjects.run(baseline, passes, test.module);
  if (!own.output || !theirs.output || !own.unreadable.empty())
    return std::nullopt;
  std::vector<std::string> names;
  for (const auto &[name, before, after] :
       concat<SymbolPair>(pairSymbols(*own.output, *theirs.output),
                          pairSymbols(*theirs.output, *own.output)))
    if (!after || !areIdentical(before, after))
      names.push_back(name);
  if (names.empty() && !areIdentical(*own.output, *theirs.output))
    return std::nullopt;
  return names;
}

static Expected<Judgement> judge(const ParsedCase &test,
                                 const CheckOptions &options) {
  Expected<CheckResult> result = checkCase(test, options);
  if (!result)
    return result.takeError();
  blameOps(test, options, *result);
  listSteps(test, options, *result);
  return std::move(result->judgements.front());
}

/// Nothing, if the subject does what the named baseline does.
static Expected<std::optional<Judgement>> judgePatch(const ParsedCase &test,
                                                     CheckOptions options) {
  const std::string &baseline = options.settings.baseline;
  if (baseline.empty() || baseline == "none")
    return judge(test, options);
  if (auto names = differencesOf(test, options.subjects.front(), baseline)) {
    erase_if(*names, [&](auto &name) { return !options.settings.wants(name); });
    if (names->empty())
      return std::nullopt;
    options.settings.functions = std::move(*names);
  }
  Expected<Judgement> own = judge(test, options);
  if (!own || own->failures.empty())
    return own;
  options.subjects = {baseline};
  std::optional<Judgement> theirs = expectedToOptional(judge(test, options));
  if (theirs && all_of(own->failures, [&](const Failure &failure) {
        return any_of(theirs->failures, [&](const Failure &other) {
          return areAlike(failure, other);
        });
      }))
    return std::nullopt;
  return own;
}

/// The suite whose harness replays a finding.
static std::string suiteOf(Language language) {
  return language == Language::IR ? "mutate" : "fortran";
}

static Expected<Diagnosis> diagnose(const ParsedCase &test,
                                    const Judgement &judgement,
                                    const CheckOptions &options) {
  if (test.module) {
    FailedTest failing{test, judgement.subject, options.settings,
                       judgement.failures};
    // Triage names the op itself, once the program is reduced.
    for (Failure &failure : failing.failures)
      failure.op.clear();
    return Triager(test.context()).examine(failing, {});
  }
  Expected<Reproducer> reproducer =
      reproduce(test, {judgement.subject, test.passes, options.settings,
                       *leadingFailure(judgement.failures)});
  if (!reproducer)
    return reproducer.takeError();
  return Diagnosis{.reduced = {std::move(*reproducer)}};
}

/// Counts the judgements of `test`, and reduces their failures to findings.
static Expected<BatchResult> examineProgram(const ParsedCase &test,
                                            ArrayRef<Judgement> judgements,
                                            const CheckOptions &options) {
  Observation seen{
      .ops = test.size(), .judgements = judgements, .passes = test.passes};
  if (test.module)
    seen.opsByFunction = opsByFunction(test.module);
  auto witness = [&]() -> Witness {
    return {.suite = suiteOf(test.language()),
            .language = test.source ? "f90" : "mlir",
            .passes = test.passes,
            .original = test.text()};
  };
  for (const Judgement &judgement : judgements) {
    if (judgement.failures.empty())
      continue;
    Expected<Diagnosis> diagnosis = diagnose(test, judgement, options);
    if (!diagnosis)
      return diagnosis.takeError();
    addDiagnosis(*diagnosis, judgement.subject, witness,
                 test.source ? Reach::Fortran : Reach::Valid, seen);
  }
  Batch batch;
  BatchResult result;
  record(std::move(seen), batch, result);
  return result;
}

Expected<LitResult> judgeLitCase(const LitCase &lit, CheckOptions options,
                                 bool reduces) {
  options.passes = lit.run.passes;
  std::vector<std::string> subjects = options.subjects;
  Expected<ParsedCase> test = lit.parse(subjects.front());
  if (!test)
    return LitResult{"it does not parse: " + toString(test.takeError())};
  Expected<Pipeline> passes = Pipeline::parse(options.passes);
  if (!passes)
    return LitResult{toString(passes.takeError()), /*isOfRun=*/true};
  // Most tests are only meant to be compiled.
  if (options.oracles.empty())
    for (const Oracle &oracle : allOracles())
      if (oracle.isDefaultFor(*passes, test->language()) &&
          !oracle.judgesProgram)
        options.oracles.push_back(oracle.name.str());
  if (Error error = Checker::create(options, test->context(), test->language())
                        .takeError())
    return LitResult{toString(std::move(error)), /*isOfRun=*/true};

  LitResult result{.suite = suiteOf(test->language())};
  for (const std::string &subject : subjects) {
    options.subjects = {subject};
    Expected<std::optional<Judgement>> judgement = judgePatch(*test, options);
    if (!judgement)
      return LitResult{toString(judgement.takeError())};
    if (*judgement)
      result.judgements.push_back(std::move(**judgement));
  }
  if (reduces)
    if (Error error = examineProgram(*test, result.judgements, options)
                          .moveInto(result.findings))
      return error;
  return result;
}

json::Value toJSON(const LitResult &result) {
  return json::Object{{"skipped", asUTF8(result.skipped)},
                      {"of_run", result.isOfRun},
                      {"judgements", result.judgements},
                      {"suite", result.suite},
                      {"findings", result.findings}};
}

bool fromJSON(const json::Value &value, LitResult &result, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("skipped", result.skipped) &&
         object.map("of_run", result.isOfRun) &&
         object.map("judgements", result.judgements) &&
         object.map("suite", result.suite) &&
         object.map("findings", result.findings);
}

} // namespace firfuzz
