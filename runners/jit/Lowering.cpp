#include "runners/jit/Lowering.h"
#include "ir/Context.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "support/Quarantine.h"
#include "flang/Optimizer/Dialect/Support/FIRContext.h"
#include "flang/Optimizer/Dialect/Support/KindMapping.h"
#include "flang/Optimizer/Passes/Pipelines.h"
#include "flang/Optimizer/Support/DataLayout.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/Verifier.h"

using namespace mlir;

namespace firfuzz {

char CodeGenerationCrash::ID;

/// The steps of Flang's optimizer that code generation relies on, and their
/// like for the ops that Flang does not emit. Each runs if the name of some op
/// then begins with one of its prefixes.
static const struct {
  std::vector<StringRef> prefixes;
  StringRef passes;
} preparation[] = {
    {{"fir.dispatch", "fir.select_type"}, "fir-polymorphic-op"},
    {{"fir.is_contiguous_box"},
     "simplify-fir-operations{prefer-inline-implementation}"},
    {{"vector.mask"}, "func.func(lower-vector-mask)"},
    {{"vector.transfer"}, "convert-vector-to-scf{full-unroll}"},
    {{"memref.reshape"}, "memref-expand"},
    {{"memref."}, "expand-strided-metadata"},
    {{"affine."}, "affine-expand-index-ops,lower-affine"},
    {{"fir.do_loop", "fir.if", "fir.iterate_while"}, "cfg-conversion"},
    {{"scf.forall"}, "scf-forall-to-for"},
    {{"scf."}, "convert-scf-to-cf"},
    {{"arith.ceildiv", "arith.floordiv"}, "arith-expand"},
    {{"vector.multi_reduction"}, "func.func(lower-vector-multi-reduction)"},
    {{"vector."}, "convert-vector-to-llvm{force-32bit-vector-indices=false}"},
    {{"memref."}, "finalize-memref-to-llvm"},
    {{"ub."}, "convert-ub-to-llvm"},
    {{"builtin.unrealized"}, "reconcile-unrealized-casts"},
};

static LogicalResult prepare(ModuleOp module) {
  registerPasses();
  for (const auto &step : preparation) {
    WalkResult search = module.walk([&](Operation *op) {
      return llvm::any_of(step.prefixes,
                          [&](StringRef prefix) {
                            return op->getName().getStringRef().starts_with(
                                prefix);
                          })
                 ? WalkResult::interrupt()
                 : WalkResult::advance();
    });
    if (!search.wasInterrupted())
      continue;
    PassManager passes(module.getContext());
    passes.enableVerifier(false);
    if (failed(parsePassPipeline(step.passes, passes)) ||
        failed(passes.run(module)))
      return failure();
  }
  // Those passes leave casts between two names of one LLVM type. Flang refuses
  // them, but lowers its own to nothing.
  module.walk([](UnrealizedConversionCastOp cast) {
    if (cast->getNumOperands() != 1 || cast->getNumResults() != 1)
      return;
    IRRewriter rewriter(cast);
    rewriter.replaceOpWithNewOp<fir::ConvertOp>(cast, cast.getType(0),
                                                cast.getOperand(0));
  });
  return success();
}

static std::unique_ptr<llvm::Module> lower(ModuleOp module,
                                           llvm::TargetMachine &target,
                                           llvm::LLVMContext &llvmContext,
                                           LoweredNames &names) {
  MLIRContext *context = module.getContext();
  fir::setTargetTriple(module, target.getTargetTriple().str());
  fir::KindMapping kinds(context);
  fir::setKindMapping(module, kinds);
  fir::support::setMLIRDataLayout(module, target.createDataLayout());

  // Flang renames symbols, but keeps attributes that it does not know.
  auto formerName = StringAttr::get(context, "firfuzz.name");
  for (auto symbol : module.getOps<SymbolOpInterface>())
    symbol->setDiscardableAttr(formerName, symbol.getNameAttr());

  PassManager passes(context, ModuleOp::getOperationName(),
                     OpPassManager::Nesting::Implicit);
  passes.enableVerifier(false);
  fir::createDefaultFIRCodeGenPassPipeline(
      passes, MLIRToLLVMPassPipelineConfig(llvm::OptimizationLevel::O0));
  if (failed(prepare(module)) || failed(passes.run(module)) ||
      failed(verify(module)))
    return nullptr;
  for (auto symbol : module.getOps<SymbolOpInterface>())
    if (Attribute name = symbol->removeDiscardableAttr(formerName))
      names[cast<StringAttr>(name)] = symbol.getName();
  // The translation's own verifier prints what it finds.
  auto lowered = translateModuleToLLVMIR(module, llvmContext, "native",
                                         /*disableVerification=*/true);
  if (!lowered || !llvm::verifyModule(*lowered))
    return lowered;
  module.emitError("it gives invalid LLVM IR");
  return nullptr;
}

llvm::Expected<std::unique_ptr<llvm::Module>>
lowerToLLVM(OwningOpRef<ModuleOp> module, llvm::TargetMachine &target,
            llvm::LLVMContext &llvmContext, LoweredNames &names) {
  FirstError error(module->getContext());
  Quarantine quarantine;
  std::unique_ptr<llvm::Module> lowered;
  auto crash = guarded([&] {
    OwningOpRef<ModuleOp> lostInACrash = std::move(module);
    lowered = lower(*lostInACrash, target, llvmContext, names);
  });
  if (lowered)
    return lowered;
  // The types in a message can be kilobytes long.
  std::string cause = crash && error.message.empty()
                          ? crash->cause
                          : error.message.substr(0, 100);
  std::string message = "Flang's code generation fails: " + cause;
  if (!crash)
    return llvm::createStringError(message);
  explainAbort(*crash, error.message);
  return llvm::make_error<CodeGenerationCrash>(message, std::move(*crash));
}

} // namespace firfuzz
