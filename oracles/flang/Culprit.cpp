#include "oracles/flang/Culprit.h"
#include "ir/Printing.h"
#include "subjects/PassContract.h"
#include "subjects/flang/Dumps.h"
#include "subjects/flang/FlangSteps.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

/// What is left of LLVM when every pass that can be skipped is.
constexpr StringLiteral codeGeneration = "llvm:codegen";
/// More runs of passes than any file that compiles in time.
constexpr unsigned mostRuns = 1 << 24;

/// The first of LLVM's passes with which the build `isWrong`, or nothing if it
/// is wrong without any.
static std::string bisectLLVM(FortranBuilder &builder, const Compiler &compiler,
                              function_ref<bool(const Build &)> isWrong) {
  auto upTo = [&](unsigned limit) -> const Build & {
    return builder.build(
        compiler.with({"-mllvm", "-opt-bisect-limit=" + utostr(limit)}));
  };
  auto isRight = [&](unsigned limit) { return !isWrong(upTo(limit)); };
  if (!isRight(0))
    return "";
  unsigned bad = 256;
  for (; isRight(bad); bad *= 4)
    if (bad >= mostRuns)
      return "";
  bad = *partition_point(seq(1U, bad), isRight);
  // As in `BISECT: running pass (7) sroa on f`.
  StringRef name = StringRef(upTo(bad).messages)
                       .split("running pass (" + utostr(bad) + ") ")
                       .second.split(" on ")
                       .first;
  return "llvm:" + (name.empty() ? "number " + utostr(bad) : name.str());
}

std::string blameBreakdown(FortranBuilder &builder, const Compiler &compiler,
                           Failure &failure) {
  if (!compiler.canDump())
    return "";
  std::string dumps = builder.dumpsOf(compiler);
  // Flang goes on to LLVM after a pass that gives invalid IR.
  std::optional<PassRun> run;
  if (!reachedLLVM(dumps) || failure.kind == FailureKind::InvalidIR)
    run = findUnfinishedPass(builder.traceOf(compiler));
  if (!run && reachedLLVM(dumps)) {
    failure.pass = bisectLLVM(builder, compiler, [](const Build &build) {
      return build.breakdown.has_value();
    });
    if (failure.pass.empty())
      failure.pass = codeGeneration;
    return "";
  }
  failure.pass = run ? run->pass : loweringPass;
  if (!run)
    return "";
  failure.function = run->symbol;
  // A pass that fails leaves a dump, and one that crashes leaves none.
  std::string before, last;
  consumeError(forEachStep(dumps, [&](const FlangStep &step) {
    before = std::exchange(last, printed(step.after));
    if (step.pass != failure.pass || failure.kind != FailureKind::InvalidIR)
      before = last;
    return true;
  }));
  return before;
}

std::string blameProgram(FortranBuilder &builder, const Compiler &bad,
                         const Compiler &good,
                         function_ref<bool(const Build &)> isWrong,
                         Failure &failure) {
  failure.pass = bisectLLVM(builder, bad, isWrong);
  if (!failure.pass.empty()) {
    failure.detail += "\nThat pass of LLVM's is the first with which it shows. "
                      "It may only be using a false promise that no step was "
                      "seen to make.";
    return "";
  }
  if (!bad.canDump())
    return "";
  std::string before;
  Compiler finisher = good;
  bool sawAll = true;
  consumeError(forEachStep(builder.dumpsOf(bad), [&](const FlangStep &step) {
    // Unlike the others, it must not run twice.
    if (step.pass == "target-rewrite")
      finisher = good.with({"-mmlir", "--disable-target-rewrite"});
    Build build = step.unreadable.empty()
                      ? builder.finishModule(finisher, printed(step.after))
                      : Build();
    if (!build.run || !isWrong(build)) {
      sawAll = build.run.has_value();
      return true;
    }
    failure.pass = step.pass;
    if (!sawAll)
      failure.detail += "\nThe step before this pass could not be built, so "
                        "the fault may be an earlier one's.";
    before = step.before ? printed(step.before) : "";
    return false;
  }));
  if (failure.pass.empty() && sawAll)
    failure.pass = codeGeneration;
  return before;
}

} // namespace firfuzz
