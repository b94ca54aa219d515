// Reduces one failure of one subject, and names its cause.

#ifndef FIRFUZZ_REDUCER_REPRODUCE_H
#define FIRFUZZ_REDUCER_REPRODUCE_H

#include "oracles/Check.h"
#include "reducer/Bytes.h"
#include "reducer/Reducer.h"
#include "reducer/Reproducer.h"

namespace firfuzz {

struct ReproduceRequest {
  std::string subject, passes;
  OracleOptions settings;
  Failure failure;
  std::optional<Origin> origin;
  /// How many checks to spend. Zero is no limit.
  unsigned budget = 0;
  /// As in a Goal. Steps keep the passes given; those shrink last.
  std::function<void(const Step &)> onStep = [](const Step &) {};
  std::function<bool()> shouldStop = [] { return false; };
  /// Whether the reproducer may show its cause in another way, as a wrong
  /// result in place of a wrong global. It is then smaller.
  bool loosely = false;
};

/// The smallest program found on which the subject fails alike. A failure that
/// does not show again is returned with its program as it is. The context of
/// `module` is given up to the reducer, as reduceModule() describes.
Reproducer reproduce(mlir::OwningOpRef<mlir::ModuleOp> module,
                     const ReproduceRequest &request);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_REPRODUCE_H
