// The subjects that run in this process.

#include "oracles/Subject.h"
#include "oracles/Context.h"
#include "oracles/Diagnostics.h"
#include "oracles/Guard.h"
#include "oracles/OutsideTool.h"
#include "oracles/Quarantine.h"
#include "oracles/Symbols.h"
#include "oracles/fortran/Builder.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/Config/llvm-config.h"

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

static Expected<std::string> spell(const Pipeline &pipeline,
                                   MLIRContext &context, bool ours) {
  auto tryOnEmptyModule = [&](StringRef text) -> Error {
    auto manager = parsePasses(text, context);
    if (!manager)
      return manager.takeError();
    FirstError error(&context);
    OwningOpRef<ModuleOp> empty = ModuleOp::create(UnknownLoc::get(&context));
    if (failed((*manager)->run(*empty)))
      return llvm::createStringError(error.message);
    return Error::success();
  };
  return pipeline.spell(tryOnEmptyModule, ours);
}

static Expected<Transform> transformOf(const Pipeline &pipeline,
                                       MLIRContext &context, bool ours) {
  Expected<std::string> text = spell(pipeline, context, ours);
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

/// An op with an operand that is no longer in `module`, or null. Such an
/// operand may be freed memory, so only its address is read.
static Operation *findDanglingUse(ModuleOp module) {
  DenseSet<Value> defined;
  SmallVector<OpOperand *> unresolved;
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (OpOperand &operand : op->getOpOperands())
      if (!operand.get() || !defined.contains(operand.get()))
        unresolved.push_back(&operand);
    defined.insert_range(op->getResults());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        defined.insert_range(block.getArguments());
  });
  for (OpOperand *operand : unresolved)
    if (!operand->get() || !defined.contains(operand->get()))
      return operand->getOwner();
  return nullptr;
}

static Failure danglingUse(Operation *user) {
  std::string cause =
      ("'" + user->getName().getStringRef() + "' op uses an erased value")
          .str();
  return {.kind = FailureKind::InvalidIR,
          .function = nameAround(user),
          .cause = cause,
          .detail = cause};
}

static std::chrono::milliseconds subjectLimit = hangLimit;

ScopedHangLimit::ScopedHangLimit(std::chrono::milliseconds limit)
    : former(std::exchange(subjectLimit, limit)) {}
ScopedHangLimit::~ScopedHangLimit() { subjectLimit = former; }

/// A thousand times what a pass takes on a small module.
static std::chrono::milliseconds limitFor(ModuleOp module) {
  std::chrono::milliseconds limit(1000);
  module.walk([&](Operation *) { ++limit; });
  return std::min(limit, subjectLimit);
}

static Outcome runGuarded(const Transform &transform, ModuleOp input) {
  ModuleOp module = input.clone();
  FirstError error(input.getContext());
  std::string lastError;
  ScopedDiagnosticHandler listener(input.getContext(), [&](Diagnostic &seen) {
    if (seen.getSeverity() == DiagnosticSeverity::Error)
      lastError = seen.str();
    return failure();
  });
  Quarantine quarantine;
  Outcome outcome;
  std::optional<Failure> crash = guarded(
      [&] {
        if (failed(transform(module)))
          outcome.failure =
              failureOfMessage(FailureKind::Refusal, error.message);
        else if (Operation *user = findDanglingUse(module))
          outcome.failure = danglingUse(user);
        if (outcome.failure)
          module->erase();
      },
      limitFor(input));
  // Flang explains a fatal error in a diagnostic, and then gives no reason.
  if (crash && crash->detail == "aborting" && !lastError.empty()) {
    Failure explained = failureOfMessage(FailureKind::Crash, lastError);
    crash->cause = explained.cause;
    crash->detail = explained.detail;
  }
  if (crash && !outcome.failure)
    outcome.failure = std::move(crash);
  if (!outcome.failure)
    outcome.output = module;
  return outcome;
}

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
  if (isFlang(name))
    return llvm::createStringError("'" + name + "' takes Fortran, not IR");
  if (!runsInProcess(name) && pipeline.has("codegen"))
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

std::string versionOf(StringRef name) {
  return runsInProcess(name) ? "LLVM " LLVM_VERSION_STRING
                             : outsideVersion(name);
}

Expected<std::string> stockPipeline(StringRef name, const Pipeline &pipeline,
                                    MLIRContext &context) {
  return runsInProcess(name) ? spell(pipeline, context, name == "ours")
                             : outsidePipeline(name, pipeline);
}

} // namespace firfuzz
