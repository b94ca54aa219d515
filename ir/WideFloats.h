// MLIR prints an `f80` or an `f128` as a decimal number, and reads that as a
// double. Hexadecimal loses nothing.

#ifndef FIRFUZZ_IR_WIDEFLOATS_H
#define FIRFUZZ_IR_WIDEFLOATS_H

#include "mlir/IR/Operation.h"
#include <string>

namespace firfuzz {

/// Puts the floats of `op` that are no doubles in hexadecimal, in its `text`.
void spellWideFloats(mlir::Operation *op, std::string &text);

/// `text`, which MLIR printed, with its wide floats in hexadecimal. Numbers
/// that `input` has too stay, since they were read as doubles there.
std::string withExactFloats(llvm::StringRef text, llvm::StringRef input = {});

} // namespace firfuzz

#endif // FIRFUZZ_IR_WIDEFLOATS_H
