#include "semantics/interpreter/LoadedModule.h"
#include "flang/Optimizer/Support/InternalNames.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz::semantics {

LoadedModule::LoadedModule(ModuleOp module) : module(module) {
  // Room for a generated program, which then never rehashes.
  slots.reserve(180);
  for (Operation &op : *module.getBody()) {
    if (auto function = dyn_cast<func::FuncOp>(op)) {
      symbols[function.getSymNameAttr()] = &op;
    } else if (auto global = dyn_cast<fir::GlobalOp>(op)) {
      symbols[global.getSymNameAttr()] = &op;
      if (global.getTarget() && !global.getConstant())
        targetGlobals.push_back(global);
    } else if (auto info = dyn_cast<fir::TypeInfoOp>(op)) {
      typeInfos[info.getType()] = info;
    }
  }
}

fir::GlobalOp LoadedModule::describerOf(fir::RecordType type) {
  auto [entry, isNew] = describers.try_emplace(type);
  if (isNew && type.getName().starts_with("_Q"))
    entry->second = dyn_cast_or_null<fir::GlobalOp>(lookup(StringAttr::get(
        type.getContext(),
        fir::NameUniquer::getTypeDescriptorName(type.getName()))));
  return entry->second;
}

fir::RecordType LoadedModule::parentOf(fir::RecordType type) const {
  fir::TypeInfoOp info = typeInfos.lookup(type);
  return info ? info.getIfParentType() : nullptr;
}

SmallVector<Type> LoadedModule::extensionsOf(fir::RecordType type) const {
  SmallVector<Type> types;
  for (auto [candidate, info] : typeInfos) {
    auto ancestor = cast<fir::RecordType>(candidate);
    // The count ends a cycle of parents, which the verifier allows.
    for (size_t n = typeInfos.size(); n && ancestor && ancestor != type; --n)
      ancestor = parentOf(ancestor);
    // The runtime's own types are in every real module, and in no program.
    if (ancestor == type && !info.getAbstract() &&
        !info.getSymName().starts_with("_QM__fortran_"))
      types.push_back(candidate);
  }
  if (type && (types.empty() || !typeInfos.contains(type)))
    types.insert(types.begin(), type);
  return types;
}

StringAttr LoadedModule::bindingOf(fir::RecordType type,
                                   StringAttr method) const {
  fir::TypeInfoOp info = typeInfos.lookup(type);
  if (info)
    for (auto entry : info.getDispatchTable().getOps<fir::DTEntryOp>())
      if (entry.getMethodAttr() == method)
        return entry.getProcAttr().getRootReference();
  return nullptr;
}

Frame &LoadedModule::frameOf(Operation *owner) {
  std::unique_ptr<Frame> &frame = frames[owner];
  if (!frame)
    frame = std::make_unique<Frame>();
  return *frame;
}

Datum &LoadedModule::addSlot(Frame &frame, Value value) {
  unsigned index = slots.size() % chunkSize;
  if (index == 0)
    chunks.push_back(std::make_unique<Datum[]>(chunkSize));
  return *(slots[value] = frame.values.emplace_back(&chunks.back()[index]));
}

} // namespace firfuzz::semantics
