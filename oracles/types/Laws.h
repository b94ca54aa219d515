// What the `types` oracle checks: the laws of the type uniquer, of the
// verifier, and of copying a program.

#ifndef FIRFUZZ_ORACLES_TYPES_LAWS_H
#define FIRFUZZ_ORACLES_TYPES_LAWS_H

#include "oracles/Verdict.h"
#include "oracles/types/Recipe.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"

namespace firfuzz {

/// A promise, and the installed header that makes it.
struct Law {
  llvm::StringRef promise, header;
  FailureMode mode = FailureMode::Plain;
};

/// Adds a `type-contract` failure, unless `judgement` has one of this cause.
/// For `accepted`, see Failure.
void breach(Judgement &judgement, const Law &law, llvm::StringRef symbol,
            const llvm::Twine &cause, const llvm::Twine &detail,
            llvm::StringRef accepted = {});

/// Checks each type that a `firfuzz.type` recipe in `module` spells, and each
/// of its parts. Returns how many different types that was.
unsigned checkTypeLaws(mlir::ModuleOp module, Judgement &judgement,
                       llvm::ArrayRef<TypeKind> kinds = allTypeKinds());

/// Breaks the first op of each name in each way that applies to it, one at a
/// time, and expects `verifier` to object. Returns how many programs that was.
unsigned checkVerifier(
    mlir::ModuleOp module, Judgement &judgement,
    llvm::function_ref<mlir::LogicalResult(mlir::Operation *)> verifier =
        [](mlir::Operation *op) { return mlir::verify(op); });

/// A clone of `module`, and what is read back from each of its printed forms,
/// is the same program.
void checkCopies(mlir::ModuleOp module, Judgement &judgement);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_TYPES_LAWS_H
