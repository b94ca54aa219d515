// Prints IR so that reading it back gives the same.

#ifndef FIRFUZZ_IR_PRINTING_H
#define FIRFUZZ_IR_PRINTING_H

#include "mlir/IR/Operation.h"
#include <string>

namespace firfuzz {

/// `op` in custom form where it verifies and that can be read back, and else in
/// generic form.
std::string printed(mlir::Operation *op);

/// Nearly always the same in half the time, as it does not read the text back.
std::string printedUnchecked(mlir::Operation *op);

} // namespace firfuzz

#endif // FIRFUZZ_IR_PRINTING_H
