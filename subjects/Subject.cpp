#include "subjects/Subject.h"
#include "subjects/linked/Guarded.h"
#include "subjects/linked/Passes.h"
#include "subjects/tool/OutsideTool.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using llvm::Expected;

namespace firfuzz {

static llvm::StringMap<TransformFactory> &factories() {
  static llvm::StringMap<TransformFactory> table{
      {"upstream", upstreamTransform}, {"ours", ownTransform}};
  return table;
}

void registerSubject(StringRef name, TransformFactory factory) {
  factories()[name] = std::move(factory);
}

bool runsInProcess(StringRef name) { return factories().contains(name); }

Expected<Subject> createSubject(StringRef name, const Pipeline &pipeline,
                                MLIRContext &context) {
  if (!runsInProcess(name) && !toolchainOf(name).takesIR())
    return llvm::createStringError("'" + name + "' takes Fortran, not IR");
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
