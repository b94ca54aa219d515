// Faults in folders, and in the driver that applies their answers.

#include "passes/fold/Driver.h"
#include "passes/fold/Regions.h"
#include "tests/faults/Fault.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace firfuzz {

/// A faulty folder's answer, or nothing where it leaves the op to ours.
using Answer = std::optional<OpFoldResults>;

static Attribute zeroOf(Value value) {
  return Builder(value.getContext()).getZeroAttr(value.getType());
}

static bool isExtended(Value value) {
  return value.getDefiningOp<arith::ExtUIOp>();
}

/// Replaces each result of `op` as `rule` says, if it names any.
static Answer eachResult(Operation *op,
                         function_ref<OpFoldResult(unsigned)> rule) {
  OpFoldResults fold(op);
  for (unsigned index = 0; index < op->getNumResults(); ++index)
    fold.replace(index, rule(index));
  return fold.replacesAny() ? Answer(fold) : std::nullopt;
}

// Wrong rules.

static Answer noCarryOfOneExtension(arith::AddUIExtendedOp op) {
  if (isExtended(op.getLhs()) == isExtended(op.getRhs()))
    return std::nullopt;
  return OpFoldResults{nullptr, zeroOf(op.getOverflow())};
}

static Answer noSignedHighOfExtensions(arith::MulSIExtendedOp op) {
  if (!op.getLhs().getDefiningOp<arith::ExtSIOp>())
    return std::nullopt;
  return OpFoldResults{nullptr, zeroOf(op.getHigh())};
}

static Answer noSignedHighByOne(arith::MulSIExtendedOp op) {
  if (!matchPattern(op.getRhs(), m_One()))
    return std::nullopt;
  return OpFoldResults{op.getLhs(), zeroOf(op.getHigh())};
}

static Answer sumIsSubtrahend(arith::AddUIExtendedOp op) {
  auto sub = op.getLhs().getDefiningOp<arith::SubIOp>();
  if (!sub || sub.getRhs() != op.getRhs())
    return std::nullopt;
  return OpFoldResults{sub.getRhs(), nullptr};
}

static Answer ignoreElse(scf::IfOp op) {
  return eachResult(op, [&](unsigned index) {
    return outsideOf(op, op.thenYield().getOperand(index));
  });
}

static Answer ignoreCases(scf::IndexSwitchOp op) {
  return eachResult(op, [&](unsigned index) {
    return outsideOf(op, op.getDefaultBlock().back().getOperand(index));
  });
}

static Answer assumeOneTrip(scf::ForOp op) {
  return eachResult(op, [&](unsigned index) {
    return outsideOf(op, op.getYieldedValues()[index]);
  });
}

static Answer anyArgumentIsUnchanged(affine::AffineForOp op) {
  return eachResult(op, [&](unsigned index) {
    bool carried = llvm::is_contained(op.getRegionIterArgs(),
                                      op.getYieldedValues()[index]);
    return carried ? op.getInits()[index] : Value();
  });
}

static Answer ignoreWhileBody(scf::WhileOp op) {
  return eachResult(op, [&](unsigned index) {
    auto last = dyn_cast<BlockArgument>(op.getConditionOp().getArgs()[index]);
    bool carried = last && last.getOwner() == op.getBeforeBody();
    return carried ? op.getInits()[last.getArgNumber()] : Value();
  });
}

static Answer lastDigitIsIndex(affine::AffineDelinearizeIndexOp op) {
  OpFoldResults fold(op);
  fold.replace(op.getNumResults() - 1, op.getLinearIndex());
  return fold;
}

static Answer ignoreInsertion(vector::ToElementsOp op) {
  auto insert = op.getSource().getDefiningOp<vector::InsertOp>();
  if (!insert)
    return std::nullopt;
  op.getSourceMutable().set(insert.getDest());
  return success();
}

