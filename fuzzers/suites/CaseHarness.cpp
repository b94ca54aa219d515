// The harness of suites whose programs are test cases, of IR or of Fortran.

#include "fuzzers/suites/DrawnPasses.h"
#include "fuzzers/suites/Fitting.h"
#include "fuzzers/suites/Mutants.h"
#include "fuzzers/suites/Seeds.h"
#include "fuzzers/suites/Suite.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "ir/Verification.h"
#include "reports/FortranTest.h"
#include "reports/LitTest.h"
#include "reports/TypesTest.h"
#include "support/Guard.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

namespace {

/// A context never frees a type. A new one costs about as much as ten programs.
constexpr unsigned programsPerContext = 2000;

/// Twice as many as one batch may need.
constexpr unsigned maxOwnWorkspaces = 16;

/// Enough for an op that one program in fifty has.
constexpr unsigned maxDraws = 100;

/// A context and all that must not outlive it.
struct Workspace {
  std::unique_ptr<MLIRContext> context = createContext();
  Checkers checkers{*context};
  Triager triager{*context};
  DrawnPasses drawn{*context};
  unsigned programs = 0;
};

struct GeneratedCase : TestCase {
  /// For a user's program, whose records may have the names of another's.
  std::shared_ptr<Workspace> ownWorkspace;
  Program program;
  Reach reach = Reach::Valid;
};

class CaseHarness : public Harness {
public:
  CaseHarness(const Suite &suite, const CheckOptions &options)
      : suite(suite), options(options) {}

  /// Fails if the options do not fit the suite.
  Error findSubjects();
  Error findFocus();

  std::vector<std::string> subjects() override { return subjectNames; }
  Witness generate(ArrayRef<uint8_t> input) override {
    return witnessOf(input, caseOf(input));
  }
  void calibrate() override;
  void prepare(size_t count, function_ref<Bytes(size_t)> input) override;
  Expected<Observation> judge(ArrayRef<uint8_t> input, CostlyPolicy isWorthIt,
                              ArrayRef<KnownSymptom> known) override;
  Expected<Judgement> replay(const Witness &, StringRef subject) override;
  Expected<std::optional<std::string>> signatureOf(const Witness &,
                                                   StringRef subject) override;
  Error document(Witness &witness, StringRef subject) override;

private:
  std::string passesOf(unsigned pipeline) const {
    return options.passes.empty() ? suite.pipelines[pipeline].str()
                                  : options.passes;
  }
  Expected<CheckOptions> optionsFor(StringRef passes, bool costly) const;
  Expected<CheckOptions> optionsFor(const Witness &, StringRef subject) const;
  Program programOf(MLIRContext &, ArrayRef<uint8_t> bytes, Profile,
                    ArrayRef<std::string> wanted) const;
  void renewWorkspace();
  std::optional<GeneratedCase> caseOf(const SeedProgram &seed);
  GeneratedCase caseOf(ArrayRef<uint8_t> input);
  Workspace &workspaceOf(const GeneratedCase &test) {
    return test.ownWorkspace ? *test.ownWorkspace : *workspace;
  }
  Witness witnessOf(ArrayRef<uint8_t> input, const TestCase &test) const;
  Error triage(ArrayRef<uint8_t> input, const GeneratedCase &,
               const Judgement &, ArrayRef<KnownSymptom> known, Observation &);

  const Suite &suite;
  CheckOptions options;
  std::vector<std::string> subjectNames;
  /// The ops in focus that this suite can make.
  std::vector<std::string> focus;

  std::unique_ptr<Workspace> workspace = std::make_unique<Workspace>();
  /// Those of the last programs that name types, by their text.
  llvm::StringMap<std::shared_ptr<Workspace>> ownWorkspaces;
  /// The inputs of the last prepare(), whose programs the subjects have had.
  std::map<Bytes, GeneratedCase> prepared;
  Fitter fitter{{}};
};

} // namespace

