// One run of one program in a scenario.
//
// The input program runs first and records what can be observed of it. An
// output runs against that record: its external calls are compared and replayed
// as it makes them, and its final state is compared when it returns.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_EXECUTION_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_EXECUTION_H

#include "semantics/Ending.h"
#include "semantics/interpreter/Abi.h"
#include "semantics/interpreter/Machine.h"
#include "semantics/interpreter/OpTable.h"
#include "semantics/memory/Memory.h"
#include "semantics/memory/Promises.h"
#include "semantics/refinement/Scenario.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace firfuzz::semantics {

/// A procedure outside the module.
struct External {
  /// Of a declaration, or of a method that no table binds.
  mlir::StringAttr name;
  /// Or else a procedure that came in as a pointer.
  BlockId block = 0;

  bool operator==(const External &) const = default;
};

struct CallSite {
  mlir::ValueRange arguments;
  mlir::TypeRange results;
  bool isBindC = false;
  bool isPure = false;
  /// Whether it is no call, but an op without semantics.
  bool isOpaque = false;
};

/// What the world outside sees while a function runs.
struct Event {
  enum Kind { Call, VolatileLoad, VolatileStore };
  Kind kind = Call;
  External callee;
  /// A call's arguments, or the value of a volatile access.
  Data values;
  llvm::SmallVector<mlir::Type, 4> types;
  Data results;
  mlir::TypeRange resultTypes;
  bool isBindC = false;
  /// The blocks that the callee could reach, as it found them.
  Snapshot reached;
  bool reachesGlobals = false;
  /// The extents that an array result was saved with, unless saves disagree.
  std::optional<llvm::SmallVector<Scalar, 0>> savedExtents;
  bool wasSaved = false;
  uint64_t steering = 0;
  bool isPure = false, isOpaque = false;
  /// The blocks that the callee may have kept a pointer to.
  llvm::SmallVector<BlockId, 0> kept;
  /// Of a volatile access.
  Scalar address;
};

/// A call of a PURE function that is no event.
struct PureCall {
  mlir::StringAttr callee;
  /// What it can read: a hash of the structure, and the bits and the poison
  /// flag of each scalar in turn.
  struct Reading {
    uint64_t key;
    llvm::SmallVector<Term, 0> terms;
  };
  /// Its arguments alone, and with exposed memory.
  Reading arguments, all;
  bool isUnspecified;
  size_t eventsBefore;
};

/// All that can be observed of a run that ended well.
struct Outcome {
  std::vector<Event> events;
  /// Whether the last event never returned. Then there is nothing more.
  bool exited = false;
  Data results;
  Snapshot memory;
  int64_t heapBalance = 0;
  uint64_t largestBlock = 0;
  /// A hash of the unspecified values that steered the run. If two runs differ
  /// in it, that may be why they differ in anything.
  uint64_t steering = 0;
  /// A choice of this semantics that the run rests on, or null.
  const char *choice = nullptr;

  /// Whether the run was undefined after its last event, and so shows only what
  /// happens if that call does not return.
  bool isPrefix = false;
  /// The name of the last op without semantics that it ran, if any.
  llvm::StringRef opaqueOp;
  /// The hashes of all such ops that are pure.
  llvm::SmallSetVector<uint64_t, 2> opaqueFunctions;
  /// The external procedures that it called as PURE.
  llvm::SmallVector<mlir::StringAttr, 0> pureCallees;
  uint64_t steps = 0;
  /// The most nested calls, and whether they reached the bound.
  unsigned depth = 0;
  bool recursedTooDeep = false;
  /// As in Memory.
  unsigned stackGrowth = 0;
  llvm::SmallDenseMap<BlockId, unsigned, 2> surrendered;

  /// What the input allowed, and so an output may. By the hash of an op and its
  /// operands, the liberties of its fast-math flags; and all such flags.
  llvm::DenseMap<uint64_t, uint8_t> liberties;
  uint32_t fastMathFlags = 0;
  /// By the hash of a count of trips, whether each such loop was unordered.
  llvm::SmallDenseMap<uint64_t, llvm::SmallVector<bool, 8>, 2> loops;
  bool ranOrderedLoop = false, ranUnorderedLoop = false;

  std::vector<PureCall> pureCalls;
  /// The procedures with a body that it called as PURE.
  llvm::SmallDenseSet<mlir::StringAttr, 2> pureBodies;

