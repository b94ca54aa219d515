#include "triage/Blame.h"
#include "ir/Symbols.h"
#include "ir/Verification.h"
#include "oracles/fold/FoldCalls.h"
#include "passes/fold/Driver.h"
#include "support/Guard.h"
#include "support/JSON.h"
#include "support/Quarantine.h"
#include "support/WorkerPool.h"
#include "triage/PassSignature.h"
#include "triage/PatternWatch.h"
#include "triage/Reproduce.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz {

/// A generated program settles in a few hundred rewrites. Each starts from the
/// top, so many more would cost more than reducing the program first.
constexpr unsigned maxRewrites = 1024;

/// The start of a pass: its first `limit` folds, patterns and erasures.
struct Blamer::Rewrites {
  Folder folder;
  bool usesPatterns = false, erasesDead = true, isTopDown = true;
  /// The step that is redone, whose options may switch patterns off.
  std::string step;
  /// The one symbol to rewrite, or empty for all.
  std::string function;
  unsigned limit = 0;
  /// Whether to stop as well once the IR is invalid.
  bool verifiesEach = false;
  /// Whether to erase only the ops that a fold has replaced.
  bool keepsDead = false;
  /// A fold or pattern that is not tried, as culprit() names it.
  std::string skipped;

  unsigned made = 0;
  /// Whether there were fewer to make.
  bool settled = false;
  /// What is at hand, and so the last to rewrite or the one that crashed.
  StringRef op, pattern;
  /// The first op whose fold did not fit it. A verifier may miss that until a
  /// later rewrite has passed the value on.
  StringRef misfit;

  void gatherPatterns(MLIRContext *context);
  void run(ModuleOp module);
  bool rewrite(Operation *target, PatternRewriter &rewriter);
  std::string culprit() const;

  FrozenRewritePatternSet patterns;
  std::optional<PatternApplicator> applicator;
  size_t dialectCount = 0;
};

void Blamer::Rewrites::gatherPatterns(MLIRContext *context) {
  std::vector<Dialect *> dialects = context->getLoadedDialects();
  if (std::exchange(dialectCount, dialects.size()) == dialects.size())
    return;
  RewritePatternSet all(context);
  for (Dialect *dialect : dialects)
    dialect->getCanonicalizationPatterns(all);
  for (RegisteredOperationName name : context->getRegisteredOperations())
    name.getCanonicalizationPatterns(all, context);
  patterns = std::move(all);
  applicator.emplace(patterns).applyDefaultCostModel();
}

/// Upstream's driver takes constants out of regions, and some patterns match
/// only a region that holds nothing else.
static bool hoist(Operation *constant) {
  auto function = constant->getParentOfType<FunctionOpInterface>();
  if (!function || constant->getParentOp() == function ||
      constant->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() != function)
    return false;
  constant->moveBefore(&function.front().front());
  return true;
}

static bool allows(StringRef step, const Pattern &pattern) {
  StringRef name = pattern.getDebugName();
  bool isListed = !name.empty() && step.contains(name);
  return isListed == step.contains("enable-patterns");
}

bool Blamer::Rewrites::rewrite(Operation *target, PatternRewriter &rewriter) {
  op = target->getName().getStringRef();
  pattern = {};
  if (erasesDead && !keepsDead && isOpTriviallyDead(target)) {
    target->erase();
    return true;
  }
  if (target->hasTrait<OpTrait::ConstantLike>()) {
    if (usesPatterns && hoist(target))
      return true;
  } else if (op != skipped) {
    // As in a release build, the answer is applied whether it fits or not.
    OpFoldResults fold = folder.hook(target);
    if (!llvm::errorToBool(fold.verify(target)))
      fold.normalize(target);
    else if (misfit.empty())
      misfit = op;
    bool isReplaced = replaceResults(target, fold);
    // A folder may leave its op invalid, as upstream erases that at once.
    if (isReplaced && fold.replacesAll() && erasesDead)
      target->erase();
    if (isReplaced || fold.modifiedInPlace())
      return true;
  }
  auto note = [&](const Pattern &tried) {
    pattern = shortNameOfPattern(tried.getDebugName());
    return allows(step, tried) && (skipped.empty() || culprit() != skipped);
  };
  return usesPatterns &&
         succeeded(applicator->matchAndRewrite(target, rewriter, note));
}

