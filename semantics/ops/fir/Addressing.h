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

/// The count of `first:last:step`.
Scalar extentOfTriplet(Machine &m, const Scalar &first, const Scalar &last,
                       const Scalar &step);

/// A `fir.shape`, `fir.shape_shift` or `fir.shift`. What it lacks is empty.
struct Shape {
  /// `shape` may be null.
  Shape(Machine &m, mlir::Value shape);
  Shape(Machine &m, mlir::ValueRange origins, mlir::ValueRange extents);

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

/// `box` as a value of `type`.
Datum boxOf(Machine &m, fir::BaseBoxType type, Descriptor box);

/// What `fir.load`, `fir.store` and `fir.convert` do.
Datum load(Machine &m, mlir::Value reference, mlir::Type type);
void store(Machine &m, mlir::Value reference, mlir::Type type,
           const Datum &datum);
Datum convert(Machine &m, const Datum &value, mlir::Type source,
              mlir::Type target);

/// A part of an aggregate.
struct Part {
  Scalar offset;
  const Layout *layout;
};
/// Follows field numbers and subscripts, which start at zero.
Part partOf(Machine &m, const Layout &whole, llvm::ArrayRef<Scalar> path);

/// The bytes of `aggregate` for `user` to change. A chain of inserts works in
/// place, or an initializer would take time quadratic in its size.
Bytes changeable(Machine &m, mlir::Operation *user, mlir::Value aggregate);

/// The op that made a slice. Its operands still have the values that it saw, as
/// it dominates its user.
fir::SliceOp sliceOf(Machine &m, mlir::Value slice);

/// The operands of a `fir.slice`, or those that `fircg` has in its place.
struct Slice {
  Slice(fir::SliceOp op)
      : Slice(op.getTriples(), op.getFields(), op.getSubstr()) {}
  /// `slice` may be null.
  Slice(Machine &m, mlir::Value slice) {
    if (slice)
      *this = sliceOf(m, slice);
  }
  Slice(mlir::ValueRange triples, mlir::ValueRange fields,
        mlir::ValueRange substring)
      : triples(triples), fields(fields), substring(substring) {}

  bool takesPart() const { return !fields.empty() || !substring.empty(); }
  explicit operator bool() const { return !triples.empty() || takesPart(); }

  mlir::ValueRange triples, fields, substring;
};

/// Whether a slice takes one element, and no range, in that dimension.
bool isScalarSubscript(const Slice &slice, unsigned dimension);
/// The component, or the start of the substring, that a slice takes of each
/// element.
Part partOf(Machine &m, mlir::Type element, const Slice &slice);

/// What `fir.is_contiguous_box` gives. An input's run notes where the other
/// answer is right too.
Scalar testContiguity(Machine &m, const Descriptor &box, bool onlyInnermost);

// The meanings that ops of FIR share with their counterparts in `fircg`.

Scalar addressOfElement(Machine &m, mlir::Value base, const Shape &shape,
                        const Slice &slice, mlir::ValueRange subscripts,
                        mlir::ValueRange parameters);
/// `source` is null, or has the dynamic type.
void embox(Machine &m, mlir::Value result, mlir::Value address,
           const Shape &shape, const Slice &slice, mlir::ValueRange parameters,
           mlir::Value source);
void rebox(Machine &m, mlir::Value result, mlir::Value source,
           const Shape &shape, const Slice &slice);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_OPS_FIR_ADDRESSING_H
