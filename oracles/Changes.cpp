#include "oracles/Changes.h"
#include "ir/Symbols.h"
#include "subjects/contracts/AbstractResult.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;

namespace firfuzz {

static bool isDefinition(Operation *symbol) {
  auto function = dyn_cast<FunctionOpInterface>(symbol);
  return function && !function.isExternal();
}

/// A transformation made elsewhere may be a pass that does.
static bool specializesCallees(const Trial &trial) {
  if (trial.subject.empty())
    return trial.rewrite == Rewrite::None;
  return trial.pipeline.has(&PassContract::specializesCallees);
}

static bool isPrivate(Operation *symbol) {
  return SymbolTable::getSymbolVisibility(symbol) !=
         SymbolTable::Visibility::Public;
}

/// Leaves a changed function to the oracles of meaning, if they can judge it.
static void submit(const SymbolPair &pair, Trial &trial, Judgement &judgement) {
  if (!pair.after || !isDefinition(pair.after))
    return judgement.undecided(pair.name,
                               "the output does not define this function");
  auto before = dyn_cast<func::FuncOp>(pair.before);
  // Device code cannot run here, and is judged by structure.
  if (!before || before->getParentOfType<gpu::GPUModuleOp>())
    return;
  if (before->getParentOp() != trial.input)
    return judgement.undecided(pair.name, "the function is in a nested module");
  if (cast<func::FuncOp>(pair.after).getFunctionType() !=
      CallSignature::of(before).after(trial.rewrite))
    return judgement.undecided(
        pair.name,
        "the signature changed in a way that is not the ABI rewrite");
  trial.functions.push_back(pair);
}

void listChanges(Trial &trial, Judgement &judgement) {
  trial.symbols = pairSymbols(trial.input, trial.output);
  SmallVector<std::pair<const SymbolPair *, bool>> functions;
  bool judgeCallers = false;
  for (const SymbolPair &pair : trial.symbols) {
    bool isFunction = isDefinition(pair.before);
    if (!isFunction && !isa<fir::GlobalOp>(pair.before))
      continue;
    if (!pair.after && (!isFunction || isPrivate(pair.before)))
      continue;
    bool changed = !pair.after || !areIdentical(pair.before, pair.after);
    if (!isFunction && changed)
      trial.globals.push_back(pair);
    else if (changed && isPrivate(pair.before) && specializesCallees(trial) &&
             !SymbolTable::symbolKnownUseEmpty(pair.before, trial.input))
      judgeCallers = true;
    else if (isFunction)
      functions.emplace_back(&pair, changed);
  }
  for (auto [pair, changed] : functions) {
    changed |= judgeCallers && !isPrivate(pair->before);
    // Code generation changes every function.
    changed |= trial.pipeline.has(&PassContract::generatesCode);
    judgement.addFunction(pair->name, changed);
    if (changed)
      submit(*pair, trial, judgement);
  }
}

void listFunctions(ModuleOp input, Judgement &judgement) {
  for (Operation *symbol : symbolsOf(input))
    if (isDefinition(symbol))
      judgement.addFunction(nameAround(symbol), /*changed=*/true);
}

} // namespace firfuzz
