// The `contract` oracle: each single fold call keeps the contract of any fold.
// It sees a wrong result that the rest of its function hides.

#include "oracles/Check.h"
#include "oracles/Judges.h"
#include "oracles/fold/FoldCalls.h"
#include "passes/fold/Driver.h"
#include "support/Diagnostics.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace firfuzz {

/// How far up the operands an op's copy reaches. Folders match an operand's op
/// and that op's operands; one level more brings their constants.
constexpr unsigned contextDepth = 3;

/// Copies `op` to the end of `body` with the pure ops that feed it. Any other
/// value that it uses becomes an argument.
static Operation *copyWithOperands(Operation *op, unsigned depth, Block &body,
                                   IRMapping &copies) {
  SetVector<Value> used(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  for (Value value : used) {
    if (copies.contains(value))
      continue;
    Operation *source = value.getDefiningOp();
    if (depth != 0 && source && source->getNumRegions() == 0 &&
        isMemoryEffectFree(source))
      copyWithOperands(source, depth - 1, body, copies);
    else
      copies.map(value, body.addArgument(value.getType(), value.getLoc()));
  }
  return OpBuilder::atBlockEnd(&body).clone(*op, copies);
}

/// A module whose one function ends in a copy of `op` and returns its results.
static OwningOpRef<ModuleOp> isolate(Operation *op) {
  OwningOpRef<ModuleOp> module =
      op->getParentOfType<ModuleOp>().cloneWithoutRegions();
  OpBuilder builder(op->getContext());
  builder.createBlock(&module->getBodyRegion());
  auto function = func::FuncOp::create(builder, op->getLoc(), "fold",
                                       builder.getFunctionType({}, {}));
  Block &body = *function.addEntryBlock();
  IRMapping copies;
  Operation *copy = copyWithOperands(op, contextDepth, body, copies);
  builder.setInsertionPointToEnd(&body);
  func::ReturnOp::create(builder, op->getLoc(), copy->getResults());
  function.setType(
      builder.getFunctionType(body.getArgumentTypes(), op->getResultTypes()));
  return module;
}

/// Folds a copy of `op` that stands alone, where every result is observed.
static std::optional<Failure> checkRefinement(Operation *op,
                                              const Folder &folder,
                                              const OracleOptions &settings) {
  if (op->getNumResults() == 0 || op->hasTrait<OpTrait::IsTerminator>())
    return std::nullopt;
  // Some ops are valid only in their place, such as a call.
  FirstError quiet(op->getContext());
  OwningOpRef<ModuleOp> before = isolate(op);
  if (failed(verify(*before)))
    return std::nullopt;

  OwningOpRef<ModuleOp> after = before->clone();
  Block &body = after->getBody()->front().getRegion(0).front();
  Operation *copy = body.getTerminator()->getPrevNode();
  OpFoldResults fold = folder.hook(copy);
  if (fold.failed() || llvm::errorToBool(fold.verify(copy)))
    return std::nullopt;
  fold.normalize(copy);
  replaceResults(copy, fold);

  Judgement judgement = llvm::cantFail(
      validate(*before, *after,
               {.oracles = {"interpret"}, .settings = {settings.bounds}}));
  const Failure *wrong = judgement.gravest();
  if (!wrong || wrong->kind != FailureKind::WrongCode)
    return std::nullopt;
  return Failure{.kind = FailureKind::FoldContract,
                 .cause = unrefinedResult.str(),
                 .detail = llvm::formatv("{0}\nin\n{1}", wrong->detail,
                                         before->getBody()->front())};
}

void judgeContract(const Trial &trial, Judgement &judgement) {
  std::optional<Folder> folder = folderOf(trial.subject, trial.pipeline);
  if (!folder)
    return;

  // Where a whole function is wrong, this would report the same fault again.
  llvm::StringSet<> unrefuted;
  for (const SymbolPair &function : trial.functions)
    if (judgement.verdictOf(function.name) != Verdict::Failed)
      unrefuted.insert(function.name);
  auto inspect = [&](Operation *op) -> std::optional<Failure> {
    auto function = op->getParentOfType<func::FuncOp>();
    if (!function || !unrefuted.contains(function.getName()))
      return std::nullopt;
    return checkRefinement(op, *folder, trial.options);
  };

  for (Failure &failure : checkFoldCalls(trial.input, *folder, inspect))
    if (trial.options.wants(failure.function))
      judgement.fail(std::move(failure));
  for (const SymbolPair &function : trial.functions)
    judgement.hold(function.name, Verdict::WellFormed);
}

} // namespace firfuzz
