#include "runners/jit/ManyResults.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"

using namespace mlir;

namespace firfuzz {

namespace {

class ResultGlobals {
public:
  explicit ResultGlobals(ModuleOp module) : module(module) {}

  Value addressOf(OpBuilder &builder, unsigned position, Type type) {
    Location loc = builder.getUnknownLoc();
    // Caller and callee may give an address different types.
    Type holder = fir::isa_ref_type(type) ||
                          isa<FunctionType, fir::BoxProcType, fir::TypeDescType,
                              LLVM::LLVMPointerType>(type)
                      ? builder.getI64Type()
                      : type;
    fir::GlobalOp &global = globals[{position, holder}];
    if (!global) {
      auto top = OpBuilder::atBlockBegin(module.getBody());
      global = fir::GlobalOp::create(
          top, loc, "firfuzz.result." + std::to_string(globals.size()), holder,
          StringAttr());
      top.createBlock(&global.getRegion());
      fir::HasValueOp::create(top, loc, fir::UndefOp::create(top, loc, holder));
    }
    return fir::ConvertOp::create(builder, loc, fir::LLVMPointerType::get(type),
                                  fir::AddrOfOp::create(builder, loc,
                                                        global.resultType(),
                                                        global.getSymbol()));
  }

private:
  ModuleOp module;
  DenseMap<std::pair<unsigned, Type>, fir::GlobalOp> globals;
};

} // namespace

static FunctionType withoutResults(Type type) {
  return cast<FunctionType>(type).clone(cast<FunctionType>(type).getInputs(),
                                        {});
}

static void rewriteCall(Operation *call, ResultGlobals &globals) {
  OpBuilder builder(call);
  Location loc = call->getLoc();
  OperationState state(loc, call->getName(), call->getOperands(), {},
                       call->getAttrs());
  state.attributes.erase("res_attrs");
  if (isa<fir::CallOp, func::CallIndirectOp>(call) && !call->hasAttr("callee"))
    state.operands[0] = fir::ConvertOp::create(
        builder, loc, withoutResults(state.operands[0].getType()),
        state.operands[0]);
  builder.create(state);
  for (OpResult result : call->getResults())
    result.replaceAllUsesWith(
        fir::LoadOp::create(builder, loc,
                            globals.addressOf(builder, result.getResultNumber(),
                                              result.getType())));
  call->erase();
}

void passManyResultsInMemory(ModuleOp module) {
  ResultGlobals globals(module);
  module.walk([&](Operation *op) {
    if (auto function = dyn_cast<func::FuncOp>(op);
        function && function.getNumResults() > 1) {
      function.setType(withoutResults(function.getFunctionType()));
      function.removeResAttrsAttr();
    } else if (isa<func::ReturnOp>(op) && op->getNumOperands() > 1) {
      OpBuilder builder(op);
      for (auto [position, value] : llvm::enumerate(op->getOperands()))
        fir::StoreOp::create(
            builder, op->getLoc(), value,
            globals.addressOf(builder, position, value.getType()));
      op->setOperands({});
    } else if (isa<fir::CallOp, fir::DispatchOp, func::CallOp,
                   func::CallIndirectOp>(op) &&
               op->getNumResults() > 1) {
      rewriteCall(op, globals);
    }
  });
}

} // namespace firfuzz
