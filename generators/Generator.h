// What all generators of MLIR modules have in common.

#ifndef FIRFUZZ_GENERATORS_GENERATOR_H
#define FIRFUZZ_GENERATORS_GENERATOR_H

#include "generators/Choices.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/SetVector.h"
#include <vector>

namespace firfuzz {

enum class Profile {
  /// Only shapes that Flang's lowering emits.
  Lowered,
  /// Whatever keeps the documented rules of its ops.
  Valid,
  /// Also what breaks a rule that the verifier does not check. A pass that
  /// fails on that is not at fault, so only the tests of our own passes use it.
  Verified,
};

struct Program {
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// What the program exercises, as string literals of the form `group.name`:
  /// `result.record`, `call.dispatch`. Engines steer by them and reports count
  /// them.
  llvm::SmallSetVector<llvm::StringRef, 32> features;
};

/// Turns any bytes into a valid program, the same in every context.
using Generator = Program (*)(mlir::MLIRContext &, Choices &, Profile);

/// Bytes for a generator, enough for a program of full size.
std::vector<uint8_t> randomBytes(uint64_t seed);

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_GENERATOR_H
