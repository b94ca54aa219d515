// Hands libFuzzer's counters to AFL++. So both engines see the same edges, the
// sources are instrumented once, and AFL++'s compiler, which is tied to another
// Clang, is not needed.

#include "fuzzers/targets/Feedback.h"

extern "C" uint8_t *__afl_area_ptr;
extern "C" uint32_t __afl_map_size;

static llvm::MutableArrayRef<uint8_t> edgeCounters;

// Instrumented code calls these before main().
extern "C" void __sanitizer_cov_8bit_counters_init(uint8_t *begin,
                                                   uint8_t *end) {
  edgeCounters = {begin, end};
}
extern "C" void __sanitizer_cov_pcs_init(const uintptr_t *, const uintptr_t *) {
}

// The counters of all objects lie end to end, with no red zones.
[[gnu::no_sanitize("address")]] void firfuzz::deliverFeedback() {
  // The first byte of the map is AFL++'s own.
  size_t position = 0;
  for (auto counters : {llvm::MutableArrayRef(featureCounters), edgeCounters})
    for (uint8_t &counter : counters) {
      if (counter)
        __afl_area_ptr[1 + position % (__afl_map_size - 1)] +=
            std::exchange(counter, 0);
      ++position;
    }
}
