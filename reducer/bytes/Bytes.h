// Shrinks a generated program by way of the bytes that it was made from.

#ifndef FIRFUZZ_REDUCER_BYTES_BYTES_H
#define FIRFUZZ_REDUCER_BYTES_BYTES_H

#include "subjects/TestCase.h"
#include <vector>

namespace firfuzz {

/// Cuts off, deletes and zeroes runs of `bytes` while `improves` accepts the
/// result, which it is asked at most `budget` times.
void shrinkBytes(std::vector<uint8_t> &bytes, unsigned budget,
                 llvm::function_ref<bool(llvm::ArrayRef<uint8_t>)> improves);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_BYTES_BYTES_H
