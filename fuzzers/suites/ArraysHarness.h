// The harness of the suite `arrays`, whose programs are many cases of Fortran.

#ifndef FIRFUZZ_FUZZERS_SUITES_ARRAYSHARNESS_H
#define FIRFUZZ_FUZZERS_SUITES_ARRAYSHARNESS_H

#include "fuzzers/suites/Suite.h"

namespace firfuzz {

llvm::Expected<std::unique_ptr<Harness>>
createArraysHarness(const Suite &suite, const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_ARRAYSHARNESS_H
