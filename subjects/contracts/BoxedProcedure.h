// What `boxed-procedure` does to types.

#ifndef FIRFUZZ_SUBJECTS_CONTRACTS_BOXEDPROCEDURE_H
#define FIRFUZZ_SUBJECTS_CONTRACTS_BOXEDPROCEDURE_H

#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// Gives `module` the types that the pass is to give it, and leaves its ops as
/// they are. It may then not verify, but it means the same. A record that holds
/// a procedure becomes the one that the pass has made for it, and the result is
/// one such record whose components are wrong, or null.
mlir::Type unboxProcedureTypes(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_CONTRACTS_BOXEDPROCEDURE_H
