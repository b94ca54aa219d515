// Faults in the form of the output: types, attributes, and ops that were
// missed.

#include "tests/faults/Sites.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"

using namespace mlir;

namespace firfuzz {

static bool keepReturnOperand(Site &site) {
  site.op->setOperands(
      fir::UndefOp::create(site.builder, site.result)->getResults());
  return true;
}

static bool keepDeclaration(Site &site) {
  auto function = cast<func::FuncOp>(site.op);
  if (!function.isExternal())
    return false;
  function.setType(site.builder.getFunctionType(
      function.getArgumentTypes().drop_front(), site.result));
  function.removeArgAttrsAttr();
  return true;
}

static bool leaveAttributesInPlace(Site &site) {
  auto old = site.op->getAttrOfType<ArrayAttr>("arg_attrs");
  if (!old)
    return false;
  SmallVector<Attribute> attributes(old.getValue());
  std::ranges::rotate(attributes, attributes.begin() + 1);
  site.op->setAttr("arg_attrs", site.builder.getArrayAttr(attributes));
  return true;
}

static bool dropCallAttributes(Site &site) {
  auto call = dyn_cast<fir::CallOp>(site.op);
  return call && call.removeArgAttrsAttr();
}

static bool keepPassedObjectPosition(Site &site) {
  auto dispatch = dyn_cast<fir::DispatchOp>(site.op);
  if (!dispatch || !dispatch.getPassArgPos())
    return false;
  dispatch.setPassArgPos(*dispatch.getPassArgPos() - 1);
  return true;
}

static bool passBufferLast(Site &site) {
  unsigned position = site.buffer().getOperandNumber();
  if (position + 1 == site.op->getNumOperands())
    return false;
  SmallVector<Value> operands(site.op->getOperands());
  std::rotate(&operands[position], &operands[position + 1], operands.end());
  site.op->setOperands(operands);
  return true;
}

static bool callThroughOldType(Site &site) {
  auto call = dyn_cast<fir::CallOp>(site.op);
  if (!call || call.getCalleeAttr())
    return false;
  auto convert = call.getArgs()[0].getDefiningOp<fir::ConvertOp>();
  if (convert)
    call->setOperand(0, convert.getValue());
  return convert;
}

static bool keepAddressType(Site &site) {
  auto back = dyn_cast<fir::ConvertOp>(site.op);
  auto address =
      back ? back.getValue().getDefiningOp<fir::AddrOfOp>() : nullptr;
  auto old = back ? dyn_cast<FunctionType>(back.getType()) : nullptr;
  if (!address || !old || !fir::hasAbstractResult(old))
    return false;
  address.getResult().setType(old);
  return true;
}

static bool ignoreBindC(Site &site) {
  if (!fir::hasBindcAttr(site.op))
    return false;
  if (auto call = dyn_cast<fir::CallOp>(site.op))
    return bool(call.removeProcedureAttrsAttr());
  return bool(site.op->removeAttr(fir::getFortranProcedureFlagsAttrName()));
}

static bool keepSaveOfStruct(Site &site) {
  auto store = dyn_cast<fir::StoreOp>(site.op);
  if (!store || !isa<fir::RecordType>(store.getValue().getType()) ||
      !store.getValue().getDefiningOp<fir::CallOp>())
    return false;
  fir::SaveResultOp::create(site.builder, store.getValue(), store.getMemref(),
                            Value(), ValueRange());
  store.erase();
  return true;
}

/// Puts back the top-level ops that are `skipped` as they were.
static Fault::Plant skip(bool (*skipped)(Operation &)) {
  return [=](ModuleOp module, const Transform &ours) -> FailureOr<bool> {
    OwningOpRef<ModuleOp> input = module.clone();
    if (failed(ours(module)))
      return failure();
    bool applied = false;
    for (auto [before, after] :
         llvm::zip(*input->getBody(), *module.getBody())) {
      if (!skipped(before))
        continue;
      applied = true;
      for (auto [from, to] : llvm::zip(before.getRegions(), after.getRegions()))
        to.takeBody(from);
    }
    return applied;
  };
}

static FailureOr<bool> ignoreBoxOption(ModuleOp module, const Transform &) {
  Transform plain =
      cantFail(ownTransform({{"abstract-result"}}, *module.getContext()));
  if (failed(plain(module)))
    return failure();
  return true;
}

void addSignatureFaults(std::vector<Fault> &faults) {
  llvm::append_range(
      faults,
      std::initializer_list<Fault>{
          {"return-keeps-operand", atReturns(keepReturnOperand)},
          {"declaration-missed", atFunctions(keepDeclaration)},
          {"argument-attributes-unmoved", atFunctions(leaveAttributesInPlace)},
          {"call-attributes-unmoved", atCalls(leaveAttributesInPlace)},
          {"call-attributes-dropped", atCalls(dropCallAttributes)},
          {"pass-arg-pos-unmoved", atCalls(keepPassedObjectPosition)},
          {"buffer-passed-last", atCalls(passBufferLast)},
          {"callee-unconverted", atCalls(callThroughOldType)},
          {"address-keeps-type", afterPass(keepAddressType)},
          {"bind-c-ignored", beforePass(ignoreBindC)},
          {"bind-c-save-left", afterPass(keepSaveOfStruct)},
          {"gpu-module-missed",
           skip([](Operation &op) { return isa<gpu::GPUModuleOp>(op); })},
          {"openmp-region-missed", skip([](Operation &op) {
             return isa<omp::OpenMPDialect>(op.getDialect());
           })},
          {"box-option-ignored", ignoreBoxOption, asBox},
      });
}

} // namespace firfuzz
