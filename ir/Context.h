// The dialects and passes that firfuzz knows: fir-opt's, those of mlir-opt
// that work on the same dialects, and its own.

#ifndef FIRFUZZ_IR_CONTEXT_H
#define FIRFUZZ_IR_CONTEXT_H

#include "mlir/IR/MLIRContext.h"
#include <memory>

namespace firfuzz {

void registerDialects(mlir::DialectRegistry &registry);

/// Makes every pass available by name. Later calls do nothing.
void registerPasses();

/// A single-threaded context with the dialects that generators use loaded.
/// A context never frees a type, so long runs renew theirs.
std::unique_ptr<mlir::MLIRContext> createContext();

} // namespace firfuzz

#endif // FIRFUZZ_IR_CONTEXT_H
