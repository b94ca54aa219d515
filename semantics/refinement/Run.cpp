#include "semantics/refinement/Run.h"
#include "semantics/interpreter/Lowering.h"
#include "semantics/interpreter/Marshalling.h"
#include "semantics/refinement/Arbitrary.h"
#include "semantics/refinement/Comparison.h"
#include "semantics/refinement/Description.h"
#include "semantics/refinement/LongRuns.h"
#include "semantics/refinement/Resources.h"
#include "semantics/runtime/Events.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::semantics {

Run::Run(LoadedModule &input, Layouts &layouts, const Bounds &bounds,
         Operation *symbol, InputSource &source, Search *search)
    : scenario(input, layouts, bounds, source, search),
      signature(signatureOf(symbol)), symbol(symbol) {
  // Nothing runs before the main program.
  auto function = dyn_cast<func::FuncOp>(symbol);
  scenario.fromInitializers = !function || function.getSymName() == "_QQmain";
}

/// As in "fir.load at x.fir:3:8".
static std::string placeOf(Operation *op) {
  std::string text = op->getName().getStringRef().str();
  if (auto function = op->getParentOfType<FunctionOpInterface>())
    text += " in @" + function.getName().str();
  if (auto place = op->getLoc()->findInstanceOf<FileLineColLoc>())
    text += llvm::formatv(", line {0}", place.getLine());
  return text;
}

/// About how large an object an argument refers to.
static int64_t elementsBehind(Type type) {
  if (auto memref = dyn_cast<MemRefType>(type))
    return memref.hasStaticShape() && memref.getLayout().isIdentity()
               ? memref.getNumElements()
               : INT64_MAX;
  Type object = fir::dyn_cast_ptrOrBoxEleTy(type);
  if (auto array = dyn_cast_or_null<fir::SequenceType>(object))
    return array.hasDynamicExtents() ? 2 : 3;
  // What is untyped, or is passed by value, may point to any of the others.
  if (!object || isa<NoneType>(object))
    return -1;
  return isa<fir::RecordType>(object);
}

void Run::drawArguments() {
  unsigned given = scenario.arguments.size();
  if (given >= signature.getNumInputs())
    return;
  scenario.arguments.resize(signature.getNumInputs());
  auto order = llvm::to_vector(llvm::seq(given, signature.getNumInputs()));
  // Large ones come first, so that a later one can be a part of them.
  std::ranges::sort(order, {}, [&](unsigned index) {
    return std::pair(-elementsBehind(signature.getInput(index)), index);
  });
  for (unsigned index : order)
    scenario.arguments[index] =
        Arbitrary::argument(scenario, cast<func::FuncOp>(symbol), index);
}

/// Makes `outcome` that of a run whose last call does not return.
static void keepPrefix(Outcome &outcome) {
  while (!outcome.events.empty() && outcome.events.back().kind != Event::Call)
    outcome.events.pop_back();
  outcome.exited = outcome.isPrefix = !outcome.events.empty();
}

std::optional<Ending> Run::runInput() {
  Execution e(scenario);
  std::optional<Ending> failure;
  try {
    drawArguments();
    for (const Datum &result : e.enter(symbol, scenario.arguments))
      e.outcome.results.push_back(withSize(e, result));
    e.outcome.memory = e.memory.reachAll(e.outcome.results);
    e.outcome.surrendered = e.memory.surrendered;
    if (!e.outcome.surrendered.empty())
      for (auto &[block, allocation] : e.memory.reach(e.outcome.results, false))
        e.outcome.surrendered.erase(block);
  } catch (Ending &ending) {
    if (ending.kind == Ending::Undefined && !scenario.search && e.current)
      ending.detail = placeOf(e.current);
    e.outcome.exited = ending.kind == Ending::Exit;
    if (ending.kind == Ending::Undefined && scenario.isExhaustive())
      keepPrefix(e.outcome);
    if (ending.kind != Ending::Exit)
      failure = std::move(ending);
  }
  outcome = std::move(e.outcome);
  outcome.heapBalance = e.memory.heapBalance;
  outcome.largestBlock = e.memory.largestBlock;
  outcome.stackGrowth = e.memory.stackGrowth;
  outcome.steps = scenario.bounds.steps - e.stepsLeft;
  return failure;
}

