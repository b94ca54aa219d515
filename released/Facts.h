// What release 0.1 declared in reducer/Facts.h, and nothing here uses.

#ifndef FIRFUZZ_RELEASED_FACTS_H
#define FIRFUZZ_RELEASED_FACTS_H

#include "triage/abstract-result/ResultClassifier.h"

namespace firfuzz {

inline Facts factsOf(mlir::Operation *op, bool rewritesResults) {
  return rewritesResults ? ResultClassifier().factsOf(op)
                         : Classifier().factsOf(op);
}

inline Facts tellingFactsOf(mlir::Operation *op, bool rewritesResults) {
  return rewritesResults ? ResultClassifier().tellingFactsOf(op)
                         : Classifier().tellingFactsOf(op);
}

} // namespace firfuzz

#endif // FIRFUZZ_RELEASED_FACTS_H
