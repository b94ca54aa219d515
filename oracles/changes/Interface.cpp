#include "oracles/changes/Interface.h"
#include "oracles/changes/ModulePair.h"
#include "oracles/changes/OpPromises.h"
#include "semantics/Ending.h"
#include "semantics/memory/Layout.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace firfuzz {

bool affectsAbi(StringRef attribute) {
  return llvm::is_contained({"llvm.signext", "llvm.zeroext", "llvm.byval",
                             "llvm.byref", "llvm.sret", "llvm.inreg",
                             "llvm.nest", "llvm.inalloca", "llvm.preallocated",
                             "fir.host_assoc", "fir.char_proc"},
                            attribute);
}

namespace {

class InterfaceJudge {
public:
  InterfaceJudge(const Trial &trial, Judgement &judgement)
      : trial(trial), modules(*trial.modules), judgement(judgement) {}

  /// Returns whether the user wants `name` judged.
  bool turnTo(StringRef name) {
    symbol = name;
    return trial.options.wants(name);
  }
  void judgeGone(Operation *before);
  void judgeAdded(Operation *after);
  void judgeChanged(const SymbolPair &pair);
  void judgeModule();

  std::vector<SymbolPair> rebound;

private:
  void doubt(const Twine &reason) { judgement.doubt(symbol, reason); }
  void breach(FailureKind kind, StringRef cause, const Twine &detail = {});
  bool isUsedIn(ModuleSide &side, Operation *op);
  void compareLinkage(Operation *before, Operation *after);
  void compareTypes(fir::GlobalOp before, fir::GlobalOp after);
  void compareGlobals(fir::GlobalOp before, fir::GlobalOp after);
  void compareBuffers(memref::GlobalOp before, memref::GlobalOp after);
  void comparePromises(func::FuncOp before, func::FuncOp after);
  void comparePromisesOfOps(func::FuncOp before, func::FuncOp after);
  void compareBinding(fir::DTEntryOp before, fir::DTEntryOp after);
  void compareTypeInfo(fir::TypeInfoOp before, fir::TypeInfoOp after);

  const Trial &trial;
  ModulePair &modules;
  Judgement &judgement;
  std::string symbol;
  std::optional<DenseSet<Promise>> inputPromises;
};

} // namespace

void InterfaceJudge::breach(FailureKind kind, StringRef cause,
                            const Twine &detail) {
  std::string text =
      (detail.isTriviallyEmpty() ? cause : cause + ": " + detail).str();
  doubt(text);
  if (!modules.rewritesInterface)
    modules.breaches.push_back({kind, symbol, cause.str(), text});
}

/// Whether `side` uses the name of `op`, which may be of the other side.
bool InterfaceJudge::isUsedIn(ModuleSide &side, Operation *op) {
  return !op->getParentOp()->getParentOp() && side.graph().isUsed(nameOf(op));
}

static bool isLinked(Operation *symbol) {
  return isa<FunctionOpInterface, fir::GlobalOp, memref::GlobalOp,
             LLVM::GlobalOp>(symbol);
}

static bool isExportedDefinition(Operation *symbol) {
  return !isDeclaration(symbol) && linkageOf(symbol) == Linkage::Exported;
}

static bool isDispatchedThrough(Operation *symbol, ModuleOp module) {
  auto info = dyn_cast<fir::TypeInfoOp>(symbol);
  return info && !info.getDispatchTable().empty() &&
         module
             .walk([&](fir::DispatchOp op) {
               return fir::getFortranElementType(op.getObject().getType()) ==
                              info.getType()
                          ? WalkResult::interrupt()
                          : WalkResult::advance();
             })
             .wasInterrupted();
}

void InterfaceJudge::judgeGone(Operation *before) {
  if (Operation *other = modules.output.graph().lookup(
          StringAttr::get(before->getContext(), symbol)))
    doubt("it became a " + other->getName().getStringRef());
  else if (isUsedIn(modules.output, before))
    breach(FailureKind::AbiMismatch, "a symbol that is still used is gone");
  else if (isLinked(before) && isExportedDefinition(before))
    breach(FailureKind::AbiMismatch, "a public symbol is gone");
  else if (isDispatchedThrough(before, trial.output))
    breach(FailureKind::WrongCode,
           "a table that is still dispatched through is gone");
  else if (describesType(before) || isExportedDefinition(before))
    doubt("it is gone, and code generation may need it");
}

void InterfaceJudge::judgeAdded(Operation *after) {
  if (isDeclaration(after) || modules.input.graph().lookup(nameOf(after)))
    return;
  if (isUsedIn(modules.input, after))
    breach(FailureKind::WrongCode,
           "a symbol of another unit gets a definition");
  else if (isExportedDefinition(after))
    doubt("it is new, and another unit may define it too");
}

