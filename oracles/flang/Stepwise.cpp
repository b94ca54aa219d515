#include "oracles/flang/Stepwise.h"
#include "ir/Printing.h"
#include "oracles/Compilation.h"
#include "oracles/changes/SymbolGraph.h"
#include "subjects/flang/Dumps.h"
#include "subjects/flang/FlangSteps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace firfuzz {

/// A pass may have drawn on a body that is missing here, or on a symbol.
static void excuseUnreadable(const FlangStep &step, Judgement &judgement) {
  SymbolGraph graph(step.before);
  llvm::StringMap<StringRef> excuses;
  for (const auto &[name, reason] : step.unreadable)
    excuses[name] = reason;
  auto findExcuse = [&](StringRef function) -> StringRef {
    Operation *symbol =
        graph.lookup(StringAttr::get(step.before->getContext(), function));
    StringRef excuse = excuses.lookup(function);
    for (Operation *reached :
         symbol ? graph.reachedFrom(symbol) : SetVector<Operation *>())
      for (const SymbolTable::SymbolUse &use :
           SymbolTable::getSymbolUses(reached).value_or(
               SymbolTable::UseRange({})))
        if (excuse.empty())
          excuse = excuses.lookup(use.getSymbolRef().getRootReference());
    return excuse;
  };

  constexpr llvm::StringLiteral preface = "Flang's dump does not parse here: ";
  for (const Failure &failure : std::vector(judgement.failures))
    if (StringRef excuse = findExcuse(failure.function); !excuse.empty())
      judgement.excuse(failure.function, preface + excuse);
  for (const std::string &name : step.changedUnreadable)
    judgement.doubt(name, preface + excuses[name]);
}

static Judgement judgeStep(const FlangStep &step, StringRef subject,
                           ArrayRef<const Oracle *> oracles,
                           const OracleOptions &settings) {
  Judgement judgement;
  Pipeline pass{{step.pass}};
  InputCache cache;
  Trial trial{.subject = subject,
              .pipeline = pass,
              .rewrite = pass.rewrite(),
              .input = step.before,
              .output = step.after,
              .options = settings,
              .cache = cache};
  judgeTrial(trial, oracles, judgement);
  if (!step.unreadable.empty())
    excuseUnreadable(step, judgement);
  return judgement;
}

void judgeSteps(Compilation &compilation, ArrayRef<const Oracle *> oracles,
                const OracleOptions &settings, Judgement &judgement) {
  Compiler compiler = compilation.compilerOf(judgement.subject);
  if (!compiler.canDump()) {
    judgement.addFunction("<passes>", /*changed=*/true);
    return judgement.undecided(
        "<passes>", "a Flang before release " + Twine(firstReleaseWithDumps) +
                        " cannot show what its passes change");
  }
  llvm::Error error = forEachStep(
      compilation.builder.dumpsOf(compiler), [&](const FlangStep &step) {
        if (!step.before)
          return true;
        Judgement own = judgeStep(step, judgement.subject, oracles, settings);
        llvm::StringSet<> functions(llvm::from_range, step.changedUnreadable);
        for (auto function :
             ModuleOp(step.before).getOps<FunctionOpInterface>())
          if (!function.isExternal())
            functions.insert(function.getName());
        if (!own.failures.empty())
          judgement.inputs.try_emplace(step.pass, printed(step.before));
        judgement.addStep(step.pass, own, [&](StringRef name) {
          return functions.contains(name);
        });
        return true;
      });
  if (error)
    judgement.abandon("Flang's dumps cannot be read: " +
                      toString(std::move(error)));
}

} // namespace firfuzz
