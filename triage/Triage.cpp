#include "triage/Triage.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "ir/Symbols.h"
#include "support/Diagnostics.h"
#include "triage/Classifier.h"
#include "triage/Disarm.h"
#include "triage/Reproduce.h"
#include "triage/fortran/CaseTriage.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace firfuzz {

/// Generated programs need a few hundred checks. This ends the odd one out.
constexpr unsigned checkBudget = 4000;

/// Each round takes out at least one cause, and few programs have more.
constexpr unsigned mostRounds = 8;

/// Returns whether the module is still valid.
static bool disarmAll(ModuleOp module, ArrayRef<Symptom> symptoms,
                      const Classifier &classifier) {
  SmallVector<Operation *> triggers;
  for (const Symptom &symptom : symptoms)
    llvm::append_range(triggers, classifier.findTriggers(module, symptom));
  disarm(module, triggers);
  FirstError ignore(module.getContext());
  return succeeded(verify(module));
}

namespace {

/// Explains the failures of one case, round by round. In each, the triggers of
/// the causes seen are disarmed, and what fails then is the next round's.
class Examination {
public:
  Examination(const FailedTest &failing, ArrayRef<Symptom> known)
      : failing(failing), known(known), module(failing.test.module),
        pipeline(llvm::cantFail(Pipeline::parse(failing.test.passes))) {}

  Diagnosis run(Checkers &checkers);

private:
  CheckOptions recheckOptions() const;
  bool recognise(const Failure &failure);
  void explain(const Failure &failure);
  void markForDisarming(const Symptom &symptom);

  const FailedTest &failing;
  ArrayRef<Symptom> known;
  /// The program of this round.
  ModuleOp module;
  Pipeline pipeline;
  const Classifier &classifier = classifierOf(pipeline);
  /// What each round disarms.
  std::vector<std::vector<Symptom>> rounds;
  Diagnosis diagnosis;
};

} // namespace

CheckOptions Examination::recheckOptions() const {
  CheckOptions options{{failing.subject},
                       failing.test.passes,
                       failing.oracles,
                       failing.settings};
  if (options.oracles.empty())
    options.oracles = cheapOracles(pipeline);
  for (const Failure &failure : failing.failures)
    if (!llvm::is_contained(options.oracles, failure.oracle))
      options.oracles.push_back(failure.oracle);
  return options;
}

void Examination::markForDisarming(const Symptom &symptom) {
  if (!llvm::is_contained(rounds.back(), symptom))
    rounds.back().push_back(symptom);
}

bool Examination::recognise(const Failure &failure) {
  // A trigger in the failing function is a better guess than one in a callee.
  const Symptom *likeliest = nullptr;
  bool likeliestIsLocal = false;
  std::string failureClass = classOf(failure);
  auto consider = [&](const Symptom &symptom) {
    if (symptom.subject != failing.subject || symptom.failure != failureClass)
      return;
    SmallVector<Operation *> triggers =
        classifier.findTriggers(module, symptom);
    // A failure that names its op needs no other sign.
    if (triggers.empty() && !symptom.facts.empty() && failure.op.empty())
      return;
    markForDisarming(symptom);
    bool isLocal = llvm::any_of(triggers, [&](Operation *op) {
      return nameAround(op) == failure.function;
    });
    if (!likeliest || isLocal > likeliestIsLocal) {
      likeliest = &symptom;
      likeliestIsLocal = isLocal;
    }
  };
  llvm::for_each(known, consider);
  if (likeliest && !llvm::is_contained(diagnosis.repeats, likeliest->key))
    diagnosis.repeats.push_back(likeliest->key);
  for (const Reproducer &reproducer : diagnosis.reduced)
    consider(reproducer.symptom);
  return likeliest;
}

Reproducer reduceFailure(const FailedTest &failing, const Failure &failure,
                         bool loosely) {
  ReproduceRequest request{failing.subject,     failing.test.passes,
                           failing.settings,    failure,
                           failing.test.origin, checkBudget};
  request.loosely = loosely;
  std::unique_ptr<MLIRContext> context = createContext();
  std::optional<OwningOpRef<ModuleOp>> copy = llvm::expectedToOptional(
      parseSource({"program", printed(failing.test.module)}, *context));
  return reproduce(
      copy ? std::move(*copy) : ModuleOp(failing.test.module).clone(), request);
}

