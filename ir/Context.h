// The dialects and passes that firfuzz knows: fir-opt's, mlir-opt's and its
// own.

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

/// The same, without the dialects of plugins and what they attach to others.
std::unique_ptr<mlir::MLIRContext> createPackagedContext();

} // namespace firfuzz

#endif // FIRFUZZ_IR_CONTEXT_H
