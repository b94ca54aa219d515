#include "semantics/runtime/DerivedTypes.h"
#include "semantics/interpreter/Lowering.h"
#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/Events.h"
#include "semantics/runtime/Library.h"
#include "semantics/runtime/Runtime.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::semantics {

/// The symbol whose address a value of an initializer is made from.
static StringAttr symbolBehind(Value value) {
  while (Operation *op = value.getDefiningOp()) {
    if (auto address = dyn_cast<fir::AddrOfOp>(op))
      return address.getSymbol().getRootReference();
    if (op->getNumOperands() == 0)
      break;
    value = op->getOperand(isa<fir::InsertValueOp>(op));
  }
  return nullptr;
}

/// What a chain of inserts gives a field of `record`, or null.
static Value fieldOf(Value record, StringRef name) {
  auto type = dyn_cast<fir::RecordType>(record.getType());
  while (auto insert = type ? record.getDefiningOp<fir::InsertValueOp>()
                            : fir::InsertValueOp()) {
    Attribute field = insert.getCoor()[0];
    auto number = dyn_cast<IntegerAttr>(field);
    if (number ? number.getInt() == type.getFieldIndex(name)
               : field == StringAttr::get(type.getContext(), name))
      return insert.getVal();
    record = insert.getAdt();
  }
  return nullptr;
}

static Value initialValueOf(Operation *symbol) {
  auto global = dyn_cast_or_null<fir::GlobalOp>(symbol);
  return global && global.hasInitializationBody()
             ? global.getRegion().back().back().getOperand(0)
             : nullptr;
}

static void readSpecials(LoadedModule &program, Value description,
                         DerivedType &type) {
  Value pointer = fieldOf(description, "special");
  Value table =
      pointer ? initialValueOf(program.lookup(symbolBehind(pointer))) : nullptr;
  if (!table)
    return;
  for (auto insert : table.getParentBlock()->getOps<fir::InsertValueOp>())
    if (Value which = fieldOf(insert, "which"),
        procedure = fieldOf(insert, "proc");
        which && procedure)
      type.specials[fir::getIntIfConstant(which).value_or(0)] =
          symbolBehind(procedure);
}

const DerivedType &DerivedType::of(Execution &e, fir::RecordType record) {
  LoadedModule &program = e.scenario.input;
  // An extension from another file may have any components and bindings.
  if (e.scenario.search && !program.infoOf(record) && program.parentOf(record))
    e.scenario.noteBound("the types that this file defines");
  if (auto known = program.derivedTypes.find(record);
      known != program.derivedTypes.end())
    return *known->second;
  auto type = std::make_shared<DerivedType>();
  type->defaults.resize(record.getNumFields());
  if (fir::TypeInfoOp info = program.infoOf(record)) {
    type->needsInitialization = !info.getNoInit();
    type->mayNeedFinalization = !info.getNoFinal();
    for (auto component : info.getComponentInfo().getOps<fir::DTComponentOp>())
      if (unsigned index = record.getFieldIndex(component.getName());
          index < type->defaults.size() && component.getInitVal())
        type->defaults[index] = component.getInitValAttr().getAttr();
  }
  if (fir::GlobalOp describer = program.describerOf(record)) {
    Value description = initialValueOf(describer);
    type->isImported = !description;
    if (description)
      readSpecials(program, description, *type);
  }
  type->hasDefinedAssignment = type->specials.contains(ScalarAssignment) ||
                               type->specials.contains(ElementalAssignment);
  for (auto [offset, layout] : e.layouts.of(record).fields) {
    Component component{*layout};
    type->hasAllocatables |= component.isAllocatable();
    if (fir::RecordType inner = component.record()) {
      type->hasAllocatables |= of(e, inner).hasAllocatables;
      type->hasDefinedAssignment |=
          of(e, inner).hasDefinedAssignment || of(e, inner).isImported;
    }
  }
  return *(program.derivedTypes[record] = std::move(type));
}

bool Component::isAllocatable() const {
  auto box = dyn_cast<fir::BaseBoxType>(layout.type);
  return box && isa<fir::HeapType>(box.getEleTy());
}

fir::RecordType Component::record() const {
  return dyn_cast<fir::RecordType>(fir::unwrapSequenceType(layout.type));
}

Scalar Component::addressIn(const Array &whole, uint64_t element) const {
  return Machine::advance(whole.address(element), word(offset));
}

