// Finds the same symbol on both sides of a transformation.

#ifndef FIRFUZZ_IR_SYMBOLS_H
#define FIRFUZZ_IR_SYMBOLS_H

#include "mlir/IR/BuiltinOps.h"
#include <string>
#include <vector>

namespace firfuzz {

/// One symbol, in the input and in the output.
struct SymbolPair {
  /// As a Judgement knows it: `f`, or `device::f` in a nested module.
  std::string name;
  mlir::Operation *before, *after;
};

/// The name of the outermost symbol around `op` that is not a module, as a
/// Judgement knows it. Empty if there is none.
std::string nameAround(mlir::Operation *op);

/// The symbols of `module` and of the modules in it, in order.
llvm::SmallVector<mlir::Operation *> symbolsOf(mlir::ModuleOp module);

/// Each symbol of `before`, in order. `after` is null for one that is gone.
std::vector<SymbolPair> pairSymbols(mlir::ModuleOp before,
                                    mlir::ModuleOp after);

/// An op in `first` that differs from its like in `second`, locations apart.
mlir::Operation *firstDifference(mlir::Operation *first,
                                 mlir::Operation *second);

inline bool areIdentical(mlir::Operation *first, mlir::Operation *second) {
  return !firstDifference(first, second);
}

} // namespace firfuzz

#endif // FIRFUZZ_IR_SYMBOLS_H