void InterfaceJudge::compareLinkage(Operation *before, Operation *after) {
  StringRef from = linkageName(before), to = linkageName(after);
  if (from == to || (linkageOf(before) == Linkage::Local &&
                     linkageOf(after) == Linkage::Local))
    return;
  auto global = dyn_cast<fir::GlobalOp>(before);
  bool isVariable = global && !global.getConstant();
  std::string change = formatv("from {0} to {1}", from, to);
  // No other unit counted on it, though one may have a symbol of that name.
  if (!isVariable && linkageOf(before) != Linkage::Exported)
    doubt("the linkage changes " + change);
  else
    breach(FailureKind::AbiMismatch, "the linkage changes", change);
}

void InterfaceJudge::compareTypes(fir::GlobalOp before, fir::GlobalOp after) {
  std::string change =
      formatv("from {0} to {1}", before.getType(), after.getType());
  try {
    semantics::Layouts layouts(trial.input);
    const semantics::Layout &from = layouts.of(before.getType()),
                            &to = layouts.of(after.getType());
    if (!from.dynamic && !to.dynamic &&
        (to.size < from.size ||
         (to.size > from.size && linkageOf(before) != Linkage::Local)))
      return breach(FailureKind::AbiMismatch, "a global changes its size",
                    change);
    // Bytes stand for anything, as in a COMMON block.
    auto isNumber = [](Type type) {
      return type.isIntOrFloat() && !type.isInteger(8);
    };
    Type old = from.unit().type, now = to.unit().type;
    if (isNumber(old) && isNumber(now) && old != now)
      return breach(FailureKind::AbiMismatch, "a global holds other numbers",
                    change);
  } catch (const semantics::Ending &) {
    // A type has no layout.
  }
  doubt("the type changes " + change);
}

void InterfaceJudge::compareGlobals(fir::GlobalOp before, fir::GlobalOp after) {
  Access access{.reads = true, .writes = true, .escapes = true};
  if (linkageOf(before) == Linkage::Local && !isDeclaration(before))
    access = modules.output.graph().accessTo(after);
  if (before.getType() != after.getType())
    compareTypes(before, after);
  if (after.getConstant() && !before.getConstant()) {
    if (access.writes)
      breach(FailureKind::WrongCode,
             "a global that may be written is made constant");
    else if (access.escapes)
      doubt("it is made constant, and its address escapes");
  }
  if (before.getTarget() && !after.getTarget() && !before.getConstant() &&
      access.escapes)
    breach(FailureKind::LostAttribute,
           "a global that may be pointed to is no longer a target");
  if (before.isInitialized() && !after.isInitialized() &&
      (access.reads || access.escapes))
    breach(FailureKind::WrongCode, "a global loses its initial value");
  if (!before.isInitialized() && after.isInitialized() &&
      linkageOf(before) != Linkage::Local)
    doubt("it gets an initial value");
  if (access.escapes && before.getAlignment() != after.getAlignment()) {
    if (!before.getAlignment() || !after.getAlignment())
      doubt("its alignment is stated on one side only");
    else if (after.getAlignment() < before.getAlignment())
      breach(FailureKind::AbiMismatch, "a global loses alignment");
  }
  if (before.getDataAttrAttr() != after.getDataAttrAttr() ||
      before->getDiscardableAttrDictionary() !=
          after->getDiscardableAttrDictionary())
    doubt("its attributes change");
}

/// A private one may have changed along with its users, and stays undecided.
void InterfaceJudge::compareBuffers(memref::GlobalOp before,
                                    memref::GlobalOp after) {
  Attribute old = before.getInitialValueAttr(),
            now = after.getInitialValueAttr();
  if (before.isPublic() && before.getType() == after.getType() &&
      isa_and_nonnull<DenseElementsAttr>(old) &&
      isa_and_nonnull<DenseElementsAttr>(now) && old != now)
    breach(FailureKind::WrongCode, "a global has another initial value");
}

/// Whether an attribute of a function promises nothing, or is judged elsewhere.
static bool needsNoReason(StringRef name) {
  name.consume_front("llvm.");
  return llvm::is_contained({"always_inline", "fir.internal_name",
                             "fir.proc_attrs", "frame_pointer", "linkage",
                             "no_inline", "prefer_vector_width", "target_cpu",
                             "target_features", "tune_cpu", "vscale_range"},
                            name);
}

/// Whether Fortran makes the promise `name` for an argument of a procedure.
static bool followsFromFortran(StringRef name, func::FuncOp function,
                               unsigned index) {
  Type type = function.getArgumentTypes()[index];
  if ((name != "llvm.noalias" && name != "llvm.nocapture") ||
      fir::hasBindcAttr(function))
    return false;
  // They speak of the descriptor itself, which is made for the call.
  if (isa<fir::BaseBoxType>(type))
    return true;
  return isa<fir::ReferenceType>(type) &&
         !(name == "llvm.noalias" && fir::isPointerType(type)) &&
         !function.getArgAttr(index, fir::getTargetAttrName()) &&
         !function.getArgAttr(index, fir::getAsynchronousAttrName()) &&
         !function.getArgAttr(index, fir::getVolatileAttrName());
}