std::optional<Array> Component::in(const Array &whole, uint64_t element) const {
  Execution &e = *whole.e;
  Scalar address = addressIn(whole, element);
  if (layout.kind == Layout::Descriptor) {
    Descriptor box = Descriptor::load(e.machine, address);
    return hasAddress(e, box) ? std::optional(Array(e, box)) : std::nullopt;
  }
  Type type = fir::unwrapSequenceType(layout.type);
  Descriptor box{.address = address,
                 .elementSize = word(e.layouts.of(type).size),
                 .attribute = attributeFor(Holding::Other)};
  box.setType(e.machine, type);
  if (auto array = dyn_cast<fir::SequenceType>(layout.type))
    for (int64_t extent : array.getShape())
      box.addDimension(word(1), word(extent));
  return Array(e, box, type);
}

void forEachComponent(const Array &array,
                      function_ref<void(const Component &, uint64_t)> visit) {
  Execution &e = *array.e;
  llvm::SaveAndRestore deeper(e.nesting, e.nesting + 1);
  // A level takes several times the stack that a region does.
  if (e.nesting > 2 * e.scenario.bounds.depth)
    throw Ending{Ending::Cut, "the depth of components"};
  for (uint64_t element = 0; element < array.count; ++element)
    for (auto [index, field] : llvm::enumerate(e.layouts.of(array.type).fields))
      visit({*field.layout, unsigned(index), field.offset}, element);
}

static Datum passedAs(Type type, const Array &object) {
  if (auto box = dyn_cast<fir::BaseBoxType>(type))
    return Datum(object.box.encode(object.e->cells, box));
  return fir::isa_ref_type(type) ? object.box.address : object.load(0);
}

void callBinding(StringAttr procedure, ArrayRef<Array> objects) {
  Execution &e = *objects.front().e;
  auto callee =
      dyn_cast_or_null<func::FuncOp>(e.scenario.input.lookup(procedure));
  if (!callee || callee.getNumArguments() != objects.size())
    e.machine.unsupported("a special binding that is not declared");
  if (const Array &first = objects.front();
      fir::isa_ref_type(callee.getArgumentTypes()[0]) &&
      !e.machine.branchOn(first.box.isContiguous(/*onlyInnermost=*/false))) {
    // Only a final subroutine takes an array, and it has no other argument.
    Array copy = first.allocateLike(first.extents);
    copyShallow(copy, first);
    callBinding(procedure, copy);
    copyShallow(first, copy);
    return copy.free();
  }
  Data arguments;
  for (auto [type, object] : llvm::zip(callee.getArgumentTypes(), objects))
    arguments.push_back(passedAs(type, object));
  if (Operation *own = e.program.lookup(procedure);
      own && isLowered(own) && !callee.isExternal())
    enterAs(e, own, callee.getArgumentTypes(), callee.getResultTypes(),
            arguments);
  else
    e.call(procedure, {e.standIns(callee.getArgumentTypes(), arguments),
                       callee.getResultTypes()});
}

/// A POINTER or an ALLOCATABLE with its declared type and no object.
static Datum emptyDescriptor(Execution &e, fir::BaseBoxType type) {
  Type element = fir::getFortranElementType(type);
  const Layout &layout = e.layouts.of(element);
  Descriptor box{.elementSize = word(layout.dynamic ? 0 : layout.size)};
  box.setType(e.machine, element);
  for (unsigned i = 0; i < fir::getBoxRank(type); ++i)
    box.addDimension(word(1), word(0));
  return Datum(box.encode(e.cells, type));
}

void initialize(const Array &array) {
  Execution &e = *array.e;
  if (!array.record())
    return;
  const DerivedType &type = DerivedType::of(e, array.record());
  if (!type.needsInitialization)
    return;
  forEachComponent(array, [&](const Component &component, uint64_t element) {
    Scalar address = component.addressIn(array, element);
    Type own = component.layout.type;
    if (Operation *value =
            e.scenario.input.lookup(type.defaults[component.index]))
      copyMemory(e, address, pointerTo(e.scenario.blockOf(value)),
                 component.layout.size, /*mayOverlap=*/true);
    else if (auto box = dyn_cast<fir::BaseBoxType>(own))
      e.machine.store(address, box, emptyDescriptor(e, box));
    else if (isa<fir::BoxProcType>(own))
      e.machine.store(address, own, word(0));
    else if (component.record())
      initialize(*component.in(array, element));
  });
}

static void callFinalSubroutine(const DerivedType &type, const Array &array) {
  StringAttr whole =
      type.specials.lookup(DerivedType::ScalarFinal + array.rank());
  if (whole || (whole = type.specials.lookup(DerivedType::AssumedRankFinal)))
    return callBinding(whole, array);
  if (StringAttr each = type.specials.lookup(DerivedType::ElementalFinal))
    for (uint64_t i = 0; i < array.count; ++i)
      callBinding(each, array.element(i));
}

