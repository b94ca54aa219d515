#include "semantics/interpreter/Execution.h"
#include "semantics/interpreter/Lowering.h"
#include "semantics/interpreter/Marshalling.h"
#include "semantics/runtime/Closures.h"
#include "semantics/runtime/Events.h"
#include "semantics/runtime/Library.h"
#include "semantics/runtime/Runtime.h"
#include "semantics/runtime/Unknowns.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::semantics {

/// An output may take this many times the input's bounds, so that it is seldom
/// cut where the input was not.
static constexpr unsigned outputSlack = 4;
/// The ops of the `llvm` dialect that one of FIR may become, on average.
static constexpr unsigned loweringSlack = 8;

Execution::Execution(Scenario &scenario, LoadedModule &program,
                     const Outcome *expected, Abi abi)
    : scenario(scenario), program(program), cells(scenario.cells),
      layouts(scenario.layouts), expected(expected), abi(abi), machine(*this),
      memory(machine, scenario, program), stepsLeft(scenario.bounds.steps),
      promises(*this),
      deadline(scenario.search ? scenario.search->deadline
                               : Deadline(scenario.bounds.milliseconds)) {
  if (expected) {
    stepsLeft *= outputSlack * (program.hasLoweredCode ? loweringSlack : 1);
    cells.allow(outputSlack * scenario.bounds.memory);
  }
}

void Execution::refute(const Term &wrong, function_ref<Ending()> describe) {
  if (wrong.isFalse())
    return;
  if (scenario.search)
    return scenario.search->refute(wrong);
  Ending ending = describe();
  if (ending.kind != Ending::Doubt)
    throw ending;
  // A later mismatch may be beyond doubt.
  if (doubt.empty())
    doubt = ending.detail;
}

void Execution::mismatch(function_ref<Ending()> describe) {
  if (scenario.search)
    scenario.search->refute(Term::boolean(true));
  throw describe();
}

bool Execution::takesLiberty(const char *what) {
  if (!isLiberal)
    isLiberal = scenario.draw().choose(libertiesKey, 2);
  if (*isLiberal)
    liberty = what;
  return *isLiberal;
}

bool Execution::runsBackwards(const Term &trips, bool isUnordered) {
  if (trips.asInt().value_or(2) < 2)
    return false;
  // Loops have no names, so they are told apart by their counts and order.
  uint64_t key = trips.hash() >> 1;
  SmallVector<bool, 8> &own = outcome.loops[key];
  own.push_back(isUnordered);
  (isUnordered ? outcome.ranUnorderedLoop : outcome.ranOrderedLoop) = true;
  if (!isUnordered || !expected || scenario.reversesLoops)
    return isUnordered && scenario.reversesLoops;
  auto theirs = expected->loops.find(key);
  if (theirs == expected->loops.end()
          ? expected->ranUnorderedLoop && !expected->ranOrderedLoop
          : theirs->second[std::min(own.size(), theirs->second.size()) - 1])
    return false;
  scenario.noteBound("two orders of an unordered loop");
  bool isReversed = takesLiberty("an unordered loop runs backwards");
  reversedLoop |= isReversed;
  return isReversed;
}

static uint64_t hashOf(const Cells &cells, const Datum &datum) {
  uint64_t hash = 0;
  auto add = [&](const Scalar &scalar) {
    hash = subkey(subkey(hash, scalar.bits.hash()), scalar.poison.hash());
  };
  llvm::for_each(datum.lanes(), add);
  for (Byte byte : datum.bytes())
    if (Cells::inCell(byte))
      add(cells.cellOf(byte).value);
    else
      hash = subkey(hash, byte);
  return hash;
}

void Execution::repeat(Block *block) {
  // An output's state is watched for some trips, once it is far behind.
  constexpr unsigned watchedTrips = 1024;
  if (++repetitions <= watchedTrips + (expected ? expected->steps : 0) ||
      !expected || scenario.search || states.size() == watchedTrips)
    return;
  uint64_t hash = subkey(reinterpret_cast<uintptr_t>(block), eventsReplayed);
  // Sums, so that the order of a map does not matter.
  for (Frame *entered : framesEntered)
    for (Datum *slot : entered->values)
      hash += subkey(hashOf(cells, *slot), reinterpret_cast<uintptr_t>(slot));
  for (auto &[id, allocation] : memory.liveBlocks())
    hash += subkey(hashOf(cells, Datum(allocation.bytes)), id);
  if (!states.insert(subkey(hash, depth)).second)
    throw Ending{Ending::Mismatch, "does not end",
                 "the output never ends: a loop comes back to the same state"};
}

