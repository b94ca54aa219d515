// The meaning of the ops that give another view of a memref's memory.

#include "semantics/ops/mlir/View.h"
#include "semantics/interpreter/Execution.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::memref;

namespace firfuzz {

static Scalar times(const Scalar &a, const Scalar &b) {
  return Scalar::from(a.bits * b.bits, a, b);
}

static Scalar productOf(ArrayRef<Scalar> sizes) {
  return llvm::accumulate(sizes, indexScalar(1), times);
}

View View::of(Machine &m, Value memref) {
  ArrayRef<Scalar> lanes = m.lanes(memref);
  size_t rank = lanes.size() / 2 - 1;
  return {lanes[0], lanes[1], Scalars(lanes.slice(2, rank)),
          Scalars(lanes.take_back(rank))};
}

View View::dense(const Scalar &base, ArrayRef<Scalar> sizes) {
  View view{.base = base, .sizes = Scalars(sizes), .strides = Scalars(sizes)};
  Scalar count = indexScalar(1);
  for (Scalar &stride : llvm::reverse(view.strides))
    count = times(count, std::exchange(stride, count));
  return view;
}

/// Gives `view` what `type` states, and notes where that is news to it.
static void conform(Machine &m, View &view, MemRefType type) {
  auto state = [&](Scalar &lane, const Scalar &stated, const Term &matters) {
    if (!lane.unspecified)
      view.broken |= lane.poison || (matters && lane.bits != stated.bits);
    lane = stated;
  };
  Term hasElements = Term::boolean(true);
  for (auto [size, stated] : llvm::zip(view.sizes, type.getShape())) {
    if (ShapedType::isStatic(stated))
      state(size, indexScalar(stated), Term::boolean(true));
    hasElements &= size.bits != 0;
  }
  if (!type.isStrided())
    return;
  // An output is not held to numbers that lead to no element.
  Term isInput = Term::boolean(!m.runsOutput());
  auto [strides, offset] = type.getStridesAndOffset();
  if (ShapedType::isStatic(offset))
    state(view.offset, indexScalar(offset), isInput || hasElements);
  for (auto [stride, size, stated, dense] :
       llvm::zip(view.strides, view.sizes, strides,
                 View::dense({}, view.sizes).strides))
    if (ShapedType::isStatic(stated) || type.getLayout().isIdentity())
      state(stride, ShapedType::isStatic(stated) ? indexScalar(stated) : dense,
            isInput || (hasElements && size.bits != 1));
}

void View::assignTo(Machine &m, Value result) const {
  View view = *this;
  if (auto type = dyn_cast<MemRefType>(result.getType())) {
    if (size_t(type.getRank()) != sizes.size())
      m.undefined("a memref disagrees with its type");
    conform(m, view, type);
  }
  Scalars lanes = {view.base, view.offset};
  lanes.append(view.sizes);
  lanes.append(view.strides);
  if (!keepsRule(m, !view.broken, "a memref disagrees with its type or source"))
    llvm::fill(lanes, Scalar::poisonOf(64));
  m.set(result, m.makeLanes(lanes));
}

namespace {

/// The view of a memref whose numbers are looked at.
View stridedView(Machine &m, Value memref) {
  if (auto type = dyn_cast<MemRefType>(memref.getType());
      type && !type.isStrided())
    m.unsupported("a layout that is not strided");
  return View::of(m, memref);
}

bool isUnit(const Scalar &size) { return size.bits.asInt() == 1; }

/// A reshape may give any stride to a dimension that has one element.
void assignReshaped(Machine &m, View view, Value result) {
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides))
    stride.unspecified |= isUnit(size) || size.bits.isZero();
  view.assignTo(m, result);
}

void extractMetadata(Machine &m, ExtractStridedMetadataOp op) {
  View{m.lanes(op.getSource())[0]}.assignTo(m, op.getBaseBuffer());
  for (auto [result, lane] :
       llvm::drop_begin(llvm::zip(op.getResults(), m.lanes(op.getSource()))))
    m.set(result, lane);
}

void subview(Machine &m, SubViewOp op) {
  View source = stridedView(m, op.getSource()),
       view{source.base, source.offset};
  Scalars offsets = scalarsOf(m, op.getMixedOffsets());
  Scalars sizes = scalarsOf(m, op.getMixedSizes());
  Scalars steps = scalarsOf(m, op.getMixedStrides());
  // The op's own getDroppedDims() goes by strides, and crashes on some.
  auto dropped =
      computeRankReductionMask(op.getStaticSizes(), op.getType().getShape());
  if (!dropped)
    m.unsupported("a subview whose type has other sizes");
  for (auto [d, stride] : llvm::enumerate(source.strides)) {
    const Term &first = offsets[d].bits, &size = sizes[d].bits,
               &extent = source.sizes[d].bits;
    Term last = first + (size - 1) * steps[d].bits;
    view.broken |= offsets[d].poison || sizes[d].poison || steps[d].poison ||
                   size.isNegative() ||
                   smulOverflows(size - 1, steps[d].bits) ||
                   ite(size == 0, ugt(first, extent),
                       uge(first, extent) || uge(last, extent));
    if (!first.isZero())
      view.offset.dependOn(offsets[d]).dependOn(stride).bits +=
          first * stride.bits;
    if (dropped->contains(d))
      continue;
    view.sizes.push_back(sizes[d]);
    view.strides.push_back(times(stride, steps[d]));
    // Nothing says which of several dimensions of one element is kept.
    view.strides.back().unspecified |=
        !dropped->empty() && op.getStaticSizes()[d] == 1;
  }
  view.assignTo(m, op);
}

