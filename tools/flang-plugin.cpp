// A plugin that lets Flang dump its module just before abstract-result.
//
// `--mlir-print-ir-after` takes only the names of registered passes, and Flang
// registers none. Dumping after all of them instead writes a hundred megabytes
// for a small program. This registers the two names, and changes nothing else.

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"

namespace {

/// Stands for one of Flang's passes in the registry, and is never run.
struct Name : mlir::PassWrapper<Name, mlir::OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Name)

  explicit Name(llvm::StringRef argument) : argument(argument) {}
  llvm::StringRef getArgument() const override { return argument; }
  void runOnOperation() override {}

  llvm::StringRef argument;
};

[[gnu::constructor]] void registerNames() {
  for (const char *argument : {"boxed-procedure", "fir-add-alias-tags"})
    mlir::registerPass([=] { return std::make_unique<Name>(argument); });
}

} // namespace
