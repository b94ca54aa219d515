#include "semantics/refinement/Run.h"
#include "semantics/refinement/Arbitrary.h"
#include "semantics/refinement/Comparison.h"
#include "semantics/refinement/Description.h"
#include "semantics/runtime/Events.h"

using namespace mlir;

namespace firfuzz::semantics {

static FunctionType signatureOf(Operation *symbol) {
  if (auto function = dyn_cast<func::FuncOp>(symbol))
    return function.getFunctionType();
  return FunctionType::get(symbol->getContext(), {},
                           cast<fir::GlobalOp>(symbol).getType());
}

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
  if (auto function = op->getParentOfType<func::FuncOp>())
    text += " in @" + function.getSymName().str();
  if (auto place = op->getLoc()->findInstanceOf<FileLineColLoc>())
    text += llvm::formatv(", line {0}", place.getLine());
  return text;
}

std::optional<Ending> Run::runInput() {
  Execution e(scenario);
  try {
    for (unsigned i = scenario.arguments.size(); i < signature.getNumInputs();
         ++i)
      scenario.arguments.push_back(
          Arbitrary::argument(scenario, cast<func::FuncOp>(symbol), i));
    for (const Datum &result : e.enter(symbol, scenario.arguments))
      e.outcome.results.push_back(withSize(e, result));
    e.outcome.memory = e.memory.reachAll(e.outcome.results);
  } catch (Ending &ending) {
    if (ending.kind == Ending::Undefined && !scenario.search && e.current)
      ending.detail = placeOf(e.current);
    if (ending.kind != Ending::Exit) {
      outcome.events = std::move(e.outcome.events);
      return std::move(ending);
    }
    e.outcome.exited = true;
  }
  outcome = std::move(e.outcome);
  outcome.heapBalance = e.memory.heapBalance;
  outcome.largestBlock = e.memory.largestBlock;
  return std::nullopt;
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

void Run::compareOutput(Execution &e, Operation *candidate) {
  auto function = dyn_cast<func::FuncOp>(symbol);
  Passing passing =
      function ? passingOf(e.abi, signature.getResults(), isBindC(function))
               : Passing::AsResult;
  FunctionType own = signatureOf(candidate);
  bool buffered = usesBuffer(passing);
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
  Data results = e.enter(candidate, arguments);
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
    comparison.compare(index, type, expected, results[index]);
  }
  comparison.compareMemory();
  if (int64_t leaks = e.memory.heapBalance - outcome.heapBalance; leaks > 0)
    e.mismatch([&] {
      return Ending{Ending::Mismatch, "extra leak",
                    llvm::formatv("the output leaves {0} more heap block{1} "
                                  "allocated than the input",
                                  leaks, leaks > 1 ? "s" : "")};
    });
}

std::optional<Ending> Run::runOutput(const Candidate &candidate) {
  Execution e(scenario, candidate.program, &outcome, candidate.abi);
  try {
    compareOutput(e, candidate.symbol);
  } catch (Ending &ending) {
    if (ending.kind == Ending::Undefined)
      ending = {Ending::Mismatch, "output undefined: " + ending.cause,
                "the output is undefined: " + ending.cause +
                    (e.current ? " at " + placeOf(e.current) : ""),
                /*isUndefined=*/true};
    if (ending.kind == Ending::Mismatch) {
      uint64_t steering = e.eventsReplayed < outcome.events.size()
                              ? outcome.events[e.eventsReplayed].steering
                              : outcome.steering;
      if (steering != e.outcome.steering)
        ending.kind = Ending::Doubt;
      scenario.cells.allow(scenario.bounds.memory);
      std::string inputs =
          describeInputs(scenario, signature.getInputs(), outcome);
      if (ending.kind == Ending::Mismatch && !inputs.empty())
        ending.detail += "\n" + inputs;
      if (const char *choice =
              e.outcome.choice ? e.outcome.choice : outcome.choice)
        ending.detail += std::string("\nthis rests on a choice: ") + choice;
    }
    if (ending.kind != Ending::Exit)
      return std::move(ending);
  }
  if (!e.doubt.empty())
    return Ending{Ending::Doubt, {}, e.doubt};
  return std::nullopt;
}

} // namespace firfuzz::semantics
