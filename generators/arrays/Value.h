// Fortran's types and values, as far as the generator needs them to work out
// what a program must compute.

#ifndef FIRFUZZ_GENERATORS_ARRAYS_VALUE_H
#define FIRFUZZ_GENERATORS_ARRAYS_VALUE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/FormatVariadic.h"
#include <complex>
#include <string>
#include <vector>

namespace firfuzz::arrays {

template <typename... Values>
std::string text(const char *form, Values &&...values) {
  return llvm::formatv(/*Validate=*/false, form,
                       std::forward<Values>(values)...);
}

/// Tables name a category by its letter.
enum Category : char {
  Integer = 'i',
  Real = 'r',
  Complex = 'z',
  Logical = 'l',
  Character = 'c',
  /// The case's one derived type, `t`.
  Record = 't',
  /// `class(t)`, whose dynamic type is always the extension `te`.
  Polymorphic = 'p',
};

struct Type {
  Category category = Integer;
  int kind = 4;
  int length = 0;

  bool operator==(const Type &) const = default;
  bool is(llvm::StringRef categories) const {
    return categories.contains(category);
  }
  Type withLength(int other) const { return {category, kind, other}; }
  /// As in a declaration, with its own length unless another is given.
  std::string spelling(llvm::StringRef otherLength = "") const;
  /// As in an array constructor.
  std::string specifier() const;
  /// The KIND argument of an intrinsic that is to give this type, if it needs
  /// one.
  std::string kindArgument() const;
};

/// Extents, or lower bounds.
using Shape = llvm::SmallVector<int, 4>;

int sizeOf(llvm::ArrayRef<int> shape);
/// The subscripts, from zero, of an element in array element order.
Shape subscriptsOf(int element, llvm::ArrayRef<int> shape);
int elementAt(llvm::ArrayRef<int> subscripts, llvm::ArrayRef<int> shape);
/// The elements of each line along a dimension, in the order of the others.
std::vector<std::vector<int>> linesOf(llvm::ArrayRef<int> shape, int dimension);
Shape without(Shape shape, int dimension);
Shape with(Shape shape, int dimension, int extent);

struct Scalar {
  Scalar(double real = 0) : number(real) {}
  Scalar(std::complex<double> number) : number(number) {}
  Scalar(std::string characters) : characters(std::move(characters)) {}

  double real() const { return number.real(); }
  int64_t whole() const { return int64_t(real()); }
  bool isTrue() const { return real() != 0; }

  /// A logical is zero or one.
  std::complex<double> number;
  std::string characters;
  /// Those of a record.
  std::vector<Scalar> components;
  /// Set for a component in storage that is another variable's.
  Scalar *shared = nullptr;
};

/// As the relational operators do, for any type that has an order.
int compare(const Scalar &first, const Scalar &second);

/// In array element order.
using Elements = std::vector<Scalar>;

/// The element of an array, or the scalar that stands for each.
inline const Scalar &broadcast(const Elements &elements, size_t i) {
  return elements[elements.size() == 1 ? 0 : i];
}

/// The greatest magnitude that a number may have. Reals stay so small and so
/// coarse that every order of evaluation is exact.
double limitOf(Type type);
bool fits(const Scalar &value, Type type);
/// As intrinsic assignment converts.
Scalar convert(Scalar value, Type type);

/// For a value of an intrinsic type.
std::string literalOf(const Scalar &value, Type type);

/// What one element of a designator names.
struct Cell {
  Scalar *scalar;
  enum Part { Whole, RealPart, ImaginaryPart, Substring } part = Whole;
  int from = 0, length = 0;

  Scalar load() const;
  /// Cells that name components stay valid.
  void store(const Scalar &value) const;
};

} // namespace firfuzz::arrays

#endif // FIRFUZZ_GENERATORS_ARRAYS_VALUE_H
