// Runs functions and programs that are meant for a target.

#ifndef FIRFUZZ_RUNNERS_RUNNER_H
#define FIRFUZZ_RUNNERS_RUNNER_H

#include "runners/jit/Executable.h"
#include "subjects/Target.h"
#include "subjects/Toolchain.h"

namespace firfuzz {

class Runner {
public:
  explicit Runner(const Target &target) : target(target) {}

  /// Compiles `module` so that its `functions` can be run in this process,
  /// which only code for the host can.
  llvm::Expected<Executable> load(mlir::ModuleOp module, semantics::Abi abi,
                                  llvm::ArrayRef<mlir::StringAttr> functions,
                                  bool optimize) const;

  /// The command that runs a linked program.
  CommandLine commandFor(llvm::StringRef program) const;

  /// Why no freestanding program can be linked and run, with what to install.
  /// Empty if one can.
  std::string obstacle() const;

private:
  const Target &target;
};

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_RUNNER_H
