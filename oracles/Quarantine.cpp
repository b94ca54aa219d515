#include "oracles/Quarantine.h"
#include "llvm/Support/Compiler.h"
#include <iterator>
#include <utility>

namespace firfuzz {

static thread_local bool holding = false;

Quarantine::Quarantine() : nested(std::exchange(holding, true)) {}

#if LLVM_ADDRESS_SANITIZER_BUILD

// The sanitizer owns `free`, and has a quarantine of its own.
Quarantine::~Quarantine() { holding = nested; }

#else

/// Enough for a pass on a real module. Past it, memory is freed as usual.
static void *held[1 << 20];
static size_t heldCount = 0;

extern "C" void __libc_free(void *);

/// Stands in for the C library's, in the shared LLVM libraries too.
extern "C" void free(void *memory) noexcept {
  if (holding && heldCount < std::size(held))
    held[heldCount++] = memory;
  else
    __libc_free(memory);
}

Quarantine::~Quarantine() {
  holding = nested;
  while (!nested && heldCount > 0)
    __libc_free(held[--heldCount]);
}

#endif

} // namespace firfuzz