Expected<CheckOptions> CaseHarness::optionsFor(StringRef passes,
                                               bool costly) const {
  CheckOptions result = options;
  result.passes = passes;
  Expected<Pipeline> pipeline = Pipeline::parse(passes);
  if (!pipeline)
    return pipeline.takeError();
  if (!options.oracles.empty())
    return result;
  for (const Oracle &oracle : allOracles()) {
    bool chosen = suite.oracles.empty() || pipeline->isFlang()
                      ? oracle.isDefaultFor(*pipeline, suite.language())
                      : llvm::is_contained(suite.oracles, oracle.name);
    if (chosen && (costly || !oracle.costly))
      result.oracles.push_back(oracle.name.str());
  }
  return result;
}

Error CaseHarness::findSubjects() {
  for (unsigned pipeline = 0; pipeline < suite.pipelines.size(); ++pipeline) {
    Expected<CheckOptions> chosen =
        optionsFor(passesOf(pipeline), /*costly=*/true);
    if (!chosen)
      return chosen.takeError();
    Expected<Checker> checker =
        Checker::create(*chosen, *workspace->context, suite.language());
    if (!checker)
      return checker.takeError();
    for (const std::string &name : checker->subjects())
      if (!llvm::is_contained(subjectNames, name))
        subjectNames.push_back(name);
  }
  if (suite.generate)
    fitter = Fitter(subjectNames);
  return Error::success();
}

static bool holds(ModuleOp module, StringRef name) {
  return module
      ->walk([&](Operation *op) {
        return op->getName().getStringRef() == name ? WalkResult::interrupt()
                                                    : WalkResult::advance();
      })
      .wasInterrupted();
}

/// A generator may not know how to aim at an op, and a subject may be able to
/// read nothing of a program. So this also draws again.
Program CaseHarness::programOf(MLIRContext &context, ArrayRef<uint8_t> bytes,
                               Profile profile,
                               ArrayRef<std::string> wanted) const {
  uint64_t hash = llvm::xxh3_64bits(bytes);
  Bytes redrawn;
  for (unsigned draw = 1;; ++draw) {
    Choices choices(bytes);
    if (!wanted.empty())
      choices.focus = wanted[hash % wanted.size()];
    Program program = suite.generate(context, choices, profile);
    auto leftOut = fitter.fit(*program.module);
    program.features.insert_range(leftOut);
    bool isGood = wanted.empty()
                      ? leftOut.empty() || !program.module->getBody()->empty()
                      : holds(*program.module, choices.focus);
    if (isGood || draw == maxDraws)
      return program;
    bytes = redrawn = randomBytes(seedOfRun(hash, draw));
  }
}

Error CaseHarness::findFocus() {
  ArrayRef<std::string> wanted = options.settings.focus;
  for (const std::string &name : wanted)
    if (suite.generate && !suite.pipelines.front().empty() &&
        llvm::any_of(llvm::seq(8), [&](uint64_t seed) {
          return holds(*programOf(*workspace->context, randomBytes(seed),
                                  suite.profiles.back(), name)
                            .module,
                       name);
        }))
      focus.push_back(name);
  if (focus.empty() && !wanted.empty())
    return llvm::createStringError(
        "--focus: the suite '" + suite.name + "' makes no '" + wanted.front() +
        "'; give --seeds with programs that have it");
  return Error::success();
}

