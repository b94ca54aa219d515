#include "oracles/changes/Leeway.h"
#include "oracles/changes/LoweredModule.h"
#include "oracles/changes/Marshalled.h"
#include "oracles/changes/ModulePair.h"
#include "semantics/runtime/Runtime.h"
#include "subjects/Subject.h"
#include "subjects/contracts/AbstractResult.h"
#include "subjects/contracts/Assumptions.h"
#include "subjects/contracts/NarrowIndices.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz {

static bool isMadeElsewhere(const Trial &trial) {
  return trial.subject.empty();
}

bool keepsInterface(const Trial &trial) {
  return !isMadeElsewhere(trial) && trial.pipeline.scope() == Scope::Bodies;
}

bool maySpecialize(const Trial &trial) {
  if (isMadeElsewhere(trial))
    return trial.rewrite == Rewrite::None;
  return !keepsInterface(trial) ||
         trial.pipeline.has(&PassContract::specializesCallees);
}

bool changesSignature(const Trial &trial, Operation *before, Operation *after) {
  auto function = dyn_cast<FunctionOpInterface>(before);
  auto other = dyn_cast_or_null<FunctionOpInterface>(after);
  if (!function || !other)
    return false;
  CallSignature original = CallSignature::of(function);
  FunctionType type = CallSignature::of(other).type;
  return type != original.after(trial.rewrite) &&
         !(marshals(trial) && marshallingOf(trial, original, type));
}

bool rewritesInterface(const Trial &trial) {
  if (keepsInterface(trial) ||
      (isMadeElsewhere(trial) && trial.rewrite != Rewrite::None))
    return false;
  ModulePair &modules = *trial.modules;
  if (trial.pipeline.scope() == Scope::Interface ||
      llvm::any_of(modules.changed, [&](const SymbolPair &pair) {
        return changesSignature(trial, pair.before, pair.after) &&
               !modules.input.graph().isClosed(pair.before);
      }))
    return true;
  auto isPublic = [](Operation *symbol) {
    return linkageOf(symbol) != Linkage::Local;
  };
  // Flang says so where it gives a procedure its external name.
  if (isMadeElsewhere(trial))
    return llvm::any_of(modules.added, [](Operation *symbol) {
      return symbol->hasAttr(fir::getInternalFuncNameAttrName());
    });
  return llvm::any_of(modules.added, isPublic) &&
         llvm::any_of(modules.symbols, [&](const SymbolPair &pair) {
           return !pair.after && isPublic(pair.before);
         });
}

namespace {

/// Looks at all that one function may run or refer to, on both sides.
class Leeway {
public:
  Leeway(const Trial &trial, const SymbolPair &pair)
      : trial(trial), modules(*trial.modules), input(modules.input.graph()),
        output(modules.output.graph()), before(input.reachedFrom(pair.before)),
        after(output.reachedFrom(pair.after)) {}

  std::optional<std::string> inSymbols();
  std::optional<std::string> inCalls();

private:
  /// The callee or the method, if it has a name, and the signature.
  using Call = std::pair<StringAttr, Type>;
  void countCalls(ArrayRef<Operation *> functions, const SymbolGraph &graph,
                  Rewrite rewrite, int each);

  const Trial &trial;
  ModulePair &modules;
  const SymbolGraph &input, &output;
  SetVector<Operation *> before, after;
  /// How many more calls the output has that may leave the module.
  llvm::MapVector<Call, int> gained;
};

} // namespace

/// Runs tell the symbols whose addresses escape by their names, and start both
/// sides from the same bytes in each variable.
std::optional<std::string> Leeway::inSymbols() {
  for (Operation *symbol : after) {
    std::string name = "@" + nameOf(symbol).str();
    if (modules.guessed.contains(nameOf(symbol)))
      return "it is not certain what " + name + " was renamed to";
    if (!input.lookup(nameOf(symbol)) && !isDeclaration(symbol) &&
        output.accessTo(symbol).keepsState())
      return "nothing in the input corresponds to " + name;
  }
  for (Operation *symbol : before) {
    auto global = dyn_cast<fir::GlobalOp>(symbol);
    if (!output.lookup(nameOf(symbol)) && !isDeclaration(symbol) &&
        (!global || global.getConstant()) && input.accessTo(symbol).escapes &&
        llvm::any_of(after,
                     [&](Operation *op) { return areTwins(symbol, op); }))
      return "@" + nameOf(symbol).str() + " may be merged with its like";
  }
  return std::nullopt;
}

void Leeway::countCalls(ArrayRef<Operation *> functions,
                        const SymbolGraph &graph, Rewrite rewrite, int each) {
  for (Operation *function : functions)
    function->walk([&](Operation *op) {
      std::optional<CallSignature> signature = CallSignature::ofCall(op);
      if (!signature)
        return;
      auto callee = op->getAttrOfType<SymbolRefAttr>("callee");
      StringAttr name = callee ? callee.getRootReference()
                               : op->getAttrOfType<StringAttr>("method");
      if (Operation *symbol = callee ? graph.lookup(name) : nullptr;
          (!symbol || isDeclaration(symbol)) &&
          !(callee && semantics::isComputedByRuntime(name)))
        gained[{name, signature->after(rewrite)}] += each;
    });
}

