// How the runtime's procedures take the arguments of reductions.

#include "semantics/runtime/Runtime.h"
#include "semantics/runtime/intrinsics/Intrinsics.h"
#include "semantics/runtime/intrinsics/Numbers.h"

using namespace mlir;

namespace firfuzz::semantics {

/// As the name of a procedure states it, such as `Real` and 4.
static std::pair<StringRef, unsigned> categoryAndKind(Type type) {
  if (auto logical = dyn_cast<fir::LogicalType>(type))
    return {"Logical", logical.getFKind()};
  if (auto complex = dyn_cast<ComplexType>(type))
    return {"Complex", categoryAndKind(complex.getElementType()).second};
  if (!type.isIntOrFloat())
    return {};
  return {type.isInteger() ? "Integer" : "Real",
          type.isBF16() ? 3 : type.getIntOrFloatBitWidth() / 8};
}

/// A procedure such as `MatmulReal4Real8` takes only the types in its name.
/// Flang also gives unsigned arrays to those for integers.
static void requireNamedTypes(RuntimeCall &call, ArrayRef<Type> types) {
  StringRef name = call.name;
  for (Type type : llvm::reverse(types)) {
    StringRef digits = name.substr(name.rtrim("0123456789").size());
    name = name.drop_back(digits.size());
    auto [category, kind] = categoryAndKind(type);
    bool isOther = !digits.empty() && digits != std::to_string(kind);
    for (StringRef named :
         {"Integer", "Unsigned", "Real", "Complex", "Logical"})
      if (name.consume_back(named)) {
        isOther |= category != (named == "Unsigned" ? "Integer" : named);
        break;
      }
    if (isOther)
      call.e.machine.undefined("argument of another type");
  }
}

/// The array at `first`, and the MASK at `maskIndex` unless that is zero.
static Selection selectionOf(RuntimeCall &call, unsigned first,
                             std::optional<int64_t> dim, unsigned maskIndex) {
  Array array = call.array(first);
  requireNamedTypes(call, array.type);
  return {array, dim, maskIndex ? call.optionalArray(maskIndex) : std::nullopt};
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

static Array callDotProduct(RuntimeCall &call, unsigned first) {
  Array a = call.array(first), b = call.array(first + 1);
  Type type = commonType(call.e, a.type, b.type);
  requireNamedTypes(call, type);
  return dotProduct(a, b, type);
}

static void callMatmul(RuntimeCall &call, const Array &a) {
  Array b = call.array(2);
  requireNamedTypes(call, {a.type, b.type});
  call.returnArray(matmul(a, b, commonType(call.e, a.type, b.type)));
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
    call.returnValueOf(callDotProduct(call, 0));
  });
  table.add("CppDotProduct*", 5, [](RuntimeCall &call) {
    returnComplex(call, callDotProduct(call, 1));
  });
  table.add("Matmul*", 5,
            [](RuntimeCall &call) { callMatmul(call, call.array(1)); });
  table.add("MatmulTranspose*", 5, [](RuntimeCall &call) {
    callMatmul(call, transposed(call.array(1)));
  });
}

} // namespace firfuzz::semantics
