// Reductions of what stands at the top level of a module.

#include "reducer/mlir/Reductions.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;

namespace firfuzz {

void dropSymbols(Editor &editor) {
  SmallVector<Operation *> taken;
  for (Operation *op : editor.ops())
    if ((symbolOf(op) || isa<ModuleOp>(op)) && editor.take())
      taken.push_back(op);
  llvm::for_each(taken, dropBody);
  for (Operation *op : taken)
    if (editor.usersOf(op).empty())
      op->erase();
}

static void moveToFunction(Editor &editor, Operation *op, Region &region) {
  OpBuilder builder(op);
  SmallVector<Type> results;
  for (Block &block : region) {
    Operation *exit = &block.back();
    if (exit->getNumSuccessors() || !exit->hasTrait<OpTrait::IsTerminator>())
      continue;
    ValueRange returned;
    if (isa<FunctionOpInterface>(op))
      returned = exit->getOperands();
    results = llvm::to_vector(returned.getTypes());
    OpBuilder atExit(exit);
    func::ReturnOp::create(atExit, exit->getLoc(), returned);
    exit->erase();
  }
  auto function = func::FuncOp::create(
      builder, op->getLoc(), symbolOf(op),
      builder.getFunctionType(region.getArgumentTypes(), results));
  function->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  // A `gpu.func` keeps its name among those.
  function->removeDiscardableAttr(SymbolTable::getSymbolAttrName());
  function.getBody().takeBody(region);
  op->erase();
}

void moveToFunctions(Editor &editor) {
  for (Operation *op : editor.ops()) {
    if (isa<ModuleOp, gpu::GPUModuleOp>(op)) {
      if (!editor.take())
        continue;
      op->getBlock()->getOperations().splice(
          op->getIterator(), op->getRegion(0).front().getOperations());
      return op->erase();
    }
    if (!symbolOf(op) || isa<func::FuncOp>(op) || !editor.usersOf(op).empty())
      continue;
    for (Region &region : op->getRegions())
      if (!region.empty() && !region.front().empty() && editor.take())
        return moveToFunction(editor, op, region);
  }
}

} // namespace firfuzz
