// What a function says of how it uses memory: the attributes of its arguments,
// PURE, and alias tags. To break such a promise is undefined, so those of the
// input are assumptions and those of an output are obligations.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_PROMISES_H
#define FIRFUZZ_SEMANTICS_MEMORY_PROMISES_H

#include "semantics/memory/Memory.h"
#include <map>

namespace firfuzz::semantics {

class Promises {
public:
  explicit Promises(Execution &e) : e(e) {}

  /// Begins a call. The pointers among `arguments` are marked as theirs.
  void enter(mlir::func::FuncOp function,
             llvm::MutableArrayRef<Datum> arguments);
  void leave(llvm::ArrayRef<Datum> results);

  void noteAccess(const Scalar &pointer, const Range &range, bool isWrite);
  /// For a call that may write all exposed memory.
  void noteImpureCall(llvm::ArrayRef<Datum> arguments);

private:
  /// An argument of one call. A pointer's `basedOn` counts these from one.
  struct Argument {
    Dummy dummy;
    /// The pointer that was passed.
    BlockId block;
    uint16_t basedOn;
    /// How each byte of the block has been accessed.
    std::vector<uint8_t> uses;
    bool calleeMayWrite = false;
  };
  struct Call {
    size_t activeBefore;
    bool isPure;
    /// The alias tags of accesses, by their address, and whether one wrote.
    std::map<std::pair<BlockId, uint64_t>,
             llvm::SmallVector<std::pair<mlir::Attribute, bool>, 2>>
        tags;
  };

  void admit(Dummy dummy, mlir::Type type, Datum &argument);
  bool isBasedOn(const Scalar &pointer, uint16_t argument) const;
  void checkTags(const Range &range, bool isWrite);

  Execution &e;
  std::vector<Argument> arguments;
  llvm::SmallVector<uint16_t, 0> active;
  llvm::SmallVector<Call, 2> calls;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_MEMORY_PROMISES_H