Datum Run::makeBuffer(Execution &e, Passing passing, Type argument) {
  const Layout &layout = scenario.layouts.of(signature.getResult(0));
  uint64_t size = !layout.dynamic  ? layout.size
                  : outcome.exited ? outcome.largestBlock
                                   : outcome.results[0].bytes().size();
  Scalar address = e.memory.allocate(BlockKind::Borrowed, layout, size);
  if (passing == Passing::ByReference)
    return address;

  // The value has a size and no shape, so the first dynamic extent, or else the
  // length, makes up the size.
  auto array = dyn_cast<fir::SequenceType>(layout.type);
  const Layout &element = array ? *layout.element : layout;
  ArrayRef<int64_t> shape = array ? array.getShape() : ArrayRef<int64_t>();
  uint64_t elementSize = element.dynamic ? element.unit().size : element.size;
  uint64_t stated = elementSize;
  for (int64_t extent : shape)
    stated *= extent < 0 ? 1 : extent;
  uint64_t missing = stated ? size / stated : 1;
  if (element.dynamic && llvm::all_of(shape, ShapedType::isStatic))
    elementSize *= missing;
  Descriptor box{address, word(elementSize), Descriptor::typeCodeOf(element)};
  for (int64_t extent : shape)
    box.addDimension(word(1),
                     word(extent < 0 ? std::exchange(missing, 1) : extent));
  if (auto record = dyn_cast<fir::RecordType>(element.type))
    box.derivedType = pointerTo(scenario.blockOf(record));
  return Datum(box.encode(scenario.cells, cast<fir::BaseBoxType>(argument)));
}

template <typename Op>
static unsigned countOf(LoadedModule &program) {
  unsigned count = 0;
  program.module.walk([&](Op) { ++count; });
  return count;
}

/// MLIR's passes allocate buffers freely until a pass of its own frees them.
static bool leavesFreeingForLater(Execution &e) {
  LoadedModule &input = e.scenario.input;
  unsigned allocations = countOf<memref::AllocOp>(e.program);
  unsigned frees = countOf<memref::DeallocOp>(input);
  return frees ? allocations > countOf<memref::AllocOp>(input) &&
                     countOf<memref::DeallocOp>(e.program) == frees
               : allocations > 0;
}

void Run::compareOutput(Execution &e, Operation *candidate) {
  auto function = dyn_cast<func::FuncOp>(symbol);
  Passing passing =
      function ? passingOf(e.abi, signature.getResults(), isBindC(function))
               : Passing::AsResult;
  FunctionType own = signatureOf(candidate);
  std::optional<Marshalling> marshalling;
  if (function && e.isMarshalled)
    marshalling = Marshalling::in(e, signature, isBindC(function), own);
  if (marshalling)
    own = marshalling->original;
  bool buffered = usesBuffer(passing);
  if (isLowered(candidate) && passing == Passing::AsResult &&
      correspond(e.layouts, own, signature))
    own = signature;
  if (own.getNumInputs() != signature.getNumInputs() + buffered ||
      own.getInputs().drop_front(buffered) != signature.getInputs() ||
      (passing == Passing::AsResult ? own.getResults() != signature.getResults()
                                    : own.getNumResults() != !buffered) ||
      (passing == Passing::ByDescriptor &&
       !isa<fir::BaseBoxType>(own.getInput(0))))
    throw Ending{Ending::Unsupported, "this change of signature"};

  Data arguments;
  if (buffered)
    arguments.push_back(makeBuffer(e, passing, own.getInput(0)));
  arguments.append(scenario.arguments);
  Data results = marshalling ? marshalling->enter(e, candidate, arguments)
                             : enterAs(e, candidate, own.getInputs(),
                                       own.getResults(), arguments);
  checkNoEventIsLeft(e);

  if (buffered)
    results = {Datum(e.memory.load(localBlock(0)).bytes)};
  else if (passing == Passing::AsAddress)
    results[0] = Datum(e.cells.bytesOf(results[0], e.layouts.integer(64)));
  Comparison comparison(e);
  for (auto [index, type] : llvm::enumerate(signature.getResults())) {
    Datum expected = outcome.results[index];
    // A buffer has room for the addendum of its own type alone.
    if (buffered)
      expected = Datum(expected.bytes().take_front(results[0].bytes().size()));
    // An address that is poison in part is poison, though a record is not.
    if (passing != Passing::AsAddress ||
        !e.cells.decode(expected.bytes().data(), 64).poison.isTrue())
      comparison.compare(index, type, expected, results[index]);
  }
  comparison.compareMemory();
  if (int64_t leaks = e.memory.heapBalance - outcome.heapBalance;
      leaks > 0 && !leavesFreeingForLater(e))
    e.mismatch([&] {
      return Ending{Ending::Mismatch, extraLeak,
                    llvm::formatv("the output leaves {0} more heap block{1} "
                                  "allocated than the input",
                                  leaks, leaks > 1 ? "s" : "")};
    });
  // Two blocks may be a peeled trip.
  if (e.memory.stackGrowth > std::max(outcome.stackGrowth, 2u))
    e.mismatch(growingStack);
}

