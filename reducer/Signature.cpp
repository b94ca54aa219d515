#include "reducer/Signature.h"
#include "oracles/fold/Blame.h"
#include "reducer/Facts.h"
#include "reducer/Hazards.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace mlir;

namespace firfuzz {

/// The ops that a program is about, without those that every program needs.
static Facts opsOf(ModuleOp module) {
  Facts ops;
  module.getBodyRegion().walk([&](Operation *op) {
    if (!op->hasTrait<OpTrait::ConstantLike>() &&
        !op->hasTrait<OpTrait::ReturnLike>() &&
        op->getName().getStringRef() != "func.func")
      ops.insert(op->getName().getStringRef().str());
  });
  return ops;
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

static std::string asUTF8(const std::string &text) {
  return llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text);
}

static StringRef titleOf(FailureKind kind) {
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

/// A folder or a pattern is at fault whichever pass calls it.
static CauseSignature signatureOfFold(const Failure &failure) {
  StringRef pass =
      StringRef(failure.op).contains(' ') ? "canonicalize" : "fold";
  std::string title =
      llvm::formatv("{0}: {1} in {2}", pass, titleOf(failure.kind), failure.op);
  if (failure.kind == FailureKind::FoldContract)
    title += ": " + failure.cause;
  return {llvm::join_items(" | ", faultOf(failure), pass, failure.op), title};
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
    Facts facts = factsOf(culprit, /*rewritesResults=*/true);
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
  bool ends =
      failure.kind != FailureKind::Crash && failure.kind != FailureKind::Hang;
  return CauseSignature{join(ends ? "mishandles" : kind, pass, hazard),
                        title + " when " + hazard};
}

/// A pass with one job breaks one rule amid many kinds of op, so the rule is
/// the signature. Passes that fold have a job for each op.
static std::optional<CauseSignature> signatureOfRule(const Failure &failure) {
  if (llvm::is_contained({"fold", "canonicalize", "sccp", "inline"},
                         Pipeline::passOf(failure.pass)))
    return std::nullopt;
  StringRef rule = failure.cause;
  if (failure.kind == FailureKind::InvalidIR && rule.contains("' op "))
    rule = rule.split("' op ").second;
  else if (!rule.starts_with("output undefined: "))
    return std::nullopt;
  return CauseSignature{
      llvm::join_items(" | ", nameOf(failure.kind), failure.pass, rule),
      llvm::join_items(": ", failure.pass, titleOf(failure.kind), rule)};
}

CauseSignature signatureOf(const Failure &failure, const Pipeline &pipeline,
                           ModuleOp core, Operation *culprit, ModuleOp output) {
  if (!failure.op.empty())
    return signatureOfFold(failure);
  // No pass has run, and the cause names the type or the op.
  if (failure.kind == FailureKind::TypeContract)
    return {asUTF8("type-contract | " + failure.cause), asUTF8(failure.cause)};
  Facts changes = output ? changesOf(core, output) : Facts();
  bool rewrites = pipeline.rewrite() != Rewrite::None;
  if (auto signature = rewrites ? shortSignature(failure, culprit, changes)
                                : signatureOfRule(failure))
    return {asUTF8(signature->key), asUTF8(signature->title)};

  const std::string &pass = failure.pass;
  SmallVector<std::string> key = {nameOf(failure.kind).str(), pass};
  std::string title = pass + ": " + titleOf(failure.kind).str();
  auto add = [&](StringRef lead, const auto &parts) {
    if (parts.empty())
      return;
    key.push_back(llvm::join(parts, ", "));
    if (!lead.empty())
      title += lead.str() + key.back();
  };

  // The verifier's message says more than a list of ops.
  bool speaks = failure.kind == FailureKind::InvalidIR;
  Hazards hazards = rewrites ? hazardsIn(core) : Hazards();
  if (!hazards.empty()) {
    add(" when ", hazards);
  } else {
    add(speaks ? "" : " for ", opsOf(core));
  }
  if (rewrites)
    add(speaks ? "" : " with ", typesOf(core));
  if (rewrites || failure.kind != FailureKind::WrongCode)
    add(": ", ArrayRef(failure.cause));
  add("", ArrayRef(failure.frames).take_front(3));
  if (rewrites)
    add("", changes);
  std::string line = llvm::join(key, " | ");
  return {asUTF8(line), asUTF8(title)};
}

} // namespace firfuzz
