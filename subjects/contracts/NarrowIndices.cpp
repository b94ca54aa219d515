#include "subjects/contracts/NarrowIndices.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace firfuzz {

static bool isNarrowedBy(StringRef step, Operation *op) {
  if (step.contains("arith-emulate-wide-int"))
    return isa<arith::IndexCastOp, arith::IndexCastUIOp>(op);
  if (StringRef width = step.split("index-bitwidth=").second;
      !width.empty() && !width.starts_with("0") && !width.starts_with("64"))
    return true;
  StringRef option = step.split("force-32bit-vector-indices=").second;
  if (!step.contains("convert-vector-to-llvm") || option.starts_with("0") ||
      option.starts_with_insensitive("false"))
    return false;
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  return isa<vector::CreateMaskOp>(op) ||
         (transfer && transfer.hasOutOfBoundsDim());
}

bool narrowsIndices(const Pipeline &pipeline, Operation *function) {
  return llvm::any_of(pipeline.steps, [&](StringRef step) {
    return function
        ->walk([&](Operation *op) {
          return isNarrowedBy(step, op) ? WalkResult::interrupt()
                                        : WalkResult::advance();
        })
        .wasInterrupted();
  });
}

bool fixesIndexWidth(const Pipeline &pipeline) {
  return llvm::any_of(pipeline.steps,
                      [](StringRef step) { return step.contains("-to-llvm"); });
}

} // namespace firfuzz