void Blamer::Rewrites::run(ModuleOp module) {
  PatternRewriter rewriter(module.getContext());
  auto visit = [&](Operation *target) {
    return rewrite(target, rewriter) ? WalkResult::interrupt()
                                     : WalkResult::advance();
  };
  // In the order in which upstream's canonicalizer starts.
  auto rewriteOne = [&](Operation *symbol) {
    constexpr WalkOrder order = WalkOrder::PreOrder;
    return isTopDown ? symbol->walk<order, ForwardDominanceIterator<>>(visit)
                     : symbol->walk<order, ReverseDominanceIterator<>>(visit);
  };
  settled = false;
  made = 0;
  misfit = {};
  for (Operation *symbol : symbolsOf(module)) {
    if (!function.empty() && nameAround(symbol) != function)
      continue;
    while (rewriteOne(symbol).wasInterrupted())
      if (++made == limit ||
          (verifiesEach && !verificationFailures(module).empty()))
        return;
  }
  settled = true;
}

std::string Blamer::Rewrites::culprit() const {
  if (pattern.empty())
    return op.str();
  return (op + " " + pattern).str();
}

StringRef shortNameOfPattern(StringRef debugName) {
  // An op's own method of that name becomes a pattern without one.
  if (debugName.empty())
    return "canonicalize";
  StringRef name = debugName.split('<').first;
  return name.substr(name.rfind(':') + 1);
}

/// What the passes before the one at fault make of `input`, or null.
static OwningOpRef<ModuleOp> runEarlierPasses(ModuleOp input, StringRef subject,
                                              const Pipeline &earlier) {
  if (earlier.steps.empty())
    return input.clone();
  Subject run = cantFail(createSubject(subject, earlier, *input.getContext()));
  OwningOpRef<ModuleOp> output = run(input).output;
  if (!output || !verificationFailures(*output).empty())
    return nullptr;
  return output;
}

/// Whether `passes` keep each op of the kind that `culprit` names as it is.
static bool leavesAlone(ModuleOp input, StringRef subject,
                        const Pipeline &passes, StringRef culprit) {
  OwningOpRef<ModuleOp> output = runEarlierPasses(input, subject, passes);
  StringRef name = culprit.split(' ').first;
  auto isNamed = [&](Operation *op) {
    return op->getName().getStringRef() == name;
  };
  return output && opsOf(input).contains(name.str()) &&
         llvm::none_of(rewrittenOps(input, *output), isNamed);
}

/// An op of `function` whose folder changes more than that op, or nothing.
static std::string intrusiveFolder(ModuleOp module, const Folder &folder,
                                   StringRef function) {
  for (const Failure &breach :
       checkFoldCalls(module, folder, [](Operation *) { return std::nullopt; }))
    if (breach.function == function &&
        (breach.cause == createsOp || breach.cause == changesAnotherOp))
      return breach.op;
  return "";
}

/// Whether `frame` is the folder of `op`, as `affine::AffineApplyOp::fold` is
/// that of `affine.apply`.
static bool isFolderOf(StringRef frame, OperationName op) {
  StringRef dialect = op.getDialectNamespace();
  StringRef method = frame.split((dialect + "::").str()).second;
  method.consume_front_insensitive(dialect);
  return method.equals_insensitive(
      llvm::convertToCamelFromSnakeCase(op.stripDialect()) + "Op::fold");
}

