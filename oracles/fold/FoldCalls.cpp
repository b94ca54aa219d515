#include "oracles/fold/FoldCalls.h"
#include "ir/Symbols.h"
#include "passes/fold/Driver.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "support/Quarantine.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace firfuzz {

/// An op has at most one step to take for each operand and result. This many
/// beyond those are a fold that never ends.
constexpr unsigned spareFolds = 16;

static llvm::hash_code hashAttributes(Operation *op) {
  return llvm::hash_combine(op->getRawDictionaryAttrs(), op->hashProperties());
}

/// All there is to `op` and its place, but for the ops nested in it.
static llvm::hash_code fingerprint(Operation *op) {
  if (!op->getBlock())
    return 0;
  llvm::hash_code hash =
      llvm::hash_combine(op->getBlock(), op->getPrevNode(), hashAttributes(op));
  for (Value operand : op->getOperands())
    hash = llvm::hash_combine(hash, operand);
  for (Type type : op->getResultTypes())
    hash = llvm::hash_combine(hash, type);
  for (Block *successor : op->getSuccessors())
    hash = llvm::hash_combine(hash, successor);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      hash = llvm::hash_combine(
          hash, &region, &block,
          llvm::hash_combine_range(block.getArgumentTypes()));
  return hash;
}

static Failure breach(StringRef cause, const Twine &detail) {
  return {.kind = FailureKind::FoldContract,
          .cause = cause.str(),
          .detail = detail.str()};
}

/// Whether `constant` can stand for `result`. Some dialects build a constant of
/// one type from an attribute of another.
static bool fits(Attribute constant, OpResult result) {
  auto typed = dyn_cast<TypedAttr>(constant);
  if (!typed || typed.getType() == result.getType())
    return true;
  OpBuilder builder(result.getContext());
  OwningOpRef<Operation *> op = materializeConstant(builder, constant, result);
  FirstError quiet(result.getContext());
  return op && succeeded(verify(*op));
}

namespace {

struct Call {
  OperationName op;
  /// Of the top-level symbol around the op.
  StringAttr function;
  /// The answer and the op after it, alike in each clone of the input.
  llvm::hash_code outcome = 0;
};

/// One pass over a clone. To compare the whole module after each call would
/// take quadratic time, so a change to another op is only noticed later, and
/// its call is found by replays that stop early.
class Replay {
public:
  Replay(ModuleOp input, const Folder &folder, ArrayRef<OperationName> skipped,
         FoldInspector inspect = nullptr, size_t maxCalls = SIZE_MAX);

  std::vector<Call> calls;
  /// What the last call did wrong.
  std::optional<Failure> failure;
  /// Set if some call changed an op that was not its own, and says how.
  std::optional<Failure> stray;

private:
  void run(ModuleOp module, ArrayRef<OperationName> skipped, size_t maxCalls);
  bool foldOnce(Operation *op, StringAttr function);
  std::optional<Failure> checkReplacements(Operation *op,
                                           const OpFoldResults &fold);
  llvm::hash_code hashOutcome(Operation *op, const OpFoldResults &fold);
  bool apply(Operation *op, const OpFoldResults &fold);
  bool isUntouched(Operation *op);
  void compareAll(ModuleOp module);

  const Folder &folder;
  FoldInspector inspect;
  DominanceInfo dominance;
  DenseMap<Operation *, llvm::hash_code> fingerprints;
  /// Values in the order they were first met.
  DenseMap<Value, unsigned> numbers;
};

} // namespace

Replay::Replay(ModuleOp input, const Folder &folder,
               ArrayRef<OperationName> skipped, FoldInspector inspect,
               size_t maxCalls)
    : folder(folder), inspect(inspect) {
  Quarantine quarantine;
  std::optional<Failure> crash = guarded([&] {
    OwningOpRef<ModuleOp> clone = input.clone();
    run(*clone, skipped, maxCalls);
  });
  if (crash && !failure)
    failure = std::move(crash);
}