void Execution::localize(Bytes bytes) {
  if (!expected || kept.empty())
    return;
  for (size_t at = 0; at < bytes.size(); ++at) {
    const Cell *cell = cells.wholeCell(bytes.drop_front(at));
    if (!cell || !cell->value.block || isShared(cell->value.block))
      continue;
    const auto *own = kept.find(cell->value.block);
    Scalar moved = own == kept.end()
                       ? Scalar::poisonOf(64)
                       : Machine::advance(pointerTo(own->second.block),
                                          {offsetOf(widenPointer(cell->value)) +
                                           int64_t(own->second.begin)});
    cells.encode(narrowPointer(moved, cell->value.bits.width()), &bytes[at]);
  }
}

ValueRange Execution::standIns(TypeRange types, ArrayRef<Datum> data) {
  ValueRange values = program.standIns(
      current, FunctionType::get(current->getContext(), types, {}));
  machine.set(values, data);
  return values;
}

void Execution::spend(uint64_t steps) {
  if (steps > stepsLeft)
    throw Ending{Ending::Cut, std::to_string(scenario.bounds.steps) + " steps"};
  stepsLeft -= steps;
}

uint64_t Execution::pickCount(const Scalar &count) {
  // A count that the program keeps below this is tried at every value, and one
  // that it keeps above the bound on extents is tried up to `large`.
  constexpr int64_t few = 16, large = 1024;
  Term term = machine.defined(count).sext(64);
  if (!term.isConstant())
    term = scenario.search->simplify(term);
  if (!term.isConstant()) {
    Search &search = *scenario.search;
    if (search.allows(sgt(term, few))) {
      int64_t limit = scenario.bounds.extent;
      if (!search.allows(sgt(term, 0) && sle(term, limit)))
        limit = std::max(limit, large);
      search.restrict(sle(term, limit), "extents up to " + Twine(limit));
    }
    if (!search.decide(sgt(term, 0)))
      return 0;
  }
  return std::max<int64_t>(machine.pick(term), 0);
}

Datum valueOfAttribute(Execution &e, Attribute value, Type type) {
  const Layout &layout = e.layouts.of(type);
  const Layout &unit = layout.unit();
  Bytes bytes = e.cells.makeBytes(layout.size);
  // LLVM has a complex number as a structure.
  bool isPair = isa<LLVM::LLVMStructType>(unit.type) && !unit.fields.empty();
  const Layout &lane = unit.kind == Layout::Lanes ? *unit.element
                       : isPair                   ? *unit.fields[0].layout
                                                  : unit;
  uint64_t at = 0;
  auto add = [&](const APInt &bits) {
    if (!lane.isScalar() || at + lane.size > bytes.size())
      throw Ending{Ending::Unsupported, "an initial value of another type"};
    e.cells.encode({Term(bits.zextOrTrunc(lane.width))}, &bytes[at],
                   lane.format);
    at += lane.size;
    // Each vector of an array is padded.
    if (unit.kind == Layout::Lanes && at % unit.size == unit.count * lane.size)
      at = llvm::alignTo(at, unit.size);
  };
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (auto integer = dyn_cast<IntegerAttr>(value)) {
    add(integer.getValue());
  } else if (auto real = dyn_cast<FloatAttr>(value)) {
    add(real.getValue().bitcastToAPInt());
  } else if (auto text = dyn_cast<StringAttr>(value)) {
    for (uint8_t character : text.getValue().bytes())
      add(APInt(8, character));
  } else if (isa<LLVM::ZeroAttr, LLVM::UndefAttr>(value)) {
    std::ranges::fill(bytes, isa<LLVM::ZeroAttr>(value) ? 0 : poisonByte);
  } else if (auto parts = dyn_cast<ArrayAttr>(value);
             parts && parts.size() == (layout.element ? layout.count
                                                      : layout.fields.size())) {
    for (auto [i, part] : llvm::enumerate(parts)) {
      auto [offset, own] =
          layout.element
              ? Layout::Field{i * layout.element->size, layout.element}
              : layout.fields[i];
      e.cells.encode(valueOfAttribute(e, part, own->type), *own,
                     bytes.slice(offset, own->size));
    }
  } else if (dense && dense.getElementType().isIntOrIndex()) {
    llvm::for_each(dense.getValues<APInt>(), add);
  } else if (dense && isa<FloatType>(dense.getElementType())) {
    for (const APFloat &element : dense.getValues<APFloat>())
      add(element.bitcastToAPInt());
  } else if (dense && isa<ComplexType>(dense.getElementType()) && lane.format) {
    for (const std::complex<APFloat> &element :
         dense.getValues<std::complex<APFloat>>()) {
      add(element.real().bitcastToAPInt());
      add(element.imag().bitcastToAPInt());
    }
  } else {
    throw Ending{Ending::Unsupported, "this kind of initial value"};
  }
  return e.cells.decode(bytes, layout);
}

