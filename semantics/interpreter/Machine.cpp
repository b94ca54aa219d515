#include "semantics/interpreter/Machine.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/runtime/Events.h"
#include "semantics/runtime/Unknowns.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

/// Regions within regions, through all calls. Each takes up to 2 kB of our own
/// stack, or several times that with a sanitizer.
static constexpr unsigned maxNesting = 1000;
/// The steps between two looks at the clock.
static constexpr unsigned stepsPerTick = 256;

Machine::Machine(Execution &execution)
    : execution(execution), slots(execution.program.slots) {}

Datum &Machine::newSlot(Value value) {
  return execution.program.addSlot(*execution.frame, value);
}

Data Machine::get(ValueRange values) const {
  Data data;
  for (Value value : values)
    data.push_back(get(value));
  return data;
}

void Machine::set(ValueRange values, ArrayRef<Datum> data) {
  if (values.size() != data.size())
    unsupported("a body that yields another number of values");
  for (auto [value, datum] : llvm::zip(values, data)) {
    // Not every verifier compares the types of what a region passes on.
    if (Type type = value.getType(); type.isIntOrIndexOrFloat())
      undefinedIf(Term::boolean(datum.kind() != Datum::Kind::Scalar ||
                                datum.scalar().bits.width() != widthOf(type)),
                  "a value of another type is passed on");
    slot(value) = datum;
  }
}

void Machine::setLanes(Value value, ArrayRef<Scalar> lanes) {
  bool isScalar =
      lanes.size() == 1 && execution.layouts.of(value.getType()).isScalar();
  set(value, isScalar ? Datum(lanes[0]) : makeLanes(lanes));
}

Datum Machine::makeLanes(ArrayRef<Scalar> lanes) {
  MutableArrayRef<Scalar> copy = execution.cells.makeLanes(lanes.size());
  llvm::copy(lanes, copy.begin());
  return Datum(copy);
}

unsigned Machine::widthOf(Type type) {
  return execution.layouts.of(type).width;
}

uint64_t Machine::sizeOf(Type type) { return execution.layouts.of(type).size; }

Datum Machine::poisonOf(Type type) {
  const Layout &layout = execution.layouts.of(type);
  if (layout.isScalar())
    return Scalar::poisonOf(layout.width);
  if (layout.dynamic && layout.kind != Layout::Descriptor)
    unsupported("a value of unknown size");
  Bytes bytes = execution.cells.makeBytes(layout.size);
  return layout.kind == Layout::Lanes ? execution.cells.decode(bytes, layout)
                                      : Datum(bytes);
}

Scalar Machine::select(const Scalar &condition, const Scalar &a,
                       const Scalar &b) {
  const Term &c = condition.bits;
  if (c.isConstant() || a.block != b.block || a.basedOn != b.basedOn)
    return Scalar(decide(c) ? a : b).dependOn(condition);
  Scalar result{ite(c, a.bits, b.bits), ite(c, a.poison, b.poison), a.block,
                a.unspecified || b.unspecified};
  result.basedOn = a.basedOn;
  result.merges = a.merges | b.merges;
  return result.dependOn(condition);
}

Datum Machine::select(const Scalar &condition, const Datum &a, const Datum &b) {
  if (a.kind() == Datum::Kind::Scalar && b.kind() == Datum::Kind::Scalar)
    return select(condition, a.scalar(), b.scalar());
  if (a.kind() == Datum::Kind::Lanes) {
    MutableArrayRef<Scalar> lanes = execution.cells.makeLanes(a.lanes().size());
    for (auto [lane, x, y] : llvm::zip(lanes, a.lanes(), b.lanes()))
      lane = select(condition, x, y);
    return Datum(lanes);
  }
  if (decide(condition.poison))
    return Datum(execution.cells.makeBytes(
        std::max(a.bytes().size(), b.bytes().size())));
  return branchOn(condition) ? a : b;
}

Scalar Machine::equal(const Scalar &a, const Scalar &b) {
  if (!a.block && !b.block)
    return Scalar::from(a.bits == b.bits, a, b);
  Scalar result{.poison = a.poison || b.poison,
                .unspecified = a.unspecified || b.unspecified};
  Scenario &scenario = execution.scenario;
  Term bothNull = !scenario.isAssociated(a) && !scenario.isAssociated(b);
  result.bits = a.block == b.block ? a.bits == b.bits : bothNull;
  for (const Scalar *side : {&a, &b})
    if (!side->block)
      result.unspecified |= !side->bits.isZero();
    else if (!execution.memory.at(side->block).live)
      result.poison = Term::boolean(true);
  if (isShared(a.block) && isShared(b.block) && a.block != b.block) {
    Origin &left = scenario.originOf(a.block),
           &right = scenario.originOf(b.block);
    left.wasCompared = right.wasCompared = true;
    // Only a POINTER or a TARGET is tried as a symbol of the module.
    if (bool(left.symbol) != bool(right.symbol) &&
        (left.kind == BlockKind::Function) ==
            (right.kind == BlockKind::Function) &&
        left.kind != BlockKind::Type && right.kind != BlockKind::Type &&
        !(left.isTarget && right.isTarget))
      scenario.noteBound("arguments that are no symbol of the module");
  }
  return result;
}

bool Machine::decide(const Term &condition) {
  if (condition.isSmall())
    return condition.isTrue();
  return execution.scenario.search->decide(condition, execution.current);
}

bool Machine::branchOn(const Scalar &condition) {
  return decide(steerBy(condition, "branch on poison"));
}

const Term &Machine::defined(const Scalar &scalar) {
  return steerBy(scalar, "use of poison");
}

