#include "semantics/refinement/LongRuns.h"
#include "semantics/interpreter/Lowering.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace firfuzz::semantics {

/// The allocas of dynamic size, less the ops that reclaim such.
static int unreclaimedAllocasIn(ModuleOp module) {
  int count = 0;
  for (auto function : module.getOps<FunctionOpInterface>())
    function->walk([&](Operation *op) {
      count += isa<fir::AllocaOp>(op) && op->getNumOperands();
      count += isa<LLVM::AllocaOp>(op) && !op->getBlock()->isEntryBlock();
      count -= isa<LLVM::StackRestoreOp>(op);
    });
  return count;
}

bool outgrowsStack(Run &run, const Candidate &candidate) {
  // The output gets this part of the input's steps, so that it stays behind.
  constexpr unsigned handicap = 3;
  Scenario &scenario = run.scenario;
  if (candidate.abi != Abi::Unchanged ||
      unreclaimedAllocasIn(candidate.program.module) <=
          unreclaimedAllocasIn(scenario.input.module))
    return false;
  std::optional<Ending> ending = run.runInput();
  if (!ending || ending->kind != Ending::Cut)
    return false;
  Execution e(scenario, candidate.program, &run.outcome, candidate.abi);
  e.stepsLeft = run.outcome.steps / handicap;
  try {
    enterAs(e, candidate.symbol, run.signature.getInputs(),
            run.signature.getResults(), scenario.arguments);
  } catch (const Ending &) {
    // There is no end of the input to compare with.
  }
  return run.outcome.stackGrowth <= 1 && e.memory.stackGrowth > 2;
}

} // namespace firfuzz::semantics
