// Shrinks a generated program by way of the bytes that it was made from.

#ifndef FIRFUZZ_REDUCER_BYTES_H
#define FIRFUZZ_REDUCER_BYTES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include <functional>
#include <vector>

namespace firfuzz {

/// A generator. It is asked for the `lowered` profile, or else for `valid`, and
/// gives null if it has no such profile.
using ProgramOfBytes = std::function<mlir::OwningOpRef<mlir::ModuleOp>(
    mlir::MLIRContext &, llvm::ArrayRef<uint8_t> bytes, bool lowered)>;

/// Where a generated program came from.
struct Origin {
  ProgramOfBytes generate;
  std::vector<uint8_t> bytes;
  bool lowered = false;
};

/// Cuts off, deletes and zeroes runs of `bytes` while `improves` accepts the
/// result, which it is asked at most `budget` times.
void shrinkBytes(std::vector<uint8_t> &bytes, unsigned budget,
                 llvm::function_ref<bool(llvm::ArrayRef<uint8_t>)> improves);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_BYTES_H
