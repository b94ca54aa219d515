// What release 0.1 declared in generators/fortran/Shrink.h, and nothing here
// uses.

#ifndef FIRFUZZ_RELEASED_SHRINK_H
#define FIRFUZZ_RELEASED_SHRINK_H

#include "generators/fortran/Simplify.h"

namespace firfuzz::fortran {

inline std::vector<std::string> essenceOf(const Plan &plan) {
  if (plan.has("type.record") && !plan.isInteroperable() &&
      (plan.holds("real10") || plan.holds("complex10")))
    return {"a component of kind 10"};
  return causeOf(plan);
}

} // namespace firfuzz::fortran

#endif // FIRFUZZ_RELEASED_SHRINK_H
