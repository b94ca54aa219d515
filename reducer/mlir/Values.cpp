// Reductions that replace a computed value with one that is simpler to get.

#include "ir/Storage.h"
#include "reducer/mlir/Reductions.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz {

/// The op goes too once nothing uses it, whatever its effects.
static void replace(OpResult result, Value replacement) {
  if (!replacement)
    return;
  result.replaceAllUsesWith(replacement);
  if (result.getOwner()->use_empty())
    result.getOwner()->erase();
}

/// Last first, so that one value stands for a whole computation.
static SmallVector<OpResult> usedResults(Editor &editor) {
  SmallVector<OpResult> results;
  SmallVector<Operation *> ops = editor.ops();
  for (Operation *op : llvm::reverse(ops))
    for (OpResult result : op->getResults())
      if (!result.use_empty())
        results.push_back(result);
  return results;
}

/// Replaces the results that are taken with what `make` gives for them.
static void replaceResults(Editor &editor, function_ref<bool(Operation *)> fits,
                           Value (Editor::*make)(Type, Operation *)) {
  DenseSet<Value> taken;
  for (OpResult result : usedResults(editor))
    if (fits(result.getOwner()) && editor.take())
      taken.insert(result);
  if (taken.empty())
    return;
  editor.module.walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    bool replaced = false;
    for (OpResult result : op->getResults()) {
      if (!taken.erase(result))
        continue;
      replaced = true;
      if (!result.use_empty())
        if (Value replacement = (editor.*make)(result.getType(), op))
          result.replaceAllUsesWith(replacement);
    }
    if (replaced && op->use_empty())
      op->erase();
  });
}

void replaceWithArguments(Editor &editor) {
  replaceResults(
      editor, [&](Operation *op) { return bool(editor.entryAround(op)); },
      &Editor::newArgument);
}

void replaceWithConstants(Editor &editor) {
  replaceResults(
      editor,
      [](Operation *op) {
        return op->getNumOperands() || op->getNumRegions() ||
               isa<CallOpInterface, fir::AddrOfOp>(op);
      },
      &Editor::newConstant);
}

/// Whether the users of `result` take `value` in its place. Some take any kind
/// of address, and the verifier checks that its pointee is right.
static bool canForward(OpResult result, Value value) {
  if (value.getType() == result.getType())
    return value != result;
  return fir::isa_ref_type(value.getType()) &&
         fir::isa_ref_type(result.getType()) &&
         llvm::all_of(result.getUsers(),
                      llvm::IsaPred<fir::LoadOp, fir::StoreOp,
                                    fir::SaveResultOp, fir::ConvertOp>);
}

/// What `op` may pass on: its operands and theirs, the storage they view, what
/// its regions yield, and for a load what was stored.
static SetVector<Value> sourcesOf(Operation *op) {
  SetVector<Value> sources;
  for (Value operand : op->getOperands()) {
    sources.insert(storageOf(operand));
    sources.insert(operand);
    if (Operation *producer = operand.getDefiningOp())
      sources.insert_range(producer->getOperands());
  }
  if (auto load = dyn_cast<fir::LoadOp>(op))
    for (Operation *user : load.getMemref().getUsers())
      if (auto store = dyn_cast<fir::StoreOp>(user))
        sources.insert(store.getValue());
  for (Region &region : op->getRegions())
    if (!region.empty() && !region.back().empty())
      for (Value yielded : region.back().back().getOperands())
        if (!region.isAncestor(yielded.getParentRegion()))
          sources.insert(yielded);
  return sources;
}

void forwardValues(Editor &editor) {
  for (OpResult result : usedResults(editor))
    for (Value source : sourcesOf(result.getOwner()))
      if (canForward(result, source) && editor.take())
        return replace(result, source);
}

void dropMasks(Editor &editor) {
  for (Operation *op : editor.ops())
    llvm::TypeSwitch<Operation *>(op)
        .Case<vector::TransferReadOp, vector::TransferWriteOp>(
            [&](auto transfer) {
              if (transfer.getMask() && editor.take())
                transfer.getMaskMutable().clear();
            });
}

void foldOps(Editor &editor) {
  for (Operation *op : editor.ops()) {
    if (!op->getNumOperands() || op->use_empty() || op->getNumRegions() ||
        !isMemoryEffectFree(op) || !editor.take())
      continue;
    OpBuilder builder(op);
    SmallVector<Value> folded;
    if (failed(builder.tryFold(op, folded)) ||
        ValueRange(folded).getTypes() != op->getResultTypes())
      return editor.abandon();
    op->replaceAllUsesWith(folded);
    return op->erase();
  }
}

} // namespace firfuzz
