#include "triage/WideKeys.h"
#include "ir/Walk.h"
#include "support/Guard.h"
#include "triage/PassSignature.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;

namespace firfuzz {

/// The verifier takes the result of a pure op for a symbol, whatever the op's
/// regions yield. So any pass that puts what they yield in its place breaks it.
static bool hasSymbolFromRegion(ModuleOp core) {
  auto isAffineUse = [](Operation *user) {
    return isa_and_present<affine::AffineDialect>(user->getDialect()) &&
           !isScaffolding(user);
  };
  return anyOp(core, [&](Operation *op) {
    return op->getNumRegions() &&
           llvm::any_of(op->getResults(), [&](Value result) {
             return !affine::isTopLevelValue(result) &&
                    affine::isValidSymbol(result) &&
                    llvm::any_of(result.getUsers(), isAffineUse);
           });
  });
}

static bool hasOverflowFlags(Operation *op) {
  auto flagged = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  return flagged && (flagged.hasNoSignedWrap() || flagged.hasNoUnsignedWrap());
}

/// Any view can give a memref such a stride. A mask that has to stay says more.
static bool isStridedTransfer(Operation *op) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  auto type =
      transfer ? dyn_cast<MemRefType>(transfer.getShapedType()) : nullptr;
  return type && !type.isLastDimUnitStride() && !isMasked(op);
}

/// A pass that replaces a loop's initial values may then take a bound along.
static bool startsFromBound(Operation *op) {
  auto loop = dyn_cast<affine::AffineForOp>(op);
  return loop && llvm::any_of(loop.getInits(), [&](Value init) {
           return llvm::is_contained(loop.getControlOperands(), init);
         });
}

/// An access of several lanes then runs along another dimension of the source.
static bool mayDropLastDimension(Operation *op) {
  auto view = dyn_cast<memref::SubViewOp>(op);
  return view && view.getType().getRank() < view.getSourceType().getRank() &&
         view.getStaticSizes().back() == 1;
}

/// Whether no branch goes to `block`, as far as constant conditions tell.
static bool isDead(Block *block) {
  return !block->isEntryBlock() &&
         llvm::none_of(block->getPredecessors(), [&](Block *from) {
           auto branch = dyn_cast<BranchOpInterface>(from->getTerminator());
           SmallVector<Attribute> constants(
               from->getTerminator()->getNumOperands());
           for (auto [operand, constant] :
                llvm::zip(from->getTerminator()->getOperands(), constants))
             matchPattern(operand, m_Constant(&constant));
           Block *taken =
               branch ? branch.getSuccessorForOperands(constants) : nullptr;
           return !taken || taken == block;
         });
}

/// An analysis knows nothing of the values that such a branch passes.
static bool mergesFromDeadBlock(Operation *op) {
  return llvm::any_of(op->getSuccessors(),
                      [](Block *next) {
                        return next->getNumArguments() &&
                               !next->getUniquePredecessor();
                      }) &&
         isDead(op->getBlock());
}

/// Whether an op folds to a value from further up, as `(a + b) - b` does. An
/// analysis that tries folds out has to follow that value too.
static bool foldsPastOperands(ModuleOp core) {
  OwningOpRef<ModuleOp> copy = core.clone();
  bool does = false;
  auto tryOut = [&](Operation *op) {
    SmallVector<OpFoldResult> results;
    if (!op->getNumRegions() && succeeded(op->fold(results)))
      for (OpFoldResult result : results)
        if (auto value = dyn_cast<Value>(result))
          does |= !llvm::is_contained(op->getOperands(), value);
  };
  if (guarded([&] { copy->walk(tryOut); }))
    (void)copy.release();
  return does;
}

static bool hasVariableStep(Operation *op) {
  auto loop = dyn_cast<fir::DoLoopOp>(op);
  return loop && getConstantIntValue(loop.getStep()).value_or(0) <= 0;
}

/// Without static strides, the types do not say which sizes of 1 a view drops.
static bool isAmbiguousSubview(Operation *op) {
  auto view = dyn_cast<memref::SubViewOp>(op);
  int64_t dropped =
      view ? view.getSourceType().getRank() - view.getType().getRank() : 0;
  return dropped &&
         llvm::any_of(memref::SubViewOp::inferResultType(
                          view.getSourceType(), view.getStaticOffsets(),
                          view.getStaticSizes(), view.getStaticStrides())
                          .getStridesAndOffset()
                          .first,
                      ShapedType::isDynamic) &&
         llvm::count_if(view.getMixedSizes(), isOneInteger) > dropped;
}

static bool isEmptyMask(Operation *op) {
  auto mask = dyn_cast<vector::MaskOp>(op);
  return mask && mask.isEmpty() && mask.getResults().empty();
}

