#include "oracles/changes/ModulePair.h"
#include "subjects/contracts/BoxedProcedure.h"
#include "subjects/contracts/TargetRewrite.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz {

const SymbolGraph &ModuleSide::graph() {
  return madeGraph ? *madeGraph : madeGraph.emplace(module);
}

void ModuleSide::edit(function_ref<void(SymbolTable &)> edit) {
  if (!copy)
    module = *(copy = module.clone());
  madeGraph.reset();
  SymbolTable table(module);
  edit(table);
}

/// Whether a global that is not marked constant has its first value for ever.
static bool isNeverWritten(fir::GlobalOp global, ModuleSide &side) {
  if (global.getConstant() || !global.isInitialized() ||
      linkageOf(global) != Linkage::Local)
    return false;
  Access access = side.graph().accessTo(global);
  return access.reads && !access.writes && !access.escapes;
}

static void makeConstant(ModuleSide &side,
                         function_ref<bool(fir::GlobalOp)> isConstant) {
  SmallVector<StringAttr> names;
  for (auto global : side.module.getOps<fir::GlobalOp>())
    if (isConstant(global))
      names.push_back(global.getSymNameAttr());
  if (!names.empty())
    side.edit([&](SymbolTable &table) {
      for (StringAttr name : names)
        table.lookup<fir::GlobalOp>(name).setConstant(true);
    });
}

using Renaming = DenseMap<StringAttr, StringAttr>;

static void rename(ModuleSide &side, const Renaming &renaming) {
  if (renaming.empty())
    return;
  side.edit([&](SymbolTable &table) {
    for (auto [from, to] : renaming)
      SymbolTable::setSymbolName(table.lookup(from), to);
    AttrTypeReplacer replacer;
    replacer.addReplacement([&](FlatSymbolRefAttr name) {
      return FlatSymbolRefAttr::get(
          renaming.lookup_or(name.getAttr(), name.getAttr()));
    });
    for (Operation &op : *side.module.getBody())
      if (!op.hasTrait<OpTrait::SymbolTable>())
        replacer.recursivelyReplaceElementsIn(&op);
  });
}

namespace {
struct InputSide : ModuleSide {
  explicit InputSide(const Trial &trial) : ModuleSide(trial.input) {
    if (trial.pipeline.has(&PassContract::unboxesProcedures))
      edit([&](SymbolTable &) { wrongRecord = unboxProcedureTypes(module); });
    makeConstant(*this, [&](auto g) { return isNeverWritten(g, *this); });
  }

  Type wrongRecord;
};
} // namespace

ModulePair::ModulePair(const Trial &trial)
    : input(trial.cache.get<InputSide>(trial)), output(trial.output) {
  if (Type record = static_cast<InputSide &>(input).wrongRecord)
    breaches.push_back({.kind = FailureKind::AbiMismatch,
                        .cause = "a record changes its components",
                        .detail = llvm::formatv("it becomes {0}", record)});
  if (trial.subject.empty() || trial.pipeline.has(targetRewrite))
    shareDataLayout();
  pair();
  undoStatedRenaming(trial.pipeline);
  dropUnusedSymbols();
  undoRenaming();
  settleGlobals();
}

/// A pass that needs a data layout chooses one where the input has none. The
/// input then means what it does under that one.
void ModulePair::shareDataLayout() {
  Attribute chosen = output.module.getDataLayoutSpec();
  if (chosen && !input.module.getDataLayoutSpec() &&
      !input.module->hasAttr("llvm.data_layout"))
    input.edit(
        [&](SymbolTable &) { input.module->setAttr("dlti.dl_spec", chosen); });
}

void ModulePair::pair() {
  symbols = pairSymbols(input.module, output.module);
  DenseSet<Operation *> paired;
  for (const SymbolPair &pair : symbols)
    paired.insert(pair.after);
  added = symbolsOf(output.module);
  llvm::erase_if(added, [&](Operation *op) { return paired.contains(op); });
}

void ModulePair::undoStatedRenaming(const Pipeline &pipeline) {
  Renaming renaming;
  for (const std::string &step : pipeline.steps)
    if (auto *newNames = contractOf(step).newNames)
      for (const SymbolPair &pair : symbols)
        for (const std::string &text : newNames(pair.name))
          if (auto name = StringAttr::get(input.module.getContext(), text);
              !pair.after && !input.graph().lookup(name) &&
              output.graph().lookup(name) && !renaming.contains(name)) {
            renaming[name] = nameOf(pair.before);
            break;
          }
  if (renaming.empty())
    return;
  for (const SymbolPair &pair : symbols)
    if (!pair.after || !areIdentical(pair.before, pair.after))
      onlyRenamed.insert(nameOf(pair.before));
  rename(output, renaming);
  pair();
  for (const SymbolPair &pair : symbols) {
    // It tells debuggers the former name.
    if (StringRef former = fir::getInternalFuncNameAttrName();
        pair.after && !pair.before->hasAttr(former))
      pair.after->removeAttr(former);
    if (!pair.after || !areIdentical(pair.before, pair.after))
      onlyRenamed.erase(nameOf(pair.before));
  }
}

