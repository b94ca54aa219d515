// What a callee's body shows about the memory it can reach. This lets a caller
// hand over a buffer that is not its own, such as a global.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_CALLEES_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_CALLEES_H

#include "mlir/IR/Operation.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/DenseMap.h"

namespace firfuzz::abstract_result {

class Callees {
public:
  /// Looks only within `root`, since other threads may be rewriting the rest.
  explicit Callees(mlir::Operation *root) : root(root) {}

  /// Whether `call` cannot touch what `address` points into, nor stop the
  /// program.
  bool cannotSee(mlir::Operation *call, mlir::Value address);

private:
  /// Whether `call` cannot stop the program, and touches only its own locals,
  /// constants, and what its arguments point to directly.
  bool isSealed(mlir::Operation *call, unsigned depth);
  bool keepsSeal(mlir::Operation *op, unsigned depth);
  bool isOwn(mlir::Value address);
  mlir::Operation *lookUp(mlir::Operation *from, mlir::SymbolRefAttr name);

  mlir::Operation *root;
  mlir::SymbolTableCollection symbols;
  llvm::DenseMap<mlir::Operation *, bool> sealed;
};

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_CALLEES_H
