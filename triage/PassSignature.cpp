#include "triage/PassSignature.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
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

/// The ops of `core` that have no like in `output`, in order.
static SmallVector<Operation *> rewrittenOps(ModuleOp core, ModuleOp output) {
  std::multiset<size_t> kept;
  output.walk([&](Operation *op) { kept.insert(formOf(op)); });
  SmallVector<Operation *> rewritten;
  core.walk([&](Operation *op) {
    if (auto like = kept.find(formOf(op)); like != kept.end())
      kept.erase(like);
    else if (!isScaffolding(op))
      rewritten.push_back(op);
  });
  return rewritten;
}

/// Each operator of an affine map has rules of its own.
static std::string nameOf(Operation *op) {
  std::string name = op->getName().getStringRef().str();
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    for (StringRef word : {" mod", " floordiv", " ceildiv"})
      if (StringRef(llvm::formatv("{0}", apply.getMap()).str()).contains(word))
        name += word;
  return name;
}

/// A reduced program ends where the fault shows, so it is the last op. But a
/// comparison only shows what was believed of its operand, and an access what
/// became of its view.
static std::string nameOfRewrite(ArrayRef<Operation *> rewritten) {
  Operation *last = rewritten.back();
  std::string name = nameOf(last);
  for (Value operand : last->getOperands()) {
    Operation *source = operand.getDefiningOp();
    if (!source || isScaffolding(source))
      continue;
    std::string origin = nameOf(source);
    if (isa<arith::CmpIOp>(last) && !llvm::is_contained(rewritten, source))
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

/// What a program with loops has beside plain loops and accesses.
static Facts traitsOfLoops(ModuleOp core) {
  Facts traits;
  bool isAffine = false, hidesAccess = false;
  core.getBodyRegion().walk([&](Operation *op) {
    if (isScaffolding(op))
      return;
    isAffine |= isa<affine::AffineForOp>(op);
    if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
      if (op->getNumResults())
        traits.insert("carried values");
      if (auto counted = dyn_cast<scf::ForOp>(op);
          counted && counted.getUnsignedCmp())
        traits.insert("an unsigned loop");
      if (op->getName().stripDialect() == "parallel")
        traits.insert("a parallel loop");
    } else if (isa<CallOpInterface>(op)) {
      traits.insert("a call");
    } else if (op->getNumRegions()) {
      traits.insert("a branch");
    } else if (!isa<affine::AffineMapAccessInterface>(op)) {
      hidesAccess |=
          llvm::any_of(op->getOperandTypes(), llvm::IsaPred<MemRefType>);
    }
  });
  if (isAffine && hidesAccess)
    return {"a use of a memref that is not affine"};
  return traits;
}

bool hasOneJob(const PassContract &contract) {
  return contract.folding == PassContract::Never ||
         (contract.folding == PassContract::Besides && !contract.usesPatterns &&
          !contract.generatesCode);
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

  if (core.walk([](LoopLikeOpInterface) { return WalkResult::interrupt(); })
          .wasInterrupted()) {
    signature.add(" for ", ArrayRef<StringRef>("loops"));
    signature.add(" with ", traitsOfLoops(core));
  } else if (auto rewritten = output ? rewrittenOps(core, output)
                                     : SmallVector<Operation *>();
             !rewritten.empty()) {
    signature.add(" for ", ArrayRef(nameOfRewrite(rewritten)));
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
