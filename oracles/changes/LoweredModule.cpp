#include "oracles/changes/LoweredModule.h"
#include "oracles/changes/Interface.h"
#include "oracles/changes/SymbolGraph.h"
#include "semantics/Ending.h"
#include "semantics/interpreter/Lowering.h"
#include "subjects/PassContract.h"
#include "subjects/contracts/TargetRewrite.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

bool lowersSymbols(const Trial &trial) {
  auto hasAny = [](ModuleOp module, auto is) {
    return llvm::any_of(*module.getBody(),
                        [&](Operation &op) { return is(&op); });
  };
  auto isOfFir = llvm::IsaPred<func::FuncOp, fir::GlobalOp>;
  return hasAny(trial.output, isLowered) && !hasAny(trial.output, isOfFir) &&
         hasAny(trial.input, isOfFir);
}

/// Each function and global of the input, with its counterpart or null.
static std::vector<SymbolPair> pairLowered(const Trial &trial) {
  LoadedModule output(trial.output);
  std::vector<SymbolPair> pairs;
  for (Operation &op : *ModuleOp(trial.input).getBody()) {
    if (!isa<func::FuncOp, fir::GlobalOp>(op))
      continue;
    Operation *after = output.lookup(nameOf(&op));
    bool isSameKind =
        after && isa<LLVM::LLVMFuncOp>(after) == isa<func::FuncOp>(op);
    pairs.push_back({nameOf(&op).str(), &op, isSameKind ? after : nullptr});
  }
  return pairs;
}

/// Whether the types of the two correspond, as far as that can be told.
static bool keepsSignature(Layouts &layouts, const SymbolPair &pair) {
  try {
    return correspond(layouts, signatureOf(pair.before),
                      signatureOf(pair.after));
  } catch (const Ending &) {
    // A run that needs the type reports it.
    return true;
  }
}

static bool isDefinition(Operation *symbol) {
  return symbol && (isa<FunctionOpInterface>(symbol) ? !isDeclaration(symbol)
                                                     : hasInitialValue(symbol));
}

void listLoweredChanges(Trial &trial, Judgement &judgement) {
  Layouts layouts(trial.input);
  for (const SymbolPair &pair : pairLowered(trial)) {
    if (!trial.options.wants(pair.name))
      continue;
    trial.symbols.push_back(pair);
    if (!isDefinition(pair.before))
      continue;
    judgement.addFunction(pair.name, /*changed=*/true);
    if (!isDefinition(pair.after))
      judgement.undecided(pair.name, "the output has no definition of it");
    else if (!keepsSignature(layouts, pair))
      judgement.undecided(pair.name, "its type is not lowered one to one");
    else
      (isa<func::FuncOp>(pair.before) ? trial.functions : trial.globals)
          .push_back(pair);
  }
}

std::optional<std::string> leewayOfLowering(const Trial &trial) {
  if (!trial.subject.empty())
    return trial.pipeline.scope() == Scope::Bodies &&
                   !trial.pipeline.has(targetRewrite)
               ? std::nullopt
               : std::optional("a pass may change the module's interface");
  // What is made elsewhere may have gone through such a pass as well.
  Layouts layouts(trial.input);
  for (const SymbolPair &pair : pairLowered(trial))
    if (isa<func::FuncOp>(pair.before) &&
        (!pair.after || !keepsSignature(layouts, pair)))
      return "@" + pair.name + " changes its name or its signature";
  return std::nullopt;
}

/// The attributes that decide how each argument and result is passed.
static SmallVector<StringRef> conventionOf(FunctionOpInterface function) {
  SmallVector<StringRef> names;
  auto add = [&](ArrayRef<NamedAttribute> attributes) {
    for (NamedAttribute attribute : attributes)
      if (StringRef name = attribute.getName();
          name.starts_with("llvm.") && affectsAbi(name))
        names.push_back(name);
    names.emplace_back();
  };
  for (unsigned i = 0; i < function.getNumArguments(); ++i)
    add(function_interface_impl::getArgAttrs(function, i));
  for (unsigned i = 0; i < function.getNumResults(); ++i)
    add(function_interface_impl::getResultAttrs(function, i));
  return names;
}

/// How the counterpart of a symbol fails other units, or null.
static const char *breachOf(Layouts &layouts, const SymbolPair &pair) {
  bool isOffered = !isDeclaration(pair.before) &&
                   linkageOf(pair.before) == Linkage::Exported;
  if (!pair.after)
    return isOffered ? "a public symbol is gone" : nullptr;
  if (isDefinition(pair.before) && !isDefinition(pair.after))
    return "a symbol loses its definition";
  if (StringRef linkage = linkageName(pair.before);
      !isDeclaration(pair.before) && linkage != "private" &&
      linkage != linkageName(pair.after))
    return "the linkage changes";
  if (auto global = dyn_cast<fir::GlobalOp>(pair.before)) {
    if (cast<LLVM::GlobalOp>(pair.after).getConstant() && !global.getConstant())
      return "a global that may be written is made constant";
    return isOffered && !keepsSignature(layouts, pair)
               ? "a global changes its size"
               : nullptr;
  }
  // Several results become one structure, which is left undecided.
  if (cast<func::FuncOp>(pair.before).getNumResults() > 1)
    return nullptr;
  if (!keepsSignature(layouts, pair))
    return "a function has the wrong signature";
  return conventionOf(cast<FunctionOpInterface>(pair.before)) ==
                 conventionOf(cast<FunctionOpInterface>(pair.after))
             ? nullptr
             : "a function changes in an ABI attribute";
}

void compareLoweredInterfaces(const Trial &trial, Judgement &judgement) {
  Layouts layouts(trial.input);
  std::optional<std::string> leeway = leewayOfLowering(trial);
  for (const SymbolPair &pair : trial.symbols) {
    const char *breach = breachOf(layouts, pair);
    if (breach && leeway)
      judgement.doubt(pair.name, breach);
    else if (breach)
      judgement.fail({.kind = FailureKind::AbiMismatch,
                      .function = pair.name,
                      .cause = breach,
                      .detail = breach});
    else
      judgement.hold(pair.name, Verdict::WellFormed);
  }
}

} // namespace firfuzz
