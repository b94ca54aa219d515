// The intrinsics that move elements of any type to other places.

#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/Runtime.h"
#include "semantics/runtime/intrinsics/Intrinsics.h"

using namespace mlir;

namespace firfuzz::semantics {

Array transposed(const Array &matrix) {
  if (matrix.rank() != 2)
    matrix.e->machine.undefined("descriptor of another rank");
  Array view = matrix;
  std::ranges::reverse(view.extents);
  std::ranges::reverse(view.box.dimensions);
  return view;
}

static int64_t numberAt(const Array &array, uint64_t index) {
  Machine &m = array.e->machine;
  return m.pick(m.defined(array.integer(index)));
}

Array cshift(const Array &array, const Array &shift, int64_t dim) {
  Machine &m = array.e->machine;
  Lines lines(array, dim);
  shift.requireShape(lines.extents);
  Array result = array.allocateLike(array.extents);
  for (uint64_t line = 0; line < lines.count; ++line) {
    Term amount = m.defined(shift.integer(line));
    if (lines.length == 0)
      continue;
    uint64_t start =
        m.pick(srem(amount, word(lines.length).bits)) + lines.length;
    for (uint64_t i = 0; i < lines.length; ++i)
      copyElement(result, lines.index(line, i), array,
                  lines.index(line, (start + i) % lines.length));
  }
  return result;
}

/// Zero, false or blanks.
static void storeDefault(const Array &array, uint64_t index) {
  if (array.characterSize())
    return padWithBlanks(array, index, 0);
  if (array.record())
    array.e->machine.undefined("EOSHIFT of records without a boundary");
  std::ranges::fill(array.write(index), 0);
}

Array eoshift(const Array &array, const Array &shift,
              const OptionalArray &boundary, int64_t dim) {
  Machine &m = array.e->machine;
  Lines lines(array, dim);
  shift.requireShape(lines.extents);
  if (boundary) {
    boundary->requireShape(lines.extents);
    if (boundary->elementSize != array.elementSize)
      m.undefined("argument of another type");
  }
  Array result = array.allocateLike(array.extents);
  Term length = word(lines.length).bits;
  for (uint64_t line = 0; line < lines.count; ++line) {
    int64_t start =
        m.pick(smax(smin(m.defined(shift.integer(line)), length), -length));
    for (uint64_t i = 0; i < lines.length; ++i) {
      uint64_t index = lines.index(line, i);
      if (start + i < lines.length)
        copyElement(result, index, array, lines.index(line, start + i));
      else if (boundary)
        copyElement(result, index, *boundary, line);
      else
        storeDefault(result, index);
    }
  }
  return result;
}

Array reshape(const Array &source, const Array &shape, const OptionalArray &pad,
              const OptionalArray &order) {
  Execution &e = *source.e;
  Position extents;
  for (uint64_t i = 0; i < shape.count; ++i) {
    Scalar extent = shape.integer(i);
    e.machine.undefinedIf(e.machine.defined(extent).isNegative(),
                          "negative size");
    extents.push_back(e.pickCount(extent));
  }
  Array result = source.allocateLike(extents);
  // The source fills the result in the order of this view.
  Array view = result;
  if (order) {
    order->requireShape(shape.extents);
    llvm::SmallDenseSet<uint64_t> seen;
    for (uint64_t i = 0; i < order->count; ++i) {
      uint64_t dimension = numberAt(*order, i) - 1;
      if (dimension >= extents.size() || !seen.insert(dimension).second)
        e.machine.undefined("ORDER that is no permutation");
      view.extents[i] = extents[dimension];
      view.box.dimensions[i] = result.box.dimensions[dimension];
    }
  }
  if (pad && pad->elementSize != source.elementSize)
    e.machine.undefined("argument of another type");
  if (result.count > source.count && !(pad && pad->count))
    e.machine.undefined("RESHAPE of too few elements");
  for (uint64_t i = 0; i < result.count; ++i)
    if (i < source.count)
      copyElement(view, i, source, i);
    else
      copyElement(view, i, *pad, (i - source.count) % pad->count);
  return result;
}

static Array pack(const Array &array, const Array &mask,
                  const OptionalArray &vector) {
  mask.requireShape(array.extents);
  SmallVector<uint64_t> selected;
  for (uint64_t i = 0; i < array.count; ++i)
    if (array.e->machine.branchOn(mask.truth(i)))
      selected.push_back(i);
  if (vector && vector->count < selected.size())
    array.e->machine.undefined("arrays whose shapes do not conform");
  Array result = array.allocateLike(vector ? vector->count : selected.size());
  for (uint64_t i = 0; i < result.count; ++i)
    if (i < selected.size())
      copyElement(result, i, array, selected[i]);
    else
      copyElement(result, i, *vector, i);
  return result;
}

static Array unpack(const Array &vector, const Array &mask,
                    const Array &field) {
  Machine &m = vector.e->machine;
  field.requireShape(mask.extents);
  Array result = vector.allocateLike(mask.extents);
  for (uint64_t i = 0, taken = 0; i < result.count; ++i)
    if (!m.branchOn(mask.truth(i)))
      copyElement(result, i, field, i);
    else if (taken < vector.count)
      copyElement(result, i, vector, taken++);
    else
      m.undefined("arrays whose shapes do not conform");
  return result;
}

static Array spread(const Array &source, int64_t dim, int64_t copies) {
  if (dim < 1 || dim > source.rank() + 1)
    source.e->machine.undefined("dimension that does not exist");
  Position extents = source.extents;
  extents.insert(extents.begin() + (dim - 1), copies);
  Array result = source.allocateLike(extents);
  Lines lines(result, dim);
  for (uint64_t line = 0; line < lines.count; ++line)
    for (uint64_t i = 0; i < lines.length; ++i)
      copyElement(result, lines.index(line, i), source, line);
  return result;
}

/// What the source does not fill stays poison.
static Array transfer(const Array &source, const Array &mold,
                      std::optional<int64_t> size) {
  uint64_t total = source.count * source.elementSize;
  if (!size && mold.rank())
    size = mold.elementSize ? llvm::divideCeil(total, mold.elementSize) : 0;
  Array result = size ? mold.allocateLike(*size) : mold.allocateLike({});
  Bytes rest = source.e->memory.write(result.box.address,
                                      result.count * result.elementSize);
  for (uint64_t i = 0; i < source.count && !rest.empty(); ++i) {
    ArrayRef<Byte> bytes = source.read(i).take_front(rest.size());
    llvm::copy(bytes, rest.begin());
    rest = rest.drop_front(bytes.size());
  }
  return result;
}

static Array scalarShift(RuntimeCall &call) {
  return Array::holding(call.e, call.e.layouts.integer(64).type,
                        call.integer(2));
}

void addTransformationCalls(RuntimeTable &table) {
  table.add("Transpose", 4, [](RuntimeCall &call) {
    call.returnArray(copyOf(transposed(call.array(1))));
  });
  table.add("Cshift", 6, [](RuntimeCall &call) {
    call.returnArray(cshift(call.array(1), call.array(2), call.number(3)));
  });
  table.add("CshiftVector", 5, [](RuntimeCall &call) {
    call.returnArray(cshift(call.array(1), scalarShift(call), 1));
  });
  table.add("Eoshift", 7, [](RuntimeCall &call) {
    call.returnArray(eoshift(call.array(1), call.array(2),
                             call.optionalArray(3), call.number(4)));
  });
  table.add("EoshiftVector", 6, [](RuntimeCall &call) {
    call.returnArray(
        eoshift(call.array(1), scalarShift(call), call.optionalArray(3), 1));
  });
  table.add("Reshape", 7, [](RuntimeCall &call) {
    call.returnArray(reshape(call.array(1), call.array(2),
                             call.optionalArray(3), call.optionalArray(4)));
  });
  table.add("Pack", 6, [](RuntimeCall &call) {
    call.returnArray(pack(call.array(1), call.array(2), call.optionalArray(3)));
  });
  table.add("Unpack", 6, [](RuntimeCall &call) {
    call.returnArray(unpack(call.array(1), call.array(2), call.array(3)));
  });
  table.add("Spread", 6, [](RuntimeCall &call) {
    call.returnArray(spread(call.array(1), call.number(2),
                            call.e.pickCount(call.integer(3))));
  });
  table.add("Transfer", 5, [](RuntimeCall &call) {
    call.returnArray(transfer(call.array(1), call.array(2), std::nullopt));
  });
  table.add("TransferSize", 6, [](RuntimeCall &call) {
    call.returnArray(transfer(call.array(1), call.array(2),
                              call.e.pickCount(call.integer(5))));
  });
}

} // namespace firfuzz::semantics
