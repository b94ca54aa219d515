#include "triage/Triage.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "triage/Examination.h"
#include "triage/Reproduce.h"
#include "triage/Signature.h"
#include "triage/fortran/CaseTriage.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

namespace {

/// Sorts the failures of one test case by the toolchain that they are named on.
class Comparison {
public:
  Comparison(const FailedTest &failing, ArrayRef<Symptom> known,
             Checkers &checkers)
      : failing(failing), known(known), checkers(checkers),
        options(recheckOptions(failing)),
        baselines(Baselines::of(options, language)) {}

  Expected<Diagnosis> run();

private:
  std::vector<Symptom> symptoms(bool inherited) const;
  bool isWrongAlike(const Failure &failure, const Reproducer &theirs) const;
  std::optional<Reproducer> reduceApart(const Failure &failure,
                                        const Reproducer &theirs) const;
  void inherit(Diagnosis theirs);
  void add(Diagnosis own);
  void examineModule();
  Error examineSource();
  Error examineText(const Failure &failure);

  const FailedTest &failing;
  ArrayRef<Symptom> known;
  Checkers &checkers;
  Language language = failing.test.language();
  CheckOptions options;
  Baselines baselines;
  Diagnosis diagnosis;
};

} // namespace

/// The subject's own symptoms, or else those that it shares, as the packaged
/// LLVM's.
std::vector<Symptom> Comparison::symptoms(bool inherited) const {
  std::vector<Symptom> chosen;
  for (const Symptom &symptom : known)
    if (symptom.subject == failing.subject && symptom.inherited == inherited)
      chosen.emplace_back(symptom).subject =
          inherited ? packagedSubject() : failing.subject;
  return chosen;
}

/// Whether the packaged LLVM fails on its reduced program as `failure` says.
/// The reduction ran with other bounds, and so may have seen other inputs.
bool Comparison::isWrongAlike(const Failure &failure,
                              const Reproducer &theirs) const {
  CheckOptions packaged = *baselines.packaged;
  if (packaged.passes == options.passes)
    packaged.passes = theirs.passes;
  packaged.oracles.push_back(theirs.failure.oracle);
  std::optional<Judgement> judgement = llvm::expectedToOptional(
      judgeReduced(theirs.program, language, packaged));
  return !judgement || judgement->failures.empty() ||
         llvm::any_of(judgement->failures, [&](const Failure &other) {
           return areAlike(failure, other);
         });
}

/// A fault of the subject's own may just happen to fire on the packaged LLVM's
/// reduced program. A part of that then shows it where the packaged LLVM is
/// right.
std::optional<Reproducer>
Comparison::reduceApart(const Failure &failure,
                        const Reproducer &theirs) const {
  std::optional<ParsedCase> test = llvm::expectedToOptional(
      ParsedCase::ofStored(theirs.program, language, options.passes));
  if (!test)
    return std::nullopt;
  Reproducer own =
      reduceFailure({*test, failing.subject, failing.settings}, failure,
                    /*loosely=*/true, *baselines.packaged);
  std::optional<Judgement> packaged = llvm::expectedToOptional(
      judgeReduced(own.program, language, *baselines.packaged));
  if (!own.confirmed || !packaged || !packaged->failures.empty())
    return std::nullopt;
  return own;
}

