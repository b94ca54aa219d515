#include "passes/abstract-result/Abi.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz::abstract_result {

Passing Abi::classify(Operation *op, TypeRange results) {
  if (results.size() != 1)
    return Passing::Unchanged;
  Type result = results.front();
  if (isa<fir::SequenceType, fir::BaseBoxType>(result))
    return Passing::Hidden;
  if (!isa<fir::RecordType>(result))
    return Passing::Unchanged;
  if (fir::isa_builtin_cptr_type(result))
    return Passing::Pointer;
  return isBindC(op) ? Passing::Unchanged : Passing::Hidden;
}

bool Abi::isBindC(Operation *op) {
  // These ops have no flags of their own, so they follow the function they
  // name.
  SymbolRefAttr name =
      TypeSwitch<Operation *, SymbolRefAttr>(op)
          .Case([](fir::AddrOfOp address) { return address.getSymbol(); })
          .Case([](func::ConstantOp address) { return address.getValueAttr(); })
          .Case([](func::CallOp call) { return call.getCalleeAttr(); })
          .Default(SymbolRefAttr());
  if (!name)
    return fir::hasBindcAttr(op);
  while ((op = op->getParentWithTrait<OpTrait::SymbolTable>()))
    if (Operation *function = symbols.lookupSymbolIn(op, name))
      return fir::hasBindcAttr(function);
  return false;
}

bool Abi::isBoxed(Type result) const {
  return asBox && !isa<fir::BaseBoxType>(result);
}

Type Abi::hiddenType(Type result) const {
  if (isBoxed(result))
    return fir::BoxType::get(result);
  return fir::ReferenceType::get(result);
}

FunctionType Abi::rewrite(FunctionType type, Passing passing) const {
  if (passing == Passing::Pointer)
    return type.clone(type.getInputs(), barePointerType(type.getContext()));
  SmallVector<Type> inputs{hiddenType(type.getResult(0))};
  llvm::append_range(inputs, type.getInputs());
  return type.clone(inputs, {});
}

Type barePointerType(MLIRContext *context) {
  return fir::ReferenceType::get(NoneType::get(context));
}

} // namespace firfuzz::abstract_result
