#include "subjects/linked/Passes.h"
#include "ir/Context.h"
#include "ir/Extensions.h"
#include "ir/Parsing.h"
#include "ir/Printing.h"
#include "subjects/linked/Guarded.h"
#include "support/Diagnostics.h"
#include "flang/Optimizer/Transforms/Passes.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace fir {
/// What cmake/Fuzzing.cmake renames the factory of a user's pass to.
[[gnu::weak]] std::unique_ptr<Pass>
    createPatchedAbstractResultOpt(AbstractResultOptOptions);
} // namespace fir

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
    // Without a data layout, some of Flang's passes free what they never
    // allocated.
    context.loadDialect<DLTIDialect>();
    (*empty)->setAttr(DLTIDialect::kDataLayoutAttrName,
                      DataLayoutSpecAttr::get(&context, {}));
    Outcome outcome = runGuarded(
        [&](ModuleOp module) {
          std::unique_ptr<PassManager> lostInACrash = std::move(*manager);
          return lostInACrash->run(module);
        },
        *empty);
    // A pass that crashes has been found all the same.
    if (outcome.failure && outcome.failure->kind == FailureKind::Refusal)
      return llvm::createStringError(outcome.failure->detail);
    return Error::success();
  };
  return pipeline.spell(tryOnEmptyModule, ours);
}

/// Some passes remember the last module that they saw, which stock tools never
/// notice. So only those are kept that are costly to set up, or run most often.
static bool isWorthKeeping(const Pipeline &pipeline) {
  return llvm::all_of(pipeline.steps, [](StringRef step) {
    return contractOf(step).usesPatterns || contractOf(step).hasOwnPass;
  });
}

static Expected<Transform> transformOf(const Pipeline &pipeline,
                                       Expected<std::string> text) {
  if (!text)
    return text.takeError();
  // The manager is out of its slot while it runs, so that a crash loses it and
  // the next run starts with a sound one.
  auto slot = std::make_shared<std::unique_ptr<PassManager>>();
  return
      [slot, text = *text, keeps = isWorthKeeping(pipeline)](ModuleOp module) {
        std::unique_ptr<PassManager> manager = std::move(*slot);
        if (!manager)
          manager = cantFail(parsePasses(text, *module.getContext()));
        LogicalResult result = manager->run(module);
        if (keeps)
          *slot = std::move(manager);
        return result;
      };
}

bool hasPatchedPass() { return fir::createPatchedAbstractResultOpt != nullptr; }

/// `text` with the user's pass in place of the packaged one.
static std::string withPatchedPass(std::string text) {
  struct Options : PassPipelineOptions<Options> {
    Option<bool> asBox{*this, "abstract-result-as-box"};
  };
  static PassPipelineRegistration<Options> registration(
      "patched-abstract-result", "",
      [](OpPassManager &manager, const Options &options) {
        manager.addPass(fir::createPatchedAbstractResultOpt({options.asBox}));
      });
  return llvm::join(llvm::split(text, "(abstract-result"),
                    "(patched-abstract-result");
}

Expected<Transform> upstreamTransform(const Pipeline &pipeline,
                                      MLIRContext &context) {
  Expected<std::string> text = spellLinked(pipeline, context, /*ours=*/false);
  if (text && hasPatchedPass())
    *text = withPatchedPass(*text);
  return transformOf(pipeline, std::move(text));
}

Expected<Transform> ownTransform(const Pipeline &pipeline,
                                 MLIRContext &context) {
  return transformOf(pipeline, spellLinked(pipeline, context, /*ours=*/true));
}

Expected<Transform> packagedTransform(const Pipeline &pipeline,
                                      MLIRContext &context) {
  Expected<Transform> transform =
      transformOf(pipeline, spellLinked(pipeline, context, /*ours=*/false));
  if (!transform || loadedExtensions().dialectPlugins.empty())
    return transform;
  // A plugin can attach folds to any dialect of its context, so the module goes
  // through another. A crash leaks that.
  return [text = cantFail(spellLinked(pipeline, context, /*ours=*/false))](
             ModuleOp module) {
    std::unique_ptr<MLIRContext> packaged = createPackagedContext();
    ScopedDiagnosticHandler forward(packaged.get(), [&](Diagnostic &seen) {
      if (seen.getSeverity() == DiagnosticSeverity::Error)
        emitError(module.getLoc(), seen.str());
    });
    auto copy = [](ModuleOp from, MLIRContext &to) {
      return llvm::expectedToOptional(
          parseSource({"module", printed(from)}, to, /*verify=*/false));
    };
    auto there = copy(module, *packaged);
    // It has nothing to say of a plugin's ops.
    if (!there)
      return success();
    if (failed(cantFail(parsePasses(text, *packaged))->run(**there)))
      return failure();
    auto back = copy(**there, *module.getContext());
    if (back)
      module.getBodyRegion().takeBody((*back)->getBodyRegion());
    return success(back.has_value());
  };
}

} // namespace firfuzz
