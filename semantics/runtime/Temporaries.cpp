// The runtime's growing temporaries: the stacks in which FORALL and WHERE save
// values and addresses, and array constructors of unknown size.

#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/DerivedTypes.h"
#include "semantics/runtime/Library.h"
#include "semantics/runtime/Runtime.h"

using namespace mlir;

namespace firfuzz::semantics {

/// A stack's handle is a heap block, so that it can leak or be used too late.
static void createStack(RuntimeCall &call) {
  call.setResult(
      call.e.memory.allocate(BlockKind::Heap, call.e.layouts.integer(8), 1));
}

static std::vector<Descriptor> &stackOf(RuntimeCall &call) {
  return call.e.stacks[call.e.memory.rest(call.scalar(0)).block];
}

static void pushValue(RuntimeCall &call) {
  Descriptor box = call.descriptor(1);
  Array value(call.e, box), copy = allocateFor(call.e, box);
  for (uint64_t i = 0; i < copy.count; ++i)
    copyElement(copy, i, value, i);
  stackOf(call).push_back(box);
}

static void fetch(RuntimeCall &call) {
  uint64_t position = call.number(1);
  if (position >= stackOf(call).size())
    call.e.machine.undefined("access out of bounds");
  stackOf(call)[position].store(call.e.machine, call.scalar(2));
}

namespace {

/// The state of an array constructor, in the room that its caller gives it.
class Constructor {
public:
  enum Field { Result, Count, Capacity, TakesLength };

  explicit Constructor(RuntimeCall &call)
      : e(call.e), state(call.scalar(0)), word64(e.layouts.integer(64).type) {}

  Scalar get(Field field) {
    return e.machine.load(addressOf(field), word64).scalar();
  }
  uint64_t number(Field field) { return e.pickCount(get(field)); }
  void set(Field field, const Scalar &value) {
    e.machine.store(addressOf(field), word64, value);
  }
  void push(const Array &value);

private:
  Scalar addressOf(Field field) {
    return Machine::advance(state, word(8 * field));
  }

  Execution &e;
  Scalar state;
  Type word64;
};

} // namespace

void Constructor::push(const Array &value) {
  Descriptor box = Descriptor::load(e.machine, get(Result));
  uint64_t count = number(Count), capacity = number(Capacity);
  uint64_t needed = count + value.count;
  if (count == 0 && number(TakesLength))
    box.elementSize = word(value.elementSize);
  if (bool isNew = !hasAddress(e, box); isNew || needed > capacity) {
    Scalar old = box.address;
    capacity = std::max(needed, 2 * capacity);
    box.dimensions = {{word(1), word(capacity), word(0)}};
    Array grown = allocateFor(e, box);
    copyMemory(e, box.address, old, count * grown.elementSize,
               /*mayOverlap=*/false);
    e.memory.free(old);
    set(Capacity, word(capacity));
    box.dimensions[0].extent = word(0);
  }
  // One that was allocated beforehand has its whole extent from the start.
  Descriptor::Dimension &dimension = box.dimensions[0];
  dimension.extent.bits = smax(dimension.extent.bits, word(needed).bits);
  box.store(e.machine, get(Result));
  set(Count, word(needed));

  box.address = Machine::advance(box.address, word(count) * dimension.stride);
  dimension.extent = word(value.count);
  Array added(e, box);
  for (uint64_t i = 0; i < value.count; ++i)
    copyElement(added, i, value, i);
}

static void beginConstructor(RuntimeCall &call) {
  Descriptor box = call.descriptor(1);
  if (box.dimensions.size() != 1)
    call.e.machine.undefined("descriptor of another rank");
  Constructor constructor(call);
  constructor.set(Constructor::Result, call.scalar(1));
  constructor.set(Constructor::Count, word(0));
  constructor.set(Constructor::Capacity,
                  hasAddress(call.e, box) ? box.dimensions[0].extent : word(0));
  constructor.set(Constructor::TakesLength, word(call.flag(2) ? 1 : 0));
}

void addTemporaryCalls(RuntimeTable &table) {
  table.add("CreateValueStack", 2, createStack);
  table.add("PushValue", 2, pushValue);
  table.add("ValueAt", 3, fetch);
  table.add("DestroyValueStack", 1, [](RuntimeCall &call) {
    for (const Descriptor &box : std::exchange(stackOf(call), {}))
      release({call.e, box});
    call.e.memory.free(call.scalar(0));
  });

  table.add("CreateDescriptorStack", 2, createStack);
  table.add("PushDescriptor", 2, [](RuntimeCall &call) {
    stackOf(call).push_back(call.descriptor(1));
  });
  table.add("DescriptorAt", 3, fetch);
  table.add("DestroyDescriptorStack", 1,
            [](RuntimeCall &call) { call.e.memory.free(call.scalar(0)); });

  table.add("InitArrayConstructorVector", 5, beginConstructor);
  table.add("PushArrayConstructorValue", 2,
            [](RuntimeCall &call) { Constructor(call).push(call.array(1)); });
  table.add("PushArrayConstructorSimpleScalar", 2, [](RuntimeCall &call) {
    Constructor constructor(call);
    Descriptor box =
        Descriptor::load(call.e.machine, constructor.get(Constructor::Result));
    box.address = call.scalar(1);
    box.dimensions.clear();
    constructor.push({call.e, box});
  });
}

} // namespace firfuzz::semantics
