// The external procedures whose meaning is known, and which are no events.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_LIBRARY_H
#define FIRFUZZ_SEMANTICS_RUNTIME_LIBRARY_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// The results of the call, or nothing if `name` with this signature is not
/// modelled.
std::optional<Data> callLibrary(Execution &e, llvm::StringRef name,
                                const CallSite &site);

void copyMemory(Execution &e, const Scalar &to, const Scalar &from,
                uint64_t size, bool mayOverlap);
void fillMemory(Execution &e, const Scalar &to, const Scalar &byte,
                uint64_t size);
/// A size in bytes, which is unsigned.
uint64_t pickSize(Execution &e, Scalar size);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_LIBRARY_H
