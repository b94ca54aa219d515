#include "triage/Death.h"
#include "ir/Context.h"
#include "ir/Parsing.h"
#include "support/Guard.h"
#include "support/JSON.h"
#include "support/WorkerPool.h"
#include "triage/Blame.h"
#include "triage/PatternWatch.h"
#include "triage/Retest.h"
#include "triage/Signature.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace firfuzz {

/// What the passes show in their own order of rewrites, as far as a child lives
/// to tell. One stops at the first invalid IR, and one goes on to a crash.
static std::vector<Failure> failuresInChildren(ModuleOp module,
                                               const Pipeline &passes) {
  auto look = [&](size_t goesOn) -> llvm::Expected<llvm::json::Value> {
    if (!goesOn)
      return Failure{.kind = FailureKind::InvalidIR,
                     .op = firstBreakingPattern(module, "upstream", passes)};
    Checkers checkers(*module.getContext());
    CheckOptions options{{"upstream"}, passes.str(), {"verify"}};
    auto found = checkers.failures(module, options, /*patiently=*/true);
    if (!found || found->empty())
      return nullptr;
    checkers.blame(found->front(), module, options);
    return found->front();
  };
  std::vector<Failure> failures;
  if (auto replies =
          llvm::expectedToOptional(runIsolated(2, 1, look, {hangLimit})))
    for (Reply &reply : *replies)
      if (auto failure = llvm::expectedToOptional(
              decode<Failure>(reply.take(), "a worker")))
        failures.push_back(*failure);
  return failures;
}

std::vector<std::string> keysOfDeath(StringRef program, StringRef passes) {
  std::unique_ptr<MLIRContext> context = createContext();
  auto module = llvm::expectedToOptional(
      parseSource({"program", program.str()}, *context));
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(passes));
  if (!module || llvm::all_of(pipeline.steps, [](StringRef step) {
        return contractOf(step).folding == PassContract::Never;
      }))
    return {};
  std::vector<std::string> keys;
  auto add = [&](const Failure &failure) {
    if (failure.op.empty())
      return;
    keys.push_back(
        signatureOf(failure, pipeline, **module, nullptr, nullptr).key);
    if (std::optional<Failure> other = otherBreakdownOf(failure))
      keys.push_back(
          signatureOf(*other, pipeline, **module, nullptr, nullptr).key);
  };
  llvm::for_each(failuresInChildren(**module, pipeline), add);
  if (auto failure = Blamer().firstBreakdown(**module, "upstream", pipeline))
    add(*failure);
  // A folder that takes poison for a number reads whatever lies behind it, so
  // it may do no harm in another process.
  (*module)->walk([&](ub::PoisonOp poison) {
    for (Operation *user : poison->getUsers())
      add({.kind = FailureKind::Crash,
           .op = user->getName().getStringRef().str()});
  });
  return keys;
}

} // namespace firfuzz
