// The ops of FIR that stand for a contiguous copy of a dummy array.

#include "semantics/ops/fir/Addressing.h"
#include "semantics/runtime/Library.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

/// Copies the bytes of each element between two arrays of one shape.
static void copyElements(Machine &m, const Descriptor &to,
                         const Descriptor &from) {
  Execution &e = m.execution;
  uint64_t size = e.pickCount(from.elementSize);
  auto extents = llvm::map_to_vector(from.dimensions, [&](auto &dimension) {
    return e.pickCount(dimension.extent);
  });
  for (uint64_t i = 0, count = llvm::product_of(extents); size && i < count;
       ++i) {
    Scalar source = from.address, target = to.address;
    uint64_t rest = i;
    for (auto [extent, in, out] :
         llvm::zip(extents, from.dimensions, to.dimensions)) {
      source = m.advance(source, word(rest % extent) * in.stride);
      target = m.advance(target, word(rest % extent) * out.stride);
      rest /= extent;
    }
    copyMemory(e, target, source, size, /*mayOverlap=*/false);
  }
}

static void pack(Machine &m, fir::PackArrayOp op) {
  Execution &e = m.execution;
  m.set(op, m.get(op.getArray()));
  if (m.get(op.getArray()).bytes().empty())
    return;
  Descriptor original = Descriptor::of(m, op.getArray());
  if (m.branchOn(testContiguity(m, original, op.getInnermost())) ||
      !m.decide(e.scenario.isAssociated(original.address)))
    return;
  Descriptor copy = original;
  copy.dimensions.clear();
  uint64_t size = e.pickCount(original.elementSize);
  for (auto &[lowerBound, extent, stride] : original.dimensions) {
    copy.addDimension(lowerBound, extent);
    size = llvm::SaturatingMultiply(size, e.pickCount(extent));
  }
  Type element = fir::getFortranElementType(op.getType());
  if (fir::RecordType type = e.scenario.typeOf(original.derivedType.block))
    element = type;
  copy.address =
      e.memory.allocate(op.getStack() ? BlockKind::Stack : BlockKind::Heap,
                        e.layouts.of(element), size);
  if (!op.getNoCopy())
    copyElements(m, copy, original);
  m.set(op, Datum(copy.encode(e.cells, cast<fir::BaseBoxType>(op.getType()))));
}

static void unpack(Machine &m, fir::UnpackArrayOp op) {
  if (m.get(op.getOriginal()).bytes().empty())
    return;
  Descriptor original = Descriptor::of(m, op.getOriginal());
  Descriptor copy = Descriptor::of(m, op.getTemp());
  if (m.branchOn(m.equal(copy.address, original.address)))
    return;
  if (!op.getNoCopy())
    copyElements(m, original, copy);
  if (!op.getStack())
    m.free(copy.address);
}

void addFirRepackingOps(OpTable &table) {
  table.add<fir::PackArrayOp>(pack);
  table.add<fir::UnpackArrayOp>(unpack);
}

} // namespace firfuzz
