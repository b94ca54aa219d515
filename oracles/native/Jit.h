// Compiles modules into this process with ORC.

#ifndef FIRFUZZ_ORACLES_NATIVE_JIT_H
#define FIRFUZZ_ORACLES_NATIVE_JIT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace llvm::orc {
class JITDylib;
} // namespace llvm::orc

namespace firfuzz {

/// The machine code of one module, unloaded with this object.
class MachineCode {
public:
  /// A function of this process that the module may call by name.
  struct Import {
    llvm::StringRef name;
    void *address;
  };

  /// Compiles at -O2 if `optimize`, and else at -O0. Only `entry` is exported.
  static llvm::Expected<std::unique_ptr<MachineCode>>
  compile(mlir::OwningOpRef<mlir::ModuleOp> module, llvm::StringRef entry,
          llvm::ArrayRef<Import> imports, bool optimize);
  ~MachineCode();

  void *entry() const { return entryAddress; }

private:
  MachineCode(llvm::orc::JITDylib &library) : library(library) {}

  llvm::orc::JITDylib &library;
  void *entryAddress = nullptr;
};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_NATIVE_JIT_H
