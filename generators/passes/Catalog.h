// The passes of the suite, each with what it acts on.

#ifndef FIRFUZZ_GENERATORS_PASSES_CATALOG_H
#define FIRFUZZ_GENERATORS_PASSES_CATALOG_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace firfuzz::passgen {

/// A pass that has several rows is drawn as much more often.
struct PassRow {
  llvm::StringRef name;
  /// The Themes whose programs it acts on.
  unsigned themes;
  /// Words of the form `name` or `name=a|b`. Each is given half of the time, or
  /// always if it starts with `!`.
  llvm::StringRef options;
  /// The starts of the names of the rules that its programs should have.
  llvm::StringRef rules;
  /// The passes that have to come before it.
  llvm::StringRef after;
  /// Whether its output is outside its themes, so that no pass may follow by
  /// chance.
  bool isLast = false;
};

llvm::ArrayRef<PassRow> catalog();

} // namespace firfuzz::passgen

#endif // FIRFUZZ_GENERATORS_PASSES_CATALOG_H
