// The ways in which a run ends before its function returns.

#ifndef FIRFUZZ_SEMANTICS_ENDING_H
#define FIRFUZZ_SEMANTICS_ENDING_H

#include <string>

namespace firfuzz::semantics {

/// Thrown, and caught before it leaves this library.
struct Ending {
  enum Kind {
    /// A call that never returns, such as Fortran's STOP: a normal exit.
    Exit,
    Undefined,
    /// An op or a type has no semantics.
    Unsupported,
    /// A bound was reached.
    Cut,
    /// No input takes this path.
    Infeasible,
    /// On constants: the output did what the input does not allow.
    Mismatch,
    /// The same, but an unspecified value may be the reason.
    Doubt,
    /// On symbols: the solver has inputs that seem to show a mismatch.
    Refuted,
  };

  Kind kind;
  /// A few words. Those of `Undefined` and `Mismatch` hold no name or number.
  std::string cause;
  std::string detail;
  /// Whether a `Mismatch` is that the output is undefined.
  bool isUndefined = false;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_ENDING_H
