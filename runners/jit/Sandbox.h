// The memory that machine code runs in. Wrong code is expected, so it gets a
// stack and a heap of its own, far from the process's.

#ifndef FIRFUZZ_RUNNERS_JIT_SANDBOX_H
#define FIRFUZZ_RUNNERS_JIT_SANDBOX_H

#include "support/Failure.h"
#include "llvm/ADT/DenseMap.h"
#include <chrono>
#include <ucontext.h>

namespace firfuzz {

class Sandbox {
public:
  /// There is one, because machine code holds addresses in it.
  static Sandbox &get();

  /// Fills all that is not initialized. As an address it is never mapped.
  static constexpr uint8_t junk = 0xa5;

  /// Where values pass between machine code and this process.
  uint8_t *frame() const { return start; }
  static constexpr uint64_t frameSize = 1 << 20;

  /// Forgets all blocks.
  void reset();
  /// Null if there is no room.
  uint8_t *allocate(uint64_t size, bool onHeap);
  bool isLiveHeapBlock(const uint8_t *address) const;
  bool contains(const uint8_t *address, uint64_t size) const;
  /// Whether the bytes around each block are as they were.
  bool areMarginsIntact() const;

  /// What machine code gets for the C library's functions of these names.
  static void *malloc(uint64_t size);
  static void *calloc(uint64_t count, uint64_t size);
  static void free(void *address);
  /// Blocks that machine code allocated, less those that it freed.
  int64_t heapBalance = 0;
  bool exhausted = false, freedWrongly = false;

  /// The interpreter has already ended the same run, and is far slower.
  static inline std::chrono::milliseconds runLimit{2000};

  /// Calls `code` on the sandbox's stack, and returns its crash or hang.
  std::optional<Failure> run(void (*code)());
  /// Called below run(), makes that return at once. Nothing is unwound.
  [[noreturn]] void leave();

private:
  Sandbox();

  struct Block {
    uint64_t size;
    bool isLiveOnHeap;
  };
  uint8_t *start, *stack, *heap, *next, *end;
  llvm::DenseMap<const uint8_t *, Block> blocks;
  ucontext_t outside;
};

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_SANDBOX_H
