// The intrinsics that ask about a descriptor, and not about its elements.

#include "semantics/runtime/Runtime.h"

using namespace mlir;

namespace firfuzz::semantics {

using Dimension = Descriptor::Dimension;

static Dimension dimensionOf(RuntimeCall &call) {
  Descriptor box = call.descriptor(0);
  uint64_t number = call.number(1) - 1;
  if (number >= box.dimensions.size())
    call.e.machine.undefined("dimension that does not exist");
  return box.dimensions[number];
}

static Scalar lowerBoundOf(const Dimension &dimension) {
  return Scalar::from(
      ite(dimension.extent.bits == 0, word(1).bits, dimension.lowerBound.bits),
      dimension.extent, dimension.lowerBound);
}

static Scalar upperBoundOf(const Dimension &dimension) {
  return lowerBoundOf(dimension) + dimension.extent - word(1);
}

static Scalar extentOf(const Dimension &dimension) { return dimension.extent; }

/// Stores a number for each dimension where the first argument points.
template <Scalar (*ask)(const Dimension &)>
static void askEachDimension(RuntimeCall &call) {
  const Layout &integer = call.e.layouts.of(call.integerType(2));
  Descriptor box = call.descriptor(1);
  for (auto [i, dimension] : llvm::enumerate(box.dimensions)) {
    Scalar answer = ask(dimension);
    call.e.machine.store(
        Machine::advance(call.scalar(0), word(i * integer.size)), integer.type,
        Scalar::from(answer.bits.sext(integer.width), answer));
  }
}

void addInquiryCalls(RuntimeTable &table) {
  table.add("Size", 3, [](RuntimeCall &call) {
    call.setResult(call.descriptor(0).elementCount());
  });
  table.add("SizeDim", 4, [](RuntimeCall &call) {
    call.setResult(dimensionOf(call).extent);
  });
  table.add("LboundDim", 4, [](RuntimeCall &call) {
    call.setResult(lowerBoundOf(dimensionOf(call)));
  });
  table.add("Lbound", 5, askEachDimension<lowerBoundOf>);
  table.add("Ubound", 5, askEachDimension<upperBoundOf>);
  table.add("Shape", 5, askEachDimension<extentOf>);
  table.add("IsAssumedSize", 1, [](RuntimeCall &call) {
    call.setResult(call.descriptor(0).isAssumedSize());
  });
  table.add("IsContiguousUpTo", 2, [](RuntimeCall &call) {
    Descriptor box = call.descriptor(0);
    box.dimensions.truncate(
        std::min<size_t>(box.dimensions.size(), call.number(1)));
    call.setResult(box.isContiguous(/*onlyInnermost=*/false));
  });
  table.add("IsContiguous", 1, [](RuntimeCall &call) {
    call.setResult(call.descriptor(0).isContiguous(/*onlyInnermost=*/false));
  });
}

} // namespace firfuzz::semantics
