#include "reports/RightOutput.h"
#include "oracles/Check.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace firfuzz {

/// The step that canonicalizes without the pattern that `culprit` names, as in
/// `arith.addi AddIAddConstant`. Empty if it names none.
static std::string stepWithout(StringRef culprit, MLIRContext &context) {
  auto [root, name] = culprit.split(' ');
  if (name.empty())
    return "";
  // The pass knows a pattern by its class, with scopes and template arguments.
  RewritePatternSet patterns(&context);
  for (RegisteredOperationName op : context.getRegisteredOperations())
    op.getCanonicalizationPatterns(patterns, &context);
  std::string label = name.str();
  for (const auto &pattern : patterns.getNativePatterns())
    if (pattern->getRootKind() == OperationName(root, &context) &&
        pattern->getDebugName().split('<').first.ends_with("::" + name.str()))
      label = pattern->getDebugName();
  return "canonicalize{disable-patterns=\"" + label + "\"}";
}

/// Upstream's folding puts constants first, so a test must expect them there.
static void hoistConstants(ModuleOp module) {
  module.walk([](FunctionOpInterface function) {
    SmallVector<Operation *> constants;
    function.walk([&](Operation *op) {
      if (op->hasTrait<OpTrait::ConstantLike>() &&
          op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>() == function)
        constants.push_back(op);
    });
    for (Operation *constant : llvm::reverse(constants))
      if (constant != &function.front().front())
        constant->moveBefore(&function.front().front());
  });
}

void findRightOutput(const TestCase &test, StringRef subject,
                     StringRef baseline, const Failure &failure,
                     function_ref<bool(ModuleOp)> accept) {
  ModuleOp input = test.module;
  const Pipeline pipeline = llvm::cantFail(Pipeline::parse(test.passes));
  const PassContract &contract = contractOf(failure.pass);
  bool onlyFolds = contract.folding == PassContract::Always;
  auto withStep = [&](StringRef step) {
    Pipeline changed = pipeline;
    llvm::replace(changed.steps, failure.pass, step.str());
    llvm::erase(changed.steps, "");
    return changed;
  };

  std::vector<std::pair<StringRef, Pipeline>> sources;
  if (!baseline.empty() && baseline != subject)
    sources.emplace_back(baseline, pipeline);
  if (std::string step = stepWithout(failure.op, *input.getContext());
      onlyFolds && !step.empty())
    sources.emplace_back(subject, withStep(step));
  if (Pipeline own = onlyFolds ? withStep("fold") : pipeline; own.hasOwnPass())
    sources.emplace_back("ours", own);
  if (!contract.rewrite)
    sources.emplace_back(subject, withStep(""));

  Subjects subjects(*input.getContext());
  for (const auto &[name, passes] : sources) {
    OwningOpRef<ModuleOp> output = subjects.run(name, passes, input).output;
    if (!output)
      continue;
    if (onlyFolds)
      hoistConstants(*output);
    std::optional<Judgement> judgement =
        llvm::expectedToOptional(validate(input, *output, {}));
    if (judgement && judgement->verdict() > Verdict::Unknown && accept(*output))
      return;
  }
}

} // namespace firfuzz
