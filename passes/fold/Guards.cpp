// The folders of LLVM 22 that must not be called, and when. Each row has a case
// in tests/lit/passes/fold/guards.mlir, and names its entry in corpus/known.

#include "passes/fold/Upstream.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace firfuzz {

static bool always(Operation *) { return true; }

static bool hasPoisonOperand(Operation *op) {
  return llvm::any_of(op->getOperands(), [](Value operand) {
    return operand.getDefiningOp<ub::PoisonOp>();
  });
}

static bool lacksFastMath(Operation *op) {
  auto flags = cast<arith::ArithFastMathInterface>(op).getFastMathFlagsAttr();
  return !flags || flags.getValue() != arith::FastMathFlags::fast;
}

template <typename Op>
static bool follows(Operation *op) {
  return op->getOperand(0).getDefiningOp<Op>();
}

static bool truncatesTwiceWithFlags(Operation *op) {
  return follows<arith::TruncIOp>(op) &&
         cast<arith::TruncIOp>(op).getOverflowFlags() !=
             arith::IntegerOverflowFlags::none;
}

/// Whether the first operand is the most negative index of 32 or 64 bits.
static bool dividesLeastIndex(Operation *op) {
  APInt dividend;
  return matchPattern(op->getOperand(0), m_ConstantInt(&dividend)) &&
         (dividend.isMinSignedValue() || dividend.trunc(32).isMinSignedValue());
}

static bool isWiderThanAddress(Operation *op) {
  auto type = dyn_cast<IntegerType>(op->getResult(0).getType());
  return type && type.getWidth() > 64;
}

static bool hasConstantBelow(ValueRange values, int64_t least) {
  return llvm::any_of(values, [&](Value value) {
    return getConstantIntValue(value).value_or(least) < least;
  });
}

template <typename Op>
static bool hasUndefinedBasis(Operation *op) {
  return hasConstantBelow(cast<Op>(op).getDynamicBasis(), 1);
}

template <typename Op>
static bool hasNegativePosition(Operation *op) {
  return hasConstantBelow(cast<Op>(op).getDynamicPosition(), 0);
}

/// Whether a result is an affine symbol only because its op is pure.
static bool hasNestedSymbol(Operation *op) {
  return llvm::any_of(op->getResults(), [](Value result) {
    return !affine::isTopLevelValue(result) && affine::isValidSymbol(result);
  });
}

/// Whether one of the op's affine maps has a divisor that may be -1.
static bool mayDivideByMinusOne(Operation *op) {
  bool found = false;
  auto visit = [&](AffineExpr expr) {
    if (expr.getKind() != AffineExprKind::FloorDiv &&
        expr.getKind() != AffineExprKind::CeilDiv)
      return;
    auto divisor =
        dyn_cast<AffineConstantExpr>(cast<AffineBinaryOpExpr>(expr).getRHS());
    found |= !divisor || divisor.getValue() == -1;
  };
  for (NamedAttribute attribute : op->getAttrs())
    if (auto map = dyn_cast<AffineMapAttr>(attribute.getValue()))
      map.getValue().walkExprs(visit);
  return found;
}

/// Takes from `bits` what a constant can need once the maps of `op` are
/// composed with those that feed it. Returns whether they run out.
static bool outgrows(Operation *op, int &bits) {
  auto spend = [&](int64_t constant) {
    bits -= APInt(64, constant).getSignificantBits();
  };
  auto visit = [&](AffineExpr expr) {
    if (auto constant = dyn_cast<AffineConstantExpr>(expr))
      spend(constant.getValue());
    bits -= expr.getKind() == AffineExprKind::Add;
  };
  for (NamedAttribute attribute : op->getAttrs()) {
    if (auto map = dyn_cast<AffineMapAttr>(attribute.getValue()))
      map.getValue().walkExprs(visit);
    if (auto set = dyn_cast<IntegerSetAttr>(attribute.getValue()))
      set.getValue().walkExprs(visit);
  }
  OperandRange operands = op->getOperands();
  if (auto loop = dyn_cast<affine::AffineForOp>(op))
    operands = loop.getControlOperands();
  for (Value operand : operands) {
    if (std::optional<int64_t> constant = getConstantIntValue(operand))
      spend(*constant);
    auto apply = operand.getDefiningOp<affine::AffineApplyOp>();
    if (apply && (--bits < 0 || outgrows(apply, bits)))
      return true;
  }
  return bits < 0;
}

