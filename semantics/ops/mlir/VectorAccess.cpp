// The meaning of the ops that move vectors out of and into memrefs and tensors.
// Each lane is an access of its own, and each mask is a path.

#include "semantics/ops/mlir/Vector.h"
#include "semantics/ops/mlir/View.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::vector;

namespace firfuzz {
namespace {

/// The numbers in a memref or a tensor.
class Elements {
public:
  /// With `mayOverrun`, an output's lanes may run on into the next row, as they
  /// do on every target. An input may not count on that.
  Elements(Machine &m, Value base, bool mayOverrun)
      : m(m), base(base), type(getElementTypeOrSelf(base)),
        isChecked(!mayOverrun || !m.runsOutput()) {
    if (!type.isIntOrIndexOrFloat())
      m.unsupported("elements that are not numbers");
    if (isMemory()) {
      sizes = View::of(m, base).sizes;
      return;
    }
    shape = extentsOf(m, base);
    sizes = llvm::map_to_vector<4>(shape, indexScalar);
    llvm::append_range(lanes, elementsOf(m, base));
  }

  Scalar read(ArrayRef<Scalar> at) {
    if (isMemory())
      return m.load(addressOf(at), type).scalar();
    std::optional<size_t> number = numberOf(at);
    return number ? lanes[*number] : Scalar::poisonOf(m.widthOf(type));
  }

  void write(ArrayRef<Scalar> at, const Scalar &value) {
    if (isMemory())
      m.store(addressOf(at), type, value);
    else if (std::optional<size_t> number = numberOf(at))
      lanes[*number] = value;
    else
      llvm::fill(lanes, Scalar::poisonOf(m.widthOf(type)));
  }

  /// An op that writes a tensor gives a new one.
  void finish(Operation *op) {
    if (!isMemory())
      setShaped(m, op->getResult(0), shape, lanes);
  }

  Scalars sizes;

private:
  bool isMemory() const { return isa<BaseMemRefType>(base.getType()); }

  Scalar addressOf(ArrayRef<Scalar> at) {
    return (isChecked ? elementAddress : uncheckedAddress)(m, base, at);
  }

  std::optional<size_t> numberOf(ArrayRef<Scalar> at) {
    Term inside = Term::boolean(true);
    for (auto [index, extent] : llvm::zip(at, shape))
      inside &= !index.poison && ult(index.bits, extent);
    if (!keepsRule(m, inside, "an index is out of its tensor's bounds"))
      return std::nullopt;
    return laneNumber(shape, llvm::map_to_vector<4>(at, [&](const Scalar &i) {
                        return m.pick(m.defined(i));
                      }));
  }

