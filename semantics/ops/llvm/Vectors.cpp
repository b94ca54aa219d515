// What MLIR's conversions to the `llvm` dialect emit for vectors, and the casts
// that they leave between a value and its lowered form.

#include "semantics/ops/llvm/Vectors.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/Lanewise.h"
#include "semantics/ops/Shapes.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::LLVM;
using namespace firfuzz::semantics;

namespace firfuzz {
namespace {

Scalar positionOf(Machine &m, Value position) {
  Scalar index = m.scalar(position);
  index.bits = index.bits.zext(std::max(64u, index.bits.width()));
  return index;
}

void shuffle(Machine &m, ShuffleVectorOp op) {
  Scalars both(m.lanes(op.getV1()));
  llvm::append_range(both, m.lanes(op.getV2()));
  tabulate(m, op, [&](Position at) {
    int32_t chosen = op.getMask()[at[0]];
    return chosen < 0 ? Scalar::poisonOf(both[0].bits.width()) : both[chosen];
  });
}

/// Of the lanes of all its operands, in order.
template <typename Op, arith::AtomicRMWKind Kind>
void addReduction(OpTable &table) {
  table.add<Op>([](Machine &m, Op op) {
    Scalars lanes;
    for (Value operand : op->getOperands())
      llvm::append_range(lanes, m.lanes(operand));
    Scalar total = lanes.front();
    for (const Scalar &lane : llvm::drop_begin(lanes))
      total = combine(m, Kind, op.getType(), total, lane);
    if constexpr (requires { op.getFastmathFlags(); })
      total.unspecified |= op.getFastmathFlags() != FastmathFlags::none;
    m.set(op, total);
  });
}

/// Visits the scalars of a type in order, with their offsets.
void forEachScalar(const Layout &layout, uint64_t offset,
                   function_ref<void(const Layout &, uint64_t)> visit) {
  if (layout.isScalar())
    return visit(layout, offset);
  for (auto [at, field] : layout.fields)
    forEachScalar(*field, offset + at, visit);
  for (uint64_t i = 0; layout.element && i < layout.count; ++i)
    forEachScalar(*layout.element, offset + i * layout.element->size, visit);
}

/// Whether a conversion gives `from` the type `to`.
bool lowersTo(Type from, Type to) {
  if (auto vector = dyn_cast<VectorType>(from))
    return vector.getRank() > 1
               ? isa<LLVMArrayType>(to)
               : isa<VectorType>(to) &&
                     (!vector.getRank() || vector.getElementType().isIndex());
  return from.isIndex()
             ? to.isInteger(64)
             : isa<ComplexType, MemRefType>(from) && isa<LLVMStructType>(to);
}

/// Both hold the same scalars, except that a lowered memref starts with the
/// address that was allocated.
void unrealizedCast(Machine &m, UnrealizedConversionCastOp op) {
  if (op.getNumOperands() != 1 || op.getNumResults() != 1)
    m.unsupported();
  Type from = op.getOperand(0).getType(), to = op.getType(0);
  if (!lowersTo(from, to) && !lowersTo(to, from))
    m.unsupported();
  Cells &cells = m.execution.cells;
  const Layout &source = m.execution.layouts.of(from);
  const Layout &target = m.execution.layouts.of(to);

  ArrayRef<Byte> given = cells.bytesOf(m.get(op.getOperand(0)), source);
  Scalars scalars;
  forEachScalar(source, 0, [&](const Layout &part, uint64_t at) {
    scalars.push_back(cells.decode(&given[at], part.width, part.format));
  });
  if (isa<MemRefType>(from))
    scalars.insert(scalars.begin(), scalars.front());
  ArrayRef<Scalar> rest = ArrayRef(scalars).drop_front(isa<MemRefType>(to));

  Bytes bytes = cells.makeBytes(target.size);
  forEachScalar(target, 0, [&](const Layout &part, uint64_t at) {
    if (rest.empty() || rest.front().bits.width() != part.width)
      m.unsupported();
    cells.encode(rest.consume_front(), &bytes[at], part.format);
  });
  m.set(op.getResult(0), cells.decode(bytes, target));
}

} // namespace

void addLLVMVectorOps(OpTable &table) {
  table.add<ExtractElementOp>([](Machine &m, ExtractElementOp op) {
    extractPart(m, op, op.getVector(), positionOf(m, op.getPosition()));
  });
  table.add<InsertElementOp>([](Machine &m, InsertElementOp op) {
    insertPart(m, op, op.getVector(), positionOf(m, op.getPosition()),
               op.getValue());
  });
  table.add<ShuffleVectorOp>(shuffle);

  using K = arith::AtomicRMWKind;
  addReduction<vector_reduce_add, K::addi>(table);
  addReduction<vector_reduce_mul, K::muli>(table);
  addReduction<vector_reduce_and, K::andi>(table);
  addReduction<vector_reduce_or, K::ori>(table);
  addReduction<vector_reduce_xor, K::xori>(table);
  addReduction<vector_reduce_smin, K::mins>(table);
  addReduction<vector_reduce_smax, K::maxs>(table);
  addReduction<vector_reduce_umin, K::minu>(table);
  addReduction<vector_reduce_umax, K::maxu>(table);
  addReduction<vector_reduce_fadd, K::addf>(table);
  addReduction<vector_reduce_fmul, K::mulf>(table);
  addReduction<vector_reduce_fmin, K::minnumf>(table);
  addReduction<vector_reduce_fmax, K::maxnumf>(table);
  addReduction<vector_reduce_fminimum, K::minimumf>(table);
  addReduction<vector_reduce_fmaximum, K::maximumf>(table);

  table.add<UnrealizedConversionCastOp>(unrealizedCast);
}

} // namespace firfuzz
