// Calls in the `llvm` dialect. One that leaves the module is made with the
// types that FIR has for it, so that it meets the same models and events.

#include "semantics/interpreter/Lowering.h"
#include "semantics/ops/FastMath.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

/// Runs a call of the function of libm that an op of `math` has become.
static bool runLibm(Machine &m, LLVM::CallOp op, StringRef name) {
  static constexpr StringLiteral functions[] = {
      "acos", "acosh", "asin",  "asinh", "atan", "atanh", "cbrt", "cosh",
      "erf",  "erfc",  "expm1", "log1p", "sinh", "tan",   "tanh"};
  if (op.getNumOperands() != 1 || op.getNumResults() != 1 ||
      op.getResult().getType() != op.getOperand(0).getType() ||
      !(op.getResult().getType().isF64() ||
        (op.getResult().getType().isF32() && name.consume_back("f"))) ||
      !llvm::is_contained(functions, name))
    return false;
  runLanewise(m, op, [&](Lane &x) { return callLibm(x, name).bits; });
  return true;
}

/// The signature with which the input calls a procedure, or null. `name` is
/// null for one that came in as a pointer.
static FunctionType originalSignature(Execution &e, StringAttr name,
                                      MLIRContext *context) {
  if (name) {
    auto declaration =
        dyn_cast_or_null<func::FuncOp>(e.scenario.input.lookup(name));
    return declaration ? declaration.getFunctionType() : nullptr;
  }
  if (!e.expected || e.eventsReplayed == e.expected->events.size())
    return nullptr;
  const Event &next = e.expected->events[e.eventsReplayed];
  return FunctionType::get(context, next.types, next.resultTypes);
}

static void call(Machine &m, LLVM::CallOp op) {
  Execution &e = m.execution;
  StringAttr name = op.getCallee() ? op.getCalleeAttr().getAttr() : nullptr;
  Scalar pointer = name ? Scalar() : m.scalar(op.getOperand(0));
  if (isShared(pointer.block))
    name = e.scenario.originOf(pointer.block).symbol;
  auto callee = dyn_cast_or_null<FunctionOpInterface>(e.program.lookup(name));
  bool hasBody =
      callee ? !callee.isExternal() : pointer.block && !isShared(pointer.block);
  FunctionType original =
      hasBody ? nullptr : originalSignature(e, name, op.getContext());
  if (!hasBody && !original && op.getCallee() && runLibm(m, op, name))
    return;

  CallSite site{op.getArgOperands(), op.getResultTypes()};
  TypeRange lowered = site.arguments.getTypes();
  if (original &&
      correspond(e.layouts, original, original.clone(lowered, site.results))) {
    Data arguments =
        passAs(e, m.get(site.arguments), lowered, original.getInputs());
    site = {e.program.standIns(op, original), original.getResults()};
    m.set(site.arguments, arguments);
  }
  Data results = op.getCallee() ? e.call(name, site) : e.call(pointer, site);
  m.set(op.getResults(), passAs(e, results, site.results, op.getResultTypes()));
  applyFastMathToResult(m, op);
}

static void callIntrinsic(Machine &m, LLVM::CallIntrinsicOp op) {
  bool isSigned = op.getIntrin().starts_with("llvm.fptosi.sat");
  if (!isSigned && !op.getIntrin().starts_with("llvm.fptoui.sat"))
    m.unsupported(op.getIntrin());
  if (op->getNumOperands() != 1 || op->getNumResults() != 1)
    m.unsupported("this signature");
  runLanewise(m, op, [&](Lane &x) {
    return saturate(x.real(0), x.resultWidth(), isSigned);
  });
}

void addLLVMCallOps(OpTable &table) {
  table.add<LLVM::CallOp>(call);
  table.add<LLVM::CallIntrinsicOp>(callIntrinsic);
  table.addLike<LLVM::UnreachableOp, fir::UnreachableOp>();
}

} // namespace firfuzz
