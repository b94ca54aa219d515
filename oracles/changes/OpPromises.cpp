#include "oracles/changes/OpPromises.h"
#include "oracles/changes/Interface.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz {

/// Whether a call says that it touches only what its arguments point to, though
/// one of them is a descriptor, which leads further.
static bool hidesMemory(Operation *call) {
  auto effects = call->getAttrOfType<LLVM::MemoryEffectsAttr>(
      fir::FIROpsDialect::getFirCallMemoryAttrName());
  return effects && effects.getOther() != LLVM::ModRefInfo::ModRef &&
         llvm::any_of(call->getOperands(), [](Value operand) {
           return isa<fir::BaseBoxType>(
                      fir::unwrapRefType(operand.getType())) &&
                  !isa_and_nonnull<fir::ZeroOp, fir::AbsentOp>(
                      operand.getDefiningOp());
         });
}

/// Whether the `alignment` of `op` says more than that each element is aligned.
/// That of an allocation is a demand.
static bool promisesAlignment(Operation *op, Attribute alignment) {
  auto bytes = dyn_cast<IntegerAttr>(alignment);
  if (!bytes || hasEffect<MemoryEffects::Allocate>(op))
    return false;
  if (!isa<LLVM::LLVMDialect>(op->getDialect()))
    return true;
  Type element = getElementTypeOrSelf(op->getNumResults() ? op->getResult(0)
                                                          : op->getOperand(0));
  return bytes.getValue().ugt(element.isIntOrFloat()
                                  ? llvm::PowerOf2Ceil(llvm::divideCeil(
                                        element.getIntOrFloatBitWidth(), 8))
                                  : 8);
}

void forEachUncheckedPromise(Operation *root,
                             function_ref<void(Promise)> visit) {
  Builder builder(root);
  root->walk([&](Operation *op) {
    if (auto variable = dyn_cast<fir::FortranVariableOpInterface>(op);
        variable && variable.isParameter())
      visit({"parameter", op->getAttr("uniq_name")});
    if (isa<memref::DistinctObjectsOp>(op))
      visit({"distinct_objects", builder.getIndexAttr(op->getNumOperands())});
    for (StringRef name : {"alignment", "accessGroups", "invariant"})
      if (Attribute value = op->getInherentAttr(name).value_or(nullptr);
          value && (name != "alignment" || promisesAlignment(op, value)))
        visit({name, value});
    if (!isa<fir::CallOp, fir::DispatchOp, func::CallOp, func::CallIndirectOp>(
            op))
      return;
    Attribute callee = op->getAttr("callee");
    if (hidesMemory(op))
      visit({fir::FIROpsDialect::getFirCallMemoryAttrName(), callee});
    for (StringRef list : {"arg_attrs", "res_attrs"})
      if (auto all = op->getAttrOfType<ArrayAttr>(list))
        // From the end, as a hidden result comes first.
        for (auto [position, own] : llvm::enumerate(llvm::reverse(all)))
          for (NamedAttribute attribute : cast<DictionaryAttr>(own))
            if (StringRef name = attribute.getName();
                name.starts_with("llvm.") && !affectsAbi(name) &&
                !(name == "llvm.align" &&
                  llvm::any_of(cast<DictionaryAttr>(own),
                               [](NamedAttribute other) {
                                 return affectsAbi(other.getName());
                               })))
              visit({name, builder.getArrayAttr(
                               {callee ? callee : builder.getUnitAttr(),
                                builder.getStringAttr(list),
                                builder.getIndexAttr(position),
                                attribute.getValue()})});
  });
}

/// The alignment that each allocation of a memref asks for.
static SmallVector<uint64_t> demandsOf(func::FuncOp function) {
  SmallVector<uint64_t> demands;
  function.walk([&](Operation *op) {
    llvm::TypeSwitch<Operation *>(op).Case<memref::AllocOp, memref::AllocaOp>(
        [&](auto allocation) {
          demands.push_back(allocation.getAlignment().value_or(0));
        });
  });
  return demands;
}

bool mayLoseAlignment(func::FuncOp before, func::FuncOp after) {
  SmallVector<uint64_t> old = demandsOf(before), now = demandsOf(after);
  return llvm::any_of(old, [&](uint64_t demand) {
    auto meets = [&](uint64_t other) { return other >= demand; };
    return llvm::count_if(now, meets) < llvm::count_if(old, meets) &&
           llvm::count_if(now, std::not_fn(meets)) >
               llvm::count_if(old, std::not_fn(meets));
  });
}

} // namespace firfuzz
