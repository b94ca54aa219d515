#include "subjects/contracts/Assumptions.h"
#include "ir/Walk.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz {

static bool hasMemRef(TypeRange types) {
  return llvm::any_of(types, llvm::IsaPred<BaseMemRefType>);
}

static bool sharesMemRefOutside(Operation *op) {
  auto call = dyn_cast<CallOpInterface>(op);
  if (!call ||
      !(hasMemRef(op->getOperandTypes()) || hasMemRef(op->getResultTypes())))
    return false;
  auto callee = dyn_cast_or_null<FunctionOpInterface>(call.resolveCallable());
  return !callee || callee.isExternal();
}

static bool returnsMemRef(Operation *op) {
  return isa<func::ReturnOp>(op) && hasMemRef(op->getOperandTypes());
}

std::optional<std::string> assumptionBehind(const Failure &failure,
                                            const Pipeline &pipeline,
                                            Operation *function) {
  auto runs = [&](StringRef text) {
    return llvm::any_of(pipeline.steps,
                        [&](StringRef step) { return step.contains(text); });
  };
  bool deallocates = runs("ownership-based-buffer-deallocation") ||
                     runs("buffer-deallocation-pipeline");
  if ((deallocates || runs("promote-buffers-to-stack")) &&
      anyOp(function, sharesMemRefOutside))
    return "the pass assumes that a callee keeps no memref";
  if (deallocates && anyOp(function, returnsMemRef) &&
      StringRef(failure.detail).contains("expected the address of"))
    return "the pass returns a copy of a memref that the function does not own";
  if (runs("always-execute-loop-body") &&
      !runs("always-execute-loop-body=false") &&
      !runs("always-execute-loop-body=0") && hasOp<fir::DoLoopOp>(function))
    return "the pass is told to run each loop at least once";
  return std::nullopt;
}

} // namespace firfuzz
