// A module, with the tables that running it needs.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_LOADEDMODULE_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_LOADEDMODULE_H

#include "semantics/memory/Datum.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/MapVector.h"
#include <memory>

namespace firfuzz::semantics {

/// The values of one function or initializer. All its calls in all runs share
/// them, so that a call allocates nothing; a recursive one saves them first.
struct Frame {
  llvm::SmallVector<Datum *, 0> values;
  unsigned activeCalls = 0;
};

/// What a function says of an argument, in its attributes or its `fir.declare`.
struct Dummy {
  /// The first two hold if either says so.
  bool isTarget = false, isOptional = false;
  /// The same, if neither leaves it out.
  bool isAlwaysTarget = false, isAlwaysOptional = false;
  bool isContiguous = false, isIntentIn = false, isHostTuple = false;
  /// LLVM's attributes.
  bool noAlias = false, noCapture = false, noRead = false, noWrite = false,
       nonNull = false, noUndef = false;
};

struct DerivedType;

/// The module must outlive this, and stay as it is.
class LoadedModule {
public:
  explicit LoadedModule(mlir::ModuleOp module);

  /// A top-level function or global, of FIR or of the `llvm` dialect, or null.
  mlir::Operation *lookup(mlir::StringAttr name) const {
    return symbols.lookup(name);
  }
  /// The mutable globals with the TARGET attribute.
  llvm::ArrayRef<fir::GlobalOp> targets() const { return targetGlobals; }

  /// The global that describes a derived type to the runtime, or null.
  fir::GlobalOp describerOf(fir::RecordType type);
  /// The inverse, for a type that has type info.
  fir::RecordType typeDescribedBy(mlir::StringAttr global);
  fir::TypeInfoOp infoOf(fir::RecordType type) const {
    return typeInfos.lookup(type);
  }
  /// Null for a type that extends none.
  fir::RecordType parentOf(fir::RecordType type) const;
  /// The types in the module that a `class(type)` can have; `type` may be null.
  llvm::SmallVector<mlir::Type> extensionsOf(fir::RecordType type) const;
  /// The procedure that `method` is bound to in `type`, or null.
  mlir::StringAttr bindingOf(fir::RecordType type,
                             mlir::StringAttr method) const;

  /// The names of the bindings of `type`, in the order of its table.
  llvm::SmallVector<mlir::StringAttr> methodsOf(fir::RecordType type) const;
  /// Whether it is a constant, or is internal and only ever read.
  bool keepsInitialValue(fir::GlobalOp global);
  /// A type that stands for those with which other files extend `type`.
  static fir::RecordType foreignExtensionOf(fir::RecordType type);
  llvm::ArrayRef<Dummy> dummiesOf(mlir::Operation *function);
  /// Whether some op has yet to be lowered to a test of contiguity.
  bool testsContiguity();
  /// Values of these types that no op defines, for `user` to set.
  mlir::ValueRange standIns(mlir::Operation *user, mlir::FunctionType types);

  Frame &frameOf(mlir::Operation *owner);
  Datum &addSlot(Frame &frame, mlir::Value value);

  mlir::ModuleOp module;
  llvm::DenseMap<mlir::Value, Datum *> slots;
  /// Whether it has a function of the `llvm` dialect with a body.
  bool hasLoweredCode = false;
  /// What the runtime has looked up so far.
  llvm::DenseMap<mlir::Type, std::shared_ptr<const DerivedType>> derivedTypes;

private:
  llvm::DenseMap<mlir::StringAttr, mlir::Operation *> symbols;
  llvm::SmallVector<fir::GlobalOp> targetGlobals;
  llvm::SmallMapVector<mlir::Type, fir::TypeInfoOp, 4> typeInfos;
  llvm::SmallDenseMap<mlir::Type, fir::GlobalOp> describers;
  llvm::SmallDenseMap<mlir::Operation *, std::unique_ptr<Frame>, 16> frames;
  /// Slots never move, and come in chunks to spare allocations.
  static constexpr unsigned chunkSize = 64;
  llvm::SmallVector<std::unique_ptr<Datum[]>> chunks;
  llvm::SmallDenseMap<mlir::Operation *, std::vector<Dummy>> dummies;
  /// The symbols that the module does more with than read, once it is known.
  std::optional<llvm::DenseSet<mlir::StringAttr>> written;
  std::optional<llvm::DenseMap<mlir::StringAttr, fir::RecordType>> described;
  std::optional<bool> hasContiguityTest;
  llvm::DenseMap<std::pair<mlir::Operation *, mlir::Type>,
                 std::unique_ptr<mlir::Block>>
      standInBlocks;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_LOADEDMODULE_H