void Replay::run(ModuleOp module, ArrayRef<OperationName> skipped,
                 size_t maxCalls) {
  module.walk([&](Operation *op) { fingerprints[op] = fingerprint(op); });
  std::vector<std::pair<Operation *, StringAttr>> ops;
  for (Operation *symbol : symbolsOf(module)) {
    auto name = StringAttr::get(module.getContext(), nameAround(symbol));
    symbol->walk<WalkOrder::PostOrder, ForwardDominanceIterator<>>(
        [&](Operation *op) { ops.emplace_back(op, name); });
  }

  for (auto [op, function] : ops) {
    if (failure || stray || !isUntouched(op))
      break;
    // No driver folds these.
    if (op->hasTrait<OpTrait::ConstantLike>() || isOpTriviallyDead(op) ||
        llvm::is_contained(skipped, op->getName()))
      continue;
    unsigned left = op->getNumOperands() + op->getNumResults() + spareFolds;
    while (calls.size() < maxCalls && foldOnce(op, function))
      if (--left == 0) {
        failure = breach("never reaches a fixed point",
                         "it reports a change however often it is called");
        break;
      }
  }
  compareAll(module);
}

/// Returns whether the fold was sound and changed something.
bool Replay::foldOnce(Operation *op, StringAttr function) {
  calls.push_back({op->getName(), function});
  for (Value operand : op->getOperands())
    numbers.try_emplace(operand, numbers.size());
  if (inspect && (failure = inspect(op)))
    return false;

  OpFoldResults fold = folder.hook(op);
  if (!op->getBlock()) {
    failure = breach("erases its own op", "only a driver may erase it");
    return false;
  }
  calls.back().outcome = hashOutcome(op, fold);
  llvm::hash_code after = fingerprint(op);
  bool changed = std::exchange(fingerprints[op], after) != after;
  failure = checkReplacements(op, fold);
  if (!failure && changed && fold.failed())
    failure = breach("changes the IR and reports failure",
                     "the op or its place is not what it was");
  if (failure)
    return false;
  fold.normalize(op);
  return (apply(op, fold) || fold.modifiedInPlace()) && !stray;
}

std::optional<Failure> Replay::checkReplacements(Operation *op,
                                                 const OpFoldResults &fold) {
  if (fold.size() == 0)
    return std::nullopt;
  size_t given =
      folder.partial
          ? fold.size()
          : fold.size() - llvm::count(fold.getReplacements(), OpFoldResult());
  if (fold.size() != op->getNumResults() || given != fold.size())
    return breach("does not give one replacement per result",
                  llvm::formatv("{0} replacements for {1} results", given,
                                op->getNumResults()));

  for (OpResult result : op->getResults()) {
    unsigned index = result.getResultNumber();
    auto value = dyn_cast_if_present<Value>(fold[index]);
    auto constant = dyn_cast_if_present<Attribute>(fold[index]);
    if ((value && value.getType() != result.getType()) ||
        (constant && !fits(constant, result)))
      return breach(mistypedReplacement,
                    llvm::formatv("result #{0} is {1}, its replacement {2}",
                                  index, result.getType(),
                                  value ? value.getType()
                                        : cast<TypedAttr>(constant).getType()));
    if (!value)
      continue;
    for (Operation *user : result.getUsers())
      if (!value.getParentRegion() || !dominance.properlyDominates(value, user))
        return breach(misplacedReplacement,
                      llvm::formatv("that of result #{0}, which {1} uses",
                                    index, user->getName()));
  }
  return std::nullopt;
}

