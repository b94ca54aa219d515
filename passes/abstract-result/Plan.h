// Decides, without changing the IR, where each result will live. A refusal
// therefore leaves the input as it was.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_PLAN_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_PLAN_H

#include "passes/abstract-result/Abi.h"
#include "mlir/IR/Operation.h"
#include <vector>

namespace firfuzz::abstract_result {

/// Where a value is between its definition and its sinks: the fir.save_result
/// and return ops that must put it in memory.
enum class Home {
  /// It stays an SSA value, which the sinks store.
  Register,
  /// It is undefined, so the sinks need not write.
  Nowhere,
  /// The memory it was loaded from, which does not change in time.
  Source,
  /// The buffer of its one fir.save_result, which the callee fills.
  Buffer,
  /// The hidden argument of the function that returns it.
  Hidden,
  /// A temporary of constant size.
  Fixed,
  /// A stack temporary, released after the last sink.
  Scoped,
  /// A stack temporary that lasts until the function returns.
  Stack,
  /// A heap temporary, freed after the last sink.
  Heap,
  /// That of one of its sources: it is a join of dynamic values.
  Joined,
};

/// A result of a rewritten call, or any other value that has a sink.
struct Flow {
  mlir::Value value;
  /// How the call that defines the value passes it, if a call does.
  Passing passing = Passing::Unchanged;
  llvm::SmallVector<mlir::Operation *, 1> sinks;
  Home home = Home::Register;
  /// If it is a source of joins that have sinks, when the last of those runs.
  std::optional<unsigned> neededUntil;
  /// The op that tells the size of a dynamic value, if that is needed: a
  /// fir.save_result, or the value's fir.load if its allocations tell.
  mlir::Operation *sizer = nullptr;
  /// What the sizer's operands need that comes after the value's definition,
  /// in an order in which it can be computed again before it.
  llvm::SmallVector<mlir::Operation *, 0> early;
  /// The last op in the definition's block that is a sink or holds one.
  mlir::Operation *lastUser = nullptr;
};

/// The rewrite of one container: an op that is isolated from above, without
/// the containers in it.
struct Plan {
  mlir::Operation *container;
  /// How the container returns its own result, if it is a function.
  Passing passing = Passing::Unchanged;
  llvm::SmallVector<mlir::Operation *, 1> returns;
  /// The allocation that the hidden argument replaces, and the ops that free
  /// it.
  mlir::Operation *variable = nullptr;
  llvm::SmallVector<mlir::Operation *, 4> frees;
  /// Addresses of functions whose type changes.
  llvm::SmallVector<std::pair<mlir::Operation *, Passing>, 0> addresses;
  llvm::SmallVector<Flow, 0> flows;
};

/// Appends a plan for `container` and each one in it that has work to do.
/// Fails, with a diagnostic, if one of them has no right rewrite.
mlir::LogicalResult planRewrite(mlir::Operation *container, Abi &abi,
                                std::vector<Plan> &plans);

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_PLAN_H
