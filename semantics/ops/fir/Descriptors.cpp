// The ops of FIR that make descriptors and boxchars, and that read them.

#include "semantics/ops/fir/Addressing.h"
#include "semantics/runtime/Array.h"
#include "flang/Common/ISO_Fortran_binding_wrapper.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

/// Narrows `box`, whose elements have the type `element`, to a section.
static void applySlice(Machine &m, Descriptor &box, Type element,
                       const Slice &slice) {
  ValueRange triples = slice.triples;
  if (triples.size() != 3 * box.dimensions.size())
    m.unsupported("a slice of another rank");
  for (auto [i, dimension] :
       llvm::enumerate(std::exchange(box.dimensions, {}))) {
    Scalar first = wordOf(m, triples[3 * i]);
    box.address = m.advance(box.address,
                            (first - dimension.lowerBound) * dimension.stride);
    if (isScalarSubscript(slice, i))
      continue;
    Scalar step = wordOf(m, triples[3 * i + 2]);
    Scalar extent =
        extentOfTriplet(m, first, wordOf(m, triples[3 * i + 1]), step);
    box.dimensions.push_back({word(1), extent, dimension.stride * step});
  }
  if (!slice.takesPart())
    return;
  Part part = partOf(m, element, slice);
  box.address = m.advance(box.address, part.offset);
  box.elementSize =
      slice.substring.empty()
          ? word(part.layout->size)
          : wordOf(m, slice.substring[1]) * word(part.layout->unit().size);
  box.setType(m, part.layout->type);
}

Datum semantics::boxOf(Machine &m, fir::BaseBoxType type, Descriptor box) {
  // LBOUND of an empty dimension is one.
  for (auto &[lowerBound, extent, stride] : box.dimensions)
    if (lowerBound.bits.asInt() != 1)
      lowerBound =
          m.select(Scalar::from(extent.bits == 0, extent), word(1), lowerBound);
  if (!Descriptor::hasDynamicRank(type) &&
      box.dimensions.size() != fir::getBoxRank(type))
    m.unsupported("a result of another rank");
  if (isa<fir::PointerType>(type.getEleTy()))
    m.execution.memory.noteTarget(box.address);
  return Datum(box.encode(m.execution.cells, type));
}

static void finish(Machine &m, Value result, Descriptor &box) {
  m.set(result,
        boxOf(m, cast<fir::BaseBoxType>(result.getType()), std::move(box)));
}

void semantics::embox(Machine &m, Value result, Value address,
                      const Shape &shape, const Slice &slice,
                      ValueRange parameters, Value source) {
  Type element = fir::getFortranElementType(result.getType());
  if (slice || fir::isPolymorphicType(result.getType()) ||
      (fir::characterWithDynamicLen(element) && parameters.empty()))
    element = fir::unwrapSequenceType(fir::unwrapRefType(address.getType()));
  std::optional<Descriptor> dynamic;
  if (source)
    dynamic = Descriptor::of(m, source);
  Descriptor box = viewOf(m, address, shape,
                          dynamic ? dynamic->elementSize
                                  : sizeOfElement(m, element, parameters));
  if (dynamic) {
    box.typeCode = dynamic->typeCode;
    box.derivedType = dynamic->derivedType;
  } else {
    box.setType(m, element);
  }
  if (slice)
    applySlice(m, box, element, slice);
  finish(m, result, box);
}

void semantics::rebox(Machine &m, Value result, Value source,
                      const Shape &shape, const Slice &slice) {
  Descriptor box = viewOf(m, source, shape, {});
  Type declared = fir::getFortranElementType(source.getType());
  if (!fir::isPolymorphicType(source.getType()))
    box.setType(m, declared);
  if (slice) {
    applySlice(m, box, declared, slice);
  } else if (!shape.extents.empty()) {
    // A remapping keeps the first stride.
    Scalar stride =
        box.dimensions.empty() ? box.elementSize : box.dimensions[0].stride;
    box.dimensions.clear();
    for (auto [i, extent] : llvm::enumerate(shape.extents)) {
      box.dimensions.push_back({shape.origin(i), extent, stride});
      stride = stride * extent;
    }
  }
  Type element = fir::getFortranElementType(result.getType());
  if (!fir::isPolymorphicType(result.getType())) {
    box.setType(m, element);
    if (!fir::characterWithDynamicLen(element))
      box.elementSize = word(m.sizeOf(element));
  }
  finish(m, result, box);
}

/// The descriptor that `value` is, or that it points to.
static Datum descriptorAt(Machine &m, Value value) {
  Type type = fir::unwrapRefType(value.getType());
  return type == value.getType() ? m.get(value) : m.load(m.scalar(value), type);
}