const Term &Machine::steerBy(const Scalar &scalar, const char *ifPoison) {
  // Whether it is poison may be unspecified too.
  if (scalar.unspecified)
    execution.outcome.steering = subkey(
        execution.outcome.steering, scalar.bits.hash() + scalar.poison.hash());
  undefinedIf(scalar.poison, ifPoison);
  return scalar.bits;
}

int64_t Machine::pick(const Term &term) {
  if (term.isSmall())
    return term.sextValue();
  if (term.width() > 64)
    unsupported("a size of more than 64 bits");
  return execution.scenario.search->pick(term).sextValue();
}

void Machine::takeStep() {
  Execution &e = execution;
  if (e.stepsLeft-- == 0)
    throw Ending{Ending::Cut,
                 std::to_string(e.scenario.bounds.steps) + " steps"};
  if (e.stepsLeft % stepsPerTick == 0 && e.deadline.hasPassed())
    throw Ending{Ending::Cut, Deadline::name};
}

Data Machine::run(Region &region, ArrayRef<Datum> arguments) {
  Execution &e = execution;
  Operation *parent = e.current;
  llvm::SaveAndRestore deeper(e.nesting, e.nesting + 1);
  if (e.nesting > maxNesting)
    throw Ending{Ending::Cut, std::to_string(maxNesting) + " nested regions"};
  size_t stackTop = e.memory.stackTop();
  Block *block = &region.front();
  set(block->getArguments(), arguments);
  while (true) {
    Operation *last = block->empty() ? nullptr : &block->back();
    for (Operation &op : *block) {
      e.current = &op;
      takeStep();
      if (e.table.run(*this, &op) || runOpaque(e, &op))
        continue;
      if (&op != last || op.getNumSuccessors() ||
          !op.hasTrait<OpTrait::IsTerminator>())
        unsupported();
      if (e.memory.stackTop() > stackTop &&
          region.getParentOp()->hasTrait<OpTrait::AutomaticAllocationScope>())
        e.memory.leaveScope(stackTop);
      e.current = parent;
      return get(op.getOperands());
    }
    if (!next) {
      // The one ends with no terminator, and the other with its loop.
      if (!isa<fir::DoConcurrentLoopOp, fir::DoConcurrentOp>(
              region.getParentOp()))
        unsupported("a block without a terminator");
      e.current = parent;
      return {};
    }
    block = std::exchange(next, nullptr);
    if (!block->getSinglePredecessor())
      e.repeat(block);
  }
}

void Machine::jump(Block *block, ValueRange operands) {
  // All are read before any is set, as a loop may swap its arguments.
  set(block->getArguments(), get(operands));
  next = block;
}

void Machine::mayBeUndefined(const Term &condition, const char *why) {
  if (condition.isTrue())
    undefined(why);
  Search &search = *execution.scenario.search;
  if (execution.expected)
    search.refute(condition);
  else if (execution.outcome.events.empty())
    search.assume(!condition);
  // These inputs are defined if a call does not return.
  else if (!search.decide(!condition))
    undefined(why);
}

void Machine::undefined(const char *why) {
  if (execution.expected && execution.scenario.search)
    execution.scenario.search->refute(Term::boolean(true));
  throw Ending{Ending::Undefined, why};
}

void Machine::unsupported(const Twine &what) {
  std::string op = execution.current
                       ? execution.current->getName().getStringRef().str()
                       : "";
  throw Ending{Ending::Unsupported,
               what.isTriviallyEmpty() ? op : (what + " in " + op).str()};
}

void Machine::restsOn(const Term &condition, const char *choice) {
  if (condition.isTrue())
    execution.outcome.choice = choice;
}

bool Machine::runsOutput() const { return execution.expected; }

Scalar Machine::allocate(Storage storage, Type element, const Term &count) {
  const Layout &layout = execution.layouts.of(element);
  return execution.memory.allocate(
      storage == Storage::Heap ? BlockKind::Heap : BlockKind::Stack, layout,
      llvm::SaturatingMultiply(layout.size, execution.pickCount({count})));
}

void Machine::free(const Scalar &pointer) { execution.memory.free(pointer); }

Scalar Machine::advance(Scalar pointer, const Scalar &bytes) {
  pointer.bits += bytes.bits;
  return pointer.dependOn(bytes);
}

Datum Machine::load(const Scalar &pointer, Type type) {
  const Layout &layout = execution.layouts.of(type);
  Memory &memory = execution.memory;
  uint64_t size = layout.storeSize();
  if (layout.dynamic) {
    semantics::Range rest = memory.rest(pointer);
    size = rest.end - rest.begin;
    if (layout.kind == Layout::Descriptor)
      size = Descriptor::sizeOf(memory.read(pointer, Descriptor::dimensionsAt))
                 .value_or(size);
  }
  return execution.cells.decode(memory.read(pointer, size), layout);
}

void Machine::store(const Scalar &pointer, Type type, const Datum &datum) {
  const Layout &layout = execution.layouts.of(type);
  if (layout.kind == Layout::Descriptor && datum.bytes().empty())
    undefined("use of an absent descriptor");
  if (layout.isScalar())
    return execution.cells.encode(
        datum, layout, execution.memory.write(pointer, layout.storeSize()));
  Datum sized = withSize(execution, datum);
  uint64_t size = layout.dynamic ? sized.bytes().size() : layout.size;
  if (layout.kind == Layout::Array && sized.bytes().size() != size)
    undefined("value of another size");
  execution.cells.encode(sized, layout, execution.memory.write(pointer, size));
}

} // namespace firfuzz
