#include "semantics/interpreter/OpTable.h"

namespace firfuzz {

const OpTable &OpTable::get() {
  static const OpTable all = [] {
    OpTable table;
    addAffineOps(table);
    addArithOps(table);
    addComplexOps(table);
    addCallOps(table);
    addControlFlowOps(table);
    addFirAddressingOps(table);
    addFirDescriptorOps(table);
    addFirMemoryOps(table);
    addFirValueOps(table);
    addIndexOps(table);
    addMathOps(table);
    addMemRefOps(table);
    addSCFOps(table);
    addTensorOps(table);
    addUBOps(table);
    addVectorOps(table);
    return table;
  }();
  return all;
}

} // namespace firfuzz
