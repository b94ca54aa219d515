#include "subjects/contracts/AbstractResult.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace firfuzz {

Rewrite abstractResultRewrite(StringRef options) {
  auto [name, value] = options.trim("{} ").split('=');
  bool asBox =
      !name.empty() && !value.equals_insensitive("false") && value != "0";
  return asBox ? Rewrite::Box : Rewrite::Reference;
}

SmallVector<std::string, 2> spellAbstractResult(StringRef options) {
  // On a module, upstream's pass skips GPU functions, so Flang nests it.
  return {llvm::formatv("fir.global({0}),func.func({0}),"
                        "gpu.module(func.func({0}),gpu.func({0})),"
                        "omp.declare_reduction({0}),omp.private({0})",
                        "abstract-result" + options.str()),
          llvm::formatv("fir.global(abstract-result-on-global-opt{0}),"
                        "func.func(abstract-result-on-func-opt{0})",
                        options)};
}

static bool isBindC(fir::FortranProcedureFlagsEnumAttr flags) {
  return flags && bitEnumContainsAny(flags.getValue(),
                                     fir::FortranProcedureFlagsEnum::bind_c);
}

CallSignature CallSignature::of(FunctionOpInterface function) {
  return {dyn_cast<FunctionType>(function.getFunctionType()),
          isBindC(dyn_cast_or_null<fir::FortranProcedureFlagsEnumAttr>(
              function->getDiscardableAttr(
                  fir::getFortranProcedureFlagsAttrName())))};
}

std::optional<CallSignature> CallSignature::ofCall(Operation *op) {
  auto taking = [&](OperandRange arguments) {
    return FunctionType::get(op->getContext(), arguments.getTypes(),
                             op->getResultTypes());
  };
  if (auto call = dyn_cast<fir::CallOp>(op))
    return CallSignature{
        taking(call.getArgs().drop_front(!call.getCalleeAttr())),
        isBindC(call.getProcedureAttrsAttr())};
  if (auto dispatch = dyn_cast<fir::DispatchOp>(op))
    return CallSignature{taking(dispatch.getArgs()),
                         isBindC(dispatch.getProcedureAttrsAttr())};
  if (isa<func::CallOp, func::CallIndirectOp>(op))
    return CallSignature{taking(cast<CallOpInterface>(op).getArgOperands())};
  return std::nullopt;
}

FunctionType CallSignature::after(Rewrite rewrite) const {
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

static SmallVector<CallSignature> signaturesIn(ModuleOp module) {
  SmallVector<CallSignature> signatures;
  module.walk([&](Operation *op) {
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      signatures.push_back(CallSignature::of(function));
    else if (auto call = CallSignature::ofCall(op))
      signatures.push_back(*call);
  });
  return signatures;
}

Rewrite inferRewrite(ModuleOp before, ModuleOp after) {
  DenseMap<Type, int> gained;
  SmallVector<CallSignature> originals = signaturesIn(before);
  for (CallSignature signature : originals)
    --gained[signature.type];
  for (CallSignature signature : signaturesIn(after))
    ++gained[signature.type];
  // A signature speaks for a rewrite if its rewritten form became commoner.
  auto evidence = [&](Rewrite rewrite) {
    return llvm::count_if(originals, [&](CallSignature signature) {
      FunctionType rewritten = signature.after(rewrite);
      return rewritten != signature.type && gained.lookup(rewritten) > 0;
    });
  };
  return std::ranges::max({Rewrite::None, Rewrite::Reference, Rewrite::Box}, {},
                          evidence);
}

} // namespace firfuzz