/// Nothing, if its passes or its text cannot be read.
std::optional<GeneratedCase> CaseHarness::caseOf(const SeedProgram &seed) {
  GeneratedCase test;
  test.passes = options.passes.empty() ? seed.passes : options.passes;
  if (namesTypes(seed.text)) {
    if (ownWorkspaces.size() >= maxOwnWorkspaces)
      ownWorkspaces.clear();
    std::shared_ptr<Workspace> &own = ownWorkspaces[seed.text];
    if (!own || ++own->programs >= programsPerContext)
      own = std::make_shared<Workspace>();
    test.ownWorkspace = own;
  }
  auto parse = [&](const std::string &text) -> OwningOpRef<ModuleOp> {
    return llvm::expectedToOptional(
               parseSource({"seed", text}, *workspaceOf(test).context))
        .value_or(nullptr);
  };
  OwningOpRef<ModuleOp> module = parse(seed.text);
  if (!module || llvm::errorToBool(Pipeline::parse(test.passes).takeError()))
    return std::nullopt;
  test.program = seed.mutations
                     ? mutantOf(
                           std::move(module), [&] { return parse(seed.donor); },
                           seed.mutations)
                     : Program{std::move(module)};
  test.module = *test.program.module;
  return test;
}

GeneratedCase CaseHarness::caseOf(ArrayRef<uint8_t> input) {
  ++workspace->programs;
  if (std::optional<SeedProgram> seed = SeedProgram::in(input);
      seed && suite.generate)
    if (std::optional<GeneratedCase> test = caseOf(*seed))
      return std::move(*test);
  Suite::Decoded decoded = suite.decode(input);
  GeneratedCase test;
  test.passes = passesOf(decoded.pipeline);
  if (suite.generateSource) {
    Choices choices(decoded.rest);
    auto [text, features] = suite.generateSource(choices);
    test.source = {"program.f90", std::move(text), /*checksItself=*/true};
    test.source->addFlags(options.settings.fortranFlags);
    test.program.features.insert_range(features);
    test.reach = Reach::Fortran;
    return test;
  }

  auto regenerate = [this](MLIRContext &context, ArrayRef<uint8_t> bytes,
                           bool lowered) -> OwningOpRef<ModuleOp> {
    Profile profile = lowered ? Profile::Lowered : Profile::Valid;
    if (!llvm::is_contained(suite.profiles, profile))
      return nullptr;
    return programOf(context, bytes, profile, focus).module;
  };
  bool lowered = decoded.profile == Profile::Lowered;
  Bytes bytes = decoded.rest;
  Pipeline drawn;
  if (suite.drawsPasses)
    drawn = workspace->drawn.choose(bytes, options.passes, subjectNames);
  test.program = programOf(*workspace->context, bytes, decoded.profile, focus);
  if (suite.drawsPasses) {
    workspace->drawn.prepare(test.program, ArrayRef(drawn.steps).drop_back());
    test.passes = options.passes.empty() ? drawn.steps.back() : options.passes;
  }
  test.module = *test.program.module;

  if (drawn.steps.size() <= 1)
    test.origin = {regenerate, bytes, lowered};
  test.reach = lowered ? Reach::Lowered : Reach::Valid;
  return test;
}

Witness CaseHarness::witnessOf(ArrayRef<uint8_t> input,
                               const TestCase &test) const {
  return {.suite = suite.name.str(),
          .language = test.source ? "f90" : "mlir",
          .passes = test.passes,
          .input = input.vec(),
          .original = test.text()};
}

Error CaseHarness::triage(ArrayRef<uint8_t> input, const GeneratedCase &test,
                          const Judgement &judgement,
                          ArrayRef<KnownSymptom> known,
                          Observation &observation) {
  std::vector<Symptom> symptoms;
  for (const auto &[symptom, reach] : known)
    if (reach >= test.reach && symptom.subject == judgement.subject)
      symptoms.push_back(symptom);
  Expected<Diagnosis> diagnosis = workspaceOf(test).triager.examine(
      {.test = test,
       .subject = judgement.subject,
       .settings = options.settings,
       .failures = judgement.failures,
       .oracles = cantFail(optionsFor(test.passes, /*costly=*/false)).oracles},
      symptoms);
  if (!diagnosis)
    return diagnosis.takeError();
  addDiagnosis(
      *diagnosis, judgement.subject, [&] { return witnessOf(input, test); },
      test.reach, observation);
  return Error::success();
}

