// Which lines a transformation changed.

#ifndef FIRFUZZ_REPORTS_DIFF_H
#define FIRFUZZ_REPORTS_DIFF_H

#include "llvm/ADT/StringRef.h"
#include <vector>

namespace firfuzz {

struct DiffLine {
  llvm::StringRef text;
  /// Whether the other side lacks it.
  bool changed = true;
};

struct Diff {
  std::vector<DiffLine> before, after;
};

/// Marks as few lines as it can. Indentation and the numbers of temporaries do
/// not count, because one removed op renumbers all that follow.
Diff diffLines(llvm::StringRef before, llvm::StringRef after);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_DIFF_H
