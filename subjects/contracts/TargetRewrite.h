// The contract of `target-rewrite`: it splits and coerces arguments and results
// in the ways of semantics/interpreter/Marshalling.h.

#ifndef FIRFUZZ_SUBJECTS_CONTRACTS_TARGETREWRITE_H
#define FIRFUZZ_SUBJECTS_CONTRACTS_TARGETREWRITE_H

#include "llvm/ADT/StringRef.h"

namespace firfuzz {

constexpr llvm::StringLiteral targetRewrite = "target-rewrite";

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_CONTRACTS_TARGETREWRITE_H
