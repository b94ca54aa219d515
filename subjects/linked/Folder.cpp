#include "subjects/linked/Folder.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;

namespace firfuzz {

/// What `fold` stands for, by subject.
static llvm::StringMap<FoldHook> &partialHooks() {
  static llvm::StringMap<FoldHook> hooks = {
      {"ours",
       [](Operation *op) { return PartialFolders::builtin().fold(op); }}};
  return hooks;
}

static OpFoldResults foldUnchecked(Operation *op) {
  SmallVector<OpFoldResult> results;
  LogicalResult status = op->fold(results);
  if (failed(status) || results.empty())
    return status;
  return results;
}

bool folds(const Pipeline &pipeline) {
  return llvm::any_of(pipeline.steps, [](StringRef step) {
    return contractOf(step).folding == PassContract::Always;
  });
}

std::optional<Folder> folderOf(StringRef subject, const Pipeline &pipeline) {
  FoldHook partial = partialHooks().lookup(subject);
  if (partial && pipeline.has("fold"))
    return Folder{partial};
  if ((partial || subject == "upstream" || subject == "packaged") &&
      folds(pipeline))
    return Folder{foldUnchecked, /*partial=*/false};
  return std::nullopt;
}

void registerFolder(StringRef subject, FoldHook hook) {
  partialHooks()[subject] = std::move(hook);
}

} // namespace firfuzz
