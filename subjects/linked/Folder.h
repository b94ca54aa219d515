// The fold calls behind a subject, for oracles that judge them one at a time.

#ifndef FIRFUZZ_SUBJECTS_LINKED_FOLDER_H
#define FIRFUZZ_SUBJECTS_LINKED_FOLDER_H

#include "passes/fold/PartialFolders.h"
#include "subjects/Pipeline.h"
#include <optional>

namespace firfuzz {

struct Folder {
  /// Its answers are unchecked, and need not be normalized.
  FoldHook hook;
  /// Whether it may keep some results. Upstream's may not.
  bool partial = true;
};

/// Whether the pipeline has `fold` or `canonicalize`.
bool folds(const Pipeline &pipeline);

/// What `subject` folds with in `pipeline`. Nothing if it does not fold, or
/// does so in another process.
std::optional<Folder> folderOf(llvm::StringRef subject,
                               const Pipeline &pipeline);

/// Says that the `fold` of a registered subject calls `hook` on each op.
void registerFolder(llvm::StringRef subject, FoldHook hook);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_LINKED_FOLDER_H
