// Makes a module as small as it can be while it stays interesting.

#ifndef FIRFUZZ_REDUCER_MLIR_REDUCER_H
#define FIRFUZZ_REDUCER_MLIR_REDUCER_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include <functional>
#include <string>

namespace firfuzz {

/// A module that is the best so far.
struct ReductionStep {
  mlir::ModuleOp module;
  /// The module as text, which is known to parse.
  llvm::StringRef text;
  /// The reduction that gave it.
  llvm::StringRef reduction;
};

struct Goal {
  /// Sees only modules that verify, and each at most once.
  std::function<bool(mlir::ModuleOp)> isInteresting;
  /// Called after isInteresting() has accepted the step's module.
  std::function<void(const ReductionStep &)> onStep =
      [](const ReductionStep &) {};
  /// Asked before each candidate.
  std::function<bool()> shouldStop = [] { return false; };
  /// If set, it hears of the next few candidates before isInteresting() does.
  /// Those after one that is accepted never come.
  std::function<void(llvm::ArrayRef<mlir::ModuleOp>)> prefetch;
  /// Whether numbers end as `i8` where they can, and not as `i32`.
  bool prefersBytes = false;
};

/// Applies every reduction until none gives an interesting module. `module`
/// must verify and be interesting. Its context is left with record types that
/// have short names, so it should be one made for the purpose.
void reduceModule(mlir::OwningOpRef<mlir::ModuleOp> &module, const Goal &goal);

/// Does not count the module itself.
unsigned countOps(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_MLIR_REDUCER_H
