#include "oracles/flang/Stepwise.h"
#include "ir/Printing.h"
#include "oracles/Compilation.h"
#include "oracles/changes/SymbolGraph.h"
#include "subjects/flang/Dumps.h"
#include "subjects/flang/FlangSteps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include <ctime>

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

/// A false promise stays in the code, and may show again when a later pass
/// restates it, also in callers. That is still the earlier pass's fault.
static void excuseEchoes(const FlangStep &step, ArrayRef<Failure> earlier,
                         Judgement &judgement) {
  SymbolGraph graph(step.before);
  auto lookup = [&](StringRef name) {
    return graph.lookup(StringAttr::get(step.before->getContext(), name));
  };
  for (const Failure &failure : std::vector(judgement.failures)) {
    Operation *symbol = lookup(failure.function);
    if (!symbol || failure.mode != FailureMode::UndefinedOutput)
      continue;
    SetVector<Operation *> reached = graph.reachedFrom(symbol);
    for (const Failure &first : earlier)
      if (first.cause == failure.cause &&
          reached.contains(lookup(first.function)))
        judgement.excuse(failure.function,
                         "it fails as it has since " + first.pass);
  }
}

namespace {

using Seconds = std::chrono::duration<double>;

/// Deals out the processor time that the costly oracles have for one file.
class Allowance {
public:
  Allowance(Seconds total, size_t steps) : left(total), stepsLeft(steps) {}

  /// Calls `judge` with the time for each of the `count` symbols of the next
  /// step, unless that is too little to be of use.
  void spend(size_t count, function_ref<void(unsigned milliseconds)> judge) {
    constexpr Seconds least = std::chrono::milliseconds(2);
    // Most symbols need far less than their share, which the others may have.
    constexpr double boldness = 3;
    Seconds share =
        std::min(left, left * boldness / std::max<size_t>(stepsLeft--, 1));
    if (!count || share / count < least)
      return;
    Seconds start = processorTime();
    // Deadlines go by the clock, which runs faster on a busy machine.
    double load = std::max(1.0, (Clock::now() - clockAtFirst) /
                                    (start - usedAtFirst + least));
    judge(std::ceil(1000 * load * share.count() / count));
    left -= processorTime() - start;
  }

private:
  using Clock = std::chrono::steady_clock;
  static Seconds processorTime() {
    return Seconds(double(std::clock()) / CLOCKS_PER_SEC);
  }

  Seconds left, usedAtFirst = processorTime();
  Clock::time_point clockAtFirst = Clock::now();
  size_t stepsLeft;
};

} // namespace

static void judgeWithin(unsigned milliseconds, const Trial &trial,
                        ArrayRef<const Oracle *> oracles,
                        Judgement &judgement) {
  OracleOptions settings = trial.options;
  if (unsigned &limit = settings.bounds.milliseconds;
      !limit || milliseconds < limit)
    limit = milliseconds;
  // What is cached holds the former bounds.
  InputCache cache;
  Trial hurried{trial.subject, trial.pipeline, trial.rewrite,   trial.input,
                trial.output,  trial.symbols,  trial.functions, trial.globals,
                settings,      cache};
  hurried.modules = trial.modules;
  for (const Oracle *oracle : oracles) {
    oracle->judge(hurried, judgement);
    credit(judgement, oracle->name);
  }
}

static Judgement judgeStep(const FlangStep &step, StringRef subject,
                           ArrayRef<const Oracle *> oracles,
                           const OracleOptions &settings,
                           Allowance &allowance) {
  SmallVector<const Oracle *> free, rationed;
  for (const Oracle *oracle : oracles)
    (oracle->costly && settings.compileTimes ? rationed : free)
        .push_back(oracle);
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
  judgeTrial(trial, free, judgement);
  if (!rationed.empty())
    allowance.spend(trial.functions.size() + trial.globals.size(),
                    [&](unsigned milliseconds) {
                      judgeWithin(milliseconds, trial, rationed, judgement);
                    });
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
  std::string dumps = compilation.builder.dumpsOf(compiler);
  Allowance allowance(settings.compileTimes *
                          compilation.builder.build(compiler).compileTime,
                      listDumps(dumps).size() - 1);
  llvm::Error error = forEachStep(dumps, [&](const FlangStep &step) {
    if (!step.before)
      return true;
    Judgement own =
        judgeStep(step, judgement.subject, oracles, settings, allowance);
    if (!own.failures.empty())
      excuseEchoes(step, judgement.failures, own);
    llvm::StringSet<> functions(llvm::from_range, step.changedUnreadable);
    for (auto function : ModuleOp(step.before).getOps<FunctionOpInterface>())
      if (!function.isExternal())
        functions.insert(function.getName());
    if (!own.failures.empty())
      judgement.inputs.try_emplace(step.pass, printed(step.before));
    judgement.addStep(step.pass, own,
                      [&](StringRef name) { return functions.contains(name); });
    return true;
  });
  if (error)
    judgement.abandon("Flang's dumps cannot be read: " +
                      toString(std::move(error)));
  else if (!reachedLLVM(dumps) &&
           !compilation.builder.build(compiler).breakdown)
    judgement.doubt("<passes>", "Flang fails when it prints its IR, so its "
                                "later passes were not seen");
}

} // namespace firfuzz
