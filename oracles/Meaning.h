// What the oracles of meaning share.

#ifndef FIRFUZZ_ORACLES_MEANING_H
#define FIRFUZZ_ORACLES_MEANING_H

#include "semantics/interpreter/Abi.h"
#include "subjects/Pipeline.h"

namespace firfuzz {

inline semantics::Abi abiOf(Rewrite rewrite) {
  return rewrite == Rewrite::None  ? semantics::Abi::Unchanged
         : rewrite == Rewrite::Box ? semantics::Abi::Box
                                   : semantics::Abi::Reference;
}

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_MEANING_H
