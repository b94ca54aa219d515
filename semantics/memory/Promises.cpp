#include "semantics/memory/Promises.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/runtime/Unknowns.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"

using namespace mlir;

namespace firfuzz::semantics {

/// How a byte was accessed: through the argument, in another way, or to write.
enum : uint8_t { Own = 1, Foreign = 2, Written = 4 };

/// Calls `visit` on each pointer in a value.
static void forEachPointer(const Cells &cells, const Datum &datum,
                           function_ref<void(const Scalar &)> visit) {
  for (const Scalar &lane : datum.lanes())
    if (lane.block)
      visit(lane);
  for (Byte byte : datum.bytes())
    if (Cells::inCell(byte) && cells.cellOf(byte).value.block)
      visit(cells.cellOf(byte).value);
}

/// Notes the attributes of LLVM that `own` adds, and that nothing here checks.
/// Those of the calling convention are judged as such.
static void noteUnchecked(Scenario &scenario, DictionaryAttr own,
                          DictionaryAttr original, bool isArgument) {
  static constexpr StringLiteral convention[] = {"byval",   "sret",  "signext",
                                                 "zeroext", "inreg", "nest"};
  static constexpr StringLiteral checked[] = {
      "noalias",  "nocapture", "readonly", "writeonly",
      "readnone", "nonnull",   "noundef"};
  if (!own)
    return;
  for (NamedAttribute attribute : own)
    if (StringRef name = attribute.getName();
        name.consume_front("llvm.") && !llvm::is_contained(convention, name) &&
        !(isArgument && llvm::is_contained(checked, name)) &&
        !(original &&
          original.get(attribute.getName()) == attribute.getValue()))
      scenario.noteBound("inputs for which llvm." + name + " holds");
}

void Promises::enter(func::FuncOp function, MutableArrayRef<Datum> passed) {
  auto original = dyn_cast_or_null<func::FuncOp>(
      e.expected ? e.scenario.input.lookup(function.getSymNameAttr())
                 : nullptr);
  if (original && original.isExternal())
    original = nullptr;
  bool isPure = (!calls.empty() && calls.back().isPure) ||
                (original && declaresPure(function) && !declaresPure(original));
  calls.push_back({active.size(), isPure});

  // A hidden buffer comes first.
  int hidden = original ? int(passed.size()) - original.getNumArguments() : -1;
  for (auto [index, said] : llvm::enumerate(e.program.dummiesOf(function))) {
    Dummy dummy = said;
    dummy.isOptional = true;
    if (hidden >= 0 && int(index) >= hidden) {
      // What an output no longer allows for, it rules out.
      const Dummy &was = e.scenario.input.dummiesOf(original)[index - hidden];
      dummy.noAlias |= was.isAlwaysTarget && !said.isAlwaysTarget;
      dummy.isOptional = !was.isAlwaysOptional || said.isAlwaysOptional;
      dummy.noWrite |= said.isIntentIn && !was.isIntentIn;
      noteUnchecked(e.scenario, function.getArgAttrDict(index),
                    original.getArgAttrDict(index - hidden), true);
    }
    admit(dummy, function.getArgumentTypes()[index], passed[index]);
  }
  if (original && original.getNumResults() == function.getNumResults())
    for (unsigned i = 0; i < function.getNumResults(); ++i)
      noteUnchecked(e.scenario, function.getResultAttrDict(i),
                    original.getResultAttrDict(i), false);
}

void Promises::admit(Dummy dummy, Type type, Datum &argument) {
  Machine &m = e.machine;
  bool isDescriptor = isa<fir::BaseBoxType>(type);
  if (isDescriptor && argument.bytes().empty())
    return m.undefinedIf(Term::boolean(!dummy.isOptional),
                         "absent argument that is not OPTIONAL");
  if (isDescriptor && dummy.isContiguous)
    m.undefinedIf(!Descriptor::of(m, argument, type).isContiguous(false).bits,
                  "CONTIGUOUS argument with gaps");
  if (!isDescriptor && argument.kind() == Datum::Kind::Bytes)
    return;
  Scalar pointer = isDescriptor ? e.cells.decode(argument.bytes().data(), 64)
                                : argument.lanes().front();
  if (dummy.noUndef)
    m.undefinedIf(pointer.poison, "poison for a noundef argument");
  if (!isDescriptor && (dummy.nonNull || !dummy.isOptional))
    m.undefinedIf(!e.scenario.isAssociated(pointer),
                  dummy.nonNull ? "null for a nonnull argument"
                                : "absent argument that is not OPTIONAL");
  if (!pointer.block ||
      !(dummy.noAlias || dummy.noCapture || dummy.noRead || dummy.noWrite))
    return;
  if (arguments.size() == UINT16_MAX)
    throw Ending{Ending::Cut, "65535 arguments with attributes"};
  arguments.push_back({dummy, pointer.block, pointer.basedOn});
  pointer.basedOn = active.emplace_back(arguments.size());
  if (isDescriptor) {
    Bytes bytes = e.cells.copy(argument.bytes());
    e.cells.encode(pointer, bytes.data());
    argument = Datum(bytes);
  } else if (argument.kind() == Datum::Kind::Lanes) {
    SmallVector<Scalar> lanes(argument.lanes());
    lanes.front() = pointer;
    argument = m.makeLanes(lanes);
  } else {
    argument = pointer;
  }
}

void Promises::leave(ArrayRef<Datum> results) {
  size_t before = calls.pop_back_val().activeBefore;
  for (uint16_t number : ArrayRef(active).drop_front(before)) {
    arguments[number - 1].uses = {};
    if (!arguments[number - 1].dummy.noCapture || !e.expected)
      continue;
    auto check = [&](const Scalar &pointer) {
      if (isBasedOn(pointer, number))
        e.machine.undefined("nocapture argument that outlives the call");
    };
    for (const Datum &result : results)
      forEachPointer(e.cells, result, check);
    for (auto &[block, allocation] : e.memory.reachAll(results))
      if (allocation.loaded && allocation.live)
        forEachPointer(e.cells, Datum(allocation.bytes), check);
  }
  active.truncate(before);
}

bool Promises::isBasedOn(const Scalar &pointer, uint16_t argument) const {
  uint16_t base = pointer.basedOn;
  while (base > argument)
    base = arguments[base - 1].basedOn;
  return base == argument;
}

void Promises::noteAccess(const Scalar &pointer, const Range &range,
                          bool isWrite) {
  if (calls.empty())
    return;
  Machine &m = e.machine;
  if (isWrite && calls.back().isPure &&
      e.memory.at(range.block).kind == BlockKind::Global)
    m.undefined("write to a global in a PURE procedure");
  checkTags(range, isWrite);
  for (uint16_t number : active) {
    Argument &argument = arguments[number - 1];
    if (argument.block != range.block)
      continue;
    bool isOwn = isBasedOn(pointer, number);
    if (isOwn && (isWrite ? argument.dummy.noWrite : argument.dummy.noRead))
      m.undefined(isWrite ? "write through a read-only argument"
                          : "read through a write-only argument");
    if (!argument.dummy.noAlias)
      continue;
    if (argument.uses.size() < range.end)
      argument.uses.resize(range.end,
                           argument.calleeMayWrite ? Foreign | Written : 0);
    for (uint64_t at = range.begin; at < range.end; ++at)
      if ((argument.uses[at] |= (isOwn ? Own : Foreign) | isWrite * Written) ==
          (Own | Foreign | Written))
        m.undefined("access to a noalias argument in another way");
  }
}

void Promises::noteImpureCall(ArrayRef<Datum> passed) {
  if (!calls.empty() && calls.back().isPure)
    e.machine.undefined("impure call in a PURE procedure");
  // The input's promise binds its callees too.
  if (!e.expected || active.empty())
    return;
  Snapshot reached = e.memory.reach(passed, /*globals=*/false);
  for (uint16_t number : active) {
    Argument &argument = arguments[number - 1];
    if (!argument.dummy.noAlias || reached.contains(argument.block) ||
        !isShared(argument.block) ||
        !e.scenario.originOf(argument.block).isExposed ||
        e.memory.at(argument.block).kind == BlockKind::Global)
      continue;
    if (llvm::any_of(argument.uses, [](uint8_t use) { return use & Own; }))
      e.machine.undefined("access to a noalias argument in another way");
    argument.uses.clear();
    argument.calleeMayWrite = true;
  }
}

/// The type of a tag and its ancestors, up to the root.
static SmallVector<Attribute> lineageOf(Attribute tag) {
  SmallVector<Attribute> lineage{cast<LLVM::TBAATagAttr>(tag).getAccessType()};
  while (auto type = dyn_cast<LLVM::TBAATypeDescriptorAttr>(lineage.back())) {
    if (type.getMembers().size() != 1)
      break;
    lineage.push_back(type.getMembers().front().getTypeDesc());
  }
  return lineage;
}

static bool denyAliasing(Attribute first, Attribute second) {
  if (first == second)
    return false;
  SmallVector<Attribute> a = lineageOf(first), b = lineageOf(second);
  return a.back() == b.back() && !llvm::is_contained(a, b.front()) &&
         !llvm::is_contained(b, a.front());
}

void Promises::checkTags(const Range &range, bool isWrite) {
  ArrayAttr tags;
  if (auto load = dyn_cast_or_null<fir::LoadOp>(e.current))
    tags = load.getTbaaAttr();
  else if (auto store = dyn_cast_or_null<fir::StoreOp>(e.current))
    tags = store.getTbaaAttr();
  if (!tags || tags.size() != 1)
    return;
  auto &earlier = calls.back().tags[{range.block, range.begin}];
  for (auto [tag, wrote] : earlier)
    if ((isWrite || wrote) && denyAliasing(tag, tags[0]))
      e.machine.undefined("accesses to one object whose alias tags deny it");
  if (std::pair access(tags[0], isWrite); !llvm::is_contained(earlier, access))
    earlier.push_back(access);
}

} // namespace firfuzz::semantics
