#include "semantics/ops/Shapes.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/memory/Tensors.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace firfuzz {

/// Each lane is a value of its own, and each op copies them all.
constexpr int64_t maxLanes = 16384;

Scalars scalarsOf(Machine &m, ArrayRef<OpFoldResult> list) {
  return llvm::map_to_vector<4>(list, [&](OpFoldResult index) {
    if (auto value = dyn_cast<Value>(index))
      return m.scalar(value);
    return indexScalar(cast<IntegerAttr>(cast<Attribute>(index)).getInt());
  });
}

Scalars scalarsOf(Machine &m, ValueRange values) {
  return llvm::map_to_vector<4>(values,
                                [&](Value value) { return m.scalar(value); });
}

ArrayRef<int64_t> shapeOf(Machine &m, Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return {};
  if (!shaped.hasStaticShape())
    m.unsupported("a shape that is not fixed");
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.isScalable())
    m.execution.scenario.noteBound("a vscale of 1");
  if (!shaped.getElementType().isIntOrIndexOrFloat())
    m.unsupported("elements that are not numbers");
  int64_t lanes = 1;
  for (int64_t extent : shaped.getShape())
    if (extent > maxLanes || (lanes *= extent) > maxLanes)
      m.unsupported("so many elements");
  return shaped.getShape();
}

size_t laneCount(Machine &m, Type type) {
  return ShapedType::getNumElements(shapeOf(m, type));
}

Position extentsOf(Machine &m, Value value) {
  return Position(
      shapeOf(m, withStaticShape(value.getType(), m.get(value)).first));
}

ArrayRef<Scalar> elementsOf(Machine &m, Value value) {
  if (!carriesShape(value.getType()))
    return m.lanes(value);
  return withStaticShape(value.getType(), m.get(value)).second.lanes();
}

void setShaped(Machine &m, Value result, ArrayRef<int64_t> shape,
               ArrayRef<Scalar> elements) {
  auto type = dyn_cast<TensorType>(result.getType());
  if (type && type.hasRank() &&
      !keepsRule(m,
                 Term::boolean(
                     succeeded(verifyCompatibleShape(type.getShape(), shape))),
                 "a tensor disagrees with its type"))
    return setPoison(m, result);
  if (!carriesShape(result.getType()))
    return m.setLanes(result, elements);
  Scalars lanes(elements);
  appendShape(lanes, shape);
  m.set(result, m.makeLanes(lanes));
}

Position pickShape(Machine &m, ArrayRef<Scalar> sizes) {
  Position shape;
  int64_t lanes = 1;
  for (const Scalar &size : sizes) {
    m.undefinedIf(m.defined(size).isNegative(), "a size is negative");
    int64_t extent = shape.emplace_back(m.execution.pickCount(size));
    if (extent > maxLanes || (lanes *= extent) > maxLanes)
      throw semantics::Ending{semantics::Ending::Cut,
                              std::to_string(maxLanes) + " elements"};
  }
  return shape;
}

bool keepsRule(Machine &m, const Term &holds, const char *why) {
  if (m.runsOutput())
    return m.decide(holds);
  m.undefinedIf(!holds, why);
  return true;
}

void setPoison(Machine &m, Value result) {
  auto type = cast<ShapedType>(result.getType());
  Position shape;
  if (type.hasRank())
    for (int64_t extent : type.getShape())
      shape.push_back(std::max<int64_t>(extent, 0));
  setShaped(m, result, shape,
            Scalars(laneCount(m, type.clone(shape)),
                    Scalar::poisonOf(m.widthOf(type))));
}

void forEachPosition(ArrayRef<int64_t> shape,
                     function_ref<void(Position)> visit) {
  Position position(shape.size());
  for (int64_t left = ShapedType::getNumElements(shape); left; --left) {
    visit(position);
    for (size_t d = shape.size(); d-- && ++position[d] == shape[d];)
      position[d] = 0;
  }
}

size_t laneNumber(ArrayRef<int64_t> shape, ArrayRef<int64_t> position) {
  size_t number = 0;
  for (auto [extent, index] : llvm::zip_equal(shape, position))
    number = number * extent + index;
  return number;
}

const Scalar &laneAt(Machine &m, Value value, ArrayRef<int64_t> position) {
  return m.lanes(value)[laneNumber(shapeOf(m, value.getType()), position)];
}

void tabulate(Machine &m, Value result, function_ref<Scalar(Position)> lane) {
  Scalars lanes;
  forEachPosition(shapeOf(m, result.getType()),
                  [&](Position position) { lanes.push_back(lane(position)); });
  m.setLanes(result, lanes);
}

/// Whether `position` starts with `indices`.
static Scalar startsWith(ArrayRef<int64_t> position, ArrayRef<Scalar> indices) {
  Scalar all{Term::boolean(true)};
  for (auto [index, wanted] : llvm::zip_first(indices, position))
    all.dependOn(index).bits &= index.bits == wanted;
  return all;
}

static Term outOfBounds(Machine &m, Value whole, ArrayRef<Scalar> indices) {
  Term outside;
  for (auto [index, extent] : llvm::zip_first(indices, extentsOf(m, whole)))
    outside |= uge(index.bits, extent);
  // Patterns compute an element of a tensor from its indices, whatever they
  // are.
  if (isa<TensorType>(whole.getType()) && !m.runsOutput())
    m.undefinedIf(outside, "an element is out of its tensor's bounds");
  m.restsOn(outside, "an element out of bounds is poison");
  return outside;
}

