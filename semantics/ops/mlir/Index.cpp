// The meaning of the index dialect. An `index` may have been replaced by a
// narrower integer, so no op is asked for a result of that type.

#include "semantics/ops/Lanewise.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;
using namespace mlir::index;

namespace firfuzz {

void addIndexOps(OpTable &table) {
  table.add<ConstantOp>([](Machine &m, ConstantOp op) {
    m.set(op->getResult(0), Scalar{Term(op.getValue())});
  });
  table.add<BoolConstantOp>([](Machine &m, BoolConstantOp op) {
    m.set(op, Scalar{Term::boolean(op.getValue())});
  });
  table.add<SizeOfOp>([](Machine &m, SizeOfOp op) {
    unsigned width = m.widthOf(op->getResult(0).getType());
    m.set(op->getResult(0), Scalar{Term::constant(width, width)});
  });

  addLanewise<AddOp>(table, [](Lane &x) { return x[0] + x[1]; });
  addLanewise<SubOp>(table, [](Lane &x) { return x[0] - x[1]; });
  addLanewise<MulOp>(table, [](Lane &x) { return x[0] * x[1]; });
  addLanewise<DivUOp>(table, [](Lane &x) {
    requireUnsignedDivision(x);
    return udiv(x[0], x[1]);
  });
  addLanewise<DivSOp>(table, [](Lane &x) {
    requireSignedDivision(x);
    return sdiv(x[0], x[1]);
  });
  addLanewise<CeilDivUOp>(table,
                          [](Lane &x) { return unsignedCeilDivision(x); });
  addLanewise<CeilDivSOp>(table, [](Lane &x) {
    requireSignedDivision(x);
    return ceilDiv(x[0], x[1]);
  });
  addLanewise<FloorDivSOp>(table, [](Lane &x) {
    requireSignedDivision(x);
    return floorDiv(x[0], x[1]);
  });
  addLanewise<RemUOp>(table, [](Lane &x) {
    requireUnsignedDivision(x);
    return urem(x[0], x[1]);
  });
  addLanewise<RemSOp>(table, [](Lane &x) { return signedRemainder(x); });

  addLanewise<MinSOp>(table, [](Lane &x) { return smin(x[0], x[1]); });
  addLanewise<MaxSOp>(table, [](Lane &x) { return smax(x[0], x[1]); });
  addLanewise<MinUOp>(table, [](Lane &x) { return umin(x[0], x[1]); });
  addLanewise<MaxUOp>(table, [](Lane &x) { return umax(x[0], x[1]); });
  addLanewise<ShlOp>(table, [](Lane &x) { return shl(x[0], shiftAmount(x)); });
  addLanewise<ShrSOp>(table,
                      [](Lane &x) { return ashr(x[0], shiftAmount(x)); });
  addLanewise<ShrUOp>(table,
                      [](Lane &x) { return lshr(x[0], shiftAmount(x)); });
  addLanewise<AndOp>(table, [](Lane &x) { return x[0] & x[1]; });
  addLanewise<OrOp>(table, [](Lane &x) { return x[0] | x[1]; });
  addLanewise<XOrOp>(table, [](Lane &x) { return x[0] ^ x[1]; });

  addLanewise<CastSOp>(table,
                       [](Lane &x) { return x[0].sext(x.resultWidth()); });
  addLanewise<CastUOp>(table,
                       [](Lane &x) { return x[0].zext(x.resultWidth()); });
  addLanewise<CmpOp>(table, [](Lane &x, CmpOp op) {
    // The two dialects spell their predicates alike.
    return compare(*arith::symbolizeCmpIPredicate(stringifyEnum(op.getPred())),
                   x[0], x[1]);
  });
}

} // namespace firfuzz
