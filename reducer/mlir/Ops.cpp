// Reductions that erase ops.

#include "reducer/mlir/Reductions.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace firfuzz {

static bool isDroppable(Operation *op) {
  return !op->hasTrait<OpTrait::IsTerminator>() && !symbolOf(op) &&
         !op->hasTrait<OpTrait::SymbolTable>();
}

static bool onlyComputes(Operation *op) {
  return isa<fir::DeclareOp, fir::DummyScopeOp, fir::AllocaOp, fir::LoadOp>(
             op) ||
         wouldOpBeTriviallyDead(op);
}

void dropUnusedCode(Editor &editor) {
  // A site is the end of a chain of unused values, and the chain goes with it.
  DenseSet<Operation *> dropped;
  SmallVector<Operation *> ops = editor.ops(), order;
  for (Operation *op : llvm::reverse(ops)) {
    bool drop = false;
    if (auto function = dyn_cast<func::FuncOp>(op))
      drop =
          function.isExternal() && editor.usersOf(op).empty() && editor.take();
    else if (isDroppable(op) && !op->getNumRegions() && onlyComputes(op))
      drop = op->use_empty()
                 ? editor.take()
                 : llvm::all_of(op->getUsers(), [&](Operation *user) {
                     return dropped.contains(user);
                   });
    if (drop) {
      dropped.insert(op);
      order.push_back(op);
    }
  }
  for (Operation *op : order)
    op->erase();
}

/// Erases `op` unless one of its results is used and has no stand-in.
static void dropOp(Editor &editor, Operation *op) {
  bool isLeaf = !op->getNumOperands() && !op->getNumRegions();
  for (Value result : op->getResults()) {
    if (result.use_empty())
      continue;
    // One constant for another is no progress.
    Value replacement = isLeaf ? editor.newArgument(result.getType(), op)
                               : editor.standIn(result.getType(), op);
    if (!replacement)
      return;
    result.replaceAllUsesWith(replacement);
  }
  op->erase();
}

void dropOps(Editor &editor) {
  DenseSet<Operation *> dropped;
  SmallVector<Operation *> ops = editor.ops(), worklist;
  for (Operation *op : llvm::reverse(ops))
    if (isDroppable(op) && editor.take())
      worklist.push_back(op);
  while (!worklist.empty()) {
    Operation *op = worklist.pop_back_val();
    if (isDroppable(op) && dropped.insert(op).second)
      llvm::append_range(worklist, op->getUsers());
  }
  if (dropped.empty())
    return;
  // Users before what they use, and nested ops before their parent.
  editor.module.walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
    if (dropped.erase(op))
      dropOp(editor, op);
  });
}

/// Returning any other type would bring in rules of an ABI or of ownership.
static bool isPlainValue(Type type) {
  return isa<IntegerType, IndexType, FloatType, ComplexType, VectorType,
             RankedTensorType, fir::LogicalType>(type);
}

void returnEarly(Editor &editor) {
  for (Operation *op : editor.ops()) {
    func::FuncOp function = editor.entryAround(op);
    if (!function || op->getBlock() != &function.front() ||
        !op->getNumResults() || op->hasTrait<OpTrait::ConstantLike>() ||
        !llvm::all_of(op->getResultTypes(), isPlainValue) ||
        !op->getNextNode() || isa<func::ReturnOp>(op->getNextNode()) ||
        !editor.take())
      continue;
    Region &body = function.getBody();
    op->getBlock()->splitBlock(op->getNextNode());
    for (Block &block : llvm::drop_begin(body))
      block.dropAllReferences();
    while (!body.hasOneBlock())
      body.back().erase();
    auto builder = OpBuilder::atBlockEnd(op->getBlock());
    func::ReturnOp::create(builder, op->getLoc(), op->getResults());
    function.removeResAttrsAttr();
    return function.setFunctionType(builder.getFunctionType(
        function.getArgumentTypes(), op->getResultTypes()));
  }
}

} // namespace firfuzz
