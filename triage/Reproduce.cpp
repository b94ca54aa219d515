#include "triage/Reproduce.h"
#include "ir/Editor.h"
#include "ir/Printing.h"
#include "reducer/mlir/Reductions.h"
#include "triage/Aliases.h"
#include "triage/Baseline.h"
#include "triage/Classifier.h"
#include "triage/Disarm.h"
#include "triage/PassSignature.h"
#include "triage/Retest.h"
#include "triage/Signature.h"
#include "triage/ToolBlame.h"
#include "triage/WideKeys.h"
#include "triage/bindc/CallTriage.h"
#include "triage/fortran/Reduction.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz {
namespace {

/// Bytes shrink fast at first and then hardly at all, while each try costs a
/// check of a program that is still large.
constexpr unsigned byteBudget = 24;

/// An outside tool hangs for as long as this many checks take.
constexpr unsigned costOfHang = 25;

class Reproduction {
public:
  Reproduction(OwningOpRef<ModuleOp> module, const ReproduceRequest &request)
      : request(request), best(std::move(module)), failure(request.failure),
        checkers(*best->getContext()), options{{request.subject},
                                               request.passes,
                                               {request.failure.oracle},
                                               request.settings},
        pipeline(llvm::cantFail(Pipeline::parse(request.passes))) {}

  Reproducer run();

private:
  const Classifier &classifier() const { return classifierOf(pipeline); }
  bool exhausted() const {
    return (request.budget && spent >= request.budget) || request.shouldStop();
  }

  std::optional<Failure> test(ModuleOp candidate, bool patiently = false);
  bool showsAgain();
  bool showsOtherwise();
  void tightenSteps();
  void adopt(ModuleOp module);
  void shrinkOrigin(Origin &origin);
  void shrinkPasses();
  void preferVisibleFailure();
  void shrinkModule(const std::function<void(const ReductionStep &)> &onStep);
  void dropIdleArguments(Reproducer &reproducer);
  bool cures(size_t position);
  Operation *findCulprit();
  Reproducer unconfirmed() const;
  bool showsWhenLowered(const Origin &origin, const Symptom &symptom);

  const ReproduceRequest &request;
  OwningOpRef<ModuleOp> best;
  /// How `best` fails.
  Failure failure;
  Checkers checkers;
  CheckOptions options;
  Pipeline pipeline;
  /// Whether a failure of the same class will do.
  bool loosely = request.loosely;
  /// What `best` has. No candidate may have more.
  Hazards hazards;
  unsigned disagreements = 0, undefined = UINT_MAX;
  unsigned spent = 0;
};

} // namespace

/// A reduction can set up another bug that fails in the same words: a local
/// variable that becomes an argument, say. So it may bring in no hazard.
std::optional<Failure> Reproduction::test(ModuleOp candidate, bool patiently) {
  if (countDisagreements(candidate) > disagreements ||
      !std::ranges::includes(hazards, classifier().hazardsIn(candidate)))
    return std::nullopt;
  ++spent;
  for (Failure &found : checkers.failures(candidate, options, patiently)
                            .value_or(std::vector<Failure>())) {
    if (found.kind == FailureKind::Hang && !runsInProcess(request.subject))
      spent += costOfHang;
    if (found.kind != failure.kind ||
        (!loosely && failure.op.empty() && found.cause != failure.cause))
      continue;
    if (!failure.op.empty())
      checkers.blame(found, candidate, options);
    if (classOf(found) != classOf(failure))
      continue;
    if (llvm::any_of(request.mustPass, [&](const CheckOptions &other) {
          return checkers.failsAt(candidate, other, found);
        }))
      continue;
    // Wrong code is only ever seen on a defined run.
    if (found.kind != FailureKind::WrongCode &&
        countUndefined(candidate) > undefined)
      return std::nullopt;
    return found;
  }
  return std::nullopt;
}

void Reproduction::adopt(ModuleOp module) {
  if (failure.kind != FailureKind::WrongCode && undefined)
    undefined = countUndefined(module);
  disagreements = countDisagreements(module);
  hazards = classifier().hazardsIn(module);
}