/// The op whose folder is among `frames`, or nothing.
static std::string folderAmong(ArrayRef<std::string> frames,
                               MLIRContext &context) {
  for (StringRef frame : frames)
    for (OperationName op : context.getRegisteredOperations())
      if (isFolderOf(frame, op))
        return op.getStringRef().str();
  return "";
}

static bool startsAtTop(StringRef step) {
  return !step.contains("top-down=false");
}

Blamer::Blamer() : rewrites(std::make_unique<Rewrites>()) {}
Blamer::~Blamer() = default;

std::string Blamer::blameOp(ModuleOp input, StringRef subject,
                            const CheckOptions &options,
                            const Failure &failure) {
  if (!failure.op.empty())
    return failure.op;
  Pipeline earlier = cantFail(Pipeline::parse(options.passes));
  auto atFault = llvm::find(earlier.steps, failure.pass);
  if (atFault == earlier.steps.end())
    return "";
  Pipeline pass = {{*atFault}}, whole = {{earlier.steps.begin(), atFault + 1}};
  earlier.steps.erase(atFault, earlier.steps.end());
  const PassContract &contract = contractOf(failure.pass);
  bool triesFolds = contract.folding == PassContract::OnTrial;
  rewrites->erasesDead = !triesFolds;
  rewrites->usesPatterns = contract.usesPatterns;
  rewrites->step = failure.pass;
  rewrites->isTopDown = startsAtTop(failure.pass);
  if (!contract.withoutFolding.empty())
    earlier.steps.push_back(contract.withoutFolding.str());
  // Such a pass calls upstream's folders, whichever subject runs it.
  if (triesFolds || contract.folding == PassContract::Besides)
    pass = {{"canonicalize"}};
  std::optional<Folder> folder = folderOf(subject, pass);
  if (!folder)
    return "";
  OwningOpRef<ModuleOp> before = runEarlierPasses(input, subject, earlier);
  // The other work of the pass may call folders too, as an analysis does.
  if (!before)
    return folderAmong(failure.frames, *input.getContext());

  rewrites->folder = *folder;
  rewrites->function = failure.function;
  if (rewrites->usesPatterns)
    rewrites->gatherPatterns(input.getContext());

  // As a subject, the rewrites are guarded and judged like the whole pass.
  CheckOptions stepwise = {
      {"the first rewrites"}, pass.str(), options.oracles, options.settings};
  if (!failure.oracle.empty())
    stepwise.oracles = {"verify", failure.oracle};
  Transform transform = [this](ModuleOp module) {
    rewrites->run(module);
    return success();
  };
  registerSubject(
      stepwise.subjects.front(),
      [transform](const Pipeline &, MLIRContext &) { return transform; });
  Checker checker = cantFail(Checker::create(stepwise, *input.getContext()));

  std::string culprit;
  FailureKind kind = failure.kind;
  auto passesAfter = [&](unsigned limit) {
    rewrites->limit = limit;
    bool fails = llvm::any_of(
        checker.check(*before).front().failures, [&](const Failure &seen) {
          // Later rewrites may turn invalid IR into valid IR that is wrong.
          return seen.kind == kind || (kind == FailureKind::WrongCode &&
                                       seen.kind == FailureKind::InvalidIR);
        });
    if (fails)
      culprit = kind == FailureKind::InvalidIR && !rewrites->misfit.empty()
                    ? rewrites->misfit.str()
                    : rewrites->culprit();
    return !fails;
  };

  // A crash or a hang stops at its culprit. So may rewrites that never end.
  if (failure.kind == FailureKind::Crash || failure.kind == FailureKind::Hang) {
    bool endless = passesAfter(maxRewrites) && !rewrites->settled;
    if (endless && kind == FailureKind::Hang)
      return rewrites->culprit();
    // Whether a wild read faults depends on the heap, so it may not again.
    // Or upstream's order of rewrites meets an op before that is found dead.
    llvm::SaveAndRestore keeping(rewrites->keepsDead, culprit.empty());
    if (culprit.empty())
      culprit = folderAmong(failure.frames, *input.getContext());
    // Only a pass with other work can crash with no rewrite at fault.
    if (culprit.empty() && contract.folding != PassContract::Always)
      return culprit;
    // It may be a victim of IR that an earlier rewrite left invalid, though
    // those in between may have made it pass the verifier again.
    kind = FailureKind::InvalidIR;
    llvm::SaveAndRestore verifying(rewrites->verifiesEach, true);
    if (passesAfter(maxRewrites))
      return culprit.empty() && contract.usesPatterns
                 ? firstBreakingPattern(*before, subject, pass)
                 : culprit;
    // What also comes without that rewrite is a fault of its own.
    kind = failure.kind;
    rewrites->verifiesEach = false;
    llvm::SaveAndRestore skipping(rewrites->skipped, culprit);
    passesAfter(maxRewrites);
    return culprit;
  }
  auto bisect = [&] {
    unsigned bad = 1;
    for (; passesAfter(bad); bad *= 2)
      if (rewrites->settled || bad == maxRewrites)
        return false;
    // The last failing run is the shortest.
    (void)llvm::partition_point(llvm::seq(bad / 2 + 1, bad), passesAfter);
    return true;
  };
  // A driver goes back to the users of what it changed, or starts at the end.
  if (!bisect() && !triesFolds) {
    rewrites->isTopDown = !rewrites->isTopDown;
    bisect();
  }
  // Later rewrites may crash on invalid IR, or fold it away.
  if (culprit.empty() && kind == FailureKind::InvalidIR &&
      contract.folding == PassContract::Always) {
    llvm::SaveAndRestore verifying(rewrites->verifiesEach, true);
    rewrites->isTopDown = startsAtTop(failure.pass);
    if (passesAfter(maxRewrites) && contract.usesPatterns)
      return firstBreakingPattern(*before, subject, pass);
  }
  // An analysis of the whole module tries folds out, which is safe only if they
  // touch nothing else.
  if (culprit.empty())
    return contract.specializesCallees
               ? intrusiveFolder(*before, *folder, failure.function)
               : "";
  // Such a pass need not fold every op, so the fault may be none that it meets.
  if (contract.folding == PassContract::Besides && !contract.generatesCode &&
      kind == FailureKind::WrongCode &&
      leavesAlone(input, subject, whole, culprit))
    return "";
  return culprit;
}

