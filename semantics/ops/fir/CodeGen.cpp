// The `fircg` dialect. Its ops are those of FIR with the operands of their
// shapes and slices spelled out.

#include "semantics/ops/fir/Addressing.h"
#include "flang/Optimizer/Dialect/FIRCG/CGOps.h"

using namespace mlir;
using namespace fir::cg;
using namespace firfuzz::semantics;

void firfuzz::addFirCodeGenOps(OpTable &table) {
  table.add<XEmboxOp>([](Machine &m, XEmboxOp op) {
    embox(m, op.getResult(), op.getMemref(), {m, op.getShift(), op.getShape()},
          {op.getSlice(), op.getSubcomponent(), op.getSubstr()},
          op.getLenParams(), op.getSourceBox());
  });
  table.add<XReboxOp>([](Machine &m, XReboxOp op) {
    rebox(m, op.getResult(), op.getBox(), {m, op.getShift(), op.getShape()},
          {op.getSlice(), op.getSubcomponent(), op.getSubstr()});
  });
  table.add<XArrayCoorOp>([](Machine &m, XArrayCoorOp op) {
    m.set(op.getResult(),
          addressOfElement(m, op.getMemref(), {m, op.getShift(), op.getShape()},
                           {op.getSlice(), op.getSubcomponent(), {}},
                           op.getIndices(), op.getLenParams()));
  });
  table.add<XDeclareOp>([](Machine &m, XDeclareOp op) {
    m.set(op.getResult(), m.get(op.getMemref()));
  });
}