/// An op may have come from any function of the input, by inlining.
void InterfaceJudge::comparePromisesOfOps(func::FuncOp before,
                                          func::FuncOp after) {
  if (mayLoseAlignment(before, after))
    doubt("an allocation may have lost alignment");
  forEachUncheckedPromise(after, [&](Promise promise) {
    if (!inputPromises) {
      inputPromises.emplace();
      forEachUncheckedPromise(trial.input,
                              [&](Promise old) { inputPromises->insert(old); });
    }
    if (!inputPromises->contains(promise))
      doubt("nothing justifies the new attribute " + promise.first +
            " of one of its ops");
  });
}

/// Runs check what a body promises of its arguments. Nothing in this module can
/// justify a promise about another unit's code.
void InterfaceJudge::comparePromises(func::FuncOp before, func::FuncOp after) {
  if (before.isExternal() && !isUsedIn(modules.output, after))
    return;
  // Only then is the interface sure to be explicit, and the body Fortran.
  bool isOfModule = before.getSymName().starts_with("_QM");
  auto compare = [&](DictionaryAttr old, DictionaryAttr now,
                     std::optional<unsigned> argument = std::nullopt) {
    for (NamedAttribute attribute :
         now ? now.getValue() : ArrayRef<NamedAttribute>())
      if ((!old || old.get(attribute.getName()) != attribute.getValue()) &&
          !needsNoReason(attribute.getName()) &&
          !(argument && isOfModule &&
            followsFromFortran(attribute.getName(), before, *argument)))
        doubt("nothing justifies its new attribute " +
              attribute.getName().getValue());
  };
  compare(before->getDiscardableAttrDictionary(),
          after->getDiscardableAttrDictionary());
  if (StringRef name = fir::getSymbolAttrName();
      before->hasAttr(name) && !after->hasAttr(name) &&
      (before.isExternal() || linkageOf(before) != Linkage::Local))
    doubt("it loses " + name + ", which decides its external name");
  if (!before.isExternal())
    return comparePromisesOfOps(before, after);
  if (isDeclaredPure(after) && !isDeclaredPure(before) &&
      !isOfTheRuntime(before))
    breach(FailureKind::WrongCode, "a procedure of another unit is made pure");
  // The `abi` oracle follows each argument to its new place.
  if (modules.isMarshalled)
    return;
  // From the end, as a hidden result comes first.
  for (auto [old, now] :
       llvm::zip(llvm::reverse(llvm::seq(before.getNumArguments())),
                 llvm::reverse(llvm::seq(after.getNumArguments())))) {
    compare(before.getArgAttrDict(old), after.getArgAttrDict(now), old);
    if (before.getArgAttr(old, fir::getTargetAttrName()) &&
        !after.getArgAttr(now, fir::getTargetAttrName()))
      doubt("an argument of it is no longer a TARGET");
  }
  if (before.getResultTypes() == after.getResultTypes())
    for (unsigned i = 0; i < after.getNumResults(); ++i)
      compare(before.getResultAttrDict(i), after.getResultAttrDict(i));
}

void InterfaceJudge::compareBinding(fir::DTEntryOp before,
                                    fir::DTEntryOp after) {
  if (after.getDeferred() && !before.getDeferred())
    breach(FailureKind::WrongCode, "a binding is made deferred",
           before.getMethod());
  if (before.getProc() == after.getProc() || before.getDeferred())
    return;
  auto bodyOf = [](ModuleSide &side, fir::DTEntryOp entry) {
    auto function = dyn_cast_or_null<func::FuncOp>(
        side.graph().lookup(entry.getProc().getRootReference()));
    return function && !function.isExternal() ? function : nullptr;
  };
  func::FuncOp old = bodyOf(modules.input, before),
               now = bodyOf(modules.output, after);
  if (old && now)
    rebound.push_back({symbol + "%" + before.getMethod().str(), old, now});
  if (!old || !now ||
      (trial.rewrite == Rewrite::None &&
       old.getFunctionType() != now.getFunctionType()))
    breach(FailureKind::WrongCode, "a binding names another procedure",
           formatv("{0} is bound to {1} in place of {2}", before.getMethod(),
                   after.getProc(), before.getProc()));
}

