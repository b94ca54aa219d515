#include "triage/Classifier.h"
#include "ir/Editor.h"
#include "ir/Walk.h"
#include "semantics/refinement/Resources.h"
#include "support/JSON.h"
#include "triage/PassSignature.h"
#include "triage/abstract-result/ResultClassifier.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace firfuzz {

Facts opsOf(ModuleOp module) {
  Facts ops;
  module.getBodyRegion().walk([&](Operation *op) {
    if (!op->hasTrait<OpTrait::ConstantLike>() &&
        !op->hasTrait<OpTrait::ReturnLike>() &&
        op->getName().getStringRef() != "func.func")
      ops.insert(op->getName().getStringRef().str());
  });
  // A program of constants is about their types.
  if (ops.empty())
    module.getBodyRegion().walk([&](Operation *op) {
      for (Type type : op->getOperandTypes())
        ops.insert(llvm::formatv("{0}", type));
    });
  return ops;
}

StringRef titleOf(FailureKind kind) {
  switch (kind) {
  case FailureKind::WrongCode:
    return "wrong code";
  case FailureKind::InvalidIR:
    return "invalid IR";
  case FailureKind::AbiMismatch:
    return "wrong ABI";
  case FailureKind::LostAttribute:
    return "lost attribute";
  case FailureKind::FoldContract:
  case FailureKind::TypeContract:
    return "broken contract";
  default:
    return nameOf(kind);
  }
}

Facts Classifier::factsOf(Operation *op) const {
  Facts facts = {op->getName().getStringRef().str()};
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp();
        producer && !producer->hasTrait<OpTrait::ConstantLike>())
      facts.insert("of " + producer->getName().getStringRef().str());
  // Each kind of comparison has folds of its own.
  if (Attribute predicate = op->getAttr("predicate"))
    facts.insert(llvm::formatv("predicate {0}", predicate));
  return facts;
}

SmallVector<Operation *>
Classifier::findTriggers(ModuleOp module, const Symptom &symptom) const {
  SmallVector<Operation *> triggers;
  module.getBodyRegion().walk([&](Operation *op) {
    // An op's name is one of its facts, and by far the cheapest.
    if (llvm::is_contained(symptom.facts, op->getName().getStringRef()) &&
        std::ranges::includes(factsOf(op), symptom.facts))
      triggers.push_back(op);
  });
  return triggers;
}

Hazards Classifier::hazardsIn(ModuleOp module) const {
  Hazards hazards;
  // MLIR's analyses of dependences take it that they do not.
  for (auto function : module.getOps<FunctionOpInterface>())
    if (function.isPublic() &&
        llvm::count_if(function.getArguments(), [&](BlockArgument argument) {
          return isa<MemRefType>(argument.getType()) &&
                 !function.getArgAttr(argument.getArgNumber(), "llvm.noalias");
        }) > 1)
      hazards.insert("memref arguments may overlap");
  return hazards;
}

int Classifier::suspicionOf(Operation *op, const Failure &failure) const {
  if (StringRef(failure.op).split(' ').first == op->getName().getStringRef())
    return 0;
  if (op->hasTrait<OpTrait::IsTerminator>() ||
      op->hasTrait<OpTrait::ConstantLike>())
    return 4;
  return symbolOf(op) ? 3 : 2;
}

/// A fault breaks one rule, or crashes in one place, amid many kinds of op, so
/// that is its signature.
static std::optional<CauseSignature> signatureOfRule(const Failure &failure) {
  const PassContract &contract = contractOf(failure.pass);
  // One that folds expands ops, and each may be undefined for its own reason.
  bool isUndefined =
      failure.mode == FailureMode::UndefinedOutput &&
      (contract.folding == PassContract::Never || contract.generatesCode);
  StringRef pass = Pipeline::passOf(failure.pass);
  StringRef rule = failure.cause;
  bool isDeclined = failure.mode == FailureMode::Declined;
  if (failure.kind == FailureKind::InvalidIR)
    rule = rule.contains("' op ") ? rule.split("' op ").second : rule;
  else if (!isUndefined && !isDeclined && failure.frames.empty() &&
           !semantics::isAboutResources(rule))
    return std::nullopt;
  CauseSignature signature{
      llvm::join_items(" | ", nameOf(failure.kind), pass, rule),
      llvm::join_items(": ", pass, titleOf(failure.kind), rule)};
  // A limit is the same from whichever caller it is met.
  if (!isDeclined)
    signature.add("", ArrayRef(failure.frames).take_front(3));
  return signature;
}

/// What a fault needs: the ops of `core`, unless any others would do.
static Facts needsOf(const Failure &failure, ModuleOp core) {
  // A pass that runs round a cycle does so whichever ops the blocks hold.
  if (failure.kind == FailureKind::Hang && hasOp<BranchOpInterface>(core))
    return {"a graph of blocks"};
  // Nor does it matter what keeps a region from being empty.
  Facts holders;
  core.getBodyRegion().walk([&](Operation *op) {
    if (op->getNumRegions() && !symbolOf(op))
      holders.insert(op->getName().getStringRef().str());
  });
  if (failure.kind == FailureKind::Hang && !holders.empty())
    return holders;
  if (failure.kind == FailureKind::WrongCode &&
      llvm::any_of(core.getOps(),
                   [](Operation &op) { return op.hasAttr("llvm.linkage"); }))
    return {"a function with linkage"};
  return opsOf(core);
}

CauseSignature Classifier::signatureOf(const Failure &failure, ModuleOp core,
                                       Operation *, ModuleOp output) const {
  if (std::optional<CauseSignature> signature = signatureOfRule(failure))
    return *signature;
  if (auto signature = signatureOfPass(failure, core, output))
    return *signature;
  // An option that it needs is a way to the fault, and no other fault.
  Failure plain = failure;
  if (const PassContract &contract = contractOf(failure.pass);
      !contract.pass.empty() && !contract.rewrite)
    plain.pass = contract.pass;
  CauseSignature signature = startSignature(plain);
  signature.add(" for ", needsOf(failure, core));
  if (failure.kind != FailureKind::WrongCode)
    signature.add(": ", ArrayRef(failure.cause));
  signature.add("", ArrayRef(failure.frames).take_front(3));
  return signature;
}

CauseSignature startSignature(const Failure &failure) {
  return {llvm::join_items(" | ", nameOf(failure.kind), failure.pass),
          llvm::join_items(": ", failure.pass, titleOf(failure.kind))};
}

const Classifier &classifierOf(const Pipeline &pipeline) {
  static const Classifier byOps;
  static const ResultClassifier byResults;
  return pipeline.rewrite() == Rewrite::None ? byOps : byResults;
}

} // namespace firfuzz
