// An input and an output, made fit to be compared symbol by symbol.
//
// What no other unit can name is a pass's to rename, to drop, or to take for a
// constant. So the oracles get copies in which that makes no difference.

#ifndef FIRFUZZ_ORACLES_CHANGES_MODULEPAIR_H
#define FIRFUZZ_ORACLES_CHANGES_MODULEPAIR_H

#include "oracles/Oracle.h"
#include "oracles/changes/SymbolGraph.h"

namespace firfuzz {

/// A module, or an edited copy in its place.
class ModuleSide {
public:
  explicit ModuleSide(mlir::ModuleOp module) : module(module) {}

  /// Made on first use, as most trials need none.
  const SymbolGraph &graph();
  /// Puts a copy in the module's place, for `edit` to change.
  void edit(llvm::function_ref<void(mlir::SymbolTable &)> edit);

  mlir::ModuleOp module;

private:
  mlir::OwningOpRef<mlir::ModuleOp> copy;
  std::optional<SymbolGraph> madeGraph;
};

class ModulePair {
public:
  explicit ModulePair(const Trial &trial);

  /// All outputs of an input share its side.
  ModuleSide &input;
  ModuleSide output;
  /// Every symbol of the input.
  std::vector<SymbolPair> symbols;
  /// The symbols that only the output has.
  llvm::SmallVector<mlir::Operation *> added;
  /// The renamed symbols that could have been paired in another way too.
  llvm::DenseSet<mlir::StringAttr> guessed;

  /// The functions that a pass changed, and that are what they were once the
  /// names which its contract states are put back.
  llvm::DenseSet<mlir::StringAttr> onlyRenamed;

  // listChanges() fills these in.

  /// The symbols on both sides that differ.
  std::vector<SymbolPair> changed;
  /// The changed symbols that only oracles of structure can judge.
  std::vector<SymbolPair> opaque;
  /// How the module's interface is broken, for the `abi` oracle to report.
  std::vector<Failure> breaches;
  /// Whether the passes change conventions or names in a way that no contract
  /// here states, so that no such change can be called wrong.
  bool rewritesInterface = false;
  /// See marshals().
  bool isMarshalled = false;

private:
  void shareDataLayout();
  void pair();
  void undoStatedRenaming(const Pipeline &pipeline);
  void dropUnusedSymbols();
  void undoRenaming();
  void settleGlobals();
};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_CHANGES_MODULEPAIR_H
