#include "subjects/tool/OutsideTool.h"
#include "ir/Printing.h"
#include "subjects/tool/OptTool.h"
#include "subjects/tool/ToolOutput.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include <cstring>
#include <map>

using namespace llvm;
using mlir::ModuleOp;

namespace firfuzz {

static Failure failureOf(const ProcessResult &result) {
  if (result.ending == ProcessResult::TimedOut)
    return {.kind = FailureKind::Hang,
            .cause = "does not end",
            .detail = "still running after " +
                      std::to_string(2 * hangLimit.count()) + " s"};
  StringRef errors = result.errors;
  if (errors.contains("LLVM ERROR: ") || errors.contains("not yet implemented"))
    return failureOfMessage(FailureKind::Crash, errorIn(errors));
  if (StringRef assertion = errors.split("Assertion `").second;
      !assertion.empty())
    return failureOfMessage(
        FailureKind::Crash,
        ("failed assertion " + assertion.split("' failed").first).str());
  if (result.ending == ProcessResult::Signalled)
    return failureOfMessage(FailureKind::Crash, result.signal);
  // A wrapper's shell turns a signal into a status, and its pipe hides even
  // that.
  if (result.status > 128)
    return failureOfMessage(FailureKind::Crash, strsignal(result.status - 128));
  if (errors.contains("Stack dump"))
    return failureOfMessage(FailureKind::Crash, "ends with a stack dump");
  return failureOfMessage(FailureKind::Refusal, errorIn(errors));
}

static bool hasFailed(const ProcessResult &result) {
  return !result.succeeded() ||
         (result.output.empty() && !result.errors.empty());
}

static Expected<Invocation> spell(const CommandLine &command,
                                  const Pipeline &pipeline) {
  // Subjects are made anew with each context, and asking costs a process.
  struct Answer {
    std::string passes, error;
  };
  static std::map<std::pair<OptTool *, std::string>, Answer> answers;
  OptTool &tool = OptTool::of(command);
  auto [entry, isNew] = answers.try_emplace({&tool, pipeline.str()});
  auto &[passes, error] = entry->second;
  ScopedHangLimit patient(hangLimit);
  if (isNew)
    if (Error refusal = pipeline
                            .spell([&](StringRef text) {
                              return tool.accepts(text, "module {}");
                            })
                            .moveInto(passes))
      error = toString(std::move(refusal));
  if (!error.empty())
    return createStringError(error);
  return Invocation{&tool, passes};
}

Expected<Invocation> invocationOf(StringRef subject, const Pipeline &pipeline,
                                  StringRef text) {
  const Toolchain &toolchain = Toolchain::of(subject);
  const CommandLine &firOpt = toolchain.tool(Toolchain::FirOpt),
                    &mlirOpt = toolchain.tool(Toolchain::MlirOpt);
  if (firOpt.empty() || mlirOpt.empty() || firOpt == mlirOpt)
    return spell(firOpt.empty() ? mlirOpt : firOpt, pipeline);
  if (!text.contains("fir."))
    if (auto invocation = expectedToOptional(spell(mlirOpt, pipeline)))
      return *invocation;
  return spell(firOpt, pipeline);
}

static DenseMap<mlir::Operation *, StringRef> printedModules;

PrintedModule::PrintedModule(ModuleOp module)
    : module(module), text(printedUnchecked(module)) {
  printedModules[module] = text;
}

bool PrintedModule::correct() {
  std::string exact = printed(module);
  if (exact == text)
    return false;
  printedModules[module] = text = std::move(exact);
  return true;
}

PrintedModule::~PrintedModule() { printedModules.erase(ModuleOp(module)); }

/// An error is a reason for `unknown`.
static Expected<Outcome> transform(StringRef subject, const Pipeline &pipeline,
                                   ModuleOp input) {
  std::string text = printedModules.contains(input)
                         ? printedModules[input].str()
                         : printed(input);
  Expected<Invocation> invocation = invocationOf(subject, pipeline, text);
  if (!invocation)
    return invocation.takeError();
  auto &[tool, passes] = *invocation;
  Expected<ToolRun> result = tool->run(passes, text);
  if (!result)
    return result.takeError();
  if (hasFailed(*result)) {
    if (Error error = tool->accepts(OptTool::noPasses, text))
      return createStringError("the subject cannot read the input: " +
                               toString(std::move(error)));
    return Outcome{.failure = failureOf(*result)};
  }

  auto read = [&](StringRef output) {
    // Another release's verifier has other rules.
    return readOutput(output, input, [&] {
      const Toolchain &toolchain = Toolchain::of(subject);
      return toolchain.major() &&
             toolchain.version() != Toolchain::linked().version() &&
             !errorToBool(invocation->tool->accepts(OptTool::noPasses, output));
    });
  };
  Expected<Outcome> outcome = read(result->output);
  if (outcome && outcome->unreadable.empty())
    return outcome;
  // Some custom forms cannot be read back by any release.
  if (auto generic = expectedToOptional(
          tool->run(passes, text, "--mlir-print-op-generic"));
      generic && generic->succeeded())
    if (auto whole = expectedToOptional(read(generic->output));
        whole && whole->unreadable.empty()) {
      consumeError(outcome.takeError());
      return std::move(*whole);
    }
  if (!outcome)
    return createStringError("the subject's output does not parse here: " +
                             toString(outcome.takeError()));
  return outcome;
}

void prefetchOutside(StringRef subject, const Pipeline &pipeline,
                     ArrayRef<std::string> texts, AtCrash atCrash) {
  std::map<std::pair<OptTool *, std::string>, std::vector<std::string>> batches;
  for (const std::string &text : texts)
    if (auto invocation =
            expectedToOptional(invocationOf(subject, pipeline, text)))
      batches[{invocation->tool, invocation->passes}].push_back(text);
  for (auto &[invocation, batch] : batches) {
    auto &[tool, passes] = invocation;
    tool->prefetch(passes, batch, atCrash);
    // A failure counts only if the tool can read the module.
    erase_if(batch, [&](StringRef text) {
      const ToolRun *run = tool->prefetched(passes, text);
      return run ? !hasFailed(*run) : atCrash == AtCrash::Stop;
    });
    tool->prefetch(OptTool::noPasses, batch);
  }
}

Expected<std::string> outsidePipeline(StringRef tool,
                                      const Pipeline &pipeline) {
  Expected<Invocation> invocation = invocationOf(tool, pipeline, "");
  if (!invocation)
    return invocation.takeError();
  return invocation->passes;
}

Expected<Subject> createOutsideSubject(StringRef tool,
                                       const Pipeline &pipeline) {
  if (Error error = outsidePipeline(tool, pipeline).takeError())
    return error;
  return [subject = tool.str(), pipeline](ModuleOp input) {
    Expected<Outcome> outcome = transform(subject, pipeline, input);
    return outcome ? std::move(*outcome)
                   : Outcome{.unknown = toString(outcome.takeError())};
  };
}

} // namespace firfuzz
