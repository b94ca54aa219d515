#include "oracles/Changes.h"
#include "oracles/changes/Interface.h"
#include "oracles/changes/Leeway.h"
#include "oracles/changes/LoweredModule.h"
#include "oracles/changes/Marshalled.h"
#include "oracles/changes/ModulePair.h"
#include "subjects/contracts/TargetRewrite.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz {

static bool hasBody(Operation *symbol) {
  return isa_and_nonnull<FunctionOpInterface>(symbol) && !isDeclaration(symbol);
}

static bool hasInitialValue(Operation *symbol) {
  auto global = dyn_cast_or_null<fir::GlobalOp>(symbol);
  return global && global.isInitialized();
}

/// Whether a changed symbol matters only through what its users do, which are
/// then judged in its place.
static bool isJudgedByUsers(const SymbolPair &pair, const Trial &trial) {
  if (!pair.after || pair.before->getParentOp() != trial.input ||
      linkageOf(pair.before) != Linkage::Local)
    return false;
  ModulePair &modules = *trial.modules;
  if (auto global = dyn_cast<fir::GlobalOp>(pair.before)) {
    Access old = modules.input.graph().accessTo(global),
           now = modules.output.graph().accessTo(pair.after);
    return !old.escapes && !now.escapes && (global.getConstant() || !now.reads);
  }
  return maySpecialize(trial) && modules.input.graph().isClosed(pair.before);
}

/// The symbols of the input that are to be judged, and those that are judged
/// through them.
static std::pair<DenseSet<Operation *>, DenseSet<Operation *>>
findAffected(const Trial &trial) {
  ModulePair &modules = *trial.modules;
  DenseMap<Operation *, const SymbolPair *> pairOf;
  for (const SymbolPair &pair : modules.symbols)
    pairOf[pair.before] = &pair;
  // Each with whether the user asked for it, or for what it is judged for.
  SetVector<std::pair<Operation *, unsigned>> affected;
  for (const SymbolPair &pair : modules.changed)
    affected.insert({pair.before, trial.options.wants(pair.name)});

  DenseSet<Operation *> judged, indirect;
  for (size_t i = 0; i < affected.size(); ++i) {
    auto [symbol, isWanted] = affected[i];
    const SymbolPair *pair = pairOf.lookup(symbol);
    if (!pair)
      continue;
    isWanted |= trial.options.wants(pair->name);
    if (!isJudgedByUsers(*pair, trial)) {
      if (isWanted)
        judged.insert(symbol);
      continue;
    }
    indirect.insert(symbol);
    for (Operation *user : modules.input.graph().usersOf(symbol))
      affected.insert({user, isWanted});
  }
  return {std::move(judged), std::move(indirect)};
}

/// Lists a symbol as changed, and leaves it to the oracles that can judge it.
static void submit(const SymbolPair &pair, Trial &trial, Judgement &judgement) {
  judgement.addFunction(pair.name, /*changed=*/true);
  if (!isa<func::FuncOp, fir::GlobalOp>(pair.before) ||
      pair.before->getParentOp() != trial.input)
    trial.modules->opaque.push_back(pair);
  else if (isa<fir::GlobalOp>(pair.before))
    trial.globals.push_back(pair);
  else if (changesSignature(trial, pair.before, pair.after))
    judgement.undecided(
        pair.name,
        "the signature changed in a way that is not the ABI rewrite");
  else
    trial.functions.push_back(pair);
}

/// Whether there is more to compare than compareInterfaces() does.
static bool hasContents(const SymbolPair &pair) {
  if (isa<FunctionOpInterface>(pair.before))
    return hasBody(pair.before) && hasBody(pair.after);
  if (isa<fir::GlobalOp>(pair.before))
    return hasInitialValue(pair.before) && hasInitialValue(pair.after);
  return pair.after && !isa<fir::TypeInfoOp>(pair.before);
}

void listChanges(Trial &trial, Judgement &judgement) {
  if (lowersSymbols(trial))
    return listLoweredChanges(trial, judgement);
  judgement.changedNothing =
      !trial.pipeline.has(&PassContract::generatesCode) &&
      areIdentical(trial.input, trial.output);
  trial.modules = std::make_shared<ModulePair>(trial);
  ModulePair &modules = *trial.modules;
  trial.input = modules.input.module;
  trial.output = modules.output.module;
  for (const SymbolPair &pair : modules.symbols) {
    if (trial.options.wants(pair.name))
      trial.symbols.push_back(pair);
    if (pair.after && !judgement.changedNothing &&
        !areIdentical(pair.before, pair.after))
      modules.changed.push_back(pair);
  }
  modules.isMarshalled = trial.subject.empty()
                             ? looksMarshalled(trial)
                             : trial.pipeline.has(targetRewrite);
  modules.rewritesInterface = rewritesInterface(trial);

  auto [judged, indirect] = findAffected(trial);
  for (const SymbolPair &pair : modules.symbols) {
    bool isListed = hasBody(pair.before) && !indirect.contains(pair.before) &&
                    trial.options.wants(pair.name);
    // Code generation changes every function.
    bool isJudged =
        judged.contains(pair.before) ||
        (isListed && trial.pipeline.has(&PassContract::generatesCode));
    if (isJudged && hasContents(pair)) {
      submit(pair, trial, judgement);
    } else if (isListed && pair.after) {
      bool isRenamed = modules.onlyRenamed.contains(nameOf(pair.before));
      judgement.addFunction(pair.name, /*changed=*/isRenamed);
      if (isRenamed)
        judgement.hold(pair.name, Verdict::Proved);
    }
  }
  if (!judgement.changedNothing)
    for (const SymbolPair &pair : compareInterfaces(trial, judgement))
      submit(pair, trial, judgement);
}

void listFunctions(ModuleOp input, Judgement &judgement) {
  for (Operation *symbol : symbolsOf(input))
    if (hasBody(symbol))
      judgement.addFunction(nameAround(symbol), /*changed=*/true);
}

} // namespace firfuzz
