// What the runtime knows of a derived type, and how it initializes, finalizes
// and destroys objects. An object of another type needs none of that.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_DERIVEDTYPES_H
#define FIRFUZZ_SEMANTICS_RUNTIME_DERIVEDTYPES_H

#include "semantics/runtime/Array.h"

namespace firfuzz::semantics {

/// Always that of the input. An output's tables are judged as globals.
struct DerivedType {
  /// Flang's numbers for special bindings. Each rank has a final subroutine.
  enum Special {
    ScalarAssignment = 1,
    ElementalAssignment = 2,
    ElementalFinal = 7,
    AssumedRankFinal = 8,
    ScalarFinal = 9,
  };

  static const DerivedType &of(Execution &e, fir::RecordType type);

  bool needsInitialization = true, mayNeedFinalization = true;
  /// Whether another file has its special bindings.
  bool isImported = false;
  llvm::SmallDenseMap<int, mlir::StringAttr> specials;
  /// For each component, the global with its default value, or null.
  llvm::SmallVector<mlir::StringAttr> defaults;
  /// These two look into components that are not allocatable too.
  bool hasAllocatables = false, hasDefinedAssignment = false;
};

/// One component of one element.
struct Component {
  const Layout &layout;
  unsigned index;
  uint64_t offset;

  bool isAllocatable() const;
  /// Its type if it is a record, or an array of such.
  fir::RecordType record() const;
  Scalar addressIn(const Array &whole, uint64_t element) const;
  /// Its object, or nothing if it is not allocated.
  std::optional<Array> in(const Array &whole, uint64_t element) const;
};

/// Visits each component of each element, and cuts a run that nests too deep.
void forEachComponent(
    const Array &array,
    llvm::function_ref<void(const Component &, uint64_t element)> visit);

/// Calls a special binding with objects as its arguments.
void callBinding(mlir::StringAttr procedure, llvm::ArrayRef<Array> objects);

void initialize(const Array &array);
void finalize(const Array &array);
/// Deallocates the allocatable components, and finalizes nothing.
void destroyComponents(const Array &array);
/// The same, and frees the object.
void release(const Array &array);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_DERIVEDTYPES_H
