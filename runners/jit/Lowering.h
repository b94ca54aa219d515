// From MLIR to LLVM IR for this machine, by Flang's own code generation.

#ifndef FIRFUZZ_RUNNERS_JIT_LOWERING_H
#define FIRFUZZ_RUNNERS_JIT_LOWERING_H

#include "support/Failure.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"
#include "llvm/Target/TargetMachine.h"

namespace firfuzz {

/// What each symbol of a module is called once it is lowered.
using LoweredNames = llvm::DenseMap<mlir::StringAttr, std::string>;

/// The error of a code generator that crashed or hung.
class CodeGenerationCrash
    : public llvm::ErrorInfo<CodeGenerationCrash, llvm::StringError> {
public:
  static char ID;
  CodeGenerationCrash(const llvm::Twine &message, Failure failure)
      : ErrorInfo(message, llvm::inconvertibleErrorCode()),
        failure(std::move(failure)) {}

  Failure failure;
};

/// Fails if code generation refuses the module, or crashes on it.
llvm::Expected<std::unique_ptr<llvm::Module>>
lowerToLLVM(mlir::OwningOpRef<mlir::ModuleOp> module,
            llvm::TargetMachine &target, llvm::LLVMContext &llvmContext,
            LoweredNames &names);

} // namespace firfuzz

#endif // FIRFUZZ_RUNNERS_JIT_LOWERING_H
