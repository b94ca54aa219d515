// How a result travels after the abstract-result rewrite. This is written apart
// from the pass, so that a mistake in one does not hide in the other.

#ifndef FIRFUZZ_SEMANTICS_INTERPRETER_ABI_H
#define FIRFUZZ_SEMANTICS_INTERPRETER_ABI_H

#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace firfuzz::semantics {

/// The convention of an output program. The input's is `Unchanged`.
enum class Abi { Unchanged, Reference, Box };

enum class Passing {
  AsResult,
  /// In a buffer that a new first argument points to, or describes.
  ByReference,
  ByDescriptor,
  /// A C_PTR or a C_FUNPTR, returned as its address.
  AsAddress,
};

inline Passing passingOf(Abi abi, mlir::TypeRange results, bool isBindC) {
  if (abi == Abi::Unchanged || results.size() != 1)
    return Passing::AsResult;
  mlir::Type type = results[0];
  if (fir::isa_builtin_cptr_type(type))
    return Passing::AsAddress;
  if (mlir::isa<fir::BaseBoxType>(type))
    return Passing::ByReference;
  if (!mlir::isa<fir::SequenceType>(type) &&
      (!mlir::isa<fir::RecordType>(type) || isBindC))
    return Passing::AsResult;
  return abi == Abi::Box ? Passing::ByDescriptor : Passing::ByReference;
}

inline bool usesBuffer(Passing passing) {
  return passing == Passing::ByReference || passing == Passing::ByDescriptor;
}

inline bool isBindC(fir::FortranProcedureFlagsEnumAttr flags) {
  return flags && bitEnumContainsAny(flags.getValue(),
                                     fir::FortranProcedureFlagsEnum::bind_c);
}

inline bool isBindC(mlir::func::FuncOp function) {
  return isBindC(mlir::dyn_cast_or_null<fir::FortranProcedureFlagsEnumAttr>(
      function->getDiscardableAttr("fir.proc_attrs")));
}

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_INTERPRETER_ABI_H
