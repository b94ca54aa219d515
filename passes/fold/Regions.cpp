#include "passes/fold/Regions.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/DepthFirstIterator.h"

using namespace mlir;

namespace firfuzz {

static Attribute constantOf(Value value) {
  Attribute constant;
  matchPattern(value, m_Constant(&constant));
  return constant;
}

bool isSameValue(Value a, Value b) {
  return a == b || (a.getType() == b.getType() && constantOf(a) &&
                    constantOf(a) == constantOf(b));
}

OpFoldResult outsideOf(Operation *op, Value value) {
  if (op->isAncestor(value.getParentBlock()->getParentOp()))
    return constantOf(value);
  return value;
}

OpFoldResults foldCommonYields(Operation *op) {
  SmallVector<Operation *> yields;
  for (Region &region : op->getRegions()) {
    if (region.empty())
      return failure();
    for (Block *block : llvm::depth_first(&region.front())) {
      Operation *exit = block->getTerminator();
      if (exit->getNumSuccessors() != 0)
        continue;
      // Some other way out, such as `llvm.unreachable`.
      if (exit->getDialect() != op->getDialect() ||
          exit->getOperandTypes() != op->getResultTypes())
        return failure();
      yields.push_back(exit);
    }
  }
  if (yields.empty())
    return failure();

  OpFoldResults fold(op);
  for (OpOperand &first : yields.front()->getOpOperands()) {
    unsigned index = first.getOperandNumber();
    if (llvm::all_of(yields, [&](Operation *yield) {
          return isSameValue(yield->getOperand(index), first.get());
        }))
      fold.replace(index, outsideOf(op, first.get()));
  }
  return fold;
}

OpFoldResults foldUnchangedIterArgs(Operation *loop, ValueRange inits) {
  Block &body = loop->getRegion(0).front();
  size_t count = inits.size();
  OpFoldResults fold(loop);
  for (auto [result, init, argument, yielded] :
       llvm::zip(loop->getResults().take_back(count), inits,
                 body.getArguments().take_back(count),
                 body.getTerminator()->getOperands().take_back(count)))
    if (yielded == argument || isSameValue(yielded, init))
      fold.replace(result, init);
  return fold;
}

static bool isNeutral(arith::AtomicRMWKind kind, const APInt &value) {
  using enum arith::AtomicRMWKind;
  switch (kind) {
  case addi:
  case ori:
  case xori:
  case maxu:
    return value.isZero();
  case muli:
    return value.isOne();
  case andi:
  case minu:
    return value.isAllOnes();
  case maxs:
    return value.isMinSignedValue();
  case mins:
    return value.isMaxSignedValue();
  default:
    return false;
  }
}

Attribute matchNeutralElement(arith::AtomicRMWKind kind, Value value) {
  APInt bits;
  if (matchPattern(value, m_ConstantInt(&bits)) && isNeutral(kind, bits))
    return constantOf(value);
  return nullptr;
}

} // namespace firfuzz
