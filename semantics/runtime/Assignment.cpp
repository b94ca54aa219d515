#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/DerivedTypes.h"
#include "semantics/runtime/Library.h"
#include "semantics/runtime/Runtime.h"

using namespace mlir;

namespace firfuzz::semantics {

void padWithBlanks(const Array &string, uint64_t index, uint64_t start) {
  Bytes bytes = string.write(index);
  for (uint64_t at = start; at < bytes.size(); ++at)
    bytes[at] = at % string.characterSize() ? 0 : ' ';
}

static void copyBytes(const Array &to, uint64_t toIndex, const Array &from,
                      uint64_t fromIndex) {
  Execution &e = *to.e;
  // A variable of a derived type takes its own part of an extension.
  if (to.characterSize() != from.characterSize() ||
      (to.record() ? to.elementSize > from.elementSize
                   : !to.characterSize() && to.elementSize != from.elementSize))
    e.machine.undefined("assignment of another type");
  ArrayRef<Byte> bytes = e.memory.read(
      from.address(fromIndex), std::min(to.elementSize, from.elementSize));
  if (const Layout &layout = e.layouts.of(to.type);
      layout.padded && layout.kind == Layout::Record)
    bytes = e.cells.decode(bytes, layout).bytes();
  llvm::copy(bytes, to.write(toIndex).begin());
  if (bytes.size() < to.elementSize)
    padWithBlanks(to, toIndex, bytes.size());
}

Array allocateFor(Execution &e, Descriptor &box) {
  Array shape(e, box);
  Array object = shape.allocateLike(shape.extents);
  box.address = object.box.address;
  box.elementSize = object.box.elementSize;
  for (auto [own, dense] : llvm::zip(box.dimensions, object.box.dimensions))
    own = {dense.extent.bits.isZero() ? word(1) : own.lowerBound, dense.extent,
           dense.stride};
  return {e, box, object.type};
}

namespace {

/// Copies values into objects that own nothing.
struct Copier {
  void copy(const Array &to, uint64_t toIndex, const Array &from,
            uint64_t fromIndex) const;
  void copyComponent(const Array &to, const Array &from) const;

