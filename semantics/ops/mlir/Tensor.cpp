// The meaning of the tensor dialect's basic ops, on tensors of fixed shape.

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "semantics/interpreter/OpTable.h"
#include "semantics/ops/Shapes.h"

using namespace mlir;
using namespace mlir::tensor;

namespace firfuzz {
namespace {

/// The numbers of the lanes of `whole` that a slice holds, in order.
template <typename Op>
SmallVector<size_t> lanesOfSlice(Machine &m, Op op, Value whole, Value slice) {
  auto fixed = [&](ArrayRef<OpFoldResult> list) {
    return llvm::map_to_vector<4>(scalarsOf(m, list), [&](const Scalar &index) {
      return m.pick(m.defined(index));
    });
  };
  (void)shapeOf(m, slice.getType());
  ArrayRef<int64_t> shape = shapeOf(m, whole.getType());
  Position offsets = fixed(op.getMixedOffsets());
  Position strides = fixed(op.getMixedStrides());
  SmallVector<size_t> numbers;
  forEachPosition(op.getStaticSizes(), [&](Position at) {
    for (auto [d, index] : llvm::enumerate(at)) {
      index = uint64_t(index) * strides[d] + offsets[d];
      if (index < 0 || index >= shape[d])
        m.undefined("a slice is out of its tensor's bounds");
    }
    numbers.push_back(laneNumber(shape, at));
  });
  return numbers;
}

template <typename Op>
void insertSlice(Machine &m, Op op, Value result) {
  Scalars lanes(m.lanes(op.getDest()));
  for (auto [number, lane] :
       llvm::zip(lanesOfSlice(m, op, op.getDest(), op.getSource()),
                 m.lanes(op.getSource())))
    lanes[number] = lane;
  m.setLanes(result, lanes);
}

void extractSlice(Machine &m, ExtractSliceOp op) {
  Scalars lanes;
  for (size_t number : lanesOfSlice(m, op, op.getSource(), op))
    lanes.push_back(m.lanes(op.getSource())[number]);
  m.setLanes(op, lanes);
}

} // namespace

void addTensorOps(OpTable &table) {
  table.add<EmptyOp>(
      [](Machine &m, EmptyOp op) { m.set(op, m.poisonOf(op.getType())); });
  table.add<SplatOp>([](Machine &m, SplatOp op) {
    tabulate(m, op, [&](Position) { return m.scalar(op.getInput()); });
  });
  table.add<FromElementsOp>([](Machine &m, FromElementsOp op) {
    (void)shapeOf(m, op.getType());
    m.setLanes(op, scalarsOf(m, op.getElements()));
  });
  table.add<ExtractOp>([](Machine &m, ExtractOp op) {
    extractPart(m, op, op.getTensor(), scalarsOf(m, op.getIndices()));
  });
  table.add<InsertOp>([](Machine &m, InsertOp op) {
    insertPart(m, op, op.getDest(), scalarsOf(m, op.getIndices()),
               op.getScalar());
  });
  table.add<ExtractSliceOp>(extractSlice);
  table.add<InsertSliceOp>(
      [](Machine &m, InsertSliceOp op) { insertSlice(m, op, op); });
  // It updates a tensor that the trips of an scf.forall share.
  table.add<ParallelInsertSliceOp>([](Machine &m, ParallelInsertSliceOp op) {
    insertSlice(m, op, op.getDest());
  });
}

} // namespace firfuzz
