// What a function does with the memory it allocates: who writes it, and from
// when on others can know its address.
//
// fir::AliasAnalysis answers by Fortran's rules, under which only a TARGET can
// be reached through a kept address. FIR has no such rule for local storage.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_STORAGE_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_STORAGE_H

#include "passes/abstract-result/Timeline.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace firfuzz::abstract_result {

/// Whether a value of `type` gives access to memory.
bool holdsAddress(mlir::Type type);

/// The first form of `address`, looking through ops that do not move it.
mlir::Value originOf(mlir::Value address);

/// The address from which `address` was derived by offsets and descriptors.
mlir::Value baseOf(mlir::Value address);

/// Whether `op` can change the contents of memory.
bool mayWrite(mlir::Operation *op);
/// Whether `op` can end the life of an allocation.
bool mayRelease(mlir::Operation *op);
/// Whether `op` touches no memory and is defined for all operands.
bool isInert(mlir::Operation *op);

/// The ops that use an allocation, directly or through derived addresses.
struct Uses {
  llvm::SmallVector<mlir::Operation *, 4> writes, frees;
  /// Ops after which the address may be known anywhere.
  llvm::SmallVector<mlir::Operation *, 4> escapes;
};

class Storage {
public:
  explicit Storage(Timeline &timeline) : timeline(timeline) {}

  const Uses &usesOf(mlir::Operation *allocation) {
    return summarize(allocation).uses;
  }

  /// Whether no code outside the function knows of `allocation` until `op` is
  /// done.
  bool isPrivateUntil(mlir::Operation *allocation, mlir::Operation *op);

  /// Whether nothing writes to `allocation` once `op` has run.
  bool isFinalAt(mlir::Operation *allocation, mlir::Operation *op);

private:
  struct Times {
    unsigned firstEscape = ~0u;
    /// The first escape that follows the allocation, ignoring back edges.
    unsigned nextEscape = ~0u;
    unsigned lastWrite = 0;
  };
  struct Summary {
    Uses uses;
    std::optional<Times> times;
  };
  Summary &summarize(mlir::Operation *allocation);
  Times timesOf(mlir::Operation *allocation);

  Timeline &timeline;
  llvm::DenseMap<mlir::Operation *, std::unique_ptr<Summary>> summaries;
};

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_STORAGE_H
