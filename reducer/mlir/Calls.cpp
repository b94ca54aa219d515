// Reductions of calls: to their plainest form, and to their callee's body.

#include "reducer/mlir/Reductions.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;

namespace firfuzz {

static ValueRange argumentsOf(Operation *call) {
  if (auto dispatch = dyn_cast<fir::DispatchOp>(call))
    return dispatch.getArgs();
  return cast<CallOpInterface>(call).getArgOperands();
}

static FunctionType typeOfCall(Operation *call) {
  return FunctionType::get(call->getContext(), argumentsOf(call).getTypes(),
                           call->getResultTypes());
}

static void callDirectly(Editor &editor, Operation *call, func::FuncOp callee) {
  IRRewriter rewriter(call);
  Operation *direct = editor.usesFIR()
                          ? fir::CallOp::create(rewriter, call->getLoc(),
                                                callee, argumentsOf(call))
                          : func::CallOp::create(rewriter, call->getLoc(),
                                                 callee, argumentsOf(call));
  for (StringRef name : {"arg_attrs", "res_attrs", "procedure_attrs"})
    if (Attribute attribute = call->getAttr(name))
      direct->setAttr(name, attribute);
  // An indirect call's entries may count the callee among the operands.
  if (auto entries = direct->getAttrOfType<ArrayAttr>("arg_attrs"))
    direct->setAttr("arg_attrs",
                    rewriter.getArrayAttr(entries.getValue().take_back(
                        direct->getNumOperands())));
  rewriter.replaceOp(call, direct);
}

static func::FuncOp declareCallee(Editor &editor, Operation *call) {
  auto builder = OpBuilder::atBlockBegin(
      &SymbolTable::getNearestSymbolTable(call)->getRegion(0).front());
  auto callee = func::FuncOp::create(builder, call->getLoc(),
                                     editor.newSymbolName(), typeOfCall(call));
  callee.setPrivate();
  if (Attribute flags = call->getAttr("procedure_attrs"))
    callee->setAttr(fir::getFortranProcedureFlagsAttrName(), flags);
  return callee;
}

void makeCallsDirect(Editor &editor) {
  SmallVector<func::FuncOp> functions = editor.ops<func::FuncOp>();
  for (Operation *call : editor.ops()) {
    if (auto plain = dyn_cast<func::CallOp>(call)) {
      if (editor.usesFIR() && editor.take())
        return callDirectly(editor, call,
                            SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
                                call, plain.getCalleeAttr()));
      continue;
    }
    if (!isa<fir::CallOp, fir::DispatchOp, func::CallIndirectOp>(call) ||
        call->hasAttr("callee"))
      continue;
    if (editor.take())
      return callDirectly(editor, call, declareCallee(editor, call));
    for (func::FuncOp callee : functions)
      if (callee.getFunctionType() == typeOfCall(call) &&
          !callee->isAncestor(call) && editor.take())
        return callDirectly(editor, call, callee);
  }
}

/// Only a call's result may be saved, so what stands for one is stored.
static void storeInsteadOfSaving(Value result) {
  for (Operation *user : llvm::to_vector(result.getUsers()))
    if (auto save = dyn_cast<fir::SaveResultOp>(user))
      IRRewriter(save).replaceOpWithNewOp<fir::StoreOp>(save, result,
                                                        save.getMemref());
}

static void inlineCall(Operation *call, func::FuncOp callee) {
  llvm::for_each(call->getResults(), storeInsteadOfSaving);
  IRRewriter rewriter(call);
  IRMapping mapping;
  mapping.map(callee.getArguments(), call->getOperands());
  Operation *exit = &callee.front().back();
  if (isa<func::ReturnOp>(exit)) {
    for (Operation &op : callee.front().without_terminator())
      rewriter.clone(op, mapping);
    for (auto [result, value] :
         llvm::zip(call->getResults(), exit->getOperands()))
      result.replaceAllUsesWith(mapping.lookup(value));
    return call->erase();
  }

  Block *before = call->getBlock(), *after = before->splitBlock(call);
  for (Value result : call->getResults())
    result.replaceAllUsesWith(
        after->addArgument(result.getType(), result.getLoc()));
  callee.getBody().cloneInto(before->getParent(), after->getIterator(),
                             mapping);
  for (auto exit : callee.getOps<func::ReturnOp>()) {
    Operation *copy = mapping.lookup(exit.getOperation());
    rewriter.setInsertionPoint(copy);
    rewriter.replaceOpWithNewOp<cf::BranchOp>(copy, after, copy->getOperands());
  }
  rewriter.setInsertionPointToEnd(before);
  cf::BranchOp::create(rewriter, call->getLoc(), before->getNextNode());
  call->erase();
}

/// Copying a body that has several callers makes the module larger for a while.
/// A body this small, with no calls, soon shrinks to less than the call cost.
static bool isSmallLeaf(func::FuncOp function) {
  constexpr unsigned limit = 12;
  unsigned count = 0;
  return !function
              .walk([&](Operation *op) {
                return ++count > limit || isa<CallOpInterface>(op)
                           ? WalkResult::interrupt()
                           : WalkResult::advance();
              })
              .wasInterrupted();
}

void inlineCalls(Editor &editor) {
  for (auto callee : editor.ops<func::FuncOp>()) {
    ArrayRef<Operation *> users = editor.usersOf(callee);
    if (callee.isExternal() || (users.size() > 1 && !isSmallLeaf(callee)))
      continue;
    for (Operation *call : users) {
      if (!isa<fir::CallOp, func::CallOp>(call) || callee->isAncestor(call) ||
          typeOfCall(call) != callee.getFunctionType() || !editor.take())
        continue;
      inlineCall(call, callee);
      if (users.size() == 1)
        callee.erase();
      return;
    }
  }
}

} // namespace firfuzz
