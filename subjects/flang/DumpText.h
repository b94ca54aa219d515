// What can be told from the text of a dump. Parsing costs far more, above all
// for derived types, which Flang spells out in full at each mention.

#ifndef FIRFUZZ_SUBJECTS_FLANG_DUMPTEXT_H
#define FIRFUZZ_SUBJECTS_FLANG_DUMPTEXT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace firfuzz {

llvm::StringRef withoutBanner(llvm::StringRef dump);

/// The text of each op at the top of a module, as MLIR indents it.
std::vector<llvm::StringRef> topLevelOpsIn(llvm::StringRef module);

/// The same however the op is indented.
uint64_t hashOfOp(llvm::StringRef op);

/// Empty if the op is no symbol.
llvm::StringRef symbolDefinedBy(llvm::StringRef op);

/// `text` in which a derived type goes by its name alone, once it has been
/// spelled out or if it `isKnown`.
std::string
withoutKnownFields(llvm::StringRef text,
                   llvm::function_ref<bool(llvm::StringRef name)> isKnown);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_DUMPTEXT_H
