// The facts of an op that matter to the abstract-result rewrite.

#ifndef FIRFUZZ_TRIAGE_ABSTRACT_RESULT_RESULTFACTS_H
#define FIRFUZZ_TRIAGE_ABSTRACT_RESULT_RESULTFACTS_H

#include "triage/Classifier.h"

namespace firfuzz {

/// Adds what sets `type` apart from the simplest types, as nouns.
void addTypeFacts(mlir::Type type, Facts &facts);

Facts resultFactsOf(mlir::Operation *op);

/// The op's name, and how it passes its results.
Facts formOf(mlir::Operation *op);

/// `facts` as they would be of `op`, if that differs only in what a reduction
/// replaces at one step: the kind of call or function, and whether a result is
/// a C pointer. Otherwise, none.
Facts inFormOf(mlir::Operation *op, Facts facts);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_ABSTRACT_RESULT_RESULTFACTS_H
