#include "oracles/changes/SymbolGraph.h"
#include "ir/Symbols.h"
#include "semantics/runtime/Runtime.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "flang/Optimizer/Support/InternalNames.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace firfuzz {

StringAttr nameOf(Operation *op) {
  return op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
}

StringRef linkageName(Operation *symbol) {
  if (auto global = dyn_cast<fir::GlobalOp>(symbol);
      global && global.getLinkName())
    return *global.getLinkName();
  for (StringRef name : {"llvm.linkage", "linkage"})
    if (auto linkage = symbol->getAttrOfType<LLVM::LinkageAttr>(name))
      return stringifyLinkage(linkage.getLinkage());
  return SymbolTable::getSymbolVisibility(symbol) ==
                 SymbolTable::Visibility::Public
             ? "external"
             : "private";
}

Linkage linkageOf(Operation *symbol) {
  StringRef name = linkageName(symbol);
  if (name == "internal" || name == "private")
    return Linkage::Local;
  return name.starts_with("linkonce") || name == "available_externally"
             ? Linkage::Discardable
             : Linkage::Exported;
}

bool isDeclaration(Operation *symbol) {
  if (auto global = dyn_cast<fir::GlobalOp>(symbol))
    return !global.isInitialized() &&
           global.getLinkName().value_or("external") == "external";
  auto function = dyn_cast<FunctionOpInterface>(symbol);
  return function && function.isExternal();
}

bool describesType(Operation *symbol) {
  auto global = dyn_cast<fir::GlobalOp>(symbol);
  return global && global.getSymName().contains(fir::kTypeDescriptorSeparator);
}

bool isOfTheRuntime(Operation *symbol) {
  StringRef name = nameOf(symbol);
  return name.starts_with("_Fortran") || name.starts_with("llvm.") ||
         symbol->hasAttr("fir.runtime") || symbol->hasAttr("llvm.readnone");
}

bool isDeclaredPure(Operation *function) {
  auto flags = function->getAttrOfType<fir::FortranProcedureFlagsEnumAttr>(
      fir::getFortranProcedureFlagsAttrName());
  return flags && bitEnumContainsAny(flags.getValue(),
                                     fir::FortranProcedureFlagsEnum::pure);
}

bool areTwins(Operation *first, Operation *second) {
  if (first->getName() != second->getName())
    return false;
  OwningOpRef<Operation *> renamed = second->clone();
  for (StringRef name : {SymbolTable::getSymbolAttrName(), StringRef("symref")})
    if (Attribute value = first->getAttr(name))
      (*renamed)->setAttr(name, value);
  return areIdentical(first, *renamed);
}

/// Unlike MLIR's own walk, this does not enter types, which are most of what
/// Flang writes.
static void forEachName(Attribute attribute,
                        function_ref<void(StringAttr)> visit) {
  // simplify-fir-operations leaves a null in a list.
  if (!attribute)
    return;
  if (auto name = dyn_cast<SymbolRefAttr>(attribute))
    visit(name.getRootReference());
  else if (auto list = dyn_cast<ArrayAttr>(attribute))
    for (Attribute element : list)
      forEachName(element, visit);
  else if (auto dictionary = dyn_cast<DictionaryAttr>(attribute))
    for (NamedAttribute entry : dictionary)
      forEachName(entry.getValue(), visit);
}

/// Visits each name that an op in `root` looks up in the top-level module.
static void forEachUse(Operation *root,
                       function_ref<void(Operation *, StringAttr)> visit) {
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->hasTrait<OpTrait::SymbolTable>())
      return WalkResult::skip();
    auto visitName = [&](StringAttr name) { visit(op, name); };
    forEachName(op->getRawDictionaryAttrs(), visitName);
    // A global holds its own name as a reference too.
    if (op->getPropertiesStorageSize() && !isa<fir::GlobalOp>(op))
      for (StringAttr name : op->getName().getAttributeNames())
        if (Attribute value = op->getInherentAttr(name).value_or(nullptr))
          forEachName(value, visitName);
    return WalkResult::advance();
  });
}

