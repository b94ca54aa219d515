#include "support/Quarantine.h"
#include "support/Guard.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/ErrorHandling.h"
#include <algorithm>
#include <iterator>
#include <malloc.h>
#include <unistd.h>
#include <utility>

namespace firfuzz {

/// No pass needs a block of this size, even on a module at the limit of input.
/// One that asks for it is filling a list that has no end.
constexpr size_t runawayBlock = 64 << 20;

static thread_local bool holding = false;
/// Where the heap may end, until it has been passed.
static thread_local uintptr_t ceiling = 0;
constexpr uintptr_t lifted = UINTPTR_MAX;
/// How many guards were active when the ceiling was set.
static thread_local unsigned guardsAround = 0;

static uintptr_t endOfHeap() { return reinterpret_cast<uintptr_t>(sbrk(0)); }

Quarantine::Quarantine(size_t budget)
    : nested(std::exchange(holding, true)),
      outerCeiling(std::exchange(ceiling, endOfHeap() + budget)),
      outerGuards(std::exchange(guardsAround, activeGuards())) {}

bool Quarantine::isOverBudget() const { return ceiling == lifted; }

#if LLVM_ADDRESS_SANITIZER_BUILD

// The sanitizer owns `free`, and has a quarantine of its own.
Quarantine::~Quarantine() {
  holding = nested;
  ceiling = outerCeiling;
  guardsAround = outerGuards;
}

extern "C" void *__interceptor_realloc(void *, size_t);

extern "C" [[clang::disable_sanitizer_instrumentation]] void *
realloc(void *memory, size_t size) noexcept {
  if (holding && size >= runawayBlock) {
    std::free(memory);
    llvm::report_fatal_error("out of memory");
  }
  return __interceptor_realloc(memory, size);
}

/// The sanitizer calls this with each block that it has allocated.
extern "C" void __sanitizer_malloc_hook(const volatile void *, size_t size) {
  if (holding && size >= runawayBlock)
    llvm::report_fatal_error("out of memory");
}

#else

/// Enough for a pass on a real module. Past it, memory is freed as usual.
static void *held[1 << 20];
static size_t heldCount = 0;

extern "C" void *__libc_malloc(size_t);
extern "C" void *__libc_realloc(void *, size_t);
extern "C" void __libc_free(void *);

// These stand in for the C library's, in the shared LLVM libraries too.

extern "C" void *malloc(size_t size) noexcept {
  if (holding && size >= runawayBlock)
    llvm::report_fatal_error("out of memory");
  if (holding && endOfHeap() > ceiling && activeGuards() > guardsAround) {
    ceiling = lifted;
    llvm::report_fatal_error("out of memory");
  }
  return __libc_malloc(size);
}

extern "C" void *realloc(void *memory, size_t size) noexcept {
  if (holding && size >= runawayBlock) {
    // The guard drops the owner's frame, and a reduction gets here many times.
    __libc_free(memory);
    llvm::report_fatal_error("out of memory");
  }
  return __libc_realloc(memory, size);
}

extern "C" void free(void *memory) noexcept {
  if (!holding || heldCount == std::size(held))
    return __libc_free(memory);
  // A wild pointer is to fault here, where the culprit is on the stack.
  if (memory && (reinterpret_cast<uintptr_t>(memory) % alignof(max_align_t) ||
                 !malloc_usable_size(memory)))
    llvm::report_fatal_error("frees what is no block on the heap");
  held[heldCount++] = memory;
}

Quarantine::~Quarantine() {
  holding = nested;
  ceiling = outerCeiling;
  guardsAround = outerGuards;
  if (nested)
    return;
  // The C library may not notice a block that is freed twice, until much later.
  std::sort(held, held + heldCount);
  heldCount = std::unique(held, held + heldCount) - held;
  // It aborts on what is no block, and the rest go on.
  while (heldCount > 0)
    guarded([] {
      while (heldCount > 0)
        __libc_free(held[--heldCount]);
    });
}

#endif

} // namespace firfuzz
