// Which ops of a function can run before which. Every answer errs on the side
// of "can", and takes constant time after one walk.

#ifndef FIRFUZZ_PASSES_ABSTRACT_RESULT_TIMELINE_H
#define FIRFUZZ_PASSES_ABSTRACT_RESULT_TIMELINE_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace firfuzz::abstract_result {

/// An op's place in an order that execution follows except within loops.
struct Moment {
  unsigned index;
  /// The range of the outermost loop around the op, or just `index`.
  unsigned earliest, latest;
  bool repeats;
};

class Timeline {
public:
  explicit Timeline(mlir::Operation *container) : container(container) {}

  /// The first call walks the container; most functions never need one.
  Moment at(mlir::Operation *op);

private:
  void number(mlir::Region &region, unsigned loop);
  void number(llvm::ArrayRef<mlir::Block *> blocks, bool cyclic, unsigned loop);
  void number(mlir::Operation &op, unsigned loop);

  static constexpr unsigned noLoop = ~0u;
  struct Place {
    unsigned index, loop;
  };
  mlir::Operation *container;
  llvm::DenseMap<mlir::Operation *, Place> places;
  /// The first and last index of each outermost loop.
  llvm::SmallVector<std::pair<unsigned, unsigned>> loops;
};

/// How far a block is searched from an op. It keeps the pass linear, and
/// lowering leaves a handful of ops in the gaps that matter.
constexpr unsigned maxGap = 64;

/// Whether `last` follows `first` closely in its block, with only ops between
/// them that are `harmless`.
bool onlyBetween(mlir::Operation *first, mlir::Operation *last,
                 llvm::function_ref<bool(mlir::Operation *)> harmless);

} // namespace firfuzz::abstract_result

#endif // FIRFUZZ_PASSES_ABSTRACT_RESULT_TIMELINE_H
