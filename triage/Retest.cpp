#include "triage/Retest.h"
#include "reducer/mlir/Reducer.h"
#include "semantics/refinement/Refinement.h"
#include "semantics/refinement/Resources.h"
#include "subjects/contracts/AbstractResult.h"
#include "support/Guard.h"
#include "triage/Baseline.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace firfuzz {

/// Subjects have a limit of their own. This one is for the oracles, which may
/// be at a large module for minutes.
constexpr std::chrono::minutes oracleLimit(10);

std::chrono::milliseconds shortLimit(ModuleOp module) {
  return std::chrono::milliseconds(30 + countOps(module) / 2);
}

llvm::Expected<std::unique_ptr<Checker> &>
Checkers::checkerFor(const CheckOptions &options) {
  const semantics::Bounds &bounds = options.settings.bounds;
  std::unique_ptr<Checker> &checker = checkers[llvm::join_items(
      '\n', llvm::join(options.subjects, "\t"), options.passes,
      llvm::join(options.oracles, "\t"), llvm::utostr(bounds.steps),
      llvm::utostr(bounds.solverLimit))];
  if (!checker) {
    llvm::Expected<Checker> created = Checker::create(options, context);
    if (!created)
      return created.takeError();
    checker = std::make_unique<Checker>(std::move(*created));
  }
  return checker;
}

llvm::Expected<CheckResult> Checkers::check(const TestCase &test,
                                            const CheckOptions &options) {
  if (test.source || test.passes != options.passes)
    return checkCase(test, options);
  auto checker = checkerFor(options);
  if (!checker)
    return checker.takeError();
  return (*checker)->check(test);
}

std::optional<std::vector<Failure>>
Checkers::failures(ModuleOp module, const CheckOptions &options,
                   bool patiently) {
  auto slot = checkerFor(options);
  if (llvm::errorToBool(slot.takeError()))
    return std::nullopt;
  std::unique_ptr<Checker> &checker = *slot;
  ScopedHangLimit scope(patiently ? hangLimit : shortLimit(module),
                        /*boundsMemory=*/true);
  std::vector<Failure> found;
  if (guarded([&] { found = checker->check(module).front().failures; },
              oracleLimit)) {
    (void)checker.release();
    return std::nullopt;
  }
  return found;
}

bool Checkers::failsAt(ModuleOp module, const CheckOptions &options,
                       const Failure &failure) {
  return llvm::any_of(
      failures(module, options).value_or(std::vector<Failure>()),
      [&](const Failure &other) { return overlap(other, failure); });
}

void Checkers::blame(Failure &failure, ModuleOp module,
                     const CheckOptions &options) {
  CheckOptions narrow = options;
  narrow.oracles = {failure.oracle};
  ScopedHangLimit scope(shortLimit(module));
  if (guarded(
          [&] {
            failure.op = blamer->blameOp(module, options.subjects.front(),
                                         narrow, failure);
          },
          oracleLimit)) {
    (void)blamer.release();
    blamer = std::make_unique<Blamer>();
  }
}

Outcome outcomeOf(ModuleOp module, const Failure &failure,
                  const CheckOptions &options) {
  if (failure.kind == FailureKind::Hang)
    return {};
  return llvm::cantFail(createSubject(
      options.subjects.front(), llvm::cantFail(Pipeline::parse(options.passes)),
      *module.getContext()))(module);
}

std::vector<std::string> cheapOracles(const Pipeline &pipeline) {
  std::vector<std::string> names;
  for (const Oracle &oracle : allOracles())
    if (!oracle.costly && oracle.isDefaultFor(pipeline, Language::IR))
      names.push_back(oracle.name.str());
  return names;
}

std::string classOf(const Failure &failure) {
  if (!failure.op.empty())
    return llvm::join_items('|', faultOf(failure), failure.op);
  bool showsInManyWays = (failure.kind == FailureKind::WrongCode &&
                          !semantics::isAboutResources(failure.cause)) ||
                         failure.kind == FailureKind::InvalidIR;
  return llvm::join_items('|', nameOf(failure.kind),
                          Pipeline::passOf(failure.pass),
                          showsInManyWays ? "" : failure.cause);
}

unsigned countUndefined(ModuleOp module) {
  unsigned count = 0;
  std::optional<Failure> crash = guarded([&] {
    // Loops without an end are common among candidates.
    semantics::Refinement refinement(module, {.runs = 1, .steps = 5000});
    for (auto function : module.getOps<func::FuncOp>()) {
      if (function.isExternal())
        continue;
      const auto &samples = refinement.samplesOf(function);
      count += samples.runs.empty() && samples.obstacle &&
               samples.obstacle->kind != semantics::Ending::Unsupported;
    }
  });
  // Device code is not run, but it must have a way out.
  module.walk([&](gpu::GPUFuncOp function) {
    count += function.getOps<gpu::ReturnOp>().empty();
  });
  return crash ? UINT_MAX : count;
}

/// The attributes that say how each argument is passed.
static SmallVector<std::pair<size_t, StringRef>> passingOf(Operation *op) {
  SmallVector<std::pair<size_t, StringRef>> passing;
  if (auto entries = op->getAttrOfType<ArrayAttr>("arg_attrs"))
    for (auto [index, entry] : llvm::enumerate(entries))
      for (StringRef name : {"llvm.signext", "llvm.zeroext", "llvm.byval"})
        if (cast<DictionaryAttr>(entry).contains(name))
          passing.emplace_back(index, name);
  return passing;
}

unsigned countDisagreements(ModuleOp module) {
  SymbolTableCollection tables;
  unsigned count = 0;
  module.walk([&](Operation *op) {
    auto call = dyn_cast<fir::CallOp>(op);
    auto address = dyn_cast<fir::AddrOfOp>(op);
    SymbolRefAttr name = call      ? call.getCalleeAttr()
                         : address ? address.getSymbol()
                                   : nullptr;
    if (!name)
      return;
    Operation *symbol = tables.lookupNearestSymbolFrom(op, name);
    if (auto function = dyn_cast_or_null<FunctionOpInterface>(symbol)) {
      if (!isa<FunctionType>(function.getFunctionType()))
        return;
      CallSignature own = CallSignature::of(function);
      std::optional<CallSignature> called = CallSignature::ofCall(op);
      count += called
                   ? called->type != own.type || called->bindC != own.bindC ||
                         passingOf(op) != passingOf(function)
                   : address.getType() != own.type;
    }
    count += !symbol;
  });
  return count;
}

} // namespace firfuzz
