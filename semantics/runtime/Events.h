// External calls and volatile accesses: the input program's run records them,
// and an output's has to repeat them.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_EVENTS_H
#define FIRFUZZ_SEMANTICS_RUNTIME_EVENTS_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// The callee may read and write all that its arguments and exposed memory
/// reach, and returns anything. Callee.h has what else it may do.
Data callExternal(Execution &e, External callee, const CallSite &site);

void noteVolatileAccess(Execution &e, Event::Kind kind, mlir::Type type,
                        const Datum &value);

/// The same, at an address that has to agree if it is outside the function.
void noteVolatileAccess(Execution &e, Event::Kind kind, mlir::Type type,
                        const Datum &value, const Scalar &address);

/// What a volatile load gives, where `pointer` has pointed to `value`. Another
/// agent may have changed that.
Datum loadVolatile(Execution &e, const Scalar &pointer, mlir::Type type,
                   const Datum &value);

/// `datum`, which gets `size` bytes, or a few, if it is an external call's
/// result that has no size yet.
Datum withSize(Execution &e, const Datum &datum,
               std::optional<uint64_t> size = std::nullopt);

/// Notes the extents that an external call's result is saved with, which its
/// hidden descriptor must have.
void noteSavedExtents(Execution &e, const Datum &datum,
                      llvm::ArrayRef<Scalar> extents);

/// For an output that has returned: fails if the input made more events.
void checkNoEventIsLeft(Execution &e);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_EVENTS_H
