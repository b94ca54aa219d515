// The `native` oracle: as machine code, each changed function of an output does
// what the interpreter saw the input do, and so do one subject's callers with
// another's callees.

#include "ir/Symbols.h"
#include "oracles/Judges.h"
#include "oracles/Meaning.h"
#include "oracles/changes/Leeway.h"
#include "oracles/changes/Marshalled.h"
#include "oracles/changes/SymbolGraph.h"
#include "runners/Runner.h"
#include "semantics/refinement/Description.h"
#include "semantics/refinement/Refinement.h"
#include "semantics/runtime/Runtime.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

namespace {

/// Each number differs from the others in every byte, and tells its position,
/// so that a field which travels in another's register shows.
class PositionSource : public InputSource {
public:
  Term number(Key, unsigned width, const llvm::fltSemantics *format) override {
    position = position % 100 + 1;
    if (format)
      return Term(APFloat(*format, position).bitcastToAPInt());
    return Term(APInt::getSplat(llvm::alignTo(width, 8), APInt(8, position))
                    .trunc(width));
  }
  Term small(Key, unsigned width, int, int high) override {
    return Term::constant(width, high);
  }
  Term likely(Key) override { return Term::boolean(true); }
  unsigned choose(Key, unsigned) override { return 0; }

private:
  unsigned position = 0;
};

/// The runs of one input that are repeated natively.
class NativeRuns {
public:
  NativeRuns(const Trial &trial)
      : refinement(trial.input, trial.options.bounds), program(trial.input),
        layouts(trial.input), bounds(trial.options.bounds) {
    // Machine code has stand-ins for the runtime too.
    refinement.modelsRuntime = false;
  }

  SmallVector<Run *> of(Operation *function) {
    auto runs = llvm::map_to_vector(refinement.samplesOf(function).runs,
                                    [](auto &run) { return run.get(); });
    auto [entry, isNew] = positional.try_emplace(function);
    if (isNew && !runs.empty() && runs[0]->scenario.dependsOnSource()) {
      auto run = std::make_unique<Run>(program, layouts, bounds, function,
                                       sources.emplace_back());
      run->scenario.modelsRuntime = false;
      if (!run->runInput())
        entry->second = std::move(run);
    }
    if (entry->second)
      runs.insert(runs.begin(), entry->second.get());
    return runs;
  }

  /// The functions of outputs that repeated all their runs.
  DenseSet<Operation *> agreeing;
  /// Each output at -O0, if it compiled.
  std::map<Operation *, Executable> executables;

private:
  Refinement refinement;
  semantics::LoadedModule program;
  Layouts layouts;
  Bounds bounds;
  std::deque<PositionSource> sources;
  DenseMap<Operation *, std::unique_ptr<Run>> positional;
};

} // namespace

static std::string withInputs(const Ending &ending, Run &run) {
  std::string inputs =
      describeInputs(run.scenario, run.signature.getInputs(), run.outcome);
  return ending.detail + (inputs.empty() ? "" : "\n") + inputs;
}

/// Whether a difference may be only in which calls of the runtime compute the
/// same, as the stand-ins for those are events.
static bool mayRestOnRuntime(const Trial &trial, const SymbolPair &pair,
                             semantics::LoadedModule &output) {
  auto callsRuntime = [](ModuleOp module) {
    return llvm::any_of(module.getOps<func::FuncOp>(), [](func::FuncOp op) {
      return isComputedByRuntime(op.getSymName());
    });
  };
  return (callsRuntime(trial.input) || callsRuntime(trial.output)) &&
         trial.cache.get<Refinement>(trial.input, trial.options.bounds)
                 .test(pair.before, {output, pair.after, abiOf(trial.rewrite)})
                 .kind != Conclusion::Failed;
}

