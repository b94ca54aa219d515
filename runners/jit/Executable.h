// A module as machine code, which repeats runs that the interpreter made of the
// input program.

#ifndef FIRFUZZ_RUNNERS_JIT_EXECUTABLE_H
#define FIRFUZZ_RUNNERS_JIT_EXECUTABLE_H

#include "runners/jit/Jit.h"
#include "runners/jit/Mirror.h"

namespace firfuzz {

class Executable {
public:
  /// Compiles a copy of `module`, in which `functions` can be run. Flang lowers
  /// no abstract result, so our pass rewrites those that an `Unchanged` module
  /// has.
  static llvm::Expected<Executable>
  compile(mlir::ModuleOp module, semantics::Abi abi,
          llvm::ArrayRef<mlir::StringAttr> functions, bool optimize);

  /// The functions of this one, with the callees and globals of `other`. Both
  /// must have been compiled at -O0, and must outlive the result.
  llvm::Expected<Executable> linkWith(const Executable &other) const;

  /// Runs `function` in the scenario of `run`, which is a run of `original`
  /// that ended well. Gives a `Mismatch` if it does not do the same, or the
  /// reason why it is `Unsupported`.
  std::optional<semantics::Ending> repeat(semantics::Run &run,
                                          mlir::func::FuncOp original,
                                          mlir::StringAttr function);

  /// Where a function or a global is, or null.
  const uint8_t *addressOf(mlir::StringAttr symbol) const {
    return addresses.lookup(symbol);
  }

private:
  class Repetition;
  Executable(std::shared_ptr<semantics::LoadedModule> program,
             semantics::Abi abi)
      : program(std::move(program)), abi(abi) {}
  llvm::Error load(llvm::ArrayRef<const Executable *> parts);

  std::shared_ptr<semantics::LoadedModule> program;
  semantics::Abi abi;
  std::shared_ptr<const Bridge> bridge;
  ObjectFile object;
  std::unique_ptr<MachineCode> code;
  Addresses addresses;
};

/// Compiles the module of `function` for one run of it, and repeats that.
std::optional<semantics::Ending>
repeatNatively(semantics::Run &run, mlir::func::FuncOp function, bool optimize);

/// How code generation crashes on `module` as it is, without the code that
/// makes it run in this process.
std::optional<Failure> crashOfCodeGeneration(mlir::ModuleOp module,
                                             semantics::Abi abi, bool optimize);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_EXECUTABLE_H
