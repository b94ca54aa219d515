// The real memory of one native run, beside the blocks that the interpreter had
// in the same run of the input program.

#ifndef FIRFUZZ_RUNNERS_JIT_MIRROR_H
#define FIRFUZZ_RUNNERS_JIT_MIRROR_H

#include "runners/jit/Bridge.h"
#include "runners/jit/Sandbox.h"
#include "semantics/refinement/Run.h"

namespace firfuzz {

/// Where a module's functions and globals are.
using Addresses = llvm::DenseMap<mlir::StringAttr, uint8_t *>;

/// A difference is thrown as an Ending of kind `Mismatch`.
class Mirror {
public:
  /// Lays out all that is outside the function, as it is at first.
  Mirror(semantics::Scenario &scenario, semantics::LoadedModule &output,
         const Addresses &symbols);

  /// Says where a block is that is not the scenario's.
  void place(BlockId block, uint8_t *address) { locals[block] = address; }
  void write(llvm::ArrayRef<Byte> bytes, uint8_t *to);
  void write(const Datum &datum, const Slot &slot);
  /// Throws unless a callee may write there.
  void checkWritable(const uint8_t *address, uint64_t size) const;

  /// Begins to compare with the input's memory at a call, or at its end.
  void beginComparison(const semantics::Snapshot &expected, bool isEnd);
  void compare(const std::string &name, mlir::Type type, const Datum &expected,
               const uint8_t *actual);
  void compare(const std::string &name, mlir::Type type, const Datum &expected,
               const Slot &slot);
  /// Compares all that those values, and the world outside, can reach.
  void compareMemory();
  /// After that: writes what external call number `epoch` wrote.
  void replayWrites(const semantics::Event &event, unsigned epoch);

private:
  /// A value or a block, in both runs.
  struct Pair {
    std::string name;
    llvm::ArrayRef<Byte> expected;
    const uint8_t *actual;
    /// Null for a shared block.
    const semantics::Layout *layout;
    BlockId block = 0;
  };

  uint8_t *addressOf(BlockId block) const;
  void writeContents(BlockId block, unsigned epoch);
  void compare(const Pair &pair);
  bool matches(const Pair &pair, uint64_t offset, const semantics::Cell &cell);
  bool pointsAlike(const Pair &pair, uint64_t offset, const Scalar &expected);
  [[noreturn]] void differs(const Pair &pair, uint64_t offset);

  semantics::Scenario &scenario;
  Sandbox &sandbox = Sandbox::get();
  /// By the index of a shared block. Null for what the output does not have.
  struct Shared {
    uint8_t *address = nullptr;
    uint64_t size = 0;
    bool isWritable = false;
  };
  std::vector<Shared> shared;
  /// The input's own blocks, paired anew in each comparison.
  llvm::SmallDenseMap<BlockId, uint8_t *> locals;
  std::deque<Pair> pending;
  const semantics::Snapshot *snapshot = nullptr;
  bool isEnd = false;
};

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_MIRROR_H
