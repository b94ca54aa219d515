#include "triage/abstract-result/Hazards.h"
#include "ir/Storage.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;

namespace firfuzz {

static constexpr llvm::StringLiteral
    severalResults = "an aggregate is one of several results",
    freed = "the result's storage is freed",
    writtenLater = "the result's storage is written after it is loaded",
    twoVariables = "two returns load from different variables",
    notLocal = "the result is not loaded from a local variable",
    throughView = "the result is loaded through a view of its storage",
    twoReturns = "two returns load from one variable",
    notSavedOnce = "a call's result is not used by one fir.save_result alone",
    bufferIsLate = "a result's buffer is defined after its call",
    bufferIsUsed = "a result's buffer is used between its call and its save",
    savedElsewhere = "a result is saved in another block than its call",
    bufferIsShared = "the callee can reach the buffer of its result",
    noCall = "a saved value does not come from a call";

StringRef leadingHazard(const Hazards &hazards) {
  // Where two come together, the earlier is the rarer and the harder to get by
  // accident.
  for (StringRef hazard :
       {severalResults, freed, writtenLater, twoVariables, notLocal,
        throughView, twoReturns, notSavedOnce, bufferIsLate, bufferIsUsed,
        savedElsewhere, bufferIsShared, noCall})
    if (hazards.contains(hazard))
      return hazard;
  return {};
}

/// The uses of `storage` and of its views, other than those that make a view.
static SmallVector<OpOperand *> accessesTo(Value storage) {
  SmallVector<OpOperand *> accesses;
  SmallVector<Value> views = {storage};
  while (!views.empty()) {
    Value view = views.pop_back_val();
    for (OpOperand &use : view.getUses()) {
      Operation *user = use.getOwner();
      if (user->getNumResults() && viewedBy(user->getResult(0)) == view &&
          use.getOperandNumber() == 0 && user->getResult(0) != storage)
        views.push_back(user->getResult(0));
      else
        accesses.push_back(&use);
    }
  }
  return accesses;
}

static bool isOwned(Value storage) {
  return isa_and_nonnull<fir::AllocaOp, fir::AllocMemOp>(
      storage.getDefiningOp());
}

/// Whether `storage` is an argument that nothing else may point to.
static bool isPlainArgument(Value storage) {
  auto argument = dyn_cast<BlockArgument>(storage);
  if (!argument || !argument.getOwner()->isEntryBlock())
    return false;
  auto function =
      dyn_cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
  return function && !isa<fir::PointerType>(storage.getType()) &&
         !function.getArgAttr(argument.getArgNumber(), "fir.target");
}

static bool frees(Operation *op) {
  auto callee = op->getAttrOfType<FlatSymbolRefAttr>("callee");
  return isa<fir::FreeMemOp>(op) || (callee && callee.getValue() == "free");
}

static bool onlyReads(OpOperand &access) {
  Operation *op = access.getOwner();
  return isa<fir::LoadOp>(op) ||
         (isa<fir::CopyOp>(op) && access.getOperandNumber() == 0);
}

/// Whether the address itself is handed on, to be used out of sight.
static bool escapes(OpOperand &access) {
  Operation *op = access.getOwner();
  if (isa<fir::StoreOp>(op))
    return access.getOperandNumber() == 0;
  return !isa<fir::LoadOp, fir::SaveResultOp, fir::CopyOp, fir::FreeMemOp>(op);
}

/// Whether `later` can run after `op`, loops of one block aside.
static bool mayFollow(Operation *op, Operation *later) {
  for (; op->getParentRegion(); op = op->getParentOp()) {
    Operation *peer = op->getParentRegion()->findAncestorOpInRegion(*later);
    if (!peer)
      continue;
    if (peer->getBlock() == op->getBlock() && op->isBeforeInBlock(peer))
      return true;
    return op->getBlock()->isReachable(peer->getBlock());
  }
  return false;
}

static fir::LoadOp returnedLoad(Operation *op) {
  Value value = returnedAggregate(op);
  return value ? value.getDefiningOp<fir::LoadOp>() : nullptr;
}

static void addReturnHazards(Operation *exit, fir::LoadOp load,
                             Hazards &hazards) {
  Value address = load.getMemref(), storage = storageOf(address);
  if (auto declare = address.getDefiningOp<fir::DeclareOp>())
    address = declare.getMemref();
  if (!isOwned(storage))
    hazards.insert(notLocal);
  else if (address != storage)
    hazards.insert(throughView);
  auto note = [&](Operation *writer) {
    if (mayFollow(load, writer))
      hazards.insert(frees(writer) ? freed : writtenLater);
  };
  bool hasAlias = !isOwned(storage);
  for (OpOperand *access : accessesTo(storage)) {
    Operation *user = access->getOwner();
    hasAlias |= escapes(*access) && !isa<CallOpInterface>(user);
    if (frees(user))
      hazards.insert(freed);
    else if (!onlyReads(*access))
      note(user);
  }
  if (hasAlias)
    exit->getParentRegion()->walk([&](Operation *op) {
      if (isa<fir::StoreOp, fir::CopyOp, fir::FreeMemOp, CallOpInterface>(op))
        note(op);
    });
  for (Block &block : *exit->getParentRegion())
    if (fir::LoadOp other = returnedLoad(&block.back());
        other && &block.back() != exit)
      hazards.insert(storageOf(other.getMemref()) == storage ? twoReturns
                                                             : twoVariables);
}

static void addSaveHazards(Operation *call, fir::SaveResultOp save,
                           Hazards &hazards) {
  if (save->getBlock() != call->getBlock()) {
    hazards.insert(savedElsewhere);
  } else {
    for (Value operand : save->getOperands())
      if (Operation *producer = operand.getDefiningOp();
          producer && producer->getBlock() == call->getBlock() &&
          call->isBeforeInBlock(producer))
        hazards.insert(bufferIsLate);
  }
  Value storage = storageOf(save.getMemref());
  bool isShared = !isOwned(storage) && !isPlainArgument(storage);
  for (OpOperand *access : accessesTo(storage)) {
    Operation *user = access->getOwner();
    if (user != save && user != call && mayFollow(call, user) &&
        mayFollow(user, save))
      hazards.insert(bufferIsUsed);
    isShared |= escapes(*access) && (user == call || mayFollow(user, call));
  }
  if (isShared)
    hazards.insert(bufferIsShared);
}

static void addCallHazards(Operation *call, Hazards &hazards) {
  Value result = call->getResult(0);
  unsigned saves = 0;
  for (Operation *user : result.getUsers()) {
    if (auto save = dyn_cast<fir::SaveResultOp>(user)) {
      addSaveHazards(call, save, hazards);
      ++saves;
    }
  }
  if (saves != 1 || !result.hasOneUse())
    hazards.insert(notSavedOnce);
}

Hazards hazardsAt(Operation *op) {
  Hazards hazards;
  if (fir::LoadOp load = returnedLoad(op))
    addReturnHazards(op, load, hazards);

  TypeRange results;
  if (auto function = dyn_cast<FunctionOpInterface>(op)) {
    results = function.getResultTypes();
  } else if (isa<CallOpInterface, fir::DispatchOp>(op)) {
    results = op->getResultTypes();
    if (results.size() == 1 && isAggregate(results[0]))
      addCallHazards(op, hazards);
  }
  if (results.size() > 1 && llvm::any_of(results, isAggregate))
    hazards.insert(severalResults);

  if (auto save = dyn_cast<fir::SaveResultOp>(op);
      save && !isa_and_nonnull<CallOpInterface, fir::DispatchOp>(
                  save.getValue().getDefiningOp()))
    hazards.insert(noCall);
  return hazards;
}

Hazards hazardsIn(ModuleOp module) {
  Hazards hazards;
  module.walk([&](Operation *op) { hazards.merge(hazardsAt(op)); });
  return hazards;
}

} // namespace firfuzz
