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

/// Affine ops may use the result of a pure op on symbols as a symbol, even if
/// its regions yield a value that is none.
static bool staysAffine(Value result, Value replacement) {
  return affine::isValidSymbol(result) <= affine::isValidSymbol(replacement) &&
         affine::isValidDim(result) <= affine::isValidDim(replacement);
}

OpFoldResults PartialFolders::foldPartially(Operation *op) const {
  auto folder = folders.find(op->getName().getTypeID());
  if (folder == folders.end())
    return failure();
  OpFoldResults results = folder->second(op);
  results.normalize(op);
  if (op->getNumRegions() == 0)
    return results;
  for (OpResult result : op->getResults())
    if (auto value =
            dyn_cast_if_present<Value>(results[result.getResultNumber()]);
        value && !staysAffine(result, value))
      results.replace(result, nullptr);
  results.normalize(op);
  return results;
}

OpFoldResults PartialFolders::fold(Operation *op) const {
  OpFoldResults own = foldPartially(op);
  // The op outlives a partial fold, and its folder then repeats itself. That
  // must not shut upstream's out for good.
  for (OpResult result : op->getResults())
    if (own[result.getResultNumber()] && !result.use_empty())
      return own;

  OpFoldResults upstream = foldWithUpstream(op);
  if (own.modifiedInPlace())
    upstream.setModifiedInPlace();
  return upstream;
}

} // namespace firfuzz