std::optional<Failure> Blamer::firstBreakdown(ModuleOp input, StringRef subject,
                                              const Pipeline &passes) {
  auto folding = llvm::find_if(passes.steps, [](StringRef step) {
    return contractOf(step).folding != PassContract::Never;
  });
  std::optional<Folder> folder = folderOf(subject, {{"canonicalize"}});
  if (folding == passes.steps.end() || !folder)
    return std::nullopt;
  auto ops = llvm::to_vector(input.getContext()->getRegisteredOperations());
  // A step is the number of the op whose folder runs, from 1.
  auto redo = [&](size_t) -> llvm::Expected<llvm::json::Value> {
    rewrites->folder.hook = [&](Operation *op) {
      WorkerPool::beginStep(llvm::find(ops, op->getName()) - ops.begin() + 1);
      OpFoldResults results = folder->hook(op);
      WorkerPool::beginStep(0);
      return results;
    };
    rewrites->usesPatterns = contractOf(*folding).usesPatterns;
    rewrites->step = *folding;
    rewrites->isTopDown = startsAtTop(*folding);
    rewrites->function.clear();
    rewrites->limit = maxRewrites;
    rewrites->verifiesEach = true;
    rewrites->gatherPatterns(input.getContext());
    Quarantine quarantine;
    ModuleOp before =
        runEarlierPasses(input, subject, {{passes.steps.begin(), folding}})
            .release();
    if (!before)
      return nullptr;
    if (guarded([&] { rewrites->run(before); }))
      return Failure{.kind = FailureKind::Crash, .op = rewrites->culprit()};
    if (!verificationFailures(before).empty())
      return Failure{.kind = FailureKind::InvalidIR, .op = rewrites->culprit()};
    return nullptr;
  };
  auto replies = llvm::expectedToOptional(runIsolated(1, 1, redo, {hangLimit}));
  if (!replies)
    return std::nullopt;
  if (std::optional<Death> death = replies->front().death;
      death && death->step && death->step <= ops.size())
    return Failure{.kind = FailureKind::Crash,
                   .op = ops[death->step - 1].getStringRef().str()};
  return llvm::expectedToOptional(
      decode<Failure>(replies->front().take(), "a worker"));
}