bool Reproduction::showsAgain() {
  adopt(*best);
  // A hang is confirmed once it is reduced.
  bool patiently = failure.kind != FailureKind::Hang;
  if (test(*best, patiently))
    return true;
  // Where several rewrites meet, a copy of the program may blame another.
  if (failure.kind == FailureKind::WrongCode && !failure.op.empty()) {
    failure.op.clear();
    return showsAgain();
  }
  // Some oracles need a second subject to compare with.
  options.subjects.push_back(request.subject == "ours" ? "upstream" : "ours");
  return test(*best, patiently).has_value();
}

/// A wild read meets other bytes in this context than in the one where the
/// failure was seen, and so may end in another way.
bool Reproduction::showsOtherwise() {
  if (isUnpackaged(request.subject, pipeline) || !request.mustPass.empty() ||
      failure.kind == FailureKind::Hang)
    return false;
  CheckOptions own = options;
  own.subjects = {request.subject};
  own.oracles = {"verify"};
  for (const Failure &found :
       checkers.failures(*best, own).value_or(std::vector<Failure>()))
    if (found.kind != FailureKind::Hang && overlap(found, failure)) {
      failure = found;
      options = own;
      adopt(*best);
      return true;
    }
  return false;
}

/// Many candidates loop without end, and each would run up to the bound.
void Reproduction::tightenSteps() {
  unsigned &steps = options.settings.bounds.steps;
  unsigned given = steps;
  for (steps = 2000; steps < given; steps *= 8)
    if (test(*best))
      return;
  steps = given;
}

void Reproduction::shrinkOrigin(Origin &origin) {
  shrinkBytes(origin.bytes, byteBudget, [&](ArrayRef<uint8_t> bytes) {
    OwningOpRef<ModuleOp> candidate =
        origin.generate(*best->getContext(), bytes, origin.lowered);
    if (exhausted() || !candidate || countOps(*candidate) > countOps(*best))
      return false;
    std::optional<Failure> found = test(*candidate);
    if (!found)
      return false;
    best = std::move(candidate);
    failure = *found;
    adopt(*best);
    return true;
  });
}

/// In a small program a breach of the fold contract often spoils the output,
/// which stock tools and older releases can show too.
void Reproduction::preferVisibleFailure() {
  CheckOptions ofOutput = options;
  ofOutput.oracles = {"verify", "interpret", "smt"};
  for (Failure &found :
       checkers.failures(*best, ofOutput).value_or(std::vector<Failure>())) {
    checkers.blame(found, *best, ofOutput);
    if (classOf(found) == classOf(failure)) {
      failure = found;
      options.oracles = {found.oracle};
      return;
    }
  }
}

void Reproduction::shrinkPasses() {
  auto attempt = [&](const Pipeline &simpler) {
    std::string former = std::exchange(options.passes, simpler.str());
    std::optional<Failure> found = exhausted() ? std::nullopt : test(*best);
    if (!found) {
      options.passes = former;
      return false;
    }
    pipeline = simpler;
    failure = *found;
    return true;
  };
  for (size_t step = pipeline.steps.size(); step--;) {
    Pipeline shorter = pipeline, plain = pipeline;
    shorter.steps.erase(shorter.steps.begin() + step);
    plain.steps[step] = Pipeline::passOf(pipeline.steps[step]);
    if ((shorter.steps.empty() || !attempt(shorter)) &&
        plain.steps != pipeline.steps)
      attempt(plain);
  }
}

void Reproduction::shrinkModule(
    const std::function<void(const ReductionStep &)> &onStep) {
  std::optional<Failure> latest;
  auto fetch = [&](ArrayRef<ModuleOp> candidates) {
    ScopedHangLimit impatient(shortLimit(*best));
    prefetch(request.subject, pipeline, candidates);
  };
  reduceModule(best, {.isInteresting =
                          [&](ModuleOp candidate) {
                            latest = test(candidate);
                            return latest.has_value();
                          },
                      .onStep =
                          [&](const ReductionStep &step) {
                            failure = *latest;
                            adopt(step.module);
                            onStep(step);
                          },
                      .shouldStop = [&] { return exhausted(); },
                      .prefetch = runsInProcess(request.subject)
                                      ? nullptr
                                      : std::function(fetch),
                      .prefersBytes = true});
}

