// The ops of FIR that allocate, read and write.

#include "semantics/interpreter/Execution.h"
#include "semantics/ops/fir/Addressing.h"
#include "semantics/runtime/Events.h"
#include "semantics/runtime/Library.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace firfuzz::semantics;
using llvm::SaturatingMultiply;

namespace firfuzz {

static bool isVolatile(Value reference) {
  auto type = dyn_cast<fir::ReferenceType>(reference.getType());
  return type && type.isVolatile();
}

template <typename Op>
static Scalar allocate(Machine &m, Op op, BlockKind kind) {
  Execution &e = m.execution;
  const Layout &layout = e.layouts.of(op.getInType());
  auto countOf = [&](const Scalar &count) {
    // Lowering gives the heap one byte for a negative size.
    if (kind == BlockKind::Stack)
      m.undefinedIf(m.defined(count).isNegative(), "negative size");
    return e.pickCount(count);
  };
  uint64_t size = layout.size;
  if (layout.dynamic && layout.kind == Layout::Array) {
    auto array = dyn_cast<fir::SequenceType>(layout.type);
    const Layout &element = array ? *layout.element : layout;
    size = element.dynamic
               ? SaturatingMultiply(element.unit().size,
                                    countOf(lengthOf(m, op.getTypeparams())))
               : element.size;
    if (array)
      for (int64_t extent : array.getShape())
        size = SaturatingMultiply<uint64_t>(size, extent < 0 ? 1 : extent);
  }
  for (Value extent : op.getShape())
    size = SaturatingMultiply(size, countOf(wordOf(m, extent)));
  Scalar pointer = e.memory.allocate(kind, layout, size);
  Allocation &allocation = e.memory.at(pointer.block);
  if (!op->getRawDictionaryAttrs().empty()) {
    allocation.isTarget = op->hasAttr(fir::getTargetAttrName());
    // It holds the value of an expression, which no callee may define.
    allocation.isReadOnly = op->hasAttr(fir::getAdaptToByRefAttrName());
  }
  // Code generation moves an alloca of constant size out of all loops.
  if (kind == BlockKind::Stack &&
      !llvm::all_of(op->getOperands(), [](Value operand) {
        return fir::getIntIfConstant(operand).has_value();
      }))
    e.memory.noteDynamicAlloca();
  return pointer;
}

Datum semantics::load(Machine &m, Value reference, Type type) {
  Datum datum = m.load(m.scalar(reference), type);
  return isVolatile(reference)
             ? loadVolatile(m.execution, m.scalar(reference), type, datum)
             : datum;
}

void semantics::store(Machine &m, Value reference, Type type,
                      const Datum &datum) {
  m.store(m.scalar(reference), type, datum);
  if (isVolatile(reference))
    noteVolatileAccess(m.execution, Event::VolatileStore, type, datum,
                       m.scalar(reference));
}

static void copy(Machine &m, fir::CopyOp op) {
  Execution &e = m.execution;
  Type type = fir::unwrapRefType(op.getSource().getType());
  if (isVolatile(op.getSource()) || isVolatile(op.getDestination()))
    return store(m, op.getDestination(), type, load(m, op.getSource(), type));
  copyMemory(e, m.scalar(op.getDestination()), m.scalar(op.getSource()),
             m.sizeOf(type), !op.getNoOverlap());
}

static void saveResult(Machine &m, fir::SaveResultOp op) {
  Execution &e = m.execution;
  Type type = op.getValue().getType();
  Datum value = m.get(op.getValue());
  if (auto array = dyn_cast<fir::SequenceType>(type); array && op.getShape()) {
    SmallVector<Scalar, 3> extents = Shape(m, op.getShape()).extents;
    const Layout &element = e.layouts.of(array.getEleTy());
    uint64_t size = element.size;
    if (element.dynamic)
      size = SaturatingMultiply(element.unit().size,
                                e.pickCount(lengthOf(m, op.getTypeparams())));
    for (const Scalar &extent : extents)
      size = SaturatingMultiply(size, e.pickCount(extent));
    value = withSize(e, value, size);
    if (value.bytes().size() != size)
      m.undefined("result saved with another size");
    noteSavedExtents(e, value, extents);
  }
  store(m, op.getMemref(), type, value);
}

static void convertCharacters(Machine &m, fir::CharConvertOp op) {
  auto unitOf = [&](Value string) -> const Layout & {
    return m.execution.layouts.of(fir::unwrapRefType(string.getType())).unit();
  };
  const Layout &from = unitOf(op.getFrom()), &to = unitOf(op.getTo());
  uint64_t count = m.execution.pickCount(wordOf(m, op.getCount()));
  for (uint64_t i = 0; i < count; ++i) {
    Scalar code = m.load(m.advance(m.scalar(op.getFrom()), word(i * from.size)),
                         from.type)
                      .scalar();
    m.store(m.advance(m.scalar(op.getTo()), word(i * to.size)), to.type,
            Scalar::from(code.bits.zext(to.width), code));
  }
}

void addFirMemoryOps(OpTable &table) {
  table.add<fir::AllocaOp>([](Machine &m, fir::AllocaOp op) {
    m.set(op, allocate(m, op, BlockKind::Stack));
  });
  table.add<fir::AllocMemOp>([](Machine &m, fir::AllocMemOp op) {
    m.set(op, allocate(m, op, BlockKind::Heap));
  });
  table.add<fir::FreeMemOp>(
      [](Machine &m, fir::FreeMemOp op) { m.free(m.scalar(op.getHeapref())); });
  table.add<fir::LoadOp>([](Machine &m, fir::LoadOp op) {
    m.set(op, load(m, op.getMemref(), op.getType()));
  });
  table.add<fir::StoreOp>([](Machine &m, fir::StoreOp op) {
    store(m, op.getMemref(), op.getValue().getType(), m.get(op.getValue()));
  });
  table.add<fir::CopyOp>(copy);
  table.add<fir::SaveResultOp>(saveResult);
  table.add<fir::CharConvertOp>(convertCharacters);
  table.add<fir::PrefetchOp>([](Machine &, fir::PrefetchOp) {});
}

} // namespace firfuzz
