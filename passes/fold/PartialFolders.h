// The registry of partial folders, and the fold of one op that combines them
// with upstream's.

#ifndef FIRFUZZ_PASSES_FOLD_PARTIALFOLDERS_H
#define FIRFUZZ_PASSES_FOLD_PARTIALFOLDERS_H

#include "passes/fold/OpFoldResults.h"
#include "llvm/ADT/DenseMap.h"
#include <functional>

namespace firfuzz {

/// Folds one op.
using FoldHook = std::function<OpFoldResults(mlir::Operation *)>;

/// At most one partial folder per kind of op.
class PartialFolders {
public:
  /// The folders of this project.
  static const PartialFolders &builtin();

  /// Makes `folder` the one for `Op`, in place of any other.
  template <typename Op>
  void add(OpFoldResults (*folder)(Op)) {
    folders[mlir::TypeID::get<Op>()] = [folder](mlir::Operation *op) {
      return folder(mlir::cast<Op>(op));
    };
  }

  bool has(mlir::OperationName name) const {
    return folders.contains(name.getTypeID());
  }

  /// The normalized outcome of `op`'s partial folder. Failure if it has none.
  OpFoldResults foldPartially(mlir::Operation *op) const;

  /// The outcome of `foldPartially`, if that replaces a result
  /// which is still used. Otherwise upstream's own and trait folders have their
  /// turn.
  OpFoldResults fold(mlir::Operation *op) const;

private:
  llvm::DenseMap<mlir::TypeID, FoldHook> folders;
};

// One for each file in dialects/.
void addAffineFolders(PartialFolders &folders);
void addArithFolders(PartialFolders &folders);
void addFIRFolders(PartialFolders &folders);
void addMathFolders(PartialFolders &folders);
void addMemRefFolders(PartialFolders &folders);
void addSCFFolders(PartialFolders &folders);
void addVectorFolders(PartialFolders &folders);

} // namespace firfuzz

#endif // FIRFUZZ_PASSES_FOLD_PARTIALFOLDERS_H
