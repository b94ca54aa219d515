#include "semantics/ops/fir/Addressing.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz::semantics {

Scalar wordOf(Machine &m, Value value) {
  const Scalar &scalar = m.scalar(value);
  if (scalar.bits.width() == 64)
    return scalar;
  return Scalar::from(scalar.bits.sext(64), scalar);
}

Scalar lengthOf(Machine &m, ValueRange parameters) {
  if (parameters.size() != 1)
    m.unsupported("an element of unknown size");
  return wordOf(m, parameters[0]);
}

Scalar sizeOfElement(Machine &m, Type element, ValueRange parameters) {
  if (isa<NoneType>(element))
    return word(0);
  const Layout &layout = m.execution.layouts.of(element);
  if (!layout.dynamic)
    return word(layout.size);
  return lengthOf(m, parameters) * word(layout.unit().size);
}

Scalar extentOfTriplet(Machine &m, const Scalar &first, const Scalar &last,
                       const Scalar &step) {
  m.undefinedIf(m.defined(step) == 0, "slice with a step of zero");
  Scalar extent = last - first + step;
  // Code generation divides. The ops are pure, so an output may still do this.
  if (!m.runsOutput())
    m.undefinedIf(step.bits == -1 &&
                      (extent.poison || sdivOverflows(extent.bits, step.bits)),
                  "the extent of a slice overflows");
  extent.bits = smax(sdiv(extent.bits, step.bits), Term::zero(64));
  return extent;
}

Shape::Shape(Machine &m, Value shape) {
  if (!shape)
    return;
  ArrayRef<Scalar> lanes = m.lanes(shape);
  if (isa<fir::ShapeType>(shape.getType()))
    extents.assign(lanes);
  else if (isa<fir::ShiftType>(shape.getType()))
    origins.assign(lanes);
  else
    for (auto [index, lane] : llvm::enumerate(lanes))
      (index % 2 ? extents : origins).push_back(lane);
}

Shape::Shape(Machine &m, ValueRange lowerBounds, ValueRange sizes) {
  for (Value origin : lowerBounds)
    origins.push_back(wordOf(m, origin));
  for (Value extent : sizes)
    extents.push_back(wordOf(m, extent));
}

Descriptor viewOf(Machine &m, Value base, const Shape &shape,
                  const Scalar &elementSize) {
  Descriptor view;
  if (isa<fir::BaseBoxType>(base.getType())) {
    view = Descriptor::of(m, base);
  } else {
    view = {m.scalar(base), elementSize};
    for (const Scalar &extent : shape.extents)
      view.addDimension({}, extent);
    auto array =
        dyn_cast<fir::SequenceType>(fir::unwrapRefType(base.getType()));
    if (array && shape.extents.empty())
      for (int64_t extent : array.getShape())
        view.addDimension({}, extent < 0 ? Scalar::poisonOf(64) : word(extent));
  }
  for (auto [index, dimension] : llvm::enumerate(view.dimensions))
    dimension.lowerBound =
        index < shape.origins.size() ? shape.origins[index] : word(1);
  return view;
}

Part partOf(Machine &m, const Layout &whole, ArrayRef<Scalar> path) {
  Part part{word(0), &whole};
  while (!path.empty()) {
    const Layout &layout = *part.layout;
    if (layout.kind == Layout::Record) {
      uint64_t index = m.pick(m.defined(path.consume_front()));
      if (index >= layout.fields.size())
        m.undefined("field that does not exist");
      part = {part.offset + word(layout.fields[index].offset),
              layout.fields[index].layout};
      continue;
    }
    auto array = dyn_cast<fir::SequenceType>(layout.type);
    ArrayRef<int64_t> leading = array && !array.hasUnknownShape()
                                    ? array.getShape().drop_back()
                                    : ArrayRef<int64_t>();
    if (!layout.element || layout.element->dynamic ||
        path.size() <= leading.size() ||
        !llvm::all_of(leading, ShapedType::isStatic))
      m.unsupported("this path");
    uint64_t stride = layout.element->size;
    for (int64_t extent : leading) {
      part.offset = part.offset + path.consume_front() * word(stride);
      stride *= extent;
    }
    part = {part.offset + path.consume_front() * word(stride), layout.element};
  }
  return part;
}

fir::SliceOp sliceOf(Machine &m, Value slice) {
  auto op = slice.getDefiningOp<fir::SliceOp>();
  if (!op)
    m.unsupported("a slice that is passed around");
  return op;
}

bool isScalarSubscript(const Slice &slice, unsigned dimension) {
  return slice.triples[3 * dimension + 1].getDefiningOp<fir::UndefOp>();
}

Part partOf(Machine &m, Type element, const Slice &slice) {
  SmallVector<Scalar> path;
  for (Value field : slice.fields)
    path.push_back(wordOf(m, field));
  Part part = partOf(m, m.execution.layouts.of(element), path);
  if (!slice.substring.empty())
    part.offset = part.offset + wordOf(m, slice.substring[0]) *
                                    word(part.layout->unit().size);
  return part;
}

