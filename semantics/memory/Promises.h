// What a function says of how it uses memory: the attributes of its arguments,
// PURE, and alias tags. To break such a promise is undefined, so those of the
// input are assumptions and those of an output are obligations.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_PROMISES_H
#define FIRFUZZ_SEMANTICS_MEMORY_PROMISES_H

#include "semantics/memory/Memory.h"
#include <map>

namespace firfuzz::semantics {

struct CallSite;

class Promises {
public:
  explicit Promises(Execution &e) : e(e) {}

  /// Begins a call. The pointers among `arguments` are marked as theirs.
  void enter(mlir::Operation *function, llvm::MutableArrayRef<Datum> arguments);
  void leave(llvm::ArrayRef<Datum> results);

  void noteAccess(const Scalar &pointer, const Range &range, bool isWrite);
  void noteVolatileAccess();
  /// For a call that is an event. `isRuntime` is whether the callee is Flang's.
  void noteExternalCall(const CallSite &site, bool isRuntime);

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
    /// Those of LLVM's attributes that only the output has.
    Dummy added;
  };
  struct TaggedAccess {
    mlir::Attribute tag;
    uint64_t end;
    bool isWrite;

    bool operator==(const TaggedAccess &) const = default;
  };
  struct Call {
    size_t activeBefore;
    /// Whether only the output says that it is PURE, and whether it is then
    /// part of a function, which writes no argument either.
    bool isPure, isInPureFunction;
    /// By their address.
    std::map<std::pair<BlockId, uint64_t>, llvm::SmallVector<TaggedAccess, 2>>
        tags;
    uint64_t widestTagged = 0;
  };

  bool becomesPure(mlir::Operation *function, mlir::func::FuncOp original);
  void admit(Dummy dummy, Dummy added, mlir::Type type, Datum &argument);
  /// For a call that may write all exposed memory.
  void noteImpureCall(llvm::ArrayRef<Datum> passed);
  void passOn(uint16_t argument, const CallSite &site, bool isRuntime);
  bool isBasedOn(const Scalar &pointer, uint16_t argument) const;
  void checkTags(const Range &range, bool isWrite);

  Execution &e;
  std::vector<Argument> arguments;
  llvm::SmallVector<uint16_t, 0> active;
  llvm::SmallVector<Call, 2> calls;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_MEMORY_PROMISES_H