static void reboxAssumedRank(Machine &m, fir::ReboxAssumedRankOp op) {
  using Modifier = fir::LowerBoundModifierAttribute;
  Type source = fir::unwrapRefType(op.getBox().getType());
  Datum original = descriptorAt(m, op.getBox());
  Descriptor box = Descriptor::of(m, original, source);
  Type element = fir::getFortranElementType(op.getType());
  if (isa<fir::RecordType>(element) && !fir::isPolymorphicType(op.getType()) &&
      (fir::isPolymorphicType(source) ||
       element != fir::getFortranElementType(source))) {
    box.derivedType =
        pointerTo(m.execution.scenario.blockOf(cast<fir::RecordType>(element)));
    box.elementSize = word(m.sizeOf(element));
  }
  if (op.getLbsModifier() != Modifier::Preserve)
    for (Descriptor::Dimension &dimension : box.dimensions)
      dimension.lowerBound = word(op.getLbsModifier() == Modifier::SetToOnes);
  box.attribute =
      attributeFor(fir::isPointerType(op.getType())       ? Holding::Pointer
                   : fir::isAllocatableType(op.getType()) ? Holding::Allocatable
                                                          : Holding::Other);
  m.set(op, Datum(box.encode(m.execution.cells,
                             original.bytes()[Descriptor::extraAt] == 1)));
}

static void boxOffset(Machine &m, fir::BoxOffsetOp op) {
  Scalar address = m.scalar(op.getBoxRef());
  if (op.getField() == fir::BoxFieldAttr::derived_type) {
    auto type =
        cast<fir::BaseBoxType>(fir::unwrapRefType(op.getBoxRef().getType()));
    if (Descriptor::hasDynamicRank(type))
      m.unsupported("a descriptor of assumed rank");
    address = m.advance(address,
                        word(Descriptor::sizeOf(fir::getBoxRank(type), false)));
  }
  m.set(op, address);
}

Scalar semantics::testContiguity(Machine &m, const Descriptor &box,
                                 bool onlyInnermost) {
  Scalar answer = box.isContiguous(onlyInnermost);
  // The runtime does not mind the stride of one element, or of empty ones, and
  // Flang's inline test of one dimension does.
  if (!m.runsOutput() && !box.dimensions.empty() &&
      (onlyInnermost || box.dimensions.size() == 1)) {
    const auto &[lowerBound, extent, stride] = box.dimensions.front();
    m.execution.outcome.openContiguity.push_back(
        answer.bits && stride.bits != box.elementSize.bits && extent.bits != 0);
  }
  return answer;
}

/// Sets an integer result of any width.
static void setInteger(Machine &m, Value result, const Scalar &value) {
  m.set(result,
        Scalar::from(value.bits.sext(m.widthOf(result.getType())), value));
}

static void boxDims(Machine &m, fir::BoxDimsOp op) {
  Descriptor box = Descriptor::of(m, op.getVal());
  Scalar number = wordOf(m, op.getDim());
  m.undefinedIf(uge(m.defined(number), box.dimensions.size()),
                "dimension that does not exist");
  auto &[lowerBound, extent, stride] = box.dimensions[m.pick(number.bits)];
  setInteger(m, op.getResult(0), lowerBound);
  setInteger(m, op.getResult(1), extent);
  setInteger(m, op.getResult(2), stride);
}

/// The address in a descriptor, a boxchar, a procedure or a reference.
static Scalar addressIn(Machine &m, Value value) {
  const Datum &datum = m.get(value);
  if (datum.kind() != Datum::Kind::Bytes)
    return datum.lanes().front();
  return m.execution.cells.decode(datum.bytes().data(), 64);
}

template <typename Op, int attribute>
static void hasAttribute(Machine &m, Op op) {
  Scalar own = Descriptor::of(m, op.getVal()).attribute;
  m.set(op, Scalar::from((own.bits & attribute) != 0, own));
}

