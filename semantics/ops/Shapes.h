// Positions in vectors, tensors, memrefs and loop nests.

#ifndef FIRFUZZ_SEMANTICS_OPS_SHAPES_H
#define FIRFUZZ_SEMANTICS_OPS_SHAPES_H

#include "semantics/interpreter/Machine.h"
#include "mlir/IR/OpDefinition.h"

namespace firfuzz {

using Position = llvm::SmallVector<int64_t, 4>;
using Scalars = llvm::SmallVector<Scalar, 4>;

inline Scalar indexScalar(int64_t value) { return {Term::constant(64, value)}; }

/// The values of a list of scalar operands, and of constants of type `index`.
Scalars scalarsOf(Machine &m, llvm::ArrayRef<mlir::OpFoldResult> list);
Scalars scalarsOf(Machine &m, mlir::ValueRange values);

/// The fixed shape of a vector or a tensor. That of a scalar is empty.
llvm::ArrayRef<int64_t> shapeOf(Machine &m, mlir::Type type);
size_t laneCount(Machine &m, mlir::Type type);

/// The shape that a scalar, a vector or a tensor has on this path, and its
/// elements in row-major order.
Position extentsOf(Machine &m, mlir::Value value);
llvm::ArrayRef<Scalar> elementsOf(Machine &m, mlir::Value value);
/// Sets `result`, whose type must allow that shape.
void setShaped(Machine &m, mlir::Value result, llvm::ArrayRef<int64_t> shape,
               llvm::ArrayRef<Scalar> elements);
/// The shape that these sizes give on this path. Undefined if one is negative.
Position pickShape(Machine &m, llvm::ArrayRef<Scalar> sizes);

/// For a rule of a pure op. An input that breaks it is undefined. An output may
/// have hoisted the op, so there this returns false, and the op gives poison.
bool keepsRule(Machine &m, const Term &holds, const char *why);
/// Sets a vector or a tensor to poison, with no elements if its type allows.
void setPoison(Machine &m, mlir::Value result);

/// Visits the positions of a shape in row-major order.
void forEachPosition(llvm::ArrayRef<int64_t> shape,
                     llvm::function_ref<void(Position)> visit);
size_t laneNumber(llvm::ArrayRef<int64_t> shape,
                  llvm::ArrayRef<int64_t> position);
const Scalar &laneAt(Machine &m, mlir::Value value,
                     llvm::ArrayRef<int64_t> position);
/// Sets each lane of `result` to what `lane` gives for its position.
void tabulate(Machine &m, mlir::Value result,
              llvm::function_ref<Scalar(Position)> lane);

/// Sets `result` to the part of `whole` at `indices`, which cover the leading
/// dimensions, or to `whole` with `part` there. Out of bounds it is poison.
void extractPart(Machine &m, mlir::Value result, mlir::Value whole,
                 llvm::ArrayRef<Scalar> indices);
void insertPart(Machine &m, mlir::Value result, mlir::Value whole,
                llvm::ArrayRef<Scalar> indices, mlir::Value part);

/// The address of an element of a memref. Undefined out of bounds.
Scalar elementAddress(Machine &m, mlir::Value memref,
                      llvm::ArrayRef<Scalar> indices);
/// The same where the indices may run past their dimensions.
Scalar uncheckedAddress(Machine &m, mlir::Value memref,
                        llvm::ArrayRef<Scalar> indices);

/// The values from `lower` up to but without `upper`.
struct LoopRange {
  Scalar lower, upper, step;
  bool isUnsigned = false;
  /// Whether the trips may run in any order.
  bool isUnordered = false;
};

/// Calls `body` with the counters of each trip of a loop nest, outermost first.
void forEachTrip(Machine &m, llvm::ArrayRef<LoopRange> ranges,
                 llvm::function_ref<void(Data counters)> body);

/// Runs a loop whose body takes the counter and what the last trip yielded.
void runCountedLoop(Machine &m, mlir::Operation *loop, const LoopRange &range,
                    mlir::ValueRange initial);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_OPS_SHAPES_H