llvm::hash_code Replay::hashOutcome(Operation *op, const OpFoldResults &fold) {
  if (fold.failed())
    return 0;
  llvm::hash_code hash =
      llvm::hash_combine(fold.modifiedInPlace(), hashAttributes(op));
  auto add = [&](OpFoldResult part) {
    if (auto value = dyn_cast_if_present<Value>(part))
      hash = llvm::hash_combine(
          hash, numbers.try_emplace(value, numbers.size()).first->second);
    else
      hash = llvm::hash_combine(hash, part.getOpaqueValue());
  };
  llvm::for_each(op->getOperands(), add);
  llvm::for_each(fold.getReplacements(), add);
  return hash;
}

/// Replaces the results, and keeps the fingerprints in step with that.
bool Replay::apply(Operation *op, const OpFoldResults &fold) {
  if (!fold.replacesAny())
    return false;
  SmallVector<Operation *> users(op->getUsers());
  if (!llvm::all_of(users, [&](Operation *user) { return isUntouched(user); }))
    return false;
  Operation *previous = op->getPrevNode();
  if (!replaceResults(op, fold))
    return false;
  for (Operation *next = op; next != previous; next = next->getPrevNode())
    fingerprints[next] = fingerprint(next);
  for (Operation *user : users)
    fingerprints[user] = fingerprint(user);
  return true;
}

bool Replay::isUntouched(Operation *op) {
  auto known = fingerprints.find(op);
  if (known == fingerprints.end())
    stray = breach(createsOp, "a new " + op->getName().getStringRef());
  else if (known->second == fingerprint(op))
    return true;
  else if (!stray)
    stray =
        breach(changesAnotherOp, "it changes " + op->getName().getStringRef());
  return false;
}

void Replay::compareAll(ModuleOp module) {
  size_t count = 0;
  module.walk([&](Operation *op) {
    ++count;
    isUntouched(op);
  });
  if (!stray && count != fingerprints.size())
    stray = breach(changesAnotherOp, "it erases one");
}

/// The first breach among the ops that are not `skipped`, which its op joins.
static std::optional<Failure> firstBreach(ModuleOp input, const Folder &folder,
                                          FoldInspector inspect,
                                          SmallVector<OperationName> &skipped) {
  auto blame = [&](Failure failure, const Call &call) {
    failure.op = call.op.getStringRef();
    failure.function = call.function.str();
    failure.detail = "the fold of " + failure.op + ": " + failure.detail;
    skipped.push_back(call.op);
    return failure;
  };

  Replay replay(input, folder, skipped);
  if (replay.calls.empty())
    return std::nullopt;
  if (replay.stray) {
    Failure stray = *replay.stray;
    auto indices = llvm::seq(replay.calls.size() - 1);
    size_t culprit = *llvm::partition_point(indices, [&](size_t last) {
      Replay prefix(input, folder, skipped, nullptr, last + 1);
      stray = prefix.stray.value_or(stray);
      return !prefix.stray;
    });
    return blame(stray, replay.calls[culprit]);
  }
  if (replay.failure)
    return blame(*replay.failure, replay.calls.back());

  // In a second clone all addresses differ, which no answer may depend on.
  // By now it is known which calls succeed, and only those are inspected.
  size_t index = 0;
  auto inspectFolded = [&](Operation *op) {
    bool folds = index < replay.calls.size() && replay.calls[index++].outcome;
    return folds && inspect ? inspect(op) : std::nullopt;
  };
  Replay again(input, folder, skipped, inspectFolded);
  if (again.failure)
    return blame(*again.failure, again.calls.back());
  for (auto [first, second] : llvm::zip(replay.calls, again.calls))
    if (first.outcome != second.outcome)
      return blame(breach("does not give the same answer every time",
                          "two copies of the op fold differently"),
                   first);
  return std::nullopt;
}

std::vector<Failure> checkFoldCalls(ModuleOp input, const Folder &folder,
                                    FoldInspector inspect) {
  std::vector<Failure> failures;
  SmallVector<OperationName> skipped;
  while (auto failure = firstBreach(input, folder, inspect, skipped))
    failures.push_back(std::move(*failure));
  return failures;
}

} // namespace firfuzz
