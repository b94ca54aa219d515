// Partial folders for the vector dialect.

#include "passes/fold/PartialFolders.h"
#include "passes/fold/Regions.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace firfuzz {

/// The longest vector that is followed lane by lane, and the most insertions
/// that a lane is followed through. It keeps the cost of a fold bounded, and is
/// as many lanes as the widest registers have.
constexpr int64_t maxLanes = 256;

/// The lane, in row-major order, in which `insert` puts a scalar, if it is
/// known.
static std::optional<int64_t> insertedLane(vector::InsertOp insert) {
  ArrayRef<int64_t> position = insert.getStaticPosition();
  // Both a dynamic and a poison position are negative.
  if (isa<VectorType>(insert.getValueToStoreType()) ||
      llvm::any_of(position, [](int64_t index) { return index < 0; }))
    return std::nullopt;
  return linearize(position,
                   computeStrides(insert.getDestVectorType().getShape()));
}

/// The scalar or the constant in one lane of `source`, or null.
static OpFoldResult laneOf(Value source, int64_t lane) {
  for (int64_t step = 0; step < maxLanes; ++step) {
    auto insert = source.getDefiningOp<vector::InsertOp>();
    std::optional<int64_t> inserted =
        insert ? insertedLane(insert) : std::nullopt;
    if (!inserted)
      break;
    if (inserted == lane)
      return insert.getValueToStore();
    source = insert.getDest();
  }
  if (DenseElementsAttr dense; matchPattern(source, m_Constant(&dense)))
    return dense.getValues<Attribute>()[lane];
  if (auto elements = source.getDefiningOp<vector::FromElementsOp>())
    return elements.getElements()[lane];
  if (auto broadcast = source.getDefiningOp<vector::BroadcastOp>();
      broadcast && !isa<VectorType>(broadcast.getSourceType()))
    return broadcast.getSource();
  return nullptr;
}

// to_elements(v)#i = s, where lane i of v is known to be s
static OpFoldResults foldToElements(vector::ToElementsOp op) {
  OpFoldResults fold(op);
  for (OpResult result : op.getResults())
    fold.replace(result, laneOf(op.getSource(), result.getResultNumber()));
  return fold;
}

/// Every second lane of the source from `first` on, if all are numbers.
static Attribute constantHalf(vector::DeinterleaveOp op, int64_t first) {
  VectorType type = op.getResultVectorType();
  if (type.isScalable() || type.getNumElements() > maxLanes)
    return nullptr;
  SmallVector<Attribute> lanes;
  for (int64_t index = 0; index < type.getNumElements(); ++index) {
    OpFoldResult lane = laneOf(op.getSource(), 2 * index + first);
    auto constant = dyn_cast_if_present<Attribute>(lane);
    if (auto value = dyn_cast_if_present<Value>(lane))
      matchPattern(value, m_Constant(&constant));
    if (!isa_and_present<IntegerAttr, FloatAttr>(constant) ||
        cast<TypedAttr>(constant).getType() != type.getElementType())
      return nullptr;
    lanes.push_back(constant);
  }
  return DenseElementsAttr::get(type, lanes);
}

static OpFoldResults foldDeinterleave(vector::DeinterleaveOp op) {
  // deinterleave(interleave(a, b)) = a, b, unless a and b have rank 0
  if (auto zipped = op.getSource().getDefiningOp<vector::InterleaveOp>();
      zipped && zipped.getSourceVectorType() == op.getResultVectorType())
    return zipped->getOperands();
  // even([c0, x, c1, y]) = [c0, c1], and likewise odd
  return {constantHalf(op, 0), constantHalf(op, 1)};
}

// dest(inclusive scan of v along an extent of 1) = v
static OpFoldResults foldScan(vector::ScanOp op) {
  VectorType type = op.getSourceType();
  uint64_t dimension = op.getReductionDim();
  if (op.getInclusive() && dimension < uint64_t(type.getRank()) &&
      type.getDimSize(dimension) == 1 && !type.getScalableDims()[dimension])
    return {op.getSource(), nullptr};
  return failure();
}

// mask { yield x } = x, unless other lanes pass through
static OpFoldResults foldMask(vector::MaskOp op) {
  if (op.getPassthru())
    return failure();
  return foldCommonYields(op);
}

void addVectorFolders(PartialFolders &folders) {
  folders.add(foldMask);
  folders.add(foldToElements);
  folders.add(foldDeinterleave);
  folders.add(foldScan);
}

} // namespace firfuzz