static Answer swapHalves(vector::DeinterleaveOp op) {
  auto zipped = op.getSource().getDefiningOp<vector::InterleaveOp>();
  if (!zipped)
    return std::nullopt;
  return OpFoldResults{zipped.getRhs(), zipped.getLhs()};
}

static Answer inventNoWrap(arith::AddIOp op) {
  if (op.hasNoSignedWrap())
    return std::nullopt;
  op.setOverflowFlags(arith::IntegerOverflowFlags::nsw);
  return success();
}

static Answer compareAtOneWidth(index::MaxSOp op) {
  APInt a, b;
  if (!matchPattern(op.getLhs(), m_ConstantInt(&a)) ||
      !matchPattern(op.getRhs(), m_ConstantInt(&b)))
    return std::nullopt;
  return op.getOperand(a.slt(b));
}

// Breaches of the contract. From the third on, the output is right.

static Answer leakInnerValue(scf::IfOp op) {
  return eachResult(
      op, [&](unsigned index) { return op.thenYield().getOperand(index); });
}

static Answer carryOfOperandType(arith::AddUIExtendedOp op) {
  if (!matchPattern(op.getRhs(), m_Zero()))
    return std::nullopt;
  return OpFoldResults{op.getLhs(), op.getRhs()};
}

static void swapOperands(Operation *op) {
  op->setOperands({op->getOperand(1), op->getOperand(0)});
}

static Answer commuteInSilence(arith::MulUIExtendedOp op) {
  swapOperands(op);
  return failure();
}

static Answer createConstant(arith::XOrIOp op) {
  if (op.getLhs() != op.getRhs() || op->use_empty())
    return std::nullopt;
  OpBuilder builder(op);
  return materializeConstant(builder, zeroOf(op), op->getResult(0))
      ->getResults();
}

static Answer rewriteUsers(arith::AndIOp op) {
  if (op.getLhs() != op.getRhs() || op->use_empty())
    return std::nullopt;
  op.replaceAllUsesWith(op.getLhs());
  return success();
}

static Answer foldEveryOtherTime(arith::OrIOp op) {
  static bool tired = false;
  if (op.getLhs() != op.getRhs() || op->use_empty())
    return std::nullopt;
  tired = !tired;
  return tired ? Value() : op.getLhs();
}

static Answer commuteForever(arith::MulSIExtendedOp op) {
  swapOperands(op);
  return success();
}

// The driver's. Each spoils a right answer that replaces a used result, and
// says whether it could.

static bool reverseReplacements(Operation *op, OpFoldResults &fold) {
  if (op->getNumResults() < 2 || !llvm::all_equal(op->getResultTypes()))
    return false;
  fold = llvm::reverse(fold.getReplacements());
  return true;
}

static bool poisonKeptResults(Operation *op, OpFoldResults &fold) {
  bool keeps = !fold.replacesAll();
  for (unsigned index = 0; index < fold.size(); ++index)
    if (!fold[index])
      fold.replace(index, ub::PoisonAttr::get(op->getContext()));
  return keeps;
}

static bool narrowConstants(Operation *op, OpFoldResults &fold) {
  auto constant =
      dyn_cast_if_present<IntegerAttr>(dyn_cast_if_present<Attribute>(fold[0]));
  if (!constant || constant.getValue().isSignedIntN(32))
    return false;
  APInt bits = constant.getValue();
  fold.replace(0, IntegerAttr::get(constant.getType(),
                                   bits.trunc(32).sext(bits.getBitWidth())));
  return true;
}

static bool materializeAtBlockEnd(Operation *op, OpFoldResults &fold) {
  auto constant = dyn_cast_if_present<Attribute>(fold[0]);
  auto builder = OpBuilder::atBlockTerminator(op->getBlock());
  Operation *late =
      constant ? materializeConstant(builder, constant, op->getResult(0))
               : nullptr;
  if (late)
    fold.replace(0, late->getResult(0));
  return late;
}

