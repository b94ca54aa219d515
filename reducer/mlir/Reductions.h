// The reductions, by the file that holds them. To add one, write its function
// and give it a row in Reducer.cpp.
//
// A reduction walks the editor's module, calls take() at each site where it
// could make a change, and makes the change if that returns true. The result
// need not verify, but it must be simpler in a way that no reduction undoes.

#ifndef FIRFUZZ_REDUCER_MLIR_REDUCTIONS_H
#define FIRFUZZ_REDUCER_MLIR_REDUCTIONS_H

#include "ir/Editor.h"

namespace firfuzz {

// Symbols.cpp
/// Erases symbols, or only their bodies while something names them.
void dropSymbols(Editor &);
/// Turns initialisers, GPU functions and the like into top-level functions.
void moveToFunctions(Editor &);

// Blocks.cpp
void takeFirstBranches(Editor &);
void takeLastBranches(Editor &);
/// Replaces a branch with one of its edges, or with a return.
void redirectBranches(Editor &);
void mergeBlocks(Editor &);
void dropBlockArguments(Editor &);

// Ops.cpp
/// Erases ops without effects or uses, and declarations that nothing names.
void dropUnusedCode(Editor &);
/// Erases ops together with what depends on their results.
void dropOps(Editor &);
/// Ends a function after an op, and returns that op's results.
void returnEarly(Editor &);

// Values.cpp
void replaceWithArguments(Editor &);
void replaceWithConstants(Editor &);
/// Replaces a result with a value that it was made from.
void forwardValues(Editor &);
/// Makes a transfer act on all its lanes.
void dropMasks(Editor &);
void foldOps(Editor &);

// Functions.cpp
void dropArguments(Editor &);
void dropResults(Editor &);

// Calls.cpp
void makeCallsDirect(Editor &);
void inlineCalls(Editor &);

// Regions.cpp
/// Replaces an op with one pass through one of its regions.
void inlineRegions(Editor &);
/// Drops a result of a conditional, or a value that a loop carries.
void dropCarriedValues(Editor &);

// Memory.cpp
/// Replaces whatever writes into some storage with a store to all of it.
void storeWholeValues(Editor &);
/// Replaces the address of a part with a cast of the address of the whole.
void castAddresses(Editor &);

// Affine.cpp
/// Drops an operator from an affine map or set, or one of several bounds.
void simplifyMaps(Editor &);
void dropMapOperands(Editor &);
/// These leave an affine nest with only plain loops and accesses.
void makeAccessesAffine(Editor &);
void makeLoopsSequential(Editor &);

// Attributes.cpp
void dropAttributesByName(Editor &);
void dropAttributes(Editor &);

// Types.cpp
/// Replaces a type with a simpler one throughout the module.
void shrinkTypes(Editor &);
/// The same, but numbers go on to be scalars, and integers to be bytes.
void shrinkTypesToBytes(Editor &);

// Constants.cpp
void shrinkConstants(Editor &);
void mergeConstants(Editor &);

// Names.cpp
void renameSymbols(Editor &);
void renameVariables(Editor &);
void renameRecords(Editor &);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_MLIR_REDUCTIONS_H
