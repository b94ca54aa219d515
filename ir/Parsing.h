// Turns the text or bytecode of a module into IR.

#ifndef FIRFUZZ_IR_PARSING_H
#define FIRFUZZ_IR_PARSING_H

#include "ir/ModuleText.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace firfuzz {

/// A context defines a record type once and for all, so give unrelated sources
/// a context each. Errors carry their location.
llvm::Expected<mlir::OwningOpRef<mlir::ModuleOp>>
parseSource(const ModuleText &source, mlir::MLIRContext &context,
            bool verify = true);

} // namespace firfuzz

#endif // FIRFUZZ_IR_PARSING_H
