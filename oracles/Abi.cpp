// The `abi` oracle: under any pass, the module offers other units what it did,
// and ABI attributes survive. After the rewrite, signatures are as specified,
// calls match their callees, and nothing is left to rewrite. Two subjects that
// pass it have the same signatures.

#include "oracles/Judges.h"
#include "oracles/changes/Interface.h"
#include "oracles/changes/Leeway.h"
#include "oracles/changes/LoweredModule.h"
#include "oracles/changes/Marshalled.h"
#include "oracles/changes/ModulePair.h"
#include "subjects/contracts/AbstractResult.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace firfuzz {

static FlatSymbolRefAttr calleeOf(Operation *op) {
  return op->getAttrOfType<FlatSymbolRefAttr>("callee");
}

/// All that a call states of how its values are passed, beside their types.
static Attribute conventionOf(Operation *call) {
  Builder builder(call);
  SmallVector<Attribute> parts{
      builder.getBoolAttr(CallSignature::ofCall(call)->bindC)};
  for (StringRef list : {"arg_attrs", "res_attrs"})
    if (auto all = call->getAttrOfType<ArrayAttr>(list))
      // From the end, as a hidden result comes first.
      for (auto [position, own] : llvm::enumerate(llvm::reverse(all)))
        for (NamedAttribute attribute : cast<DictionaryAttr>(own))
          if (affectsAbi(attribute.getName()))
            llvm::append_values(parts, builder.getStringAttr(list),
                                builder.getIndexAttr(position),
                                attribute.getName(), attribute.getValue());
  return builder.getArrayAttr(parts);
}

namespace {

/// The calls of a module, by what they call and their signature after a
/// rewrite.
class CallTable {
public:
  using Key = std::tuple<OperationName, Attribute, Type>;
  /// One call for each convention.
  using Calls = llvm::SmallMapVector<Attribute, Operation *, 1>;

  CallTable(ModuleOp module, Rewrite rewrite) {
    module.walk([&](Operation *op) {
      if (std::optional<Key> key = keyOf(op, rewrite))
        calls[*key].try_emplace(conventionOf(op), op);
    });
  }

  /// A call like `op`, unless one has its convention too.
  Operation *findContradiction(Operation *op) const {
    std::optional<Key> key = keyOf(op, Rewrite::None);
    auto like = key ? calls.find(*key) : calls.end();
    if (like == calls.end())
      return nullptr;
    Attribute convention = conventionOf(op);
    // An indirect call may have been made direct.
    std::get<Attribute>(*key) = nullptr;
    return like->second.contains(convention) ||
                   calls.lookup(*key).contains(convention)
               ? nullptr
               : like->second.front().second;
  }

private:
  static std::optional<Key> keyOf(Operation *op, Rewrite rewrite) {
    std::optional<CallSignature> signature = CallSignature::ofCall(op);
    if (!signature)
      return std::nullopt;
    return Key{op->getName(),
               op->getAttr(isa<fir::DispatchOp>(op) ? "method" : "callee"),
               signature->after(rewrite)};
  }

  DenseMap<Key, Calls> calls;
};

class AbiJudge {
public:
  AbiJudge(const Trial &trial, Judgement &judgement)
      : trial(trial), judgement(judgement) {}

  /// Where the last pass is the rewrite.
  void judgeRewrite(const SymbolPair &pair);
  /// Where passes may have moved, merged and inlined calls.
  void judgeChange(const SymbolPair &pair);

private:
  void fail(FailureKind kind, const Twine &cause, const Twine &detail);
  void compare(StringRef what, Operation *before, CallSignature original,
               Operation *after, CallSignature actual);
  void compareAttributes(StringRef what, DictionaryAttr before,
                         DictionaryAttr after, const Twine &place);
  void compareCalls(const SymbolPair &pair);
  void compareHints(Operation *before, Operation *after);
  void compareConventions(Operation *before, Operation *after);
  std::optional<std::string> disagreement(Operation *op);
  void findLeftovers(const SymbolPair &pair);

  const Trial &trial;
  Judgement &judgement;
  SymbolTableCollection symbols;
  std::optional<CallTable> inputCalls;
  StringRef symbol;
  /// Whether both sides of each call of `symbol` are a pass's to change.
  bool isFree = false;
  /// The causes already reported for `symbol`.
  SmallVector<std::string> causes;
};

} // namespace

