// A user's test of what is interesting, as C-Reduce and llvm-reduce take it.

#ifndef FIRFUZZ_REDUCER_SCRIPT_H
#define FIRFUZZ_REDUCER_SCRIPT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <chrono>

namespace firfuzz {

/// Runs `script` in an empty folder, in which `text` is the file `name`, and
/// with that file's path as its argument. Returns whether it exits with 0.
llvm::Expected<bool> scriptAccepts(llvm::StringRef script, llvm::StringRef name,
                                   llvm::StringRef text,
                                   std::chrono::seconds limit);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_SCRIPT_H