/// A sample depends on the place of each argument, so one that is not used may
/// have had to stay. The solver needs no luck.
void Reproduction::dropIdleArguments(Reproducer &reproducer) {
  OwningOpRef<ModuleOp> fewer = best->clone();
  Editor editor(*fewer, 0, SIZE_MAX);
  dropArguments(editor);
  std::string program = printed(*fewer);
  if (editor.abandoned() || program == reproducer.program)
    return;
  llvm::SaveAndRestore bySolver(options.oracles, {"smt"});
  if (std::optional<Failure> found = test(*fewer)) {
    reproducer.program = program;
    reproducer.failure = *found;
  }
}

/// Whether all is well once the op at `position` is disarmed.
bool Reproduction::cures(size_t position) {
  OwningOpRef<ModuleOp> cured = best->clone();
  disarm(*cured, Editor(*cured, 0, 0).ops()[position]);
  ScopedDiagnosticHandler ignore(best->getContext(),
                                 [](Diagnostic &) { return success(); });
  if (failed(verify(*cured)))
    return false;
  std::optional<std::vector<Failure>> found =
      checkers.failures(*cured, options);
  return found && found->empty();
}

/// The likeliest op without which the failure is gone, or null.
Operation *Reproduction::findCulprit() {
  SmallVector<Operation *> ops = Editor(*best, 0, 0).ops();
  auto order = llvm::to_vector(llvm::seq(ops.size()));
  std::ranges::sort(order, {}, [&](size_t position) {
    return std::pair(classifier().suspicionOf(ops[position], failure),
                     ops.size() - position);
  });
  // A program that is still large ran out of budget, and has no clear culprit.
  constexpr size_t mostSuspects = 32;
  for (size_t position : ArrayRef(order).take_front(mostSuspects))
    if (!request.shouldStop() && cures(position))
      return ops[position];
  return nullptr;
}

bool Reproduction::showsWhenLowered(const Origin &origin,
                                    const Symptom &symptom) {
  OwningOpRef<ModuleOp> program =
      origin.generate(*best->getContext(), origin.bytes, /*lowered=*/true);
  if (!program || origin.lowered)
    return bool(program);
  // Another bug of this class would not have all the facts of this one.
  bool hasSymptom =
      !symptom.facts.empty() &&
      llvm::any_of(Editor(*program, 0, 0).ops(), [&](auto *op) {
        return std::ranges::includes(classifier().factsOf(op), symptom.facts);
      });
  undefined = UINT_MAX;
  adopt(*program);
  return hasSymptom && test(*program);
}

Reproducer Reproduction::unconfirmed() const {
  CauseSignature signature{classOf(failure) + notReproducible,
                           failure.pass +
                               ": a failure that does not show again"};
  // Whether a wild read faults depends on the heap, but its frames name it.
  // The order of some rewrites does too, but one of them may be blamed.
  if ((failure.kind == FailureKind::InvalidIR && !failure.op.empty()) ||
      (!failure.frames.empty() &&
       (classifier().trustsFrames() || !failure.op.empty() ||
        hasOneJob(contractOf(failure.pass)))))
    signature = signatureOf(failure, pipeline, *best, nullptr, nullptr);
  if (isUnpackaged(request.subject, pipeline))
    markUnpackaged(signature);
  return {
      printed(*best),     countOps(*best),
      request.passes,     failure,
      signature,          {request.subject, signature.key, classOf(failure)},
      /*lowered=*/false,
      /*confirmed=*/false};
}

