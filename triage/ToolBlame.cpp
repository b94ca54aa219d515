#include "triage/ToolBlame.h"
#include "ir/Printing.h"
#include "subjects/tool/OptTool.h"
#include "subjects/tool/OutsideTool.h"
#include "triage/Blame.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

namespace firfuzz {

/// The patterns that a tool tries on `module`, each with the op that it is
/// tried on, in order. Release builds tell that too.
static std::vector<std::pair<std::string, std::string>>
patternsTried(ModuleOp module, const CheckOptions &options) {
  std::string text = printed(module);
  auto invocation = llvm::expectedToOptional(
      invocationOf(options.subjects.front(),
                   llvm::cantFail(Pipeline::parse(options.passes)), text));
  auto run =
      invocation
          ? llvm::expectedToOptional(invocation->tool->run(
                invocation->passes, text, "--log-actions-to=/dev/stderr"))
          : std::nullopt;
  static const llvm::Regex action(
      "apply-pattern pattern: (.+) \\((%[^=]*= )?\"?([a-z_]+\\.[a-z_.0-9]+)");
  std::vector<std::pair<std::string, std::string>> tried;
  SmallVector<StringRef> match;
  for (StringRef line : llvm::split(run ? run->errors : StringRef(), '\n'))
    if (action.match(line, &match) &&
        !llvm::is_contained(llvm::make_first_range(tried), match[1]))
      tried.emplace_back(match[1], match[3]);
  return tried;
}

std::string blameByExperiment(ModuleOp module, Operation *culprit,
                              const Failure &failure,
                              const CheckOptions &options, Checkers &checkers) {
  std::string op = culprit->getName().getStringRef().str();
  if (!contractOf(failure.pass).usesPatterns ||
      contractOf(failure.pass).folding != PassContract::Always ||
      runsInProcess(options.subjects.front()))
    return op;

  auto failsWith = [&](const std::string &step) {
    CheckOptions other = options;
    Pipeline pipeline = llvm::cantFail(Pipeline::parse(options.passes));
    llvm::replace(pipeline.steps, failure.pass, step);
    other.passes = pipeline.str();
    std::optional<std::vector<Failure>> found =
        checkers.failures(module, other);
    return !found || !found->empty();
  };
  if (failsWith("fold"))
    return op;
  // An earlier pattern may only prepare the way for the one at fault.
  auto tried = patternsTried(module, options);
  for (const auto &[pattern, root] : llvm::reverse(tried))
    if (!failsWith("canonicalize{disable-patterns='" + pattern + "'}"))
      return root + " " + shortNameOfPattern(pattern).str();
  // An op's own method of that name becomes a pattern without one.
  return op + " canonicalize";
}

} // namespace firfuzz