/// Takes over the causes of the packaged LLVM that the subject shows too.
void Comparison::inherit(Diagnosis theirs) {
  diagnosis.repeats = std::move(theirs.repeats);
  for (Reproducer &reproducer : theirs.reduced) {
    reproducer.symptom.subject = failing.subject;
    reproducer.symptom.inherited = true;
    CheckOptions own = options;
    if (baselines.packaged->passes == options.passes)
      own.passes = reproducer.passes;
    own.oracles.push_back(reproducer.failure.oracle);
    std::optional<Judgement> judgement = llvm::expectedToOptional(
        judgeReduced(reproducer.program, language, own));
    const Failure *failure =
        judgement ? leadingFailure(judgement->failures) : nullptr;
    if (!failure) {
      if (reproducer.confirmed && !reproducer.symptom.failure.empty())
        diagnosis.disarmed.push_back(std::move(reproducer.symptom));
      continue;
    }
    // Where the packaged LLVM is wrong in the same way every time, another way
    // is another bug, as a fix gone wrong is.
    bool isAnother = language == Language::IR &&
                     reproducer.failure.kind == FailureKind::WrongCode &&
                     !isWrongAlike(*failure, reproducer);
    if (std::optional<Reproducer> apart =
            isAnother ? reduceApart(*failure, reproducer) : std::nullopt) {
      diagnosis.disarmed.push_back(std::move(reproducer.symptom));
      diagnosis.reduced.push_back(std::move(*apart));
      continue;
    }
    std::string op = reproducer.failure.op;
    reproducer.failure = *failure;
    reproducer.failure.op = op;
    reproducer.passes = own.passes;
    if (isAnother) {
      if (!op.empty())
        reproducer.signature = signatureOfPatch(reproducer.failure);
      reproducer.signature.title +=
          ", in another way than in " + Toolchain::linked().version();
      markUnpackaged(reproducer.signature);
      reproducer.symptom.key = reproducer.signature.key;
    }
    diagnosis.reduced.push_back(std::move(reproducer));
  }
}

void Comparison::add(Diagnosis own) {
  llvm::append_range(diagnosis.repeats, own.repeats);
  llvm::append_range(diagnosis.reduced, own.reduced);
}

void Comparison::examineModule() {
  FailedTest own = failing, packaged = failing;
  if (baselines.packaged) {
    packaged.subject = packagedSubject();
    packaged.test.passes = baselines.packaged->passes;
    packaged.failures =
        checkers.failures(failing.test.module, *baselines.packaged)
            .value_or(std::vector<Failure>());
  }
  auto inPackaged = [&](auto relation) {
    return [&, relation](const Failure &failure) {
      return llvm::any_of(packaged.failures, [&](const Failure &other) {
        return relation(failure, other);
      });
    };
  };

  Baselines none;
  std::vector<Symptom> shared = symptoms(/*inherited=*/true);
  std::optional<Examination> theirs;
  if (baselines.packaged && llvm::any_of(own.failures, inPackaged(overlap))) {
    inherit(theirs.emplace(packaged, shared, checkers, none).run());
    if (llvm::all_of(own.failures, inPackaged(areAlike)))
      return;
    // It is wrong in another way, which counts if it stays so without their
    // faults.
    if (ModuleOp rest = theirs->rest()) {
      own.test.module = rest;
      own.test.origin.reset();
      own.failures =
          checkers.failures(rest, options).value_or(std::vector<Failure>());
    }
  }
  // A batch only guesses which program ended its tool, and how.
  if (own.test.module == failing.test.module && !runsInProcess(own.subject) &&
      llvm::any_of(own.failures, breaksDown))
    own.failures = checkers.failures(own.test.module, options)
                       .value_or(std::vector<Failure>());
  add(Examination(own, symptoms(/*inherited=*/false), checkers, baselines)
          .run());
}

Error Comparison::examineText(const Failure &failure) {
  const FortranSource &source = *failing.test.source;
  CheckOptions own = options;
  own.oracles = {failure.oracle};
  std::vector<CheckOptions> mustPass;
  if (baselines.packaged) {
    mustPass.emplace_back(*baselines.packaged).oracles = own.oracles;
    Expected<Diagnosis> theirs = examineWhole(source, mustPass.front());
    if (!theirs)
      return theirs.takeError();
    bool failsThere = !theirs->reduced.empty();
    inherit(std::move(*theirs));
    if (!diagnosis.reduced.empty())
      return Error::success();
    if (failsThere)
      mustPass.clear();
  }
  Expected<Diagnosis> found = examineWhole(source, own, mustPass);
  if (!found)
    return found.takeError();
  add(std::move(*found));
  return Error::success();
}

