#include "runners/jit/Sandbox.h"
#include "support/Guard.h"
#include "llvm/Support/ErrorHandling.h"
#include <cstring>
#include <sys/mman.h>

namespace firfuzz {

/// Inaccessible, around each part.
static constexpr uint64_t moatSize = 16 << 20;
/// Twice what the interpreter allows a run by default. The stack holds no more.
static constexpr uint64_t partSize = 32 << 20;
/// Between blocks. No type needs more alignment.
static constexpr uint64_t margin = 64;
/// The part of the stack that every run finds filled with junk.
static constexpr uint64_t cleanStack = 32 << 10;

Sandbox &Sandbox::get() {
  static Sandbox *sandbox = new Sandbox();
  return *sandbox;
}

Sandbox::Sandbox() {
  void *all = mmap(nullptr, frameSize + 2 * partSize + 4 * moatSize, PROT_NONE,
                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (all == MAP_FAILED)
    llvm::report_bad_alloc_error("no address space to run machine code in");
  end = static_cast<uint8_t *>(all);
  auto open = [&](uint64_t size) {
    end += moatSize + size;
    mprotect(end - size, size, PROT_READ | PROT_WRITE);
    return end - size;
  };
  start = open(frameSize);
  stack = open(partSize);
  heap = next = open(partSize);
}

void Sandbox::reset() {
  blocks.clear();
  std::memset(heap, junk, margin);
  next = heap + margin;
  heapBalance = 0;
  exhausted = freedWrongly = false;
}

uint8_t *Sandbox::allocate(uint64_t size, bool onHeap) {
  uint64_t room = llvm::alignTo(std::min(size, partSize), margin) + margin;
  if (room > uint64_t(end - next)) {
    exhausted = true;
    return nullptr;
  }
  std::memset(next, junk, room);
  blocks[next] = {size, onHeap};
  return std::exchange(next, next + room);
}

bool Sandbox::isLiveHeapBlock(const uint8_t *address) const {
  return contains(address, 0) && blocks.lookup(address).isLiveOnHeap;
}

bool Sandbox::contains(const uint8_t *address, uint64_t size) const {
  auto within = [&](const uint8_t *low, const uint8_t *high) {
    return low <= address && address <= high &&
           size <= uint64_t(high - address);
  };
  return within(stack, stack + partSize) || within(heap, next);
}

bool Sandbox::areMarginsIntact() const {
  auto isJunk = [](const uint8_t *from) {
    return std::count(from, from + margin, junk) == margin;
  };
  return llvm::all_of(blocks, [&](const auto &block) {
    return isJunk(block.first - margin) &&
           isJunk(block.first + block.second.size);
  });
}

void *Sandbox::malloc(uint64_t size) {
  uint8_t *address = get().allocate(size, /*onHeap=*/true);
  if (!address)
    get().leave();
  ++get().heapBalance;
  return address;
}

void *Sandbox::calloc(uint64_t count, uint64_t size) {
  size = llvm::SaturatingMultiply(count, size);
  return std::memset(malloc(size), 0, size);
}

void Sandbox::free(void *pointer) {
  Sandbox &self = get();
  auto *address = static_cast<uint8_t *>(pointer);
  if (!address)
    return;
  if (!self.isLiveHeapBlock(address)) {
    self.freedWrongly = true;
    self.leave();
  }
  Block &block = self.blocks[address];
  block.isLiveOnHeap = false;
  std::memset(address, junk, block.size);
  --self.heapBalance;
}

std::optional<Failure> Sandbox::run(void (*code)()) {
  std::memset(stack + partSize - cleanStack, junk, cleanStack);
  return guarded(
      [&] {
        ucontext_t inside;
        getcontext(&inside);
        inside.uc_stack = {.ss_sp = stack, .ss_size = partSize};
        inside.uc_link = &outside;
        makecontext(&inside, code, 0);
        swapcontext(&outside, &inside);
      },
      runLimit);
}

void Sandbox::leave() {
  setcontext(&outside);
  llvm_unreachable("setcontext returned");
}

} // namespace firfuzz