void AbiJudge::fail(FailureKind kind, const Twine &cause, const Twine &detail) {
  if (llvm::is_contained(causes, cause.str()))
    return;
  causes.push_back(cause.str());
  if (isFree || (kind != FailureKind::LostAttribute && trial.modules &&
                 trial.modules->rewritesInterface))
    return judgement.doubt(symbol, StringRef(detail.str()).split('\n').first);
  judgement.fail({.kind = kind,
                  .function = symbol.str(),
                  .cause = cause.str(),
                  .detail = detail.str()});
}

void AbiJudge::compareAttributes(StringRef what, DictionaryAttr before,
                                 DictionaryAttr after, const Twine &place) {
  for (NamedAttribute attribute :
       before ? before.getValue() : ArrayRef<NamedAttribute>()) {
    if (after && after.get(attribute.getName()) == attribute.getValue())
      continue;
    StringRef name = attribute.getName();
    // The alignment of a copy decides where on the stack it is passed.
    if (affectsAbi(name) ||
        (name == "llvm.align" && before.contains("llvm.byval")))
      fail(FailureKind::LostAttribute, what + " loses an ABI attribute",
           what + " loses " + name + " on " + place);
    else
      judgement.note(what + " loses the hint " + name);
  }
  for (NamedAttribute attribute :
       after ? after.getValue() : ArrayRef<NamedAttribute>())
    if (affectsAbi(attribute.getName()) &&
        !(before && before.contains(attribute.getName())))
      fail(FailureKind::AbiMismatch, what + " gains an ABI attribute",
           what + " gains " + attribute.getName().getValue() + " on " + place);
}

/// Compares a function or a call with what it became.
void AbiJudge::compare(StringRef what, Operation *before,
                       CallSignature original, Operation *after,
                       CallSignature actual) {
  FunctionType expected = original.after(trial.rewrite);
  std::optional<semantics::Marshalling> marshalling;
  if (expected && marshals(trial) &&
      !(marshalling = marshallingOf(trial, original, actual.type)))
    return judgement.doubt(
        symbol,
        what + " has a signature that is not known to carry its values");
  if (!marshalling && actual.type != expected)
    return fail(
        FailureKind::AbiMismatch, what + " has the wrong signature",
        formatv("{0} has the wrong signature\nexpected: {1}\nactual:   {2}",
                what, expected, actual.type));
  if (!expected)
    return;
  // A C pointer comes back alike under BIND(C) or not, and no later pass reads
  // the flag on its call.
  if (original.bindC && !actual.bindC && !isa<FunctionOpInterface>(before) &&
      original.type.getNumResults() == 1 &&
      fir::isa_builtin_cptr_type(original.type.getResult(0)))
    judgement.note(what + " of a C pointer loses the hint bind_c");
  // Once a call is marshalled, the flag has done its work.
  else if (original.bindC != actual.bindC &&
           !(marshalling && !isa<FunctionOpInterface>(before)))
    fail(original.bindC ? FailureKind::LostAttribute : FailureKind::AbiMismatch,
         what + " changes in bind_c",
         what + (original.bindC ? " loses" : " gains") + " bind_c");

  for (StringRef name : {"llvm.cconv", "CConv"})
    if (before->getAttr(name) != after->getAttr(name))
      fail(FailureKind::AbiMismatch, what + " changes its calling convention",
           what + " changes in " + name);

  unsigned added = expected.getNumInputs() - original.type.getNumInputs();
  if (marshalling)
    if (std::optional<Failure> failure =
            findMisplacedAttribute(trial, *marshalling, added, before, after))
      fail(failure->kind, what + " " + failure->cause,
           what + " " + failure->detail);
  for (unsigned i = 0; !marshalling && i < expected.getNumInputs(); ++i)
    compareAttributes(
        what,
        i < added ? nullptr : attributesAt(before, "arg_attrs", i - added),
        attributesAt(after, "arg_attrs", i), "argument " + Twine(i));
  if (!marshalling && expected.getResults() == original.type.getResults())
    for (unsigned i = 0; i < expected.getNumResults(); ++i)
      compareAttributes(what, attributesAt(before, "res_attrs", i),
                        attributesAt(after, "res_attrs", i),
                        "result " + Twine(i));

  auto dispatch = dyn_cast<fir::DispatchOp>(before);
  if (!dispatch)
    return;
  std::optional<uint32_t> position = dispatch.getPassArgPos();
  if (position)
    position = marshalling ? marshalling->arguments[*position + added].first
                           : *position + added;
  std::optional<uint32_t> found = cast<fir::DispatchOp>(after).getPassArgPos();
  auto show = [](std::optional<uint32_t> n) {
    return n ? std::to_string(*n) : "none";
  };
  if (found != position)
    fail(FailureKind::AbiMismatch, "fir.dispatch has the wrong pass_arg_pos",
         "fir.dispatch has pass_arg_pos " + show(found) + ", expected " +
             show(position));
}

