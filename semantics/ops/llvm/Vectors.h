#ifndef FIRFUZZ_SEMANTICS_OPS_LLVM_VECTORS_H
#define FIRFUZZ_SEMANTICS_OPS_LLVM_VECTORS_H

#include "semantics/interpreter/OpTable.h"

namespace firfuzz {

/// They come with the arithmetic of the `llvm` dialect.
void addLLVMVectorOps(OpTable &table);

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_OPS_LLVM_VECTORS_H
