// The meaning of the ub dialect.

#include "semantics/interpreter/Machine.h"
#include "semantics/interpreter/OpTable.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace firfuzz {

void addUBOps(OpTable &table) {
  table.add<ub::PoisonOp>(
      [](Machine &m, ub::PoisonOp op) { m.set(op, m.poisonOf(op.getType())); });
  table.add<ub::UnreachableOp>([](Machine &m, ub::UnreachableOp) {
    m.undefined("ub.unreachable is reached");
  });
}

} // namespace firfuzz
