#include "passes/abstract-result/Joins.h"
#include "passes/abstract-result/Storage.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace firfuzz::abstract_result {

static bool isIf(Operation *op) { return isa<fir::IfOp, scf::IfOp>(op); }

static SuccessorOperands operandsOf(BlockOperand &edge) {
  return cast<BranchOpInterface>(edge.getOwner())
      .getSuccessorOperands(edge.getOperandNumber());
}

static Operation *yieldOf(Region &region) {
  return region.front().getTerminator();
}

/// The values that `value` is one of, or none if it is no join.
static SmallVector<Value, 2> incomingOf(Value value) {
  SmallVector<Value, 2> incoming;
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    for (BlockOperand &edge : argument.getOwner()->getUses()) {
      if (!isa<cf::BranchOp, cf::CondBranchOp, cf::SwitchOp>(edge.getOwner()))
        return {};
      incoming.push_back(operandsOf(edge)[argument.getArgNumber()]);
    }
  } else if (auto select = value.getDefiningOp<arith::SelectOp>()) {
    incoming = {select.getTrueValue(), select.getFalseValue()};
  } else if (isIf(value.getDefiningOp())) {
    for (Region &region : value.getDefiningOp()->getRegions()) {
      if (!region.hasOneBlock())
        return {};
      incoming.push_back(
          yieldOf(region)->getOperand(cast<OpResult>(value).getResultNumber()));
    }
  }
  return incoming;
}

SmallVector<Value> sourcesOf(Value value) {
  // Keeps the pass linear, and bounds the recursion of Mirror::of().
  constexpr size_t maxValues = 256;
  SmallVector<Value> sources;
  llvm::SmallSetVector<Value, 4> seen;
  seen.insert(originOf(value));
  for (size_t next = 0; next < seen.size(); ++next) {
    if (seen.size() > maxValues)
      return {};
    SmallVector<Value, 2> incoming = incomingOf(seen[next]);
    if (incoming.empty())
      sources.push_back(seen[next]);
    seen.insert_range(llvm::map_range(incoming, originOf));
  }
  return sources;
}

Value nextJoin(Value value) {
  for (OpOperand &use : value.getUses()) {
    Operation *user = use.getOwner();
    if (user->getBlock() != value.getParentBlock())
      continue;
    if (auto branch = dyn_cast<cf::BranchOp>(user))
      return branch.getDest()->getArgument(use.getOperandNumber());
    if (isa<fir::ResultOp, scf::YieldOp>(user) && isIf(user->getParentOp()))
      return user->getParentOp()->getResult(use.getOperandNumber());
  }
  return {};
}

Value Mirror::of(Value value, Type type, OfSource ofSource) {
  value = originOf(value);
  if (Value done = known.lookup(value))
    return done;
  OpBuilder::InsertionGuard guard(builder);
  SmallVector<Value, 2> incoming = incomingOf(value);
  if (incoming.empty()) {
    builder.setInsertionPointAfterValue(value);
    return known[value] = ofSource(value);
  }

  // Each join is recorded before its operands are, since a loop leads back to
  // it.
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    Block *block = argument.getOwner();
    Value mirrored = known[value] = block->addArgument(type, value.getLoc());
    // Operands are appended in the order of the arguments, so reserve them
    // first.
    SmallVector<BlockOperand *> edges(
        llvm::make_pointer_range(block->getUses()));
    for (BlockOperand *edge : edges)
      operandsOf(*edge).append(mirrored);
    unsigned position = cast<BlockArgument>(mirrored).getArgNumber();
    for (auto [edge, source] : llvm::zip(edges, incoming)) {
      Value operand = of(source, type, ofSource);
      operandsOf(*edge).slice(position, 1).assign(operand);
    }
    return mirrored;
  }

  Operation *op = value.getDefiningOp();
  builder.setInsertionPointAfter(op);
  if (isa<arith::SelectOp>(op)) {
    Operation *select = builder.clone(*op);
    Value mirrored = known[value] = select->getResult(0);
    mirrored.setType(type);
    for (auto [i, source] : llvm::enumerate(incoming))
      select->setOperand(i + 1, of(source, type, ofSource));
    return mirrored;
  }

  // A new result would mean a new op, and plans refer to this one.
  Value slot = builder.allocate(type);
  Value mirrored = known[value] = fir::LoadOp::create(builder, slot);
  for (auto [region, source] : llvm::zip(op->getRegions(), incoming)) {
    Value operand = of(source, type, ofSource);
    builder.setInsertionPoint(yieldOf(region));
    fir::StoreOp::create(builder, operand, slot);
  }
  return mirrored;
}

} // namespace firfuzz::abstract_result
