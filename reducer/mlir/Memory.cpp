// Reductions that free an access to memory from the type of the storage, so
// that the type can shrink.

#include "ir/Storage.h"
#include "reducer/mlir/Reductions.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace firfuzz {

static bool mayWrite(OpOperand &use) {
  Operation *op = use.getOwner();
  if (auto store = dyn_cast<fir::StoreOp>(op))
    return &use == &store.getMemrefMutable() && viewedBy(use.get());
  return op->use_empty() && !op->hasTrait<OpTrait::IsTerminator>() &&
         !isMemoryEffectFree(op) && !isa<fir::LoadOp>(op);
}

static void storeWhole(Editor &editor, Operation *op, Value storage) {
  Value value = editor.standIn(fir::unwrapRefType(storage.getType()), op);
  if (!value)
    return editor.abandon();
  OpBuilder builder(op);
  fir::StoreOp::create(builder, op->getLoc(), value, storage);
  op->erase();
}

void storeWholeValues(Editor &editor) {
  for (Operation *op : editor.ops())
    for (OpOperand &use : op->getOpOperands()) {
      if (!isAddress(use.get().getType()) || !mayWrite(use))
        continue;
      Value storage = storageOf(use.get());
      if (fir::isa_ref_type(storage.getType()) && editor.take())
        return storeWhole(editor, op, storage);
    }
}

void castAddresses(Editor &editor) {
  for (Operation *op : editor.ops()) {
    if (op->getNumResults() != 1 || !viewedBy(op->getResult(0)))
      continue;
    Type type = op->getResult(0).getType();
    Value storage = storageOf(op->getResult(0));
    bool isCast = isa<fir::ConvertOp>(op) && op->getOperand(0) == storage;
    if (!isCast && fir::isa_ref_type(type) &&
        fir::isa_ref_type(storage.getType()) && editor.take()) {
      IRRewriter(op).replaceOpWithNewOp<fir::ConvertOp>(op, type, storage);
      return;
    }
  }
}

} // namespace firfuzz
