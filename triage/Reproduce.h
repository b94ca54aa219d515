// Reduces one failure of one subject, and names its cause.

#ifndef FIRFUZZ_TRIAGE_REPRODUCE_H
#define FIRFUZZ_TRIAGE_REPRODUCE_H

#include "oracles/Check.h"
#include "reducer/bytes/Bytes.h"
#include "reducer/mlir/Reducer.h"
#include "triage/Reproducer.h"

namespace firfuzz {

struct ReproduceRequest {
  std::string subject, passes;
  OracleOptions settings;
  Failure failure;
  std::optional<Origin> origin;
  /// How many checks to spend. Zero is no limit.
  unsigned budget = 0;
  /// As in a Goal. Steps keep the passes given; those shrink last.
  std::function<void(const ReductionStep &)> onStep =
      [](const ReductionStep &) {};
  std::function<bool()> shouldStop = [] { return false; };
  /// Whether the reproducer may show its cause in another way, as a wrong
  /// result in place of a wrong global. It is then smaller.
  bool loosely = false;
  /// Subjects that are right where this one fails, and must stay so. Reduction
  /// then cannot slide into a bug of theirs.
  std::vector<CheckOptions> mustPass;
};

/// Ends the signature of a failure that did not show again.
constexpr char notReproducible[] = " | not reproducible";

/// The failure that stands for all: a whole program's, if there is one, and
/// else the gravest. Null if there are none.
const Failure *leadingFailure(llvm::ArrayRef<Failure> failures);

/// The smallest program found on which the subject fails alike. A failure that
/// does not show again is returned with its program as it is. The context of
/// `module` is given up to the reducer, as reduceModule() describes.
Reproducer reproduce(mlir::OwningOpRef<mlir::ModuleOp> module,
                     const ReproduceRequest &request);

/// The same in either language. The steps of a Fortran source have no module,
/// and it is an error if nothing can tell whether a smaller one conforms.
llvm::Expected<Reproducer> reproduce(const TestCase &test,
                                     const ReproduceRequest &request);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_REPRODUCE_H
