// The meaning of the vector dialect's ops on values of fixed shape. Most say
// where each lane of the result comes from.

#include "semantics/ops/mlir/Vector.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/FastMath.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::vector;

namespace firfuzz {
namespace {

Scalar combine(Machine &m, CombiningKind kind, Value vector, const Scalar &a,
               const Scalar &b) {
  using K = arith::AtomicRMWKind;
  Type type = getElementTypeOrSelf(vector);
  bool real = isa<FloatType>(type);
  const std::pair<CombiningKind, K> kinds[] = {
      {CombiningKind::ADD, real ? K::addf : K::addi},
      {CombiningKind::MUL, real ? K::mulf : K::muli},
      {CombiningKind::AND, K::andi},
      {CombiningKind::OR, K::ori},
      {CombiningKind::XOR, K::xori},
      {CombiningKind::MINSI, K::mins},
      {CombiningKind::MAXSI, K::maxs},
      {CombiningKind::MINUI, K::minu},
      {CombiningKind::MAXUI, K::maxu},
      {CombiningKind::MINNUMF, K::minnumf},
      {CombiningKind::MAXNUMF, K::maxnumf},
      {CombiningKind::MINIMUMF, K::minimumf},
      {CombiningKind::MAXIMUMF, K::maximumf}};
  K same =
      llvm::find_if(kinds, [&](auto row) { return row.first == kind; })->second;
  return firfuzz::combine(m, same, type, a, b);
}

void broadcast(Machine &m, BroadcastOp op) {
  ArrayRef<int64_t> shape = shapeOf(m, op.getSourceType());
  tabulate(m, op, [&](Position at) {
    Position from(ArrayRef(at).take_back(shape.size()));
    for (auto [index, extent] : llvm::zip(from, shape))
      index %= extent;
    return laneAt(m, op.getSource(), from);
  });
}

void shuffle(Machine &m, ShuffleOp op) {
  Scalars both(m.lanes(op.getV1())), lanes;
  llvm::append_range(both, m.lanes(op.getV2()));
  size_t row = laneCount(m, op.getType()) / op.getMask().size();
  for (int64_t chosen : op.getMask())
    for (size_t i = 0; i < row; ++i)
      lanes.push_back(chosen < 0 ? Scalar::poisonOf(both[0].bits.width())
                                 : both[chosen * row + i]);
  m.setLanes(op, lanes);
}

void transpose(Machine &m, TransposeOp op) {
  tabulate(m, op, [&](Position at) {
    Position from(at.size());
    for (auto [index, d] : llvm::zip(at, op.getPermutation()))
      from[d] = index;
    return laneAt(m, op.getVector(), from);
  });
}

void interleave(Machine &m, InterleaveOp op) {
  Scalars lanes;
  for (auto [a, b] : llvm::zip(m.lanes(op.getLhs()), m.lanes(op.getRhs())))
    lanes.append({a, b});
  m.setLanes(op, lanes);
}

void deinterleave(Machine &m, DeinterleaveOp op) {
  Scalars halves[2];
  for (auto [i, lane] : llvm::enumerate(m.lanes(op.getSource())))
    halves[i % 2].push_back(lane);
  m.setLanes(op.getRes1(), halves[0]);
  m.setLanes(op.getRes2(), halves[1]);
}

void extractSlice(Machine &m, ExtractStridedSliceOp op) {
  auto offsets = extractFromIntegerArrayAttr<int64_t>(op.getOffsets());
  tabulate(m, op, [&](Position at) {
    for (auto [offset, index] : llvm::zip_first(offsets, at))
      index += offset;
    return laneAt(m, op.getSource(), at);
  });
}

void insertSlice(Machine &m, InsertStridedSliceOp op) {
  auto offsets = extractFromIntegerArrayAttr<int64_t>(op.getOffsets());
  Scalars lanes(m.lanes(op.getDest()));
  forEachPosition(shapeOf(m, op.getSourceVectorType()), [&](Position from) {
    Position at(offsets.begin(), offsets.end());
    for (auto [step, index] :
         llvm::zip_first(llvm::reverse(from), llvm::reverse(at)))
      index += step;
    lanes[laneNumber(shapeOf(m, op.getType()), at)] =
        laneAt(m, op.getValueToStore(), from);
  });
  m.setLanes(op, lanes);
}

void mask(Machine &m, Value result, ArrayRef<Scalar> sizes) {
  tabulate(m, result, [&](Position at) {
    // A vector of rank zero has one size.
    at.resize(sizes.size());
    Scalar inside{Term::boolean(true)};
    for (auto [size, index] : llvm::zip(sizes, at))
      inside.dependOn(size).bits &= sgt(size.bits, index);
    return inside;
  });
}

/// Adds `part` to `total`, unless a mask around `op` leaves this place out.
template <typename Op>
void accumulate(Machine &m, Op op, ArrayRef<int64_t> at, Scalar &total,
                const Scalar &part) {
  Scalar next = combine(m, op.getKind(), op->getResult(0), total, part);
  Value mask = maskAround(op);
  total = mask ? m.select(laneAt(m, mask, at), next, total) : next;
}

void reduce(Machine &m, ReductionOp op) {
  Scalars lanes;
  for (const Scalar &lane : m.lanes(op.getVector()))
    lanes.push_back(underFastMath(m, op, lane));
  Value mask = maskAround(op);
  size_t next = 0;
  Scalar total;
  if (op.getAcc()) {
    total = underFastMath(m, op, m.scalar(op.getAcc()));
  } else {
    while (mask && next < lanes.size() && !m.branchOn(m.lanes(mask)[next]))
      ++next;
    // Nothing says what a reduction of no lanes gives.
    total = next < lanes.size()
                ? lanes[next++]
                : Scalar{.bits = Term::zero(m.widthOf(op.getType())),
                         .unspecified = true};
  }
  for (; next < lanes.size(); ++next) {
    accumulate(m, op, next, total, lanes[next]);
    total = underFastMath(m, op, total);
  }
  using Flags = arith::FastMathFlags;
  total.unspecified |=
      bitEnumClear(op.getFastmath(), Flags::nnan | Flags::ninf) != Flags::none;
  // Such a lane makes poison in every order.
  if (!mask && llvm::any_of(lanes, [](const Scalar &lane) {
        return lane.poison.isTrue() && !lane.unspecified;
      }))
    total.unspecified = false;
  m.set(op, total);
}

void reduceDimensions(Machine &m, MultiDimReductionOp op) {
  // Upstream folds it to its source, though that drops the accumulator.
  if (op.getType() == op.getSourceVectorType())
    m.unsupported("a reduction over no dimension");
  Scalars totals(m.lanes(op.getAcc()));
  forEachPosition(shapeOf(m, op.getSourceVectorType()), [&](Position from) {
    Position at;
    for (auto [d, index] : llvm::enumerate(from))
      if (!op.isReducedDim(d))
        at.push_back(index);
    accumulate(m, op, from, totals[laneNumber(shapeOf(m, op.getType()), at)],
               laneAt(m, op.getSource(), from));
  });
  m.setLanes(op, totals);
}

/// A lane of `factor`, as wide as those of `result`.
Scalar promoted(Machine &m, Value factor, ArrayRef<int64_t> at, Type result) {
  Type from = getElementTypeOrSelf(factor), to = getElementTypeOrSelf(result);
  Scalar lane = laneAt(m, factor, at);
  if (from == to)
    return lane;
  if (isa<FloatType>(from) != isa<FloatType>(to) ||
      m.widthOf(from) >= m.widthOf(to))
    m.unsupported("this mixture of types");
  lane.bits =
      isa<FloatType>(to)
          ? Float(formatOf(m, from), lane.bits).convert(formatOf(m, to)).bits
          : lane.bits.sext(m.widthOf(to));
  return lane;
}

void contract(Machine &m, ContractionOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  SmallVector<int64_t> space;
  op.getIterationBounds(space);
  Scalars totals(m.lanes(op.getAcc()));
  forEachPosition(
      shapeOf(m, VectorType::get(space, op.getLhsType().getElementType())),
      [&](Position at) {
        auto in = [&](int i) {
          return applyPermutationMap<int64_t>(maps[i], at);
        };
        accumulate(m, op, at,
                   totals[laneNumber(shapeOf(m, op.getType()), in(2))],
                   combine(m, CombiningKind::MUL, op,
                           promoted(m, op.getLhs(), in(0), op.getType()),
                           promoted(m, op.getRhs(), in(1), op.getType())));
      });
  m.setLanes(op, totals);
}

void outerProduct(Machine &m, OuterProductOp op) {
  if (maskAround(op) && !op.getAcc())
    m.unsupported("a mask and no accumulator");
  tabulate(m, op, [&](Position at) {
    Scalar product =
        combine(m, CombiningKind::MUL, op, laneAt(m, op.getLhs(), at[0]),
                laneAt(m, op.getRhs(), ArrayRef(at).drop_front()));
    if (!op.getAcc())
      return product;
    Scalar total = laneAt(m, op.getAcc(), at);
    accumulate(m, op, at, total, product);
    return total;
  });
}

/// The op within looks for its mask itself.
void runMasked(Machine &m, MaskOp op) {
  Operation *inner = op.getMaskableOp();
  if (inner && !OpTable::get().has(inner->getName()))
    m.unsupported("an op without semantics");
  m.set(op.getResults(), m.run(op.getMaskRegion()));
  if (!op.getPassthru())
    return;
  Value result = op.getResult(0);
  if (shapeOf(m, result.getType()) != op.getMask().getType().getShape())
    m.unsupported("a mask of another shape than its result");
  tabulate(m, result, [&](Position at) {
    return m.select(laneAt(m, op.getMask(), at), laneAt(m, result, at),
                    laneAt(m, op.getPassthru(), at));
  });
}

void scan(Machine &m, ScanOp op) {
  m.restsOn(Term::boolean(true),
            "only an exclusive scan starts from its initial value, and the "
            "second result is the last slice of the first");
  size_t d = op.getReductionDim();
  Scalars totals(m.lanes(op.getInitialValue()));
  tabulate(m, op.getDest(), [&](Position at) {
    Position across = at;
    across.erase(across.begin() + d);
    Scalar &total =
        totals[laneNumber(shapeOf(m, op.getInitialValueType()), across)];
    if (!at[d])
      return op.getInclusive() ? total = laneAt(m, op.getSource(), at) : total;
    at[d] -= !op.getInclusive();
    return total = combine(m, op.getKind(), op.getSource(), total,
                           laneAt(m, op.getSource(), at));
  });
  m.setLanes(op.getAccumulatedValue(), totals);
}

} // namespace

Value maskAround(Operation *op) {
  auto masking = dyn_cast<MaskOp>(op->getParentOp());
  return masking ? masking.getMask() : Value();
}

void addVectorOps(OpTable &table) {
  table.add<FromElementsOp>([](Machine &m, FromElementsOp op) {
    m.setLanes(op, scalarsOf(m, op.getElements()));
  });
  table.add<ToElementsOp>([](Machine &m, ToElementsOp op) {
    for (auto [result, lane] :
         llvm::zip(op.getResults(), m.lanes(op.getSource())))
      m.set(result, lane);
  });
  table.add<ExtractOp>([](Machine &m, ExtractOp op) {
    extractPart(m, op, op.getSource(), scalarsOf(m, op.getMixedPosition()));
  });
  table.add<InsertOp>([](Machine &m, InsertOp op) {
    insertPart(m, op, op.getDest(), scalarsOf(m, op.getMixedPosition()),
               op.getValueToStore());
  });
  table.add<ShapeCastOp>(
      [](Machine &m, ShapeCastOp op) { m.set(op, m.get(op.getSource())); });
  table.add<BitCastOp>([](Machine &m, BitCastOp op) {
    reinterpretLanes(m, op.getSource(), op, laneCount(m, op.getType()));
  });
  table.add<BroadcastOp>(broadcast);
  table.add<ShuffleOp>(shuffle);
  table.add<TransposeOp>(transpose);
  table.add<InterleaveOp>(interleave);
  table.add<DeinterleaveOp>(deinterleave);
  table.add<ExtractStridedSliceOp>(extractSlice);
  table.add<InsertStridedSliceOp>(insertSlice);

  table.add<VectorScaleOp>([](Machine &m, VectorScaleOp op) {
    m.execution.scenario.noteBound("a vscale of 1");
    m.set(op, indexScalar(1));
  });
  table.add<StepOp>([](Machine &m, StepOp op) {
    tabulate(m, op, [](Position at) { return indexScalar(at[0]); });
  });
  table.add<CreateMaskOp>([](Machine &m, CreateMaskOp op) {
    mask(m, op, scalarsOf(m, op.getOperands()));
  });
  table.add<ConstantMaskOp>([](Machine &m, ConstantMaskOp op) {
    mask(m, op, llvm::map_to_vector(op.getMaskDimSizes(), indexScalar));
  });

  addLanewise<FMAOp>(
      table, [](Lane &x) { return fma(x.real(0), x.real(1), x.real(2)); });
  table.add<ReductionOp>(reduce);
  table.add<MultiDimReductionOp>(reduceDimensions);
  table.add<ScanOp>(scan);
  table.add<ContractionOp>(contract);
  table.add<OuterProductOp>(outerProduct);
  table.add<MaskOp>(runMasked);
  addVectorAccessOps(table);
}

} // namespace firfuzz
