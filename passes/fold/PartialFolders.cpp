#include "passes/fold/PartialFolders.h"
#include "passes/fold/Upstream.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;

namespace firfuzz {

const PartialFolders &PartialFolders::builtin() {
  static const PartialFolders all = [] {
    PartialFolders folders;
    for (auto add :
         {addAffineFolders, addArithFolders, addFIRFolders, addMathFolders,
          addMemRefFolders, addSCFFolders, addVectorFolders})
      add(folders);
    return folders;
  }();
  return all;
}

/// Whether affine ops may use `replacement` as they use `result`. A pure op on
/// symbols gives a symbol whatever its regions yield, and `affine.apply` takes
/// anything for a symbol but a dimension.
static bool staysAffine(Value result, Value replacement) {
  using affine::isValidDim, affine::isValidSymbol;
  if (!result.getType().isIndex() || isValidSymbol(replacement))
    return true;
  if (isValidSymbol(result))
    return false;
  if (isValidDim(result))
    return isValidDim(replacement);
  return !isValidDim(replacement) ||
         llvm::none_of(result.getUsers(), llvm::IsaPred<affine::AffineApplyOp>);
}

/// `fold`, normalized and without the replacements that affine ops would
/// reject.
static OpFoldResults usable(OpFoldResults fold, Operation *op) {
  fold.normalize(op);
  for (OpResult result : op->getResults())
    if (auto value = dyn_cast_if_present<Value>(fold[result.getResultNumber()]);
        value && !staysAffine(result, value))
      fold.replace(result, nullptr);
  fold.normalize(op);
  return fold;
}

OpFoldResults PartialFolders::foldPartially(Operation *op) const {
  auto folder = folders.find(op->getName().getTypeID());
  if (folder == folders.end())
    return failure();
  return usable(folder->second(op), op);
}

OpFoldResults PartialFolders::fold(Operation *op) const {
  OpFoldResults own = foldPartially(op);
  // The op outlives a partial fold, and its folder then repeats itself. That
  // must not shut upstream's out for good.
  for (OpResult result : op->getResults())
    if (own[result.getResultNumber()] && !result.use_empty())
      return own;

  OpFoldResults upstream = usable(foldWithUpstream(op), op);
  if (own.modifiedInPlace())
    upstream.setModifiedInPlace();
  return upstream;
}

} // namespace firfuzz
