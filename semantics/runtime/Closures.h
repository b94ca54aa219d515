// An internal procedure together with the variables of its host, which is what
// `fir.emboxproc` makes of the two, and later a trampoline.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_CLOSURES_H
#define FIRFUZZ_SEMANTICS_RUNTIME_CLOSURES_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// The bytes of a closure: the addresses of the procedure and of the tuple.
constexpr unsigned closureSize = 16;

/// Makes `storage` a procedure that calls `procedure` with the tuple `host`.
void makeClosure(Execution &e, const Scalar &storage, const Scalar &procedure,
                 const Scalar &host);
Data callClosure(Execution &e, const Scalar &closure, const CallSite &site);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_CLOSURES_H
