#include "triage/Disarm.h"
#include "ir/Editor.h"
#include "ir/Storage.h"
#include "flang/Optimizer/Dialect/FIROps.h"

using namespace mlir;

namespace firfuzz {

/// Returns the same value, from storage that is used for nothing else.
static bool returnCopy(Editor &editor, Operation *exit, Value value) {
  Value copy =
      editor.newConstant(fir::ReferenceType::get(value.getType()), exit);
  if (!copy)
    return false;
  OpBuilder builder(exit);
  fir::StoreOp::create(builder, exit->getLoc(), value, copy);
  exit->setOperand(0, fir::LoadOp::create(builder, exit->getLoc(), copy));
  return true;
}

static bool disarmOp(Editor &editor, Operation *op) {
  if (Value value = returnedAggregate(op))
    return returnCopy(editor, op, value);
  if (op->hasTrait<OpTrait::IsTerminator>())
    return false;
  if (auto save = dyn_cast<fir::SaveResultOp>(op);
      save && !fir::hasDynamicSize(save.getValue().getType())) {
    OpBuilder builder(op);
    fir::StoreOp::create(builder, op->getLoc(), save.getValue(),
                         save.getMemref());
  }
  for (Value result : op->getResults()) {
    // Its saves are cut loose here, and erased with all that is cut loose.
    for (OpOperand &use : llvm::make_early_inc_range(result.getUses()))
      if (isa<fir::SaveResultOp>(use.getOwner()))
        use.drop();
    if (result.use_empty())
      continue;
    Value replacement = editor.standIn(result.getType(), op);
    if (!replacement)
      return false;
    result.replaceAllUsesWith(replacement);
  }
  op->erase();
  return true;
}

static Operation *symbolAround(Operation *op) {
  while (op->getParentOp() && !symbolOf(op))
    op = op->getParentOp();
  return op->getParentOp() ? op : nullptr;
}

void disarm(ModuleOp module, ArrayRef<Operation *> ops) {
  Editor editor(module, 0, 0);
  DenseSet<Operation *> marked(ops.begin(), ops.end()), bodiless;
  for (Operation *op : ops)
    if (symbolOf(op))
      marked.insert_range(editor.usersOf(op));

  // In this order an op comes before all that contains it.
  for (Operation *op : editor.ops()) {
    if (!marked.contains(op) || symbolOf(op))
      continue;
    Operation *symbol = symbolAround(op);
    if (isa<fir::SaveResultOp>(op) && !op->getOperand(0))
      continue;
    if (!disarmOp(editor, op))
      bodiless.insert(symbol);
  }
  for (Operation *op : editor.ops()) {
    if (isa<fir::SaveResultOp>(op) && !op->getOperand(0))
      op->erase();
    else if (symbolOf(op) && marked.contains(op))
      op->erase();
    else if (bodiless.contains(op) && !dropBody(op))
      op->erase();
  }
}

} // namespace firfuzz
