// Follows an address back to the storage that it points into.

#ifndef FIRFUZZ_REDUCER_STORAGE_H
#define FIRFUZZ_REDUCER_STORAGE_H

#include "mlir/IR/Value.h"

namespace firfuzz {

/// Whether `type` is a reference, a pointer or a descriptor.
bool isAddress(mlir::Type type);

/// Whether `type` is an array, a record or a descriptor: what the
/// abstract-result rewrite returns through memory.
bool isAggregate(mlir::Type type);

/// The operand that `value` is a cast, a part or a descriptor of, or null.
mlir::Value viewedBy(mlir::Value value);

/// The end of the chain of viewedBy().
mlir::Value storageOf(mlir::Value address);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_STORAGE_H
