// Follows an address back to the storage that it points into.

#ifndef FIRFUZZ_IR_STORAGE_H
#define FIRFUZZ_IR_STORAGE_H

#include "mlir/IR/Value.h"

namespace firfuzz {

/// Whether `type` is a reference, a pointer or a descriptor.
bool isAddress(mlir::Type type);

/// Whether `type` is an array, a record or a descriptor: what the
/// abstract-result rewrite returns through memory.
bool isAggregate(mlir::Type type);

/// The array, record or descriptor that `op` returns as its first result, or
/// null.
mlir::Value returnedAggregate(mlir::Operation *op);

/// The operand that `value` is a cast, a part or a descriptor of, or null.
mlir::Value viewedBy(mlir::Value value);

/// The end of the chain of viewedBy().
mlir::Value storageOf(mlir::Value address);

} // namespace firfuzz

#endif // FIRFUZZ_IR_STORAGE_H
