// The folders of LLVM 22 that must not be called, and when. Each row has a case
// in tests/lit/passes/fold/guards.mlir.

#include "passes/fold/Upstream.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace firfuzz {

static bool always(Operation *) { return true; }

static bool hasPoisonOperand(Operation *op) {
  return llvm::any_of(op->getOperands(), [](Value operand) {
    return operand.getDefiningOp<ub::PoisonOp>();
  });
}

/// Whether the first operand is the most negative index of 32 or 64 bits.
static bool dividesLeastIndex(Operation *op) {
  APInt dividend;
  return matchPattern(op->getOperand(0), m_ConstantInt(&dividend)) &&
         (dividend.isMinSignedValue() || dividend.trunc(32).isMinSignedValue());
}

namespace {
struct FolderGuard {
  TypeID op;
  bool (*applies)(Operation *);
};
} // namespace

template <typename Op>
static FolderGuard guard(bool (*applies)(Operation *)) {
  return {TypeID::get<Op>(), applies};
}

bool isUpstreamFoldFaulty(Operation *op) {
  static const FolderGuard guards[] = {
      // Crashes: it takes the poison sum for an integer to compute the carry.
      guard<arith::AddUIExtendedOp>(hasPoisonOperand),
      // Negates the dividend, which overflows and flips the quotient's sign.
      guard<index::CeilDivSOp>(dividesLeastIndex),
      // Creates constants and rewrites the op's users.
      guard<memref::ExtractStridedMetadataOp>(always),
  };
  TypeID kind = op->getName().getTypeID();
  return llvm::any_of(guards, [&](const FolderGuard &guard) {
    return guard.op == kind && guard.applies(op);
  });
}

} // namespace firfuzz
