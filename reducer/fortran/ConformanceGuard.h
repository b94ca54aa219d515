// Keeps a reduction from drifting to a program that is itself wrong, as by
// losing an initialization. Nothing decides that in general, so a candidate
// must pass all of gfortran's checks that the original passes.

#ifndef FIRFUZZ_REDUCER_FORTRAN_CONFORMANCEGUARD_H
#define FIRFUZZ_REDUCER_FORTRAN_CONFORMANCEGUARD_H

#include "runners/process/FortranBuilder.h"

namespace firfuzz {

class ConformanceGuard {
public:
  /// Finds the strictest checks that `original` passes.
  static llvm::Expected<ConformanceGuard> create(const FortranSource &original,
                                                 const OracleOptions &settings);

  /// Whether candidates are both compiled and run.
  bool isComplete() const { return runs; }

  llvm::Expected<bool> admits(const FortranSource &candidate) const;

private:
  explicit ConformanceGuard(const OracleOptions &settings)
      : settings(settings) {}

  OracleOptions settings;
  /// Nothing, if gfortran rejects the original under any flags.
  std::optional<std::vector<llvm::StringRef>> flags;
  bool runs = false;
};

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_FORTRAN_CONFORMANCEGUARD_H
