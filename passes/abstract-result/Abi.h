// The calling convention: how each type of result leaves a function.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_ABI_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_ABI_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/SymbolTable.h"

namespace firfuzz::abstract_result {

enum class Passing {
  Unchanged,
  /// In a buffer that the caller passes as a new first argument.
  Hidden,
  /// C_PTR and C_FUNPTR, as the bare address.
  Pointer,
};

class Abi {
public:
  explicit Abi(bool asBox) : asBox(asBox) {}

  /// How `results` are passed by `op`: a function, a call, or the address of a
  /// function.
  Passing classify(mlir::Operation *op, mlir::TypeRange results);

  /// Whether the hidden argument for `result` is a descriptor of the buffer.
  bool isBoxed(mlir::Type result) const;
  mlir::Type hiddenType(mlir::Type result) const;
  mlir::FunctionType rewrite(mlir::FunctionType type, Passing passing) const;

private:
  bool isBindC(mlir::Operation *op);

  bool asBox;
  mlir::SymbolTableCollection symbols;
};

/// The type in which C_PTR and C_FUNPTR are returned.
mlir::Type barePointerType(mlir::MLIRContext *context);

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_ABI_H
