// What firfuzz refuses to read. MLIR parses, verifies and prints by recursion,
// and a few aliases can stand for more text than memory holds.

#ifndef FIRFUZZ_IR_INPUTLIMITS_H
#define FIRFUZZ_IR_INPUTLIMITS_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Operation.h"

namespace firfuzz {

/// A module with many derived types is about 1 MB.
constexpr size_t maxInputBytes = 64 << 20;
/// Of brackets, regions or types. Real modules stay under 40, and the parser
/// overflows its stack at about 5,000.
constexpr unsigned maxNesting = 500;
/// The parts of one type or attribute, with its aliases written out. Flang's
/// largest, its run-time type descriptor, has a few hundred.
constexpr size_t maxParts = 100'000;

/// The offset of the first bracket of `text` that is too deep, if any.
std::optional<size_t> findDeepBracket(llvm::StringRef text);

/// Reports an error at the first op with a region, type or attribute past the
/// limits. It need not verify.
mlir::LogicalResult checkLimits(mlir::Operation *root);

} // namespace firfuzz

#endif // FIRFUZZ_IR_INPUTLIMITS_H
