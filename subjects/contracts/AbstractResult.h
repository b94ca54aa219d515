// The contract of `abstract-result`: how it is run, and the ABI that it must
// produce, stated apart from any pass.

#ifndef FIRFUZZ_SUBJECTS_CONTRACTS_ABSTRACTRESULT_H
#define FIRFUZZ_SUBJECTS_CONTRACTS_ABSTRACTRESULT_H

#include "subjects/Pipeline.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace firfuzz {

/// For its row in the table of contracts.
Rewrite abstractResultRewrite(llvm::StringRef options);
llvm::SmallVector<std::string, 2> spellAbstractResult(llvm::StringRef options);

/// What the ABI sees of a function, or of a call.
struct CallSignature {
  mlir::FunctionType type;
  bool bindC = false;

  static CallSignature of(mlir::FunctionOpInterface function);
  /// For a `fir.call`, `fir.dispatch`, `func.call` or `func.call_indirect`.
  /// An indirect callee and a dispatch's object are not arguments.
  static std::optional<CallSignature> ofCall(mlir::Operation *op);

  /// The type that it must have after `rewrite`.
  mlir::FunctionType after(Rewrite rewrite) const;
};

/// The rewrite that best explains the signatures of `after`.
Rewrite inferRewrite(mlir::ModuleOp before, mlir::ModuleOp after);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_CONTRACTS_ABSTRACTRESULT_H
