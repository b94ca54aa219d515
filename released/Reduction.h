// What release 0.1 declared in fuzzers/fortran/Reduction.h, and nothing here
// uses.

#ifndef FIRFUZZ_RELEASED_REDUCTION_H
#define FIRFUZZ_RELEASED_REDUCTION_H

#include "triage/Reproduce.h"

namespace firfuzz {

inline const Failure *leadingFailure(const Judgement &judgement) {
  return leadingFailure(judgement.failures);
}

} // namespace firfuzz

#endif // FIRFUZZ_RELEASED_REDUCTION_H