Data Execution::enter(Operation *symbol, ArrayRef<Datum> arguments) {
  if (symbol->getRegion(0).empty()) {
    auto lowered = dyn_cast<LLVM::GlobalOp>(symbol);
    return {valueOfAttribute(*this,
                             lowered
                                 ? lowered.getValueOrNull()
                                 : cast<fir::GlobalOp>(symbol).getInitValAttr(),
                             signatureOf(symbol).getResult(0))};
  }
  Frame &own = program.frameOf(symbol);
  if (std::max(depth, own.activeCalls) >= scenario.bounds.depth) {
    outcome.recursedTooDeep = true;
    throw Ending{Ending::Cut,
                 std::to_string(scenario.bounds.depth) + " nested calls"};
  }
  outcome.depth = std::max(outcome.depth, depth + 1);
  // What an earlier run left here may refer to memory that is gone.
  if (expected && !scenario.search && framesEntered.insert(&own).second)
    for (Datum *slot : own.values)
      *slot = Datum();
  SmallVector<Datum, 0> saved;
  if (own.activeCalls)
    saved = llvm::map_to_vector<0>(own.values, [](Datum *d) { return *d; });
  llvm::SaveAndRestore activeFrame(frame, &own);
  llvm::SaveAndRestore activeCalls(own.activeCalls, own.activeCalls + 1);
  llvm::SaveAndRestore deeper(depth, depth + 1);
  Operation *caller = current;
  size_t stackTop = memory.stackTop();

  Data passed(arguments);
  auto function = dyn_cast<FunctionOpInterface>(symbol);
  if (function)
    promises.enter(function, passed);

  Data results = machine.run(symbol->getRegion(0), passed);

  memory.popStack(stackTop);
  if (function)
    promises.leave(results);
  current = caller;
  for (auto [slot, datum] : llvm::zip(own.values, saved))
    *slot = std::move(datum);
  return results;
}

ArrayRef<Byte> initialContents(Scenario &scenario, LoadedModule &program,
                               Operation *global) {
  Execution execution(scenario, program, nullptr, Abi::Unchanged);
  const Layout &layout = scenario.layouts.of(signatureOf(global).getResult(0));
  Data value = execution.enter(global, {});
  if (!execution.outcome.events.empty())
    throw Ending{Ending::Unsupported, "an external call in an initializer"};
  for (auto &[block, allocation] : execution.memory.reach(value, false))
    if (!isShared(block))
      throw Ending{Ending::Unsupported, "an initializer that allocates"};
  if (value.size() != 1)
    throw Ending{Ending::Unsupported, "an initializer without a value"};
  return scenario.cells.bytesOf(value[0], layout);
}

/// Whether a value of one type can be passed as one of the other.
static bool agree(Layouts &layouts, Type a, Type b) {
  if (a == b)
    return true;
  const Layout &left = layouts.of(a), &right = layouts.of(b);
  if (left.kind != right.kind)
    return false;
  if (left.kind == Layout::Array)
    return &left.unit() == &right.unit() &&
           (left.dynamic || right.dynamic || left.size == right.size) &&
           isa<fir::SequenceType>(a) == isa<fir::SequenceType>(b);
  // An overriding procedure takes its own class.
  return left.kind == Layout::Pointer || left.kind == Layout::Descriptor;
}

