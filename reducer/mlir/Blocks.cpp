// Reductions of the control-flow graph.

#include "reducer/mlir/Reductions.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace firfuzz {

static void dropUnreachableBlocks(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  (void)eraseUnreachableBlocks(rewriter, module->getRegions());
}

static void takeEdge(BranchOpInterface branch, unsigned edge) {
  OpBuilder builder(branch);
  branch.getContext()->loadDialect<cf::ControlFlowDialect>();
  cf::BranchOp::create(
      builder, branch.getLoc(), branch->getSuccessor(edge),
      branch.getSuccessorOperands(edge).getForwardedOperands());
  forceErase(branch);
}

static void takeBranches(Editor &editor, bool first) {
  bool changed = false;
  for (auto branch : editor.ops<BranchOpInterface>()) {
    if (unsigned edges = branch->getNumSuccessors();
        edges > 1 && editor.take()) {
      takeEdge(branch, first ? 0 : edges - 1);
      changed = true;
    }
  }
  if (changed)
    dropUnreachableBlocks(editor.module);
}

void takeFirstBranches(Editor &editor) { takeBranches(editor, true); }
void takeLastBranches(Editor &editor) { takeBranches(editor, false); }

static void returnAt(Editor &editor, Operation *branch, func::FuncOp function) {
  SmallVector<Value> results;
  for (Type type : function.getResultTypes())
    results.push_back(editor.standIn(type, branch));
  if (llvm::is_contained(results, Value()))
    return editor.abandon();
  OpBuilder builder(branch);
  func::ReturnOp::create(builder, branch->getLoc(), results);
  forceErase(branch);
}

void redirectBranches(Editor &editor) {
  for (auto branch : editor.ops<BranchOpInterface>()) {
    for (unsigned edge = 1; edge + 1 < branch->getNumSuccessors(); ++edge) {
      if (editor.take()) {
        takeEdge(branch, edge);
        return dropUnreachableBlocks(editor.module);
      }
    }
    auto function = dyn_cast<func::FuncOp>(branch->getParentOp());
    if (function && editor.take()) {
      returnAt(editor, branch, function);
      return dropUnreachableBlocks(editor.module);
    }
  }
}

void mergeBlocks(Editor &editor) {
  IRRewriter rewriter(editor.module.getContext());
  for (auto branch : editor.ops<cf::BranchOp>()) {
    Block *block = branch->getBlock(), *next = branch.getDest();
    if (next == block)
      continue;
    if (next->getSinglePredecessor()) {
      if (!editor.take())
        continue;
      SmallVector<Value> arguments = branch.getOperands();
      branch.erase();
      rewriter.mergeBlocks(next, block, arguments);
    } else if (&block->front() == branch && !block->isEntryBlock() &&
               block->args_empty() && next->args_empty() && editor.take()) {
      block->replaceAllUsesWith(next);
      block->erase();
    }
  }
  if (editor.take())
    dropUnreachableBlocks(editor.module);
}

static void dropBlockArgument(Editor &editor, BlockArgument argument,
                              Value replacement) {
  Block *block = argument.getOwner();
  argument.replaceAllUsesWith(replacement);
  for (BlockOperand &edge : block->getUses()) {
    auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
    if (!branch)
      return editor.abandon();
    branch.getSuccessorOperands(edge.getOperandNumber())
        .erase(argument.getArgNumber());
  }
  block->eraseArgument(argument.getArgNumber());
}

void dropBlockArguments(Editor &editor) {
  for (auto branch : editor.ops<BranchOpInterface>())
    for (auto [edge, block] : llvm::enumerate(branch->getSuccessors()))
      for (BlockArgument argument : block->getArguments()) {
        Value passed =
            branch.getSuccessorOperands(edge)[argument.getArgNumber()];
        if (!passed || passed == argument)
          continue;
        if (editor.take())
          return dropBlockArgument(editor, argument, passed);
        if (editor.take()) {
          editor.replaceWithStandIn(argument, &block->front());
          return dropBlockArgument(editor, argument, passed);
        }
      }
}

} // namespace firfuzz
