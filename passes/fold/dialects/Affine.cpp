// Partial folders for the affine dialect.

#include "passes/fold/PartialFolders.h"
#include "passes/fold/Regions.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;

namespace firfuzz {

/// How many low bits of `expr` are zero. Unlike other known divisors, a power
/// of two survives overflow.
static unsigned lowZeroBits(AffineExpr expr) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return llvm::countr_zero(uint64_t(constant.getValue()));
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (expr.getKind() == AffineExprKind::Mul)
    return lowZeroBits(binary.getLHS()) + lowZeroBits(binary.getRHS());
  if (expr.getKind() == AffineExprKind::Add)
    return std::min(lowZeroBits(binary.getLHS()), lowZeroBits(binary.getRHS()));
  return 0;
}

static OpFoldResults foldDelinearize(affine::AffineDelinearizeIndexOp op) {
  // What is known of the index, once divided by the bases seen so far.
  std::optional<int64_t> rest = getConstantIntValue(op.getLinearIndex());
  auto apply = op.getLinearIndex().getDefiningOp<affine::AffineApplyOp>();
  unsigned zeroBits = apply ? lowZeroBits(apply.getMap().getResult(0)) : 0;

  Builder builder(op);
  OpFoldResults fold(op);
  SmallVector<OpFoldResult> bases = op.getPaddedBasis();
  // The first result is a quotient that no basis wraps.
  for (unsigned index = bases.size(); index-- > 1;) {
    int64_t basis = getConstantIntValue(bases[index]).value_or(0);
    if (basis > 0 && rest) {
      // digit(c, B) = c mod B
      fold.replace(index, builder.getIndexAttr(llvm::mod(*rest, basis)));
      rest = llvm::divideFloorSigned(*rest, basis);
    } else if (basis > 0 && llvm::isPowerOf2_64(basis) &&
               llvm::Log2_64(basis) <= zeroBits) {
      // digit(x * B, B) = 0, and so digit(x, 1) = 0
      fold.replace(index, builder.getIndexAttr(0));
      zeroBits -= llvm::Log2_64(basis);
    } else {
      rest.reset();
      zeroBits = 0;
    }
  }
  return fold;
}

// for (p = x) { yield p } = x
static OpFoldResults foldFor(affine::AffineForOp op) {
  return foldUnchangedIterArgs(op, op.getInits());
}

// if { yield x } else { yield x } = x
static OpFoldResults foldIf(affine::AffineIfOp op) {
  return foldCommonYields(op);
}

// parallel reduce(∘) { yield e } = e, for the neutral element e of ∘
static OpFoldResults foldParallel(affine::AffineParallelOp op) {
  OpFoldResults fold(op);
  for (auto [result, kind, yielded] :
       llvm::zip(op.getResults(),
                 op.getReductions().getAsValueRange<arith::AtomicRMWKindAttr>(),
                 op.getBody()->getTerminator()->getOperands()))
    fold.replace(result, matchNeutralElement(kind, yielded));
  return fold;
}

void addAffineFolders(PartialFolders &folders) {
  folders.add(foldDelinearize);
  folders.add(foldFor);
  folders.add(foldIf);
  folders.add(foldParallel);
}

} // namespace firfuzz