/// Whether a pass may rename or drop `symbol`, and runs can tell that it did.
/// A function that is only called, or a constant that is only read, is judged
/// through its users, whatever its name.
static bool hasOwnIdentity(Operation *symbol, ModuleSide &side) {
  if (!isa<func::FuncOp, fir::GlobalOp>(symbol) ||
      symbol->getParentOp() != side.module || isDeclaration(symbol) ||
      describesType(symbol))
    return false;
  auto global = dyn_cast<fir::GlobalOp>(symbol);
  Linkage linkage = linkageOf(symbol);
  // Other units may share a variable of which each has a copy.
  if (linkage == Linkage::Exported ||
      (linkage == Linkage::Discardable && global && !global.getConstant()))
    return false;
  Access access = side.graph().accessTo(symbol);
  return access.escapes || (global && !global.getConstant());
}

/// A symbol that has lost all its uses is as good as gone.
void ModulePair::dropUnusedSymbols() {
  SmallVector<StringAttr> unused;
  for (const SymbolPair &pair : symbols)
    if (pair.after && (isa<fir::GlobalOp>(pair.before) || !added.empty()) &&
        hasOwnIdentity(pair.before, input) &&
        input.graph().isUsed(nameOf(pair.before)) &&
        !output.graph().isUsed(nameOf(pair.after)) &&
        (linkageOf(pair.after) == Linkage::Local ||
         areIdentical(pair.before, pair.after)))
      unused.push_back(nameOf(pair.after));
  if (unused.empty())
    return;
  output.edit([&](SymbolTable &table) {
    for (StringAttr name : unused)
      table.erase(table.lookup(name));
  });
  pair();
}

/// The symbols of `side` that may have another name in `other`, by their types
/// and in the order of their first uses.
static DenseMap<Type, SmallVector<Operation *>> strangersOf(ModuleSide &side,
                                                            ModuleSide &other) {
  DenseMap<Type, SmallVector<Operation *>> strangers;
  for (StringAttr name : side.graph().usedNames()) {
    Operation *symbol = side.graph().lookup(name);
    if (!symbol || other.graph().lookup(name) || other.graph().isUsed(name) ||
        !hasOwnIdentity(symbol, side))
      continue;
    auto global = dyn_cast<fir::GlobalOp>(symbol);
    strangers[global ? global.resultType()
                     : cast<func::FuncOp>(symbol).getFunctionType()]
        .push_back(symbol);
  }
  return strangers;
}

/// Any pairing is sound, as each pair is then compared. A bad one could show a
/// difference where there is none.
void ModulePair::undoRenaming() {
  if (added.empty())
    return;
  // Twins further apart than this are paired by order, to keep the time linear.
  constexpr size_t window = 16;
  Renaming renaming;
  DenseSet<Operation *> ambiguous;
  auto newcomers = strangersOf(output, input);
  for (auto &[type, gone] : strangersOf(input, output)) {
    std::deque<Operation *> candidates(newcomers[type].begin(),
                                       newcomers[type].end());
    auto take = [&](Operation *symbol, auto candidate) {
      renaming[nameOf(*candidate)] = nameOf(symbol);
      candidates.erase(candidate);
    };
    SmallVector<Operation *> rest;
    for (Operation *symbol : gone) {
      auto isTwin = [&](Operation *other) { return areTwins(symbol, other); };
      auto end = candidates.begin() + std::min(window, candidates.size());
      auto twin = std::find_if(candidates.begin(), end, isTwin);
      if (twin == end) {
        rest.push_back(symbol);
        continue;
      }
      if (auto other = std::find_if(twin + 1, end, isTwin); other != end)
        ambiguous.insert_range(std::array{*twin, *other});
      if (ambiguous.contains(*twin))
        guessed.insert(nameOf(symbol));
      take(symbol, twin);
    }
    bool isGuess = rest.size() > 1 || candidates.size() > 1;
    for (Operation *symbol : ArrayRef(rest).take_front(candidates.size())) {
      if (isGuess)
        guessed.insert(nameOf(symbol));
      take(symbol, candidates.begin());
    }
  }
  rename(output, renaming);
  pair();
}

void ModulePair::settleGlobals() {
  // The bytes of a variable that changed its type mean something else, and
  // those of one that the output no longer accesses mean nothing.
  auto losesAllAccesses = [&](fir::GlobalOp before, fir::GlobalOp after) {
    if (before.getConstant() || !input.graph().accessTo(before).writes)
      return false;
    Access now = output.graph().accessTo(after);
    return !now.reads && !now.writes && !now.escapes;
  };
  Renaming apart;
  DenseSet<Operation *> constant;
  for (const SymbolPair &pair : symbols) {
    auto before = dyn_cast<fir::GlobalOp>(pair.before);
    if (!before || !pair.after || before->getParentOp() != input.module)
      continue;
    auto after = cast<fir::GlobalOp>(pair.after);
    if (linkageOf(before) == Linkage::Local &&
        linkageOf(after) == Linkage::Local &&
        (before.getType() != after.getType() ||
         losesAllAccesses(before, after)) &&
        !input.graph().accessTo(before).escapes) {
      std::string name = pair.name;
      do
        name += ".new";
      while (output.graph().lookup(StringAttr::get(after.getContext(), name)));
      apart[nameOf(after)] = StringAttr::get(after.getContext(), name);
    } else if (before.getConstant() && !after.getConstant()) {
      constant.insert(after);
    }
  }
  DenseSet<Operation *> isAdded(llvm::from_range, added);
  ModuleOp former = output.module;
  makeConstant(output, [&](fir::GlobalOp global) {
    return constant.contains(global) ||
           ((isAdded.contains(global) || apart.contains(nameOf(global))) &&
            isNeverWritten(global, output));
  });
  rename(output, apart);
  if (output.module != former || !apart.empty())
    pair();
}

} // namespace firfuzz
