// A pass plugin that stands for a maintainer's patch: `planted{fault=NAME}`
// makes one wrong rewrite, of the kind that a fold gets wrong in a corner.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

extern "C" [[noreturn]] void __assert_fail(const char *, const char *, unsigned,
                                           const char *) noexcept;

namespace {

Value zeroOf(Value value) {
  OpBuilder builder(value.getDefiningOp());
  return arith::ConstantOp::create(builder, value.getLoc(),
                                   builder.getZeroAttr(value.getType()));
}

/// Replaces the uses of one result, if there is a replacement of its type.
void replaceIf(bool condition, Value result, Value replacement) {
  if (condition && replacement && replacement.getType() == result.getType())
    result.replaceAllUsesWith(replacement);
}

void zeroIf(bool condition, Value result) {
  if (condition)
    result.replaceAllUsesWith(zeroOf(result));
}

bool isOne(Value value) { return matchPattern(value, m_One()); }
bool isZero(Value value) { return matchPattern(value, m_Zero()); }
bool hasEqualOperands(Operation *op) {
  return op->getOperand(0) == op->getOperand(1);
}

/// What the op that made `value` was given, if that is an `Op`.
template <typename Op>
Value sourceOf(Value value) {
  return value.getDefiningOp<Op>() ? value.getDefiningOp()->getOperand(0)
                                   : nullptr;
}

/// Each fault is named by its op.
const std::pair<StringRef, void (*)(Operation *)> faults[] = {
    // These ops have several results, and all but the last three a known bug.
    {"arith.mulsi_extended",
     [](Operation *op) { zeroIf(isOne(op->getOperand(1)), op->getResult(1)); }},
    {"arith.addui_extended",
     [](Operation *op) { zeroIf(hasEqualOperands(op), op->getResult(1)); }},
    {"affine.delinearize_index",
     [](Operation *op) {
       replaceIf(op->getNumResults() > 1, op->getResults().back(),
                 op->getOperand(0));
     }},
    {"scf.while",
     [](Operation *op) {
       if (op->getNumResults() > 1 && op->getNumOperands() > 1)
         replaceIf(true, op->getResult(1), op->getOperand(1));
     }},
    {"arith.mului_extended",
     [](Operation *op) { zeroIf(hasEqualOperands(op), op->getResult(1)); }},
    {"vector.deinterleave",
     [](Operation *op) {
       replaceIf(true, op->getResult(1), op->getResult(0));
     }},
    {"scf.if",
     [](Operation *op) {
       // It looks at one branch only.
       if (auto branch = cast<scf::IfOp>(op); op->getNumResults() > 1)
         replaceIf(
             llvm::all_equal(branch.thenYield().getOperands().take_front(2)),
             op->getResult(1), op->getResult(0));
     }},
    // These have a known bug.
    {"arith.ceildivsi",
     [](Operation *op) {
       replaceIf(matchPattern(op->getOperand(1), m_Constant()) &&
                     op->getOperand(0).getType().isInteger(8),
                 op->getResult(0), op->getOperand(0));
     }},
    {"index.ceildivs",
     [](Operation *op) { zeroIf(hasEqualOperands(op), op->getResult(0)); }},
    {"index.cmp",
     [](Operation *op) { zeroIf(hasEqualOperands(op), op->getResult(0)); }},
    {"arith.trunci",
     [](Operation *op) {
       zeroIf(op->getResult(0).getType().isInteger(1), op->getResult(0));
     }},
    {"complex.add",
     [](Operation *op) {
       replaceIf(hasEqualOperands(op), op->getResult(0), op->getOperand(0));
     }},
    {"arith.addi",
     [](Operation *op) {
       replaceIf(true, op->getResult(0),
                 sourceOf<arith::SubIOp>(op->getOperand(0)));
     }},
    {"scf.index_switch",
     [](Operation *op) {
       auto yield =
           cast<scf::IndexSwitchOp>(op).getDefaultBlock().getTerminator();
       if (op->getNumResults() && op->getNumRegions() > 2)
         replaceIf(!op->isAncestor(
                       yield->getOperand(0).getParentBlock()->getParentOp()),
                   op->getResult(0), yield->getOperand(0));
     }},
    {"affine.linearize_index",
     [](Operation *op) {
       replaceIf(op->getNumOperands() > 1 && isZero(op->getOperand(1)),
                 op->getResult(0), op->getOperand(0));
     }},
    // These have none.
    {"arith.shrsi",
     [](Operation *op) {
       zeroIf(hasEqualOperands(op) || isOne(op->getOperand(1)),
              op->getResult(0));
     }},
    {"arith.maxui",
     [](Operation *op) {
       replaceIf(isOne(op->getOperand(1)), op->getResult(0), op->getOperand(0));
     }},
    {"arith.addf",
     [](Operation *op) {
       replaceIf(matchPattern(op->getOperand(1), m_PosZeroFloat()),
                 op->getResult(0), op->getOperand(0));
     }},
    {"vector.shuffle",
     [](Operation *op) {
       replaceIf(true, op->getResult(0), op->getOperand(0));
     }},
    {"arith.remsi",
     [](Operation *op) {
       // As `assert` does in a build that has it.
       if (isOne(op->getOperand(1)))
         __assert_fail("divisor != 1", __FILE__, __LINE__, "fold");
     }},
};

struct Planted : PassWrapper<Planted, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Planted)

  Planted() = default;
  Planted(const Planted &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "planted"; }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<arith::ArithDialect>();
  }
  void runOnOperation() override {
    for (auto [name, rewrite] : faults)
      if (llvm::is_contained(chosen, name))
        getOperation()->walk([&](Operation *op) {
          if (op->getName().getStringRef() == name)
            rewrite(op);
        });
  }

  ListOption<std::string> chosen{*this, "fault"};
};

} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "planted", "1",
          [] { PassRegistration<Planted>(); }};
}