void extractPart(Machine &m, Value result, Value whole,
                 ArrayRef<Scalar> indices) {
  outOfBounds(m, whole, indices);
  Scalars lanes(m.poisonOf(result.getType()).lanes());
  ArrayRef<Scalar> source = m.lanes(whole);
  size_t next = 0;
  forEachPosition(extentsOf(m, whole), [&](Position position) {
    Scalar &lane = lanes[next % lanes.size()];
    lane = m.select(startsWith(position, indices), source[next++], lane);
  });
  m.setLanes(result, lanes);
}

void insertPart(Machine &m, Value result, Value whole, ArrayRef<Scalar> indices,
                Value part) {
  Term outside = outOfBounds(m, whole, indices);
  ArrayRef<Scalar> source = m.lanes(whole), lanes = m.lanes(part);
  Position shape = extentsOf(m, whole);
  Scalars all;
  forEachPosition(shape, [&](Position position) {
    size_t i = all.size();
    all.push_back(m.select(startsWith(position, indices),
                           lanes[i % lanes.size()], source[i])
                      .poisonIf(outside));
  });
  setShaped(m, result, shape, all);
}

Scalar elementAddress(Machine &m, Value memref, ArrayRef<Scalar> indices) {
  for (auto [index, size] : llvm::zip(indices, m.lanes(memref).drop_front(2)))
    m.undefinedIf(uge(m.defined(index), m.defined(size)),
                  "an index is out of its memref's bounds");
  return uncheckedAddress(m, memref, indices);
}

Scalar uncheckedAddress(Machine &m, Value memref, ArrayRef<Scalar> indices) {
  ArrayRef<Scalar> fields = m.lanes(memref);
  Scalar offset = fields[1];
  for (auto [index, stride] :
       llvm::zip(indices, fields.take_back(indices.size()))) {
    offset.dependOn(index);
    // The stride of a dimension with one element may be unspecified.
    if (!index.bits.isZero())
      offset.dependOn(stride).bits += index.bits * stride.bits;
  }
  offset.bits = offset.bits * m.sizeOf(getElementTypeOrSelf(memref));
  return Machine::advance(fields[0], offset);
}

/// A trip is a step, as the loop within it may be empty. One that has more
/// trips to go than there are steps left is given up early.
static void countTrip(Machine &m, uint64_t made, const Term &span,
                      const Term &step) {
  // Few loops have more, and a body that stops the program has had its chance.
  constexpr uint64_t usualTrips = 64;
  semantics::Execution &e = m.execution;
  bool isTooLong = e.stepsLeft == 0;
  if (made == usualTrips)
    if (Term trips = udiv(span, step); trips.isConstant())
      isTooLong |= trips.value().ugt(e.stepsLeft);
  if (isTooLong)
    throw semantics::Ending{semantics::Ending::Cut,
                            std::to_string(e.scenario.bounds.steps) + " steps"};
  --e.stepsLeft;
}

static void forEachTrip(Machine &m, ArrayRef<LoopRange> ranges, Data &counters,
                        function_ref<void(Data)> body) {
  if (ranges.empty())
    return body(counters);
  const auto &[lower, upper, step, isUnsigned, isUnordered] = ranges.front();
  auto runTrip = [&](const Scalar &counter) {
    counters.push_back(counter);
    forEachTrip(m, ranges.drop_front(), counters, body);
    counters.pop_back();
  };
  bool isBackwards =
      m.execution.runsBackwards(upper.bits - lower.bits, isUnordered);
  Scalars postponed;
  uint64_t trips = 0;
  for (Scalar counter = lower;;) {
    Term more = isUnsigned ? ult(counter.bits, upper.bits)
                           : slt(counter.bits, upper.bits);
    m.restsOn(counter.poison || upper.poison,
              "a poison loop bound is undefined");
    if (!m.branchOn(Scalar::from(more, counter, upper)))
      break;
    countTrip(m, trips++, upper.bits - counter.bits, step.bits);
    if (isBackwards)
      postponed.push_back(counter);
    else
      runTrip(counter);
    Term wraps =
        (isUnsigned ? uaddOverflows : saddOverflows)(counter.bits, step.bits);
    m.restsOn(wraps, "a loop whose counter overflows is undefined");
    m.undefinedIf(wraps, "a loop's counter overflows");
    counter.dependOn(step).bits += step.bits;
  }
  llvm::for_each(llvm::reverse(postponed), runTrip);
}

void forEachTrip(Machine &m, ArrayRef<LoopRange> ranges,
                 function_ref<void(Data)> body) {
  for (const LoopRange &range : ranges)
    m.undefinedIf((range.isUnsigned ? m.defined(range.step) == 0
                                    : sle(m.defined(range.step), 0)),
                  "a loop's step is not positive");
  Data counters;
  forEachTrip(m, ranges, counters, body);
}

void runCountedLoop(Machine &m, Operation *loop, const LoopRange &range,
                    ValueRange initial) {
  Data carried = m.get(initial);
  forEachTrip(m, range, [&](Data arguments) {
    arguments.append(carried);
    carried = m.run(loop->getRegion(0), arguments);
  });
  m.set(loop->getResults(), carried);
}

} // namespace firfuzz
