// Runs foreign code in this process and survives it. A process for each program
// would cost more than judging it, and OSS-Fuzz allows none.

#ifndef FIRFUZZ_SUPPORT_GUARD_H
#define FIRFUZZ_SUPPORT_GUARD_H

#include "support/Failure.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <chrono>
#include <optional>

namespace firfuzz {

/// Upstream's passes take milliseconds on the largest real modules, so this
/// much processor time is a hang. It is within OSS-Fuzz's 25 s an input.
constexpr std::chrono::seconds hangLimit(10);

/// Calls `body`, and returns a `crash` or `hang` if it raises a fatal signal,
/// overflows or overruns its stack, reports a fatal error, exits or exceeds
/// `limit`. Its frames are then dropped without unwinding: what it was changing
/// must be leaked, not used or destroyed. Guards nest, on one thread only.
std::optional<Failure> guarded(llvm::function_ref<void()> body,
                               std::chrono::milliseconds limit = hangLimit);

/// How many calls of guarded() are running their bodies on this thread.
unsigned activeGuards();

/// Flang explains a fatal error in a diagnostic, and then gives no reason. For
/// such a `crash`, this puts the diagnostic in the reason's place.
void explainAbort(Failure &crash, llvm::StringRef diagnostic);

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_GUARD_H