Reproducer Reproduction::run() {
  std::optional<Origin> origin = request.origin;
  if (!showsAgain() && !showsOtherwise())
    return unconfirmed();
  if (failure.kind == FailureKind::WrongCode)
    tightenSteps();
  checkers.blame(failure, *best, options);
  // Each try would cost a process.
  if (origin && runsInProcess(request.subject))
    shrinkOrigin(*origin);
  shrinkModule(request.onStep);
  // What could not be told in a large program may be plain in a small one.
  checkers.blame(failure, *best, options);
  if (failure.kind == FailureKind::FoldContract)
    preferVisibleFailure();
  std::string passes = options.passes;
  shrinkPasses();
  // Fewer passes may need less of the program.
  if (options.passes != passes)
    shrinkModule([](const ReductionStep &) {});
  if (failure.kind == FailureKind::Hang && !request.shouldStop()) {
    std::optional<Failure> confirmed = test(*best, /*patiently=*/true);
    if (!confirmed)
      return unconfirmed();
    failure = *confirmed;
  }
  Reproducer reproducer{printed(*best), countOps(*best), options.passes,
                        failure};
  if (origin && failure.oracle == "interpret" && !exhausted())
    dropIdleArguments(reproducer);

  // One bug shows in many ways, each with a reproducer of its own. What is left
  // when any of them will do is the same for all.
  std::vector<std::string> aliases =
      keysOfOtherGuises(*best, failure, options, checkers);
  if (!loosely && (failure.kind == FailureKind::WrongCode ||
                   failure.kind == FailureKind::InvalidIR)) {
    loosely = true;
    shrinkPasses();
    shrinkModule([](const ReductionStep &) {});
  }
  Outcome outcome = outcomeOf(*best, failure, options);
  Operation *culprit = findCulprit();
  Facts facts = culprit ? classifier().tellingFactsOf(culprit) : Facts();
  // Repeats are recognised before any experiment.
  reproducer.symptom = {
      request.subject, "", classOf(failure), {facts.begin(), facts.end()}};
  bool isUnpackagedCode = isUnpackaged(request.subject, pipeline);
  if (isUnpackagedCode && pipeline.rewrite() == Rewrite::None &&
      failure.op.empty() && culprit && !symbolOf(culprit) &&
      !culprit->hasTrait<OpTrait::IsTerminator>() &&
      failure.kind != FailureKind::TypeContract)
    reproducer.failure.op = failure.op =
        blameByExperiment(*best, culprit, failure, options, checkers);
  reproducer.signature =
      isUnpackagedCode && !failure.op.empty()
          ? signatureOfPatch(failure)
          : signatureOf(failure, pipeline, *best, culprit, *outcome.output);
  llvm::append_range(aliases, wideKeysOf(failure, *best, *outcome.output));
  if (failure.op.empty() && !isUnpackagedCode)
    llvm::append_range(aliases,
                       keysOfSiblings(*best, failure, options, checkers));
  reproducer.signature.aliases = std::move(aliases);
  if (isUnpackagedCode)
    markUnpackaged(reproducer.signature);
  reproducer.symptom.key = reproducer.signature.key;
  reproducer.lowered = origin && showsWhenLowered(*origin, reproducer.symptom);
  return reproducer;
}

const Failure *leadingFailure(ArrayRef<Failure> failures) {
  const Failure *first =
      std::ranges::min_element(failures, {}, [](const Failure &failure) {
        return std::pair(failure.oracle != executeOracle, failure.kind);
      });
  return failures.empty() ? nullptr : first;
}

Reproducer reproduce(OwningOpRef<ModuleOp> module,
                     const ReproduceRequest &request) {
  return Reproduction(std::move(module), request).run();
}

llvm::Expected<Reproducer> reproduce(const TestCase &test,
                                     const ReproduceRequest &request) {
  if (request.failure.oracle == bindc::cabiOracle)
    return bindc::reproduceCall(test, request);
  if (test.source)
    return reproduceSource(*test.source, request);
  return reproduce(OwningOpRef(ModuleOp(test.module).clone()), request);
}

} // namespace firfuzz