/// Drops the programs of earlier calls, and their context once it is full.
void CaseHarness::renewWorkspace() {
  fitter.forget();
  prepared.clear();
  if (workspace->programs >= programsPerContext)
    workspace = std::make_unique<Workspace>();
}

void CaseHarness::calibrate() {
  // A form that is rarer than this shows is learned when it comes.
  constexpr uint64_t samples = 200;
  std::vector<GeneratedCase> tests;
  for (uint64_t seed = 0; seed < samples && fitter.isNeeded(); ++seed)
    tests.push_back(caseOf(randomBytes(seed)));
  fitter.calibrate(llvm::map_to_vector(tests, std::mem_fn(&TestCase::module)));
}

void CaseHarness::prepare(size_t count, function_ref<Bytes(size_t)> input) {
  if (!fitter.isNeeded())
    return;
  renewWorkspace();
  std::map<std::string, std::vector<ModuleOp>> byPasses;
  std::chrono::milliseconds limit{};
  for (size_t step = 0; step < count; ++step) {
    Bytes bytes = input(step);
    auto [entry, isNew] = prepared.emplace(bytes, caseOf(bytes));
    if (!isNew)
      continue;
    const GeneratedCase &test = entry->second;
    byPasses[test.passes].push_back(test.module);
    limit = std::max(limit, shortLimit(test.module));
  }
  ScopedHangLimit impatient(limit);
  for (const auto &[passes, modules] : byPasses)
    fitter.prefetch(modules, passes);
}

Expected<Observation> CaseHarness::judge(ArrayRef<uint8_t> input,
                                         CostlyPolicy isWorthIt,
                                         ArrayRef<KnownSymptom> known) {
  auto entry = prepared.find(input.vec());
  bool isPrepared = entry != prepared.end();
  std::optional<GeneratedCase> fresh;
  if (!isPrepared)
    renewWorkspace();
  const GeneratedCase &test =
      isPrepared ? entry->second : fresh.emplace(caseOf(input));
  Observation observation{
      .ops = test.size(),
      .features = {test.program.features.begin(), test.program.features.end()}};
  if (test.module)
    if (std::vector<Failure> faults = verificationFailures(test.module);
        !faults.empty()) {
      // A subject that was stopped midway can leave a cache of the context
      // wrong, and the verifier with it.
      if (auto afresh = llvm::expectedToOptional(
              ParsedCase::of({"program", test.text()}, test.passes));
          afresh && verificationFailures(afresh->module).empty()) {
        workspace->programs = programsPerContext;
        return observation;
      }
      observation.reducedFailures.push_back(
          ownFault(witnessOf(input, test), FailureKind::InvalidIR,
                   "A generated program is invalid: " + faults.front().cause,
                   faults.front().detail));
      return observation;
    }

  // A table for each set of options would be too many.
  observation.passes = suite.drawsPasses && options.passes.empty()
                           ? Pipeline::passOf(test.passes)
                           : test.passes;
  if (test.module)
    observation.opsByFunction = opsByFunction(test.module);

  auto check = [&](bool costly) -> Error {
    CheckOptions chosen = cantFail(optionsFor(test.passes, costly));
    if (unsigned &limit = chosen.settings.bounds.solverLimit;
        limit == semantics::Bounds().solverLimit)
      limit /= suite.costlyOneIn;
    ScopedHangLimit impatient(test.module ? shortLimit(test.module)
                                          : hangLimit);
    Expected<CheckResult> result =
        workspaceOf(test).checkers.check(test, chosen);
    auto fails = [](const Judgement &each) { return !each.failures.empty(); };
    if (result && llvm::any_of(result->judgements, fails) &&
        fitter.correct(test.module))
      result = workspaceOf(test).checkers.check(test, chosen);
    if (!result)
      return result.takeError();
    observation.judgements = std::move(result->judgements);
    return Error::success();
  };
  // Fortran is drawn afresh each time, so its features steer nothing.
  if (Error error = check(!test.source && !suite.drawsPasses &&
                          isWorthIt(observation.features)))
    return error;
  // Features count only where the pass acts on them. So the corpus gathers the
  // programs that each pass changes, and mutants spend their time there.
  if (suite.drawsPasses && isChanged(observation.judgements.front()) &&
      isWorthIt(observation.features) && options.oracles.empty() &&
      observation.judgements.front().failures.empty())
    if (Error error = check(/*costly=*/true))
      return error;
  for (const Judgement &judgement : observation.judgements) {
    if (judgement.failures.empty())
      continue;
    // A hang is ended anywhere, even while the context adds a type.
    if (llvm::is_contained(
            llvm::map_range(judgement.failures, std::mem_fn(&Failure::kind)),
            FailureKind::Hang))
      workspace->programs = programsPerContext;
    if (Error error = triage(input, test, judgement, known, observation))
      return error;
  }
  return observation;
}

