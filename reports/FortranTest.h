// Shows the failure of a Fortran program with a stock compiler alone.

#ifndef FIRFUZZ_REPORTS_FORTRANTEST_H
#define FIRFUZZ_REPORTS_FORTRANTEST_H

#include "reports/Finding.h"

namespace firfuzz {

/// Fills in the `command` and `test` of a reduced source. They take the steps
/// that showed the failure, or call firfuzz where no stock compiler shows it.
void documentFortran(Witness &witness, llvm::StringRef subject);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_FORTRANTEST_H
