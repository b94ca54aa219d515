// Compiles modules into this process with ORC.

#ifndef FIRFUZZ_RUNNERS_JIT_JIT_H
#define FIRFUZZ_RUNNERS_JIT_JIT_H

#include "runners/jit/Lowering.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <memory>

namespace llvm::orc {
class JITDylib;
} // namespace llvm::orc

namespace firfuzz {

/// A bridged module, compiled. At -O0 its symbols give way to those of an
/// object that is loaded before it, but its entrances still lead to its own
/// functions.
struct ObjectFile {
  /// Compiles at -O2 if `optimize`, and else at -O0.
  static llvm::Expected<ObjectFile>
  compile(mlir::OwningOpRef<mlir::ModuleOp> module, bool optimize);

  std::unique_ptr<llvm::MemoryBuffer> bytes;
  LoweredNames names;
};

/// Objects that are linked into this process, for as long as this lives.
class MachineCode {
public:
  /// A function of this process that the objects may call by name.
  struct Import {
    llvm::StringRef name;
    void *address;
  };

  static llvm::Expected<std::unique_ptr<MachineCode>>
  load(llvm::ArrayRef<const ObjectFile *> objects,
       llvm::ArrayRef<Import> imports);
  ~MachineCode();

  /// Links what has not been linked yet, and gives the address of each name.
  llvm::Expected<std::vector<uint8_t *>>
  lookup(llvm::ArrayRef<llvm::StringRef> names) const;

private:
  MachineCode(llvm::orc::JITDylib &library) : library(library) {}

  llvm::orc::JITDylib &library;
};

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_JIT_H
