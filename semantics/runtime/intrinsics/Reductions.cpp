// The intrinsics that combine elements. They go in the order of the elements,
// but a sum or a product of floats is open to what another order would round.

#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/intrinsics/Intrinsics.h"
#include "semantics/runtime/intrinsics/Numbers.h"

using namespace mlir;

namespace firfuzz::semantics {

Lines::Lines(const Array &array, std::optional<int64_t> dim)
    : length(array.count) {
  if (!dim)
    return;
  if (*dim < 1 || *dim > array.rank())
    array.e->machine.undefined("dimension that does not exist");
  extents = array.extents;
  length = extents[*dim - 1];
  extents.erase(extents.begin() + (*dim - 1));
  for (auto [i, extent] : llvm::enumerate(extents)) {
    count = llvm::SaturatingMultiply<uint64_t>(count, extent);
    step *= int64_t(i) < *dim - 1 ? extent : 1;
  }
}

static Scalar isSelected(const Selection &selection, uint64_t index) {
  return selection.mask ? selection.mask->truth(index)
                        : Scalar{Term::boolean(true)};
}

static Lines linesOf(const Selection &selection) {
  if (selection.mask)
    selection.mask->requireShape(selection.array.extents);
  return {selection.array, selection.dim};
}

namespace {

/// The best element of a line so far.
struct Best {
  /// Counted from one, or zero while there is none.
  Scalar position = word(0);
  Scalar value;
};

} // namespace

static Best findBest(Extreme extreme, const Selection &selection,
                     const Lines &lines, uint64_t line, const Term &back) {
  const Array &array = selection.array;
  Machine &m = array.e->machine;
  std::optional<Numbers> numbers;
  Best best;
  if (!array.characterSize())
    best.value = numbers.emplace(*array.e, array.type).limit(extreme);
  for (uint64_t i = 0; i < lines.length; ++i) {
    uint64_t index = lines.index(line, i);
    Scalar selected = isSelected(selection, index), value, wins;
    if (selected.bits.isFalse())
      continue;
    Scalar isFirst = Scalar::from(best.position.bits == 0, best.position);
    if (numbers) {
      value = array.load(index).scalar();
      wins = numbers->beats(extreme, value, best.value, back);
    } else if (!m.branchOn(isFirst)) {
      Scalar order = compareStrings(
          array.element(index),
          array.element(lines.index(line, m.pick(best.position.bits) - 1)));
      wins = Scalar::from(
          (extreme == Extreme::Max ? sgt(order.bits, 0) : slt(order.bits, 0)) ||
              (back && order.bits == 0),
          order);
    }
    wins = m.select(selected,
                    Scalar::from(wins.bits || isFirst.bits, wins, isFirst),
                    selected);
    m.defined(wins);
    best = {m.select(wins, word(i + 1), best.position),
            m.select(wins, value, best.value)};
  }
  return best;
}

static void storeExtreme(const Array &result, Extreme extreme,
                         const Selection &selection, const Lines &lines,
                         uint64_t line) {
  Best best = findBest(extreme, selection, lines, line, Term());
  if (!result.characterSize())
    return result.store(line, best.value);
  if (int64_t position = result.e->machine.pick(best.position.bits))
    return copyElement(result, line, selection.array,
                       lines.index(line, position - 1));
  std::ranges::fill(result.write(line), extreme == Extreme::Max       ? 0
                                        : result.characterSize() == 1 ? 127
                                                                      : 255);
}

static Datum accumulate(Reduction reduction, const Numbers &numbers,
                        const Datum &total, const Array &array,
                        uint64_t index) {
  using enum Reduction;
  if (reduction == Sum)
    return numbers.add(total, numbers.at(array, index));
  if (reduction == Product)
    return numbers.multiply(total, numbers.at(array, index));
  const Scalar &old = total.scalar();
  Scalar value =
      reduction >= All ? array.truth(index) : numbers.at(array, index).scalar();
  Term bits = value.bits.zext(old.bits.width());
  return Scalar::from(reduction == IAll || reduction == All   ? old.bits & bits
                      : reduction == IAny || reduction == Any ? old.bits | bits
                      : reduction == Count                    ? old.bits + bits
                                                              : old.bits ^ bits,
                      old, value);
}

Array reduce(Reduction reduction, const Selection &selection, Type type) {
  using enum Reduction;
  const Array &array = selection.array;
  Execution &e = *array.e;
  Lines lines = linesOf(selection);
  Array result = Array::allocate(e, type ? type : array.type, lines.extents,
                                 array.elementSize);
  for (uint64_t line = 0; line < lines.count; ++line) {
    if (reduction == Maxval || reduction == Minval) {
      storeExtreme(result, reduction == Maxval ? Extreme::Max : Extreme::Min,
                   selection, lines, line);
      continue;
    }
    Numbers numbers(e, result.type);
    Datum total = numbers.constant(
        reduction == IAll ? -1 : reduction == Product || reduction == All);
    for (uint64_t i = 0; i < lines.length; ++i) {
      uint64_t index = lines.index(line, i);
      Scalar selected = isSelected(selection, index);
      // A selection would lose the bound on a float's error.
      if (selected.bits.isTrue())
        total = accumulate(reduction, numbers, total, array, index);
      else if (!selected.bits.isFalse())
        total = e.machine.select(
            selected, accumulate(reduction, numbers, total, array, index),
            total);
    }
    result.store(line, total);
  }
  return result;
}

/// The subscripts of what `find` gives for each line: a position from one, or
/// zero for none.
static Array
subscriptsOf(const Selection &selection, Type type,
             function_ref<Scalar(const Lines &, uint64_t line)> find) {
  const Array &array = selection.array;
  Lines lines = linesOf(selection);
  if (selection.dim) {
    Array result = Array::allocate(*array.e, type, lines.extents);
    for (uint64_t line = 0; line < lines.count; ++line)
      result.storeInteger(line, find(lines, line));
    return result;
  }
  Array result = Array::allocate(*array.e, type, {array.rank()});
  Scalar position = find(lines, 0);
  uint64_t step = 1;
  for (auto [i, extent] : llvm::enumerate(array.extents)) {
    // A choice among constants is easier on the solver than a division.
    Term subscript = position.bits;
    if (array.rank() > 1)
      for (uint64_t at = 0; at < array.count; ++at)
        subscript = ite(position.bits == at + 1,
                        word(at / step % extent + 1).bits, subscript);
    result.storeInteger(i, Scalar::from(subscript, position));
    step *= extent;
  }
  return result;
}

Array locate(Extreme extreme, const Selection &selection, const Scalar &back,
             Type type) {
  Term isBack = selection.array.e->machine.defined(back) != 0;
  return subscriptsOf(selection, type, [&](const Lines &lines, uint64_t line) {
    return findBest(extreme, selection, lines, line, isBack).position;
  });
}

Array findloc(const Selection &selection, const Array &target, bool back,
              Type type) {
  const Array &array = selection.array;
  Machine &m = array.e->machine;
  auto matches = [&](uint64_t index) {
    if (array.characterSize())
      return m.equal(compareStrings(array.element(index), target),
                     {Term::zero(32)});
    Numbers numbers(*array.e, commonType(*array.e, array.type, target.type));
    return numbers.equal(numbers.at(array, index), numbers.at(target, 0));
  };
  return subscriptsOf(selection, type, [&](const Lines &lines, uint64_t line) {
    for (uint64_t i = 0; i < lines.length; ++i) {
      uint64_t position = back ? lines.length - 1 - i : i;
      uint64_t index = lines.index(line, position);
      if (m.branchOn(isSelected(selection, index)) &&
          m.branchOn(matches(index)))
        return word(position + 1);
    }
    return word(0);
  });
}

Array dotProduct(const Array &a, const Array &b, Type type) {
  b.requireShape(a.extents);
  Numbers numbers(*a.e, type);
  Datum total = numbers.constant(0);
  for (uint64_t i = 0; i < a.count; ++i)
    total =
        numbers.add(total, numbers.multiply(numbers.conjugate(numbers.at(a, i)),
                                            numbers.at(b, i)));
  Array result = Array::allocate(*a.e, type, {});
  result.store(0, total);
  return result;
}

Array matmul(const Array &a, const Array &b, Type type) {
  Execution &e = *a.e;
  if (!a.rank() || !b.rank() || a.extents.back() != b.extents.front())
    e.machine.undefined("arrays whose shapes do not conform");
  Position extents(ArrayRef(a.extents).drop_back());
  llvm::append_range(extents, ArrayRef(b.extents).drop_front());
  Array result = Array::allocate(e, type, extents);
  Numbers numbers(e, type);
  uint64_t rows = a.rank() > 1 ? a.extents[0] : 1, inner = b.extents[0];
  for (uint64_t i = 0; i < result.count; ++i) {
    e.spend(4 * inner);
    Datum total = numbers.constant(0);
    for (uint64_t k = 0; k < inner; ++k)
      total = numbers.add(
          total, numbers.multiply(numbers.at(a, i % rows + k * rows),
                                  numbers.at(b, k + i / rows * inner)));
    result.store(i, total);
  }
  return result;
}

} // namespace firfuzz::semantics