/// Whether affine ops divide, and have two constants, in their maps or as
/// operands, whose sum overflows.
static bool dividesWrappedSum(ModuleOp core) {
  bool divides = false, overflows = false;
  SmallVector<int64_t> constants;
  auto note = [&](int64_t value) {
    for (int64_t other : constants)
      overflows |= !llvm::checkedAdd(value, other);
    constants.push_back(value);
  };
  auto visit = [&](AffineExpr whole) {
    whole.walk([&](AffineExpr part) {
      divides |=
          llvm::is_contained({AffineExprKind::Mod, AffineExprKind::FloorDiv,
                              AffineExprKind::CeilDiv},
                             part.getKind());
      if (auto constant = dyn_cast<AffineConstantExpr>(part))
        note(constant.getValue());
    });
  };
  core.walk([&](Operation *op) {
    if (!isa_and_present<affine::AffineDialect>(op->getDialect()))
      return;
    op->getAttrDictionary().walk(
        [&](AffineMapAttr map) {
          llvm::for_each(map.getValue().getResults(), visit);
        },
        [&](IntegerSetAttr set) {
          llvm::for_each(set.getValue().getConstraints(), visit);
        });
    for (Value operand : op->getOperands())
      note(getConstantIntValue(operand).value_or(0));
  });
  return divides && overflows;
}

/// Code that a dialect shares is at fault whichever pass or pattern calls it.
static std::vector<std::string> keysOfSharedCode(const Failure &failure,
                                                 ModuleOp core) {
  auto mayBeIn = [&](StringRef dialect) {
    return failure.op.empty() ||
           StringRef(failure.op).split('.').first == dialect;
  };
  std::vector<std::string> keys;
  if (mayBeIn("memref") && anyOp(core, isAmbiguousSubview))
    keys.emplace_back("needs an ambiguous subview");
  if (failure.kind == FailureKind::Hang && mayBeIn("vector") &&
      anyOp(core, isEmptyMask))
    keys.emplace_back("hang | needs an empty vector.mask");
  if (failure.kind == FailureKind::WrongCode && mayBeIn("affine") &&
      dividesWrappedSum(core))
    keys.emplace_back(
        "wrong-code | needs an affine division and a sum that overflows");
  StringRef cause = failure.cause;
  if (failure.kind == FailureKind::InvalidIR && mayBeIn("affine") &&
      (cause.contains("symbol") || cause.contains("dimension id")) &&
      hasSymbolFromRegion(core))
    keys.emplace_back("invalid-ir | needs a symbol from a region");
  return keys;
}

std::vector<std::string> wideKeysOf(const Failure &failure, ModuleOp core,
                                    ModuleOp output) {
  std::vector<std::string> shared = keysOfSharedCode(failure, core);
  if (!failure.op.empty())
    return shared;
  std::set<std::string> keys;
  for (StringRef frame : ArrayRef(failure.frames).take_front(3))
    keys.insert(("crash | in " + frame).str());
  auto add = [&](const Twine &fact) {
    keys.insert(llvm::join_items(" | ", nameOf(failure.kind),
                                 Pipeline::passOf(failure.pass), fact.str()));
  };
  core.getBodyRegion().walk([&](Operation *op) {
    if (!isScaffolding(op))
      for (const std::string &name : namesOf(op))
        add("needs " + name);
    if (startsFromBound(op))
      add("needs a bound as an initial value");
    if (op->hasAttr("llvm.linkage"))
      add("needs a function with linkage");
    if (hasVariableStep(op))
      add("needs a step that is no positive constant");
    if (mergesFromDeadBlock(op))
      add("needs a merge with a dead block");
    if (mayDropLastDimension(op))
      add("needs a subview without its last dimension");
  });
  for (Operation *op :
       output ? rewrittenOps(core, output) : SmallVector<Operation *>()) {
    if (hasOverflowFlags(op))
      add("needs overflow flags");
    if (isStridedTransfer(op))
      add("needs a strided transfer");
  }
  if (output && StringRef(failure.detail).contains("poison") &&
      anyOp(output, hasOverflowFlags) && !anyOp(core, hasOverflowFlags))
    add("poison with added overflow flags");
  if (contractOf(failure.pass).folding == PassContract::OnTrial &&
      foldsPastOperands(core))
    add("needs a fold past its operands");
  if (failure.mode == FailureMode::UndefinedOutput) {
    StringRef place =
        StringRef(failure.detail).split('\n').first.split(" in @").first;
    add("undefined at " + place.rsplit(" at ").second);
  }
  // A key that names the pass says more.
  shared.insert(shared.begin(), keys.begin(), keys.end());
  return shared;
}

} // namespace firfuzz