  Machine &m;
  Value base;
  Type type;
  bool isChecked;
  /// Of a tensor.
  Position shape;
  Scalars lanes;
};

bool isSet(Machine &m, Value mask, ArrayRef<int64_t> at) {
  return !mask || m.branchOn(laneAt(m, mask, at));
}

/// `start`, moved along its last dimensions.
Scalars moved(Machine &m, ArrayRef<Scalar> start, ArrayRef<int64_t> by) {
  Scalars at(start);
  for (; by.size() > at.size(); by.consume_front())
    if (by.front())
      m.unsupported("a vector with more dimensions than its memory");
  for (auto [step, index] : llvm::zip(llvm::reverse(by), llvm::reverse(at)))
    index.bits = index.bits + step;
  return at;
}

/// Says where a lane lies, or that it is left out. It gets the lanes in order.
using Placement = function_ref<std::optional<Scalars>(Position)>;

void readLanes(Machine &m, Value result, Elements from, Value otherwise,
               Placement place) {
  tabulate(m, result, [&](Position lane) {
    if (std::optional<Scalars> at = place(lane))
      return from.read(*at);
    return isa<VectorType>(otherwise.getType()) ? laneAt(m, otherwise, lane)
                                                : m.scalar(otherwise);
  });
}

void writeLanes(Machine &m, Value vector, Elements &to, Placement place) {
  forEachPosition(shapeOf(m, vector.getType()), [&](Position lane) {
    if (std::optional<Scalars> at = place(lane))
      to.write(*at, laneAt(m, vector, lane));
  });
}

auto transferred(Machine &m, VectorTransferOpInterface op, Scalars sizes) {
  AffineMap map = op.getPermutationMap();
  Scalars start = scalarsOf(m, op.getIndices());
  Value mask = op.getMask() ? op.getMask() : maskAround(op);
  // For each dimension of the memory, the vector's that runs along it.
  SmallVector<std::optional<unsigned>> along;
  for (auto [d, first] : llvm::enumerate(start)) {
    along.push_back(
        map.getResultPosition(getAffineDimExpr(d, op.getContext())));
    if (m.runsOutput())
      continue;
    m.restsOn(first.bits.isNegative(),
              "a transfer that starts below zero is undefined");
    m.undefinedIf(along[d] ? m.defined(first).isNegative() ||
                                 saddOverflows(first.bits, sizes[d].bits)
                           : uge(m.defined(first), m.defined(sizes[d])),
                  "a transfer starts out of bounds");
  }
  return [=, &m](Position lane) mutable -> std::optional<Scalars> {
    Scalars at = start;
    Position inMask;
    Scalar inside{Term::boolean(true)};
    for (auto [index, size, own] : llvm::zip(at, sizes, along)) {
      if (!own)
        continue;
      index.bits = index.bits + inMask.emplace_back(lane[*own]);
      if (!op.isDimInBounds(*own))
        inside.dependOn(index).dependOn(size).bits &=
            slt(index.bits, size.bits);
    }
    // With nothing to run along, a mask has one lane.
    inMask.resize(std::max<size_t>(inMask.size(), 1));
    if (isSet(m, mask, inMask) && m.branchOn(inside))
      return at;
    return std::nullopt;
  };
}

template <typename Op>
auto masked(Machine &m, Op op) {
  return [&m, mask = op.getMask(), start = scalarsOf(m, op.getIndices())](
             Position lane) -> std::optional<Scalars> {
    if (!isSet(m, mask, lane))
      return std::nullopt;
    return moved(m, start, lane);
  };
}

/// The lanes that are set lie side by side.
template <typename Op>
auto packed(Machine &m, Op op) {
  if (op.getMaskVectorType().getRank() != 1)
    m.unsupported("a vector of several dimensions");
  return [&m, mask = op.getMask(), start = scalarsOf(m, op.getIndices()),
          count = int64_t(0)](Position lane) mutable -> std::optional<Scalars> {
    if (!isSet(m, mask, lane))
      return std::nullopt;
    return moved(m, start, count++);
  };
}

template <typename Op>
auto indexed(Machine &m, Op op) {
  if (maskAround(op) || op.getOffsets().empty())
    m.unsupported("this form");
  return [=, &m, start = scalarsOf(m, op.getOffsets())](
             Position lane) mutable -> std::optional<Scalars> {
    if (!isSet(m, op.getMask(), lane))
      return std::nullopt;
    Scalars at = start;
    const Scalar &index = laneAt(m, op.getIndices(), lane);
    at.back().dependOn(index).bits += index.bits.sext(64);
    return at;
  };
}

void scatter(Machine &m, ScatterOp op) {
  Elements to(m, op.getBase(), /*mayOverrun=*/true);
  auto place = indexed(m, op);
  SmallVector<Term> taken;
  writeLanes(m, op.getValueToStore(), to, [&](Position lane) {
    std::optional<Scalars> at = place(lane);
    if (at) {
      for (const Term &other : taken)
        m.undefinedIf(other == at->back().bits, "a scatter repeats an index");
      taken.push_back(at->back().bits);
    }
    return at;
  });
  to.finish(op);
}

template <typename Op, auto Place>
void loadSome(Machine &m, Op op) {
  readLanes(m, op, {m, op.getBase(), /*mayOverrun=*/true}, op.getPassThru(),
            Place(m, op));
}

template <typename Op, auto Place>
void storeSome(Machine &m, Op op) {
  Elements to(m, op.getBase(), /*mayOverrun=*/true);
  writeLanes(m, op.getValueToStore(), to, Place(m, op));
}

/// Both see the same bytes where the new elements have no padding.
void typeCast(Machine &m, TypeCastOp op) {
  MemRefType type = op.getResultMemRefType();
  Type element = type.getElementType();
  if (m.sizeOf(element) !=
      laneCount(m, element) * m.sizeOf(getElementTypeOrSelf(element)))
    m.unsupported("vectors with padding");
  View::dense(View::of(m, op.getMemref()).base,
              llvm::map_to_vector(type.getShape(), indexScalar))
      .assignTo(m, op);
}

} // namespace

void loadVector(Machine &m, Value result, Value memref,
                ArrayRef<Scalar> start) {
  if (getElementTypeOrSelf(memref) == result.getType())
    return m.set(result,
                 m.load(elementAddress(m, memref, start), result.getType()));
  readLanes(m, result, {m, memref, /*mayOverrun=*/true}, {},
            [&](Position lane) { return moved(m, start, lane); });
}

void storeVector(Machine &m, Value vector, Value memref,
                 ArrayRef<Scalar> start) {
  if (getElementTypeOrSelf(memref) == vector.getType())
    return m.store(elementAddress(m, memref, start), vector.getType(),
                   m.get(vector));
  Elements to(m, memref, /*mayOverrun=*/true);
  writeLanes(m, vector, to,
             [&](Position lane) { return moved(m, start, lane); });
}

void addVectorAccessOps(OpTable &table) {
  table.add<TransferReadOp>([](Machine &m, TransferReadOp op) {
    Elements from(m, op.getBase(), /*mayOverrun=*/false);
    readLanes(m, op, from, op.getPadding(), transferred(m, op, from.sizes));
  });
  table.add<TransferWriteOp>([](Machine &m, TransferWriteOp op) {
    Elements to(m, op.getBase(), /*mayOverrun=*/false);
    writeLanes(m, op.getValueToStore(), to, transferred(m, op, to.sizes));
    to.finish(op);
  });
  table.add<LoadOp>([](Machine &m, LoadOp op) {
    loadVector(m, op, op.getBase(), scalarsOf(m, op.getIndices()));
  });
  table.add<StoreOp>([](Machine &m, StoreOp op) {
    storeVector(m, op.getValueToStore(), op.getBase(),
                scalarsOf(m, op.getIndices()));
  });
  table.add<MaskedLoadOp>(loadSome<MaskedLoadOp, masked<MaskedLoadOp>>);
  table.add<MaskedStoreOp>(storeSome<MaskedStoreOp, masked<MaskedStoreOp>>);
  table.add<ExpandLoadOp>(loadSome<ExpandLoadOp, packed<ExpandLoadOp>>);
  table.add<CompressStoreOp>(
      storeSome<CompressStoreOp, packed<CompressStoreOp>>);
  table.add<GatherOp>(loadSome<GatherOp, indexed<GatherOp>>);
  table.add<ScatterOp>(scatter);
  table.add<TypeCastOp>(typeCast);
}

} // namespace firfuzz
