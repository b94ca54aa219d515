// Makes Fortran text smaller, statement by statement and flag by flag.

#ifndef FIRFUZZ_REDUCER_FORTRAN_STATEMENTS_H
#define FIRFUZZ_REDUCER_FORTRAN_STATEMENTS_H

#include "subjects/flang/FortranSource.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace firfuzz {

/// The smallest text found that `isInteresting` accepts. It sees each text at
/// most once, and each that it accepts is the best so far.
std::string
reduceStatements(const FortranSource &source,
                 llvm::function_ref<bool(const std::string &)> isInteresting);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_FORTRAN_STATEMENTS_H
