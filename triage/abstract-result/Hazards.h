// The abstract-result rewrite moves a result into its caller's buffer. A hazard
// is a reason why doing so without a copy may be wrong at some op.
//
// Hazards are the words that the causes of such failures are put in. They are
// cheap guesses that decide no verdict, and a failure with none of them is
// named by its ops instead.

#ifndef FIRFUZZ_TRIAGE_ABSTRACT_RESULT_HAZARDS_H
#define FIRFUZZ_TRIAGE_ABSTRACT_RESULT_HAZARDS_H

#include "ir/Storage.h"
#include "triage/Classifier.h"
#include "mlir/IR/BuiltinOps.h"

namespace firfuzz {

Hazards hazardsAt(mlir::Operation *op);
Hazards hazardsIn(mlir::ModuleOp module);

/// The one that names the cause, or nothing if there is none.
llvm::StringRef leadingHazard(const Hazards &hazards);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_ABSTRACT_RESULT_HAZARDS_H
