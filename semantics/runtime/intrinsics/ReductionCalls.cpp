// How the runtime's procedures take the arguments of reductions.

#include "semantics/runtime/Runtime.h"
#include "semantics/runtime/intrinsics/Intrinsics.h"
#include "semantics/runtime/intrinsics/Numbers.h"

using namespace mlir;

namespace firfuzz::semantics {

/// The array at `first`, and the MASK at `maskIndex` unless that is zero.
static Selection selectionOf(RuntimeCall &call, unsigned first,
                             std::optional<int64_t> dim, unsigned maskIndex) {
  return {call.array(first), dim,
          maskIndex ? call.optionalArray(maskIndex) : std::nullopt};
}

/// For a scalar result, DIM is zero or one.
static Array reduceWhole(RuntimeCall &call, Reduction reduction, unsigned first,
                         unsigned maskIndex, Type type = {}) {
  if (uint64_t(call.number(first + 3)) > 1)
    call.e.machine.undefined("dimension that does not exist");
  return reduce(reduction, selectionOf(call, first, std::nullopt, maskIndex),
                type);
}

/// A complex result goes where the first argument points.
static void returnComplex(RuntimeCall &call, const Array &scalar) {
  call.e.machine.store(call.scalar(0), scalar.type, scalar.load(0));
  scalar.free();
}

template <Reduction reduction>
static void addNumericReduction(RuntimeTable &table, const std::string &name) {
  table.add(name + "*", 5, [](RuntimeCall &call) {
    call.returnValueOf(reduceWhole(call, reduction, 0, 4));
  });
  table.add("Cpp" + name + "*", 6, [](RuntimeCall &call) {
    returnComplex(call, reduceWhole(call, reduction, 1, 5));
  });
  table.add(name + "Character", 5, [](RuntimeCall &call) {
    call.returnArray(reduce(reduction, selectionOf(call, 1, std::nullopt, 4)));
  });
  table.add(name + "Dim", 6, [](RuntimeCall &call) {
    call.returnArray(
        reduce(reduction, selectionOf(call, 1, call.number(2), 5)));
  });
}

template <Reduction reduction>
static void addLogicalReduction(RuntimeTable &table, const std::string &name) {
  table.add(name, 4, [](RuntimeCall &call) {
    call.returnValueOf(reduceWhole(call, reduction, 0, 0));
  });
  table.add(name + "Dim", 5, [](RuntimeCall &call) {
    call.returnArray(
        reduce(reduction, selectionOf(call, 1, call.number(2), 0)));
  });
}

template <Extreme extreme>
static void addLocation(RuntimeTable &table, const std::string &name) {
  for (const char *suffix : {"*", "Character"})
    table.add(name + suffix, 7, [](RuntimeCall &call) {
      call.returnArray(locate(extreme, selectionOf(call, 1, std::nullopt, 5),
                              call.scalar(6), call.integerType(2)));
    });
  table.add(name + "Dim", 8, [](RuntimeCall &call) {
    call.returnArray(locate(extreme, selectionOf(call, 1, call.number(3), 6),
                            call.scalar(7), call.integerType(2)));
  });
}

static Array multiply(Array (*product)(const Array &, const Array &, Type),
                      const Array &a, const Array &b) {
  return product(a, b, commonType(*a.e, a.type, b.type));
}

void addReductionCalls(RuntimeTable &table) {
  using enum Reduction;
  addNumericReduction<Sum>(table, "Sum");
  addNumericReduction<Product>(table, "Product");
  addNumericReduction<Maxval>(table, "Maxval");
  addNumericReduction<Minval>(table, "Minval");
  addNumericReduction<IAll>(table, "IAll");
  addNumericReduction<IAny>(table, "IAny");
  addNumericReduction<IParity>(table, "IParity");
  addLogicalReduction<All>(table, "All");
  addLogicalReduction<Any>(table, "Any");
  addLogicalReduction<Parity>(table, "Parity");
  table.add("Count", 4, [](RuntimeCall &call) {
    call.returnValueOf(reduceWhole(call, Count, 0, 0, call.resultType()));
  });
  table.add("CountDim", 6, [](RuntimeCall &call) {
    call.returnArray(reduce(Count, selectionOf(call, 1, call.number(2), 0),
                            call.integerType(3)));
  });

  addLocation<Extreme::Max>(table, "Maxloc");
  addLocation<Extreme::Min>(table, "Minloc");
  table.add("Findloc", 8, [](RuntimeCall &call) {
    call.returnArray(findloc(selectionOf(call, 1, std::nullopt, 6),
                             call.array(2), call.flag(7), call.integerType(3)));
  });
  table.add("FindlocDim", 9, [](RuntimeCall &call) {
    call.returnArray(findloc(selectionOf(call, 1, call.number(4), 7),
                             call.array(2), call.flag(8), call.integerType(3)));
  });

  table.add("DotProduct*", 4, [](RuntimeCall &call) {
    call.returnValueOf(multiply(dotProduct, call.array(0), call.array(1)));
  });
  table.add("CppDotProduct*", 5, [](RuntimeCall &call) {
    returnComplex(call, multiply(dotProduct, call.array(1), call.array(2)));
  });
  table.add("Matmul*", 5, [](RuntimeCall &call) {
    call.returnArray(multiply(matmul, call.array(1), call.array(2)));
  });
  table.add("MatmulTranspose*", 5, [](RuntimeCall &call) {
    call.returnArray(
        multiply(matmul, transposed(call.array(1)), call.array(2)));
  });
}

} // namespace firfuzz::semantics
