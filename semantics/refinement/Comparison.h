// Checks that an output's state refines the input's, at an event or at the end:
// wherever the input's is not poison, the output's is the same.
//
// Blocks that each run allocated itself are paired as pointers to them are met.
// At the end both must be whole heap blocks. At a call, the output's may be
// part of another block, as when a result variable lives in the caller's
// buffer.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_COMPARISON_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_COMPARISON_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

class Comparison {
public:
  /// At the end, with the output `e`.
  explicit Comparison(Execution &e) : e(e), before(e.expected->memory) {}
  Comparison(Execution &e, const Event &event)
      : e(e), event(&event), before(event.reached) {}

  /// Compares a result, or an argument of the event. Either datum may be given
  /// as its bytes.
  void compare(unsigned index, mlir::Type type, const Datum &expected,
               const Datum &actual);
  /// Compares all that the values above, and the world outside, can reach.
  void compareMemory();

  /// Whether the callee can reach these bytes of the output's memory.
  bool isReached(const Range &range);
  /// Writes what external call number `epoch` wrote in the input's run.
  void replayWrites(unsigned epoch);

private:
  /// A value or a block, in both runs.
  struct Pair {
    /// The input's block, and where its bytes are in the output.
    BlockId block = 0;
    Range range;
    /// The pair that holds the pointer which led here, and where; or for a
    /// value, its number.
    int parent = -1;
    uint64_t position = 0;
    const Layout *layout = nullptr;
  };
  struct Place {
    unsigned pair;
    uint64_t offset;
    /// Whether pointers are followed.
    bool follow;
    llvm::ArrayRef<Byte> expected, actual;
  };

  void compareBlock(unsigned pair);
  void compareBytes(Place place);
  void compareScalars(const Place &place, const Scalar &expected,
                      const Scalar &actual, const llvm::fltSemantics *format);
  /// When the two pointers differ.
  Term pairPointers(const Place &place, const Scalar &expected,
                    const Scalar &actual);
  Term pairLocal(const Place &place, const Scalar &expected,
                 const Scalar &actual);
  bool addPair(const Pair &pair);
  /// Lets the callee free what it may have freed in the input's run.
  void surrender(const Pair &pair, unsigned epoch);

  std::string nameOf(unsigned pair) const;
  /// What a cause calls the pair.
  std::string roleOf(unsigned pair) const;
  Ending describe(const Place &place, bool isPoison, bool inDoubt) const;

  Execution &e;
  const Event *event = nullptr;
  const Snapshot &before;
  llvm::SmallVector<Pair, 8> pairs;
  /// Pairs by the input's block, and by the output's.
  llvm::SmallDenseMap<BlockId, unsigned, 8> pairOf;
  llvm::SmallDenseMap<BlockId, llvm::SmallVector<unsigned, 1>, 8> pairsIn;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_COMPARISON_H