/// Returns whether some run was repeated, and all alike.
static bool judgeFunction(const Trial &trial, const SymbolPair &pair,
                          semantics::LoadedModule &output,
                          Executable &executable, bool optimize,
                          Judgement &judgement) {
  bool repeated = false;
  for (Run *run : trial.cache.get<NativeRuns>(trial).of(pair.before)) {
    std::optional<Ending> ending = executable.repeat(
        *run, cast<func::FuncOp>(pair.before), nameOf(pair.after));
    repeated |= !ending;
    if (!ending)
      continue;
    if (ending->kind != Ending::Mismatch) {
      judgement.undecided(pair.name, "cannot run natively: " + ending->cause);
      continue;
    }
    std::string detail =
        (optimize ? "at -O2, " : "at -O0, ") + withInputs(*ending, *run);
    std::optional<Ending> interpreted =
        run->runOutput({output, pair.after, abiOf(trial.rewrite)});
    // The interpreter sees the cause, where machine code shows an effect.
    bool isExplained = interpreted && interpreted->kind == Ending::Mismatch;
    if (isExplained && mayRestOnRuntime(trial, pair, output)) {
      judgement.undecided(pair.name,
                          "cannot run natively: calls of the runtime change");
      return false;
    }
    // Where it cannot tell, the input has to run well as machine code.
    bool passIsRight =
        !interpreted || interpreted->kind == Ending::Doubt ||
        (!isExplained &&
         repeatNatively(*run, cast<func::FuncOp>(pair.before), optimize));
    if (passIsRight && !trial.pipeline.has(&PassContract::generatesCode)) {
      judgement.doubt(pair.name, "native code and the interpreter disagree");
      judgement.note("native code and the interpreter disagree about @" +
                     pair.name + " of the output, which is no fault of the " +
                     "pass: " + detail);
      return false;
    }
    reportDifference(trial, pair,
                     {.kind = FailureKind::WrongCode,
                      .function = pair.name,
                      .cause = isExplained ? interpreted->cause
                                           : "native code: " + ending->cause,
                      .detail = "in native code " + detail,
                      .mode = isExplained && interpreted->isUndefined
                                  ? FailureMode::UndefinedOutput
                                  : FailureMode::Plain},
                     judgement);
    return false;
  }
  return repeated;
}

/// Whether the output differs in an unspecified value, which is not compared
/// natively.
static bool isInDoubt(const Trial &trial, const SymbolPair &pair,
                      semantics::LoadedModule &output) {
  return llvm::any_of(
      trial.cache.get<NativeRuns>(trial).of(pair.before), [&](Run *run) {
        std::optional<Ending> ending =
            run->runOutput({output, pair.after, abiOf(trial.rewrite)});
        return ending && ending->kind == Ending::Doubt;
      });
}

