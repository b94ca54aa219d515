// Reads the files that users give, as they really come.

#ifndef FIRFUZZ_ORACLES_INPUT_H
#define FIRFUZZ_ORACLES_INPUT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

/// The text or bytecode of one module.
struct Source {
  std::string file;
  std::string contents;
  /// Where in the file it starts.
  unsigned line = 1;
};

/// A whole file (`-` is standard input) as bytecode, or as UTF-8 with no BOM.
llvm::Expected<Source> readFile(llvm::StringRef path);

/// The modules of a file, split at `// -----` and at
/// Flang's `IR Dump` banners. There is at least one.
llvm::Expected<std::vector<Source>> readSources(llvm::StringRef path);

/// The same, for a command that takes exactly one module.
llvm::Expected<Source> readSource(llvm::StringRef path);

/// A context defines a record type once and for all, so give unrelated sources
/// a context each. Errors carry their location.
llvm::Expected<mlir::OwningOpRef<mlir::ModuleOp>>
parseSource(const Source &source, mlir::MLIRContext &context,
            bool verify = true);

/// `op` in custom form where it verifies and that can be read back, and else in
/// generic form.
std::string printed(mlir::Operation *op);

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_INPUT_H
