// All that is outside a function for one run: its arguments, the memory that
// they and the globals reach, and what external calls write. The input program
// and each output run in the same scenario, and so see the same.
//
// Nothing is made before it is needed. A block has no size and no contents
// until it is first accessed, so a module's unused globals cost nothing, a
// linked list is as long as the program walks it, and a descriptor that is only
// passed on has any extents.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_SCENARIO_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_SCENARIO_H

#include "semantics/Bounds.h"
#include "semantics/interpreter/LoadedModule.h"
#include "semantics/memory/Cells.h"
#include "semantics/memory/Descriptor.h"
#include "semantics/refinement/InputSource.h"
#include "semantics/refinement/Search.h"
#include <memory>

namespace firfuzz::semantics {

enum class BlockKind : uint8_t {
  Stack,
  Heap,
  /// The caller's, which the function may not free.
  Borrowed,
  Global,
  Constant,
  /// These two have no bytes. Their addresses stand for a procedure, and for a
  /// derived type that no global describes.
  Function,
  Type,
};

/// The scenario's blocks are shared by all its runs, and have odd numbers. What
/// a run allocates itself is local, and has an even one.
inline bool isShared(BlockId block) { return block & 1; }
inline BlockId sharedBlock(size_t index) { return 2 * index + 1; }
inline BlockId localBlock(size_t index) { return 2 * index + 2; }
inline size_t indexOf(BlockId block) { return (block - 1) / 2; }

/// A pointer's bits are a made-up address: its block's base plus its offset.
inline int64_t baseOf(BlockId block) { return int64_t(block) << 32; }
inline Scalar pointerTo(BlockId block) {
  return {Term::constant(64, baseOf(block)), {}, block};
}
inline Term offsetOf(const Scalar &pointer) {
  return pointer.bits - baseOf(pointer.block);
}

/// Where the program finds a pointer to a shared block.
struct Referrer {
  enum Kind : uint8_t { None, Argument, Call, Block };
  Kind kind = None;
  /// The number of the argument, the external call or the block.
  unsigned index = 0;
  uint64_t offset = 0;
};

/// What a shared block is, before any run.
struct Origin {
  /// A part of the size, which may be a symbol until the block is accessed.
  struct Factor {
    Term value;
    int low, high;
  };

  BlockKind kind;
  /// Of the whole if that has a size, and else of an array of such.
  mlir::Type type;
  Key key = 0;
  Referrer referrer;
  /// The name of a global or a function.
  mlir::StringAttr symbol;
  /// Where this does not hold, pointers into the block are null.
  Term present = Term::boolean(true);
  /// The size in bytes is that of `type` times these.
  llvm::SmallVector<Factor, 3> factors;
  /// Whether the size is a guess, as the program does not state it.
  bool guessedSize = false;
  /// The bytes that the program's own types say it has, whatever the factors.
  uint64_t leastSize = 0;
  /// Whether a POINTER may point to it, and whether any callee may reach it.
  bool isTarget = false, isExposed = false;
  /// Whether callees leave it as it is, and whether it is two plain arguments.
  bool isReadOnly = false, isAliased = false;
  /// Of the pointers in it: whether their arrays have no gaps, and whether a
  /// plain reference may be null.
  bool holdsContiguous = false, holdsOptionals = false;

  /// What the runs have done with it. Only the input's run counts as writing.
  bool wasPassed = false, wasAccessed = false, wasCompared = false,
       wasWritten = false;
  /// Whether it may be a view of memory of any other type.
  bool isMemRef = false;
  /// For a procedure of another file: the binding by which the type that
  /// `referrer` describes knows it.
  mlir::StringAttr method;
};

class Scenario {
public:
  /// `search` is the source too, or null if the source gives constants.
  Scenario(LoadedModule &input, Layouts &layouts, const Bounds &bounds,
           InputSource &source, Search *search = nullptr);

  LoadedModule &input;
  Layouts &layouts;
  const Bounds &bounds;
  Search *const search;
  Cells cells;
  /// Whether mutable globals start with their initial values, and not with any.
  bool fromInitializers = false;
  /// Whether an external call leaves memory as it is, and returns zero.
  bool inertCalls = false;
  /// Whether calls of Flang's runtime have their meaning, or are all events.
  bool modelsRuntime = true;
  Data arguments;

