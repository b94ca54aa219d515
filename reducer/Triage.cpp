#include "reducer/Triage.h"
#include "oracles/Context.h"
#include "oracles/Diagnostics.h"
#include "oracles/Input.h"
#include "oracles/Symbols.h"
#include "reducer/Disarm.h"
#include "reducer/Facts.h"
#include "reducer/Reproduce.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace firfuzz {

/// Generated programs need a few hundred checks. This ends the odd one out.
constexpr unsigned checkBudget = 4000;

/// Each round takes out at least one cause, and few programs have more.
constexpr unsigned mostRounds = 8;

/// The ops of `module` that have all the facts of `symptom`.
static SmallVector<Operation *>
findTriggers(ModuleOp module, const Symptom &symptom, bool rewrites) {
  SmallVector<Operation *> triggers;
  module.getBodyRegion().walk([&](Operation *op) {
    // An op's name is one of its facts, and by far the cheapest.
    if (llvm::is_contained(symptom.facts, op->getName().getStringRef()) &&
        std::ranges::includes(factsOf(op, rewrites), symptom.facts))
      triggers.push_back(op);
  });
  return triggers;
}

/// Makes the symptom of a reduced program one that `original` has, so that the
/// next program like it is recognised.
static void fitTo(ModuleOp original, Symptom &symptom) {
  if (!findTriggers(original, symptom, /*rewrites=*/true).empty())
    return;
  original.getBodyRegion().walk([&](Operation *op) {
    Facts facts = inFormOf(op, {symptom.facts.begin(), symptom.facts.end()});
    if (facts.empty())
      return WalkResult::advance();
    symptom.facts.assign(facts.begin(), facts.end());
    return WalkResult::interrupt();
  });
}

/// Returns whether the module is still valid.
static bool disarmAll(ModuleOp module, ArrayRef<Symptom> symptoms,
                      bool rewrites) {
  SmallVector<Operation *> triggers;
  for (const Symptom &symptom : symptoms)
    llvm::append_range(triggers, findTriggers(module, symptom, rewrites));
  disarm(module, triggers);
  FirstError ignore(module.getContext());
  return succeeded(verify(module));
}

namespace {

/// Explains the failures of one case, round by round. In each, the triggers of
/// the causes seen are disarmed, and what fails then is the next round's.
class Examination {
public:
  Examination(const FailingCase &failing, ArrayRef<Symptom> known)
      : failing(failing), known(known), module(failing.module),
        pipeline(llvm::cantFail(Pipeline::parse(failing.passes))) {}

  Diagnosis run(Checkers &checkers);

private:
  bool rewrites() const { return pipeline.rewrite() != Rewrite::None; }
  CheckOptions recheckOptions() const;
  bool recognise(const Failure &failure);
  void explain(const Failure &failure);
  void markForDisarming(const Symptom &symptom);

  const FailingCase &failing;
  ArrayRef<Symptom> known;
  /// The program of this round.
  ModuleOp module;
  Pipeline pipeline;
  /// What each round disarms.
  std::vector<std::vector<Symptom>> rounds;
  Diagnosis diagnosis;
};

} // namespace

CheckOptions Examination::recheckOptions() const {
  CheckOptions options{
      {failing.subject}, failing.passes, failing.oracles, failing.settings};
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
        findTriggers(module, symptom, rewrites());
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

Reproducer reduce(const FailingCase &failing, const Failure &failure,
                  bool loosely) {
  ReproduceRequest request{failing.subject, failing.passes, failing.settings,
                           failure,         failing.origin, checkBudget};
  request.loosely = loosely;
  std::unique_ptr<MLIRContext> context = createContext();
  std::optional<OwningOpRef<ModuleOp>> copy = llvm::expectedToOptional(
      parseSource({"program", printed(failing.module)}, *context));
  return reproduce(copy ? std::move(*copy) : ModuleOp(failing.module).clone(),
                   request);
}

void Examination::explain(const Failure &failure) {
  FailingCase current = failing;
  current.module = module;
  ArrayRef earlier = ArrayRef(rounds).drop_back();
  if (failing.origin && !earlier.empty())
    current.origin->generate = [&](MLIRContext &context,
                                   ArrayRef<uint8_t> bytes, bool lowered) {
      OwningOpRef<ModuleOp> program =
          failing.origin->generate(context, bytes, lowered);
      for (ArrayRef<Symptom> symptoms : earlier)
        if (program && !disarmAll(*program, symptoms, rewrites()))
          program = nullptr;
      return program;
    };

  Reproducer reproducer =
      reduce(current, failure, failure.kind == FailureKind::WrongCode);
  // The subject was only slow.
  if (!reproducer.confirmed && failure.kind == FailureKind::Hang)
    return;
  if (rewrites())
    fitTo(module, reproducer.symptom);
  // A disarmed program is not one that the generator made.
  if (reproducer.lowered && !earlier.empty())
    reproducer.lowered =
        failing.origin->lowered &&
        !findTriggers(failing.module, reproducer.symptom, rewrites()).empty();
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
          return findTriggers(module, symptom, rewrites()).empty();
        }))
      break;
    if (!disarmed)
      disarmed = module = module.clone();
    if (!disarmAll(module, rounds.back(), rewrites()))
      break;
    failures = checkers.failures(module, recheckOptions())
                   .value_or(std::vector<Failure>());
  }
  return std::move(diagnosis);
}

Diagnosis Triage::examine(const FailingCase &failing, ArrayRef<Symptom> known) {
  return Examination(failing, known).run(checkers);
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
