#include "semantics/runtime/Events.h"
#include "semantics/interpreter/Lowering.h"
#include "semantics/refinement/Arbitrary.h"
#include "semantics/refinement/Comparison.h"
#include "semantics/refinement/Description.h"
#include "semantics/runtime/Callee.h"
#include "semantics/runtime/Unknowns.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace firfuzz::semantics {

/// Each event keeps a snapshot, and a datum counts them in 16 bits.
static constexpr unsigned maxEvents = 4096;

static bool isRuntimeCall(const External &callee) {
  return callee.name && callee.name.strref().starts_with("_FortranA");
}

static bool neverReturns(const External &callee) {
  return callee.name &&
         llvm::StringSwitch<bool>(callee.name)
             .Cases({"_FortranAStopStatement", "_FortranAStopStatementText",
                     "_FortranAExit", "_FortranAAbort",
                     "_FortranAReportFatalUserError", "exit", "abort"},
                    true)
             .Default(false);
}

static Event &addEvent(Execution &e, Event::Kind kind) {
  if (e.outcome.events.size() == maxEvents)
    throw Ending{Ending::Cut, std::to_string(maxEvents) + " external calls"};
  Event &event = e.outcome.events.emplace_back();
  event.kind = kind;
  event.steering = e.outcome.steering;
  return event;
}

static Arbitrary resultsOf(Execution &e, unsigned number) {
  return Arbitrary(e.scenario, subkey(callsKey, number),
                   {Referrer::Call, number - 1})
      .after(number);
}

static Data record(Execution &e, External callee, const CallSite &site) {
  Data arguments;
  for (Value value : site.arguments)
    arguments.push_back(withSize(e, e.machine.get(value)));
  Event &event = addEvent(e, Event::Call);
  unsigned number = e.outcome.events.size();
  event.callee = callee;
  event.values = std::move(arguments);
  llvm::append_range(event.types, site.arguments.getTypes());
  event.resultTypes = site.results;
  event.isBindC = site.isBindC;
  // Flang's runtime knows no variable of the program by name.
  event.reachesGlobals = !isRuntimeCall(callee);
  event.isPure = site.isPure;
  event.isOpaque = site.isOpaque;
  // Two calls of a PURE function may have to give the same.
  bool isRepeated =
      site.isPure && !site.results.empty() &&
      llvm::any_of(ArrayRef(e.outcome.events).drop_back(),
                   [&](const Event &other) { return other.callee == callee; });
  if (site.isOpaque || isRepeated)
    e.scenario.opaqueEpochs.push_back(number);
  SmallVector<Loan, 0> loans;
  if (!e.scenario.inertCalls)
    loans = lendComponents(e, event);
  event.reached = e.memory.reach(event.values, event.reachesGlobals);
  if (neverReturns(callee))
    throw Ending{Ending::Exit};

  if (e.scenario.inertCalls) {
    for (auto &[block, allocation] : event.reached)
      allocation.bytes = e.cells.copy(allocation.bytes);
  } else {
    applyEffects(e, event);
  }
  for (const Loan &loan : loans)
    takeBack(e, loan);
  Arbitrary arbitrary = resultsOf(e, number);
  for (Type type : site.results) {
    const Layout &layout = e.layouts.of(type);
    bool unsized = layout.dynamic && layout.kind == Layout::Array;
    if (unsized && site.results.size() > 1)
      e.machine.unsupported("several results, one of unknown size");
    event.results.push_back(
        unsized ? Datum::unsized()
        : e.scenario.inertCalls
            ? e.cells.decode(e.cells.makeBytes(layout.size, 0), layout)
            : arbitrary.value(layout));
  }
  if (site.results.size() == 1)
    event.results[0].event = number;
  return event.results;
}

Datum withSize(Execution &e, const Datum &datum, std::optional<uint64_t> size) {
  if (datum.kind() != Datum::Kind::Unsized)
    return datum;
  if (e.expected)
    e.machine.unsupported("an external result that the input gave no size");
  Event &event = e.outcome.events[datum.event - 1];
  Datum &result = event.results[0];
  if (result.kind() != Datum::Kind::Unsized)
    return result;
  const Layout &layout = e.layouts.of(event.resultTypes[0]);
  Arbitrary arbitrary = resultsOf(e, datum.event);
  if (size) {
    Bytes bytes = e.cells.makeBytes(*size);
    arbitrary.fillAll(layout, bytes);
    result = Datum(bytes);
  } else {
    result = arbitrary.value(layout);
  }
  result.event = datum.event;
  return result;
}

