// Code generation finds a type's bindings through a global that Flang's front
// end emits, and that modules from elsewhere lack.

#ifndef FIRFUZZ_RUNNERS_JIT_TYPEDESCRIPTORS_H
#define FIRFUZZ_RUNNERS_JIT_TYPEDESCRIPTORS_H

#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// Adds that global, with nothing but the bindings, for each record that needs
/// one.
void addTypeDescriptors(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_TYPEDESCRIPTORS_H
