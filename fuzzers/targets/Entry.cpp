// The entry points of a fuzz target, for libFuzzer and for AFL++'s persistent
// driver. It is compiled once for each suite.

#include "fuzzers/targets/Target.h"

extern "C" int LLVMFuzzerInitialize(int *, char ***) {
  firfuzz::startTarget(FIRFUZZ_SUITE, FIRFUZZ_KNOWN);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  firfuzz::runTarget({data, size});
  return 0;
}