/// Switching patterns off tells little until the program is small.
static std::string blameInTool(const TestCase &test, StringRef subject,
                               const OracleOptions &settings,
                               const Failure &failure) {
  // A few seconds, which is enough for a test case and not for a whole project.
  constexpr unsigned budget = 500;
  auto copy = llvm::expectedToOptional(
      ParsedCase::of({"program", test.text()}, test.passes));
  if (!copy || failure.kind == FailureKind::Hang)
    return "";
  ReproduceRequest request{subject.str(), test.passes,  settings,
                           failure,       std::nullopt, budget};
  return reproduce(OwningOpRef(copy->module.clone()), request).failure.op;
}

/// The linked Flang folds as this process does.
static void blameOpsOfSteps(CheckOptions options, Judgement &judgement) {
  if (!runsInProcess(judgement.subject))
    return;
  for (const auto &[pass, input] : judgement.inputs) {
    if (contractOf(pass).folding == PassContract::Never)
      continue;
    auto step =
        llvm::expectedToOptional(ParsedCase::of({"Flang's FIR", input}, pass));
    options.passes = pass;
    Blamer blamer;
    for (Failure &failure : judgement.failures)
      if (step && failure.pass == pass && !failure.function.empty())
        failure.op =
            blamer.blameOp(step->module, judgement.subject, options, failure);
  }
}

void blameOps(const TestCase &test, const CheckOptions &options,
              CheckResult &result) {
  if (test.passes == flangPasses) {
    for (Judgement &judgement : result.judgements)
      blameOpsOfSteps(options, judgement);
    return;
  }
  std::optional<ParsedCase> lowered;
  if (!result.fir.empty() &&
      llvm::any_of(result.judgements, std::mem_fn(&Judgement::gravest)))
    lowered = llvm::expectedToOptional(
        ParsedCase::of({"Flang's FIR", result.fir}, test.passes));
  ModuleOp module = lowered ? lowered->module : test.module;
  if (!module)
    return;
  Blamer blamer;
  for (Judgement &judgement : result.judgements)
    for (Failure &failure : judgement.failures) {
      failure.op = blamer.blameOp(module, judgement.subject, options, failure);
      if (!lowered && !runsInProcess(judgement.subject) &&
          contractOf(failure.pass).folding == PassContract::Always)
        failure.op =
            blameInTool(test, judgement.subject, options.settings, failure);
    }
}

StringRef faultOf(const Failure &failure) {
  switch (failure.kind) {
  case FailureKind::Hang:
    return nameOf(FailureKind::Crash);
  case FailureKind::FoldContract:
    if (failure.cause == unrefinedResult)
      return nameOf(FailureKind::WrongCode);
    if (failure.cause == mistypedReplacement ||
        failure.cause == misplacedReplacement)
      return nameOf(FailureKind::InvalidIR);
    return failure.cause;
  default:
    return nameOf(failure.kind);
  }
}

std::optional<Failure> otherBreakdownOf(Failure failure) {
  bool isCrash = failure.kind == FailureKind::Crash;
  if (!StringRef(failure.op).contains(' ') ||
      (!isCrash && failure.kind != FailureKind::InvalidIR))
    return std::nullopt;
  failure.kind = isCrash ? FailureKind::InvalidIR : FailureKind::Crash;
  return failure;
}

} // namespace firfuzz
