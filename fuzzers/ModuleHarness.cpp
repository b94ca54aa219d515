// The harness of suites whose programs are MLIR modules.

#include "fuzzers/Suite.h"
#include "oracles/Context.h"
#include "oracles/Input.h"
#include "oracles/Verify.h"
#include "reports/LitTest.h"
#include "reports/TypesTest.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

namespace {

/// A context never frees a type. A new one costs about as much as ten programs.
constexpr unsigned programsPerContext = 2000;

/// A context and all that must not outlive it.
struct Workbench {
  std::unique_ptr<MLIRContext> context = createContext();
  Triage triage{*context};
  /// By pipeline: one with the cheap oracles, and one with all.
  std::vector<Checker> cheap, thorough;
  unsigned programs = 0;
};

class ModuleHarness : public Harness {
public:
  ModuleHarness(const Suite &suite, const CheckOptions &options)
      : suite(suite), options(options) {}

  Error renewWorkbench();

  std::vector<std::string> subjects() override;
  Witness generate(ArrayRef<uint8_t> input) override;
  Expected<Observation> judge(ArrayRef<uint8_t> input, CostlyPolicy isWorthIt,
                              ArrayRef<Lesson> lessons) override;
  Expected<Judgement> replay(const Witness &, StringRef subject) override;
  Expected<std::optional<std::string>> signatureOf(const Witness &,
                                                   StringRef subject) override;
  Error document(Witness &witness, StringRef subject) override {
    if (witness.failure.kind == FailureKind::TypeContract)
      return documentTypes(witness);
    return documentModule(witness, subject);
  }

private:
  std::string passesOf(unsigned pipeline) const {
    return options.passes.empty() ? suite.pipelines[pipeline].str()
                                  : options.passes;
  }
  Expected<CheckOptions> optionsFor(StringRef passes, bool costly) const;
  Program programOf(ArrayRef<uint8_t> input);
  Witness witnessOf(ArrayRef<uint8_t> input, ModuleOp module) const;
  void triage(ArrayRef<uint8_t> input, ModuleOp module, const Judgement &,
              ArrayRef<Lesson> lessons, Observation &);

  const Suite &suite;
  CheckOptions options;
  std::unique_ptr<Workbench> bench;
};

} // namespace

Expected<CheckOptions> ModuleHarness::optionsFor(StringRef passes,
                                                 bool costly) const {
  CheckOptions result = options;
  result.passes = passes;
  Expected<Pipeline> pipeline = Pipeline::parse(passes);
  if (!pipeline)
    return pipeline.takeError();
  if (!options.oracles.empty())
    return result;
  for (const Oracle &oracle : allOracles()) {
    bool chosen = suite.oracles.empty()
                      ? !oracle.appliesTo || oracle.appliesTo(*pipeline)
                      : llvm::is_contained(suite.oracles, oracle.name);
    if (chosen && (costly || !oracle.costly))
      result.oracles.push_back(oracle.name.str());
  }
  return result;
}

Error ModuleHarness::renewWorkbench() {
  bench = std::make_unique<Workbench>();
  for (unsigned pipeline = 0; pipeline < suite.pipelines.size(); ++pipeline)
    for (bool costly : {false, true}) {
      Expected<CheckOptions> chosen = optionsFor(passesOf(pipeline), costly);
      if (!chosen)
        return chosen.takeError();
      if (unsigned &limit = chosen->settings.bounds.solverLimit;
          limit == semantics::Bounds().solverLimit)
        limit /= suite.thrift;
      Expected<Checker> checker = Checker::create(*chosen, *bench->context);
      if (!checker)
        return checker.takeError();
      (costly ? bench->thorough : bench->cheap).push_back(std::move(*checker));
    }
  return Error::success();
}

std::vector<std::string> ModuleHarness::subjects() {
  std::vector<std::string> names;
  for (const Checker &checker : bench->cheap)
    for (const std::string &name : checker.subjects())
      if (!llvm::is_contained(names, name))
        names.push_back(name);
  return names;
}

Program ModuleHarness::programOf(ArrayRef<uint8_t> input) {
  ++bench->programs;
  Suite::Decoded decoded = suite.decode(input);
  Choices choices(decoded.rest);
  return suite.generate(*bench->context, choices, decoded.profile);
}

Witness ModuleHarness::witnessOf(ArrayRef<uint8_t> input,
                                 ModuleOp module) const {
  return {.suite = suite.name.str(),
          .passes = passesOf(suite.decode(input).pipeline),
          .input = input.vec(),
          .original = printed(module)};
}

Witness ModuleHarness::generate(ArrayRef<uint8_t> input) {
  return witnessOf(input, *programOf(input).module);
}