Error Comparison::examineSource() {
  std::vector<fortran::Plan> cases =
      casesOf(*failing.test.source, failing.settings);
  std::optional<Failure> failure = *leadingFailure(failing.failures);
  if (cases.empty())
    return examineText(*failure);
  std::vector<CheckOptions> mustPass;
  if (baselines.packaged) {
    CheckOptions packaged = *baselines.packaged;
    packaged.oracles = {failure->oracle};
    mustPass.push_back(packaged);
    Expected<Diagnosis> theirs =
        takeFailingCases(cases, packaged, symptoms(/*inherited=*/true));
    if (!theirs)
      return theirs.takeError();
    bool tookAny = !theirs->repeats.empty() || !theirs->reduced.empty();
    inherit(std::move(*theirs));
    if (tookAny)
      if (Error error =
              failureOfCases(cases, options, failure->oracle).moveInto(failure))
        return error;
  }
  if (!failure)
    return Error::success();
  Expected<Diagnosis> own = examineCases(
      cases, *failure, options, symptoms(/*inherited=*/false), mustPass);
  if (!own)
    return own.takeError();
  add(std::move(*own));
  return Error::success();
}

Expected<Diagnosis> Comparison::run() {
  if (language == Language::IR)
    examineModule();
  else if (Error error = examineSource())
    return error;
  for (Reproducer &reproducer : diagnosis.reduced)
    baselines.compare(reproducer, language);
  return std::move(diagnosis);
}

Expected<Diagnosis> Triager::examine(const FailedTest &failing,
                                     ArrayRef<Symptom> known) {
  return Comparison(failing, known, checkers).run();
}

Expected<std::optional<CauseSignature>> signatureOf(const TestCase &test,
                                                    const CheckOptions &options,
                                                    FailureKind kind) {
  if (!test.source &&
      isUnpackaged(options.subjects.front(),
                   llvm::cantFail(Pipeline::parse(test.passes)))) {
    Checkers checkers(*ModuleOp(test.module).getContext());
    FailedTest failing{test, options.subjects.front(), options.settings,
                       checkers.failures(test.module, options)
                           .value_or(std::vector<Failure>())};
    Diagnosis diagnosis =
        llvm::cantFail(Comparison(failing, {}, checkers).run());
    for (const Reproducer &reproducer : diagnosis.reduced)
      if (reproducer.failure.kind == kind)
        return reproducer.signature;
    return std::nullopt;
  }
  if (!test.source) {
    auto reproducer = rederive(test.text(), options, kind);
    if (!reproducer)
      return reproducer.takeError();
    return *reproducer ? std::optional((*reproducer)->signature) : std::nullopt;
  }
  Expected<CheckResult> result = checkCase(test, options);
  if (!result)
    return result.takeError();
  const Failure *failure = leadingFailure(result->judgements.front().failures);
  if (!failure || failure->kind != kind)
    return std::nullopt;
  return fortranSignature(*test.source, options, *failure);
}

Expected<std::optional<Reproducer>>
rederive(StringRef program, const CheckOptions &options, FailureKind kind) {
  std::unique_ptr<MLIRContext> context = createContext();
  auto module = parseSource({"program", program.str()}, *context);
  if (!module)
    return module.takeError();
  Expected<Checker> checker = Checker::create(options, *context);
  if (!checker)
    return checker.takeError();
  Judgement judgement = std::move(checker->check(**module).front());
  for (const Failure &failure : judgement.failures)
    if (failure.kind == kind)
      return reproduce(std::move(*module),
                       {judgement.subject, options.passes, options.settings,
                        failure, std::nullopt, checkBudget});
  return std::nullopt;
}

} // namespace firfuzz
