// What a user adds to the linked LLVM, as `mlir-opt` takes it. It holds for the
// whole process.

#ifndef FIRFUZZ_IR_EXTENSIONS_H
#define FIRFUZZ_IR_EXTENSIONS_H

#include "mlir/IR/DialectRegistry.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

struct Extensions {
  std::vector<std::string> passPlugins, dialectPlugins;
  bool allowsUnregistered = false;

  /// The same as flags of `mlir-opt`, and of firfuzz.
  std::vector<std::string> flags() const;
};

/// Loads the plugins, for the contexts that are made from now on. Of `passes`,
/// it notes those that they bring.
llvm::Error loadExtensions(const Extensions &extensions,
                           llvm::StringRef passes);

/// Does what `--allow-unregistered-dialect` does.
void allowUnregisteredOps();

const Extensions &loadedExtensions();

/// Whether `step` names one of the passes that loadExtensions() noted.
bool usesPluginPass(llvm::StringRef step);

void registerPluginDialects(mlir::DialectRegistry &registry);

} // namespace firfuzz

#endif // FIRFUZZ_IR_EXTENSIONS_H