namespace {

/// The arithmetic that finds an element. It wraps around, and the input's run
/// notes when, since code generation takes it that it never does.
struct Offsets {
  Scalar add(const Scalar &a, const Scalar &b) {
    note(saddOverflows, a, b);
    return a + b;
  }
  Scalar subtract(const Scalar &a, const Scalar &b) {
    note(ssubOverflows, a, b);
    return a - b;
  }
  Scalar multiply(const Scalar &a, const Scalar &b) {
    note(smulOverflows, a, b);
    return a * b;
  }
  void note(Term (*overflows)(const Term &, const Term &), const Scalar &a,
            const Scalar &b) {
    auto isShort = [](const Scalar &scalar) {
      return llvm::isInt<32>(scalar.bits.asInt().value_or(INT64_MAX));
    };
    if (!m.runsOutput() && !(isShort(a) && isShort(b)))
      m.execution.outcome.wrappedOffsets.push_back(overflows(a.bits, b.bits));
  }

  Machine &m;
};

} // namespace

static void coordinateOf(Machine &m, fir::CoordinateOp op) {
  SmallVector<Scalar> storage;
  ValueRange operands = op.getCoor();
  auto takeOperand = [&] {
    storage.push_back(wordOf(m, operands.front()));
    operands = operands.drop_front();
  };
  if (DenseI32ArrayAttr fields = op.getFieldIndicesAttr())
    for (int32_t field : fields.asArrayRef()) {
      if (field == fir::CoordinateOp::kDynamicIndex)
        takeOperand();
      else
        storage.push_back(word(field));
    }
  while (!operands.empty())
    takeOperand();

  ArrayRef<Scalar> path = storage;
  Type type = op.getRef().getType();
  Scalar address;
  if (isa<fir::BaseBoxType>(type)) {
    Descriptor box = Descriptor::of(m, op.getRef());
    Offsets x{m};
    Scalar offset = word(0);
    if (path.size() < box.dimensions.size())
      m.unsupported("this path");
    for (const Descriptor::Dimension &dimension : box.dimensions)
      offset =
          x.add(offset, x.multiply(path.consume_front(), dimension.stride));
    address = m.advance(box.address, offset);
    type = fir::getFortranElementType(type);
  } else {
    address = m.scalar(op.getRef());
    type = fir::unwrapRefType(type);
  }
  m.set(op, m.advance(address,
                      partOf(m, m.execution.layouts.of(type), path).offset));
}

Scalar addressOfElement(Machine &m, Value base, const Shape &shape,
                        const Slice &slice, ValueRange subscripts,
                        ValueRange parameters) {
  Type element = fir::getFortranElementType(base.getType());
  bool isDescribed = isa<fir::BaseBoxType>(base.getType());
  Descriptor view =
      viewOf(m, base, shape,
             isDescribed ? Scalar() : sizeOfElement(m, element, parameters));
  if (subscripts.size() != view.dimensions.size() ||
      (slice && slice.triples.size() != 3 * view.dimensions.size()))
    m.unsupported("another number of subscripts than the rank");
  Offsets x{m};
  Scalar offset = word(0);
  for (auto [i, subscript, dimension] :
       llvm::enumerate(subscripts, view.dimensions)) {
    Scalar position = x.subtract(wordOf(m, subscript), dimension.lowerBound);
    if (slice && !isScalarSubscript(slice, i))
      position = x.add(
          x.multiply(position, wordOf(m, slice.triples[3 * i + 2])),
          x.subtract(wordOf(m, slice.triples[3 * i]), dimension.lowerBound));
    offset = x.add(offset, x.multiply(position, dimension.stride));
    if (!isDescribed && i + 1 < subscripts.size())
      x.note(smulOverflows, dimension.stride, dimension.extent);
  }
  if (slice)
    offset = offset + partOf(m, element, slice).offset;
  return m.advance(view.address, offset);
}

static void arrayCoor(Machine &m, fir::ArrayCoorOp op) {
  m.set(op, addressOfElement(m, op.getMemref(), Shape(m, op.getShape()),
                             Slice(m, op.getSlice()), op.getIndices(),
                             op.getTypeparams()));
}

template <typename Op>
static void makeShape(Machine &m, Op op) {
  MutableArrayRef<Scalar> lanes =
      m.execution.cells.makeLanes(op->getNumOperands());
  for (auto [lane, operand] : llvm::zip(lanes, op->getOperands()))
    lane = wordOf(m, operand);
  m.set(op, Datum(lanes));
}

} // namespace firfuzz::semantics

void firfuzz::addFirAddressingOps(OpTable &table) {
  table.add<fir::CoordinateOp>(coordinateOf);
  table.add<fir::ArrayCoorOp>(arrayCoor);
  table.add<fir::ShapeOp>(makeShape);
  table.add<fir::ShapeShiftOp>(makeShape);
  table.add<fir::ShiftOp>(makeShape);
  table.add<fir::SliceOp>([](Machine &m, fir::SliceOp op) { m.set(op, {}); });
  table.add<fir::FieldIndexOp>([](Machine &m, fir::FieldIndexOp op) {
    auto record = dyn_cast<fir::RecordType>(op.getOnType());
    if (!record)
      m.unsupported();
    m.set(op, word(record.getFieldIndex(op.getFieldId())));
  });
}
