// The causes of a mismatch in which no value is wrong.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_RESOURCES_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_RESOURCES_H

#include "llvm/ADT/StringRef.h"

namespace firfuzz::semantics {

constexpr char extraLeak[] = "extra leak", stackGrows[] = "stack grows";

inline bool isAboutResources(llvm::StringRef cause) {
  return cause == extraLeak || cause == stackGrows;
}

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_RESOURCES_H
