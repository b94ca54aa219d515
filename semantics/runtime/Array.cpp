#include "semantics/runtime/Array.h"

using namespace mlir;

namespace firfuzz::semantics {

/// What looking at one element counts as. A loop that does the same takes
/// several ops, and should not be cut where this is not.
static constexpr unsigned stepsPerElement = 2;

Holding holdingOf(Execution &e, const Descriptor &box) {
  return Holding(e.machine.pick(e.machine.defined(box.attribute)));
}

bool hasAddress(Execution &e, const Descriptor &box) {
  e.machine.undefinedIf(box.address.poison, "use of poison");
  return e.machine.decide(e.scenario.isAssociated(box.address));
}

fir::RecordType typeDescribedAt(Execution &e, const Scalar &description) {
  e.machine.defined(description);
  BlockId block = description.block;
  if (!block)
    return nullptr;
  fir::RecordType type = e.scenario.typeOf(block);
  if (!type)
    e.machine.unsupported("a description of no known type");
  return type;
}

Type dynamicTypeOf(Execution &e, const Descriptor &box) {
  int code = e.machine.pick(e.machine.defined(box.typeCode));
  Type type =
      code == CFI_type_struct
          ? typeDescribedAt(e, box.derivedType)
          : Descriptor::typeWithCode(e.program.module.getContext(), code);
  if (!type)
    e.machine.unsupported("a descriptor of no known type");
  return type;
}

Array::Array(Execution &e, Descriptor described, Type element)
    : e(&e), box(std::move(described)),
      type(element ? element : dynamicTypeOf(e, box)),
      elementSize(characterSize() ? e.pickCount(box.elementSize)
                                  : e.layouts.of(type).size) {
  for (const Descriptor::Dimension &dimension : box.dimensions)
    count = llvm::SaturatingMultiply<uint64_t>(
        count, extents.emplace_back(e.pickCount(dimension.extent)));
  e.spend(llvm::SaturatingMultiply<uint64_t>(count, stepsPerElement));
}

Array Array::allocate(Execution &e, Type type, ArrayRef<int64_t> extents,
                      uint64_t elementSize) {
  if (auto string = dyn_cast<fir::CharacterType>(type))
    type = string.getUnknownLen(type.getContext(), string.getFKind());
  else
    elementSize = e.layouts.of(type).size;
  Descriptor box{.elementSize = word(elementSize),
                 .attribute = attributeFor(Holding::Allocatable)};
  box.setType(e.machine, type);
  for (int64_t extent : extents)
    box.addDimension(word(1), word(extent));
  Array array(e, std::move(box), type);
  Type whole = extents.empty()
                   ? type
                   : fir::SequenceType::get(
                         {fir::SequenceType::getUnknownExtent()}, type);
  array.box.address =
      e.memory.allocate(BlockKind::Heap, e.layouts.of(whole),
                        llvm::SaturatingMultiply(array.count, elementSize));
  return array;
}

Array Array::holding(Execution &e, Type type, const Datum &value) {
  const Layout &layout = e.layouts.of(type);
  Descriptor box{e.memory.allocate(BlockKind::Stack, layout, layout.size),
                 word(layout.size), Descriptor::typeCodeOf(layout),
                 attributeFor(Holding::Other)};
  Array array(e, std::move(box), type);
  array.store(0, value);
  return array;
}

unsigned Array::characterSize() const {
  auto string = dyn_cast<fir::CharacterType>(type);
  return string ? string.getFKind() : 0;
}

void Array::requireShape(ArrayRef<int64_t> expected) const {
  if (rank() && ArrayRef(extents) != expected)
    e->machine.undefined("arrays whose shapes do not conform");
}

Scalar Array::address(uint64_t index) const {
  Scalar address = box.address;
  for (auto [extent, dimension] : llvm::zip(extents, box.dimensions)) {
    if (extent == 0)
      e->machine.undefined("access out of bounds");
    address =
        Machine::advance(address, word(index % extent) * dimension.stride);
    index /= extent;
  }
  return address;
}

Array Array::element(uint64_t index) const {
  return {*e,
          {address(index), word(elementSize), box.typeCode,
           attributeFor(Holding::Other), box.derivedType},
          type};
}

void Array::storeInteger(uint64_t index, const Scalar &value) const {
  unsigned width = e->layouts.of(type).width;
  store(index, Scalar::from(value.bits.width() == 1 ? value.bits.zext(width)
                                                    : value.bits.sext(width),
                            value));
}

static Scalar integerAt(const Array &array, uint64_t index) {
  if (array.e->layouts.of(array.type).kind != Layout::Integer)
    array.e->machine.undefined("argument of another type");
  return array.load(index).scalar();
}

Scalar Array::integer(uint64_t index) const {
  Scalar value = integerAt(*this, index);
  return Scalar::from(value.bits.sext(64), value);
}

Scalar Array::truth(uint64_t index) const {
  Scalar value = integerAt(*this, index);
  return Scalar::from(e->machine.defined(value) != 0, value);
}

} // namespace firfuzz::semantics
