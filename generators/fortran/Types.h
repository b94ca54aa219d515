// The type of a result, and its values as Fortran text.
//
// Every value stands for a small number: 5 is `5`, `5.5`, `.true.` or `'555'`.
// The elements of an array and the components of a record count on from there.
// The callee computes them from its argument, and the caller compares them with
// constants.

#ifndef FIRFUZZ_GENERATORS_FORTRAN_TYPES_H
#define FIRFUZZ_GENERATORS_FORTRAN_TYPES_H

#include "generators/fortran/Plan.h"
#include "generators/fortran/Text.h"

namespace firfuzz::fortran {

/// A constant, or an integer expression plus a constant.
struct Number {
  std::string base;
  int offset = 0;

  Number operator+(int more) const { return {base, offset + more}; }
  std::string str() const;
};

enum class Family { Integer, Real, Complex, Logical, Character, CPtr, CFunPtr };

struct Scalar {
  llvm::StringRef name;
  Family family;
  int kind;
  /// Empty if it is not interoperable.
  llvm::StringRef cType;
};

/// The scalar type of an option of `type` or `fieldN`.
const Scalar &scalarNamed(llvm::StringRef name);

struct Field {
  std::string name;
  const Scalar *type;
  /// `scalar`, `array`, `nested` or `allocatable`.
  llvm::StringRef form;
};

/// Of a component that is an array. Three make odd sizes and padding.
constexpr int fieldExtent = 3;

/// A scalar within an element of the result.
struct Leaf {
  /// As Fortran and C select it, as in `%c2(1)` and `.c2[0]`.
  std::string path, cPath;
  const Scalar *type;
  /// Its number, relative to the element's.
  int offset;
};

/// The type of one element of the result.
class ResultType {
public:
  /// Names that are global end in `suffix`.
  explicit ResultType(const Plan &plan, std::string suffix = {});

  bool isIntrinsic() const;
  bool isCharacter() const { return scalar && plan.holds("character"); }
  /// Whether it can be read and written without defined I/O.
  bool isTransferable() const;
  llvm::ArrayRef<Field> fields() const { return components; }
  std::vector<Leaf> leaves() const;

  /// The length of a character result whose function is given `k`.
  Number length(const Number &k) const;
  /// As an entity is declared. `length` matters only to characters.
  std::string declared(const std::string &length) const;
  /// The dynamic type, as ALLOCATE, a constructor or a type guard names it.
  std::string dynamic(const std::string &length) const;
  /// The derived types it needs.
  Lines definitions() const;

  /// An expression of exactly this type, for `number`.
  std::string value(const Number &number, const Number &length) const;
  std::string value(const Scalar &type, const Number &number,
                    const Number &length) const;
  /// A condition that holds if `designator` is not `expected`.
  static std::string differs(const Scalar &type, const std::string &designator,
                             const std::string &expected);

  /// Null for a record or a procedure.
  const Scalar *scalar = nullptr;

private:
  std::string fieldDeclaration(const Field &field) const;

  const Plan &plan;
  std::string suffix;
  std::vector<Field> components;
};

} // namespace firfuzz::fortran

#endif // FIRFUZZ_GENERATORS_FORTRAN_TYPES_H