/// Drops the inputs on which an output `e` may rightly differ, as it has
/// lowered an op that leaves its behaviour open on them.
static void leaveOutOpenInputs(Execution &e) {
  Search *search = e.scenario.search;
  auto leaveOut = [&](const Term &condition, const char *bound) {
    if (condition.isTrue())
      throw Ending{Ending::Infeasible, bound};
    if (search && !condition.isFalse())
      search->restrict(!condition, bound);
  };
  if (e.program.hasLoweredCode)
    for (const Term &wraps : e.expected->wrappedOffsets)
      leaveOut(wraps, "subscripts whose offsets do not overflow");
  if (!e.expected->openContiguity.empty() && !e.program.testsContiguity())
    for (const Term &isOpen : e.expected->openContiguity)
      leaveOut(isOpen, "arrays whose contiguity is beyond dispute");
}

/// Whether an output that reached a bound has gone on for so much longer than
/// the input, with no count to end it and on small inputs, that it is endless.
static bool isEndless(const Execution &e) {
  constexpr uint64_t factor = 100;
  const Bounds &bounds = e.scenario.bounds;
  if (e.scenario.search || e.scenario.hasLargeInteger)
    return false;
  if (e.outcome.recursedTooDeep)
    return e.expected->depth * factor / 10 <= bounds.depth;
  uint64_t work = e.expected->steps + e.expected->largestBlock;
  return e.stepsLeft == UINT64_MAX && e.repetitions > factor * work &&
         e.repetitions > bounds.steps / 10;
}

bool Run::orderMayExplain(const Execution &e, const Candidate &candidate) {
  if (!outcome.ranUnorderedLoop || scenario.reversesLoops)
    return false;
  if (e.reversedLoop) {
    llvm::SaveAndRestore reversal(scenario.reversesLoops, true);
    return runOutput({scenario.input, symbol, Abi::Unchanged}).has_value();
  }
  Run reversed(scenario.input, scenario.layouts, scenario.bounds, symbol,
               scenario.draw());
  reversed.scenario.fromInitializers = scenario.fromInitializers;
  reversed.scenario.reversesLoops = true;
  if (reversed.runInput())
    return false;
  // Its own loops run forwards, and nothing more is asked about them.
  reversed.scenario.reversesLoops = reversed.outcome.ranUnorderedLoop = false;
  std::optional<Ending> ending = reversed.runOutput(candidate);
  return !ending || ending->kind != Ending::Mismatch;
}

std::optional<Ending> Run::runOutput(const Candidate &candidate) {
  Execution e(scenario, candidate.program, &outcome, candidate.abi);
  e.isMarshalled = candidate.isMarshalled;
  llvm::SaveAndRestore images(scenario.cells.keepsImages, e.isMarshalled);
  auto opaqueOp = [&] {
    return e.outcome.opaqueOp.empty() ? outcome.opaqueOp : e.outcome.opaqueOp;
  };
  auto explain = [&](Ending ending) -> Ending {
    if (ending.kind != Ending::Doubt || opaqueOp().empty())
      return ending;
    return {Ending::Unsupported,
            opaqueOp().str() + ", on which a difference may rest"};
  };
  try {
    leaveOutOpenInputs(e);
    compareOutput(e, candidate.symbol);
  } catch (Ending &ending) {
    if (ending.kind == Ending::Undefined)
      ending = {Ending::Mismatch, "output undefined: " + ending.cause,
                "the output is undefined: " + ending.cause +
                    (e.current ? " at " + placeOf(e.current) : ""),
                /*isUndefined=*/true};
    // One step of the input may stand for any amount of work.
    if (ending.kind == Ending::Cut && outcome.opaqueOp.empty() && isEndless(e))
      ending = {Ending::Mismatch, "does not end",
                llvm::formatv("the output does not end, where the input takes "
                              "{0} steps",
                              outcome.steps)};
    if (ending.kind == Ending::Mismatch) {
      uint64_t steering = e.eventsReplayed < outcome.events.size()
                              ? outcome.events[e.eventsReplayed].steering
                              : outcome.steering;
      // An op without semantics may never give the values that led here.
      bool restsOnOpaque =
          !opaqueOp().empty() && (steering || ending.isUndefined);
      if (steering != e.outcome.steering || restsOnOpaque ||
          orderMayExplain(e, candidate))
        ending.kind = Ending::Doubt;
      scenario.cells.allow(scenario.bounds.memory);
      std::string inputs =
          describeInputs(scenario, signature.getInputs(), outcome);
      if (ending.kind == Ending::Mismatch && !inputs.empty())
        ending.detail += "\n" + inputs;
      if (e.liberty)
        ending.detail +=
            std::string("\nonly the output allows that ") + e.liberty;
      if (const char *choice =
              e.outcome.choice ? e.outcome.choice : outcome.choice)
        ending.detail += std::string("\nthis assumes that ") + choice;
    }
    if (ending.kind != Ending::Exit)
      return explain(std::move(ending));
  }
  if (!e.doubt.empty())
    return explain({Ending::Doubt, {}, e.doubt});
  return std::nullopt;
}

} // namespace firfuzz::semantics
