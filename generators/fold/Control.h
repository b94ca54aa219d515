// What the branches and loops of all dialects have in common.

#ifndef FIRFUZZ_GENERATORS_FOLD_CONTROL_H
#define FIRFUZZ_GENERATORS_FOLD_CONTROL_H

#include "generators/fold/Builder.h"

namespace firfuzz::foldgen {

/// Bounds that give a loop at most a few trips, the upper one excluded.
struct Bounds {
  mlir::Value lower, upper, step;
  /// Whether that is so for unsigned comparisons too.
  bool eitherSign = true;
};
Bounds drawBounds(Builder &b, mlir::Type type);

/// Makes each region of `op` yield its results, and gives one that has `type`.
mlir::Value fillBranches(Builder &b, mlir::Operation *op,
                         llvm::StringRef terminator, mlir::Type type);
/// The same for a loop, whose last block arguments are what it carries.
mlir::Value fillLoop(Builder &b, mlir::Operation *op,
                     llvm::StringRef terminator, mlir::ValueRange initial,
                     mlir::Type type);

} // namespace firfuzz::foldgen

#endif // FIRFUZZ_GENERATORS_FOLD_CONTROL_H
