// Reductions of structured control flow.
//
// In these ops the values that are carried line up from the end: the last
// operand goes with the last block argument, yielded value and result.

#include "reducer/mlir/Reductions.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz {

/// Replaces `values` with the `sources` that they line up with, if of one type.
static void replaceFromEnd(ValueRange values, ValueRange sources) {
  size_t count = std::min(values.size(), sources.size());
  for (auto [value, source] :
       llvm::zip(values.take_back(count), sources.take_back(count)))
    if (value.getType() == source.getType())
      value.replaceAllUsesWith(source);
}

static void inlineRegion(Editor &editor, Operation *op, Block &body) {
  // A loop's counter starts at its first operand.
  if (isa<scf::ForOp, fir::DoLoopOp, fir::IterWhileOp>(op))
    body.getArgument(0).replaceAllUsesWith(op->getOperand(0));
  replaceFromEnd(body.getArguments(), op->getOperands());
  for (Value argument : body.getArguments())
    editor.replaceWithStandIn(argument, op);
  if (body.mightHaveTerminator()) {
    replaceFromEnd(op->getResults(), body.back().getOperands());
    forceErase(&body.back());
  }
  for (Value result : op->getResults())
    editor.replaceWithStandIn(result, op);
  op->getBlock()->getOperations().splice(op->getIterator(),
                                         body.getOperations());
  op->erase();
}

void inlineRegions(Editor &editor) {
  SmallVector<Operation *> ops = editor.ops();
  for (Operation *op : llvm::reverse(ops))
    if (!symbolOf(op) && !isa<ModuleOp>(op))
      for (Region &region : op->getRegions())
        if (region.hasOneBlock() && editor.take())
          return inlineRegion(editor, op, region.front());
}

static void dropYielded(Block &block, unsigned fromEnd) {
  block.back().eraseOperand(block.back().getNumOperands() - fromEnd);
}

/// The argument keeps its initial value.
static void dropInitial(MutableOperandRange initials, Block &block,
                        unsigned fromEnd) {
  unsigned argument = block.getNumArguments() - fromEnd;
  block.getArgument(argument).replaceAllUsesWith(
      initials[initials.size() - fromEnd].get());
  block.eraseArgument(argument);
  initials.erase(initials.size() - fromEnd);
}

static void dropResult(Editor &editor, Operation *op, unsigned fromEnd) {
  BitVector dropped(op->getNumResults());
  dropped.set(dropped.size() - fromEnd);
  editor.replaceWithStandIn(op->getResult(dropped.size() - fromEnd), op);
  IRRewriter(op).eraseOpResults(op, dropped);
}

/// These return whether they made a change.
static bool dropFromConditional(Editor &editor, Operation *op) {
  for (unsigned fromEnd = 1; fromEnd <= op->getNumResults(); ++fromEnd) {
    if (!editor.take())
      continue;
    for (Region &region : op->getRegions())
      dropYielded(region.front(), fromEnd);
    dropResult(editor, op, fromEnd);
    return true;
  }
  return false;
}

static bool dropFromLoop(Editor &editor, Operation *loop,
                         MutableOperandRange initials) {
  for (unsigned fromEnd = 1; fromEnd <= initials.size(); ++fromEnd) {
    if (!editor.take())
      continue;
    Block &body = loop->getRegion(0).front();
    dropYielded(body, fromEnd);
    dropInitial(initials, body, fromEnd);
    dropResult(editor, loop, fromEnd);
    return true;
  }
  return false;
}

static bool dropFromWhile(Editor &editor, scf::WhileOp loop) {
  Block &before = *loop.getBeforeBody(), &after = *loop.getAfterBody();
  for (unsigned fromEnd = 1; fromEnd <= loop.getNumOperands(); ++fromEnd) {
    if (!editor.take())
      continue;
    dropYielded(after, fromEnd);
    dropInitial(loop.getInitsMutable(), before, fromEnd);
    return true;
  }
  for (unsigned fromEnd = 1; fromEnd <= loop.getNumResults(); ++fromEnd) {
    if (!editor.take())
      continue;
    unsigned argument = after.getNumArguments() - fromEnd;
    editor.replaceWithStandIn(after.getArgument(argument), loop);
    after.eraseArgument(argument);
    dropYielded(before, fromEnd);
    dropResult(editor, loop, fromEnd);
    return true;
  }
  return false;
}

void dropCarriedValues(Editor &editor) {
  for (Operation *op : editor.ops())
    if (llvm::TypeSwitch<Operation *, bool>(op)
            .Case<scf::IfOp, scf::IndexSwitchOp, affine::AffineIfOp, fir::IfOp>(
                [&](auto) { return dropFromConditional(editor, op); })
            .Case<scf::ForOp, fir::DoLoopOp, fir::IterWhileOp>([&](auto loop) {
              return dropFromLoop(editor, op, loop.getInitArgsMutable());
            })
            .Case([&](affine::AffineForOp loop) {
              unsigned count = loop.getNumIterOperands();
              MutableOperandRange::OperandSegment segment(
                  2, *op->getAttrDictionary().getNamed("operandSegmentSizes"));
              return dropFromLoop(
                  editor, op,
                  {op, op->getNumOperands() - count, count, segment});
            })
            .Case(
                [&](scf::WhileOp loop) { return dropFromWhile(editor, loop); })
            .Default(false))
      return;
}

} // namespace firfuzz