  /// Whether components have the defined assignments of their types. The
  /// objects must then have been initialized.
  bool callsBindings = false;
};

} // namespace

void Copier::copyComponent(const Array &to, const Array &from) const {
  StringAttr binding;
  if (callsBindings && to.record()) {
    const DerivedType &type = DerivedType::of(*to.e, to.record());
    if (type.isImported)
      to.e->scenario.noteBound("imported types without defined assignment");
    auto &specials = type.specials;
    binding =
        to.rank() ? nullptr : specials.lookup(DerivedType::ScalarAssignment);
    if (!binding)
      binding = specials.lookup(DerivedType::ElementalAssignment);
  }
  for (uint64_t i = 0; i < to.count; ++i)
    if (binding)
      callBinding(binding, {to.element(i), from.element(i)});
    else
      copy(to, i, from, i);
}

void Copier::copy(const Array &to, uint64_t toIndex, const Array &from,
                  uint64_t fromIndex) const {
  Execution &e = *to.e;
  const DerivedType *type =
      to.record() ? &DerivedType::of(e, to.record()) : nullptr;
  if (!type ||
      !(type->hasAllocatables || (callsBindings && type->hasDefinedAssignment)))
    return copyBytes(to, toIndex, from, fromIndex);

  Array target = to.element(toIndex), source = from.element(fromIndex);
  forEachComponent(target, [&](const Component &component, uint64_t) {
    if (component.record())
      return copyComponent(*component.in(target, 0), *component.in(source, 0));
    Scalar address = component.addressIn(target, 0);
    copyMemory(e, address, component.addressIn(source, 0),
               component.layout.size, /*mayOverlap=*/true);
    if (!component.isAllocatable())
      return;
    std::optional<Array> value = component.in(source, 0);
    if (!value)
      return e.cells.encode(word(0), e.memory.write(address, 8).data());
    Descriptor box = value->box;
    Array object = allocateFor(e, box);
    box.store(e.machine, address);
    if (callsBindings)
      initialize(object);
    copyComponent(object, *value);
  });
}

void copyElement(const Array &to, uint64_t toIndex, const Array &from,
                 uint64_t fromIndex) {
  Copier().copy(to, toIndex, from, fromIndex);
}

Array copyOf(const Array &from) {
  Array copy = from.allocateLike(from.extents);
  for (uint64_t i = 0; i < from.count; ++i)
    copyElement(copy, i, from, i);
  return copy;
}

void copyShallow(const Array &to, const Array &from) {
  if (to.count != from.count)
    to.e->machine.undefined("arrays whose shapes do not conform");
  for (uint64_t i = 0; i < to.count; ++i)
    copyBytes(to, i, from, i);
}

/// Assigns a copy that nothing else refers to, and releases it. `to` has been
/// initialized, and owns nothing.
static void assignCopy(const Array &to, const Array &value, Assignment how) {
  if (value.rank() && value.count != to.count)
    to.e->machine.undefined("arrays whose shapes do not conform");
  for (uint64_t i = 0; i < to.count; ++i)
    Copier{!how.isTemporary}.copy(to, i, value, i);
  release(value);
}

static void clear(const Array &variable, Assignment how) {
  if (how.isTemporary)
    return initialize(variable);
  finalize(variable);
  destroyComponents(variable);
}

void assign(const Array &to, const Array &from, Assignment how) {
  Array value = copyOf(from);
  clear(to, how);
  assignCopy(to, value, how);
}

void assignAllocatable(const Scalar &variable, const Array &from,
                       Assignment how) {
  Execution &e = *from.e;
  Descriptor box = Descriptor::load(e.machine, variable);
  std::optional<Array> old;
  if (hasAddress(e, box))
    old.emplace(e, box);
  bool takesLength = how.takesLength && from.characterSize();
  if (old && (!from.rank() || old->extents == from.extents) &&
      (!takesLength || old->elementSize == from.elementSize) &&
      (!how.takesType ||
       (identical(box.typeCode.bits, from.box.typeCode.bits) &&
        old->record() == from.record())))
    return assign(*old, from, how);

  if (from.rank() != box.dimensions.size() && (from.rank() || !old))
    e.machine.undefined("assignment of a scalar to an unallocated array");
  Array value = copyOf(from);
  if (old) {
    if (!how.isTemporary)
      finalize(*old);
    release(*old);
  }
  if (how.takesType)
    box.setType(e.machine, from.type);
  if (takesLength)
    box.elementSize = word(from.elementSize);
  if (from.rank())
    box.dimensions = from.box.dimensions;
  Array object = allocateFor(e, box);
  box.store(e.machine, variable);
  initialize(object);
  assignCopy(object, value, how);
}

Descriptor copyIn(const Scalar &temporary, const Array &variable) {
  Descriptor box = variable.box;
  box.attribute = attributeFor(Holding::Allocatable);
  copyShallow(allocateFor(*variable.e, box), variable);
  box.store(variable.e->machine, temporary);
  return box;
}

void copyOut(Execution &e, const Scalar &temporary,
             const std::optional<Array> &variable) {
  Descriptor box = Descriptor::load(e.machine, temporary);
  if (variable)
    copyShallow(*variable, {e, box});
  e.memory.free(std::exchange(box.address, word(0)));
  box.store(e.machine, temporary);
}

static void assignByCall(RuntimeCall &call, Assignment how) {
  Descriptor to = call.descriptor(0);
  if (holdingOf(call.e, to) == Holding::Allocatable)
    assignAllocatable(call.scalar(0), call.array(1), how);
  else
    assign({call.e, to}, call.array(1), how);
}

void addAssignmentCalls(RuntimeTable &table) {
  table.add("Assign", 4, [](RuntimeCall &call) { assignByCall(call, {}); });
  table.add("AssignTemporary", 4, [](RuntimeCall &call) {
    assignByCall(call, {.isTemporary = true, .takesType = true});
  });
  table.add("AssignExplicitLengthCharacter", 4, [](RuntimeCall &call) {
    assignByCall(call, {.takesLength = false});
  });
  table.add("AssignPolymorphic", 4,
            [](RuntimeCall &call) { assignByCall(call, {.takesType = true}); });
  table.add("CopyInAssign", 4,
            [](RuntimeCall &call) { copyIn(call.scalar(0), call.array(1)); });
  table.add("CopyOutAssign", 4, [](RuntimeCall &call) {
    copyOut(call.e, call.scalar(1), call.optionalArray(0));
  });
  table.add("ShallowCopyDirect", 4, [](RuntimeCall &call) {
    copyShallow(call.array(0), call.array(1));
  });
}

} // namespace firfuzz::semantics
