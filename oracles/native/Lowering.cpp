#include "oracles/native/Lowering.h"
#include "oracles/Diagnostics.h"
#include "oracles/Guard.h"
#include "oracles/Quarantine.h"
#include "flang/Optimizer/Dialect/Support/FIRContext.h"
#include "flang/Optimizer/Dialect/Support/KindMapping.h"
#include "flang/Optimizer/Passes/Pipelines.h"
#include "flang/Optimizer/Support/DataLayout.h"
#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/MemRefToLLVM/MemRefToLLVM.h"
#include "mlir/Conversion/UBToLLVM/UBToLLVM.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVMPass.h"
#include "mlir/Dialect/Affine/Transforms/Passes.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Target/LLVMIR/Export.h"

using namespace mlir;

namespace firfuzz {

/// The steps of Flang's optimizer that code generation relies on, and their
/// like for the ops that Flang does not emit. Each runs only where it is
/// needed.
static void addPreparation(PassManager &passes, ModuleOp module) {
  llvm::SmallDenseSet<StringRef> dialects;
  bool dispatches = false, expands = false;
  module.walk([&](Operation *op) {
    dialects.insert(op->getName().getDialectNamespace());
    dispatches |= isa<fir::DispatchOp, fir::SelectTypeOp>(op);
    expands |=
        isa<arith::CeilDivSIOp, arith::CeilDivUIOp, arith::FloorDivSIOp>(op);
  });
  if (dispatches)
    passes.addPass(fir::createPolymorphicOpConversion());
  if (dialects.contains("memref"))
    passes.addPass(memref::createExpandStridedMetadataPass());
  if (dialects.contains("affine") || dialects.contains("memref")) {
    passes.addPass(affine::createAffineExpandIndexOpsPass());
    passes.addPass(createLowerAffinePass());
  }
  if (expands)
    passes.addPass(arith::createArithExpandOpsPass());
  passes.addPass(fir::createCFGConversion());
  if (dialects.contains("scf") || dialects.contains("affine"))
    passes.addPass(createSCFToControlFlowPass());
  if (dialects.contains("vector"))
    passes.addPass(createConvertVectorToLLVMPass());
  if (dialects.contains("memref"))
    passes.addPass(createFinalizeMemRefToLLVMConversionPass());
  if (dialects.contains("ub") || dialects.contains("vector"))
    passes.addPass(createUBToLLVMConversionPass());
}

static std::unique_ptr<llvm::Module> lower(ModuleOp module,
                                           llvm::TargetMachine &target,
                                           llvm::LLVMContext &llvmContext) {
  MLIRContext *context = module.getContext();
  fir::setTargetTriple(module, target.getTargetTriple().str());
  fir::KindMapping kinds(context);
  fir::setKindMapping(module, kinds);
  fir::support::setMLIRDataLayout(module, target.createDataLayout());

  PassManager passes(context, ModuleOp::getOperationName(),
                     OpPassManager::Nesting::Implicit);
  passes.enableVerifier(false);
  addPreparation(passes, module);
  fir::createDefaultFIRCodeGenPassPipeline(
      passes, MLIRToLLVMPassPipelineConfig(llvm::OptimizationLevel::O0));
  if (failed(passes.run(module)) || failed(verify(module)))
    return nullptr;
  return translateModuleToLLVMIR(module, llvmContext);
}

llvm::Expected<std::unique_ptr<llvm::Module>>
lowerToLLVM(OwningOpRef<ModuleOp> module, llvm::TargetMachine &target,
            llvm::LLVMContext &llvmContext) {
  FirstError error(module->getContext());
  Quarantine quarantine;
  std::unique_ptr<llvm::Module> lowered;
  auto crash = guarded([&] {
    OwningOpRef<ModuleOp> lostInACrash = std::move(module);
    lowered = lower(*lostInACrash, target, llvmContext);
  });
  if (lowered)
    return lowered;
  // The types in a message can be kilobytes long.
  std::string cause = crash && error.message.empty()
                          ? crash->cause
                          : error.message.substr(0, 100);
  return llvm::createStringError("Flang's code generation fails: " + cause);
}

} // namespace firfuzz
