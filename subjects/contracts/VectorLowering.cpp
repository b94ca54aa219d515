#include "subjects/contracts/VectorLowering.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace firfuzz {

bool narrowsIndices(const Pipeline &pipeline, Operation *function) {
  auto narrows = [](StringRef step) {
    StringRef value = step.split("force-32bit-vector-indices=").second;
    return step.contains("convert-vector-to-llvm") && !value.starts_with("0") &&
           !value.starts_with_insensitive("false");
  };
  auto needsMask = [](Operation *op) {
    auto transfer = dyn_cast<VectorTransferOpInterface>(op);
    return isa<vector::CreateMaskOp>(op) ||
                   (transfer && transfer.hasOutOfBoundsDim())
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return llvm::any_of(pipeline.steps, narrows) &&
         function->walk(needsMask).wasInterrupted();
}

} // namespace firfuzz
