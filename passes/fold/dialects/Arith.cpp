// Partial folders for arith's extended additions and multiplications.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "passes/fold/PartialFolders.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace firfuzz {

static unsigned laneWidth(Value value) {
  Type type = getElementTypeOrSelf(value);
  return type.isIndex() ? IndexType::kInternalStorageBitWidth
                        : type.getIntOrFloatBitWidth();
}

/// `lane` in every lane of `result`. Null for a tensor of dynamic shape, which
/// has no constants.
static Attribute splat(Value result, const APInt &lane) {
  auto shaped = dyn_cast<ShapedType>(result.getType());
  if (!shaped)
    return IntegerAttr::get(result.getType(), lane);
  return shaped.hasStaticShape() ? DenseElementsAttr::get(shaped, lane)
                                 : Attribute();
}

static Attribute zero(Value result) {
  return splat(result, APInt::getZero(laneWidth(result)));
}

/// A bound on the lanes of `value`, read as unsigned.
static APInt unsignedMax(Value value) {
  APInt constant;
  if (matchPattern(value, m_ConstantInt(&constant)))
    return constant;
  if (auto mask = value.getDefiningOp<arith::AndIOp>())
    if (matchPattern(mask.getRhs(), m_ConstantInt(&constant)))
      return constant;
  auto extension = value.getDefiningOp<arith::ExtUIOp>();
  return APInt::getLowBitsSet(laneWidth(value),
                              laneWidth(extension ? extension.getIn() : value));
}

/// Whether `operation` fits the width for all values of `op`'s two operands.
static bool neverOverflows(Operation *op,
                           APInt (APInt::*operation)(const APInt &, bool &)
                               const) {
  bool overflow = false;
  (void)(unsignedMax(op->getOperand(0)).*
         operation)(unsignedMax(op->getOperand(1)), overflow);
  return !overflow;
}

static OpFoldResults foldAddUIExtended(arith::AddUIExtendedOp op) {
  OpFoldResults fold(op);
  // carry(a + b) = false, if max(a) + max(b) fits
  if (neverOverflows(op, &APInt::uadd_ov))
    fold.replace(op.getOverflow(), zero(op.getOverflow()));

  for (auto [a, b] : {std::pair(op.getLhs(), op.getRhs()),
                      std::pair(op.getRhs(), op.getLhs())}) {
    // sum((x - b) + b) = x
    if (auto sub = a.getDefiningOp<arith::SubIOp>(); sub && sub.getRhs() == b)
      fold.replace(op.getSum(), sub.getLhs());

    // ~b + b = -1, with no carry
    APInt mask;
    if (auto flip = a.getDefiningOp<arith::XOrIOp>();
        flip && flip.getLhs() == b &&
        matchPattern(flip.getRhs(), m_ConstantInt(&mask)) && mask.isAllOnes())
      return {splat(op.getSum(), mask), zero(op.getOverflow())};
  }
  return fold;
}

static OpFoldResults foldMulUIExtended(arith::MulUIExtendedOp op) {
  // high(a * b) = 0, if max(a) * max(b) fits
  if (neverOverflows(op, &APInt::umul_ov))
    return {nullptr, zero(op.getHigh())};
  return failure();
}

static OpFoldResults foldMulSIExtended(arith::MulSIExtendedOp op) {
  OpFoldResults fold(op);
  // low(x * 1) = x
  if (matchPattern(op.getRhs(), m_One()))
    fold.replace(op.getLow(), op.getLhs());
  // high(a * b) = 0 on i1, where the product is 0 or -1 * -1
  if (laneWidth(op.getHigh()) == 1)
    fold.replace(op.getHigh(), zero(op.getHigh()));
  return fold;
}

void addArithFolders(PartialFolders &folders) {
  folders.add(foldAddUIExtended);
  folders.add(foldMulUIExtended);
  folders.add(foldMulSIExtended);
}

} // namespace firfuzz
