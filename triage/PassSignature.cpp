#include "triage/PassSignature.h"
#include "support/Guard.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;

namespace firfuzz {

static bool isScaffolding(Operation *op) {
  return op->hasTrait<OpTrait::ConstantLike>() ||
         op->hasTrait<OpTrait::IsTerminator>() || isa<SymbolOpInterface>(op);
}

static llvm::hash_code formOf(Operation *op) {
  return llvm::hash_combine(op->getName(), op->getAttrDictionary(),
                            TypeRange(op->getOperands()),
                            TypeRange(op->getResults()));
}

SmallVector<Operation *> rewrittenOps(ModuleOp core, ModuleOp output) {
  std::multiset<size_t> kept;
  output.walk([&](Operation *op) { kept.insert(formOf(op)); });
  SmallVector<Operation *> rewritten;
  core.getBodyRegion().walk([&](Operation *op) {
    if (auto like = kept.find(formOf(op)); like != kept.end())
      kept.erase(like);
    else if (!isScaffolding(op))
      rewritten.push_back(op);
  });
  return rewritten;
}

/// A division in an affine map has rules of its own, whichever op holds it.
static std::vector<std::string> namesOf(Operation *op) {
  std::vector<std::string> names;
  if (isa_and_present<affine::AffineDialect>(op->getDialect())) {
    std::string maps = llvm::formatv("{0}", op->getAttrDictionary());
    for (StringRef word : {"ceildiv", "floordiv", "mod"})
      if (StringRef(maps).contains((" " + word + " ").str()))
        names.push_back(("an affine " + word).str());
  }
  names.push_back(op->getName().getStringRef().str());
  return names;
}

static std::string nameOf(Operation *op) { return namesOf(op).front(); }

template <typename Op>
static bool has(ModuleOp module) {
  return module.walk([](Op) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

static bool isMasked(Operation *op) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  return (transfer && transfer.getMask()) ||
         isa<vector::MaskOp>(op->getParentOp());
}

/// A reduced program ends where the fault shows, so it is the last op. But a
/// comparison that was decided only shows what was believed of its operand, and
/// an access what became of its view. A mask that has to stay says the most.
static std::string nameOfRewrite(ArrayRef<Operation *> rewritten,
                                 ModuleOp output) {
  if (auto *masked = llvm::find_if(rewritten, isMasked);
      masked != rewritten.end())
    return "a masked " + nameOf(*masked);
  Operation *last = rewritten.back();
  std::string name = nameOf(last);
  for (Value operand : last->getOperands()) {
    Operation *source = operand.getDefiningOp();
    if (!source || isScaffolding(source))
      continue;
    std::string origin = nameOf(source);
    if (isa<arith::CmpIOp>(last) && !has<arith::CmpIOp>(output))
      return origin;
    if (isa<TensorType, MemRefType>(operand.getType()) &&
        llvm::is_contained(rewritten, source))
      return isa<ShapedType>(last->getOperand(0).getType()) &&
                     !llvm::any_of(last->getResultTypes(),
                                   llvm::IsaPred<ShapedType>)
                 ? origin
                 : name + " of " + origin;
  }
  return name;
}

static bool makesNoTrip(LoopLikeOpInterface loop) {
  auto lowers = loop.getLoopLowerBounds(), uppers = loop.getLoopUpperBounds();
  if (!lowers || !uppers)
    return false;
  return llvm::any_of(llvm::zip(*lowers, *uppers), [](auto bounds) {
    auto [lower, upper] = bounds;
    auto first = getConstantIntValue(lower), end = getConstantIntValue(upper);
    return lower == upper || (first && end && *first >= *end);
  });
}

namespace {

/// What a program may need beside plain loops and accesses. A later one says
/// more of a fault, where an earlier one may be only the way in which it shows.
enum Trait {
  None,
  Branch,
  Carried,
  Parallel,
  Call,
  PlainAccess,
  NoTrip,
  Unsigned
};

} // namespace

constexpr llvm::StringLiteral traitNames[] = {
    "",
    "a branch",
    "carried values",
    "a parallel loop",
    "a call",
    "a use of a memref that is not affine",
    "no trips",
    "an unsigned loop"};

static Trait traitOf(Operation *op, bool isAffine) {
  if (isScaffolding(op))
    return None;
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
    if (auto counted = dyn_cast<scf::ForOp>(op);
        counted && counted.getUnsignedCmp())
      return Unsigned;
    if (makesNoTrip(loop))
      return NoTrip;
    if (op->getName().stripDialect() == "parallel")
      return Parallel;
    return op->getNumResults() ? Carried : None;
  }
  if (isa<CallOpInterface>(op))
    return Call;
  if (op->getNumRegions())
    return Branch;
  return isAffine && !isa<affine::AffineMapAccessInterface>(op) &&
                 llvm::any_of(op->getOperandTypes(), llvm::IsaPred<MemRefType>)
             ? PlainAccess
             : None;
}

bool hasOneJob(const PassContract &contract) {
  return contract.folding == PassContract::Never ||
         (contract.folding == PassContract::Besides && !contract.generatesCode);
}

std::optional<CauseSignature> signatureOfPass(const Failure &failure,
                                              ModuleOp core, ModuleOp output) {
  const PassContract &contract = contractOf(failure.pass);
  if (failure.kind != FailureKind::WrongCode || contract.pass.empty() ||
      !hasOneJob(contract))
    return std::nullopt;
  Failure plain = failure;
  plain.pass = contract.pass;
  CauseSignature signature = startSignature(plain);

  // To a pass on affine nests, a block of accesses is a nest of depth zero.
  bool hasLoop = has<LoopLikeOpInterface>(core);
  bool isAffine = has<affine::AffineForOp>(core) ||
                  (StringRef(contract.pass).starts_with("affine-") &&
                   has<affine::AffineMapAccessInterface>(core));
  if (hasLoop || isAffine) {
    signature.key += " | loops";
    signature.title += hasLoop ? " for loops" : " for affine accesses";
    Trait trait = None;
    core.getBodyRegion().walk(
        [&](Operation *op) { trait = std::max(trait, traitOf(op, isAffine)); });
    if (trait != None)
      signature.add(" with ", ArrayRef<StringRef>(traitNames[trait]));
  } else if (auto rewritten = output ? rewrittenOps(core, output)
                                     : SmallVector<Operation *>();
             !rewritten.empty()) {
    signature.add(" for ", ArrayRef(nameOfRewrite(rewritten, output)));
  } else {
    signature.add(" for ", opsOf(core));
  }
  // An expansion that branches on poison may be right for every other value.
  if (failure.mode == FailureMode::UndefinedOutput &&
      StringRef(failure.cause).contains("poison"))
    signature.add(": ", ArrayRef(failure.cause));
  return signature;
}

/// The verifier takes the result of a pure op for a symbol, whatever the op's
/// regions yield. So any pass that puts what they yield in its place breaks it.
static bool hasSymbolFromRegion(ModuleOp core) {
  auto isAffineUse = [](Operation *user) {
    return isa_and_present<affine::AffineDialect>(user->getDialect()) &&
           !isScaffolding(user);
  };
  return core
      .walk([&](Operation *op) {
        bool isSymbol = llvm::any_of(op->getResults(), [&](Value result) {
          return !affine::isTopLevelValue(result) &&
                 affine::isValidSymbol(result) &&
                 llvm::any_of(result.getUsers(), isAffineUse);
        });
        return op->getNumRegions() && isSymbol ? WalkResult::interrupt()
                                               : WalkResult::advance();
      })
      .wasInterrupted();
}

static bool hasOverflowFlags(Operation *op) {
  auto flagged = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  return flagged && (flagged.hasNoSignedWrap() || flagged.hasNoUnsignedWrap());
}

/// Any view can give a memref such a stride. A mask that has to stay says more.
static bool isStridedTransfer(Operation *op) {
  auto transfer = dyn_cast<VectorTransferOpInterface>(op);
  auto type =
      transfer ? dyn_cast<MemRefType>(transfer.getShapedType()) : nullptr;
  return type && !type.isLastDimUnitStride() && !isMasked(op);
}

/// A pass that replaces a loop's initial values may then take a bound along.
static bool startsFromBound(Operation *op) {
  auto loop = dyn_cast<affine::AffineForOp>(op);
  return loop && llvm::any_of(loop.getInits(), [&](Value init) {
           return llvm::is_contained(loop.getControlOperands(), init);
         });
}

/// An access of several lanes then runs along another dimension of the source.
static bool mayDropLastDimension(Operation *op) {
  auto view = dyn_cast<memref::SubViewOp>(op);
  return view && view.getType().getRank() < view.getSourceType().getRank() &&
         view.getStaticSizes().back() == 1;
}

/// Whether an op folds to a value from further up, as `(a + b) - b` does. An
/// analysis that tries folds out has to follow that value too.
static bool foldsPastOperands(ModuleOp core) {
  OwningOpRef<ModuleOp> copy = core.clone();
  bool does = false;
  auto tryOut = [&](Operation *op) {
    SmallVector<OpFoldResult> results;
    if (!op->getNumRegions() && succeeded(op->fold(results)))
      for (OpFoldResult result : results)
        if (auto value = dyn_cast<Value>(result))
          does |= !llvm::is_contained(op->getOperands(), value);
  };
  if (guarded([&] { copy->walk(tryOut); }))
    (void)copy.release();
  return does;
}

std::vector<std::string> wideKeysOf(const Failure &failure, ModuleOp core,
                                    ModuleOp output) {
  std::set<std::string> keys;
  for (StringRef frame : ArrayRef(failure.frames).take_front(3))
    keys.insert(("crash | in " + frame).str());
  auto add = [&](const Twine &fact) {
    keys.insert(llvm::join_items(" | ", nameOf(failure.kind),
                                 Pipeline::passOf(failure.pass), fact.str()));
  };
  core.getBodyRegion().walk([&](Operation *op) {
    if (!isScaffolding(op))
      for (const std::string &name : namesOf(op))
        add("needs " + name);
    if (startsFromBound(op))
      add("needs a bound as an initial value");
    if (op->hasAttr("llvm.linkage"))
      add("needs a function with linkage");
    if (mayDropLastDimension(op))
      add("needs a subview without its last dimension");
  });
  for (Operation *op :
       output ? rewrittenOps(core, output) : SmallVector<Operation *>()) {
    if (hasOverflowFlags(op))
      add("needs overflow flags");
    if (isStridedTransfer(op))
      add("needs a strided transfer");
  }
  if (contractOf(failure.pass).folding == PassContract::OnTrial &&
      foldsPastOperands(core))
    add("needs a fold past its operands");
  StringRef cause = failure.cause;
  if (failure.kind == FailureKind::InvalidIR &&
      (cause.contains("symbol") || cause.contains("dimension id")) &&
      hasSymbolFromRegion(core))
    keys.insert("invalid-ir | needs a symbol from a region");
  if (failure.mode == FailureMode::UndefinedOutput) {
    StringRef place =
        StringRef(failure.detail).split('\n').first.split(" in @").first;
    add("undefined at " + place.rsplit(" at ").second);
  }
  return {keys.begin(), keys.end()};
}

} // namespace firfuzz
