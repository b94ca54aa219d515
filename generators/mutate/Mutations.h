// The rows of the table in Mutate.cpp: for each, where it applies and what it
// does.

#ifndef FIRFUZZ_GENERATORS_MUTATE_MUTATIONS_H
#define FIRFUZZ_GENERATORS_MUTATE_MUTATIONS_H

#include "generators/mutate/Mutate.h"

namespace firfuzz::mutate {

/// A value of the same type, or null if `value` is no number or text.
mlir::Attribute otherValue(mlir::Attribute value, Choices &);
void toggle(mlir::Operation *, llvm::StringRef unitAttribute);
/// The values of `type` that `op` could use.
llvm::SmallVector<mlir::Value> valuesAt(mlir::Operation *op, mlir::Type type);
bool holdsFIR(mlir::Operation *);

// Attributes.cpp
bool isConstant(mlir::Operation *);
bool changeConstant(mlir::Operation *, Choices &);
bool hasPredicate(mlir::Operation *);
bool changePredicate(mlir::Operation *, Choices &);
bool hasFlags(mlir::Operation *);
bool changeFlag(mlir::Operation *, Choices &);
bool hasPositions(mlir::Operation *);
bool changePosition(mlir::Operation *, Choices &);
bool passesArguments(mlir::Operation *);
bool changeConvention(mlir::Operation *, Choices &);

// Ops.cpp
bool hasRelatives(mlir::Operation *);
bool replaceByRelative(mlir::Operation *, Choices &);
bool isStatement(mlir::Operation *);
bool eraseRepeatOrMove(mlir::Operation *, Choices &);
bool hasLikeOperands(mlir::Operation *);
bool swapOperands(mlir::Operation *, Choices &);
bool hasOperands(mlir::Operation *);
bool changeUse(mlir::Operation *, Choices &);
bool useConstant(mlir::Operation *, Choices &);

// Symbols.cpp
bool isGlobal(mlir::Operation *);
bool changeGlobal(mlir::Operation *, Choices &);
bool namesSymbol(mlir::Operation *);
bool nameAnotherSymbol(mlir::Operation *, Choices &);

} // namespace firfuzz::mutate

#endif // FIRFUZZ_GENERATORS_MUTATE_MUTATIONS_H
