// Reductions of affine ops, and of their maps and sets.

#include "reducer/mlir/Reductions.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::affine;

namespace firfuzz {

/// Replaces one operation in `exprs` with an operand. Returns whether it did.
static bool dropOperator(Editor &editor, MutableArrayRef<AffineExpr> exprs) {
  for (AffineExpr &expr : exprs) {
    SmallVector<AffineBinaryOpExpr> operations;
    expr.walk([&](AffineExpr part) {
      if (auto operation = dyn_cast<AffineBinaryOpExpr>(part))
        operations.push_back(operation);
    });
    for (AffineBinaryOpExpr operation : llvm::reverse(operations))
      for (AffineExpr operand : {operation.getLHS(), operation.getRHS()})
        if (editor.take()) {
          expr = expr.replace(operation, operand);
          return true;
        }
  }
  return false;
}

/// The same map or set with less in it, or null.
static Attribute simpler(Editor &editor, Operation *op, Attribute attribute) {
  if (auto wrapped = dyn_cast<AffineMapAttr>(attribute)) {
    AffineMap map = wrapped.getValue();
    SmallVector<AffineExpr> results(map.getResults());
    if (isa<AffineMinOp, AffineMaxOp, AffineForOp>(op) && results.size() > 1)
      for (int64_t i : llvm::seq<int64_t>(map.getNumResults()))
        if (editor.take())
          return AffineMapAttr::get(map.dropResult(i));
    if (dropOperator(editor, results))
      return AffineMapAttr::get(AffineMap::get(
          map.getNumDims(), map.getNumSymbols(), results, op->getContext()));
  } else if (auto wrapped = dyn_cast<IntegerSetAttr>(attribute)) {
    IntegerSet set = wrapped.getValue();
    SmallVector<AffineExpr> constraints(set.getConstraints());
    if (dropOperator(editor, constraints))
      return IntegerSetAttr::get(
          IntegerSet::get(set.getNumDims(), set.getNumSymbols(), constraints,
                          set.getEqFlags()));
  }
  return nullptr;
}

void simplifyMaps(Editor &editor) {
  for (Operation *op : editor.ops())
    if (isa_and_present<AffineDialect>(op->getDialect()))
      for (NamedAttribute attribute : op->getAttrDictionary())
        if (Attribute less = simpler(editor, op, attribute.getValue()))
          return op->setAttr(attribute.getName(), less);
}

void dropMapOperands(Editor &editor) {
  for (Operation *op : editor.ops()) {
    // The operands of their one map come last.
    if (!isa<AffineApplyOp, AffineMinOp, AffineMaxOp, AffineLoadOp,
             AffineStoreOp>(op))
      continue;
    AffineMap map = op->getAttrOfType<AffineMapAttr>("map").getValue();
    AffineMap used = compressUnusedSymbols(compressUnusedDims(map));
    if (used == map || !editor.take())
      continue;
    BitVector dropped(op->getNumOperands() - map.getNumInputs());
    for (unsigned i : llvm::seq(map.getNumDims()))
      dropped.push_back(!map.isFunctionOfDim(i));
    for (unsigned i : llvm::seq(map.getNumSymbols()))
      dropped.push_back(!map.isFunctionOfSymbol(i));
    op->eraseOperands(dropped);
    op->setAttr("map", AffineMapAttr::get(used));
  }
}

void makeAccessesAffine(Editor &editor) {
  SmallVector<Operation *> ops = editor.ops();
  if (llvm::none_of(ops, llvm::IsaPred<AffineForOp, AffineParallelOp>))
    return;
  for (Operation *op : ops) {
    if (!isa<memref::LoadOp, memref::StoreOp>(op) || !editor.take())
      continue;
    IRRewriter rewriter(op);
    if (auto load = dyn_cast<memref::LoadOp>(op))
      rewriter.replaceOpWithNewOp<AffineLoadOp>(load, load.getMemref(),
                                                load.getIndices());
    else if (auto store = dyn_cast<memref::StoreOp>(op))
      rewriter.replaceOpWithNewOp<AffineStoreOp>(
          store, store.getValue(), store.getMemref(), store.getIndices());
  }
}

void makeLoopsSequential(Editor &editor) {
  for (Operation *op : editor.ops()) {
    auto parallel = dyn_cast<AffineParallelOp>(op);
    if (!parallel || op->getNumResults() || !editor.take())
      continue;
    IRRewriter rewriter(op);
    SmallVector<Value> counters;
    for (auto [i, step] : llvm::enumerate(parallel.getSteps())) {
      auto loop = AffineForOp::create(
          rewriter, op->getLoc(), parallel.getLowerBoundsOperands(),
          parallel.getLowerBoundMap(i), parallel.getUpperBoundsOperands(),
          parallel.getUpperBoundMap(i), step);
      counters.push_back(loop.getInductionVar());
      rewriter.setInsertionPoint(loop.getBody()->getTerminator());
    }
    parallel.getBody()->getTerminator()->erase();
    rewriter.inlineBlockBefore(parallel.getBody(),
                               &*rewriter.getInsertionPoint(), counters);
    return op->erase();
  }
}

} // namespace firfuzz
