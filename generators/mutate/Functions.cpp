// Changes that take in a whole function.

#include "generators/mutate/Mutations.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;

namespace firfuzz {

/// Whether its signature can change with nothing else.
static bool isFree(func::FuncOp function) {
  return SymbolTable::symbolKnownUseEmpty(function, function->getParentOp());
}

static bool standsAlone(func::FuncOp function) {
  auto symbols = SymbolTable::getSymbolUses(&function.getBody());
  return function.getBody().hasOneBlock() && symbols && symbols->empty();
}

bool splice(ModuleOp module, ModuleOp donor, Choices &choices) {
  auto donors = llvm::to_vector(
      llvm::make_filter_range(donor.getOps<func::FuncOp>(), standsAlone));
  SmallVector<Operation *> places;
  for (auto function : module.getOps<func::FuncOp>())
    if (isFree(function))
      function.getBody().walk([&](Operation *op) { places.push_back(op); });
  // No stock tool has all dialects.
  if (donors.empty() || places.empty() ||
      mutate::holdsFIR(module) != mutate::holdsFIR(donor))
    return false;
  Block &body = choices.pick(donors).front();
  Operation *place = places[choices.bytes(2) % places.size()];
  auto host = place->getParentOfType<func::FuncOp>();

  IRMapping values;
  for (Value argument : body.getArguments()) {
    Type type = argument.getType();
    SmallVector<Value> fitting = mutate::valuesAt(place, type);
    if (fitting.empty() || choices.oneIn(4)) {
      if (failed(host.insertArgument(host.getNumArguments(), type, {},
                                     host.getLoc())))
        return false;
      fitting = {host.getArguments().back()};
    }
    values.map(argument, fitting[choices.bytes(2) % fitting.size()]);
  }
  OpBuilder builder(place);
  for (Operation &op : body.without_terminator())
    builder.clone(op, values);
  for (Value given : body.getTerminator()->getOperands()) {
    Value result = values.lookup(given);
    for (OpOperand &use : place->getOpOperands())
      if (use.get().getType() == result.getType() && !choices.oneIn(3)) {
        use.set(result);
        break;
      }
  }
  return true;
}

static bool isNumber(Type type) {
  return fir::isa_trivial(type) || type.isIndex() ||
         isa<VectorType, RankedTensorType>(type);
}

static SmallVector<Value> unusedNumbersIn(func::FuncOp function) {
  SmallVector<Value> unused;
  function.getBody().walk([&](Operation *op) {
    if (op->isRegistered() && !op->hasTrait<OpTrait::ConstantLike>())
      llvm::copy_if(op->getResults(), std::back_inserter(unused),
                    [](Value result) {
                      return result.use_empty() && isNumber(result.getType());
                    });
  });
  return unused;
}

void observeUnusedResults(ModuleOp module) {
  SymbolTable symbols(module);
  DenseMap<Type, func::FuncOp> observers;
  for (auto function : llvm::to_vector(module.getOps<func::FuncOp>())) {
    auto returns = llvm::to_vector(function.getOps<func::ReturnOp>());
    // Flang's functions have at most one result.
    bool canReturn =
        returns.size() == 1 && isFree(function) && !mutate::holdsFIR(module);
    DominanceInfo dominance;
    for (Value result : unusedNumbersIn(function)) {
      Type type = result.getType();
      if (canReturn && dominance.properlyDominates(result, returns.front()) &&
          succeeded(
              function.insertResult(function.getNumResults(), type, {}))) {
        returns.front().getOperandsMutable().append(result);
        continue;
      }
      OpBuilder builder(module.getContext());
      func::FuncOp &observer = observers[type];
      if (!observer) {
        observer = func::FuncOp::create(module.getLoc(), "use",
                                        builder.getFunctionType(type, {}));
        observer.setPrivate();
        symbols.insert(observer);
      }
      builder.setInsertionPointAfterValue(result);
      func::CallOp::create(builder, result.getLoc(), observer, result);
    }
  }
}

} // namespace firfuzz