void AbiJudge::compareHints(Operation *before, Operation *after) {
  for (StringRef hint : {"procedure_attrs", "fastmath", "inline_attr"})
    if (before->getAttr(hint) != after->getAttr(hint))
      judgement.note(before->getName().getStringRef() + " loses the hint " +
                     hint);
}

/// A call that names no callee has to suit each function that it may reach.
void AbiJudge::compareConventions(Operation *before, Operation *after) {
  if (calleeOf(before))
    return;
  CallSignature original = *CallSignature::ofCall(before);
  FunctionType type = CallSignature::ofCall(after)->type;
  for (const SymbolPair &pair : trial.modules->symbols) {
    auto old = dyn_cast<func::FuncOp>(pair.before);
    auto now = dyn_cast_or_null<func::FuncOp>(pair.after);
    if (now && old.getFunctionType() == original.type &&
        CallSignature::of(old).bindC == original.bindC &&
        old->getParentOp() == SymbolTable::getNearestSymbolTable(before) &&
        (now.getFunctionType() != type ||
         (type != original.after(trial.rewrite) &&
          !copyAlike(after, now, type.getNumInputs()))))
      fail(FailureKind::AbiMismatch,
           "an indirect call passes its values as no function takes them",
           formatv("an indirect call passes its values in another way than "
                   "@{0} takes them\nfunction: {1}\ncall:     {2}",
                   pair.name, now.getFunctionType(), type));
  }
}

/// Pairs calls by callee and order. Where their numbers differ, whether that is
/// right is for the oracles of meaning.
void AbiJudge::compareCalls(const SymbolPair &pair) {
  using Callee = std::pair<OperationName, Attribute>;
  llvm::SmallMapVector<Callee, std::array<SmallVector<Operation *, 2>, 2>, 8>
      calls;
  for (auto [side, root] : llvm::enumerate(std::array{pair.before, pair.after}))
    root->walk([&](Operation *op) {
      if (auto dispatch = dyn_cast<fir::DispatchOp>(op))
        calls[{op->getName(), dispatch.getMethodAttr()}][side].push_back(op);
      else if (isa<fir::CallOp, func::CallOp, func::CallIndirectOp>(op))
        calls[{op->getName(), calleeOf(op)}][side].push_back(op);
    });
  for (auto &[callee, sides] : calls) {
    if (sides[0].size() != sides[1].size())
      continue;
    for (auto [before, after] : llvm::zip(sides[0], sides[1])) {
      compare(callee.first.getStringRef(), before,
              *CallSignature::ofCall(before), after,
              *CallSignature::ofCall(after));
      compareHints(before, after);
      if (marshals(trial))
        compareConventions(before, after);
    }
  }
}

/// How a call, or the address of a function, disagrees with that function.
std::optional<std::string> AbiJudge::disagreement(Operation *op) {
  auto typeOf = [&](SymbolRefAttr name) -> Type {
    auto function =
        symbols.lookupNearestSymbolFrom<FunctionOpInterface>(op, name);
    return function ? CallSignature::of(function).type : nullptr;
  };
  Type used, declared;
  if (auto call = dyn_cast<fir::CallOp>(op)) {
    used = CallSignature::ofCall(op)->type;
    declared = call.getCalleeAttr()
                   ? typeOf(call.getCalleeAttr())
                   : dyn_cast<FunctionType>(call.getArgs()[0].getType());
  } else if (auto address = dyn_cast<fir::AddrOfOp>(op)) {
    used = address.getType();
    declared = typeOf(address.getSymbol());
  }
  if (!declared || used == declared)
    return std::nullopt;
  return formatv(
      "{0} disagrees with its function\nexpected: {1}\nactual:   {2}",
      op->getName(), declared, used);
}

