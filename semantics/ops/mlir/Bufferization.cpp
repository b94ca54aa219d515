// The meaning of the ops that bufferization and deallocation emit.

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/mlir/View.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::bufferization;

namespace firfuzz {
namespace {

/// Such an op may copy or share its memory, and lets a pass choose. A pass that
/// emits it has seen to it that either is right.
void requireOutput(Machine &m) {
  if (!m.runsOutput())
    m.unsupported("memory that may be shared");
}

Scalars indicesOf(ArrayRef<int64_t> position) {
  return llvm::map_to_vector<4>(position, indexScalar);
}

void toTensor(Machine &m, ToTensorOp op) {
  requireOutput(m);
  Position shape = pickShape(m, View::of(m, op.getBuffer()).sizes);
  Scalars elements;
  forEachPosition(shape, [&](Position at) {
    elements.push_back(m.load(elementAddress(m, op.getBuffer(), indicesOf(at)),
                              getElementTypeOrSelf(op.getType()))
                           .scalar());
  });
  setShaped(m, op, shape, elements);
}

void toBuffer(Machine &m, ToBufferOp op) {
  requireOutput(m);
  Position shape = extentsOf(m, op.getTensor());
  allocateMemRef(m, op, Machine::Storage::Heap, indicesOf(shape));
  // It is the tensor's own, and so no leak.
  --m.execution.memory.heapBalance;
  forEachPosition(shape, [&](Position at) {
    m.store(elementAddress(m, op, indicesOf(at)),
            getElementTypeOrSelf(op.getType()),
            m.lanes(op.getTensor())[laneNumber(shape, at)]);
  });
}

void allocateTensor(Machine &m, AllocTensorOp op) {
  if (op.getCopy())
    return m.set(op, m.get(op.getCopy()));
  Builder builder(op);
  Position shape =
      pickShape(m, scalarsOf(m, getMixedValues(op.getType().getShape(),
                                               op.getDynamicSizes(), builder)));
  setShaped(m, op, shape,
            Scalars(ShapedType::getNumElements(shape),
                    Scalar::poisonOf(m.widthOf(op.getType()))));
}

/// Frees each allocation once, unless it is retained. A retained memref is told
/// whether it takes over that duty.
void deallocate(Machine &m, DeallocOp op) {
  // It may compare the addresses, whatever the conditions are.
  if (!m.runsOutput())
    for (Value memref : llvm::concat<Value>(op.getMemrefs(), op.getRetained()))
      m.defined(m.lanes(memref)[0]);
  llvm::SmallMapVector<BlockId, Scalar, 4> owned;
  for (auto [memref, condition] :
       llvm::zip(op.getMemrefs(), op.getConditions()))
    if (const Scalar &base = m.lanes(memref)[0];
        m.branchOn(m.scalar(condition)))
      owned.try_emplace(base.block, base);
  for (auto [result, retained] : llvm::zip(op.getResults(), op.getRetained()))
    m.set(result,
          Scalar{Term::boolean(owned.contains(m.lanes(retained)[0].block))});
  for (Value retained : op.getRetained())
    owned.erase(m.lanes(retained)[0].block);
  for (const auto &[block, base] : owned)
    m.free(base);
}

} // namespace

void addBufferizationOps(OpTable &table) {
  table.add<ToTensorOp>(toTensor);
  table.add<ToBufferOp>(toBuffer);
  table.add<AllocTensorOp>(allocateTensor);
  table.add<CloneOp>([](Machine &m, CloneOp op) {
    requireOutput(m);
    Scalars sizes = View::of(m, op.getInput()).sizes;
    allocateMemRef(m, op, Machine::Storage::Heap, sizes);
    copyMemRef(m, op.getInput(), op, sizes);
  });
  table.add<DeallocOp>(deallocate);
}

} // namespace firfuzz