static bool mayOverflowConstants(Operation *op) {
  int bits = 64;
  return outgrows(op, bits);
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
      // fold-addui-extended-poison
      // Crashes: it takes the poison sum for an integer to compute the carry.
      guard<arith::AddUIExtendedOp>(hasPoisonOperand),
      // fold-trunci-keeps-flags
      // Skips the first truncation, and keeps flags that held only after it.
      guard<arith::TruncIOp>(truncatesTwiceWithFlags),
      // fold-delinearize-zero-basis
      // Make a basis below 1 static, which is invalid, or divide by it.
      guard<affine::AffineDelinearizeIndexOp>(
          hasUndefinedBasis<affine::AffineDelinearizeIndexOp>),
      guard<affine::AffineLinearizeIndexOp>(
          hasUndefinedBasis<affine::AffineLinearizeIndexOp>),
      // fold-affine-least-by-minus-one
      // Crash: they compute MIN / -1 on the host.
      guard<affine::AffineApplyOp>(mayDivideByMinusOne),
      guard<affine::AffineForOp>(mayDivideByMinusOne),
      guard<affine::AffineMaxOp>(mayDivideByMinusOne),
      guard<affine::AffineMinOp>(mayDivideByMinusOne),
      // fold-affine-constants-overflow
      // Compose their maps, and divide constants that have wrapped on the way.
      guard<affine::AffineForOp>(mayOverflowConstants),
      guard<affine::AffineIfOp>(mayOverflowConstants),
      guard<affine::AffineParallelOp>(mayOverflowConstants),
      // fold-affine-for-symbol
      // Replaces a symbol by a yielded value that is none.
      guard<affine::AffineForOp>(hasNestedSymbol),
      // fold-complex-add-cancels, fold-complex-sub-zero
      // Take (a - b) + b, (a + b) - b and a + 0 for a, which rounding,
      // infinities and -0 all refute.
      guard<complex::AddOp>(lacksFastMath),
      guard<complex::SubOp>(lacksFastMath),
      // fold-complex-log-of-exp
      // Takes log(exp(z)) for z, though log gives an angle within one turn.
      guard<complex::LogOp>(follows<complex::ExpOp>),
      // fold-boxchar-len-type
      // Gives back the whole length, of which a boxchar keeps 64 bits.
      guard<fir::BoxCharLenOp>(isWiderThanAddress),
      // fold-index-ceildivs-least
      // Negates the dividend, which overflows and flips the quotient's sign.
      guard<index::CeilDivSOp>(dividesLeastIndex),
      // fold-strided-metadata-creates-ops
      // Creates constants and rewrites the op's users.
      guard<memref::ExtractStridedMetadataOp>(always),
      // fold-slice-of-inserted-slice
      // Misjudges which lanes the two slices share.
      guard<vector::ExtractStridedSliceOp>(
          follows<vector::InsertStridedSliceOp>),
      // fold-vector-extract-position-minus-one,
      // fold-vector-insert-position-minus-one
      // Read or write lane -1 of a constant.
      guard<vector::ExtractOp>(hasNegativePosition<vector::ExtractOp>),
      guard<vector::InsertOp>(hasNegativePosition<vector::InsertOp>),
      // fold-tensor-from-elements-poison
      // Crashes: it takes a poison scalar for a number.
      guard<vector::InsertOp>(hasPoisonOperand),
  };
  // fold-tensor-from-elements-poison, fold-linearize-poison
  // The folders of other dialects take any constant operand for a number, and
  // crash on poison.
  if (!isa_and_present<arith::ArithDialect, math::MathDialect,
                       vector::VectorDialect>(op->getDialect()) &&
      hasPoisonOperand(op))
    return true;
  TypeID kind = op->getName().getTypeID();
  return llvm::any_of(guards, [&](const FolderGuard &guard) {
    return guard.op == kind && guard.applies(op);
  });
}

} // namespace firfuzz
