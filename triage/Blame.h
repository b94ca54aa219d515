// Names the op behind a failure of a pass that folds.

#ifndef FIRFUZZ_TRIAGE_BLAME_H
#define FIRFUZZ_TRIAGE_BLAME_H

#include "oracles/Check.h"
#include <memory>

namespace firfuzz {

/// Redoes a pass one fold or pattern at a time, and finds the first after which
/// the program fails. Keep one per context: it gathers the patterns once.
class Blamer {
public:
  Blamer();
  ~Blamer();

  /// What makes `subject` fail on `input` as `failure` says, for `Failure::op`:
  /// `OP` for that op's folder, or `OP PATTERN` for a canonicalization pattern.
  ///
  /// Empty if the pass at fault does not fold, if the subject is an outside
  /// tool, or if the failure does not show when the rewrites are made singly.
  std::string blameOp(mlir::ModuleOp input, llvm::StringRef subject,
                      const CheckOptions &options, const Failure &failure);

  /// The first rewrite that crashes or leaves the IR invalid, when a child
  /// process redoes the first of `passes` that folds. Unlike a guard, this
  /// survives a ruined heap.
  std::optional<Failure> firstBreakdown(mlir::ModuleOp input,
                                        llvm::StringRef subject,
                                        const Pipeline &passes);

private:
  struct Rewrites;
  std::unique_ptr<Rewrites> rewrites;
};

/// The name of a pattern's class, without its scopes and template arguments.
llvm::StringRef shortNameOfPattern(llvm::StringRef debugName);

/// Names the op of each failure in `result`, which came of checking `test`.
void blameOps(const TestCase &test, const CheckOptions &options,
              CheckResult &result);

/// What is wrong with the fold or pattern that `failure` names, however it
/// shows. A misread attribute crashes in a new way each time, and a replacement
/// of the wrong type breaks the contract even where the output verifies.
llvm::StringRef faultOf(const Failure &failure);

/// A pattern that builds a broken op crashes on it, or leaves it to a later
/// fold or to the verifier. If a pattern is blamed for a crash or for invalid
/// IR, this is the other of the two.
std::optional<Failure> otherBreakdownOf(Failure failure);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_BLAME_H
