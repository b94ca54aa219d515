// Partial folders for structured control flow.

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "passes/fold/PartialFolders.h"
#include "passes/fold/Regions.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz {

// if { yield x } else { yield x } = x
static OpFoldResults foldIf(scf::IfOp op) { return foldCommonYields(op); }

// index_switch case { yield x } ... default { yield x } = x
static OpFoldResults foldIndexSwitch(scf::IndexSwitchOp op) {
  return foldCommonYields(op);
}

// execute_region { yield x } = x
static OpFoldResults foldExecuteRegion(scf::ExecuteRegionOp op) {
  return foldCommonYields(op);
}

// for (p = x) { yield p } = x
static OpFoldResults foldFor(scf::ForOp op) {
  return foldUnchangedIterArgs(op, op.getInitArgs());
}

/// Whether `argument` of the "before" region has its first value on each trip.
static bool isInvariant(scf::WhileOp op, BlockArgument argument) {
  Value next = op.getYieldOp().getOperand(argument.getArgNumber());
  if (auto passed = dyn_cast<BlockArgument>(next);
      passed && passed.getOwner() == op.getAfterBody())
    next = op.getConditionOp().getArgs()[passed.getArgNumber()];
  return next == argument ||
         isSameValue(next, op.getInits()[argument.getArgNumber()]);
}

static OpFoldResults foldWhile(scf::WhileOp op) {
  OpFoldResults fold(op);
  for (auto [result, last] :
       llvm::zip(op.getResults(), op.getConditionOp().getArgs())) {
    auto argument = dyn_cast<BlockArgument>(last);
    if (!argument || argument.getOwner() != op.getBeforeBody())
      // while { condition x } = x
      fold.replace(result, outsideOf(op, last));
    else if (isInvariant(op, argument))
      // while (p = x) { condition p } do (q) { yield q } = x
      fold.replace(result, op.getInits()[argument.getArgNumber()]);
  }
  return fold;
}

/// The integer operation that `reduction` applies to its two arguments.
static std::optional<arith::AtomicRMWKind> reductionKind(Block &reduction) {
  Operation *op = reduction.getTerminator()->getOperand(0).getDefiningOp();
  if (!op || !(llvm::equal(op->getOperands(), reduction.getArguments()) ||
               llvm::equal(op->getOperands(),
                           llvm::reverse(reduction.getArguments()))))
    return std::nullopt;
  using enum arith::AtomicRMWKind;
  return llvm::TypeSwitch<Operation *, std::optional<arith::AtomicRMWKind>>(op)
      .Case([](arith::AddIOp) { return addi; })
      .Case([](arith::MulIOp) { return muli; })
      .Case([](arith::AndIOp) { return andi; })
      .Case([](arith::OrIOp) { return ori; })
      .Case([](arith::XOrIOp) { return xori; })
      .Case([](arith::MaxSIOp) { return maxs; })
      .Case([](arith::MaxUIOp) { return maxu; })
      .Case([](arith::MinSIOp) { return mins; })
      .Case([](arith::MinUIOp) { return minu; })
      .Default(std::nullopt);
}

// parallel init(x) { reduce(e) by ∘ } = x, for the neutral element e of ∘
static OpFoldResults foldParallel(scf::ParallelOp op) {
  auto reduce = cast<scf::ReduceOp>(op.getBody()->getTerminator());
  OpFoldResults fold(op);
  for (auto [result, init, operand, reduction] :
       llvm::zip(op.getResults(), op.getInitVals(), reduce.getOperands(),
                 reduce.getReductions())) {
    auto kind = reductionKind(reduction.front());
    if (kind && matchNeutralElement(*kind, operand))
      fold.replace(result, init);
  }
  return fold;
}

// forall shared_outs(p = x) { no use of p } = x
static OpFoldResults foldForall(scf::ForallOp op) {
  OpFoldResults fold(op);
  for (auto [result, init, shared] :
       llvm::zip(op.getResults(), op.getOutputs(), op.getRegionOutArgs()))
    if (shared.use_empty())
      fold.replace(result, init);
  return fold;
}

void addSCFFolders(PartialFolders &folders) {
  folders.add(foldIf);
  folders.add(foldIndexSwitch);
  folders.add(foldExecuteRegion);
  folders.add(foldFor);
  folders.add(foldWhile);
  folders.add(foldParallel);
  folders.add(foldForall);
}

} // namespace firfuzz
