// Every FIR type, nested in every legal way, and the `types` suite's programs.

#ifndef FIRFUZZ_GENERATORS_TYPES_TYPEGENERATOR_H
#define FIRFUZZ_GENERATORS_TYPES_TYPEGENERATOR_H

#include "generators/Generator.h"

namespace firfuzz {

/// Whether a program that has this type can be stored. The parser refuses some
/// legal records.
bool survivesText(mlir::Type type);

/// A small, legal type of any kind that survives text. A record's name follows
/// from its contents.
mlir::Type drawAnyType(mlir::MLIRContext &context, Choices &choices);

/// The kinds of type that are drawn, by their registered names: `fir.array`.
std::vector<llvm::StringRef> drawnTypeKinds();

/// Declarations that each carry the recipe of a type (oracles/types/Recipe.h).
/// Some are illegal at the outermost level.
Program generateTypeRecipes(mlir::MLIRContext &context, Choices &choices);

} // namespace firfuzz

#endif // FIRFUZZ_GENERATORS_TYPES_TYPEGENERATOR_H
