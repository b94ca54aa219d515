// Reductions of the maps and sets of affine ops.

#include "reducer/mlir/Reductions.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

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

} // namespace firfuzz
