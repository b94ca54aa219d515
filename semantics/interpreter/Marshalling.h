// How values travel after target-rewrite. This knows no target: it reads off
// the two signatures which parameters carry each value, and so can ask whether
// all of it arrives. Whether C would use those registers is for the oracle
// `cabi`.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_MARSHALLING_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_MARSHALLING_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// Which parameters of the rewritten signature carry one value.
struct Route {
  enum Way {
    Unchanged,
    /// A complex number or a record, as values that lie over its bytes in turn.
    InPieces,
    /// The same, in memory that one parameter points to.
    InMemory,
    /// A string or a CHARACTER function. Its address stays in place, and its
    /// length follows all other parameters.
    WithLength,
  };
  Way way = Unchanged;
  unsigned first = 0, count = 1;
  /// The parameter that holds the length.
  unsigned length = 0;
};

struct Marshalling {
  mlir::FunctionType original, rewritten;
  llvm::SmallVector<Route> arguments;
  /// One in memory has the first parameter.
  Route::Way result = Route::Unchanged;

  /// Nothing, if `rewritten` does not carry the values of `original` in these
  /// ways.
  static std::optional<Marshalling> between(Layouts &layouts,
                                            mlir::FunctionType original,
                                            mlir::FunctionType rewritten);
  /// The same for the output `e`, in which a result may have got a hidden
  /// buffer first. That is then part of the `original` of the answer.
  static std::optional<Marshalling> in(Execution &e,
                                       mlir::FunctionType original,
                                       bool isBindC,
                                       mlir::FunctionType rewritten);

  /// The argument whose attributes belong on `parameter`, if any.
  std::optional<unsigned> ownerOf(unsigned parameter) const;

  /// Runs a rewritten function on the original's arguments, and gives the
  /// original's results.
  Data enter(Execution &e, mlir::Operation *function,
             llvm::ArrayRef<Datum> values) const;
};

/// Makes an external call through `call`, which gets the values that the
/// input's call has, even if those of `site` are marshalled.
Data callUnmarshalled(Execution &e, External callee, const CallSite &site,
                      llvm::function_ref<Data(const CallSite &)> call);
/// The same through callExternal().
Data callUnmarshalled(Execution &e, External callee, const CallSite &site);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_MARSHALLING_H
