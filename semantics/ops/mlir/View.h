// A memref as its ops see it.

#ifndef FIRFUZZ_SEMANTICS_OPS_MLIR_VIEW_H
#define FIRFUZZ_SEMANTICS_OPS_MLIR_VIEW_H

#include "semantics/interpreter/OpTable.h"
#include "semantics/ops/Shapes.h"

namespace firfuzz {

/// The lanes of a memref, by name. A layout that is not strided is taken to be
/// the identity, which loads and stores cannot tell from it.
struct View {
  Scalar base, offset = indexScalar(0);
  Scalars sizes, strides;
  /// Whether the op that makes it breaks one of its rules.
  Term broken;

  static View of(Machine &m, mlir::Value memref);
  /// Row-major, with no gaps.
  static View dense(const Scalar &base, llvm::ArrayRef<Scalar> sizes);

  /// It is a rule that the type of `result` agrees.
  void assignTo(Machine &m, mlir::Value result) const;
};

/// Sets `result` to new memory, in the layout that its type states.
void allocateMemRef(Machine &m, mlir::Value result, Machine::Storage storage,
                    llvm::ArrayRef<Scalar> sizes);
/// Copies the elements at the positions below `sizes`.
void copyMemRef(Machine &m, mlir::Value from, mlir::Value to,
                llvm::ArrayRef<Scalar> sizes);

// These have files of their own, and come with the ops of `memref`.
void addViewOps(OpTable &table);
void addBufferizationOps(OpTable &table);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_OPS_MLIR_VIEW_H
