#include "subjects/Subject.h"
#include "ir/Extensions.h"
#include "ir/Printing.h"
#include "subjects/linked/Guarded.h"
#include "subjects/linked/Passes.h"
#include "subjects/tool/OptTool.h"
#include "subjects/tool/OutsideTool.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using llvm::Expected;

namespace firfuzz {

static llvm::StringMap<TransformFactory> &factories() {
  static llvm::StringMap<TransformFactory> table{
      {"upstream", upstreamTransform},
      {"ours", ownTransform},
      {"packaged", packagedTransform}};
  return table;
}

void registerSubject(StringRef name, TransformFactory factory) {
  factories()[name] = std::move(factory);
}

bool runsInProcess(StringRef name) { return factories().contains(name); }

Expected<Subject> createSubject(StringRef name, const Pipeline &pipeline,
                                MLIRContext &context) {
  if (!runsInProcess(name) && !toolchainOf(name).takesIR())
    return llvm::createStringError(
        "'" + name +
        (toolchainOf(name).folder().empty()
             ? "' takes Fortran, not IR"
             : "' has neither bin/fir-opt nor bin/mlir-opt"));
  if (!runsInProcess(name) && pipeline.has(&PassContract::generatesCode))
    return llvm::createStringError(
        "'codegen' is that of the linked LLVM, so '" + name +
        "' cannot run it");
  if (!runsInProcess(name))
    return createOutsideSubject(name, pipeline);
  Expected<Transform> transform = factories()[name](pipeline, context);
  if (!transform)
    return transform.takeError();
  return [transform = std::move(*transform)](ModuleOp input) {
    return runGuarded(transform, input);
  };
}

void prefetch(StringRef name, const Pipeline &pipeline,
              ArrayRef<ModuleOp> modules) {
  if (!runsInProcess(name))
    prefetchOutside(
        name, pipeline,
        llvm::map_to_vector(modules,
                            [](ModuleOp module) { return printed(module); }),
        AtCrash::Stop);
}

StringRef packagedSubject() {
  return hasPatchedPass() || !loadedExtensions().dialectPlugins.empty()
             ? "packaged"
             : "upstream";
}

const Toolchain &toolchainOf(StringRef name) {
  return runsInProcess(name) ? Toolchain::linked() : Toolchain::of(name);
}

std::string versionOf(StringRef name) { return toolchainOf(name).version(); }

Expected<std::string> stockPipeline(StringRef name, const Pipeline &pipeline,
                                    MLIRContext &context) {
  return runsInProcess(name) ? spellLinked(pipeline, context, name == "ours")
                             : outsidePipeline(name, pipeline);
}

} // namespace firfuzz
