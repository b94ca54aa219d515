// Changes to which ops there are, and to what they use.

#include "generators/mutate/Mutations.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace firfuzz::mutate {

/// The ops of one row take the same operands, and give the same results.
static const std::vector<StringRef> families[] = {
    {"arith.addi", "arith.subi", "arith.muli", "arith.andi", "arith.ori",
     "arith.xori", "arith.minsi", "arith.maxsi", "arith.minui", "arith.maxui"},
    {"arith.divsi", "arith.divui", "arith.remsi", "arith.remui",
     "arith.ceildivsi", "arith.ceildivui", "arith.floordivsi"},
    {"arith.shli", "arith.shrsi", "arith.shrui"},
    {"arith.mulsi_extended", "arith.mului_extended"},
    {"arith.addf", "arith.subf", "arith.mulf", "arith.divf", "arith.remf"},
    {"arith.maximumf", "arith.minimumf", "arith.maxnumf", "arith.minnumf"},
    {"arith.negf", "math.absf", "math.sqrt", "math.floor", "math.ceil",
     "math.round", "math.roundeven", "math.trunc", "math.sin", "math.cos",
     "math.exp", "math.log"},
    {"arith.extsi", "arith.extui"},
    {"arith.sitofp", "arith.uitofp"},
    {"arith.fptosi", "arith.fptoui"},
    {"arith.index_cast", "arith.index_castui"},
    {"math.absi", "math.ctlz", "math.cttz", "math.ctpop"},
    {"index.add", "index.sub", "index.mul", "index.and", "index.or",
     "index.xor", "index.mins", "index.maxs", "index.minu", "index.maxu"},
    {"index.divs", "index.divu", "index.rems", "index.remu", "index.ceildivs",
     "index.ceildivu", "index.floordivs"},
    {"index.shl", "index.shrs", "index.shru"},
    {"index.casts", "index.castu"},
    {"affine.min", "affine.max"},
    {"complex.add", "complex.sub", "complex.mul", "complex.div"},
    {"complex.re", "complex.im"},
    {"complex.neg", "complex.conj"},
    {"fir.addc", "fir.subc", "fir.mulc", "fir.divc"},
    {"fir.zero_bits", "fir.undefined"},
    {"fir.box_isalloc", "fir.box_isarray", "fir.box_isptr"},
    {"fir.box_elesize", "fir.box_rank"},
};

static ArrayRef<StringRef> familyOf(Operation *op) {
  for (ArrayRef<StringRef> family : families)
    if (llvm::is_contained(family, op->getName().getStringRef()))
      return family;
  return {};
}

bool hasRelatives(Operation *op) { return !familyOf(op).empty(); }

bool replaceByRelative(Operation *op, Choices &choices) {
  OperationName name(choices.pick(familyOf(op)), op->getContext());
  if (name == op->getName() || !name.isRegistered())
    return false;
  OperationState state(op->getLoc(), name);
  state.addOperands(op->getOperands());
  state.addTypes(op->getResultTypes());
  for (StringAttr attribute : name.getAttributeNames())
    if (Attribute value = op->getAttr(attribute))
      state.addAttribute(attribute, value);
  op->replaceAllUsesWith(OpBuilder(op).create(state));
  op->erase();
  return true;
}

bool isStatement(Operation *op) {
  return !op->hasTrait<OpTrait::IsTerminator>() &&
         !op->hasAttr(SymbolTable::getSymbolAttrName()) &&
         !isMemoryEffectFree(op);
}

bool eraseRepeatOrMove(Operation *op, Choices &choices) {
  unsigned choice = choices.below(3);
  if (choice == 0 && op->use_empty()) {
    op->erase();
  } else if (choice == 1) {
    OpBuilder(op).clone(*op);
  } else {
    // Past the next op whose order may matter.
    Operation *next = op->getNextNode();
    while (next && !isStatement(next))
      next = next->getNextNode();
    if (!next)
      return false;
    op->moveAfter(next);
  }
  return true;
}

using OperandPair = std::pair<OpOperand *, OpOperand *>;

static SmallVector<OperandPair> likeOperandsOf(Operation *op) {
  SmallVector<OperandPair> pairs;
  MutableArrayRef<OpOperand> operands = op->getOpOperands();
  for (auto [position, first] : llvm::enumerate(operands)) {
    auto *second =
        llvm::find_if(operands.drop_front(position), [&](OpOperand &other) {
          return other.get() != first.get() &&
                 other.get().getType() == first.get().getType();
        });
    if (second != operands.end())
      pairs.emplace_back(&first, second);
  }
  return pairs;
}

bool hasLikeOperands(Operation *op) { return !likeOperandsOf(op).empty(); }

bool swapOperands(Operation *op, Choices &choices) {
  auto [first, second] = choices.pick(likeOperandsOf(op));
  Value former = first->get();
  first->set(second->get());
  second->set(former);
  return true;
}

bool hasOperands(Operation *op) { return op->getNumOperands(); }

SmallVector<Value> valuesAt(Operation *op, Type type) {
  Operation *scope = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  DominanceInfo dominance;
  SmallVector<Value> values;
  auto consider = [&](Value value) {
    if (value.getType() == type && dominance.properlyDominates(value, op))
      values.push_back(value);
  };
  scope->walk([&](Block *block) {
    llvm::for_each(block->getArguments(), consider);
    for (Operation &other : *block)
      llvm::for_each(other.getResults(), consider);
  });
  return values;
}

static OpOperand &someOperand(Operation *op, Choices &choices) {
  return op->getOpOperand(choices.bytes(2) % op->getNumOperands());
}

bool changeUse(Operation *op, Choices &choices) {
  OpOperand &use = someOperand(op, choices);
  SmallVector<Value> others = valuesAt(op, use.get().getType());
  llvm::erase(others, use.get());
  if (others.empty())
    return false;
  use.set(others[choices.bytes(2) % others.size()]);
  return true;
}

bool holdsFIR(Operation *op) {
  return op
      ->walk([](Operation *each) {
        return each->getName().getDialectNamespace().ends_with("fir")
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

bool useConstant(Operation *op, Choices &choices) {
  OpOperand &use = someOperand(op, choices);
  Type type = use.get().getType();
  auto shaped = dyn_cast<ShapedType>(type);
  if (!getElementTypeOrSelf(type).isSignlessIntOrIndexOrFloat() ||
      (shaped && (isa<BaseMemRefType>(type) || !shaped.hasStaticShape())))
    return false;
  OpBuilder builder(op);
  // Stock fir-opt has no poison.
  if (choices.oneIn(8) && !holdsFIR(op->getParentOfType<ModuleOp>())) {
    use.set(ub::PoisonOp::create(builder, op->getLoc(), type));
    return true;
  }
  Attribute value = otherValue(builder.getZeroAttr(type), choices);
  if (value)
    use.set(arith::ConstantOp::create(builder, op->getLoc(),
                                      cast<TypedAttr>(value)));
  return bool(value);
}

} // namespace firfuzz::mutate