void Examination::explain(const Failure &failure) {
  FailedTest current = failing;
  current.test.module = module;
  ArrayRef earlier = ArrayRef(rounds).drop_back();
  if (failing.test.origin && !earlier.empty())
    current.test.origin->generate = [&](MLIRContext &context,
                                        ArrayRef<uint8_t> bytes, bool lowered) {
      OwningOpRef<ModuleOp> program =
          failing.test.origin->generate(context, bytes, lowered);
      for (ArrayRef<Symptom> symptoms : earlier)
        if (program && !disarmAll(*program, symptoms, classifier))
          program = nullptr;
      return program;
    };

  Reproducer reproducer =
      reduceFailure(current, failure, failure.kind == FailureKind::WrongCode);
  // The subject was only slow.
  if (!reproducer.confirmed && failure.kind == FailureKind::Hang)
    return;
  classifier.fit(reproducer.symptom, module);
  // A disarmed program is not one that the generator made.
  if (reproducer.lowered && !earlier.empty())
    reproducer.lowered =
        failing.test.origin->lowered &&
        !classifier.findTriggers(failing.test.module, reproducer.symptom)
             .empty();
  markForDisarming(reproducer.symptom);
  diagnosis.reduced.push_back(std::move(reproducer));
}

Diagnosis Examination::run(Checkers &checkers) {
  std::vector<Failure> failures = failing.failures;
  OwningOpRef<ModuleOp> disarmed;
  while (!failures.empty()) {
    rounds.emplace_back();
    size_t reducedBefore = diagnosis.reduced.size();
    for (Failure &failure : failures) {
      checkers.blame(failure, module, recheckOptions());
      // One reduction for each class, though its symptom may not be found.
      bool isReduced =
          llvm::any_of(llvm::drop_begin(diagnosis.reduced, reducedBefore),
                       [&](const Reproducer &reproducer) {
                         return reproducer.symptom.failure == classOf(failure);
                       });
      if (!isReduced && !recognise(failure))
        explain(failure);
    }

    if (rounds.size() == mostRounds ||
        llvm::all_of(rounds.back(), [&](const Symptom &symptom) {
          return classifier.findTriggers(module, symptom).empty();
        }))
      break;
    if (!disarmed)
      disarmed = module = module.clone();
    if (!disarmAll(module, rounds.back(), classifier))
      break;
    failures = checkers.failures(module, recheckOptions())
                   .value_or(std::vector<Failure>());
  }
  return std::move(diagnosis);
}

llvm::Expected<Diagnosis> Triager::examine(const FailedTest &failing,
                                           ArrayRef<Symptom> known) {
  const TestCase &test = failing.test;
  if (!test.source)
    return Examination(failing, known).run(checkers);
  return examineCases(
      casesOf(*test.source, failing.settings),
      *leadingFailure(failing.failures),
      {{failing.subject}, test.passes, failing.oracles, failing.settings},
      known);
}

llvm::Expected<std::optional<CauseSignature>>
signatureOf(const TestCase &test, const CheckOptions &options,
            FailureKind kind) {
  if (!test.source) {
    auto reproducer = rederive(test.text(), options, kind);
    if (!reproducer)
      return reproducer.takeError();
    return *reproducer ? std::optional((*reproducer)->signature) : std::nullopt;
  }
  llvm::Expected<CheckResult> result = checkCase(test, options);
  if (!result)
    return result.takeError();
  const Failure *failure = leadingFailure(result->judgements.front().failures);
  if (!failure || failure->kind != kind)
    return std::nullopt;
  return fortranSignature(*test.source, options, *failure);
}

llvm::Expected<std::optional<Reproducer>>
rederive(StringRef program, const CheckOptions &options, FailureKind kind) {
  std::unique_ptr<MLIRContext> context = createContext();
  auto module = parseSource({"program", program.str()}, *context);
  if (!module)
    return module.takeError();
  llvm::Expected<Checker> checker = Checker::create(options, *context);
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
