#include "fuzzers/suites/ArraysHarness.h"
#include "oracles/Execute.h"
#include "triage/arrays/ArraysTriage.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace firfuzz::arrays;

namespace firfuzz {

/// A run cannot show a false promise that nothing has used yet. So the first
/// case of one program in this many is also judged across each pass.
constexpr uint64_t stepwiseSample = 8;
/// A symptom can be wider than its cause, so one program in this many forgets
/// what is known.
constexpr uint64_t auditSample = 64;

namespace {

class ArraysHarness : public Harness {
public:
  ArraysHarness(const Suite &suite, CheckOptions options,
                std::unique_ptr<Harness> stored)
      : suite(suite), options(std::move(options)), stored(std::move(stored)) {}

  std::vector<std::string> subjects() override { return stored->subjects(); }
  Witness generate(ArrayRef<uint8_t> input) override {
    Choices choices(input);
    CaseFile file = generateFile(choices);
    return witnessOf(input, file.cases, file.flags);
  }
  Expected<Observation> judge(ArrayRef<uint8_t> input, CostlyPolicy,
                              ArrayRef<KnownSymptom> known) override;
  Expected<Judgement> replay(const Witness &witness,
                             StringRef subject) override {
    return stored->replay(witness, subject);
  }
  Expected<std::optional<std::string>> signatureOf(const Witness &,
                                                   StringRef subject) override;
  Error document(Witness &witness, StringRef subject) override {
    return stored->document(witness, subject);
  }

private:
  Witness witnessOf(ArrayRef<uint8_t> input, ArrayRef<Case> cases,
                    const Flags &flags) const {
    return {.suite = suite.name.str(),
            .language = "f90",
            .passes = options.passes,
            .input = input,
            .original = sourceOf(cases, flags, options.settings).text};
  }
  CheckOptions optionsFor(StringRef subject,
                          std::vector<std::string> oracles = {}) const {
    return {
        {subject.str()}, options.passes, std::move(oracles), options.settings};
  }
  Flags flagsFor(StringRef subject, Flags flags);
  Expected<std::vector<FailedCase>>
  judge(const CaseFile &file, bool isSampled, Judgement &judgement,
        std::vector<Judgement> &stepwiseJudgements);

