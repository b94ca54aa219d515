// Writes the CHECK lines of a lit test.

#ifndef FIRFUZZ_REPORTS_CHECKS_H
#define FIRFUZZ_REPORTS_CHECKS_H

#include "mlir/IR/BuiltinOps.h"
#include <string>

namespace firfuzz {

/// Comment lines for FileCheck, in LLVM's style, that match every op of
/// `output` in order. Values, blocks and maps may have any names.
std::string checksFor(mlir::ModuleOp output);

/// The text of a module without the `module` op that the parser would add.
std::string withoutModule(llvm::StringRef text);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_CHECKS_H
