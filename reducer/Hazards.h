// The abstract-result rewrite moves a result into its caller's buffer. A hazard
// is a reason why doing so without a copy may be wrong at some op.
//
// Hazards are the words that the causes of such failures are put in. They are
// cheap guesses that decide no verdict, and a failure with none of them is
// named by its ops instead.

#ifndef FIRFUZZ_REDUCER_HAZARDS_H
#define FIRFUZZ_REDUCER_HAZARDS_H

#include "mlir/IR/BuiltinOps.h"
#include <set>

namespace firfuzz {

/// Clauses that can follow "when". They are string literals.
using Hazards = std::set<llvm::StringRef>;

Hazards hazardsAt(mlir::Operation *op);
Hazards hazardsIn(mlir::ModuleOp module);

/// The one that names the cause, or nothing if there is none.
llvm::StringRef leadingHazard(const Hazards &hazards);

/// The array, record or descriptor that `op` returns as its first result, or
/// null.
mlir::Value returnedAggregate(mlir::Operation *op);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_HAZARDS_H