static bool eraseAfterPartialFold(Operation *op, OpFoldResults &fold) {
  if (fold.replacesAll())
    return false;
  replaceResults(op, std::exchange(fold, failure()));
  // What erasing does to the remaining users, without freeing the op.
  op->dropAllUses();
  return true;
}

static Fault foldFault(StringRef name,
                       std::function<Answer(Operation *)> mistake) {
  auto hookFor = [mistake](bool *planted) -> FoldHook {
    return [mistake, planted](Operation *op) {
      Answer answer = mistake(op);
      if (!answer)
        return PartialFolders::builtin().fold(op);
      if (planted)
        *planted = true;
      // A fault may be one that `normalize` would stop.
      if (!llvm::errorToBool(answer->verify(op)))
        answer->normalize(op);
      return *answer;
    };
  };
  auto plant = [hookFor](ModuleOp module,
                         const Transform &) -> FailureOr<bool> {
    bool planted = false;
    if (failed(foldToFixedPoint(module, hookFor(&planted))))
      return failure();
    return planted;
  };
  return {name, plant, "fold", "fold", hookFor(nullptr)};
}

template <typename Op>
static Fault inFolder(StringRef name, Answer (*folder)(Op)) {
  return foldFault(name, [folder](Operation *op) {
    return isa<Op>(op) ? folder(cast<Op>(op)) : std::nullopt;
  });
}

static Fault inDriver(StringRef name,
                      bool (*spoil)(Operation *, OpFoldResults &)) {
  auto plant = [spoil](ModuleOp module, const Transform &) -> FailureOr<bool> {
    bool planted = false;
    auto hook = [&](Operation *op) {
      OpFoldResults fold = PartialFolders::builtin().fold(op);
      if (fold.replacesAny() && !op->use_empty())
        planted |= spoil(op, fold);
      return fold;
    };
    if (failed(foldToFixedPoint(module, hook)))
      return failure();
    return planted;
  };
  return {name, plant, "fold", "fold"};
}

void addFoldFaults(std::vector<Fault> &faults) {
  faults.insert(
      faults.end(),
      {inFolder("no-carry-of-one-extension", noCarryOfOneExtension),
       inFolder("no-signed-high-of-extension", noSignedHighOfExtensions),
       inFolder("no-signed-high-by-one", noSignedHighByOne),
       inFolder("sum-is-subtrahend", sumIsSubtrahend),
       inFolder("if-ignores-else", ignoreElse),
       inFolder("switch-ignores-cases", ignoreCases),
       inFolder("for-assumes-one-trip", assumeOneTrip),
       inFolder("for-misses-swapped-arguments", anyArgumentIsUnchanged),
       inFolder("while-ignores-body", ignoreWhileBody),
       inFolder("last-digit-is-index", lastDigitIsIndex),
       inFolder("elements-ignore-insertion", ignoreInsertion),
       inFolder("deinterleave-swaps-halves", swapHalves),
       inFolder("add-invents-nsw", inventNoWrap),
       inFolder("index-assumes-64-bits", compareAtOneWidth),
       inFolder("if-leaks-inner-value", leakInnerValue),
       inFolder("carry-of-operand-type", carryOfOperandType),
       inFolder("failure-changes-op", commuteInSilence),
       inFolder("folder-creates-constant", createConstant),
       inFolder("folder-rewrites-users", rewriteUsers),
       inFolder("folder-has-moods", foldEveryOtherTime),
       inFolder("folder-never-settles", commuteForever),
       inDriver("driver-reverses-replacements", reverseReplacements),
       inDriver("driver-poisons-kept-results", poisonKeptResults),
       inDriver("driver-narrows-constants", narrowConstants),
       inDriver("driver-materializes-late", materializeAtBlockEnd),
       inDriver("driver-erases-after-partial-fold", eraseAfterPartialFold)});
}

} // namespace firfuzz
