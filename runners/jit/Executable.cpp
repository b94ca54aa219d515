#include "runners/jit/Executable.h"
#include "passes/Passes.h"
#include "runners/jit/ManyResults.h"
#include "runners/jit/TypeDescriptors.h"
#include "semantics/refinement/Description.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

namespace {
/// The hidden argument of a function, and the size of what it refers to.
struct Buffer {
  Datum argument;
  uint64_t size;
};
} // namespace

/// One native run. It stands in for the procedures outside the module.
class Executable::Repetition {
public:
  Repetition(Executable &executable, Run &run)
      : executable(executable), run(run), events(run.outcome.events),
        mirror(run.scenario, *executable.program, executable.addresses) {}

  std::optional<Ending> perform(const std::optional<Buffer> &hidden,
                                const CallSlots &call, void (*entrance)());
  static void answer(const CallSlots *exit);

private:
  const Event *nextCall();
  void replay(const CallSlots &exit);
  void compareEnd(const CallSlots &call, const uint8_t *buffer);
  /// Keeps what `step` throws. No exception may reach machine code.
  void attempt(function_ref<void()> step) {
    try {
      step();
    } catch (Ending &thrown) {
      ending = std::move(thrown);
    }
  }

  static inline Repetition *active = nullptr;
  Executable &executable;
  Run &run;
  ArrayRef<Event> events;
  Mirror mirror;
  Sandbox &sandbox = Sandbox::get();
  unsigned eventsReplayed = 0;
  std::optional<Ending> ending;
};

/// Volatile accesses are events too, but machine code does not report them.
const Event *Executable::Repetition::nextCall() {
  while (eventsReplayed < events.size())
    if (const Event &event = events[eventsReplayed++];
        event.kind == Event::Call)
      return &event;
  return nullptr;
}

void Executable::Repetition::answer(const CallSlots *exit) {
  active->attempt([&] { active->replay(*exit); });
  if (active->ending)
    active->sandbox.leave();
}

void Executable::Repetition::replay(const CallSlots &exit) {
  if (!exit.function)
    throw Ending{Ending::Unsupported,
                 "a callee's signature, threads or device"};
  const Event *event = nextCall();
  if (!event || event->callee.name != exit.function)
    throw Ending{Ending::Mismatch, event ? "call differs" : "extra call",
                 "expected " + (event ? nameOf(*event) : "no more calls") +
                     ", got a call of @" + exit.function.str()};
  Passing passing =
      passingOf(executable.abi, event->resultTypes, event->isBindC);
  bool buffered = usesBuffer(passing);
  if (exit.arguments.size() != event->values.size() + buffered ||
      exit.results.size() != (buffered ? 0 : event->resultTypes.size()))
    throw Ending{Ending::Mismatch, "call differs: signature",
                 nameOf(*event) + " is made with another signature"};

  mirror.beginComparison(event->reached, /*isEnd=*/false);
  for (auto [index, type, value] : llvm::enumerate(event->types, event->values))
    mirror.compare(llvm::formatv("argument {0} of {1}", index, nameOf(*event)),
                   type, value, exit.arguments[index + buffered]);
  mirror.compareMemory();
  if (run.outcome.exited && eventsReplayed == events.size())
    throw Ending{Ending::Exit};

  mirror.replayWrites(*event, eventsReplayed);
  if (buffered) {
    auto *buffer = *reinterpret_cast<uint8_t **>(exit.arguments[0].address);
    if (passing == Passing::ByDescriptor)
      buffer = *reinterpret_cast<uint8_t **>(buffer);
    mirror.checkWritable(buffer, event->results[0].bytes().size());
    mirror.write(event->results[0].bytes(), buffer);
  } else if (passing == Passing::AsAddress) {
    mirror.write(event->results[0].bytes(), exit.results[0].address);
  } else {
    for (auto [result, slot] : llvm::zip(event->results, exit.results))
      mirror.write(result, slot);
  }
}

void Executable::Repetition::compareEnd(const CallSlots &call,
                                        const uint8_t *buffer) {
  if (const Event *event = nextCall())
    throw Ending{Ending::Mismatch, "missing call",
                 "expected " + nameOf(*event) + ", got no more calls"};
  mirror.beginComparison(run.outcome.memory, /*isEnd=*/true);
  for (auto [index, type, result] :
       llvm::enumerate(run.signature.getResults(), run.outcome.results)) {
    std::string name = run.outcome.results.size() > 1
                           ? "result #" + std::to_string(index)
                           : "result";
    if (buffer)
      mirror.compare(name, type, result, buffer);
    else
      mirror.compare(name, type, result, call.results[index]);
  }
  mirror.compareMemory();
  if (!sandbox.areMarginsIntact())
    throw Ending{Ending::Mismatch, "write out of bounds",
                 "bytes beside an object have changed"};
  if (sandbox.heapBalance > run.outcome.heapBalance)
    throw Ending{Ending::Mismatch, "extra leak",
                 "more heap blocks stay allocated than in the input"};
}