static bool usesScalableVectors(ModuleOp module) {
  auto isScalable = [](Type type) {
    auto vector = dyn_cast<VectorType>(type);
    return vector && vector.isScalable();
  };
  return module
      .walk([&](Operation *op) {
        return isa<vector::VectorScaleOp>(op) ||
                       llvm::any_of(op->getOperandTypes(), isScalable) ||
                       llvm::any_of(op->getResultTypes(), isScalable)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Why no function of the output can be called as machine code, or null.
static const char *obstacleTo(const Trial &trial) {
  if (marshals(trial))
    return "its values are already marshalled";
  if (usesScalableVectors(trial.input))
    return "it has scalable vectors";
  const Layouts &layouts = trial.cache.get<Layouts>(trial.input);
  return layouts.pointerWidth != 64 || layouts.isBigEndian
             ? "its data layout is not the host's"
             : nullptr;
}

void judgeNative(const Trial &trial, Judgement &judgement) {
  // Such a crash is a finding whether or not there is anything to run.
  if (trial.pipeline.has(&PassContract::generatesCode) &&
      trial.target->isHost())
    if (std::optional<Failure> crash = crashOfCodeGeneration(
            trial.output, abiOf(trial.rewrite), trial.options.optimizeNative))
      judgement.fail(std::move(*crash));
  if (const char *obstacle = obstacleTo(trial)) {
    for (const SymbolPair &pair : trial.functions)
      judgement.undecided(pair.name, Twine("cannot run natively: ") + obstacle);
    return;
  }
  auto &runs = trial.cache.get<NativeRuns>(trial);
  semantics::LoadedModule output(trial.output);
  SmallVector<SymbolPair> functions;
  for (const SymbolPair &pair : trial.functions) {
    // The harness calls a function with the types of FIR.
    if (judgement.verdictOf(pair.name) == Verdict::Failed ||
        !isa<func::FuncOp>(pair.after))
      continue;
    if (!runs.of(pair.before).empty())
      functions.push_back(pair);
    else
      judgement.undecided(pair.name,
                          "the interpreter has no defined run of the input");
  }
  for (bool optimize : {false, true}) {
    if (functions.empty() || (optimize && !trial.options.optimizeNative))
      break;
    auto executable =
        Runner(*trial.target)
            .load(trial.output, abiOf(trial.rewrite),
                  llvm::map_to_vector(functions,
                                      [](auto &f) { return nameOf(f.after); }),
                  optimize);
    if (!executable) {
      std::string reason = toString(executable.takeError());
      for (const SymbolPair &pair : functions)
        judgement.undecided(pair.name, "cannot run natively: " + reason);
      return;
    }
    size_t number = 0, count = functions.size();
    llvm::erase_if(functions, [&](const SymbolPair &pair) {
      if (trial.options.onProgress)
        trial.options.onProgress("native", pair.name, ++number, count);
      return !judgeFunction(trial, pair, output, *executable, optimize,
                            judgement);
    });
    if (!optimize)
      runs.executables.insert_or_assign(trial.output, std::move(*executable));
  }
  for (const SymbolPair &pair : functions) {
    if (judgement.verdictOf(pair.name) < Verdict::Tested &&
        isInDoubt(trial, pair, output)) {
      judgement.undecided(pair.name,
                          "a difference may come from an unspecified value");
      continue;
    }
    judgement.hold(pair.name, Verdict::Tested);
    runs.agreeing.insert(pair.after);
  }
}

/// Whether `function` may call one that has a body, and that the two subjects
/// wrote differently.
static bool mayCallAny(Operation *function, const DenseSet<Attribute> &names) {
  return function
      ->walk([&](Operation *op) {
        auto call = dyn_cast<fir::CallOp>(op);
        bool calls =
            call ? !call.getCallee() ||
                       names.contains(call.getCallee()->getRootReference())
                 : isa<fir::DispatchOp, CallOpInterface>(op);
        return calls ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

void crossLink(const Trial &own, const Trial &other, Judgement &judgement) {
  if (own.rewrite == Rewrite::None)
    return;
  auto &runs = own.cache.get<NativeRuns>(own);
  SymbolTable theirs(other.output);
  DenseSet<Attribute> differing;
  SmallVector<SymbolPair> callers;
  for (const SymbolPair &pair : own.functions) {
    Operation *counterpart = theirs.lookup(nameOf(pair.after));
    if (!counterpart || areIdentical(pair.after, counterpart))
      continue;
    differing.insert(nameOf(pair.after));
    if (runs.agreeing.contains(pair.after) &&
        runs.agreeing.contains(counterpart))
      callers.push_back(pair);
  }
  llvm::erase_if(callers, [&](const SymbolPair &pair) {
    return !mayCallAny(pair.after, differing);
  });
  if (callers.empty())
    return;

  auto executable = runs.executables.at(own.output)
                        .linkWith(runs.executables.at(other.output));
  if (!executable)
    return judgement.note("cannot be linked with the output of " +
                          other.subject + ": " +
                          toString(executable.takeError()));
  for (const SymbolPair &pair : callers)
    for (Run *run : runs.of(pair.before)) {
      std::optional<Ending> ending = executable->repeat(
          *run, cast<func::FuncOp>(pair.before), nameOf(pair.after));
      if (!ending || ending->kind != Ending::Mismatch)
        continue;
      judgement.fail({FailureKind::AbiMismatch, pair.name,
                      "a caller fails with another subject's callee",
                      ("linked with the callees of " + other.subject + ", " +
                       withInputs(*ending, *run))
                          .str()});
      break;
    }
}

} // namespace firfuzz
