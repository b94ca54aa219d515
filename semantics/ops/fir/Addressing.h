// What the ops of FIR share in finding an element, a component or a section.

#ifndef FIRFUZZ_SEMANTICS_OPS_FIR_ADDRESSING_H
#define FIRFUZZ_SEMANTICS_OPS_FIR_ADDRESSING_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// An integer operand, widened to 64 bits with its sign.
Scalar wordOf(Machine &m, mlir::Value value);
/// The length of a string, from an op's type parameters.
Scalar lengthOf(Machine &m, mlir::ValueRange parameters);
Scalar sizeOfElement(Machine &m, mlir::Type element,
                     mlir::ValueRange parameters);

/// A `fir.shape`, `fir.shape_shift` or `fir.shift`. What it lacks is empty.
struct Shape {
  /// `shape` may be null.
  Shape(Machine &m, mlir::Value shape);

  Scalar origin(unsigned dimension) const {
    return origins.empty() ? word(1) : origins[dimension];
  }

  llvm::SmallVector<Scalar, 3> origins, extents;
};

/// The address, extents and strides of the array that a reference or a
/// descriptor stands for, with the lower bounds of `shape`. A reference needs
/// `elementSize`.
Descriptor viewOf(Machine &m, mlir::Value base, const Shape &shape,
                  const Scalar &elementSize);

/// A part of an aggregate.
struct Part {
  Scalar offset;
  const Layout *layout;
};
/// Follows field numbers and subscripts, which start at zero.
Part partOf(Machine &m, const Layout &whole, llvm::ArrayRef<Scalar> path);

/// The op that made a slice. Its operands still have the values that it saw, as
/// it dominates its user.
fir::SliceOp sliceOf(Machine &m, mlir::Value slice);
/// Whether a slice takes one element, and no range, in that dimension.
bool isScalarSubscript(fir::SliceOp slice, unsigned dimension);
/// The component, or the start of the substring, that a slice takes of each
/// element.
Part partOf(Machine &m, mlir::Type element, fir::SliceOp slice);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_OPS_FIR_ADDRESSING_H
