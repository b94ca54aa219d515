// Makes a case simpler by changing its choices. Every candidate is built and
// run by the generator anew, so it conforms and expects the right values.

#ifndef FIRFUZZ_GENERATORS_ARRAYS_SHRINK_H
#define FIRFUZZ_GENERATORS_ARRAYS_SHRINK_H

#include "generators/arrays/ArraysGenerator.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace firfuzz::arrays {

/// Says which of some cases are still of interest. They come several at a time,
/// since one program can hold them all. It may stop at the first that is.
using CaseTest = llvm::function_ref<std::vector<bool>(llvm::ArrayRef<Case>)>;

/// Ends early once `isEnough` holds of the best case so far.
Case shrink(Case best, CaseTest areInteresting,
            llvm::function_ref<bool(const Case &)> isEnough = {});

} // namespace firfuzz::arrays

#endif // FIRFUZZ_GENERATORS_ARRAYS_SHRINK_H
