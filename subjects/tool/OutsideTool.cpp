#include "subjects/tool/OutsideTool.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "support/Process.h"
#include <map>

using namespace llvm;
using mlir::ModuleOp;

namespace firfuzz {

/// The clock also runs while the machine is busy with other things.
constexpr std::chrono::seconds toolLimit = 2 * hangLimit;

/// A tool that wants more is running away. Its allocation then fails.
constexpr unsigned toolMegabytes = 900;

static Expected<ProcessResult> runTool(StringRef tool, StringRef passes,
                                       StringRef text) {
  Expected<ScratchFile> file = ScratchFile::create("mlir", text);
  if (!file)
    return file.takeError();
  std::string flag = ("--pass-pipeline=" + passes).str();
  return runProcess({tool, "--verify-each=false", flag, file->path()},
                    toolLimit, toolMegabytes + (text.size() >> 16));
}

static Error accepts(StringRef tool, StringRef passes, StringRef text) {
  Expected<ProcessResult> result = runTool(tool, passes, text);
  if (!result)
    return result.takeError();
  if (result->succeeded())
    return Error::success();
  return createStringError(
      tool + (result->errors.empty() ? " fails without a message" : " says: ") +
      errorIn(result->errors));
}

static Failure failureOf(const ProcessResult &result) {
  if (result.ending == ProcessResult::TimedOut)
    return {.kind = FailureKind::Hang,
            .cause = "does not end",
            .detail = "still running after " +
                      std::to_string(toolLimit.count()) + " s"};
  StringRef errors = result.errors;
  bool isFatal =
      errors.contains("LLVM ERROR: ") || errors.contains("not yet implemented");
  if (result.ending == ProcessResult::Signalled && !isFatal)
    return failureOfMessage(FailureKind::Crash, result.signal);
  return failureOfMessage(isFatal ? FailureKind::Crash : FailureKind::Refusal,
                          errorIn(errors));
}

/// An error is a reason for `unknown`.
static Expected<Outcome> transform(StringRef tool, StringRef passes,
                                   ModuleOp input) {
  std::string text = printed(input);
  Expected<ProcessResult> result = runTool(tool, passes, text);
  if (!result)
    return result.takeError();
  if (!result->succeeded()) {
    if (Error error = accepts(tool, "builtin.module()", text))
      return createStringError("the subject cannot read the input: " +
                               toString(std::move(error)));
    return Outcome{.failure = failureOf(*result)};
  }
  auto output = parseSource({"output", result->output}, *input.getContext(),
                            /*verify=*/false);
  if (!output)
    return createStringError("the subject's output does not parse here: " +
                             toString(output.takeError()));
  return Outcome{.output = std::move(*output)};
}

Expected<std::string> outsidePipeline(StringRef tool,
                                      const Pipeline &pipeline) {
  // Subjects are made anew with each context, and asking costs a process.
  static std::map<std::pair<std::string, std::string>, std::string> spelled;
  std::pair key(tool.str(), pipeline.str());
  if (!spelled.contains(key)) {
    Expected<std::string> passes = pipeline.spell(
        [&](StringRef passes) { return accepts(tool, passes, "module {}"); });
    if (!passes)
      return passes;
    spelled[key] = *passes;
  }
  return spelled[key];
}

Expected<Subject> createOutsideSubject(StringRef tool,
                                       const Pipeline &pipeline) {
  Expected<std::string> passes = outsidePipeline(tool, pipeline);
  if (!passes)
    return passes.takeError();
  return [tool = tool.str(), passes = *passes](ModuleOp input) {
    Expected<Outcome> outcome = transform(tool, passes, input);
    return outcome ? std::move(*outcome)
                   : Outcome{.unknown = toString(outcome.takeError())};
  };
}

} // namespace firfuzz
