#include "oracles/native/Jit.h"
#include "oracles/Guard.h"
#include "oracles/native/Lowering.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/CompileUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace firfuzz {

/// The baseline processor, as Flang's default is, so that results do not depend
/// on which instructions this one has.
static orc::JITTargetMachineBuilder targetBuilder() {
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  orc::JITTargetMachineBuilder builder{Triple(sys::getProcessTriple())};
  builder.setRelocationModel(Reloc::PIC_).setCodeModel(CodeModel::Small);
  return builder;
}

static TargetMachine &targetMachine(bool optimize) {
  static TargetMachine *machine =
      cantFail(targetBuilder().createTargetMachine()).release();
  machine->setOptLevel(optimize ? CodeGenOptLevel::Default
                                : CodeGenOptLevel::None);
  machine->setFastISel(!optimize);
  return *machine;
}

/// What the linker last complained of. A failed lookup does not repeat it.
static std::string linkError;

/// Setting one up costs more than compiling a program.
static orc::LLJIT &sharedJit() {
  static orc::LLJIT *jit = [] {
    auto jit = cantFail(orc::LLJITBuilder()
                            .setJITTargetMachineBuilder(targetBuilder())
                            .setPlatformSetUp(orc::setUpInactivePlatform)
                            .create());
    jit->getExecutionSession().setErrorReporter(
        [](Error error) { linkError = toString(std::move(error)); });
    return jit.release();
  }();
  return *jit;
}

static void runO2(Module &module, TargetMachine &target) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PassBuilder builder(&target);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  builder.buildPerModuleDefaultPipeline(OptimizationLevel::O2)
      .run(module, modules);
}

static Expected<std::unique_ptr<MemoryBuffer>>
compileObject(mlir::OwningOpRef<mlir::ModuleOp> source, StringRef entry,
              bool optimize) {
  TargetMachine &target = targetMachine(optimize);
  auto context = std::make_unique<LLVMContext>();
  std::unique_ptr<Module> module;
  if (Error error =
          lowerToLLVM(std::move(source), target, *context).moveInto(module))
    return error;
  for (GlobalValue &symbol : module->global_values())
    if (!symbol.isDeclaration() && symbol.getName() != entry &&
        !symbol.hasAppendingLinkage())
      symbol.setLinkage(GlobalValue::InternalLinkage);
  for (GlobalObject &object : module->global_objects())
    object.setComdat(nullptr);

  std::optional<Expected<std::unique_ptr<MemoryBuffer>>> object;
  auto crash = guarded([&] {
    if (optimize)
      runO2(*module, target);
    object = orc::SimpleCompiler(target)(*module);
  });
  if (!crash)
    return std::move(*object);
  BuryPointer(std::move(module));
  BuryPointer(std::move(context));
  return createStringError("LLVM's back end fails: " + crash->cause);
}

Expected<std::unique_ptr<MachineCode>>
MachineCode::compile(mlir::OwningOpRef<mlir::ModuleOp> module, StringRef entry,
                     ArrayRef<Import> imports, bool optimize) {
  auto object = compileObject(std::move(module), entry, optimize);
  if (!object)
    return object.takeError();

  orc::LLJIT &jit = sharedJit();
  static unsigned count = 0;
  std::unique_ptr<MachineCode> code(new MachineCode(
      cantFail(jit.createJITDylib("module" + std::to_string(count++)))));
  orc::SymbolMap symbols;
  for (const Import &import : imports)
    symbols[jit.mangleAndIntern(import.name)] = {
        orc::ExecutorAddr::fromPtr(import.address), JITSymbolFlags::Exported};
  cantFail(code->library.define(orc::absoluteSymbols(std::move(symbols))));
  if (Error error = jit.addObjectFile(code->library, std::move(*object)))
    return error;
  auto address = expectedToOptional(jit.lookup(code->library, entry));
  if (!address)
    return createStringError("the machine code does not link: " + linkError);
  code->entryAddress = address->toPtr<void *>();
  return code;
}

MachineCode::~MachineCode() {
  orc::ExecutionSession &session = library.getExecutionSession();
  cantFail(session.removeJITDylib(library));
  session.getSymbolStringPool()->clearDeadEntries();
}

} // namespace firfuzz
