// The ABI that the rewrite must produce, stated apart from any pass.

#ifndef FIRFUZZ_ORACLES_SIGNATURES_H
#define FIRFUZZ_ORACLES_SIGNATURES_H

#include "oracles/Pipeline.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace firfuzz {

/// What the ABI sees of a function, or of a call.
struct Signature {
  mlir::FunctionType type;
  bool bindC = false;

  static Signature of(mlir::FunctionOpInterface function);
  /// For a `fir.call`, `fir.dispatch`, `func.call` or `func.call_indirect`.
  /// An indirect callee and a dispatch's object are not arguments.
  static std::optional<Signature> ofCall(mlir::Operation *op);

  /// The type that it must have after `rewrite`.
  mlir::FunctionType after(Rewrite rewrite) const;
};

/// The rewrite that best explains the signatures of `after`.
Rewrite inferRewrite(mlir::ModuleOp before, mlir::ModuleOp after);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_SIGNATURES_H
