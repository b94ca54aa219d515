// What release 0.1 declared in oracles/fortran/FortranCheck.h, and nothing here
// uses.

#ifndef FIRFUZZ_RELEASED_FORTRANCHECK_H
#define FIRFUZZ_RELEASED_FORTRANCHECK_H

#include "ir/Context.h"
#include "oracles/Execute.h"

namespace firfuzz {

inline llvm::Expected<std::vector<std::string>>
fortranSubjects(const CheckOptions &options) {
  auto context = createContext();
  auto checker = Checker::create(options, *context, Language::Fortran);
  if (!checker)
    return checker.takeError();
  return checker->subjects().vec();
}

inline llvm::Expected<CheckResult> checkFortran(const FortranSource &source,
                                                const CheckOptions &options) {
  return checkCase({.source = source, .passes = options.passes}, options);
}

} // namespace firfuzz

#endif // FIRFUZZ_RELEASED_FORTRANCHECK_H
