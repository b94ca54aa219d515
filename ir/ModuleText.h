// Reads the files that users give, as they really come.

#ifndef FIRFUZZ_IR_MODULETEXT_H
#define FIRFUZZ_IR_MODULETEXT_H

#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

/// The text or bytecode of one module.
struct ModuleText {
  std::string file;
  std::string contents;
  /// Where in the file it starts.
  unsigned line = 1;

  bool isBytecode() const;
  /// An error that names the line and column of a position in `contents`.
  llvm::Error errorAt(size_t offset, const llvm::Twine &message) const;
};

/// Goes by the extension.
bool isIR(llvm::StringRef path);

/// A whole file (`-` is standard input) as bytecode, or as UTF-8 with no BOM.
llvm::Expected<ModuleText> readInputFile(llvm::StringRef path);

/// The modules of a file, split at `// -----` and at
/// Flang's `IR Dump` banners. There is at least one.
llvm::Expected<std::vector<ModuleText>> readSources(llvm::StringRef path);

/// The same, for a command that takes exactly one module.
llvm::Expected<ModuleText> readSource(llvm::StringRef path);

} // namespace firfuzz

#endif // FIRFUZZ_IR_MODULETEXT_H
