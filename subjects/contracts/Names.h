// The names that Flang's passes may give to symbols.

#ifndef FIRFUZZ_SUBJECTS_CONTRACTS_NAMES_H
#define FIRFUZZ_SUBJECTS_CONTRACTS_NAMES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace firfuzz {

/// `external-name-interop`: an external procedure or a COMMON block gets the
/// name that other compilers give it, with or without an underscore.
llvm::SmallVector<std::string, 2> externalNames(llvm::StringRef name);

/// `compiler-generated-names`: what the compiler made up loses its dots, which
/// some assemblers refuse.
llvm::SmallVector<std::string, 2> assemblerNames(llvm::StringRef name);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_CONTRACTS_NAMES_H
