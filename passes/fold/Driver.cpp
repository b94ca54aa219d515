#include "passes/fold/Driver.h"
#include "passes/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace firfuzz {

/// Bounds both the sweeps and the folds of one op in a sweep. A sweep meets
/// definitions before their uses, so a few settle any program; only folders
/// that undo each other get this far.
constexpr unsigned maxRounds = 64;

Operation *materializeConstant(OpBuilder &builder, Attribute constant,
                               OpResult result) {
  // FIR and scf have no constants of their own.
  Dialect *arith =
      builder.getContext()->getLoadedDialect<arith::ArithDialect>();
  for (Dialect *dialect : {result.getOwner()->getDialect(), arith}) {
    if (!dialect)
      continue;
    Operation *op = dialect->materializeConstant(
        builder, constant, result.getType(), result.getLoc());
    if (op && op->getResult(0).getType() == result.getType())
      return op;
    if (op)
      op->erase();
  }
  return nullptr;
}

bool replaceResults(Operation *op, const OpFoldResults &fold) {
  OpBuilder builder(op);
  SmallVector<std::pair<Value, Value>> changes;
  SmallVector<Operation *> constants;
  for (auto [result, replacement] :
       llvm::zip(op->getResults(), fold.getReplacements())) {
    if (!replacement || result.use_empty())
      continue;
    if (auto value = dyn_cast<Value>(replacement)) {
      changes.emplace_back(result, value);
      continue;
    }
    Operation *constant =
        materializeConstant(builder, cast<Attribute>(replacement), result);
    if (!constant) {
      for (Operation *unused : constants)
        unused->erase();
      return false;
    }
    constants.push_back(constant);
    changes.emplace_back(result, constant->getResult(0));
  }
  for (auto [result, value] : changes)
    result.replaceAllUsesWith(value);
  return !changes.empty();
}

/// Folds each op below `root`. Returns one that changed, or null. Unreachable
/// blocks are left out: a value there may depend on itself.
static Operation *foldEach(Operation *root, const FoldHook &hook) {
  Operation *changed = nullptr;
  root->walk<WalkOrder::PostOrder, ForwardDominanceIterator<>>(
      [&](Operation *op) {
        // A constant folds to itself.
        if (op == root || op->hasTrait<OpTrait::ConstantLike>())
          return;
        for (unsigned round = 0; round < maxRounds; ++round) {
          OpFoldResults fold = hook(op);
          if (!replaceResults(op, fold) && !fold.modifiedInPlace())
            return;
          changed = op;
        }
      });
  return changed;
}

/// Erases the dead ops below `root`, users first, and says whether it did.
static bool eraseDead(Operation *root) {
  bool erased = false;
  root->walk<WalkOrder::PostOrder, ReverseDominanceIterator<>>(
      [&](Operation *op) {
        if (op != root && isOpTriviallyDead(op)) {
          op->erase();
          erased = true;
        }
      });
  return erased;
}

LogicalResult foldToFixedPoint(Operation *root, const FoldHook &hook) {
  for (unsigned round = 1;; ++round) {
    Operation *changed = foldEach(root, hook);
    if (changed && round >= maxRounds)
      return changed->emitOpError("still folds after ") << round << " sweeps";
    if (!eraseDead(root) && !changed)
      return success();
  }
}

namespace {
struct FoldPass : PassWrapper<FoldPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FoldPass)

  StringRef getArgument() const override { return "firfuzz-fold"; }
  StringRef getDescription() const override {
    return "Fold ops to a fixed point, replacing some or all of their results";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect, ub::UBDialect>();
  }
  void runOnOperation() override {
    auto hook = [](Operation *op) {
      return PartialFolders::builtin().fold(op);
    };
    if (failed(foldToFixedPoint(getOperation(), hook)))
      signalPassFailure();
  }
};
} // namespace

std::unique_ptr<Pass> createFoldPass() { return std::make_unique<FoldPass>(); }

} // namespace firfuzz
