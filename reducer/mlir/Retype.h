// Replaces types throughout a module, and mends the ops that depend on them.

#ifndef FIRFUZZ_REDUCER_MLIR_RETYPE_H
#define FIRFUZZ_REDUCER_MLIR_RETYPE_H

#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SetVector.h"

namespace firfuzz {

/// Adds `type` and then the types within it, which for a record are those of
/// its fields. C_PTR and C_FUNPTR have none.
void collectTypes(mlir::Type type, llvm::SetVector<mlir::Type> &types);

/// Every type of a value or a function in `module`, in order of appearance.
llvm::SetVector<mlir::Type> typesIn(mlir::ModuleOp module);

/// A context defines each record name once, so a changed record is a new one.
struct RecordPlan {
  std::string name;
  fir::RecordType::TypeVector fields;
};

struct Retyping {
  /// Replaced as they are, with no look inside.
  llvm::DenseMap<mlir::Type, mlir::Type> types;
  /// Made anew, with their fields retyped. Every record that holds a changed
  /// type needs a plan.
  llvm::DenseMap<mlir::Type, RecordPlan> records;
};

/// Fails if an op cannot follow the change, and the module is then unusable.
mlir::LogicalResult retype(mlir::ModuleOp module, Retyping retyping);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_MLIR_RETYPE_H
