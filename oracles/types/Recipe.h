// A recipe spells a type by its registered name and the parameters of its
// `get`:
//
//   ["fir.ptr", ["fir.array", array<i64: 2, 3>, ["builtin.f32"], array<i64>]]
//
// Programs hold recipes in place of types, so that they can be stored whatever
// the printer and the parser under test make of the type. A record is
// ["fir.type", name, packed, [lengths], [fields]], or its name alone inside
// itself.

#ifndef FIRFUZZ_ORACLES_TYPES_RECIPE_H
#define FIRFUZZ_ORACLES_TYPES_RECIPE_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Diagnostics.h"
#include <vector>

namespace firfuzz {

/// One parameter, made in some context. The member in use depends on the kind.
struct Parameter {
  int64_t number = 0;
  llvm::ArrayRef<int64_t> numbers;
  llvm::StringRef text;
  llvm::SmallVector<mlir::Type, 1> types;

  bool operator==(const Parameter &) const = default;
};
using Parameters = llvm::SmallVector<Parameter, 3>;

/// A class of types, as its header declares it.
struct TypeKind {
  using EmitError = llvm::function_ref<mlir::InFlightDiagnostic()>;

  llvm::StringRef name;
  /// A letter a parameter: `n`umber, `a`rray of them, `s`tring, `t`ype, `l`ist
  /// of types.
  std::string signature;
  mlir::Type (*get)(mlir::MLIRContext *, const Parameters &);
  /// Both are null for a kind with no `verify`.
  llvm::LogicalResult (*verify)(EmitError, mlir::MLIRContext *,
                                const Parameters &) = nullptr;
  mlir::Type (*getChecked)(EmitError, mlir::MLIRContext *,
                           const Parameters &) = nullptr;
  /// A trait or interface on which lookup and the declaration disagree, if any.
  llvm::StringRef (*findMislookup)(mlir::Type);
  /// Attaches MemRefElementTypeInterface. Null if the kind declares it.
  void (*attachInterface)(mlir::MLIRContext &) = nullptr;
  /// How C++ names the class and the types of the parameters, and whether `get`
  /// takes the context before them.
  llvm::StringRef className;
  std::vector<llvm::StringRef> parameterTypes;
  bool takesContext = false;
};

llvm::ArrayRef<TypeKind> allTypeKinds();

/// Makes types from recipes in one context, each once.
class TypeMaker {
public:
  struct Made {
    mlir::ArrayAttr recipe;
    const TypeKind *kind;
    Parameters parameters;
    /// Indices into made(), all lower than this one's.
    llvm::SmallVector<size_t, 2> parts;
    /// Null if the kind is not registered.
    mlir::Type type;
    bool legal = true;
  };

  /// Defining a record is not safe beside other threads, so it can be left out.
  TypeMaker(mlir::MLIRContext &context, llvm::ArrayRef<TypeKind> kinds,
            bool defineRecords = true)
      : context(context), kinds(kinds), defineRecords(defineRecords) {}

  /// The index in made(), or nothing if `recipe` or a part of it is no recipe
  /// of a type that can be made.
  std::optional<size_t> make(mlir::Attribute recipe);
  llvm::ArrayRef<Made> made() const { return results; }

private:
  bool addPart(mlir::Attribute recipe, Made &whole);

  mlir::MLIRContext &context;
  llvm::ArrayRef<TypeKind> kinds;
  bool defineRecords;
  std::vector<Made> results;
  llvm::DenseMap<mlir::Attribute, size_t> indices;
};

/// Whether the parameters are legal. A kind's `verify` defines that.
bool isLegal(const TypeKind &kind, mlir::MLIRContext *context,
             const Parameters &parameters);

/// C++ statements that make the types of `maker` in a variable `context`. The
/// last one is called `type`.
std::string cppOf(const TypeMaker &maker);

/// The members of a record from a list of types: `f0`, `f1` and so on.
llvm::SmallVector<std::pair<std::string, mlir::Type>>
recordMembers(const Parameter &list, const char *prefix);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_TYPES_RECIPE_H