SymbolGraph::SymbolGraph(ModuleOp module) : module(module) {
  for (Operation &top : *module.getBody()) {
    StringAttr own = nameOf(&top);
    if (own)
      symbols[own] = &top;
    forEachUse(&top, [&](Operation *op, StringAttr name) {
      if (op != &top || name != own)
        uses[name].push_back(op);
    });
  }
}

ArrayRef<Operation *> SymbolGraph::usesOf(Operation *symbol) const {
  const auto *found = uses.find(nameOf(symbol));
  return found == uses.end() ? ArrayRef<Operation *>() : found->second;
}

SmallVector<Operation *> SymbolGraph::usersOf(Operation *symbol) const {
  return llvm::map_to_vector(usesOf(symbol), [&](Operation *op) {
    return ModuleOp(module).getBody()->findAncestorOpInBlock(*op);
  });
}

SetVector<Operation *> SymbolGraph::reachedFrom(Operation *symbol) const {
  SetVector<Operation *> reached;
  reached.insert(symbol);
  for (size_t i = 0; i < reached.size(); ++i) {
    forEachUse(reached[i], [&](Operation *, StringAttr name) {
      if (Operation *named = lookup(name))
        reached.insert(named);
    });
    reached[i]->walk([&](fir::DispatchOp) {
      for (fir::TypeInfoOp info : ModuleOp(module).getOps<fir::TypeInfoOp>())
        reached.insert(info);
    });
  }
  return reached;
}

/// Notes what `use` does with an address, and which addresses come of it.
void SymbolGraph::follow(OpOperand &use, Access &access,
                         SetVector<Value> &addresses) const {
  Operation *op = use.getOwner();
  unsigned position = use.getOperandNumber();
  if (isa<fir::LoadOp, fir::CopyOp>(op) && position == 0) {
    access.reads = true;
  } else if (isa<fir::StoreOp, fir::CopyOp, fir::SaveResultOp>(op) &&
             position == 1) {
    access.writes = true;
  } else if (isa<fir::DeclareOp, fir::ConvertOp, fir::CoordinateOp,
                 fir::ArrayCoorOp>(op) &&
             position == 0 && fir::isa_ref_type(op->getResult(0).getType())) {
    addresses.insert(op->getResult(0));
  } else if (auto name = op->getAttrOfType<FlatSymbolRefAttr>("callee");
             name && isa<fir::CallOp, func::CallOp>(op)) {
    auto callee = dyn_cast_or_null<func::FuncOp>(lookup(name.getAttr()));
    if (callee && !callee.isExternal() && position < callee.getNumArguments())
      return (void)addresses.insert(callee.getArgument(position));
    // Such as the name of the source file, which a pass adds with the call.
    if (semantics::isComputedByRuntime(name.getValue()) &&
        fir::unwrapRefType(use.get().getType()).isInteger(8) &&
        isa<fir::ReferenceType>(use.get().getType()))
      return (void)(access.reads = true);
    access.escapes = true;
    access.writes |= !callee || position >= callee.getNumArguments() ||
                     !(isOfTheRuntime(callee) || isDeclaredPure(callee) ||
                       callee.getArgAttr(position, "llvm.readonly"));
  } else {
    access.escapes = true;
  }
}

Access SymbolGraph::accessTo(Operation *symbol) const {
  Access access{.escapes = describesType(symbol)};
  SetVector<Value> addresses;
  for (Operation *op : usesOf(symbol))
    if (isa<fir::GlobalOp>(symbol) && isa<fir::AddrOfOp>(op))
      addresses.insert(op->getResult(0));
    else
      access.escapes |= !isa<fir::CallOp, func::CallOp>(op);
  for (size_t i = 0; i < addresses.size(); ++i) {
    access.escapes |= fir::isa_volatile_type(addresses[i].getType());
    for (OpOperand &use : addresses[i].getUses())
      follow(use, access, addresses);
  }
  return access;
}

bool SymbolGraph::isClosed(Operation *symbol) const {
  return isa<func::FuncOp>(symbol) && symbol->getParentOp() == module &&
         !isDeclaration(symbol) && linkageOf(symbol) == Linkage::Local &&
         !usesOf(symbol).empty() && !accessTo(symbol).escapes;
}

} // namespace firfuzz