void noteSavedExtents(Execution &e, const Datum &datum,
                      ArrayRef<Scalar> extents) {
  if (!datum.event || e.expected)
    return;
  Event &event = e.outcome.events[datum.event - 1];
  auto same = [](const Scalar &a, const Scalar &b) {
    return identical(a.bits, b.bits);
  };
  if (!std::exchange(event.wasSaved, true))
    event.savedExtents.emplace(extents);
  else if (event.savedExtents &&
           !llvm::equal(*event.savedExtents, extents, same))
    event.savedExtents.reset();
}

/// Whether `run` has run a pure op without semantics that `other` has not, and
/// so one for which `other` may make a call.
static bool hasOwnOpaqueOp(const Outcome &run, const Outcome &other) {
  return llvm::any_of(run.opaqueFunctions, [&](uint64_t op) {
    return !other.opaqueFunctions.contains(op);
  });
}

[[noreturn]] static void differs(Execution &e, const Event *expected,
                                 const Event *actual) {
  e.mismatch([&] {
    bool isCall = (expected ? expected : actual)->kind == Event::Call;
    std::string noun = isCall ? "call" : "volatile access";
    auto name = [](const Event *event) {
      return event ? nameOf(*event) : "nothing more";
    };
    // It is right to drop, repeat or move a call that has no effect.
    bool mayHaveNoEffect =
        llvm::any_of(std::array{expected, actual}, [](const Event *event) {
          return event && (event->isOpaque ||
                           (event->isPure && !event->resultTypes.empty()));
        });
    bool mayStandForOp = (expected && hasOwnOpaqueOp(e.outcome, *e.expected)) ||
                         (actual && hasOwnOpaqueOp(*e.expected, e.outcome));
    return Ending{
        mayHaveNoEffect || mayStandForOp ? Ending::Doubt : Ending::Mismatch,
        !expected ? "extra " + noun
        : !actual ? "missing " + noun
                  : noun + " differs",
        llvm::formatv("event {0}: expected {1}, got {2}", e.eventsReplayed + 1,
                      name(expected), name(actual))};
  });
}

void checkNoEventIsLeft(Execution &e) {
  if (e.eventsReplayed < e.expected->events.size())
    differs(e, &e.expected->events[e.eventsReplayed], nullptr);
}

static const Event &nextEvent(Execution &e, Event::Kind kind,
                              External callee = {}, const CallSite &site = {}) {
  const Event *next = e.eventsReplayed < e.expected->events.size()
                          ? &e.expected->events[e.eventsReplayed]
                          : nullptr;
  if (next && next->kind == kind && next->callee == callee)
    return *next;
  Event actual{.kind = kind,
               .callee = callee,
               .resultTypes = site.results,
               .isPure = site.isPure,
               .isOpaque = site.isOpaque};
  differs(e, next, &actual);
}

static void checkSignature(Execution &e, const Event &event, Passing passing,
                           const CallSite &site) {
  auto alike = [&](Type a, Type b) {
    const Layout &left = e.layouts.of(a), &right = e.layouts.of(b);
    return a == b ||
           (left.kind == right.kind &&
            (left.kind == Layout::Pointer || left.kind == Layout::Descriptor));
  };
  auto is = [&](TypeRange types, Layout::Kind kind) {
    return !types.empty() && e.layouts.of(types[0]).kind == kind;
  };
  TypeRange types = site.arguments.getTypes();
  bool agrees = false;
  if (usesBuffer(passing))
    agrees = site.results.empty() &&
             is(types, passing == Passing::ByReference ? Layout::Pointer
                                                       : Layout::Descriptor);
  else if (passing == Passing::AsAddress)
    agrees = site.results.size() == 1 && is(site.results, Layout::Pointer);
  else
    agrees = llvm::equal(site.results, event.resultTypes, alike);
  if (agrees &&
      llvm::equal(types.drop_front(usesBuffer(passing)), event.types, alike))
    return;
  e.mismatch([&] {
    return Ending{Ending::Mismatch, "call differs: signature",
                  nameOf(event) + " is made with another signature"};
  });
}

