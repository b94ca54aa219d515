// Loops over arrays of assumed shape, as Flang writes them.

#include "generators/passes/Themes.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace firfuzz::passgen {
namespace {

class DescriptorLoops {
public:
  explicit DescriptorLoops(Builder &b) : b(b), choices(b.choices) {}
  void build();

private:
  struct Array {
    Value box;
    /// Its lower bounds, if they are not one.
    Value shift;
    int64_t lower = 1;
  };

  Array addArray();
  Value addressIn(const Array &array);
  void nest();

  Builder &b;
  Choices &choices;
  Type element;
  size_t rank;
  Value scope;
  SmallVector<Array, 3> arrays;
  /// The least in each dimension, and the counters, which start at one.
  Values extents, counters;
};

DescriptorLoops::Array DescriptorLoops::addArray() {
  Type index = b.getIndexType();
  Type type = fir::BoxType::get(fir::SequenceType::get(
      Shape(rank, fir::SequenceType::getUnknownExtent()), element));
  Array array{b.newArgument(type)};
  if (choices.oneIn(3)) {
    b.program.features.insert("descriptor.lower-bounds");
    array.lower = choices.pick({0, 2, -3});
    array.shift =
        b.make<fir::ShiftOp>(fir::ShiftType::get(b.getContext(), rank),
                             Values(rank, b.index(array.lower)));
  }
  if (!choices.oneIn(4)) {
    array.box = b.make<fir::DeclareOp>(
        type, array.box, array.shift, ValueRange(), scope, /*storage=*/Value(),
        /*storage_offset=*/IntegerAttr(),
        b.getStringAttr("_QFfEa" + llvm::utostr(arrays.size())),
        fir::FortranVariableFlagsAttr(), cuf::DataAttributeAttr(),
        /*dummy_arg_no=*/IntegerAttr());
    if (!choices.oneIn(4))
      array.box =
          b.make<fir::ReboxOp>(type, array.box, array.shift, /*slice=*/Value());
  }
  auto extentOf = [&](size_t d) {
    return b.make<fir::BoxDimsOp>(index, index, index, array.box, b.index(d))
        .getResult(1);
  };
  if (choices.oneIn(4)) {
    b.program.features.insert("descriptor.section");
    Values triples;
    for (size_t d = 0; d < rank; ++d) {
      Value first = b.index(array.lower), extent = extentOf(d);
      Value last = b.make<arith::AddIOp>(extent, b.index(array.lower - 1));
      int64_t step = choices.pick({1, -1, 2});
      if (step < 0)
        std::swap(first, last);
      triples.append({first, last, b.index(step)});
    }
    array = {b.make<fir::ReboxOp>(type, array.box, array.shift,
                                  b.make<fir::SliceOp>(triples))};
  }
  for (size_t d = 0; d < rank; ++d) {
    Value extent = extentOf(d);
    if (arrays.empty())
      extents.push_back(extent);
    else
      extents[d] = b.make<arith::MinSIOp>(extents[d], extent);
  }
  return array;
}

Value DescriptorLoops::addressIn(const Array &array) {
  bool isFromZero = choices.oneIn(4);
  int64_t offset = (isFromZero ? 0 : array.lower) - 1;
  Values indices;
  // The outermost loop runs over the last dimension.
  for (auto [counter, extent] : llvm::zip(llvm::reverse(counters), extents)) {
    Value index = choices.pick({counter, counter, counter, extent});
    indices.push_back(offset ? b.make<arith::AddIOp>(index, b.index(offset))
                             : index);
  }
  Type type = fir::ReferenceType::get(element);
  if (isFromZero)
    return b.make<fir::CoordinateOp>(type, array.box, indices);
  return b.make<fir::ArrayCoorOp>(type, array.box, array.shift,
                                  /*slice=*/Value(), indices, ValueRange());
}

void DescriptorLoops::nest() {
  if (counters.size() == rank) {
    for (unsigned count = choices.between(1, 2); count; --count) {
      Value loaded = b.make<fir::LoadOp>(addressIn(choices.pick(arrays)));
      b.offer(loaded);
      Value sum = b.compute(element.isInteger() ? "arith.addi" : "arith.addf",
                            element, {loaded, b.value(element)});
      b.make<fir::StoreOp>(sum, addressIn(choices.pick(arrays)));
    }
    return;
  }
  Value one = b.index(1);
  auto loop =
      b.make<fir::DoLoopOp>(one, extents[rank - 1 - counters.size()], one,
                            /*unordered=*/false,
                            /*finalCountValue=*/choices.flip());
  counters.push_back(loop.getInductionVar());
  b.inside(loop.getBody(), [&] {
    nest();
    Values next;
    if (loop.getFinalValue())
      next.push_back(b.make<arith::AddIOp>(loop.getInductionVar(), one));
    b.make<fir::ResultOp>(next);
  });
  counters.pop_back();
}

void DescriptorLoops::build() {
  element = choices.pick<Type>(
      {b.getI32Type(), b.getF64Type(), b.getI8Type(), b.getF80Type()});
  rank = choices.pick({1, 1, 2});
  scope = b.make<fir::DummyScopeOp>();
  for (unsigned count = choices.between(1, 2); count; --count)
    arrays.push_back(addArray());
  for (unsigned count = choices.between(1, 2); count; --count)
    nest();
}

} // namespace

Values buildDescriptorLoops(Builder &b, Themes) {
  DescriptorLoops(b).build();
  return {};
}

} // namespace firfuzz::passgen