static Expected<ParsedCase> reducedOf(const Witness &witness) {
  return ParsedCase::ofStored(witness.reduced,
                              witness.language == "f90" ? Language::Fortran
                                                        : Language::IR,
                              witness.passes);
}

Expected<CheckOptions> CaseHarness::optionsFor(const Witness &witness,
                                               StringRef subject) const {
  Expected<CheckOptions> chosen = optionsFor(witness.passes, /*costly=*/true);
  if (!chosen)
    return chosen;
  chosen->subjects = {subject.str()};
  // The oracles of IR cannot stand in for the run of a whole program.
  if (witness.passes == flangPasses && options.oracles.empty())
    chosen->oracles = {"verify", "abi", "interpret"};
  if (suite.generateSource && !witness.failure.oracle.empty())
    chosen->oracles.push_back(witness.failure.oracle);
  return chosen;
}

Expected<Judgement> CaseHarness::replay(const Witness &witness,
                                        StringRef subject) {
  Expected<CheckOptions> chosen = optionsFor(witness, subject);
  if (!chosen)
    return chosen.takeError();
  Expected<ParsedCase> test = reducedOf(witness);
  if (!test)
    return test.takeError();
  // Some failures show only beside another subject's output.
  if (test->module &&
      cantFail(Pipeline::parse(witness.passes)).rewrite() != Rewrite::None)
    chosen->subjects.push_back(subject == "ours" ? "upstream" : "ours");
  Expected<CheckResult> result = checkCase(*test, *chosen);
  if (!result)
    return result.takeError();
  return std::move(result->judgements.front());
}

Expected<std::optional<std::string>>
CaseHarness::signatureOf(const Witness &witness, StringRef subject) {
  Expected<CheckOptions> chosen = optionsFor(witness, subject);
  if (!chosen)
    return chosen.takeError();
  Expected<ParsedCase> test = reducedOf(witness);
  if (!test)
    return test.takeError();
  auto signature = firfuzz::signatureOf(*test, *chosen, witness.failure.kind);
  if (!signature)
    return signature.takeError();
  return *signature ? std::optional((*signature)->key) : std::nullopt;
}

Error CaseHarness::document(Witness &witness, StringRef subject) {
  if (witness.failure.kind == FailureKind::TypeContract)
    return documentTypes(witness);
  if (!suite.generateSource)
    return documentModule(witness, subject, options.settings.baseline);
  documentFortran(witness, subject);
  return Error::success();
}

Expected<std::unique_ptr<Harness>>
createCaseHarness(const Suite &suite, const CheckOptions &given) {
  // One op's faults lie at few values of its operands, so more are tried.
  constexpr unsigned samplesInFocus = 16;
  CheckOptions options = given;
  if (unsigned &runs = options.settings.bounds.runs;
      !options.settings.focus.empty() && runs == semantics::Bounds().runs)
    runs = samplesInFocus;
  auto harness = std::make_unique<CaseHarness>(suite, options);
  if (Error error = harness->findSubjects())
    return error;
  if (Error error = harness->findFocus())
    return error;
  return harness;
}

} // namespace firfuzz
