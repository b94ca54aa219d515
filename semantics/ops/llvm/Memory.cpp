// The ops of the `llvm` dialect that allocate, address, read and write, and
// those on aggregates.

#include "semantics/ops/fir/Addressing.h"
#include "semantics/runtime/Events.h"
#include "semantics/runtime/Library.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::LLVM;
using namespace firfuzz::semantics;

namespace firfuzz {

static bool isFixed(Value size) {
  Operation *op = size.getDefiningOp();
  return isa_and_nonnull<ConstantOp, MulOp, SExtOp>(op) &&
         llvm::all_of(op->getOperands(), isFixed);
}

static void allocate(Machine &m, AllocaOp op) {
  Execution &e = m.execution;
  Scalar count = wordOf(m, op.getArraySize());
  m.undefinedIf(m.defined(count).isNegative(), "negative size");
  m.set(op, m.allocate(Machine::Storage::Stack, op.getElemType(), count.bits));
  // As for `fir.alloca`, constant extents do not count.
  Value size = op.getArraySize();
  if (!op->getBlock()->isEntryBlock() &&
      (size.getDefiningOp<ConstantOp>() || !isFixed(size)))
    e.memory.noteDynamicAlloca();
}

/// When a pointer is neither in its block nor at the end of it.
static Term isOutOfBounds(Execution &e, const Scalar &pointer) {
  if (!pointer.block)
    return Term::boolean(!pointer.unspecified) && ult(pointer.bits, baseOf(1));
  if (e.memory.at(pointer.block).kind > BlockKind::Constant)
    return Term::boolean(false);
  // The program may know such a block to be larger than it is made.
  if (isShared(pointer.block) && e.scenario.originOf(pointer.block).guessedSize)
    return offsetOf(pointer).isNegative();
  return ugt(offsetOf(pointer), e.memory.load(pointer.block).bytes.size());
}

static void elementPointer(Machine &m, GEPOp op) {
  Execution &e = m.execution;
  if (!isa<LLVMPointerType>(op.getType()))
    m.unsupported("vectors");
  auto promises = [&](GEPNoWrapFlags flag) {
    return bitEnumContainsAny(op.getNoWrapFlags(), flag);
  };
  Scalar pointer = m.scalar(op.getBase());
  Term offset = word(0).bits;
  const Layout *layout = nullptr;
  auto operand = op.getDynamicIndices().begin();
  for (int32_t constant : op.getRawConstantIndices()) {
    Scalar index = constant == GEPOp::kDynamicIndex ? wordOf(m, *operand++)
                                                    : word(constant);
    Scalar size = word(1);
    if (layout && layout->kind == Layout::Record) {
      index = word(layout->fields[constant].offset);
      layout = layout->fields[constant].layout;
    } else {
      layout = layout ? layout->element : &e.layouts.of(op.getElemType());
      size = word(layout->size);
    }
    Scalar step = index * size, next = m.advance(pointer, step);
    if (promises(GEPNoWrapFlags::nusw))
      next.poisonIf(smulOverflows(index.bits, size.bits) ||
                    saddOverflows(offset, step.bits));
    if (promises(GEPNoWrapFlags::nuw))
      next.poisonIf(umulOverflows(index.bits, size.bits) ||
                    uaddOverflows(pointer.bits, step.bits));
    if (promises(GEPNoWrapFlags::inboundsFlag) && !step.bits.isZero())
      next.poisonIf(step.bits != 0 &&
                    (isOutOfBounds(e, pointer) || isOutOfBounds(e, next)));
    offset += step.bits;
    pointer = std::move(next);
  }
  m.set(op, pointer);
}

template <typename Op>
static void requirePlain(Machine &m, Op op, Type type) {
  if (op.getOrdering() != AtomicOrdering::not_atomic)
    m.unsupported("an atomic access");
  // LLVM packs the bits of a vector, where a memref gives each element bytes.
  if (auto vector = dyn_cast<VectorType>(type);
      vector && vector.getElementType().isIntOrFloat() &&
      vector.getElementTypeBitWidth() != 8 * m.sizeOf(vector.getElementType()))
    m.unsupported("a vector in memory whose lanes are packed");
}

static void load(Machine &m, LoadOp op) {
  requirePlain(m, op, op.getType());
  Scalar pointer = m.scalar(op.getAddr());
  Datum datum = m.load(pointer, op.getType());
  m.set(op, op.getVolatile_()
                ? loadVolatile(m.execution, pointer, op.getType(), datum)
                : datum);
}

static void store(Machine &m, StoreOp op) {
  Type type = op.getValue().getType();
  requirePlain(m, op, type);
  m.store(m.scalar(op.getAddr()), type, m.get(op.getValue()));
  if (op.getVolatile_())
    noteVolatileAccess(m.execution, Event::VolatileStore, type,
                       m.get(op.getValue()), m.scalar(op.getAddr()));
}

template <typename Op>
static void copy(Machine &m, Op op) {
  Execution &e = m.execution;
  uint64_t size = pickSize(e, m.scalar(op.getLen()));
  if (op.getIsVolatile())
    m.unsupported("a volatile copy");
  copyMemory(e, m.scalar(op.getDst()), m.scalar(op.getSrc()), size,
             std::is_same_v<Op, MemmoveOp>);
}

static void fill(Machine &m, MemsetOp op) {
  if (op.getIsVolatile())
    m.unsupported("a volatile fill");
  fillMemory(m.execution, m.scalar(op.getDst()), m.scalar(op.getVal()),
             pickSize(m.execution, m.scalar(op.getLen())));
}

/// The part of a value of `type` that an insert or an extract names.
static Layout::Field partAt(Machine &m, Type type, ArrayRef<int64_t> position) {
  Layout::Field part{0, &m.execution.layouts.of(type)};
  for (int64_t index : position) {
    const Layout &whole = *part.layout;
    Layout::Field inner =
        whole.element
            ? Layout::Field{index * whole.element->size, whole.element}
            : whole.fields[index];
    part = {part.offset + inner.offset, inner.layout};
  }
  return part;
}

static void extractValue(Machine &m, ExtractValueOp op) {
  Value whole = op.getContainer();
  auto [offset, layout] = partAt(m, whole.getType(), op.getPosition());
  m.set(op, m.execution.cells.decode(
                m.get(whole).bytes().slice(offset, layout->size), *layout));
}

static void insertValue(Machine &m, InsertValueOp op) {
  auto [offset, layout] = partAt(m, op.getType(), op.getPosition());
  Bytes bytes = changeable(m, op, op.getContainer());
  m.execution.cells.encode(m.get(op.getValue()), *layout,
                           bytes.slice(offset, layout->size));
  m.set(op, Datum(bytes));
}

template <typename... Ops>
static void addHints(OpTable &table) {
  (table.add<Ops>([](Machine &, Ops) {}), ...);
}

void addLLVMMemoryOps(OpTable &table) {
  table.add<AllocaOp>(allocate);
  table.add<GEPOp>(elementPointer);
  table.add<LoadOp>(load);
  table.add<StoreOp>(store);
  table.add<MemmoveOp>(copy);
  table.add<MemcpyOp>(copy);
  table.add<MemsetOp>(fill);
  table.add<StackSaveOp>([](Machine &m, StackSaveOp op) {
    m.set(op, word(m.execution.memory.stackTop()));
  });
  table.add<StackRestoreOp>([](Machine &m, StackRestoreOp op) {
    m.execution.memory.popStack(m.pick(m.defined(m.scalar(op.getPtr()))));
  });
  table.add<LifetimeStartOp>([](Machine &m, LifetimeStartOp op) {
    m.execution.memory.setLifetime(m.scalar(op.getPtr()), /*isLive=*/true);
  });
  table.add<LifetimeEndOp>([](Machine &m, LifetimeEndOp op) {
    m.execution.memory.setLifetime(m.scalar(op.getPtr()), /*isLive=*/false);
  });

  table.addLike<PoisonOp, fir::UndefOp>();
  table.addLike<UndefOp, fir::UndefOp>();
  table.addLike<ZeroOp, fir::ZeroOp>();
  table.add<ExtractValueOp>(extractValue);
  table.add<InsertValueOp>(insertValue);
  addHints<DbgDeclareOp, DbgValueOp, DbgLabelOp, Prefetch>(table);
}

} // namespace firfuzz
