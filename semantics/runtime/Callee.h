// What Fortran lets an external procedure do with the memory that it reaches.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_CALLEE_H
#define FIRFUZZ_SEMANTICS_RUNTIME_CALLEE_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// A component that is passed on its own, which gives the callee no right to
/// the rest of its record. So the callee gets a copy.
struct Loan {
  Scalar component, copy;
  uint64_t size;
};

/// Replaces such arguments of the input's `event` by copies.
llvm::SmallVector<Loan, 0> lendComponents(Execution &e, Event &event);
void takeBack(Execution &e, const Loan &loan);

/// Lets the callee of the input's last event write, keep and free what it may.
void applyEffects(Execution &e, Event &event);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_CALLEE_H
