#include "semantics/interpreter/LoadedModule.h"
#include "semantics/interpreter/Lowering.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "flang/Optimizer/HLFIR/HLFIROps.h"
#include "flang/Optimizer/Support/InternalNames.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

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
    } else if (auto buffer = dyn_cast<memref::GlobalOp>(op)) {
      symbols[buffer.getSymNameAttr()] = &op;
    } else if (auto info = dyn_cast<fir::TypeInfoOp>(op)) {
      typeInfos[info.getType()] = info;
    } else if (isLowered(&op)) {
      symbols[SymbolTable::getSymbolName(&op)] = &op;
      hasLoweredCode |= isa<LLVM::LLVMFuncOp>(op) && !op.getRegion(0).empty();
    }
  }
}

fir::GlobalOp LoadedModule::describerOf(fir::RecordType type) {
  auto [entry, isNew] = describers.try_emplace(type);
  // The pass `compiler-generated-names` turns the first name into the second.
  if (isNew && type.getName().starts_with("_Q"))
    for (auto nameOf : {fir::NameUniquer::getTypeDescriptorName,
                        fir::NameUniquer::getTypeDescriptorAssemblyName})
      if (!entry->second)
        entry->second = dyn_cast_or_null<fir::GlobalOp>(
            lookup(StringAttr::get(type.getContext(), nameOf(type.getName()))));
  return entry->second;
}

fir::RecordType LoadedModule::typeDescribedBy(StringAttr global) {
  if (!described) {
    described.emplace();
    for (auto [type, info] : typeInfos)
      if (fir::GlobalOp describer = describerOf(cast<fir::RecordType>(type)))
        (*described)[describer.getSymNameAttr()] = cast<fir::RecordType>(type);
  }
  return described->lookup(global);
}

static bool isOnlyRead(Value address) {
  return llvm::all_of(address.getUsers(), [](Operation *user) {
    if (isa<fir::LoadOp>(user))
      return !fir::isa_volatile_type(user->getOperand(0).getType());
    return isa<fir::DeclareOp, fir::CoordinateOp, fir::ArrayCoorOp>(user) &&
           isOnlyRead(user->getResult(0));
  });
}

bool LoadedModule::keepsInitialValue(fir::GlobalOp global) {
  if (global.getConstant())
    return true;
  if (global.getLinkName() != "internal" || !global.isInitialized() ||
      global.getTarget())
    return false;
  if (!written) {
    written.emplace();
    module.walk([&](Operation *op) {
      if (!isa<fir::GlobalOp>(op) &&
          !(isa<fir::AddrOfOp>(op) && isOnlyRead(op->getResult(0))))
        op->getAttrDictionary().walk([&](SymbolRefAttr name) {
          written->insert(name.getRootReference());
        });
    });
  }
  return !written->contains(global.getSymNameAttr());
}

static constexpr StringLiteral foreignSuffix = ", extended in another file";

fir::RecordType LoadedModule::foreignExtensionOf(fir::RecordType type) {
  MLIRContext *context = type.getContext();
  auto extension =
      fir::RecordType::get(context, (type.getName() + foreignSuffix).str());
  if (!extension.isFinalized())
    extension.finalize(
        {}, {{"parent", type}, {"added", IntegerType::get(context, 64)}});
  return extension;
}

fir::RecordType LoadedModule::parentOf(fir::RecordType type) const {
  if (type.getName().ends_with(foreignSuffix))
    return dyn_cast_or_null<fir::RecordType>(type.getType("parent"));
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
  if (type && !typeInfos.contains(type))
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

SmallVector<StringAttr> LoadedModule::methodsOf(fir::RecordType type) const {
  SmallVector<StringAttr> methods;
  if (type.getName().ends_with(foreignSuffix))
    type = parentOf(type);
  if (fir::TypeInfoOp info = typeInfos.lookup(type))
    for (auto entry : info.getDispatchTable().getOps<fir::DTEntryOp>())
      methods.push_back(entry.getMethodAttr());
  return methods;
}

/// The `fir.declare` of an argument, if it is the function's own, and not that
/// of an inlined callee or of an associate name.
static fir::FortranVariableOpInterface declarationOf(Value argument) {
  while (argument.hasOneUse()) {
    Operation *user = *argument.user_begin();
    if (isa<fir::DeclareOp, hlfir::DeclareOp>(user))
      return user->getOperand(0) == argument &&
                     user->getBlock()->isEntryBlock() &&
                     isa<func::FuncOp>(user->getParentOp())
                 ? cast<fir::FortranVariableOpInterface>(user)
                 : nullptr;
    if (!isa<fir::ConvertOp, fir::UnboxCharOp>(user))
      break;
    argument = user->getResult(0);
  }
  return nullptr;
}

static Dummy describeDummy(FunctionOpInterface function,
                           BlockArgument argument) {
  using Flags = fir::FortranVariableFlagsEnum;
  DictionaryAttr attributes = function.getArgAttrDict(argument.getArgNumber());
  fir::FortranVariableOpInterface declare = declarationOf(argument);
  auto has = [&](StringRef name) {
    // A descriptor is passed by its address, which is all that LLVM knows of.
    return attributes && attributes.contains(name) &&
           !(name.starts_with("llvm.") &&
             isa<fir::BaseBoxType>(argument.getType()));
  };
  auto declares = [&](Flags flag) {
    return declare &&
           bitEnumContainsAny(declare.getFortranAttrs().value_or(Flags::None),
                              flag);
  };
  bool isTarget = has(fir::getTargetAttrName());
  bool isOptional = has(fir::getOptionalAttrName());
  return {.isTarget = isTarget || declares(Flags::target),
          .isOptional = isOptional || declares(Flags::optional),
          .isAlwaysTarget = isTarget && (!declare || declares(Flags::target)),
          .isAlwaysOptional =
              isOptional && (!declare || declares(Flags::optional)),
          .isContiguous =
              has(fir::getContiguousAttrName()) || declares(Flags::contiguous),
          .isIntentIn = declares(Flags::intent_in),
          .isHostTuple = has(fir::getHostAssocAttrName()),
          .noAlias = has("llvm.noalias"),
          .noCapture = has("llvm.nocapture"),
          .noRead = has("llvm.writeonly") || has("llvm.readnone"),
          .noWrite = has("llvm.readonly") || has("llvm.readnone"),
          .nonNull = has("llvm.nonnull") || has("llvm.dereferenceable"),
          .noUndef = has("llvm.noundef")};
}

ArrayRef<Dummy> LoadedModule::dummiesOf(Operation *op) {
  auto function = cast<FunctionOpInterface>(op);
  auto [entry, isNew] = dummies.try_emplace(op);
  if (isNew)
    for (BlockArgument argument : function.getArguments())
      entry->second.push_back(describeDummy(function, argument));
  return entry->second;
}

bool LoadedModule::testsContiguity() {
  if (!hasContiguityTest)
    hasContiguityTest = module
                            .walk([](Operation *op) {
                              return isa<fir::IsContiguousBoxOp>(op)
                                         ? WalkResult::interrupt()
                                         : WalkResult::advance();
                            })
                            .wasInterrupted();
  return *hasContiguityTest;
}

ValueRange LoadedModule::standIns(Operation *user, FunctionType types) {
  std::unique_ptr<Block> &block = standInBlocks[{user, types}];
  if (!block) {
    block = std::make_unique<Block>();
    for (Type type : types.getInputs())
      block->addArgument(type, user->getLoc());
  }
  return block->getArguments();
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