void ModuleHarness::triage(ArrayRef<uint8_t> input, ModuleOp module,
                           const Judgement &judgement, ArrayRef<Lesson> lessons,
                           Observation &observation) {
  Suite::Decoded decoded = suite.decode(input);
  bool lowered = decoded.profile == Profile::Lowered;
  Reach reach = lowered ? Reach::Lowered : Reach::Valid;
  std::vector<Symptom> symptoms;
  for (const Lesson &lesson : lessons)
    if (lesson.reach >= reach && lesson.symptom.subject == judgement.subject)
      symptoms.push_back(lesson.symptom);

  auto regenerate = [&](MLIRContext &context, ArrayRef<uint8_t> bytes,
                        bool lower) -> OwningOpRef<ModuleOp> {
    Profile profile = lower ? Profile::Lowered : Profile::Valid;
    if (!llvm::is_contained(suite.profiles, profile))
      return nullptr;
    Choices choices(bytes);
    return suite.generate(context, choices, profile).module;
  };
  Diagnosis diagnosis = bench->triage.examine(
      {.module = module,
       .subject = judgement.subject,
       .passes = passesOf(decoded.pipeline),
       .settings = options.settings,
       .failures = judgement.failures,
       .origin = Origin{regenerate, decoded.rest.vec(), lowered},
       .oracles =
           cantFail(optionsFor(passesOf(decoded.pipeline), /*costly=*/false))
               .oracles},
      symptoms);

  for (std::string &key : diagnosis.repeats)
    observation.repeats.push_back({judgement.subject, std::move(key)});
  for (Reproducer &reproducer : diagnosis.reduced) {
    Witness witness = witnessOf(input, module);
    witness.passes = reproducer.passes;
    witness.failure = reproducer.failure;
    witness.reduced = reproducer.program;
    Reach shown = reproducer.lowered ? Reach::Lowered : Reach::Valid;
    observation.sightings.push_back(
        {Finding{.subject = judgement.subject,
                 .title = reproducer.signature.title,
                 .signatures = {reproducer.signature.key},
                 .reach = shown,
                 .witnesses = {std::move(witness)}},
         Lesson{reproducer.symptom, std::max(reach, shown)}});
    // The next program that fails so may do it reliably, and can be reduced.
    if (!reproducer.confirmed)
      observation.sightings.back().lesson.reset();
  }
}

Expected<Observation> ModuleHarness::judge(ArrayRef<uint8_t> input,
                                           CostlyPolicy isWorthIt,
                                           ArrayRef<Lesson> lessons) {
  if (bench->programs >= programsPerContext)
    if (Error error = renewWorkbench())
      return error;

  Program program = programOf(input);
  ModuleOp module = *program.module;
  Observation observation{
      .features = {program.features.begin(), program.features.end()}};
  module.getBody()->walk([&](Operation *) { ++observation.ops; });
  if (std::vector<Failure> faults = verificationFailures(module);
      !faults.empty()) {
    observation.sightings.push_back(
        ownFault(witnessOf(input, module), FailureKind::InvalidIR,
                 "A generated program is invalid: " + faults.front().cause,
                 faults.front().detail));
    return observation;
  }

  auto &checkers =
      isWorthIt(observation.features) ? bench->thorough : bench->cheap;
  {
    ScopedHangLimit impatient(shortLimit(module));
    observation.judgements =
        checkers[suite.decode(input).pipeline].check(module);
  }
  for (const Judgement &judgement : observation.judgements)
    if (!judgement.failures.empty())
      triage(input, module, judgement, lessons, observation);
  return observation;
}

Expected<Judgement> ModuleHarness::replay(const Witness &witness,
                                          StringRef subject) {
  Expected<CheckOptions> chosen = optionsFor(witness.passes, /*costly=*/true);
  if (!chosen)
    return chosen.takeError();
  // Some failures show only beside another subject's output.
  chosen->subjects = {subject.str()};
  if (cantFail(Pipeline::parse(witness.passes)).rewrite() != Rewrite::None)
    chosen->subjects.push_back(subject == "ours" ? "upstream" : "ours");

  std::unique_ptr<MLIRContext> context = createContext();
  Expected<Checker> checker = Checker::create(*chosen, *context);
  if (!checker)
    return checker.takeError();
  auto module = parseSource({"reduced.mlir", witness.reduced}, *context);
  if (!module)
    return module.takeError();
  return checker->check(**module).front();
}

Expected<std::optional<std::string>>
ModuleHarness::signatureOf(const Witness &witness, StringRef subject) {
  Expected<CheckOptions> chosen = optionsFor(witness.passes, /*costly=*/true);
  if (!chosen)
    return chosen.takeError();
  chosen->subjects = {subject.str()};
  auto reproducer = rederive(witness.reduced, *chosen, witness.failure.kind);
  if (!reproducer)
    return reproducer.takeError();
  if (!*reproducer)
    return std::nullopt;
  return (*reproducer)->signature.key;
}

Expected<std::unique_ptr<Harness>>
createModuleHarness(const Suite &suite, const CheckOptions &options) {
  auto harness = std::make_unique<ModuleHarness>(suite, options);
  if (Error error = harness->renewWorkbench())
    return error;
  return harness;
}

} // namespace firfuzz
