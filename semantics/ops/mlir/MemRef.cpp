// The meaning of the memref dialect's ops that allocate and access memory.

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/Lanewise.h"
#include "semantics/ops/mlir/View.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::memref;

namespace firfuzz {

void allocateMemRef(Machine &m, Value result, Machine::Storage storage,
                    ArrayRef<Scalar> sizes) {
  Term count = Term::constant(64, 1);
  for (const Scalar &size : llvm::reverse(sizes)) {
    m.undefinedIf(m.defined(size).isNegative() ||
                      smulOverflows(count, size.bits),
                  "a memref's size is negative or too large");
    count *= size.bits;
  }
  View view = View::dense({}, sizes);
  if (auto type = dyn_cast<MemRefType>(result.getType());
      type && !type.getLayout().isIdentity() && type.isStrided()) {
    auto [strides, offset] = type.getStridesAndOffset();
    view.offset = indexScalar(ShapedType::isStatic(offset) ? offset : 0);
    Term end = view.offset.bits + 1;
    for (auto [size, stride, stated] :
         llvm::zip(sizes, view.strides, strides)) {
      if (ShapedType::isStatic(stated))
        stride = indexScalar(stated);
      if (stated < 0 && ShapedType::isStatic(stated))
        m.unsupported("a negative stride");
      end += (size.bits - 1) * stride.bits;
    }
    count = ite(count == 0, count, end);
  }
  view.base = m.allocate(storage, getElementTypeOrSelf(result), count);
  view.assignTo(m, result);
}

void copyMemRef(Machine &m, Value from, Value to, ArrayRef<Scalar> sizes) {
  SmallVector<LoopRange, 2> ranges;
  for (const Scalar &size : sizes)
    ranges.push_back({indexScalar(0), size, indexScalar(1)});
  Type type = getElementTypeOrSelf(from);
  forEachTrip(m, ranges, [&](Data counters) {
    Scalars at = llvm::map_to_vector<4>(
        counters, [](const Datum &counter) { return counter.scalar(); });
    Datum element = m.load(elementAddress(m, from, at), type);
    m.store(elementAddress(m, to, at), type, element);
  });
}

namespace {

template <typename Op>
void allocate(Machine &m, Op op, Machine::Storage storage) {
  if (!op.getSymbolOperands().empty())
    m.unsupported("a layout with symbols");
  allocateMemRef(m, op, storage, scalarsOf(m, op.getMixedSizes()));
}

void reallocate(Machine &m, ReallocOp op) {
  View old = View::of(m, op.getSource());
  Scalar size = op.getDynamicResultSize()
                    ? m.scalar(op.getDynamicResultSize())
                    : indexScalar(op.getType().getDimSize(0));
  allocateMemRef(m, op, Machine::Storage::Heap, size);
  copyMemRef(m, op.getSource(), op,
             Scalar::from(smin(size.bits, old.sizes[0].bits), old.sizes[0]));
  m.free(old.base);
}

void getGlobal(Machine &m, GetGlobalOp op) {
  semantics::Execution &e = m.execution;
  auto global =
      dyn_cast_or_null<GlobalOp>(e.program.lookup(op.getNameAttr().getAttr()));
  if (!global)
    m.unsupported("a global of another module");
  if (!e.scenario.targets.empty() && !global.getConstant())
    e.scenario.noteBound("arguments that are no symbol of the module");
  View::dense(semantics::pointerTo(e.scenario.blockOf(global)),
              llvm::map_to_vector(op.getType().getShape(), indexScalar))
      .assignTo(m, op);
}

void dimension(Machine &m, DimOp op) {
  Scalars sizes = View::of(m, op.getSource()).sizes;
  const Term &index = m.defined(m.scalar(op.getIndex()));
  m.undefinedIf(uge(index, sizes.size()), "a memref has no such dimension");
  m.set(op, sizes[m.pick(index)]);
}

/// Whether the bytes that two views span overlap, and they are not one view.
Term overlapInPart(Machine &m, Value first, Value second) {
  View a = View::of(m, first), b = View::of(m, second);
  if (a.base.block != b.base.block)
    return Term::boolean(false);
  uint64_t bytes = m.sizeOf(getElementTypeOrSelf(first));
  auto spanOf = [&](const View &view) {
    Term start = view.base.bits + view.offset.bits * bytes, end = start + bytes;
    for (auto [size, stride] : llvm::zip(view.sizes, view.strides))
      end += (size.bits - 1) * stride.bits * bytes;
    return std::pair(start, end);
  };
  auto [aStart, aEnd] = spanOf(a);
  auto [bStart, bEnd] = spanOf(b);
  Term overlap = ult(aStart, bEnd) && ult(bStart, aEnd),
       differ = aStart != bStart;
  for (auto [size, one, other] : llvm::zip(a.sizes, a.strides, b.strides)) {
    overlap &= size.bits != 0;
    differ |= one.bits != other.bits;
  }
  return overlap && differ;
}

void copy(Machine &m, CopyOp op) {
  Scalars from = View::of(m, op.getSource()).sizes;
  Scalars to = View::of(m, op.getTarget()).sizes;
  Term differ = Term::boolean(from.size() != to.size());
  for (auto [one, other] : llvm::zip(from, to))
    differ |= m.defined(one) != m.defined(other);
  m.undefinedIf(differ, "a copy between memrefs of different shapes");
  // It lowers to `memcpy`.
  if (!m.runsOutput())
    m.undefinedIf(overlapInPart(m, op.getSource(), op.getTarget()),
                  "a copy between memrefs that overlap");
  copyMemRef(m, op.getSource(), op.getTarget(), from);
}

template <typename Op>
Scalar addressOf(Machine &m, Op op) {
  return elementAddress(m, op.getMemref(), scalarsOf(m, op.getIndices()));
}

/// There is one thread, so nothing comes between the load and the store.
template <typename Op>
void update(Machine &m, Op op, function_ref<Datum(const Datum &)> next) {
  Scalar address = addressOf(m, op);
  Datum old = m.load(address, op.getType());
  m.store(address, op.getType(), next(old));
  m.set(op, old);
}

} // namespace

void addMemRefOps(OpTable &table) {
  table.add<AllocOp>(
      [](Machine &m, AllocOp op) { allocate(m, op, Machine::Storage::Heap); });
  table.add<AllocaOp>([](Machine &m, AllocaOp op) {
    allocate(m, op, Machine::Storage::Stack);
    m.execution.memory.noteScopedAlloca();
  });
  table.add<ReallocOp>(reallocate);
  table.add<DeallocOp>([](Machine &m, DeallocOp op) {
    m.free(View::of(m, op.getMemref()).base);
  });
  table.add<AllocaScopeOp>([](Machine &m, AllocaScopeOp op) {
    m.set(op.getResults(), m.run(op.getBodyRegion()));
  });
  table.add<GetGlobalOp>(getGlobal);

  table.add<LoadOp>([](Machine &m, LoadOp op) {
    m.set(op, m.load(addressOf(m, op), op.getType()));
  });
  table.add<StoreOp>([](Machine &m, StoreOp op) {
    m.store(addressOf(m, op), op.getValue().getType(), m.get(op.getValue()));
  });
  table.add<CopyOp>(copy);
  table.add<PrefetchOp>([](Machine &, PrefetchOp) {});
  table.add<AtomicRMWOp>([](Machine &m, AtomicRMWOp op) {
    update(m, op, [&](const Datum &old) -> Datum {
      const Scalar &value = m.scalar(op.getValue());
      return op.getKind() == arith::AtomicRMWKind::assign
                 ? value
                 : combine(m, op.getKind(), op.getType(), old.scalar(), value);
    });
  });
  table.add<GenericAtomicRMWOp>([](Machine &m, GenericAtomicRMWOp op) {
    update(m, op,
           [&](const Datum &old) { return m.run(op.getAtomicBody(), old)[0]; });
  });

  table.add<DimOp>(dimension);
  table.add<RankOp>([](Machine &m, RankOp op) {
    m.set(op, indexScalar(View::of(m, op.getMemref()).sizes.size()));
  });
  addViewOps(table);
  addBufferizationOps(table);
}

} // namespace firfuzz