void AbiJudge::findLeftovers(const SymbolPair &pair) {
  pair.after->walk([&](Operation *op) {
    StringRef name = op->getName().getStringRef();
    std::optional<CallSignature> call = CallSignature::ofCall(op);
    // A marshalled result may be an array again.
    if (trial.rewrite != Rewrite::None &&
        (isa<fir::SaveResultOp>(op) ||
         (call && !marshals(trial) &&
          call->after(trial.rewrite) != call->type)))
      return fail(FailureKind::AbiMismatch, name + " is not rewritten",
                  name + " is not rewritten");
    std::optional<std::string> detail = disagreement(op);
    if (!detail)
      return;
    // The verifier lets such inputs through, and they are not the pass's fault.
    WalkResult inherited = pair.before->walk([&](Operation *original) {
      return original->getName() == op->getName() && disagreement(original)
                 ? WalkResult::interrupt()
                 : WalkResult::advance();
    });
    if (!inherited.wasInterrupted())
      fail(FailureKind::AbiMismatch, name + " disagrees with its function",
           *detail);
  });
}

void AbiJudge::judgeRewrite(const SymbolPair &pair) {
  symbol = pair.name;
  causes.clear();
  if (auto function = dyn_cast<FunctionOpInterface>(pair.before))
    compare(function->getName().getStringRef(), function,
            CallSignature::of(function), pair.after,
            CallSignature::of(cast<FunctionOpInterface>(pair.after)));
  findLeftovers(pair);
  // Other passes may move, merge and inline calls.
  if (trial.pipeline.steps.size() <= 1 && causes.empty())
    compareCalls(pair);
  judgement.hold(pair.name, Verdict::WellFormed);
}

void AbiJudge::judgeChange(const SymbolPair &pair) {
  symbol = pair.name;
  causes.clear();
  auto isClosed = [&](Operation *op) {
    const SymbolGraph &graph = trial.modules->input.graph();
    return op && linkageOf(op) == Linkage::Local && maySpecialize(trial) &&
           (graph.isClosed(op) ||
            (!isDeclaration(op) && !graph.isUsed(nameOf(op))));
  };
  auto function = dyn_cast<FunctionOpInterface>(pair.before);
  isFree = isClosed(function);
  // The callers of such a function show whether its new signature is right.
  if (function && !(isFree && changesSignature(trial, function, pair.after)))
    compare(function->getName().getStringRef(), function,
            CallSignature::of(function), pair.after,
            CallSignature::of(cast<FunctionOpInterface>(pair.after)));
  pair.after->walk([&](Operation *call) {
    if (!isa<CallOpInterface, fir::DispatchOp>(call))
      return;
    if (!inputCalls)
      inputCalls.emplace(trial.input, trial.rewrite);
    Operation *original = inputCalls->findContradiction(call);
    if (!original)
      return;
    FlatSymbolRefAttr callee = calleeOf(original);
    isFree = callee &&
             isClosed(trial.modules->input.graph().lookup(callee.getAttr()));
    compare(call->getName().getStringRef(), original,
            *CallSignature::ofCall(original), call,
            *CallSignature::ofCall(call));
  });
  judgement.hold(pair.name, Verdict::WellFormed);
}

void judgeAbi(const Trial &trial, Judgement &judgement) {
  if (lowersSymbols(trial))
    return compareLoweredInterfaces(trial, judgement);
  AbiJudge judge(trial, judgement);
  if (trial.modules)
    for (const Failure &breach : trial.modules->breaches)
      judgement.fail(breach);
  const std::vector<std::string> &steps = trial.pipeline.steps;
  if (marshals(trial) ||
      (trial.rewrite != Rewrite::None && !maySpecialize(trial) &&
       (steps.empty() || contractOf(steps.back()).rewrite))) {
    for (const SymbolPair &pair : trial.symbols)
      if (pair.after)
        judge.judgeRewrite(pair);
  } else if (trial.modules) {
    for (const SymbolPair &pair : trial.modules->changed)
      if (trial.options.wants(pair.name))
        judge.judgeChange(pair);
  }
}

} // namespace firfuzz
