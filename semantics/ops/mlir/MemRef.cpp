// The meaning of the memref dialect's basic ops, on ranked, strided memrefs.

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/Shapes.h"

using namespace mlir;
using namespace mlir::memref;

namespace firfuzz {
namespace {

/// The lanes of a memref, by name.
struct View {
  Scalar base, offset;
  Scalars sizes, strides;

  static View of(Machine &m, Value memref) {
    if (!isa<MemRefType>(memref.getType()))
      m.unsupported("an unranked memref");
    ArrayRef<Scalar> lanes = m.lanes(memref);
    size_t rank = lanes.size() / 2 - 1;
    return {lanes[0], lanes[1], Scalars(lanes.slice(2, rank)),
            Scalars(lanes.take_back(rank))};
  }

  /// Undefined if the type of `result` says otherwise.
  void assignTo(Machine &m, Value result) const {
    auto type = dyn_cast<MemRefType>(result.getType());
    if (!type || !type.isStrided())
      m.unsupported("a memref that is not ranked and strided");
    Scalars lanes = {base, offset};
    lanes.append(sizes);
    lanes.append(strides);
    auto [statedStrides, statedOffset] = type.getStridesAndOffset();
    Position stated = {ShapedType::kDynamic, statedOffset};
    llvm::append_range(stated, type.getShape());
    stated.append(statedStrides);
    for (auto [lane, value] : llvm::zip_equal(lanes, stated))
      if (ShapedType::isStatic(value))
        m.undefinedIf(m.defined(lane) != value,
                      "a memref disagrees with its type");
    m.set(result, m.makeLanes(lanes));
  }
};

template <typename Op>
void allocate(Machine &m, Op op, Machine::Storage storage) {
  if (!op.getType().getLayout().isIdentity())
    m.unsupported("a layout");
  View view{.offset = indexScalar(0),
            .sizes = scalarsOf(m, op.getMixedSizes())};
  Term count = Term::constant(64, 1);
  for (const Scalar &size : llvm::reverse(view.sizes)) {
    m.undefinedIf(m.defined(size).isNegative() ||
                      smulOverflows(count, size.bits),
                  "a memref's size is negative or too large");
    view.strides.insert(view.strides.begin(), {count});
    count *= size.bits;
  }
  view.base = m.allocate(storage, op.getType().getElementType(), count);
  view.assignTo(m, op);
}

void extractMetadata(Machine &m, ExtractStridedMetadataOp op) {
  View{m.lanes(op.getSource())[0], indexScalar(0)}.assignTo(m,
                                                            op.getBaseBuffer());
  for (auto [result, lane] :
       llvm::drop_begin(llvm::zip(op.getResults(), m.lanes(op.getSource()))))
    m.set(result, lane);
}

void subview(Machine &m, SubViewOp op) {
  View source = View::of(m, op.getSource()), view{source.base, source.offset};
  Scalars offsets = scalarsOf(m, op.getMixedOffsets());
  Scalars sizes = scalarsOf(m, op.getMixedSizes());
  Scalars steps = scalarsOf(m, op.getMixedStrides());
  llvm::SmallBitVector dropped = op.getDroppedDims();
  for (auto [d, stride] : llvm::enumerate(source.strides)) {
    view.offset.dependOn(offsets[d]).dependOn(stride).bits +=
        offsets[d].bits * stride.bits;
    if (dropped[d])
      continue;
    view.sizes.push_back(sizes[d]);
    view.strides.push_back(
        Scalar::from(stride.bits * steps[d].bits, stride, steps[d]));
  }
  view.assignTo(m, op);
}

void dimension(Machine &m, DimOp op) {
  Scalars sizes = View::of(m, op.getSource()).sizes;
  const Term &index = m.defined(m.scalar(op.getIndex()));
  m.undefinedIf(uge(index, sizes.size()), "a memref has no such dimension");
  m.set(op, sizes[m.pick(index)]);
}

void copy(Machine &m, CopyOp op) {
  SmallVector<LoopRange, 2> ranges;
  for (const Scalar &size : View::of(m, op.getSource()).sizes)
    ranges.push_back({indexScalar(0), size, indexScalar(1)});
  View::of(m, op.getTarget());
  Type type = op.getSource().getType().getElementType();
  forEachTrip(m, ranges, [&](Data counters) {
    Scalars at = llvm::map_to_vector<4>(
        counters, [](const Datum &counter) { return counter.scalar(); });
    Datum element = m.load(elementAddress(m, op.getSource(), at), type);
    m.store(elementAddress(m, op.getTarget(), at), type, element);
  });
}

template <typename Op>
Scalar addressOf(Machine &m, Op op) {
  return elementAddress(m, op.getMemRef(), scalarsOf(m, op.getIndices()));
}

} // namespace

void addMemRefOps(OpTable &table) {
  table.add<AllocOp>(
      [](Machine &m, AllocOp op) { allocate(m, op, Machine::Storage::Heap); });
  table.add<AllocaOp>([](Machine &m, AllocaOp op) {
    allocate(m, op, Machine::Storage::Stack);
    // Any other scope, such as a trip of an scf.for, releases it.
    if (isa_and_nonnull<func::FuncOp>(
            op->getParentWithTrait<OpTrait::AutomaticAllocationScope>()))
      m.execution.memory.noteDynamicAlloca();
  });
  table.add<DeallocOp>([](Machine &m, DeallocOp op) {
    m.free(View::of(m, op.getMemref()).base);
  });
  table.add<AllocaScopeOp>([](Machine &m, AllocaScopeOp op) {
    m.set(op.getResults(), m.run(op.getBodyRegion()));
  });
  table.add<LoadOp>([](Machine &m, LoadOp op) {
    m.set(op, m.load(addressOf(m, op), op.getType()));
  });
  table.add<StoreOp>([](Machine &m, StoreOp op) {
    m.store(addressOf(m, op), op.getValue().getType(), m.get(op.getValue()));
  });
  table.add<CopyOp>(copy);

  table.add<CastOp>([](Machine &m, CastOp op) {
    View::of(m, op.getSource()).assignTo(m, op);
  });
  table.add<ReinterpretCastOp>([](Machine &m, ReinterpretCastOp op) {
    View{View::of(m, op.getSource()).base,
         scalarsOf(m, op.getMixedOffsets())[0],
         scalarsOf(m, op.getMixedSizes()), scalarsOf(m, op.getMixedStrides())}
        .assignTo(m, op);
  });
  table.add<SubViewOp>(subview);
  table.add<ExtractStridedMetadataOp>(extractMetadata);
  table.add<DimOp>(dimension);
  table.add<RankOp>([](Machine &m, RankOp op) {
    m.set(op, indexScalar(View::of(m, op.getMemref()).sizes.size()));
  });
}

} // namespace firfuzz
