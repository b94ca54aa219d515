#include "tests/faults/Sites.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace firfuzz {

/// The pass keeps attributes, so this one carries a result type across it.
constexpr StringLiteral mark = "fault.result";

OpOperand &Site::buffer() const {
  auto call = dyn_cast<CallOpInterface>(op);
  return op->getOpOperand(!call || isa<Value>(call.getCallableForCallee()));
}

func::FuncOp Site::function() const {
  return op->getParentOfType<func::FuncOp>();
}

static Site siteOf(Operation *op, Type result = {}) {
  return {op, result, MemoryBuilder(op->getLoc(), op)};
}

static bool applyAt(Change change, MutableArrayRef<Site> sites) {
  bool applied = false;
  for (Site &site : sites)
    applied |= change(site);
  return applied;
}

/// Runs `ours`, and tells `visit` of each op of the output what `typeOf` said
/// of it in the input.
static LogicalResult track(ModuleOp module, const Transform &ours,
                           function_ref<Type(Operation *)> typeOf,
                           function_ref<void(Operation *, Type)> visit) {
  module.walk([&](Operation *op) {
    if (Type type = typeOf(op))
      op->setDiscardableAttr(mark, TypeAttr::get(type));
  });
  if (failed(ours(module)))
    return failure();
  module.walk([&](Operation *op) {
    auto type = cast_or_null<TypeAttr>(op->removeDiscardableAttr(mark));
    visit(op, type ? type.getValue() : Type());
  });
  return success();
}

namespace {
enum class Kind { Function, Return, Call };
} // namespace

static Fault::Plant atRewritten(Kind kind, Change change, Passing passing) {
  return [=](ModuleOp module, const Transform &ours) -> FailureOr<bool> {
    abstract_result::Abi abi(/*asBox=*/false);
    auto resultOf = [&](Operation *op) -> Type {
      if (kind == Kind::Call) {
        bool rewritten = isa<CallOpInterface, fir::DispatchOp>(op) &&
                         abi.classify(op, op->getResultTypes()) == passing;
        return rewritten ? op->getResult(0).getType() : Type();
      }
      if (kind == Kind::Return && !isa<func::ReturnOp>(op))
        return {};
      auto function =
          dyn_cast<func::FuncOp>(kind == Kind::Return ? op->getParentOp() : op);
      bool rewritten =
          function &&
          abi.classify(function, function.getResultTypes()) == passing;
      return rewritten ? function.getResultTypes()[0] : Type();
    };
    std::vector<Site> sites;
    if (failed(track(module, ours, resultOf, [&](Operation *op, Type result) {
          if (result)
            sites.push_back(siteOf(op, result));
        })))
      return failure();
    return applyAt(change, sites);
  };
}

Fault::Plant atFunctions(Change change, Passing passing) {
  return atRewritten(Kind::Function, change, passing);
}

Fault::Plant atReturns(Change change, Passing passing) {
  return atRewritten(Kind::Return, change, passing);
}

Fault::Plant atCalls(Change change, Passing passing) {
  return atRewritten(Kind::Call, change, passing);
}

Fault::Plant atCopies(Change change) {
  return [=](ModuleOp module, const Transform &ours) -> FailureOr<bool> {
    auto copied = [](Operation *op) {
      return isa<fir::CopyOp, LLVM::MemmoveOp>(op)
                 ? fir::unwrapRefType(op->getOperand(0).getType())
                 : Type();
    };
    std::vector<Site> sites;
    if (failed(track(module, ours, copied, [&](Operation *op, Type before) {
          if (Type type = copied(op); type && !before)
            sites.push_back(siteOf(op, type));
        })))
      return failure();
    return applyAt(change, sites);
  };
}

static bool applyEverywhere(Change change, ModuleOp module) {
  std::vector<Site> sites;
  module.walk([&](Operation *op) {
    if (op != module)
      sites.push_back(siteOf(op));
  });
  return applyAt(change, sites);
}

Fault::Plant afterPass(Change change) {
  return [=](ModuleOp module, const Transform &ours) -> FailureOr<bool> {
    if (failed(ours(module)))
      return failure();
    return applyEverywhere(change, module);
  };
}

Fault::Plant beforePass(Change change) {
  return [=](ModuleOp module, const Transform &ours) -> FailureOr<bool> {
    bool applied = applyEverywhere(change, module);
    if (failed(ours(module)))
      return failure();
    return applied;
  };
}

} // namespace firfuzz