  /// Whether another source could have given another run.
  bool dependsOnSource() const { return drewFromSource; }
  InputSource &draw() {
    drewFromSource = true;
    return source;
  }

  size_t blockCount() const { return origins.size(); }
  const Origin &originOf(BlockId block) const {
    return *origins[indexOf(block)];
  }
  Origin &originOf(BlockId block) { return *origins[indexOf(block)]; }
  BlockId addBlock(Origin origin);
  /// The block of a function or a global, or zero if no run has needed it.
  BlockId knownBlockOf(mlir::StringAttr symbol) const {
    return symbols.lookup(symbol);
  }
  /// The block of a function or a global.
  BlockId blockOf(mlir::Operation *symbol);
  /// The block whose address stands for the type in a descriptor.
  BlockId blockOf(fir::RecordType type);
  /// The inverse, or null.
  fir::RecordType typeOf(BlockId block) const {
    return describedTypes.lookup(block);
  }
  /// Whether a pointer is not null.
  Term isAssociated(const Scalar &pointer) const;

  /// What a shared block holds at first, in epoch zero, or after the external
  /// call of that number, counted from one.
  llvm::ArrayRef<Byte> contents(BlockId block, unsigned epoch);
  /// The same for a local block of the input program.
  llvm::ArrayRef<Byte> contents(BlockId block, unsigned epoch,
                                const Layout &layout, uint64_t size);
  /// The first contents of a shared block, if a run has needed them.
  std::optional<llvm::ArrayRef<Byte>> knownContents(BlockId block) const;

  /// All contents that runs have needed, by block and epoch.
  using Contents = llvm::SmallDenseMap<std::pair<BlockId, unsigned>,
                                       llvm::ArrayRef<Byte>, 8>;
  const Contents &allContents() const { return made; }

  /// An object that a POINTER or a TARGET argument may share.
  struct Target {
    mlir::Type element;
    Descriptor object;
    bool contiguous;
    /// Which others may be the same object.
    enum Sharing : uint8_t {
      WithTargets,
      /// An allocation, or an array of explicit shape, which no other dummy is.
      WithPointers,
      /// A plain dummy, which may be another if neither is written.
      IfUnwritten,
    } sharing = WithTargets;
    /// The external call from which on pointers to it exist, or zero.
    unsigned epoch = 0;
    /// Whether all that is known of it is that a POINTER points to it.
    bool isPointee = false;
  };
  llvm::SmallVector<Target, 0> targets;

  /// Notes that a proof rests on a definition, if the linker may take another.
  void noteIfWeak(mlir::Operation *symbol);
  /// Notes that a proof leaves some inputs out.
  void noteBound(const llvm::Twine &bound) {
    if (search)
      search->cuts.insert(bound.str());
  }
  /// Whether the source also gives rare inputs.
  bool isExhaustive() const { return source.isExhaustive(); }
  /// One of `count` structures of an input, of which the first is the usual.
  /// A search tries another only if, after the run, it `matters`.
  unsigned vary(Key key, unsigned count, std::function<bool(unsigned)> matters);

  /// Whether the input's unordered loops run backwards.
  bool reversesLoops = false;
  /// Whether some integer of the input is far from zero.
  bool hasLargeInteger = false;
  /// The events whose effects may not be as free as they are taken to be.
  llvm::SmallVector<unsigned, 0> opaqueEpochs;

private:
  uint64_t pinSize(const Origin &origin);
  llvm::ArrayRef<Byte> makeDescription(BlockId block, mlir::Type layout);
  llvm::ArrayRef<Byte> makeContents(BlockId block, unsigned epoch);

  InputSource &source;
  bool drewFromSource = false;
  llvm::SmallVector<std::unique_ptr<Origin>, 8> origins;
  unsigned globalCount = 0;
  llvm::SmallDenseMap<mlir::StringAttr, BlockId, 8> symbols;
  llvm::SmallDenseMap<mlir::Type, BlockId> types;
  llvm::SmallDenseMap<BlockId, fir::RecordType> describedTypes;
  Contents made;
};

/// The roots of keys.
enum : Key { argumentsKey = 1, globalsKey, callsKey, localsKey, libertiesKey };

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_SCENARIO_H
