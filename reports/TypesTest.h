// The command and the lit test of a finding of the `types` oracle.

#ifndef FIRFUZZ_REPORTS_TYPESTEST_H
#define FIRFUZZ_REPORTS_TYPESTEST_H

#include "reports/Finding.h"

namespace firfuzz {

/// A law that only the C++ interface breaks gets a test that replays it.
llvm::Error documentTypes(Witness &witness);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_TYPESTEST_H
