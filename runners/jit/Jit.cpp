#include "runners/jit/Jit.h"
#include "runners/jit/Bridge.h"
#include "support/Guard.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/CompileUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/InstIterator.h"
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

/// Makes the entrances call the bodies in this module, whatever their names
/// come to mean.
static void bindEntrances(Module &module) {
  for (Function &entrance : module) {
    if (!entrance.getName().starts_with(Bridge::entrancePrefix))
      continue;
    for (Instruction &instruction : instructions(entrance)) {
      auto *call = dyn_cast<CallInst>(&instruction);
      auto *callee =
          call ? dyn_cast<Function>(call->getCalledOperand()) : nullptr;
      if (!callee || callee->isDeclaration())
        continue;
      // Only a call by name sees attributes such as `nest` on its callee.
      if (call->getCalledFunction())
        call->setAttributes(
            AttributeList::get(module.getContext(), {call->getAttributes(),
                                                     callee->getAttributes()}));
      call->setCalledOperand(
          GlobalAlias::create(GlobalValue::InternalLinkage, "own", callee));
    }
  }
}

static GlobalValue::LinkageTypes linkageOf(StringRef name, bool optimize) {
  if (name.starts_with(Bridge::entrancePrefix))
    return GlobalValue::ExternalLinkage;
  if (name.starts_with(Bridge::prefix))
    return GlobalValue::InternalLinkage;
  // What can be replaced cannot be inlined, which would leave -O2 little to do.
  return optimize ? GlobalValue::ExternalLinkage : GlobalValue::WeakAnyLinkage;
}

Expected<ObjectFile>
ObjectFile::compile(mlir::OwningOpRef<mlir::ModuleOp> source, bool optimize) {
  TargetMachine &target = targetMachine(optimize);
  auto context = std::make_unique<LLVMContext>();
  std::unique_ptr<Module> module;
  LoweredNames names;
  if (Error error = lowerToLLVM(std::move(source), target, *context, names)
                        .moveInto(module))
    return error;
  for (const std::string &name : make_second_range(names)) {
    auto *object = dyn_cast_or_null<GlobalObject>(module->getNamedValue(name));
    if (!object || object->isDeclaration() || object->hasAppendingLinkage())
      continue;
    object->setLinkage(linkageOf(name, optimize));
    object->setVisibility(GlobalValue::DefaultVisibility);
    object->setDSOLocal(object->hasLocalLinkage());
  }
  for (GlobalObject &object : module->global_objects())
    object.setComdat(nullptr);
  bindEntrances(*module);

  std::optional<Expected<std::unique_ptr<MemoryBuffer>>> bytes;
  auto crash = guarded([&] {
    if (optimize)
      runO2(*module, target);
    bytes = orc::SimpleCompiler(target)(*module);
  });
  if (crash) {
    BuryPointer(std::move(module));
    BuryPointer(std::move(context));
    return make_error<CodeGenerationCrash>(
        "LLVM's back end fails: " + crash->cause, *crash);
  }
  if (!*bytes)
    return bytes->takeError();
  return ObjectFile{std::move(**bytes), std::move(names)};
}

Expected<std::unique_ptr<MachineCode>>
MachineCode::load(ArrayRef<const ObjectFile *> objects,
                  ArrayRef<Import> imports) {
  orc::LLJIT &jit = sharedJit();
  static unsigned count = 0;
  std::unique_ptr<MachineCode> code(new MachineCode(
      cantFail(jit.createJITDylib("module" + std::to_string(count++)))));
  for (const ObjectFile *object : objects)
    if (Error error = jit.addObjectFile(
            code->library,
            MemoryBuffer::getMemBuffer(*object->bytes,
                                       /*RequiresNullTerminator=*/false)))
      return error;
  // Last and weak, since a program may have a `malloc` of its own.
  orc::SymbolMap symbols;
  for (const Import &import : imports)
    symbols[jit.mangleAndIntern(import.name)] = {
        orc::ExecutorAddr::fromPtr(import.address),
        JITSymbolFlags::Exported | JITSymbolFlags::Weak};
  cantFail(code->library.define(orc::absoluteSymbols(std::move(symbols))));
  return code;
}

Expected<std::vector<uint8_t *>>
MachineCode::lookup(ArrayRef<StringRef> names) const {
  orc::LLJIT &jit = sharedJit();
  orc::SymbolLookupSet wanted;
  for (StringRef name : names)
    wanted.add(jit.mangleAndIntern(name));
  wanted.removeDuplicates();
  auto found = expectedToOptional(jit.getExecutionSession().lookup(
      library.withLinkOrderDo([](auto &order) { return order; }), wanted));
  if (!found)
    return createStringError("the machine code does not link: " + linkError);
  std::vector<uint8_t *> addresses;
  for (StringRef name : names)
    addresses.push_back((*found)[jit.mangleAndIntern(name)].toPtr<uint8_t *>());
  return addresses;
}

MachineCode::~MachineCode() {
  orc::ExecutionSession &session = library.getExecutionSession();
  cantFail(session.removeJITDylib(library));
  session.getSymbolStringPool()->clearDeadEntries();
}

} // namespace firfuzz
