// The interpreter, as the meaning of an op sees it.
//
// One machine runs one path. With constant inputs that is all there is. With
// symbolic ones, `decide` and `pick` choose a side, and the function is run
// again from its start for each other side, so an op's meaning is plain
// recursive code that never copies a state. A path ends early by an exception.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_MACHINE_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_MACHINE_H

#include "semantics/memory/Datum.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/Twine.h"

namespace firfuzz {

namespace semantics {
class Execution;
} // namespace semantics

using Data = llvm::SmallVector<Datum, 4>;

class Machine {
public:
  explicit Machine(semantics::Execution &execution);

  // Values. A reference stays valid until its value is set again.

  const Datum &get(mlir::Value value) const {
    return *slots.find(value)->second;
  }
  Data get(mlir::ValueRange values) const;
  const Scalar &scalar(mlir::Value value) const { return get(value).scalar(); }
  llvm::ArrayRef<Scalar> lanes(mlir::Value value) const {
    return get(value).lanes();
  }

  void set(mlir::Value value, Datum datum) { slot(value) = std::move(datum); }
  void set(mlir::ValueRange values, llvm::ArrayRef<Datum> data);
  /// Sets a value of a scalar type to its one lane, and any other to all.
  void setLanes(mlir::Value value, llvm::ArrayRef<Scalar> lanes);
  /// A datum with a copy of `lanes`.
  Datum makeLanes(llvm::ArrayRef<Scalar> lanes);

  /// The bits in a scalar of this type, or in a lane of it. `index` has 64.
  unsigned widthOf(mlir::Type type);
  /// The bytes from one value of this type to the next in memory.
  uint64_t sizeOf(mlir::Type type);
  Datum poisonOf(mlir::Type type);

  /// `a` where the `i1` holds, else `b`; poison in the other does not matter.
  Scalar select(const Scalar &condition, const Scalar &a, const Scalar &b);
  Datum select(const Scalar &condition, const Datum &a, const Datum &b);
  /// Equality of two integers, either of which may be a converted pointer.
  Scalar equal(const Scalar &a, const Scalar &b);

  // Control. Every run is bounded in steps, and in the times that one op may
  // split it, so loops need not count their trips.

  /// Whether the boolean holds on this path.
  bool decide(const Term &condition);
  /// The same for an `i1` that is branched on: undefined if it is poison.
  bool branchOn(const Scalar &condition);
  /// The bits of a scalar that steers the program: undefined if it is poison.
  const Term &defined(const Scalar &scalar);
  /// The signed value that a term of at most 64 bits has on this path. Each
  /// value it can have is a path, so this is for sizes and not for data.
  int64_t pick(const Term &term);

  /// Runs a region from its first block until a terminator that has no
  /// successor, and returns that terminator's operands. Such a terminator needs
  /// no row in the table.
  Data run(mlir::Region &region, llvm::ArrayRef<Datum> arguments = {});
  /// Counts towards the bound on steps, as each op does.
  void takeStep();
  /// For a terminator: goes on at `block`.
  void jump(mlir::Block *block, mlir::ValueRange operands);

  /// `why` is a literal that holds no name or number: it is a finding's cause.
  void undefinedIf(const Term &condition, const char *why) {
    if (!condition.isFalse())
      mayBeUndefined(condition, why);
  }
  [[noreturn]] void undefined(const char *why);
  /// The current op has no meaning in this form. The verdict is `unknown`.
  /// `what` is a noun, as in "no semantics for WHAT in OP".
  [[noreturn]] void unsupported(const llvm::Twine &what = {});
  /// Where `condition` holds, the op's documentation is silent and this meaning
  /// is a choice. A failure on such a run quotes the literal `choice`.
  void restsOn(const Term &condition, const char *choice);

  /// Whether this runs what a pass made, rather than what it was given.
  bool runsOutput() const;

  // Memory.

  enum class Storage : uint8_t { Stack, Heap };
  /// A pointer to `count` poison values of the type.
  Scalar allocate(Storage storage, mlir::Type element, const Term &count);
  void free(const Scalar &pointer);
  /// `pointer` moved by a 64-bit number of bytes.
  static Scalar advance(Scalar pointer, const Scalar &bytes);
  Datum load(const Scalar &pointer, mlir::Type type);
  void store(const Scalar &pointer, mlir::Type type, const Datum &datum);

  /// The rest of the run's state, for ops that need more than the above.
  semantics::Execution &execution;

private:
  Datum &slot(mlir::Value value) {
    auto found = slots.find(value);
    return found == slots.end() ? newSlot(value) : *found->second;
  }
  Datum &newSlot(mlir::Value value);
  const Term &steerBy(const Scalar &scalar, const char *ifPoison);
  void mayBeUndefined(const Term &condition, const char *why);

  llvm::DenseMap<mlir::Value, Datum *> &slots;
  mlir::Block *next = nullptr;
};

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_MACHINE_H
