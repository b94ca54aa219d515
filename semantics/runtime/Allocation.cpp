// ALLOCATE, DEALLOCATE, MOVE_ALLOC and pointer association.

#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/DerivedTypes.h"
#include "semantics/runtime/Runtime.h"
#include "flang/Runtime/magic-numbers.h"
#include "flang/Support/Fortran.h"

using namespace mlir;

namespace firfuzz::semantics {

/// Changes the descriptor that the first argument points to.
static void update(RuntimeCall &call, function_ref<void(Descriptor &)> change) {
  Descriptor box = call.descriptor(0);
  change(box);
  box.store(call.e.machine, call.scalar(0));
}

static Holding holdingIn(RuntimeCall &call) {
  return call.name.strref().contains("Pointer") ? Holding::Pointer
                                                : Holding::Allocatable;
}

/// What prepares an ALLOCATE leaves an allocated allocatable as it is.
static bool isAllocated(RuntimeCall &call) {
  Descriptor box = call.descriptor(0);
  return holdingOf(call.e, box) == Holding::Allocatable &&
         hasAddress(call.e, box);
}

static void establish(RuntimeCall &call, Type type, const Scalar &elementSize,
                      unsigned rankIndex) {
  if (call.name.strref().ends_with("ForAllocate") && isAllocated(call))
    return;
  uint64_t rank = call.number(rankIndex);
  if (!type || rank > CFI_MAX_RANK)
    call.e.machine.undefined("type or rank that does not exist");
  Descriptor box{.elementSize = elementSize,
                 .attribute = attributeFor(holdingIn(call))};
  box.setType(call.e.machine, type);
  while (rank--)
    box.addDimension(word(1), word(0));
  box.store(call.e.machine, call.scalar(0));
}

static Type intrinsicType(Builder builder,
                          Fortran::common::TypeCategory category,
                          int64_t kind) {
  using enum Fortran::common::TypeCategory;
  if (category == Real || category == Complex) {
    Type real = kind == 2    ? builder.getF16Type()
                : kind == 3  ? builder.getBF16Type()
                : kind == 4  ? builder.getF32Type()
                : kind == 8  ? builder.getF64Type()
                : kind == 10 ? builder.getF80Type()
                             : builder.getF128Type();
    return category == Real ? real : ComplexType::get(real);
  }
  if (!llvm::is_contained({1, 2, 4, 8, 16}, kind))
    return nullptr;
  if (category == Logical)
    return fir::LogicalType::get(builder.getContext(), kind);
  if (category == Character)
    return fir::CharacterType::getSingleton(builder.getContext(), kind);
  return category == Unsigned
             ? builder.getIntegerType(8 * kind, /*isSigned=*/false)
             : builder.getIntegerType(8 * kind);
}

static void establishIntrinsic(RuntimeCall &call) {
  Type type = intrinsicType(Builder(call.name.getContext()),
                            Fortran::common::TypeCategory(call.number(1)),
                            call.number(2));
  establish(call, type, word(type ? call.e.layouts.of(type).size : 0), 3);
}

static void establishCharacter(RuntimeCall &call) {
  Scalar length = call.integer(1);
  length.bits = smax(length.bits, word(0).bits);
  establish(call,
            intrinsicType(Builder(call.name.getContext()),
                          Fortran::common::TypeCategory::Character,
                          call.number(2)),
            length * call.integer(2), 3);
}

static void establishDerived(RuntimeCall &call) {
  Type type = typeDescribedAt(call.e, call.scalar(1));
  establish(call, type, word(type ? call.e.layouts.of(type).size : 0), 2);
}

static void setBounds(Descriptor::Dimension &dimension, const Scalar &lower,
                      const Scalar &upper) {
  Term isEmpty = slt(upper.bits, lower.bits);
  dimension.lowerBound =
      Scalar::from(ite(isEmpty, word(1).bits, lower.bits), lower, upper);
  dimension.extent = Scalar::from(
      ite(isEmpty, word(0).bits, upper.bits - lower.bits + 1), lower, upper);
}

static void setBounds(RuntimeCall &call) {
  if (isAllocated(call))
    return;
  update(call, [&](Descriptor &box) {
    uint64_t dimension = call.number(1);
    if (dimension >= box.dimensions.size())
      call.e.machine.undefined("dimension that does not exist");
    setBounds(box.dimensions[dimension], call.integer(2), call.integer(3));
  });
}

static void applyMold(RuntimeCall &call) {
  if (isAllocated(call))
    return;
  update(call, [&](Descriptor &box) {
    Descriptor mold = call.descriptor(1);
    box.elementSize = mold.elementSize;
    box.typeCode = mold.typeCode;
    box.derivedType = mold.derivedType;
    for (auto [own, given] : llvm::zip(box.dimensions, mold.dimensions))
      own = given;
  });
}

/// Returns a failure through STAT= and ERRMSG=, which come before the place in
/// the source and, for some, one more argument.
static void fail(RuntimeCall &call, unsigned statIndex, int code,
                 StringRef message) {
  if (!call.flag(statIndex))
    call.e.machine.undefined("ALLOCATE or DEALLOCATE that fails");
  if (std::optional<Array> text = call.optionalArray(statIndex + 1)) {
    message = message.take_front(text->elementSize);
    llvm::copy(message, text->write(0).begin());
    padWithBlanks(*text, 0, message.size());
  }
  call.setResult(word(code));
}

/// Fails unless the descriptor is of the kind that the procedure is named for.
static bool isOfItsKind(RuntimeCall &call, unsigned statIndex) {
  if (holdingOf(call.e, call.descriptor(0)) == holdingIn(call))
    return true;
  fail(call, statIndex, CFI_INVALID_DESCRIPTOR, "Invalid descriptor");
  return false;
}

static std::optional<Array> allocate(RuntimeCall &call, unsigned statIndex) {
  if (!isOfItsKind(call, statIndex))
    return std::nullopt;
  if (isAllocated(call)) {
    fail(call, statIndex, CFI_ERROR_BASE_ADDR_NOT_NULL,
         "Base address is not null");
    return std::nullopt;
  }
  Descriptor box = call.descriptor(0);
  Array object = allocateFor(call.e, box);
  if (holdingOf(call.e, box) == Holding::Pointer)
    call.e.memory.noteTarget(box.address);
  box.store(call.e.machine, call.scalar(0));
  initialize(object);
  call.setResult(word(0));
  return object;
}

static void allocateFromSource(RuntimeCall &call) {
  Array source = call.array(1);
  if (std::optional<Array> object = allocate(call, 2))
    assign(*object, source, {.isTemporary = true});
}

static void destroy(Execution &e, Descriptor &box) {
  if (box.derivedType.block) {
    Array object(e, box);
    finalize(object);
    destroyComponents(object);
  }
  e.memory.free(std::exchange(box.address, word(0)));
}

/// A polymorphic variable without an object has its declared type.
static void resetType(RuntimeCall &call, Descriptor &box, unsigned typeIndex) {
  box.derivedType = call.scalar(typeIndex);
  box.typeCode = {Term::constant(8, box.derivedType.block ? CFI_type_struct
                                                          : CFI_type_other)};
}

template <bool isPolymorphic>
static void deallocate(RuntimeCall &call) {
  if (!isOfItsKind(call, 1 + isPolymorphic))
    return;
  Descriptor box = call.descriptor(0);
  if (!hasAddress(call.e, box))
    return fail(call, 1 + isPolymorphic, CFI_ERROR_BASE_ADDR_NULL,
                "Base address is null");
  destroy(call.e, box);
  if (isPolymorphic)
    resetType(call, box, 1);
  box.store(call.e.machine, call.scalar(0));
  call.setResult(word(0));
}

static void moveAllocation(RuntimeCall &call) {
  Execution &e = call.e;
  Descriptor to = call.descriptor(0), from = call.descriptor(1);
  bool hasObject = hasAddress(e, from);
  if (hasObject && to.address.block == from.address.block)
    return fail(call, 3, FORTRAN_RUNTIME_STAT_MOVE_ALLOC_SAME_ALLOCATABLE,
                "MOVE_ALLOC passed the same address as to and from");
  if (hasAddress(e, to))
    destroy(e, to);
  (hasObject ? from : to).store(e.machine, call.scalar(0));
  if (hasObject) {
    from.address = word(0);
    if (call.has(2))
      resetType(call, from, 2);
    from.store(e.machine, call.scalar(1));
  }
  call.setResult(word(0));
}

static void associate(RuntimeCall &call, Descriptor target) {
  target.attribute = attributeFor(Holding::Pointer);
  call.e.memory.noteTarget(target.address);
  target.store(call.e.machine, call.scalar(0));
}

static void associateWithLowerBounds(RuntimeCall &call) {
  Descriptor target = call.descriptor(1);
  Array bounds = call.array(2);
  for (auto [i, dimension] : llvm::enumerate(target.dimensions))
    setBounds(dimension, bounds.integer(i),
              bounds.integer(i) + dimension.extent - word(1));
  associate(call, target);
}

template <bool takesType>
static void remap(RuntimeCall &call) {
  Descriptor pointer = call.descriptor(0), target = call.descriptor(1);
  Array bounds = call.array(2);
  pointer.address = target.address;
  if (takesType || !pointer.derivedType.block) {
    pointer.elementSize = target.elementSize;
    pointer.typeCode = target.typeCode;
    pointer.derivedType = target.derivedType;
  }
  Scalar stride = target.dimensions.empty() ? target.elementSize
                                            : target.dimensions[0].stride;
  for (auto [i, dimension] : llvm::enumerate(pointer.dimensions)) {
    setBounds(dimension, bounds.integer(2 * i), bounds.integer(2 * i + 1));
    dimension.stride = std::exchange(stride, stride * dimension.extent);
  }
  call.e.machine.undefinedIf(
      sgt(pointer.elementCount().bits, target.elementCount().bits),
      "pointer with more elements than its target");
  associate(call, pointer);
}

static void isAssociatedWith(RuntimeCall &call) {
  Machine &m = call.e.machine;
  Descriptor pointer = call.descriptor(0);
  Scalar result = m.equal(pointer.address, word(0));
  result.bits = !result.bits;
  if (!call.has(1))
    return call.setResult(result);
  Descriptor target = call.descriptor(1);
  auto require = [&](const Scalar &condition) {
    result = m.select(result, condition, result);
  };
  require(
      {Term::boolean(pointer.dimensions.size() == target.dimensions.size())});
  require(m.equal(pointer.address, target.address));
  if (!target.derivedType.block)
    require(Scalar::from(target.elementSize.bits != 0, target.elementSize));
  require(m.equal(pointer.elementSize, target.elementSize));
  for (auto [own, other] : llvm::zip(pointer.dimensions, target.dimensions))
    require(Scalar::from(
        own.extent.bits != 0 && own.extent.bits == other.extent.bits &&
            (own.extent.bits == 1 || own.stride.bits == other.stride.bits),
        own.extent, other.extent, own.stride, other.stride));
  call.setResult(result);
}

/// Copies a descriptor of any rank, with another type, attribute or bounds.
static void copyAndUpdateDescriptor(RuntimeCall &call) {
  enum { KeepBounds, BoundsOfOne };
  Execution &e = call.e;
  Descriptor box = call.descriptor(1);
  if (fir::RecordType type = typeDescribedAt(e, call.scalar(2))) {
    box.derivedType = call.scalar(2);
    box.elementSize = word(e.layouts.of(type).size);
  }
  box.attribute = attributeFor(Holding(call.number(3)));
  if (int64_t bounds = call.number(4); bounds != KeepBounds)
    for (Descriptor::Dimension &dimension : box.dimensions)
      dimension.lowerBound = word(bounds == BoundsOfOne);
  ArrayRef<Byte> source =
      call.arguments[1].kind() == Datum::Kind::Bytes
          ? call.arguments[1].bytes()
          : e.memory.read(call.scalar(1), Descriptor::dimensionsAt);
  Bytes bytes = box.encode(e.cells, source[Descriptor::extraAt] == 1);
  llvm::copy(bytes, e.memory.write(call.scalar(0), bytes.size()).begin());
}

void addAllocationCalls(RuntimeTable &table) {
  table.add("CopyAndUpdateDescriptor", 5, copyAndUpdateDescriptor);
  for (auto [prefix, suffix] :
       {std::pair<std::string, const char *>{"AllocatableInit", ""},
        {"AllocatableInit", "ForAllocate"},
        {"PointerNullify", ""}}) {
    table.add(prefix + "Intrinsic" + suffix, 5, establishIntrinsic);
    table.add(prefix + "Character" + suffix, 5, establishCharacter);
    table.add(prefix + "Derived" + suffix, 4, establishDerived);
  }
  for (std::string prefix : {"Allocatable", "Pointer"}) {
    table.add(prefix + "SetBounds", 4, setBounds);
    table.add(prefix + "ApplyMold", 3, applyMold);
    table.add(prefix + "AllocateSource", 6, allocateFromSource);
    table.add(prefix + "Deallocate", 5, deallocate<false>);
    table.add(prefix + "DeallocatePolymorphic", 6, deallocate<true>);
  }
  table.add("AllocatableAllocate", 7,
            [](RuntimeCall &call) { allocate(call, 2); });
  table.add("PointerAllocate", 6, [](RuntimeCall &call) { allocate(call, 1); });
  table.add("MoveAlloc", 7, moveAllocation);

  table.add("PointerAssociate", 2,
            [](RuntimeCall &call) { associate(call, call.descriptor(1)); });
  table.add("PointerAssociateScalar", 2, [](RuntimeCall &call) {
    Descriptor box = call.descriptor(0);
    box.address = call.scalar(1);
    associate(call, box);
  });
  table.add("PointerAssociateLowerBounds", 3, associateWithLowerBounds);
  table.add("PointerAssociateRemapping", 5, remap<true>);
  table.add("PointerAssociateRemappingMonomorphic", 5, remap<false>);
  table.add("PointerIsAssociatedWith", 2, isAssociatedWith);
}

} // namespace firfuzz::semantics