void expand(Machine &m, ExpandShapeOp op) {
  View source = stridedView(m, op.getSrc());
  View view = View::dense(source.base, scalarsOf(m, op.getMixedOutputShape()));
  view.offset = source.offset;
  for (auto [d, group] : llvm::enumerate(op.getReassociationIndices())) {
    Scalar count = indexScalar(1);
    for (int64_t part : llvm::reverse(group)) {
      view.strides[part] = times(source.strides[d], count);
      view.broken |= view.sizes[part].bits.isNegative() ||
                     smulOverflows(count.bits, view.sizes[part].bits);
      count = times(count, view.sizes[part]);
    }
    view.broken |= count.poison || count.bits != source.sizes[d].bits;
  }
  assignReshaped(m, view, op);
}

void collapse(Machine &m, CollapseShapeOp op) {
  View source = stridedView(m, op.getSrc()), view{source.base, source.offset};
  Term hasElements = productOf(source.sizes).bits != 0;
  for (const ReassociationIndices &group : op.getReassociationIndices()) {
    Scalar count = indexScalar(1);
    std::optional<Scalar> stride;
    for (int64_t part : llvm::reverse(group)) {
      // An input may rely only on the units that its types state.
      if (m.runsOutput() ? isUnit(source.sizes[part])
                         : op.getSrcType().getDimSize(part) == 1)
        continue;
      if (stride)
        view.broken |= hasElements &&
                       source.strides[part].bits != stride->bits * count.bits;
      else
        stride = source.strides[part];
      count = times(count, source.sizes[part]);
    }
    view.sizes.push_back(count);
    view.strides.push_back(stride.value_or(source.strides[group.back()]));
  }
  assignReshaped(m, view, op);
}

void reshape(Machine &m, ReshapeOp op) {
  View source = stridedView(m, op.getSource());
  Type number = op.getShape().getType().getElementType();
  Scalars sizes;
  for (int64_t d :
       llvm::seq(pickShape(m, View::of(m, op.getShape()).sizes)[0])) {
    Scalar size =
        m.load(elementAddress(m, op.getShape(), indexScalar(d)), number)
            .scalar();
    sizes.push_back(Scalar::from(m.defined(size).sext(64), size));
  }
  View view = View::dense(source.base, sizes);
  view.broken = productOf(sizes).bits != productOf(source.sizes).bits;
  view.assignTo(m, op);
}

void transpose(Machine &m, TransposeOp op) {
  View source = stridedView(m, op.getIn()), view{source.base, source.offset};
  for (unsigned d : llvm::seq<unsigned>(source.sizes.size())) {
    unsigned from = op.getPermutation().getDimPosition(d);
    view.sizes.push_back(source.sizes[from]);
    view.strides.push_back(source.strides[from]);
  }
  view.assignTo(m, op);
}

void viewBytes(Machine &m, ViewOp op) {
  Builder builder(op);
  View::dense(Machine::advance(View::of(m, op.getSource()).base,
                               m.scalar(op.getByteShift())),
              scalarsOf(m, getMixedValues(op.getType().getShape(),
                                          op.getSizes(), builder)))
      .assignTo(m, op);
}

/// Memrefs that lie apart in one block keep the promise too, and are left out.
void distinctObjects(Machine &m, DistinctObjectsOp op) {
  llvm::SmallDenseSet<BlockId> blocks;
  for (Value memref : op.getOperands())
    if (!blocks.insert(m.lanes(memref)[0].block).second && !m.runsOutput()) {
      m.execution.scenario.noteBound("distinct objects in different blocks");
      m.undefined("objects that are said to be distinct are not");
    }
  m.set(op.getResults(), m.get(op.getOperands()));
}

template <typename Op>
void sameView(Machine &m, Op op) {
  View::of(m, op->getOperand(0)).assignTo(m, op->getResult(0));
}

} // namespace

void addViewOps(OpTable &table) {
  table.add<CastOp>([](Machine &m, CastOp op) {
    stridedView(m, op.getSource()).assignTo(m, op);
  });
  table.add<MemorySpaceCastOp>(sameView);
  table.add<AssumeAlignmentOp>(sameView);
  table.add<DistinctObjectsOp>(distinctObjects);
  table.add<ReinterpretCastOp>([](Machine &m, ReinterpretCastOp op) {
    View{stridedView(m, op.getSource()).base,
         scalarsOf(m, op.getMixedOffsets())[0],
         scalarsOf(m, op.getMixedSizes()), scalarsOf(m, op.getMixedStrides())}
        .assignTo(m, op);
  });
  table.add<SubViewOp>(subview);
  table.add<ExpandShapeOp>(expand);
  table.add<CollapseShapeOp>(collapse);
  table.add<ReshapeOp>(reshape);
  table.add<TransposeOp>(transpose);
  table.add<ViewOp>(viewBytes);
  table.add<ExtractStridedMetadataOp>(extractMetadata);
  table.add<ExtractAlignedPointerAsIndexOp>(
      [](Machine &m, ExtractAlignedPointerAsIndexOp op) {
        m.set(op, View::of(m, op.getSource()).base);
      });
}

} // namespace firfuzz
