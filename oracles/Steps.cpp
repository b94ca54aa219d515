#include "oracles/Steps.h"

namespace firfuzz {

void listSteps(const TestCase &test, CheckOptions options,
               CheckResult &result) {
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(test.passes));
  if (!test.module || pipeline.steps.size() < 2)
    return;
  Subjects subjects(*mlir::ModuleOp(test.module).getContext());
  for (Judgement &judgement : result.judgements) {
    options.subjects = {judgement.subject};
    Judgement all;
    TestCase alone{.module = test.module};
    for (const PassStep &step :
         subjects.steps(judgement.subject, pipeline, test.module)) {
      alone.passes = step.passes.steps.back();
      if (auto own = llvm::expectedToOptional(checkCase(alone, options)))
        all.addStep(alone.passes, own->judgements.front(),
                    [](llvm::StringRef) { return true; });
      alone.module = *step.outcome.output;
    }
    judgement.steps = std::move(all.steps);
  }
}

} // namespace firfuzz