std::optional<Ending>
Executable::Repetition::perform(const std::optional<Buffer> &hidden,
                                const CallSlots &call, void (*entrance)()) {
  ArrayRef<Slot> slots = call.arguments;
  uint8_t *buffer = nullptr;
  if (hidden) {
    buffer = sandbox.allocate(hidden->size, /*onHeap=*/false);
    mirror.place(localBlock(0), buffer);
    mirror.write(hidden->argument, slots.consume_front());
  }
  for (auto [argument, slot] : llvm::zip(run.scenario.arguments, slots))
    mirror.write(argument, slot);

  llvm::SaveAndRestore activation(active, this);
  std::optional<Failure> crash;
  if (!sandbox.exhausted)
    crash = sandbox.run(entrance);
  if (sandbox.exhausted)
    return Ending{Ending::Unsupported, "so much memory"};
  if (sandbox.freedWrongly)
    return Ending{Ending::Mismatch, "wrong free",
                  "it frees what is no live block on the heap"};
  // The comparison follows pointers that the code has made.
  if (!crash && !ending)
    crash = guarded([&] { attempt([&] { compareEnd(call, buffer); }); });
  if (crash && crash->kind == FailureKind::Hang)
    return Ending{Ending::Mismatch, "does not end", "it does not end"};
  if (crash)
    return Ending{Ending::Mismatch, "crashes",
                  "it crashes: " +
                      StringRef(crash->cause).split(" in ").first.str()};
  return ending && ending->kind == Ending::Exit ? std::nullopt : ending;
}

/// Why no machine can be held to this run, or null.
static const char *obstacleIn(const Run &run) {
  if (run.outcome.steering || run.outcome.choice)
    return "a run that an unspecified value steers";
  if (!run.outcome.opaqueOp.empty() || !run.outcome.pureCallees.empty())
    return "a PURE external procedure, or an op without semantics";
  for (const Event &event : run.outcome.events)
    if (event.callee.block)
      return "a call through an address from outside the module";
  return nullptr;
}

std::optional<Ending> Executable::repeat(Run &run, func::FuncOp original,
                                         StringAttr function) {
  if (const char *obstacle = obstacleIn(run))
    return Ending{Ending::Unsupported, obstacle};
  auto entrance = bridge->entrances.find(function);
  if (entrance == bridge->entrances.end())
    return Ending{Ending::Unsupported, "its signature, threads or device"};
  auto &[call, symbol] = entrance->second;
  try {
    run.scenario.cells.allow(run.scenario.bounds.memory);
    // First, since a descriptor may add the block of a type to the scenario.
    std::optional<Buffer> hidden;
    Passing passing =
        passingOf(abi, run.signature.getResults(), isBindC(original));
    if (usesBuffer(passing)) {
      Execution execution(run.scenario);
      hidden = {run.makeBuffer(execution, passing, call.arguments[0].type),
                execution.memory.at(localBlock(0)).bytes.size()};
    }
    return Repetition(*this, run)
        .perform(hidden, call, reinterpret_cast<void (*)()>(addresses[symbol]));
  } catch (Ending &ending) {
    return Ending{Ending::Unsupported, ending.cause};
  }
}

/// GCC's runtime rounds to bfloat16 only from release 13 on. The result is
/// returned as a half is.
template <APFloat::Semantics format, typename Real>
static _Float16 roundToBFloat(Real real) {
  const llvm::fltSemantics &from = APFloat::EnumToSemantics(format);
  APInt bits(APFloat::getSizeInBits(from), 0);
  llvm::LoadIntFromMemory(bits, reinterpret_cast<uint8_t *>(&real),
                          bits.getBitWidth() / 8);
  APFloat value(from, bits);
  bool losesInfo;
  value.convert(APFloat::BFloat(), APFloat::rmNearestTiesToEven, &losesInfo);
  return std::bit_cast<_Float16>(
      uint16_t(value.bitcastToAPInt().getZExtValue()));
}

/// Whether a value of `type` holds, or leads to, one that exists for the
/// compiler alone. Code generation gives such a value any bits and any size.
static bool holdsToken(Type type, DenseSet<Type> &seen) {
  return seen.insert(type).second &&
         type.walk([&](Type part) {
               auto record = dyn_cast<fir::RecordType>(part);
               bool holds =
                   record
                       ? llvm::any_of(record.getTypeList(),
                                      [&](auto &field) {
                                        return holdsToken(field.second, seen);
                                      })
                       : isa<fir::DummyScopeType, fir::FieldType>(part);
               return holds ? WalkResult::interrupt() : WalkResult::advance();
             })
             .wasInterrupted();
}

static bool passesTokens(ModuleOp module) {
  DenseSet<Type> seen;
  return llvm::any_of(module.getOps<func::FuncOp>(),
                      [&](func::FuncOp function) {
                        return holdsToken(function.getFunctionType(), seen);
                      });
}

