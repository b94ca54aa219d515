#include "ir/Context.h"
#include "ir/Extensions.h"
#include "passes/Passes.h"
#include "flang/Optimizer/CodeGen/CodeGen.h"
#include "flang/Optimizer/HLFIR/Passes.h"
#include "flang/Optimizer/OpenACC/Passes.h"
#include "flang/Optimizer/OpenMP/Passes.h"
#include "flang/Optimizer/Support/InitFIR.h"
#include "flang/Optimizer/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include <mutex>

using namespace mlir;

namespace firfuzz {

void registerDialects(DialectRegistry &registry) {
  fir::support::registerDialects(registry);
  fir::support::addFIRExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  registerAllDialects(registry);
  registerAllExtensions(registry);
}

void registerPasses() {
  static std::once_flag once;
  std::call_once(once, [] {
    registerAllPasses();
    fir::registerOptCodeGenPasses();
    fir::registerOptTransformPasses();
    fir::acc::registerFIROpenACCPasses();
    hlfir::registerHLFIRPasses();
    flangomp::registerFlangOpenMPPasses();
    registerOwnPasses();
  });
}

static std::unique_ptr<MLIRContext> contextOf(DialectRegistry &registry) {
  registerDialects(registry);
  auto context =
      std::make_unique<MLIRContext>(registry, MLIRContext::Threading::DISABLED);
  // Only this turns off the uniquers' locks, which a crash would leave held.
  context->disableMultithreading();
  context->loadDialect<affine::AffineDialect, arith::ArithDialect,
                       cf::ControlFlowDialect, complex::ComplexDialect,
                       DLTIDialect, fir::FIROpsDialect, func::FuncDialect,
                       gpu::GPUDialect, index::IndexDialect, LLVM::LLVMDialect,
                       math::MathDialect, memref::MemRefDialect,
                       omp::OpenMPDialect, scf::SCFDialect, ub::UBDialect,
                       vector::VectorDialect>();
  context->allowUnregisteredDialects(loadedExtensions().allowsUnregistered);
  // Only the message of a diagnostic is used, and the op may be a whole
  // function.
  context->printOpOnDiagnostic(false);
  return context;
}

std::unique_ptr<MLIRContext> createContext() {
  DialectRegistry registry;
  registerPluginDialects(registry);
  return contextOf(registry);
}

std::unique_ptr<MLIRContext> createPackagedContext() {
  DialectRegistry registry;
  return contextOf(registry);
}

} // namespace firfuzz