/// Whether a procedure of the runtime reads, writes or stops, which no inline
/// code could do in its place.
static bool cannotBeInlined(StringRef name) {
  return llvm::any_of(std::array{"_FortranAio", "_FortranAStop",
                                 "_FortranAExit", "_FortranAAbort",
                                 "_FortranAReportFatal"},
                      [&](StringRef start) { return name.starts_with(start); });
}

std::optional<std::string> Leeway::inCalls() {
  if (keepsInterface(trial))
    return std::nullopt;
  // What is made elsewhere has to keep the program's own calls.
  bool anyMayChange = !isMadeElsewhere(trial) || modules.rewritesInterface;
  for (Operation *symbol : before)
    if (anyMayChange &&
        changesSignature(trial, symbol, output.lookup(nameOf(symbol))))
      return "the signature of @" + nameOf(symbol).str() + " changes";

  countCalls(before.getArrayRef(), input, trial.rewrite, -1);
  countCalls(after.getArrayRef(), output, Rewrite::None, 1);
  for (auto [call, count] : gained) {
    StringAttr name = call.first;
    Operation *callee = (count > 0 ? output : input).lookup(name);
    if (count && callee && isOfTheRuntime(callee) &&
        (count > 0 || !cannotBeInlined(name)))
      return "a call of the runtime's @" + name.str() +
             (count > 0 ? " is added" : " is inlined or dropped");
    if (count && anyMayChange)
      return "a pass whose contract is not known changes " +
             (name ? "the calls of @" + name.str() : "indirect calls");
  }
  return std::nullopt;
}

/// Whether a TARGET is passed to an inlined procedure whose dummy is none. Runs
/// let it overlap others there too, which that procedure may rule out.
static bool narrowsTarget(Operation *function) {
  auto isTarget = [](Operation *op) {
    auto variable = dyn_cast_or_null<fir::FortranVariableOpInterface>(op);
    return variable && variable.isTarget();
  };
  return function
      ->walk([&](fir::DeclareOp dummy) {
        return dummy.getDummyScope() && !isTarget(dummy) &&
                       isTarget(dummy.getMemref().getDefiningOp())
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

/// Whether a POINTER is aimed at storage that is not marked as a TARGET.
static bool pointsAtNoTarget(Operation *function) {
  auto isUnmarked = [](Value address) {
    while (auto cast = address.getDefiningOp<fir::ConvertOp>())
      address = cast.getValue();
    bool isStorage =
        isa<BlockArgument>(address)
            ? isa<fir::ReferenceType>(address.getType())
            : isa<fir::AllocaOp, fir::AllocMemOp>(address.getDefiningOp());
    return isStorage &&
           !fir::valueHasFirAttribute(address, fir::getTargetAttrName());
  };
  return function
      ->walk([&](fir::EmboxOp box) {
        return fir::isPointerType(box.getType()) && isUnmarked(box.getMemref())
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

void reportDifference(const Trial &trial, const SymbolPair &pair,
                      Failure failure, Judgement &judgement) {
  std::optional<std::string> reason;
  if (trial.modules) {
    Leeway leeway(trial, pair);
    reason = leeway.inCalls();
    if (!reason)
      reason = leeway.inSymbols();
  } else if (lowersSymbols(trial)) {
    reason = leewayOfLowering(trial);
  }
  if (!reason && narrowsIndices(trial.pipeline, pair.before))
    reason = "the pass assumes that indices fit in 32 bits";
  SetVector<Operation *> used;
  if (trial.modules)
    used = trial.modules->input.graph().reachedFrom(pair.before);
  used.insert(pair.before);
  for (Operation *function : used)
    if (!reason)
      reason = assumptionBehind(failure, trial.pipeline, function);
  if (!reason && failure.mode == FailureMode::UndefinedOutput &&
      narrowsTarget(pair.before))
    reason = "an inlined procedure may rule out that its TARGETs overlap";
  if (!reason && StringRef(failure.cause).contains("alias tags") &&
      llvm::any_of(used, pointsAtNoTarget))
    reason = "alias tags may assume that a POINTER points only at a TARGET";
  if (!reason && !trial.subject.empty() && !runsInProcess(trial.subject) &&
      lowersSymbols(trial) &&
      StringRef(failure.detail).contains(".version: expected"))
    reason = "another Flang may give descriptors another version";
  if (reason)
    judgement.doubt(pair.name, *reason + ", which may explain a difference: " +
                                   StringRef(failure.detail).split('\n').first);
  else
    judgement.fail(std::move(failure));
}

} // namespace firfuzz
