// A module, with the tables that running it needs.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_LOADEDMODULE_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_LOADEDMODULE_H

#include "semantics/memory/Datum.h"
#include "flang/Optimizer/Dialect/FIROps.h"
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

/// The module must outlive this, and stay as it is.
class LoadedModule {
public:
  explicit LoadedModule(mlir::ModuleOp module);

  /// A top-level function or global, or null.
  mlir::Operation *lookup(mlir::StringAttr name) const {
    return symbols.lookup(name);
  }
  /// The mutable globals with the TARGET attribute.
  llvm::ArrayRef<fir::GlobalOp> targets() const { return targetGlobals; }

  /// The global that describes a derived type to the runtime, or null.
  fir::GlobalOp describerOf(fir::RecordType type);
  /// Null for a type that extends none.
  fir::RecordType parentOf(fir::RecordType type) const;
  /// The types in the module that a `class(type)` can have; `type` may be null.
  llvm::SmallVector<mlir::Type> extensionsOf(fir::RecordType type) const;
  /// The procedure that `method` is bound to in `type`, or null.
  mlir::StringAttr bindingOf(fir::RecordType type,
                             mlir::StringAttr method) const;

  Frame &frameOf(mlir::Operation *owner);
  Datum &addSlot(Frame &frame, mlir::Value value);

  mlir::ModuleOp module;
  llvm::DenseMap<mlir::Value, Datum *> slots;

private:
  llvm::DenseMap<mlir::StringAttr, mlir::Operation *> symbols;
  llvm::SmallVector<fir::GlobalOp> targetGlobals;
  llvm::SmallMapVector<mlir::Type, fir::TypeInfoOp, 4> typeInfos;
  llvm::SmallDenseMap<mlir::Type, fir::GlobalOp> describers;
  llvm::SmallDenseMap<mlir::Operation *, std::unique_ptr<Frame>, 16> frames;
  /// Slots never move, and come in chunks to spare allocations.
  static constexpr unsigned chunkSize = 64;
  llvm::SmallVector<std::unique_ptr<Datum[]>> chunks;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_LOADEDMODULE_H
