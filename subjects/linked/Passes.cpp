#include "subjects/linked/Passes.h"
#include "ir/Context.h"
#include "subjects/linked/Guarded.h"
#include "support/Diagnostics.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace firfuzz {

static Expected<std::unique_ptr<PassManager>>
parsePasses(StringRef text, MLIRContext &context) {
  registerPasses();
  std::string message;
  llvm::raw_string_ostream stream(message);
  FailureOr<OpPassManager> passes = parsePassPipeline(text, stream);
  if (failed(passes))
    return llvm::createStringError(errorIn(message));
  auto manager = std::make_unique<PassManager>(&context);
  static_cast<OpPassManager &>(*manager) = std::move(*passes);
  // Invalid output is for the oracles to report, not a refusal.
  manager->enableVerifier(false);
  return manager;
}

Expected<std::string> spellLinked(const Pipeline &pipeline,
                                  MLIRContext &context, bool ours) {
  auto tryOnEmptyModule = [&](StringRef text) -> Error {
    auto manager = parsePasses(text, context);
    if (!manager)
      return manager.takeError();
    OwningOpRef<ModuleOp> empty = ModuleOp::create(UnknownLoc::get(&context));
    Outcome outcome = runGuarded(
        [&](ModuleOp module) {
          std::unique_ptr<PassManager> lostInACrash = std::move(*manager);
          return lostInACrash->run(module);
        },
        *empty);
    // A pass that crashes for want of a data layout has been found all the
    // same.
    if (outcome.failure && outcome.failure->kind == FailureKind::Refusal)
      return llvm::createStringError(outcome.failure->detail);
    return Error::success();
  };
  return pipeline.spell(tryOnEmptyModule, ours);
}

static Expected<Transform> transformOf(const Pipeline &pipeline,
                                       MLIRContext &context, bool ours) {
  Expected<std::string> text = spellLinked(pipeline, context, ours);
  if (!text)
    return text.takeError();
  // The manager is out of its slot while it runs, so that a crash loses it and
  // the next run starts with a sound one.
  auto slot = std::make_shared<std::unique_ptr<PassManager>>();
  return [slot, text = *text](ModuleOp module) {
    std::unique_ptr<PassManager> manager = std::move(*slot);
    if (!manager)
      manager = cantFail(parsePasses(text, *module.getContext()));
    LogicalResult result = manager->run(module);
    *slot = std::move(manager);
    return result;
  };
}

Expected<Transform> upstreamTransform(const Pipeline &pipeline,
                                      MLIRContext &context) {
  return transformOf(pipeline, context, /*ours=*/false);
}

Expected<Transform> ownTransform(const Pipeline &pipeline,
                                 MLIRContext &context) {
  return transformOf(pipeline, context, /*ours=*/true);
}

} // namespace firfuzz
