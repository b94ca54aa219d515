#include "fuzzers/fortran/FortranHarness.h"
#include "fuzzers/fortran/CaseTriage.h"
#include "oracles/fortran/Execute.h"
#include "reducer/Retest.h"
#include "reports/FortranTest.h"

using namespace llvm;

namespace firfuzz {
namespace {

using fortran::Plan;

class FortranHarness : public Harness {
public:
  FortranHarness(const Suite &suite, CheckOptions options)
      : suite(suite), options(std::move(options)) {}

  std::vector<std::string> subjects() override { return options.subjects; }
  Witness generate(ArrayRef<uint8_t> input) override;
  Expected<Observation> judge(ArrayRef<uint8_t> input, CostlyPolicy,
                              ArrayRef<Lesson> lessons) override;
  Expected<Judgement> replay(const Witness &, StringRef subject) override;
  Expected<std::optional<std::string>> signatureOf(const Witness &,
                                                   StringRef subject) override;
  Error document(Witness &witness, StringRef subject) override {
    documentFortran(witness, subject);
    return Error::success();
  }

private:
  std::vector<Plan> casesOf(ArrayRef<uint8_t> input) const {
    Choices choices(suite.decode(input).rest);
    return Plan::draw(choices);
  }
  CheckOptions optionsFor(const Witness &witness, StringRef subject) const;

  const Suite &suite;
  CheckOptions options;
};

} // namespace

Witness FortranHarness::generate(ArrayRef<uint8_t> input) {
  return {.suite = suite.name.str(),
          .language = "f90",
          .passes = options.passes,
          .input = input.vec(),
          .original = sourceOf(casesOf(input), options.settings).text};
}

Expected<Observation> FortranHarness::judge(ArrayRef<uint8_t> input,
                                            CostlyPolicy,
                                            ArrayRef<Lesson> lessons) {
  std::vector<Plan> cases = casesOf(input);
  FortranSource source = sourceOf(cases, options.settings);
  Expected<FortranReport> report = checkFortran(source, options);
  if (!report)
    return report.takeError();

  Observation observation{.ops = unsigned(count(source.text, '\n')),
                          .judgements = std::move(report->judgements)};
  SetVector<StringRef> features;
  for (const Plan &plan : cases)
    features.insert_range(plan.features());
  observation.features.assign(features.begin(), features.end());
  for (const Judgement &judgement : observation.judgements)
    if (!judgement.failures.empty())
      if (Error error = triageCases(cases, judgement, options, generate(input),
                                    lessons, observation))
        return error;
  return observation;
}

CheckOptions FortranHarness::optionsFor(const Witness &witness,
                                        StringRef subject) const {
  CheckOptions result = options;
  result.subjects = {subject.str()};
  result.passes = witness.passes;
  if (!is_contained(result.oracles, witness.failure.oracle) &&
      !witness.failure.oracle.empty())
    result.oracles.push_back(witness.failure.oracle);
  return result;
}

static FortranSource reducedOf(const Witness &witness) {
  return {"reduced.f90", witness.reduced, /*checksItself=*/true};
}

Expected<Judgement> FortranHarness::replay(const Witness &witness,
                                           StringRef subject) {
  Expected<FortranReport> report =
      checkFortran(reducedOf(witness), optionsFor(witness, subject));
  if (!report)
    return report.takeError();
  return std::move(report->judgements.front());
}

Expected<std::optional<std::string>>
FortranHarness::signatureOf(const Witness &witness, StringRef subject) {
  Expected<Judgement> judgement = replay(witness, subject);
  if (!judgement)
    return judgement.takeError();
  const Failure *failure = leadingFailure(*judgement);
  if (!failure || failure->kind != witness.failure.kind)
    return std::nullopt;
  Expected<CauseSignature> signature = fortranSignature(
      reducedOf(witness), optionsFor(witness, subject), *failure);
  if (!signature)
    return signature.takeError();
  return signature->key;
}

Expected<std::unique_ptr<Harness>>
createFortranHarness(const Suite &suite, const CheckOptions &given) {
  CheckOptions options = given;
  if (options.passes.empty())
    options.passes = suite.pipelines.front();
  if (Error error = fortranSubjects(options).moveInto(options.subjects))
    return error;
  // Wrong code is left to the run, so that a stock compiler shows each finding.
  if (options.oracles.empty()) {
    options.oracles = cheapOracles(cantFail(Pipeline::parse(options.passes)));
    replace(options.oracles, std::string("interpret"), executeOracle.str());
  }
  return std::make_unique<FortranHarness>(suite, std::move(options));
}

} // namespace firfuzz
