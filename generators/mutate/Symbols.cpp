// Changes to globals, and to which symbol an op names.

#include "generators/mutate/Mutations.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz::mutate {

bool isGlobal(Operation *op) { return isa<fir::GlobalOp>(op); }

static bool changeInitialValue(fir::GlobalOp global, Choices &choices) {
  if (Attribute old = global.getInitValAttr()) {
    Attribute value = otherValue(old, choices);
    if (value)
      global.setInitValAttr(value);
    return value && value != old;
  }
  auto constants = llvm::map_to_vector(
      llvm::make_filter_range(global.getRegion().getOps(),
                              [](Operation &op) { return isConstant(&op); }),
      [](Operation &op) { return &op; });
  return !constants.empty() &&
         changeConstant(constants[choices.bytes(2) % constants.size()],
                        choices);
}

bool changeGlobal(Operation *op, Choices &choices) {
  auto global = cast<fir::GlobalOp>(op);
  switch (choices.below(8)) {
  case 4:
    toggle(op, global.getConstantAttrName());
    return true;
  case 5:
    toggle(op, global.getTargetAttrName());
    return true;
  case 6:
    if (!op->removeAttr(global.getLinkNameAttrName()))
      global.setLinkName(
          choices.pick<StringRef>({"internal", "linkonce", "weak"}));
    return true;
  case 7:
    op->erase();
    return true;
  default:
    return changeInitialValue(global, choices);
  }
}

/// The name of the attribute in which `op` names a symbol, or nothing.
static StringRef referenceOf(Operation *op) {
  if (!isa<fir::AddrOfOp, fir::CallOp, fir::DTEntryOp, func::CallOp,
           func::ConstantOp>(op))
    return {};
  for (StringRef name : {"symbol", "callee", "proc", "value"})
    if (op->getAttrOfType<FlatSymbolRefAttr>(name))
      return name;
  return {};
}

bool namesSymbol(Operation *op) { return !referenceOf(op).empty(); }

static Type typeOf(Operation *symbol) {
  if (auto function = dyn_cast_or_null<func::FuncOp>(symbol))
    return function.getFunctionType();
  auto global = dyn_cast_or_null<fir::GlobalOp>(symbol);
  return global ? global.getType() : nullptr;
}

bool nameAnotherSymbol(Operation *op, Choices &choices) {
  StringRef name = referenceOf(op);
  Operation *old = SymbolTable::lookupNearestSymbolFrom(
      op, op->getAttrOfType<FlatSymbolRefAttr>(name));
  if (!typeOf(old))
    return false;
  SmallVector<Operation *> others;
  for (Operation &symbol : *old->getBlock())
    if (&symbol != old && typeOf(&symbol) == typeOf(old))
      others.push_back(&symbol);
  if (others.empty())
    return false;
  op->setAttr(name,
              SymbolRefAttr::get(others[choices.bytes(2) % others.size()]));
  return true;
}

} // namespace firfuzz::mutate
