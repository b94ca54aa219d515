// Makes a plan simpler. Every plan conforms, so no step can introduce a fault
// of the program's own.

#ifndef FIRFUZZ_GENERATORS_FORTRAN_SIMPLIFY_H
#define FIRFUZZ_GENERATORS_FORTRAN_SIMPLIFY_H

#include "generators/fortran/Plan.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>

namespace firfuzz::fortran {

using PlanTest = llvm::function_ref<bool(const Plan &)>;

/// `plan` with only the dimensions that `pattern` uses.
Plan project(const Plan &plan, const Plan &pattern);

/// Drops each feature that the plan stays interesting without.
Plan dropFeatures(Plan plan, PlanTest isInteresting);

/// Also replaces options by simpler ones and takes components out, so that
/// plans that are interesting for one reason tend to end as one plan.
Plan simplify(Plan plan, PlanTest isInteresting);

/// What a simplified plan is about: its features, less those that only bring a
/// fault to light, such as flags and the order of components.
std::vector<std::string> causeOf(const Plan &plan);

} // namespace firfuzz::fortran

#endif // FIRFUZZ_GENERATORS_FORTRAN_SIMPLIFY_H
