// How values pass between FIR and the `llvm` dialect that it is lowered to.
//
// Memory is the same on both sides. A value keeps its bytes, except that a
// descriptor which is passed becomes a pointer to it.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_LOWERING_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_LOWERING_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// Whether it is a function or a global of the `llvm` dialect.
bool isLowered(mlir::Operation *symbol);
/// That of a function, or of a global as a function that gives its value.
mlir::FunctionType signatureOf(mlir::Operation *symbol);
/// Whether `symbol`, which may be null, is a global with an initial value.
bool hasInitialValue(mlir::Operation *symbol);

/// Whether `passAs` takes each type of one to that of the other.
bool correspond(Layouts &layouts, mlir::FunctionType a, mlir::FunctionType b);
/// `data` of the types `from` as values of the types `to`, in either direction.
Data passAs(Execution &e, llvm::ArrayRef<Datum> data, mlir::TypeRange from,
            mlir::TypeRange to);
/// Runs a function or a global for a caller that sees other types.
Data enterAs(Execution &e, mlir::Operation *symbol, mlir::TypeRange inputs,
             mlir::TypeRange results, llvm::ArrayRef<Datum> arguments);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_LOWERING_H
