// The harness of the suite `bindc`, whose programs are lists of signatures.

#ifndef FIRFUZZ_FUZZERS_SUITES_BINDCHARNESS_H
#define FIRFUZZ_FUZZERS_SUITES_BINDCHARNESS_H

#include "fuzzers/suites/Suite.h"

namespace firfuzz {

llvm::Expected<std::unique_ptr<Harness>>
createBindCHarness(const Suite &suite, const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_BINDCHARNESS_H