/// The address of a call's hidden buffer.
static Scalar bufferOf(Execution &e, const Event &event, Value argument) {
  if (!isa<fir::BaseBoxType>(argument.getType()))
    return e.machine.scalar(argument);
  Descriptor box = Descriptor::of(e.machine, argument);
  if (!event.savedExtents)
    return box.address;
  Scalar size = box.elementCount() * box.elementSize;
  Term wrong = size.poison || Term::boolean(event.savedExtents->size() !=
                                            box.dimensions.size());
  Term negative;
  for (auto [extent, dimension] :
       llvm::zip(*event.savedExtents, box.dimensions)) {
    wrong |= smax(extent.bits, word(0).bits) !=
             smax(dimension.extent.bits, word(0).bits);
    negative |= extent.bits.isNegative();
  }
  // An empty result may have a negative length.
  if (uint64_t expected = event.results[0].bytes().size())
    wrong |= !negative && size.bits != expected;
  e.refute(wrong, [&] {
    return Ending{Ending::Mismatch, "call differs: result descriptor",
                  nameOf(event) + " gets a descriptor for its result whose "
                                  "shape or length is not that of the save"};
  });
  return box.address;
}

static Data replay(Execution &e, External callee, const CallSite &site) {
  const Event &event = nextEvent(e, Event::Call, callee, site);
  Passing passing = passingOf(e.abi, event.resultTypes, event.isBindC);
  checkSignature(e, event, passing, site);

  Comparison comparison(e, event);
  ValueRange arguments = site.arguments.drop_front(usesBuffer(passing));
  try {
    for (auto [index, type] : llvm::enumerate(event.types))
      comparison.compare(index, type, event.values[index],
                         e.machine.get(arguments[index]));
    comparison.compareMemory();
  } catch (Ending &ending) {
    // The calls of one PURE function may rightly change places.
    if (ending.kind == Ending::Mismatch && event.isPure &&
        !event.resultTypes.empty() &&
        llvm::count_if(e.expected->events, [&](const Event &other) {
          return other.callee == callee;
        }) > 1)
      ending.kind = Ending::Doubt;
    throw;
  }

  // An input whose last call must not return has shown no buffer for it.
  bool isLast =
      e.expected->exited && e.eventsReplayed + 1 == e.expected->events.size();
  Range buffer;
  if (usesBuffer(passing) && !(isLast && e.expected->isPrefix)) {
    Scalar address = bufferOf(e, event, site.arguments[0]);
    if (uint64_t size = event.results[0].bytes().size()) {
      (void)e.memory.write(address, size);
      buffer = e.memory.rest(address);
      buffer.end = buffer.begin + size;
      if (comparison.isReached(buffer))
        e.machine.undefined(
            "result buffer that the callee reaches another way");
    }
  }

  unsigned number = ++e.eventsReplayed;
  if (isLast)
    throw Ending{Ending::Exit};
  comparison.replayWrites(number);
  Data results = event.results;
  if (!e.kept.empty())
    for (auto [type, result] : llvm::zip(event.resultTypes, results))
      if (const Layout &layout = e.layouts.of(type);
          !layout.holdsOnlyNumbers() && result.kind() != Datum::Kind::Unsized) {
        Bytes bytes = e.cells.copy(e.cells.bytesOf(result, layout));
        e.localize(bytes);
        result = e.cells.decode(bytes, layout);
      }
  if (buffer.block)
    llvm::copy(results[0].bytes(),
               &e.memory.load(buffer.block).bytes[buffer.begin]);
  if (passing == Passing::AsAddress)
    return {e.cells.decode(results[0].bytes().data(), 64)};
  return usesBuffer(passing) ? Data() : results;
}

/// Whether lowering calls it to compute on reals, as it does `llvm.lround`.
/// Passes move such calls as they move the elementals that hold them.
static bool isMathematical(Operation *symbol) {
  auto function = dyn_cast_or_null<func::FuncOp>(symbol);
  return function && function->hasAttr("fir.runtime") &&
         !function.getName().starts_with("_Fortran") &&
         function.getNumResults() == 1 && function.getNumArguments() > 0 &&
         llvm::all_of(function.getArgumentTypes(),
                      llvm::IsaPred<FloatType, ComplexType>);
}

