// What is known only to be a function of its operands: a PURE external
// function, and an op without semantics.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_UNKNOWNS_H
#define FIRFUZZ_SEMANTICS_RUNTIME_UNKNOWNS_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

bool declaresPure(fir::FortranProcedureFlagsEnumAttr flags);
bool declaresPure(mlir::func::FuncOp function);

/// The results of a PURE function, which depend on its arguments and on exposed
/// memory. Gives nothing if pointers are among those, and it has to be an
/// event.
std::optional<Data> callPure(Execution &e, mlir::StringAttr name,
                             const CallSite &site);

/// Runs an op that has no semantics as an unknown function if it is pure, and
/// else as an event. Returns false if it steers control in a way that is not
/// followed, if its results may point to anything, or if its regions name what
/// the module defines.
bool runOpaque(Execution &e, mlir::Operation *op);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_UNKNOWNS_H
