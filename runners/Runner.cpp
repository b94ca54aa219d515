#include "runners/Runner.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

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

std::string Runner::obstacle() const {
  if (target.system.instruction.empty())
    return "firfuzz knows no system calls of " + target.triple.str();
  if (!llvm::sys::fs::can_execute(Toolchain::linked().folder() + "/ld.lld"))
    return "there is no ld.lld: install the package lld-22";
  if (!target.isHost() && !llvm::sys::findProgramByName(target.emulator))
    return "there is no " + target.emulator.str() +
           ": install the package qemu-user";
  return "";
}

} // namespace firfuzz