Data callExternal(Execution &e, External callee, const CallSite &given) {
  CallSite site = given;
  // What a callee does is for the input to say.
  if (e.expected && callee.name) {
    auto declaration =
        dyn_cast_or_null<func::FuncOp>(e.scenario.input.lookup(callee.name));
    site.isPure = llvm::is_contained(e.expected->pureCallees, callee.name) ||
                  (declaration ? declaresPure(declaration) : given.isPure);
    if (given.isPure && !site.isPure &&
        llvm::any_of(e.expected->events, [&](const Event &event) {
          return event.callee == callee;
        }))
      e.machine.undefined("PURE call of a procedure that may be impure");
    site.isPure |= given.isPure;
  }
  site.isPure |=
      callee.name && isMathematical(e.scenario.input.lookup(callee.name));
  if (site.isPure && callee.name && !callee.block && !e.scenario.inertCalls) {
    if (!llvm::is_contained(e.outcome.pureCallees, callee.name))
      e.outcome.pureCallees.push_back(callee.name);
    if (std::optional<Data> results = callPure(e, callee.name, site))
      return std::move(*results);
  }
  e.promises.noteExternalCall(site, isRuntimeCall(callee));
  e.lastExternalCall = e.stepsLeft;
  return e.expected ? replay(e, callee, site) : record(e, callee, site);
}

void noteVolatileAccess(Execution &e, Event::Kind kind, Type type,
                        const Datum &value, const Scalar &address) {
  noteVolatileAccess(e, kind, type, value);
  if (!e.expected) {
    e.outcome.events.back().address = address;
    return;
  }
  const Event &event = e.expected->events[e.eventsReplayed - 1];
  if (isShared(event.address.block))
    e.refute(event.address.bits != address.bits, [&] {
      return Ending{Ending::Mismatch, "volatile access differs",
                    llvm::formatv("event {0}, {1}, is at another address",
                                  e.eventsReplayed, nameOf(event))};
    });
}

Datum loadVolatile(Execution &e, const Scalar &pointer, Type type,
                   const Datum &value) {
  noteVolatileAccess(e, Event::VolatileLoad, type, value, pointer);
  // The new value is one of the input's type, which says more than LLVM's.
  const Layout &own = e.layouts.of(type);
  const Layout &layout =
      e.expected && e.program.hasLoweredCode
          ? e.layouts.of(e.expected->events[e.eventsReplayed - 1].types[0])
          : own;
  if (!e.scenario.isExhaustive() || !pointer.block || !layout.size ||
      !e.memory.at(pointer.block).isMutable())
    return value;
  if (layout.dynamic || !layout.holdsOnlyNumbers()) {
    e.scenario.noteBound("volatile pointers and sizes that do not change");
    return value;
  }
  Datum changed =
      resultsOf(e, e.expected ? e.eventsReplayed : e.outcome.events.size())
          .value(layout);
  Range range = e.memory.rest(pointer);
  e.cells.encode(
      changed, layout,
      e.memory.at(range.block).bytes.slice(range.begin, layout.storeSize()));
  return passAs(e, changed, layout.type, own.type).front();
}

void noteVolatileAccess(Execution &e, Event::Kind kind, Type type,
                        const Datum &datum) {
  e.promises.noteVolatileAccess();
  Datum value = withSize(e, datum);
  if (!e.expected) {
    Event &event = addEvent(e, kind);
    event.values = {value};
    event.types = {type};
    return;
  }
  const Event &event = nextEvent(e, kind);
  const Layout &layout = e.layouts.of(event.types[0]);
  ArrayRef<Byte> expected = e.cells.bytesOf(event.values[0], layout);
  ArrayRef<Byte> actual = e.cells.bytesOf(value, e.layouts.of(type));
  // A load of unknown size reaches to the end of a block, which may be larger.
  if (expected.size() != actual.size() && !layout.dynamic)
    e.mismatch([&] {
      return Ending{Ending::Mismatch, "volatile access differs",
                    llvm::formatv("{0}: expected {1} bytes, got {2}",
                                  nameOf(event), expected.size(),
                                  actual.size())};
    });
  Comparison(e, event).compare(0, layout.type, Datum(expected), Datum(actual));
  ++e.eventsReplayed;
}

} // namespace firfuzz::semantics
