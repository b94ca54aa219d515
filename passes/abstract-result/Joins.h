// A join is a value that is one of several others: a select, a block argument
// or the result of an `if`. LLVM has no value of dynamic size, so where one
// passes through a join, its address and size must travel beside it.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_JOINS_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_JOINS_H

#include "passes/abstract-result/Memory.h"
#include "mlir/IR/Value.h"
#include "llvm/ADT/DenseMap.h"

namespace firfuzz::abstract_result {

/// The values, none of them a join, that `value` may be, looking through
/// changes of an address's type. Empty if there are too many.
llvm::SmallVector<mlir::Value> sourcesOf(mlir::Value value);

/// The join that `value` is sure to become when its block ends, or null.
mlir::Value nextJoin(mlir::Value value);

/// Computes a property of joins from that of their sources.
class Mirror {
public:
  /// Gives the property of a source, at a point that dominates its uses.
  using OfSource = llvm::function_ref<mlir::Value(mlir::Value)>;

  explicit Mirror(MemoryBuilder &builder) : builder(builder) {}

  /// `value` must have sources. Leaves the builder where it was.
  mlir::Value of(mlir::Value value, mlir::Type type, OfSource ofSource);

private:
  MemoryBuilder &builder;
  llvm::DenseMap<mlir::Value, mlir::Value> known;
};

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_JOINS_H
