// The harness of the `fortran` suite.

#ifndef FIRFUZZ_FUZZERS_FORTRAN_FORTRANHARNESS_H
#define FIRFUZZ_FUZZERS_FORTRAN_FORTRANHARNESS_H

#include "fuzzers/Suite.h"

namespace firfuzz {

llvm::Expected<std::unique_ptr<Harness>>
createFortranHarness(const Suite &suite, const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_FORTRAN_FORTRANHARNESS_H
