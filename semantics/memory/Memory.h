// The memory of one run: a set of blocks, each with its bytes.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_MEMORY_H
#define FIRFUZZ_SEMANTICS_MEMORY_MEMORY_H

#include "semantics/interpreter/Machine.h"
#include "semantics/refinement/Scenario.h"

namespace firfuzz::semantics {

/// The state of one block.
struct Allocation {
  BlockKind kind = BlockKind::Stack;
  bool live = true;
  /// If not, it holds what the scenario says for `epoch`, and `bytes` has at
  /// most the right size.
  bool loaded = false;
  /// The last external call that could write it, counted from one.
  unsigned epoch = 0;
  Bytes bytes;
  /// Of a local block: what it was allocated as, or as an array of.
  const Layout *layout = nullptr;
  /// Whether a callee may keep a pointer to it, and whether one may have.
  bool isTarget = false, wasKept = false;
  /// Whether a callee can reach it without being passed it.
  bool isExposed = false;
  /// Whether callees leave it as it is.
  bool isReadOnly = false;
  /// Whether it can be called (see Closures.h).
  bool isClosure = false;
  /// Of a stack block that a loop may pile up: its op and its call, hashed.
  uint64_t site = 0;

  /// Whether a call that reaches it may read and write it.
  bool isMutable() const { return live && kind <= BlockKind::Global; }
};

/// Some bytes of a block.
struct Range {
  BlockId block = 0;
  uint64_t begin = 0, end = 0;

  bool overlaps(const Range &other) const {
    return block == other.block &&
           std::max(begin, other.begin) < std::min(end, other.end);
  }
};

/// Blocks as they were at one moment.
using Snapshot = llvm::SmallMapVector<BlockId, Allocation, 4>;

class Memory {
public:
  Memory(Machine &m, Scenario &scenario, LoadedModule &program)
      : m(m), scenario(scenario), program(program) {}

  Scalar allocate(BlockKind kind, const Layout &layout, uint64_t size,
                  Byte fill = poisonByte);
  /// Does nothing to a null pointer.
  void free(const Scalar &pointer);
  size_t stackTop() const { return stack.size(); }
  /// Ends the life of the stack's blocks from `top` up.
  void popStack(size_t top);
  /// Ends the life of a block of the stack, or begins a new one for it.
  void setLifetime(const Scalar &pointer, bool isLive);

  /// These are undefined unless `size` is zero or a live block has the bytes.
  llvm::ArrayRef<Byte> read(const Scalar &pointer, uint64_t size);
  Bytes write(const Scalar &pointer, uint64_t size);
  /// The bytes from `pointer` to the end of its block.
  Range rest(const Scalar &pointer);

  /// The state of a block. Both references last until the next call.
  Allocation &at(BlockId block);
  /// The same, with its bytes.
  Allocation &load(BlockId block);

  /// The blocks that pointers in `roots` lead to, and with `globals` those that
  /// exposed blocks do. They share their bytes with this memory.
  Snapshot reach(llvm::ArrayRef<Datum> roots, bool globals);
  /// What the results and all that is outside the function lead to.
  Snapshot reachAll(llvm::ArrayRef<Datum> results);
  /// All blocks that are alive and have their bytes.
  Snapshot liveBlocks();
  /// Lets all later external calls reach a block, of which one keeps a pointer.
  void expose(BlockId block);
  /// Gives a block the contents that external call number `epoch` left in it.
  void forget(BlockId block, unsigned epoch);

  /// The last external call that could write the mutable globals.
  unsigned globalEpoch = 0;
  /// Heap blocks allocated, less those freed.
  int64_t heapBalance = 0;
  uint64_t largestBlock = 0;
  /// The most such blocks that one op has had alive in one call.
  unsigned stackGrowth = 0;
  /// Counts the newest block of the stack towards that.
  void noteDynamicAlloca();
  /// The same, for as long as the allocation scope around it lasts.
  void noteScopedAlloca();
  /// Ends the scope that began when the stack's top was `top`.
  void leaveScope(size_t top);
  /// Notes that the block may be a POINTER's target.
  void noteTarget(const Scalar &pointer);
  /// The heap blocks that an external call may have freed, and its number. The
  /// input shows that it did not by using the block. An output must not use it.
  llvm::SmallDenseMap<BlockId, unsigned, 2> surrendered;

  /// Memory that a running call got as an argument, and can reach another way.
  struct Overlap {
    Range range;
    /// For a global, the depth of the call; zero for a second argument.
    unsigned depth = 0;
    bool writtenAsArgument = false, accessedByName = false;
  };
  llvm::SmallVector<Overlap, 0> overlaps;

private:
  void noteUse(BlockId block);
  void noteWriteToArgument(Origin &origin);
  Bytes access(const Scalar &pointer, uint64_t size, bool isWrite);
  void checkOverlaps(const Scalar &pointer, const Range &range, bool isWrite);
  Snapshot reachFrom(llvm::ArrayRef<Datum> roots,
                     llvm::function_ref<bool(const Allocation &)> isRoot);

  Machine &m;
  Scenario &scenario;
  LoadedModule &program;
  llvm::SmallVector<Allocation, 8> shared;
  llvm::SmallVector<Allocation, 16> local;
  llvm::SmallVector<BlockId, 16> stack;
  llvm::DenseMap<uint64_t, unsigned> blocksBySite;
  /// The blocks that count until their scope ends, after their places in
  /// `stack`.
  llvm::SmallVector<std::pair<size_t, BlockId>, 0> scoped;
  bool hasExposedLocals = false;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_MEMORY_MEMORY_H