/// Whatever another file does to finalize an object is one event.
static void finalizeElsewhere(const Array &array) {
  Execution &e = *array.e;
  MLIRContext *context = array.type.getContext();
  Descriptor box = array.box;
  for (Descriptor::Dimension &dimension : box.dimensions)
    dimension.lowerBound = word(1);
  auto type = fir::BoxType::get(NoneType::get(context));
  callExternal(e,
               {StringAttr::get(context, "final " + array.record().getName())},
               {e.standIns(type, Datum(box.encode(e.cells, type)))});
}

void finalize(const Array &array) {
  Execution &e = *array.e;
  if (!array.record())
    return;
  const DerivedType &type = DerivedType::of(e, array.record());
  if (!type.mayNeedFinalization)
    return;
  if (type.isImported)
    return finalizeElsewhere(array);
  callFinalSubroutine(type, array);
  // The parent comes last, and keeps the rank of the whole.
  fir::RecordType parent = e.scenario.input.parentOf(array.record());
  forEachComponent(array, [&](const Component &component, uint64_t element) {
    bool mayBeRecord =
        component.isAllocatable()
            ? isa<fir::RecordType, NoneType>(
                  fir::getFortranElementType(component.layout.type))
            : bool(component.record());
    if (mayBeRecord && !(parent && component.index == 0))
      if (std::optional<Array> object = component.in(array, element))
        finalize(*object);
  });
  if (!parent)
    return;
  Descriptor box = array.box;
  box.setType(e.machine, parent);
  box.elementSize = word(e.layouts.of(parent).size);
  finalize({e, box, parent});
}

void destroyComponents(const Array &array) {
  Execution &e = *array.e;
  if (!array.record() || !DerivedType::of(e, array.record()).hasAllocatables)
    return;
  forEachComponent(array, [&](const Component &component, uint64_t element) {
    if (component.record())
      return destroyComponents(*component.in(array, element));
    if (!component.isAllocatable())
      return;
    Scalar address = component.addressIn(array, element);
    Descriptor box = Descriptor::load(e.machine, address);
    if (!hasAddress(e, box))
      return;
    // The sizes of the rest do not matter, and may stay unknown.
    if (box.derivedType.block)
      destroyComponents({e, box});
    e.memory.free(box.address);
    e.cells.encode(word(0), e.memory.write(address, 8).data());
  });
}

void release(const Array &array) {
  destroyComponents(array);
  array.free();
}

/// Whether `type` is `ancestor` or extends it.
static Datum extends(RuntimeCall &call, fir::RecordType type,
                     fir::RecordType ancestor) {
  llvm::SmallDenseSet<Type> seen;
  while (type && type != ancestor && seen.insert(type).second)
    type = call.e.scenario.input.parentOf(type);
  return Scalar{Term::boolean(type && type == ancestor)};
}

/// Applies `action` to the first argument, if that is a record.
template <void (*action)(const Array &)>
static void onRecord(RuntimeCall &call) {
  Descriptor box = call.descriptor(0);
  if (box.derivedType.block && hasAddress(call.e, box))
    action({call.e, box});
}

static void finalizeAndDestroy(const Array &array) {
  finalize(array);
  destroyComponents(array);
}

void addDerivedTypeCalls(RuntimeTable &table) {
  table.add("Initialize", 3, onRecord<initialize>);
  table.add("Finalize", 3, onRecord<finalize>);
  table.add("Destroy", 1, onRecord<finalizeAndDestroy>);
  table.add("DestroyWithoutFinalization", 1, onRecord<destroyComponents>);
  table.add("ClassIs", 2, [](RuntimeCall &call) {
    call.setResult(
        extends(call, typeDescribedAt(call.e, call.descriptor(0).derivedType),
                typeDescribedAt(call.e, call.scalar(1))));
  });
  table.add("SameTypeAs", 2, [](RuntimeCall &call) {
    Descriptor a = call.descriptor(0), b = call.descriptor(1);
    call.setResult(
        Scalar::from(a.typeCode.bits == b.typeCode.bits &&
                         a.typeCode.bits != CFI_type_other &&
                         Term::boolean(typeDescribedAt(call.e, a.derivedType) ==
                                       typeDescribedAt(call.e, b.derivedType)),
                     a.typeCode, b.typeCode));
  });
}

} // namespace firfuzz::semantics
