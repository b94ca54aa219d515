#include "triage/Examination.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "ir/Symbols.h"
#include "support/Diagnostics.h"
#include "triage/Disarm.h"
#include "triage/Reproduce.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace firfuzz {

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

CheckOptions recheckOptions(const FailedTest &failing) {
  CheckOptions options{{failing.subject},
                       failing.test.passes,
                       failing.oracles,
                       failing.settings};
  if (options.oracles.empty())
    options.oracles =
        cheapOracles(llvm::cantFail(Pipeline::parse(options.passes)));
  for (const Failure &failure : failing.failures)
    if (!llvm::is_contained(options.oracles, failure.oracle))
      options.oracles.push_back(failure.oracle);
  return options;
}

void Examination::markForDisarming(const Symptom &symptom) {
  if (!llvm::is_contained(rounds.back(), symptom))
    rounds.back().push_back(symptom);
}

bool Examination::recognise(const Failure &failure, bool isRegression) {
  // A failure that names its op needs no other sign, once it has been seen in a
  // few shapes. Until then, another shape may be another bug.
  constexpr ptrdiff_t shapesWanted = 3;
  // A trigger in the failing function is a better guess than one in a callee.
  const Symptom *likeliest = nullptr;
  bool likeliestIsLocal = false;
  std::string failureClass = classOf(failure);
  auto isOfClass = [&](const Symptom &symptom) {
    return symptom.subject == failing.subject &&
           symptom.failure == failureClass &&
           symptom.regression == isRegression;
  };
  bool needsTrigger =
      failure.op.empty() || llvm::count_if(known, isOfClass) < shapesWanted;
  auto consider = [&](const Symptom &symptom) {
    if (!isOfClass(symptom))
      return;
    SmallVector<Operation *> triggers =
        classifier.findTriggers(module, symptom);
    if (triggers.empty() && !symptom.facts.empty() && needsTrigger)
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
                         bool loosely, ArrayRef<CheckOptions> mustPass) {
  ReproduceRequest request{failing.subject,     failing.test.passes,
                           failing.settings,    failure,
                           failing.test.origin, checkBudget};
  request.loosely = loosely;
  request.mustPass = mustPass;
  std::unique_ptr<MLIRContext> context = createContext();
  std::optional<OwningOpRef<ModuleOp>> copy = llvm::expectedToOptional(
      parseSource({"program", printed(failing.test.module)}, *context));
  return reproduce(
      copy ? std::move(*copy) : ModuleOp(failing.test.module).clone(), request);
}

void Examination::explain(const Failure &failure, bool isRegression) {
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

  std::vector<CheckOptions> mustPass;
  if (baselines.packaged)
    mustPass.push_back(*baselines.packaged);
  if (isRegression)
    mustPass.push_back(*baselines.chosen);
  Reproducer reproducer = reduceFailure(
      current, failure, failure.kind == FailureKind::WrongCode, mustPass);
  // The subject was only slow, or another program of its batch had harmed it.
  if (!reproducer.confirmed &&
      (failure.kind == FailureKind::Hang || !runsInProcess(failing.subject)))
    return;
  reproducer.symptom.regression = isRegression;
  // A symptom with no facts would explain every failure of its class.
  if (reproducer.symptom.facts.empty() &&
      isUnpackaged(reproducer.signature.key))
    reproducer.symptom.facts = {"no op"};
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

Diagnosis Examination::run() {
  std::vector<Failure> failures = failing.failures;
  while (!failures.empty()) {
    rounds.emplace_back();
    size_t reducedBefore = diagnosis.reduced.size();
    for (Failure &failure : failures) {
      if (baselines.packaged &&
          checkers.failsAt(module, *baselines.packaged, failure))
        continue;
      bool isRegression = baselines.isNamed && baselines.packaged &&
                          !checkers.failsAt(module, *baselines.chosen, failure);
      checkers.blame(failure, module, options);
      // One reduction for each class, though its symptom may not be found.
      bool isReduced =
          llvm::any_of(llvm::drop_begin(diagnosis.reduced, reducedBefore),
                       [&](const Reproducer &reproducer) {
                         return reproducer.symptom.failure == classOf(failure);
                       });
      if (!isReduced && !recognise(failure, isRegression))
        explain(failure, isRegression);
    }
    if (rounds.size() == mostRounds ||
        llvm::all_of(rounds.back(), [&](const Symptom &symptom) {
          return classifier.findTriggers(module, symptom).empty();
        }))
      break;
    if (!disarmed)
      disarmed = module = module.clone();
    isValid = disarmAll(module, rounds.back(), classifier);
    if (!isValid)
      break;
    failures =
        checkers.failures(module, options).value_or(std::vector<Failure>());
  }
  return std::move(diagnosis);
}

} // namespace firfuzz
