#include "reducer/fortran/ConformanceGuard.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace firfuzz {

Expected<ConformanceGuard>
ConformanceGuard::create(const FortranSource &original,
                         const OracleOptions &settings) {
  ConformanceGuard guard(settings);
  // The checks that a conforming program most often fails come last.
  std::vector<StringRef> flags{"-Werror=return-type", "-std=f2018",
                               "-fimplicit-none"};
  FortranBuilder builder(original, settings, {.run = false});
  while (builder.gfortran(flags).failure() && !flags.empty())
    flags.pop_back();
  if (!builder.gfortran(flags).failure())
    guard.flags = flags;
  if (Error error = builder.takeError())
    return error;
  guard.runs = guard.flags.has_value();
  Expected<bool> passes = guard.admits(original);
  if (!passes)
    return passes.takeError();
  guard.runs &= *passes;
  return guard;
}

Expected<bool> ConformanceGuard::admits(const FortranSource &candidate) const {
  if (!flags)
    return true;
  std::vector<StringRef> zeroed = *flags, filled = *flags;
  append_range(zeroed, gfortranWithZeros);
  append_range(filled, gfortranWithJunk);
  FortranBuilder builder(candidate, settings, {.run = runs});
  const Build &first = builder.gfortran(filled);
  bool passes = !first.failure();
  if (passes && first.run) {
    const Build &second = builder.gfortran(zeroed);
    passes = second.endsLike(first) && second.run->output == first.run->output;
  }
  if (Error error = builder.takeError())
    return error;
  return passes;
}

} // namespace firfuzz
