// Partial folders for the math dialect.

#include "mlir/Dialect/Math/IR/Math.h"
#include "passes/fold/PartialFolders.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace firfuzz {

// sincos(±0) = ±0, 1. Any other constant would bake in the host's libm.
static OpFoldResults foldSincos(math::SincosOp op) {
  APFloat angle(0.0);
  if (!matchPattern(op.getOperand(), m_ConstantFloat(&angle)) ||
      !angle.isZero())
    return failure();
  APFloat one = APFloat::getOne(angle.getSemantics());
  Type type = op.getCos().getType();
  if (auto shaped = dyn_cast<ShapedType>(type))
    return {op.getOperand(), DenseElementsAttr::get(shaped, one)};
  return {op.getOperand(), FloatAttr::get(type, one)};
}

void addMathFolders(PartialFolders &folders) { folders.add(foldSincos); }

} // namespace firfuzz
