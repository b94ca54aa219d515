// The ops of FIR that stand for a contiguous copy of a dummy array.

#include "semantics/ops/fir/Addressing.h"
#include "semantics/runtime/Assignment.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static void pack(Machine &m, fir::PackArrayOp op) {
  Execution &e = m.execution;
  m.set(op, m.get(op.getArray()));
  if (m.get(op.getArray()).bytes().empty())
    return;
  Descriptor original = Descriptor::of(m, op.getArray());
  if (m.branchOn(testContiguity(m, original, op.getInnermost())) ||
      !hasAddress(e, original))
    return;
  Array from(e, original);
  Descriptor copy = original;
  copy.dimensions.clear();
  for (auto &[lowerBound, extent, stride] : original.dimensions)
    copy.addDimension(lowerBound, extent);
  copy.address =
      e.memory.allocate(op.getStack() ? BlockKind::Stack : BlockKind::Heap,
                        e.layouts.of(from.type),
                        llvm::SaturatingMultiply(from.count, from.elementSize));
  if (!op.getNoCopy())
    copyShallow({e, copy}, from);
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
    copyShallow({m.execution, original}, {m.execution, copy});
  if (!op.getStack())
    m.free(copy.address);
}

void addFirRepackingOps(OpTable &table) {
  table.add<fir::PackArrayOp>(pack);
  table.add<fir::UnpackArrayOp>(unpack);
}

} // namespace firfuzz
