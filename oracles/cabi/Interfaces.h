// Finds the BIND(C) procedures that a file defines or declares.

#ifndef FIRFUZZ_ORACLES_CABI_INTERFACES_H
#define FIRFUZZ_ORACLES_CABI_INTERFACES_H

#include "generators/bindc/Signature.h"
#include "subjects/Target.h"
#include "subjects/flang/FortranSource.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz::bindc {

struct Interface {
  /// Its name in C, or in Fortran if it has none there.
  std::string name;
  Signature signature;
  /// The part of it that no Signature can stand for, if there is one.
  std::string obstacle;
};

/// Also those that nothing calls, which Flang never lowers. Fails if the source
/// does not compile for `target`.
llvm::Expected<std::vector<Interface>> interfacesIn(const FortranSource &source,
                                                    const Target &target);

std::vector<Interface> interfacesIn(mlir::ModuleOp module);

/// A module of FIR that declares `signature`.
std::string declarationOf(const Signature &signature, const Target &target);

} // namespace firfuzz::bindc

#endif // FIRFUZZ_ORACLES_CABI_INTERFACES_H
