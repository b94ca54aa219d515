#include "runners/Runner.h"

using namespace mlir;

namespace firfuzz {

llvm::Expected<Executable> Runner::load(ModuleOp module, semantics::Abi abi,
                                        ArrayRef<StringAttr> functions,
                                        bool optimize) const {
  if (!target.isHost())
    return llvm::createStringError("code for " + target.triple +
                                   " does not run in this process");
  return Executable::compile(module, abi, functions, optimize);
}

CommandLine Runner::commandFor(StringRef program) const {
  if (target.isHost())
    return {program.str()};
  return {target.emulator.str(), program.str()};
}

} // namespace firfuzz