/// Loading a module writes every byte of its globals.
static bool globalsFit(ModuleOp module) {
  constexpr uint64_t limit = 64 << 20;
  Layouts layouts(module);
  uint64_t size = 0;
  try {
    for (auto global : module.getOps<fir::GlobalOp>()) {
      const Layout &layout = layouts.of(global.getType());
      size += layout.dynamic ? 0 : layout.size;
    }
  } catch (const Ending &) {
    return false;
  }
  return size <= limit;
}

/// A copy that code generation can take, or null.
static OwningOpRef<ModuleOp> withoutAbstractResults(ModuleOp module, Abi abi) {
  OwningOpRef<ModuleOp> copy = module.clone();
  if (abi != Abi::Unchanged)
    return copy;
  FirstError error(module.getContext());
  PassManager passes(module.getContext());
  passes.addPass(createAbstractResultPass());
  return succeeded(passes.run(*copy)) ? std::move(copy) : nullptr;
}

std::optional<Failure> crashOfCodeGeneration(ModuleOp module, Abi abi,
                                             bool optimize) {
  OwningOpRef<ModuleOp> copy =
      globalsFit(module) ? withoutAbstractResults(module, abi) : nullptr;
  if (!copy)
    return std::nullopt;
  // Flang's lowering leaves neither to code generation.
  addTypeDescriptors(*copy);
  passManyResultsInMemory(*copy);
  std::optional<Failure> failure;
  llvm::handleAllErrors(
      ObjectFile::compile(std::move(copy), optimize).takeError(),
      [&](CodeGenerationCrash &crash) { failure = std::move(crash.failure); },
      [](const llvm::ErrorInfoBase &) {});
  // Flang's pipeline runs upstream's rewrite again, which is another pass's
  // fault.
  if (failure && llvm::is_contained(failure->frames,
                                    "fir::AbstractResultOpt::runOnOperation"))
    return std::nullopt;
  return failure;
}

llvm::Expected<Executable> Executable::compile(ModuleOp module, Abi abi,
                                               ArrayRef<StringAttr> functions,
                                               bool optimize) {
  if (passesTokens(module))
    return llvm::createStringError(
        "a signature has a fir.dscope or a fir.field");
  if (!globalsFit(module))
    return llvm::createStringError(
        "its globals are too large, or have no layout");
  Executable executable(std::make_shared<LoadedModule>(module),
                        abi == Abi::Unchanged ? Abi::Reference : abi);
  OwningOpRef<ModuleOp> copy = withoutAbstractResults(module, abi);
  if (!copy)
    return llvm::createStringError("its results cannot be rewritten");
  executable.bridge = Bridge::build(*copy, functions, Repetition::answer);
  if (llvm::Error error = ObjectFile::compile(std::move(copy), optimize)
                              .moveInto(executable.object))
    return error;
  if (llvm::Error error = executable.load(&executable))
    return error;
  return executable;
}

llvm::Expected<Executable> Executable::linkWith(const Executable &other) const {
  for (StringAttr symbol : bridge->symbols)
    if (isa_and_nonnull<fir::GlobalOp>(program->lookup(symbol)) &&
        !other.program->lookup(symbol))
      return llvm::createStringError("one of them lacks @" + symbol.strref());
  Executable linked(other.program, abi);
  linked.bridge = bridge;
  if (llvm::Error error = linked.load({&other, this}))
    return error;
  return linked;
}

/// Of two symbols of one name, that of the earlier part is used.
llvm::Error Executable::load(ArrayRef<const Executable *> parts) {
  const MachineCode::Import imports[] = {
      {"malloc", reinterpret_cast<void *>(Sandbox::malloc)},
      {"calloc", reinterpret_cast<void *>(Sandbox::calloc)},
      {"free", reinterpret_cast<void *>(Sandbox::free)},
      {"__truncsfbf2",
       reinterpret_cast<void *>(roundToBFloat<APFloat::S_IEEEsingle, float>)},
      {"__truncdfbf2",
       reinterpret_cast<void *>(roundToBFloat<APFloat::S_IEEEdouble, double>)}};
  auto objects = llvm::map_to_vector(
      parts, [](const Executable *part) { return &part->object; });
  if (llvm::Error error = MachineCode::load(objects, imports).moveInto(code))
    return error;
  SmallVector<StringAttr> symbols;
  SmallVector<StringRef> names;
  for (const Executable *part : parts)
    for (StringAttr symbol : part->bridge->symbols)
      if (auto name = part->object.names.find(symbol);
          name != part->object.names.end()) {
        symbols.push_back(symbol);
        names.push_back(name->second);
      }
  auto found = code->lookup(names);
  if (!found)
    return found.takeError();
  for (auto [symbol, address] : llvm::zip(symbols, *found))
    addresses[symbol] = address;
  return llvm::Error::success();
}

std::optional<Ending> repeatNatively(Run &run, func::FuncOp function,
                                     bool optimize) {
  StringAttr name = function.getSymNameAttr();
  auto executable = Executable::compile(function->getParentOfType<ModuleOp>(),
                                        Abi::Unchanged, name, optimize);
  if (!executable)
    return Ending{Ending::Unsupported, toString(executable.takeError())};
  return executable->repeat(run, function, name);
}

} // namespace firfuzz
