#include "triage/PassSignature.h"
#include "ir/Walk.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;

namespace firfuzz {

bool isScaffolding(Operation *op) {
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

std::vector<std::string> namesOf(Operation *op) {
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

bool isMasked(Operation *op) {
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
    if (isa<arith::CmpIOp>(last) && !hasOp<arith::CmpIOp>(output))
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
  bool hasLoop = hasOp<LoopLikeOpInterface>(core);
  bool isAffine = hasOp<affine::AffineForOp>(core) ||
                  (StringRef(contract.pass).starts_with("affine-") &&
                   hasOp<affine::AffineMapAccessInterface>(core));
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

} // namespace firfuzz
