// Runs one function on arguments that a person typed, and says what it did.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_EVALUATION_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_EVALUATION_H

#include "semantics/Bounds.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/Error.h"
#include <string>

namespace firfuzz::semantics {

class Run;

struct Evaluation {
  enum Status { Defined, Undefined, Unknown };
  Status status;
  /// Lines: its events, and then its results or why it has none.
  std::string text;
};

/// Each argument is a list of numbers for the scalars of the value, or of what
/// it points to. Globals have their initial values, and external procedures do
/// nothing and return zero. The error is about an argument.
llvm::Expected<Evaluation>
evaluate(mlir::func::FuncOp function, llvm::ArrayRef<std::string> arguments,
         const Bounds &bounds,
         llvm::function_ref<void(Run &)> onDefinedRun = nullptr);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_EVALUATION_H