  // Inputs that meet one of these conditions are not put to an output that has
  // lowered the op in question.

  /// The offset of an element wraps around.
  std::vector<Term> wrappedOffsets;
  /// An array may be called contiguous or not.
  std::vector<Term> openContiguity;
};

class Execution {
public:
  /// For the input program.
  explicit Execution(Scenario &scenario)
      : Execution(scenario, scenario.input, nullptr, Abi::Unchanged) {}
  /// For an output, which has to refine `expected`.
  Execution(Scenario &scenario, LoadedModule &program, const Outcome *expected,
            Abi abi);

  Scenario &scenario;
  LoadedModule &program;
  Cells &cells;
  Layouts &layouts;
  const OpTable &table = OpTable::get();
  const Outcome *const expected;
  const Abi abi;
  /// Whether values travel as Marshalling.h says.
  bool isMarshalled = false;
  Machine machine;
  Memory memory;

  /// What has been observed so far.
  Outcome outcome;
  /// How many of the expected events an output has made.
  unsigned eventsReplayed = 0;
  /// A mismatch that an unspecified value may explain, or empty.
  std::string doubt;

  mlir::Operation *current = nullptr;
  Frame *frame = nullptr;
  unsigned depth = 0;
  uint64_t stepsLeft;
  /// The value of `stepsLeft` when the last external call was made.
  uint64_t lastExternalCall = -1;

  Promises promises;
  const Deadline deadline;
  /// Regions that are running, in all calls.
  unsigned nesting = 0;
  /// Trips of loops that have no count.
  uint64_t repetitions = 0;
  /// For an output: where it has the blocks of the input that callees may keep.
  llvm::SmallMapVector<BlockId, Range, 2> kept;
  /// What an output did that only a promise which it added allows, or null.
  const char *liberty = nullptr;
  bool reversedLoop = false;
  /// The runtime's stacks of temporaries, by the block of their handle.
  llvm::SmallDenseMap<BlockId, std::vector<Descriptor>, 1> stacks;

  /// Whether an output uses the freedom that a promise which it added gives to
  /// later passes. Both answers are tried.
  bool takesLiberty(const char *what);
  /// Whether a loop that is about to begin runs from its last trip to its
  /// first.
  bool runsBackwards(const Term &trips, bool isUnordered);
  /// Counts a trip of a loop that has no count, at the start of `block`.
  void repeat(mlir::Block *block);
  /// For an output: makes the pointers to the input's blocks point to its own.
  void localize(Bytes bytes);

  /// Runs the body of a function, or gives the initial value of a global.
  Data enter(mlir::Operation *symbol, llvm::ArrayRef<Datum> arguments);
  Data call(mlir::StringAttr symbol, const CallSite &site);
  Data call(const Scalar &pointer, const CallSite &site);

  /// Values that hold `data`, for a call that no op makes.
  mlir::ValueRange standIns(mlir::TypeRange types, llvm::ArrayRef<Datum> data);
  /// Counts work that is no op towards the bound on steps.
  void spend(uint64_t steps);

  /// For an output: ends the run if `wrong` can hold. `describe` gives the
  /// Ending of kind `Mismatch` or `Doubt`, and is called only on constants.
  void refute(const Term &wrong, llvm::function_ref<Ending()> describe);
  [[noreturn]] void mismatch(llvm::function_ref<Ending()> describe);

  /// A count of elements or bytes on this path; none if it is negative.
  uint64_t pickCount(const Scalar &count);

private:
  void checkSignature(mlir::func::FuncOp callee, const CallSite &site);
  void watchOverlaps(mlir::func::FuncOp callee, const CallSite &site);

  std::optional<bool> isLiberal;
  /// Hashes of the states that an output was in at the start of a trip.
  std::set<uint64_t> states;
  /// The frames whose values are part of that state.
  llvm::SmallPtrSet<Frame *, 4> framesEntered;
};

/// The bytes of a global's initial value in `program`.
llvm::ArrayRef<Byte> initialContents(Scenario &scenario, LoadedModule &program,
                                     mlir::Operation *global);
/// A number, a string or a list of numbers as a value of `type`.
Datum valueOfAttribute(Execution &e, mlir::Attribute value, mlir::Type type);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_EXECUTION_H
