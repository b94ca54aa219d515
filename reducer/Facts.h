// What can be said of an op in words that hold no name, number or size. A fact
// that is true of an op in a reduced program was as a rule true of it before.

#ifndef FIRFUZZ_REDUCER_FACTS_H
#define FIRFUZZ_REDUCER_FACTS_H

#include "mlir/IR/Operation.h"
#include <set>
#include <string>

namespace firfuzz {

using Facts = std::set<std::string>;

/// Adds what sets `type` apart from the simplest types, as nouns.
void addTypeFacts(mlir::Type type, Facts &facts);

/// With `rewritesResults`, the facts are those that matter to the
/// abstract-result rewrite. Without, they say where the operands come from.
Facts factsOf(mlir::Operation *op, bool rewritesResults);

/// The facts by which a failure at `op` is known again. Where the op has a
/// hazard, its type is no more than what reduction happened to leave.
Facts tellingFactsOf(mlir::Operation *op, bool rewritesResults);

/// `facts` as they would be of `op`, if that differs only in what a reduction
/// replaces at one step: the kind of call or function, and whether a result is
/// a C pointer. Otherwise, none.
Facts inFormOf(mlir::Operation *op, Facts facts);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_FACTS_H
