// What reductions compute with.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_INTRINSICS_NUMBERS_H
#define FIRFUZZ_SEMANTICS_RUNTIME_INTRINSICS_NUMBERS_H

#include "semantics/ops/FastMath.h"
#include "semantics/runtime/Array.h"

namespace firfuzz::semantics {

/// The type of a sum or a product of two.
mlir::Type commonType(Execution &e, mlir::Type a, mlir::Type b);

/// Arithmetic on the values of one type. Logicals are added by OR, and
/// multiplied by AND.
class Numbers {
public:
  Numbers(Execution &e, mlir::Type type);

  Datum constant(int value) const;
  /// What MAXVAL or MINVAL gives for no elements.
  Scalar limit(Extreme extreme) const;
  /// An element of any numeric type, converted to this one.
  Datum at(const Array &array, uint64_t index) const;
  Datum add(const Datum &a, const Datum &b) const;
  Datum multiply(const Datum &a, const Datum &b) const;
  Datum conjugate(const Datum &a) const;
  /// Whether `value` takes the place of `best`. Anything but a NaN takes that
  /// of a NaN, and with `back` a tie does too.
  Scalar beats(Extreme extreme, const Scalar &value, const Scalar &best,
               const Term &back) const;
  Scalar equal(const Datum &a, const Datum &b) const;

private:
  bool isLogical() const { return mlir::isa<fir::LogicalType>(layout.type); }
  Datum onFloats(const Datum &a, const Datum &b, FloatFormula formula) const;

  Machine &m;
  const Layout &layout;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_INTRINSICS_NUMBERS_H
