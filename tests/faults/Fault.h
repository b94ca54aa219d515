// Mistakes that a pass could make, planted on purpose to show that the oracles
// can fail. To add one, give it a row in the table of its kind.

#ifndef FIRFUZZ_TESTS_FAULTS_FAULT_H
#define FIRFUZZ_TESTS_FAULTS_FAULT_H

#include "passes/fold/PartialFolders.h"
#include "subjects/Subject.h"
#include <vector>

namespace firfuzz {

struct Fault {
  /// Transforms a module, usually by `ours` and then a change for the worse.
  /// Returns whether the module gave it a chance to go wrong, and fails if
  /// `ours` does.
  using Plant = std::function<mlir::FailureOr<bool>(mlir::ModuleOp,
                                                    const Transform &ours)>;

  llvm::StringRef name;
  Plant plant;
  /// The pipeline of `ours`.
  llvm::StringRef passes = "abstract-result";
  /// The suite whose programs should expose it.
  llvm::StringRef suite = "abi";
  /// For a faulty folder, what `plant` folds each op with.
  FoldHook folder;

  /// The name under which it is a subject: `fault:NAME`.
  std::string subject() const { return ("fault:" + name).str(); }
};

llvm::ArrayRef<Fault> allFaults();

/// Makes every fault a subject.
void registerFaults();

/// The tables that allFaults() joins.
void addCallerFaults(std::vector<Fault> &faults);
void addCalleeFaults(std::vector<Fault> &faults);
void addCopyFaults(std::vector<Fault> &faults);
void addFoldFaults(std::vector<Fault> &faults);
void addSignatureFaults(std::vector<Fault> &faults);

} // namespace firfuzz

#endif // FIRFUZZ_TESTS_FAULTS_FAULT_H
