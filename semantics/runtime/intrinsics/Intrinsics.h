// Fortran's intrinsics on arrays and strings. Each is defined once, for its op
// of HLFIR and for its procedure in the runtime. An `Array` that is returned is
// new, on the heap. DIM counts from one.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_INTRINSICS_INTRINSICS_H
#define FIRFUZZ_SEMANTICS_RUNTIME_INTRINSICS_INTRINSICS_H

#include "semantics/ops/Lanewise.h"
#include "semantics/runtime/Array.h"

namespace firfuzz::semantics {

using OptionalArray = std::optional<Array>;

/// The vectors that run along one dimension of an array, in the order of the
/// other subscripts. Without a dimension, the whole array is one.
struct Lines {
  Lines(const Array &array, std::optional<int64_t> dim);

  /// The number in the array of element `position` of a line.
  uint64_t index(uint64_t line, uint64_t position) const {
    return line % step + step * (position + length * (line / step));
  }

  /// Those of the other dimensions.
  Position extents;
  uint64_t count = 1, length, step = 1;
};

// Reductions.cpp

enum class Reduction {
  Sum,
  Product,
  Maxval,
  Minval,
  IAll,
  IAny,
  IParity,
  All,
  Any,
  Parity,
  Count,
};

/// The elements that a reduction looks at.
struct Selection {
  Array array;
  std::optional<int64_t> dim;
  OptionalArray mask;
};

/// Without a type, the result has that of the array.
Array reduce(Reduction reduction, const Selection &selection,
             mlir::Type type = {});
/// MAXLOC and MINLOC.
Array locate(Extreme extreme, const Selection &selection, const Scalar &back,
             mlir::Type type);
Array findloc(const Selection &selection, const Array &target, bool back,
              mlir::Type type);
Array dotProduct(const Array &a, const Array &b, mlir::Type type);
Array matmul(const Array &a, const Array &b, mlir::Type type);

// Transformations.cpp

/// A view of a matrix, and no copy.
Array transposed(const Array &matrix);
Array cshift(const Array &array, const Array &shift, int64_t dim);
Array eoshift(const Array &array, const Array &shift,
              const OptionalArray &boundary, int64_t dim);
Array reshape(const Array &source, const Array &shape, const OptionalArray &pad,
              const OptionalArray &order);

// Characters.cpp. A search or a comparison is undefined on a string that has
// poison anywhere.

/// Below, at or above zero, as 32 bits. The shorter is padded with blanks.
Scalar compareStrings(const Array &a, const Array &b);
/// INDEX, as 64 bits.
Scalar indexOfSubstring(const Array &string, const Array &substring,
                        const Scalar &back);
Array trim(const Array &string);
Array concatenate(llvm::ArrayRef<Array> strings);
/// MAX and MIN, whose result is as long as the longest.
Array extremeString(Extreme extreme, llvm::ArrayRef<Array> strings);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_INTRINSICS_INTRINSICS_H
