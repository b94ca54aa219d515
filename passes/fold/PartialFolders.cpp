#include "passes/fold/PartialFolders.h"
#include "passes/fold/Upstream.h"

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

OpFoldResults PartialFolders::foldPartially(Operation *op) const {
  auto folder = folders.find(op->getName().getTypeID());
  if (folder == folders.end())
    return failure();
  OpFoldResults results = folder->second(op);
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
