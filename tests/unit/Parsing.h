// Modules from text, for tests.

#ifndef FIRFUZZ_TESTS_UNIT_PARSING_H
#define FIRFUZZ_TESTS_UNIT_PARSING_H

#include "ir/Context.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "gtest/gtest.h"

namespace firfuzz {

/// A fixture with a context of its own, as record types are defined per
/// context.
class ModuleTest : public testing::Test {
protected:
  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef text) {
    auto module = mlir::parseSourceString<mlir::ModuleOp>(text, context.get());
    if (!module)
      llvm::reportFatalUsageError("the test's module is not valid");
    return module;
  }

  std::unique_ptr<mlir::MLIRContext> context = createContext();
};

} // namespace firfuzz

#endif // FIRFUZZ_TESTS_UNIT_PARSING_H