void InterfaceJudge::compareTypeInfo(fir::TypeInfoOp before,
                                     fir::TypeInfoOp after) {
  if (before.getType() != after.getType() ||
      before.getParentType() != after.getParentType())
    breach(FailureKind::WrongCode, "a type or its parent changes");
  for (StringAttr flag :
       {before.getAbstractAttrName(), before.getNoInitAttrName(),
        before.getNoDestroyAttrName(), before.getNoFinalAttrName()})
    if (after->getAttr(flag) && !before->getAttr(flag))
      breach(FailureKind::WrongCode, "a type gains a promise", flag.strref());

  auto old =
      llvm::to_vector(before.getDispatchTable().getOps<fir::DTEntryOp>());
  auto now = llvm::to_vector(after.getDispatchTable().getOps<fir::DTEntryOp>());
  for (auto [position, entry] : llvm::enumerate(old)) {
    auto *match = llvm::find_if(now, [&](fir::DTEntryOp other) {
      return other.getMethod() == entry.getMethod();
    });
    if (match == now.end()) {
      breach(FailureKind::WrongCode, "a binding is gone", entry.getMethod());
      continue;
    }
    compareBinding(entry, *match);
    // A position is an index into the table that the running program has.
    if (match != now.begin() + position || now.size() > old.size())
      doubt("its bindings are added to, or in another order");
  }
  if (old.empty() && !now.empty())
    doubt("it gains bindings");
  if (!llvm::equal(before.getComponentInfo().getOps<fir::DTComponentOp>(),
                   after.getComponentInfo().getOps<fir::DTComponentOp>(),
                   areIdentical))
    breach(FailureKind::WrongCode,
           "the bounds or initial values of components change");
}

void InterfaceJudge::judgeChanged(const SymbolPair &pair) {
  Operation *before = pair.before, *after = pair.after;
  bool matters = isExportedDefinition(before) || isExportedDefinition(after) ||
                 (isDeclaration(before) != isDeclaration(after) &&
                  isUsedIn(modules.output, after));
  if (isDeclaration(before) && !isDeclaration(after)) {
    if (isOfTheRuntime(before))
      doubt("a procedure of the runtime gets a definition");
    else if (matters)
      breach(FailureKind::WrongCode,
             "a symbol of another unit gets a definition");
    return;
  }
  if (!isDeclaration(before) && isDeclaration(after)) {
    if (matters && linkageName(before) != "available_externally")
      breach(FailureKind::AbiMismatch, "a symbol loses its definition");
    return;
  }
  if (!isDeclaration(before) && isLinked(before))
    compareLinkage(before, after);
  if (auto global = dyn_cast<fir::GlobalOp>(before))
    compareGlobals(global, cast<fir::GlobalOp>(after));
  else if (auto buffer = dyn_cast<memref::GlobalOp>(before))
    compareBuffers(buffer, cast<memref::GlobalOp>(after));
  else if (auto info = dyn_cast<fir::TypeInfoOp>(before))
    compareTypeInfo(info, cast<fir::TypeInfoOp>(after));
  else if (auto function = dyn_cast<func::FuncOp>(before))
    comparePromises(function, cast<func::FuncOp>(after));
}

/// The ops outside every symbol, in `module` and in the modules in it.
static SmallVector<Operation *> looseOpsOf(ModuleOp module) {
  SmallVector<Operation *> ops;
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->hasTrait<OpTrait::SymbolTable>())
      return WalkResult::advance();
    if (!nameOf(op))
      ops.push_back(op);
    return WalkResult::skip();
  });
  return ops;
}

void InterfaceJudge::judgeModule() {
  // An older release drops what it cannot read, and some passes fill in what is
  // missing.
  for (NamedAttribute attribute : trial.input->getDiscardableAttrs())
    if (Attribute now = trial.output->getDiscardableAttr(attribute.getName());
        now && now != attribute.getValue())
      doubt("the attribute " + attribute.getName().getValue() + " changes");
  SmallVector<Operation *> before = looseOpsOf(trial.input),
                           after = looseOpsOf(trial.output);
  // They may use each other's results, and so are compared in their places.
  if (before.size() != after.size() ||
      (!before.empty() && !llvm::equal(before, after, areIdentical) &&
       !areIdentical(trial.input, trial.output)))
    doubt("ops outside every function change");
}

std::vector<SymbolPair> compareInterfaces(const Trial &trial,
                                          Judgement &judgement) {
  InterfaceJudge judge(trial, judgement);
  for (const SymbolPair &pair : trial.modules->symbols)
    if (!pair.after && judge.turnTo(pair.name))
      judge.judgeGone(pair.before);
  for (const SymbolPair &pair : trial.modules->changed)
    if (judge.turnTo(pair.name))
      judge.judgeChanged(pair);
  for (Operation *symbol : trial.modules->added)
    if (judge.turnTo(nameAround(symbol)))
      judge.judgeAdded(symbol);
  if (judge.turnTo("<module>"))
    judge.judgeModule();
  return std::move(judge.rebound);
}

} // namespace firfuzz
