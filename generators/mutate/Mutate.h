// Makes one small change to a module, of the sort that a wrong pass makes.

#ifndef FIRFUZZ_GENERATORS_MUTATE_MUTATE_H
#define FIRFUZZ_GENERATORS_MUTATE_MUTATE_H

#include "generators/Choices.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

/// One kind of change. To add one, give it a row in Mutate.cpp.
struct Mutation {
  llvm::StringRef name;
  bool (*appliesTo)(mlir::Operation *);
  /// Returns whether it changed anything.
  bool (*apply)(mlir::Operation *, Choices &);

  bool hasSiteIn(mlir::ModuleOp module) const;
  /// Applies it to one of the ops of `module`, if there is one to apply it to.
  bool applyIn(mlir::ModuleOp module, Choices &choices) const;
};

llvm::ArrayRef<Mutation> allMutations();

/// Changes one constant, predicate, flag, attribute, op, operand or global, and
/// returns whether it changed anything. `module` must verify, and may no longer
/// do so afterwards.
bool mutateOnce(mlir::ModuleOp module, Choices &choices);

/// Copies the body of a function of `donor` into one of `module`, where it
/// takes values and gives its results. Returns whether there was one that fits.
bool splice(mlir::ModuleOp module, mlir::ModuleOp donor, Choices &choices);

/// Has each unused number returned, or else passed to an external function. A
/// pass would otherwise drop the op that makes it, right or wrong.
void observeUnusedResults(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_MUTATE_MUTATE_H
