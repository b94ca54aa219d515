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
    addFirCodeGenOps(table);
    addFirDescriptorOps(table);
    addFirMemoryOps(table);
    addFirRepackingOps(table);
    addFirValueOps(table);
    addHlfirExpressionOps(table);
    addHlfirIntrinsicOps(table);
    addHlfirOrderedAssignmentOps(table);
    addHlfirVariableOps(table);
    addIndexOps(table);
    addMathOps(table);
    addMemRefOps(table);
    addSCFOps(table);
    addTensorOps(table);
    addUBOps(table);
    addVectorOps(table);
    // These borrow from the rows above.
    addLLVMArithmeticOps(table);
    addLLVMCallOps(table);
    addLLVMMemoryOps(table);
    return table;
  }();
  return all;
}

} // namespace firfuzz