  const Suite &suite;
  CheckOptions options;
  /// A stored program is Fortran like any other.
  std::unique_ptr<Harness> stored;
  /// By subject and flag.
  std::map<std::pair<std::string, std::string>, bool> isAccepted;
};

} // namespace

/// Leaves out those that another release does not have.
Flags ArraysHarness::flagsFor(StringRef subject, Flags flags) {
  if (flangOf(subject) != linkedFlang())
    erase_if(flags, [&](const std::string &flag) {
      auto [entry, isNew] = isAccepted.try_emplace({subject.str(), flag});
      if (isNew) {
        CaseRunner runner(subject, {flag}, options.settings);
        bool compiles = !runner.run(Case::draw(0), /*runs=*/false).front();
        entry->second = !errorToBool(runner.takeError()) && compiles;
      }
      return !entry->second;
    });
  return flags;
}

Expected<std::vector<FailedCase>>
ArraysHarness::judge(const CaseFile &file, bool isSampled, Judgement &judgement,
                     std::vector<Judgement> &stepwiseJudgements) {
  Flags flags = flagsFor(judgement.subject, file.flags);
  CaseRunner runner(judgement.subject, flags, options.settings);
  Outcomes outcomes = runner.run(file.cases);
  if (Error error = runner.takeError())
    return error;
  if (runner.sawInterplay)
    judgement.doubt(wholeProgram,
                    "the program fails, and none of its cases does alone");

  // Oracles that the user names judge every case.
  std::vector<std::string> stepwise = options.oracles;
  erase(stepwise, executeOracle);
  size_t stepwiseCases = !stepwise.empty()
                             ? file.cases.size()
                             : options.oracles.empty() && isSampled;
  if (stepwise.empty())
    stepwise = {"verify", "interpret"};

  std::vector<FailedCase> failed;
  for (auto [i, program, outcome] : enumerate(file.cases, outcomes)) {
    if (!outcome && i < stepwiseCases) {
      Expected<CheckResult> result =
          checkCase({.source = sourceOf(program, flags, options.settings),
                     .passes = options.passes},
                    optionsFor(judgement.subject, stepwise));
      if (!result)
        return result.takeError();
      if (const Failure *failure =
              stepwiseJudgements.emplace_back(result->judgements.front())
                  .gravest())
        outcome = *failure;
    }
    std::string name = "case" + utostr(i + 1);
    judgement.addFunction(name, /*changed=*/true);
    if (!outcome) {
      judgement.hold(name, Verdict::Tested);
      continue;
    }
    failed.push_back({program, flags, *outcome});
    outcome->function = name;
    judgement.fail(*outcome);
  }
  return failed;
}

/// It keeps no corpus: a mutant would mostly repeat the cases of its parent.
Expected<Observation> ArraysHarness::judge(ArrayRef<uint8_t> input,
                                           CostlyPolicy,
                                           ArrayRef<KnownSymptom> known) {
  uint64_t hash = xxh3_64bits(input);
  std::vector<Symptom> symptoms;
  if (hash % auditSample != 1)
    append_range(symptoms,
                 map_range(known, std::mem_fn(&KnownSymptom::symptom)));

  Choices choices(input);
  CaseFile file = generateFile(choices);
  Observation observation{.passes = options.passes};
  Features features;
  for (const Case &program : file.cases) {
    observation.ops += count(program.text, '\n');
    features.insert(program.features.begin(), program.features.end());
  }
  observation.features.assign(features.begin(), features.end());

  for (const std::string &subject : subjects()) {
    Judgement judgement;
    judgement.subject = subject;
    auto failures = judge(file, hash % stepwiseSample == 0, judgement,
                          observation.judgements);
    if (!failures)
      return failures.takeError();
    observation.judgements.push_back(std::move(judgement));
    for (const FailedCase &failed : *failures) {
      Expected<Diagnosis> diagnosis =
          examine(failed, optionsFor(subject), symptoms);
      if (!diagnosis)
        return diagnosis.takeError();
      for (const Reproducer &reproducer : diagnosis->reduced)
        symptoms.push_back(reproducer.symptom);
      addDiagnosis(
          *diagnosis, subject,
          [&] { return witnessOf(input, failed.program, failed.flags); },
          Reach::Fortran, observation);
    }
  }
  return observation;
}

Expected<std::optional<std::string>>
ArraysHarness::signatureOf(const Witness &witness, StringRef subject) {
  Expected<Judgement> judgement = replay(witness, subject);
  if (!judgement)
    return judgement.takeError();
  auto failure = find_if(judgement->failures, [&](const Failure &found) {
    return found.kind == witness.failure.kind &&
           found.oracle == witness.failure.oracle;
  });
  if (failure == judgement->failures.end())
    return std::nullopt;
  Expected<CauseSignature> signature = arrays::signatureOf(
      {"reduced.f90", witness.reduced, /*checksItself=*/true},
      optionsFor(subject), *failure);
  if (!signature)
    return signature.takeError();
  return signature->key;
}

Expected<std::unique_ptr<Harness>>
createArraysHarness(const Suite &suite, const CheckOptions &given) {
  if (!given.passes.empty() && given.passes != flangPasses)
    return createStringError("the suite '" + suite.name +
                             "' runs Flang's own passes");
  CheckOptions options = given;
  options.passes = flangPasses;
  // A campaign of several suites may have subjects for the others too.
  auto fits = [](StringRef subject) {
    return isStockCompiler(subject, flangPasses);
  };
  if (any_of(options.subjects, fits))
    erase_if(options.subjects, std::not_fn(fits));
  auto stored = createCaseHarness(cantFail(findSuite("fortran")), options);
  if (!stored)
    return stored.takeError();
  return std::make_unique<ArraysHarness>(suite, std::move(options),
                                         std::move(*stored));
}

} // namespace firfuzz