void Execution::checkSignature(func::FuncOp callee, const CallSite &site) {
  auto agrees = [&](Type a, Type b) { return agree(layouts, a, b); };
  FunctionType type = callee.getFunctionType();
  if (!llvm::equal(type.getInputs(), site.arguments.getTypes(), agrees) ||
      !llvm::equal(type.getResults(), site.results, agrees))
    machine.undefined("call that disagrees with its callee's signature");
  if (passingOf(Abi::Reference, site.results, true) !=
          passingOf(Abi::Reference, site.results, false) &&
      site.isBindC != isBindC(callee))
    machine.undefined("call that disagrees with its callee in BIND(C)");
}

void Execution::watchOverlaps(func::FuncOp callee, const CallSite &site) {
  struct Passed {
    Range range;
    bool isTarget;
  };
  SmallVector<Passed> passed;
  for (auto [index, value] : llvm::enumerate(site.arguments)) {
    Type type = value.getType();
    if (!isa<fir::ReferenceType, fir::BoxCharType, fir::BaseBoxType>(type))
      continue;
    const Datum &datum = machine.get(value);
    Scalar pointer = datum.bytes().empty()
                         ? datum.lanes().front()
                         : cells.decode(datum.bytes().data(), 64);
    std::optional<int64_t> offset = offsetOf(pointer).asInt();
    if (!pointer.block || !offset)
      continue;
    // Of an object whose size is not in its type, only the start is watched.
    Type pointee = fir::dyn_cast_ptrEleTy(type);
    uint64_t size =
        pointee && !layouts.of(pointee).dynamic ? layouts.of(pointee).size : 1;
    Passed next{{pointer.block, uint64_t(*offset), *offset + size},
                fir::isPointerType(type) ||
                    callee.getArgAttr(index, fir::getTargetAttrName())};
    for (const Passed &other : passed)
      if (other.range.overlaps(next.range) &&
          !(other.isTarget && next.isTarget))
        memory.overlaps.push_back(
            {{pointer.block, std::max(other.range.begin, next.range.begin),
              std::min(other.range.end, next.range.end)}});
    if (!next.isTarget && memory.at(pointer.block).kind == BlockKind::Global)
      memory.overlaps.push_back({next.range, depth + 1});
    passed.push_back(next);
  }
}

Data Execution::call(StringAttr symbol, const CallSite &site) {
  auto lowered = dyn_cast_or_null<LLVM::LLVMFuncOp>(program.lookup(symbol));
  if (lowered && !lowered.isExternal())
    return enterAs(*this, lowered, site.arguments.getTypes(), site.results,
                   machine.get(site.arguments));
  auto callee = dyn_cast_or_null<func::FuncOp>(program.lookup(symbol));
  if (callee)
    checkSignature(callee, site);
  else if (!lowered && SymbolTable::lookupSymbolIn(program.module, symbol))
    machine.unsupported("a callee that is no func.func");
  if (!callee || callee.isExternal())
    return callUnmarshalled(*this, {symbol}, site, [&](CallSite known) {
      if (std::optional<Data> results = callLibrary(*this, symbol, known))
        return std::move(*results);
      if (std::optional<Data> results = callRuntime(*this, symbol, known))
        return std::move(*results);
      known.isPure |= callee && declaresPure(callee);
      return callExternal(*this, {symbol}, known);
    });

  if (!expected)
    scenario.noteIfWeak(callee);
  Data arguments = machine.get(site.arguments);
  size_t watched = memory.overlaps.size();
  // An output is judged by what it computes, and a hidden buffer may overlap.
  if (!expected)
    watchOverlaps(callee, site);
  Data results = enter(callee, arguments);
  memory.overlaps.truncate(watched);
  return results;
}

Data Execution::call(const Scalar &pointer, const CallSite &site) {
  machine.undefinedIf(pointer.poison, "call through a poison pointer");
  machine.undefinedIf(!scenario.isAssociated(pointer),
                      "call through a null pointer");
  if (!pointer.block)
    machine.unsupported("an address made from an integer");
  if (memory.at(pointer.block).isClosure)
    return callClosure(*this, pointer, site);
  if (memory.at(pointer.block).kind != BlockKind::Function)
    machine.undefined("call of what is no procedure");
  machine.undefinedIf(offsetOf(pointer) != 0, "call of what is no procedure");
  const Origin &origin = scenario.originOf(pointer.block);
  if (origin.symbol)
    return call(origin.symbol, site);
  if (origin.method)
    return callUnmarshalled(*this, {origin.method, origin.referrer.index},
                            site);
  return callUnmarshalled(*this, {.block = pointer.block}, site);
}

} // namespace firfuzz::semantics
