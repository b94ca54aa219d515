#include "triage/abstract-result/ResultClassifier.h"
#include "triage/abstract-result/Hazards.h"
#include "triage/abstract-result/ResultFacts.h"
#include "flang/Optimizer/Dialect/FIROps.h"

using namespace mlir;

namespace firfuzz {

Facts ResultClassifier::factsOf(Operation *op) const {
  return resultFactsOf(op);
}

Facts ResultClassifier::tellingFactsOf(Operation *op) const {
  Hazards hazards = hazardsAt(op);
  if (hazards.empty())
    return factsOf(op);
  Facts facts = formOf(op);
  for (StringRef hazard : hazards)
    facts.insert(hazard.str());
  return facts;
}

void ResultClassifier::fit(Symptom &symptom, ModuleOp original) const {
  if (!findTriggers(original, symptom).empty())
    return;
  original.getBodyRegion().walk([&](Operation *op) {
    Facts facts = inFormOf(op, {symptom.facts.begin(), symptom.facts.end()});
    if (facts.empty())
      return WalkResult::advance();
    symptom.facts.assign(facts.begin(), facts.end());
    return WalkResult::interrupt();
  });
}

Hazards ResultClassifier::hazardsIn(ModuleOp module) const {
  return firfuzz::hazardsIn(module);
}

int ResultClassifier::suspicionOf(Operation *op, const Failure &failure) const {
  if (!hazardsAt(op).empty())
    return 0;
  int suspicion = Classifier::suspicionOf(op, failure);
  return returnedAggregate(op) || isa<CallOpInterface, fir::DispatchOp>(op)
             ? std::min(suspicion, 1)
             : suspicion;
}

static Facts typesOf(ModuleOp module) {
  Facts facts;
  module.walk([&](Operation *op) {
    for (Type type : op->getResultTypes())
      addTypeFacts(type, facts);
    for (Type type : op->getOperandTypes())
      addTypeFacts(type, facts);
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      for (Type type : function.getResultTypes())
        addTypeFacts(type, facts);
  });
  return facts;
}

/// The kinds of op that the subject adds and removes, as in `+fir.store`.
static Facts changesOf(ModuleOp input, ModuleOp output) {
  std::map<StringRef, int> counts;
  input.walk([&](Operation *op) { --counts[op->getName().getStringRef()]; });
  output.walk([&](Operation *op) { ++counts[op->getName().getStringRef()]; });
  Facts changes;
  for (auto [name, count] : counts)
    if (count)
      changes.insert((count > 0 ? "+" : "-") + name.str());
  return changes;
}

/// Whether these are only what any rewrite without a copy adds and removes.
static bool arePlain(const Facts &changes) {
  static const Facts plain = {
      "+fir.box_addr", "+fir.convert",       "+fir.coordinate_of", "+fir.embox",
      "+fir.load",     "+fir.extract_value", "+fir.field_index",   "+fir.store",
      "-fir.alloca",   "-fir.save_result"};
  return std::ranges::includes(plain, changes);
}

/// Reduction does not always end at the same program. So where a few words
/// explain a failure, its signature holds nothing else of the program.
static std::optional<CauseSignature> shortSignature(const Failure &failure,
                                                    Operation *culprit,
                                                    const Facts &changes) {
  StringRef pass = Pipeline::passOf(failure.pass), kind = nameOf(failure.kind);
  std::string title = (pass + ": " + titleOf(failure.kind)).str();
  auto join = [](auto... parts) { return llvm::join_items(" | ", parts...); };
  if (failure.kind == FailureKind::Crash && !failure.frames.empty())
    return CauseSignature{
        join(kind, pass, failure.cause,
             llvm::join(ArrayRef(failure.frames).take_front(3), ", ")),
        title + ": " + failure.cause};
  if (failure.kind == FailureKind::LostAttribute)
    return CauseSignature{join(kind, pass, failure.cause),
                          title + ": " + failure.cause};

  std::string hazard(culprit ? leadingHazard(hazardsAt(culprit)) : "");
  if (hazard.empty() && culprit && failure.kind == FailureKind::AbiMismatch) {
    Facts facts = resultFactsOf(culprit);
    std::string place;
    for (Operation *op = culprit->getParentOp(); op->getParentOp();
         op = op->getParentOp())
      if (op->getName().getStringRef() != "func.func")
        place += (" in " + op->getName().getStringRef()).str();
    return CauseSignature{join(kind, failure.pass, failure.cause + place,
                               llvm::join(facts, ", ")),
                          title + ": " + failure.cause + place};
  }
  if (hazard.empty() && failure.kind == FailureKind::InvalidIR &&
      arePlain(changes))
    return CauseSignature{join(kind, failure.pass, failure.cause),
                          title + ": " + failure.cause};
  // A subject that copies has not walked into a hazard, but has gone wrong in
  // getting round it.
  if (hazard.empty() || !arePlain(changes))
    return std::nullopt;
  // A C pointer is returned by other means than any other aggregate.
  Value returned = returnedAggregate(culprit);
  if (returned && fir::isa_builtin_cptr_type(returned.getType()))
    hazard += ", for a C pointer";
  bool hasOutput = failure.kind != FailureKind::Crash &&
                   failure.kind != FailureKind::Hang &&
                   failure.kind != FailureKind::Refusal;
  return CauseSignature{join(hasOutput ? "mishandles" : kind, pass, hazard),
                        title + " when " + hazard};
}

CauseSignature ResultClassifier::signatureOf(const Failure &failure,
                                             ModuleOp core, Operation *culprit,
                                             ModuleOp output) const {
  Facts changes = output ? changesOf(core, output) : Facts();
  if (auto signature = shortSignature(failure, culprit, changes))
    return *signature;
  CauseSignature signature = startSignature(failure);
  // The verifier's message says more than a list of ops.
  bool speaks = failure.kind == FailureKind::InvalidIR;
  if (Hazards hazards = hazardsIn(core); !hazards.empty())
    signature.add(" when ", hazards);
  else
    signature.add(speaks ? "" : " for ", opsOf(core));
  signature.add(speaks ? "" : " with ", typesOf(core));
  signature.add(": ", ArrayRef(failure.cause));
  signature.add("", ArrayRef(failure.frames).take_front(3));
  signature.add("", changes);
  return signature;
}

} // namespace firfuzz
