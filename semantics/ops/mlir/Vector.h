// What the files of the vector dialect share.

#ifndef FIRFUZZ_SEMANTICS_OPS_MLIR_VECTOR_H
#define FIRFUZZ_SEMANTICS_OPS_MLIR_VECTOR_H

#include "semantics/interpreter/OpTable.h"
#include "semantics/ops/Shapes.h"

namespace firfuzz {

/// The mask of the `vector.mask` around `op`, or null.
mlir::Value maskAround(mlir::Operation *op);

/// Loads and stores a vector whose first lane is at `start`.
void loadVector(Machine &m, mlir::Value result, mlir::Value memref,
                llvm::ArrayRef<Scalar> start);
void storeVector(Machine &m, mlir::Value vector, mlir::Value memref,
                 llvm::ArrayRef<Scalar> start);

void addVectorAccessOps(OpTable &table);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_OPS_MLIR_VECTOR_H
