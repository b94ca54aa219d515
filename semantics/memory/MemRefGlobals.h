// The storage of a `memref.global`.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_MEMREFGLOBALS_H
#define FIRFUZZ_SEMANTICS_MEMORY_MEMREFGLOBALS_H

#include "semantics/refinement/Scenario.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace firfuzz::semantics {

/// An array of all its elements.
mlir::Type storageOf(mlir::memref::GlobalOp global);

/// Its bytes, if `name` is a constant `memref.global` with a value in
/// `program`.
std::optional<llvm::ArrayRef<Byte>> constantContents(Scenario &scenario,
                                                     LoadedModule &program,
                                                     mlir::StringAttr name);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_MEMORY_MEMREFGLOBALS_H
