// The pass that turns array, record and descriptor results into a calling
// convention. docs/passes.md describes it.

#include "passes/Passes.h"
#include "passes/abstract-result/Abi.h"
#include "passes/abstract-result/Plan.h"
#include "passes/abstract-result/Rewrite.h"
#include "flang/Optimizer/Dialect/FIRDialect.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace firfuzz {
namespace {

class AbstractResultPass
    : public PassWrapper<AbstractResultPass, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AbstractResultPass)

  explicit AbstractResultPass(bool asBox) { this->asBox = asBox; }
  AbstractResultPass(const AbstractResultPass &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "firfuzz-abstract-result"; }
  StringRef getDescription() const override {
    return "Return arrays, records and descriptors through a hidden argument";
  }
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<arith::ArithDialect, fir::FIROpsDialect, LLVM::LLVMDialect>();
  }

  void runOnOperation() override {
    using namespace abstract_result;
    Abi abi(asBox);
    std::vector<Plan> plans;
    if (failed(planRewrite(getOperation(), abi, plans)))
      return signalPassFailure();
    if (plans.empty())
      return markAllAnalysesPreserved();
    for (const Plan &plan : plans)
      rewrite(plan, abi);
  }

private:
  Option<bool> asBox{
      *this, "abstract-result-as-box",
      llvm::cl::desc("Pass array and record buffers by descriptor")};
};

} // namespace

std::unique_ptr<Pass> createAbstractResultPass(bool asBox) {
  return std::make_unique<AbstractResultPass>(asBox);
}

} // namespace firfuzz