void addFirDescriptorOps(OpTable &table) {
  table.add<fir::EmboxOp>([](Machine &m, fir::EmboxOp op) {
    embox(m, op, op.getMemref(), Shape(m, op.getShape()),
          Slice(m, op.getSlice()), op.getTypeparams(), op.getSourceBox());
  });
  table.add<fir::ReboxOp>([](Machine &m, fir::ReboxOp op) {
    rebox(m, op, op.getBox(), Shape(m, op.getShape()), Slice(m, op.getSlice()));
  });
  table.add<fir::ReboxAssumedRankOp>(reboxAssumedRank);
  table.add<fir::BoxDimsOp>(boxDims);
  table.add<fir::BoxOffsetOp>(boxOffset);
  table.add<fir::IsContiguousBoxOp>([](Machine &m, fir::IsContiguousBoxOp op) {
    m.set(op,
          testContiguity(m, Descriptor::of(m, op.getBox()), op.getInnermost()));
  });
  table.add<fir::AssumedSizeExtentOp>(
      [](Machine &m, fir::AssumedSizeExtentOp op) { m.set(op, word(-1)); });
  table.add<fir::IsAssumedSizeExtentOp>(
      [](Machine &m, fir::IsAssumedSizeExtentOp op) {
        Scalar extent = wordOf(m, op.getVal());
        m.set(op, Scalar::from(extent.bits == -1, extent));
      });
  table.add<fir::IsAssumedSizeOp>([](Machine &m, fir::IsAssumedSizeOp op) {
    Scalar answer = Descriptor::of(m, op.getVal()).isAssumedSize();
    m.set(op, Scalar::from(answer.bits.zext(m.widthOf(op.getType())), answer));
  });
  table.add<fir::BoxIsAllocOp>(
      hasAttribute<fir::BoxIsAllocOp, CFI_attribute_allocatable>);
  table.add<fir::BoxIsPtrOp>(
      hasAttribute<fir::BoxIsPtrOp, CFI_attribute_pointer>);
  table.add<fir::BoxAddrOp>([](Machine &m, fir::BoxAddrOp op) {
    if (isa<fir::BaseBoxType>(op.getVal().getType()) &&
        m.get(op.getVal()).bytes().empty())
      m.undefined("use of an absent descriptor");
    m.set(op, addressIn(m, op.getVal()));
  });
  table.add<fir::BoxEleSizeOp>([](Machine &m, fir::BoxEleSizeOp op) {
    setInteger(m, op, Descriptor::of(m, op.getVal()).elementSize);
  });
  table.add<fir::BoxTypeCodeOp>([](Machine &m, fir::BoxTypeCodeOp op) {
    setInteger(m, op, Descriptor::of(m, op.getBox()).typeCode);
  });
  table.add<fir::BoxTotalElementsOp>(
      [](Machine &m, fir::BoxTotalElementsOp op) {
        setInteger(m, op, Descriptor::of(m, op.getBox()).elementCount());
      });
  table.add<fir::BoxRankOp>([](Machine &m, fir::BoxRankOp op) {
    Descriptor box = Descriptor::of(m, descriptorAt(m, op.getBox()),
                                    fir::unwrapRefType(op.getBox().getType()));
    setInteger(m, op, word(box.dimensions.size()));
  });
  table.add<fir::BoxIsArrayOp>([](Machine &m, fir::BoxIsArrayOp op) {
    m.set(op, Scalar{Term::boolean(
                  !Descriptor::of(m, op.getVal()).dimensions.empty())});
  });
  table.add<fir::BoxTypeDescOp>([](Machine &m, fir::BoxTypeDescOp op) {
    m.set(op, Descriptor::of(m, op.getBox()).derivedType);
  });
  table.add<fir::TypeDescOp>([](Machine &m, fir::TypeDescOp op) {
    auto record = dyn_cast<fir::RecordType>(op.getInType());
    if (!record)
      m.unsupported("an intrinsic type");
    m.set(op, pointerTo(m.execution.scenario.blockOf(record)));
  });

  table.add<fir::AbsentOp>([](Machine &m, fir::AbsentOp op) {
    m.set(op, isa<fir::BoxCharType>(op.getType())
                  ? m.makeLanes({word(0), word(0)})
                  : Datum(word(0)));
  });
  table.add<fir::IsPresentOp>([](Machine &m, fir::IsPresentOp op) {
    bool isDescriptor = isa<fir::BaseBoxType>(op.getVal().getType()) &&
                        !m.get(op.getVal()).bytes().empty();
    Scalar absent =
        isDescriptor ? Scalar() : m.equal(addressIn(m, op.getVal()), word(0));
    m.set(op, Scalar::from(!absent.bits, absent));
  });
  table.add<fir::EmboxCharOp>([](Machine &m, fir::EmboxCharOp op) {
    // It has room for a length as wide as an address.
    Scalar length = wordOf(m, op.getLen());
    length.bits = length.bits.trunc(m.execution.layouts.pointerWidth).sext(64);
    m.set(op, m.makeLanes({m.scalar(op.getMemref()), length}));
  });
  table.add<fir::UnboxCharOp>([](Machine &m, fir::UnboxCharOp op) {
    m.set(op.getResult(0), m.lanes(op.getBoxchar())[0]);
    setInteger(m, op.getResult(1), m.lanes(op.getBoxchar())[1]);
  });
  table.add<fir::BoxCharLenOp>([](Machine &m, fir::BoxCharLenOp op) {
    setInteger(m, op, m.lanes(op.getVal())[1]);
  });
}

} // namespace firfuzz
