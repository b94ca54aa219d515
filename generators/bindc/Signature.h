// The signature of a procedure that Fortran and C share, in neither's words.

#ifndef FIRFUZZ_GENERATORS_BINDC_SIGNATURE_H
#define FIRFUZZ_GENERATORS_BINDC_SIGNATURE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace firfuzz::bindc {

/// From simplest to most unusual.
enum class Kind {
  Int64,
  Double,
  Int32,
  Float,
  Int16,
  Int8,
  Bool,
  Char,
  Pointer,
  FunctionPointer,
  ComplexDouble,
  ComplexFloat,
  Int128,
  /// The 80 bits of the x87.
  Extended,
  Quad,
  ComplexExtended,
  ComplexQuad,
  /// An argument without VALUE, and one that is a character.
  Reference,
  Text,
  Struct,
};

/// What a kind other than `Struct` is.
struct Scalar {
  Kind kind;
  /// As a feature, and its spelling in each language.
  llvm::StringRef feature, fortran, c, fir;
  /// In bytes, where a pointer has eight.
  unsigned size;
  enum Family { Integer, Real, Complex, Address, Other } family;
  /// Each half of a complex number. For the rest, the kind itself.
  Kind part = kind;
};

llvm::ArrayRef<Scalar> allScalars();

struct Type {
  Kind kind = Kind::Int64;
  std::vector<Type> members;
  /// The elements of a member that is an array, and else zero.
  unsigned extent = 0;

  bool operator==(const Type &) const = default;

  bool isStruct() const { return kind == Kind::Struct; }
  bool isByReference() const {
    return kind == Kind::Reference || kind == Kind::Text;
  }
  /// Whether it is an integer that a convention may want extended.
  bool isNarrowInteger() const;
  /// Not for a struct.
  const Scalar &scalar() const { return allScalars()[size_t(kind)]; }
  uint64_t size() const;
  unsigned alignment() const;
  /// Whether `test` holds for it, or for any member at any depth.
  bool holds(llvm::function_ref<bool(const Type &)> test) const;
  /// As in `{float[2], {int8}}`.
  std::string str() const;
};

enum class Direction { IntoFortran, IntoC };

struct Signature {
  std::vector<Type> arguments;
  std::optional<Type> result;
  /// Whether Fortran calls C through a procedure pointer.
  bool indirect = false;
  /// The one way in which it is called, if not in both.
  std::optional<Direction> only;

  bool operator==(const Signature &) const = default;

  bool goes(Direction direction) const { return !only || only == direction; }
  bool holds(llvm::function_ref<bool(const Type &)> test) const;
  /// String literals such as `struct.nested`.
  std::set<llvm::StringRef> features() const;
  /// As in `double (int64, {float[2]})`.
  std::string str() const;
};

} // namespace firfuzz::bindc

#endif // FIRFUZZ_GENERATORS_BINDC_SIGNATURE_H
