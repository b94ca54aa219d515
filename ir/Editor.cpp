#include "ir/Editor.h"
#include "flang/Optimizer/Dialect/FIRDialect.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace firfuzz {

static void addUser(Attribute attribute, Operation *op, SymbolUsers &users) {
  if (auto reference = dyn_cast<SymbolRefAttr>(attribute)) {
    users[reference.getRootReference()].push_back(op);
    for (FlatSymbolRefAttr nested : reference.getNestedReferences())
      users[nested.getAttr()].push_back(op);
  } else if (auto array = dyn_cast<ArrayAttr>(attribute)) {
    for (Attribute element : array)
      addUser(element, op, users);
  }
}

SymbolUsers findSymbolUsers(ModuleOp module) {
  SymbolUsers users;
  module.walk([&](Operation *op) {
    NamedAttrList attributes(op->getRawDictionaryAttrs());
    if (op->getPropertiesStorage())
      op->getName().populateInherentAttrs(op, attributes);
    // A global's `symref` is its own name.
    for (NamedAttribute attribute : attributes)
      if (attribute.getName() != "symref")
        addUser(attribute.getValue(), op, users);
  });
  return users;
}

StringAttr symbolOf(Operation *op) {
  if (!op->getParentOp()->hasTrait<OpTrait::SymbolTable>())
    return {};
  return op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
}

ArrayRef<Operation *> Editor::usersOf(Operation *symbol) {
  if (!symbolUsers)
    symbolUsers = findSymbolUsers(module);
  auto users = symbolUsers->find(symbolOf(symbol));
  if (users == symbolUsers->end())
    return {};
  return users->second;
}

func::FuncOp Editor::entryAround(Operation *op) {
  auto function = dyn_cast_or_null<func::FuncOp>(
      op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>());
  return function && usersOf(function).empty() ? function : nullptr;
}

Value Editor::newArgument(Type type, Operation *op) {
  // These have no meaning apart from the op that makes them.
  if (isa<fir::ShapeType, fir::ShapeShiftType, fir::ShiftType, fir::SliceType,
          fir::FieldType, fir::LenType, fir::DummyScopeType>(type))
    return {};
  func::FuncOp function = entryAround(op);
  if (!function || failed(function.insertArgument(function.getNumArguments(),
                                                  type, {}, op->getLoc())))
    return {};
  return function.getArguments().back();
}

Value Editor::newConstant(Type type, Operation *op) {
  OpBuilder builder(op);
  Location location = op->getLoc();
  if (TypedAttr zero = builder.getZeroAttr(type);
      zero && arith::ConstantOp::isBuildableWith(zero, type))
    return arith::ConstantOp::create(builder, location, zero);
  if (!usesFIR())
    return {};
  if (auto reference = dyn_cast<fir::ReferenceType>(type)) {
    if (reference.isVolatile() || fir::hasDynamicSize(reference.getEleTy()))
      return {};
    return fir::AllocaOp::create(builder, location, reference.getEleTy());
  }
  if (isa<fir::LogicalType, ComplexType, fir::RecordType, fir::SequenceType,
          fir::CharacterType, fir::PointerType, fir::HeapType>(type) &&
      !fir::hasDynamicSize(type))
    return fir::ZeroOp::create(builder, location, type);
  return {};
}

Value Editor::standIn(Type type, Operation *op) {
  Value argument = newArgument(type, op);
  return argument ? argument : newConstant(type, op);
}

void Editor::replaceWithStandIn(Value value, Operation *op) {
  if (value.use_empty())
    return;
  if (Value replacement = standIn(value.getType(), op))
    return value.replaceAllUsesWith(replacement);
  value.dropAllUses();
  abandon();
}

bool Editor::usesFIR() {
  if (!hasFIR)
    hasFIR = llvm::any_of(ops(), [](Operation *op) {
      return isa_and_nonnull<fir::FIROpsDialect>(op->getDialect());
    });
  return *hasFIR;
}

StringAttr Editor::newSymbolName() {
  if (!namesTried)
    for (Operation *op : ops())
      symbolNames.insert(symbolOf(op));
  for (;;) {
    auto name =
        StringAttr::get(module.getContext(), shortName('f', namesTried++));
    if (!symbolNames.contains(name))
      return name;
  }
}

bool dropBody(Operation *symbol) {
  if (!isa<func::FuncOp, fir::GlobalOp>(symbol))
    return false;
  Region &body = symbol->getRegion(0);
  body.dropAllReferences();
  body.getBlocks().clear();
  if (auto function = dyn_cast<func::FuncOp>(symbol))
    function.setPrivate();
  return true;
}

void forceErase(Operation *op) {
  op->dropAllDefinedValueUses();
  op->erase();
}

std::string shortName(char first, unsigned index) {
  unsigned letters = 'z' - first + 1;
  std::string name(1, char(first + index % letters));
  return index < letters ? name : name + std::to_string(index / letters);
}

} // namespace firfuzz
