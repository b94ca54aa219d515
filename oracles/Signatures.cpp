#include "oracles/Signatures.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz {

static bool isBindC(fir::FortranProcedureFlagsEnumAttr flags) {
  return flags && bitEnumContainsAny(flags.getValue(),
                                     fir::FortranProcedureFlagsEnum::bind_c);
}

Signature Signature::of(FunctionOpInterface function) {
  return {dyn_cast<FunctionType>(function.getFunctionType()),
          isBindC(dyn_cast_or_null<fir::FortranProcedureFlagsEnumAttr>(
              function->getDiscardableAttr(
                  fir::getFortranProcedureFlagsAttrName())))};
}

std::optional<Signature> Signature::ofCall(Operation *op) {
  auto taking = [&](OperandRange arguments) {
    return FunctionType::get(op->getContext(), arguments.getTypes(),
                             op->getResultTypes());
  };
  if (auto call = dyn_cast<fir::CallOp>(op))
    return Signature{taking(call.getArgs().drop_front(!call.getCalleeAttr())),
                     isBindC(call.getProcedureAttrsAttr())};
  if (auto dispatch = dyn_cast<fir::DispatchOp>(op))
    return Signature{taking(dispatch.getArgs()),
                     isBindC(dispatch.getProcedureAttrsAttr())};
  if (isa<func::CallOp, func::CallIndirectOp>(op))
    return Signature{taking(cast<CallOpInterface>(op).getArgOperands())};
  return std::nullopt;
}

FunctionType Signature::after(Rewrite rewrite) const {
  if (rewrite == Rewrite::None || !type || type.getNumResults() != 1)
    return type;
  Type result = type.getResult(0);
  if (fir::isa_builtin_cptr_type(result))
    return type.clone(type.getInputs(), fir::ReferenceType::get(
                                            NoneType::get(type.getContext())));
  bool isValue = isa<fir::SequenceType>(result) ||
                 (isa<fir::RecordType>(result) && !bindC);
  if (!isValue && !isa<fir::BaseBoxType>(result))
    return type;
  SmallVector<Type> inputs{isValue && rewrite == Rewrite::Box
                               ? Type(fir::BoxType::get(result))
                               : Type(fir::ReferenceType::get(result))};
  llvm::append_range(inputs, type.getInputs());
  return type.clone(inputs, {});
}

static SmallVector<Signature> signaturesIn(ModuleOp module) {
  SmallVector<Signature> signatures;
  module.walk([&](Operation *op) {
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      signatures.push_back(Signature::of(function));
    else if (auto call = Signature::ofCall(op))
      signatures.push_back(*call);
  });
  return signatures;
}

Rewrite inferRewrite(ModuleOp before, ModuleOp after) {
  DenseMap<Type, int> gained;
  SmallVector<Signature> originals = signaturesIn(before);
  for (Signature signature : originals)
    --gained[signature.type];
  for (Signature signature : signaturesIn(after))
    ++gained[signature.type];
  // A signature speaks for a rewrite if its rewritten form became commoner.
  auto evidence = [&](Rewrite rewrite) {
    return llvm::count_if(originals, [&](Signature signature) {
      FunctionType rewritten = signature.after(rewrite);
      return rewritten != signature.type && gained.lookup(rewritten) > 0;
    });
  };
  return std::ranges::max({Rewrite::None, Rewrite::Reference, Rewrite::Box}, {},
                          evidence);
}

} // namespace firfuzz
