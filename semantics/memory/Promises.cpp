#include "semantics/memory/Promises.h"
#include "semantics/interpreter/Lowering.h"
#include "semantics/interpreter/Marshalling.h"
#include "semantics/runtime/Unknowns.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/TypeSwitch.h"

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
        !(name == "align" && own.contains("llvm.byval")) &&
        !(isArgument && llvm::is_contained(checked, name)) &&
        !(original &&
          original.get(attribute.getName()) == attribute.getValue()))
      scenario.noteBound("inputs for which llvm." + name + " holds");
}

/// Whether the function or its call says PURE, and the input says neither.
bool Promises::becomesPure(Operation *op, func::FuncOp original) {
  auto function = dyn_cast<func::FuncOp>(op);
  if (!function)
    return false;
  auto call = dyn_cast_or_null<fir::CallOp>(e.current);
  auto dispatch = dyn_cast_or_null<fir::DispatchOp>(e.current);
  bool isCalledSo =
      (call && declaresPure(call.getProcedureAttrsAttr())) ||
      (dispatch && declaresPure(dispatch.getProcedureAttrsAttr()));
  if (isCalledSo && !e.expected)
    e.outcome.pureBodies.insert(function.getSymNameAttr());
  return original && (isCalledSo || declaresPure(function)) &&
         !declaresPure(original) &&
         !e.expected->pureBodies.contains(function.getSymNameAttr());
}

/// The address of the data that an argument stands for.
static Scalar addressIn(const Cells &cells, Type type, const Datum &argument) {
  return isa<fir::BaseBoxType>(type) && !argument.bytes().empty()
             ? cells.decode(argument.bytes().data(), 64)
             : argument.lanes().front();
}

/// Whether Fortran's rule against aliases binds a dummy that the call could
/// reach in another way. Later passes state that rule as `noalias` and as tags,
/// so a program that breaks it has to be undefined before them.
static bool mustNotBeAliased(Execution &e, FunctionOpInterface function,
                             ArrayRef<Datum> passed, unsigned index) {
  ArrayRef<Type> types = function.getArgumentTypes();
  auto blockOf = [&](unsigned i) {
    return passed[i].lanes().empty()
               ? 0
               : addressIn(e.cells, types[i], passed[i]).block;
  };
  BlockId block = blockOf(index);
  if (!block ||
      (e.memory.at(block).kind != BlockKind::Global &&
       llvm::none_of(llvm::seq<unsigned>(passed.size()), [&](unsigned other) {
         return other != index && blockOf(other) == block;
       })))
    return false;
  Type type = types[index];
  return isa<fir::ReferenceType, fir::BoxCharType, fir::BaseBoxType>(type) &&
         !fir::isPointerType(type) && !fir::isa_volatile_type(type) &&
         !function.getArgAttr(index, fir::getAsynchronousAttrName()) &&
         !function.getArgAttr(index, fir::getVolatileAttrName());
}

void Promises::enter(Operation *op, MutableArrayRef<Datum> passed) {
  auto function = cast<FunctionOpInterface>(op);
  auto original = dyn_cast_or_null<func::FuncOp>(
      e.expected ? e.scenario.input.lookup(function.getNameAttr()) : nullptr);
  if (original && original.isExternal())
    original = nullptr;
  std::optional<Marshalling> marshalling;
  if (original && e.isMarshalled &&
      !(marshalling = Marshalling::in(e, original.getFunctionType(),
                                      isBindC(original), signatureOf(op))))
    e.machine.unsupported("this change of signature");
  // A hidden buffer comes first.
  int hidden = !original ? -1
                         : int(marshalling ? marshalling->arguments.size()
                                           : passed.size()) -
                               original.getNumArguments();
  bool isPure = becomesPure(function, original);
  // A CHARACTER result is written through an argument too.
  bool writesNoArgument =
      hidden == 0 && function.getNumResults() &&
      !isa<fir::BoxCharType>(function.getResultTypes().front());
  Call call{active.size(), isPure, isPure && writesNoArgument};
  if (!calls.empty()) {
    call.isPure |= calls.back().isPure;
    call.isInPureFunction |= calls.back().isInPureFunction;
  }
  calls.push_back(std::move(call));

  for (auto [index, said] : llvm::enumerate(e.program.dummiesOf(function))) {
    Dummy dummy = said, added;
    dummy.isOptional = true;
    // A CHARACTER function returns its buffer, which no caller takes from it.
    if (index == 0 && original &&
        llvm::any_of(original.getResultTypes(),
                     llvm::IsaPred<fir::BoxCharType>))
      dummy.noCapture = false;
    dummy.noAlias |= !e.expected && calls.size() > 1 && !said.isTarget &&
                     mustNotBeAliased(e, function, passed, index);
    int owner = marshalling ? marshalling->ownerOf(index).value_or(-1) : index;
    if (hidden >= 0 && owner >= hidden) {
      // What an output no longer allows for, it rules out.
      const Dummy &was = e.scenario.input.dummiesOf(original)[owner - hidden];
      dummy.noAlias |= was.isAlwaysTarget && !said.isAlwaysTarget;
      dummy.isOptional = !was.isAlwaysOptional || said.isAlwaysOptional;
      dummy.noWrite |= said.isIntentIn && !was.isIntentIn;
      // Fortran makes these promises too, except for a TARGET.
      added.noAlias = was.isTarget && said.noAlias && !was.noAlias;
      added.noCapture = was.isTarget && said.noCapture && !was.noCapture;
      added.noWrite = said.noWrite && !was.noWrite && !was.isIntentIn;
      added.noRead = said.noRead && !was.noRead;
      noteUnchecked(e.scenario, function.getArgAttrDict(index),
                    original.getArgAttrDict(owner - hidden), true);
    }
    admit(dummy, added, function.getArgumentTypes()[index], passed[index]);
  }
  if (original && original.getNumResults() == function.getNumResults())
    for (unsigned i = 0; i < function.getNumResults(); ++i)
      noteUnchecked(e.scenario, function.getResultAttrDict(i),
                    original.getResultAttrDict(i), false);
}

void Promises::admit(Dummy dummy, Dummy added, Type type, Datum &argument) {
  Machine &m = e.machine;
  bool isDescriptor = isa<fir::BaseBoxType>(type);
  if (isDescriptor && argument.bytes().empty())
    return m.undefinedIf(Term::boolean(!dummy.isOptional),
                         "absent argument that is not OPTIONAL");
  if (isDescriptor && dummy.isContiguous)
    m.undefinedIf(!Descriptor::of(m, argument, type).isContiguous(false).bits,
                  "CONTIGUOUS argument with gaps");
  if (!isDescriptor &&
      (argument.kind() == Datum::Kind::Bytes || argument.lanes().empty()))
    return;
  Scalar pointer = addressIn(e.cells, type, argument);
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
  arguments.back().added = added;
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
  SmallVector<uint16_t> uncaptured;
  for (uint16_t number : ArrayRef(active).drop_front(before)) {
    arguments[number - 1].uses = {};
    if (arguments[number - 1].dummy.noCapture && e.expected)
      uncaptured.push_back(number);
  }
  active.truncate(before);
  if (uncaptured.empty())
    return;
  auto check = [&](const Scalar &pointer) {
    for (uint16_t number : uncaptured)
      if (isBasedOn(pointer, number))
        e.machine.undefined("nocapture argument that outlives the call");
  };
  for (const Datum &result : results)
    forEachPointer(e.cells, result, check);
  for (auto &[block, allocation] : e.memory.reachAll(results))
    if (allocation.loaded && allocation.live)
      forEachPointer(e.cells, Datum(allocation.bytes), check);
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
  if (isWrite && calls.back().isInPureFunction && isShared(range.block))
    m.undefined("write to an argument in a PURE function");
  if (e.current)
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

void Promises::noteVolatileAccess() {
  if (!calls.empty() && calls.back().isPure)
    e.machine.undefined("volatile access in a PURE procedure");
}

/// Nothing binds a callee to what only the output says of an argument.
void Promises::passOn(uint16_t number, const CallSite &site, bool isRuntime) {
  const Argument &argument = arguments[number - 1];
  Dummy added = argument.added;
  if (!(added.noAlias || added.noCapture || added.noWrite || added.noRead))
    return;
  Data passed = e.machine.get(site.arguments);
  if (!e.memory.reach(passed, /*globals=*/false).contains(argument.block))
    return;
  bool isOwn = false;
  for (const Datum &datum : passed)
    forEachPointer(e.cells, datum, [&](const Scalar &pointer) {
      isOwn |= isBasedOn(pointer, number);
    });
  // A declaration may say more of its own arguments.
  auto call = dyn_cast<CallOpInterface>(e.current);
  auto name =
      call ? dyn_cast<SymbolRefAttr>(call.getCallableForCallee()) : nullptr;
  auto callee = dyn_cast_or_null<func::FuncOp>(
      name ? e.scenario.input.lookup(name.getRootReference()) : nullptr);
  bool saysMore = false;
  for (unsigned i = 0; callee && i < callee.getNumArguments(); ++i)
    for (NamedAttribute attribute :
         function_interface_impl::getArgAttrs(callee, i))
      saysMore |= attribute.getName().strref().starts_with("llvm.");
  if (isOwn && !site.isPure && !site.isOpaque && !isRuntime && !saysMore &&
      (added.noCapture || added.noWrite || added.noRead))
    e.machine.undefined("call that may break an attribute of its argument");
  e.scenario.noteBound("callees that keep the promises of new attributes");
}

void Promises::noteExternalCall(const CallSite &site, bool isRuntime) {
  if (!site.isPure && !site.isOpaque && !isRuntime)
    noteImpureCall(e.machine.get(site.arguments));
  else if (!calls.empty() && calls.back().isPure &&
           (!site.isPure ||
            (calls.back().isInPureFunction && site.results.empty())))
    e.scenario.noteBound("callees that keep the promises of new attributes");
  for (uint16_t number : active)
    passOn(number, site, isRuntime);
}

void Promises::noteImpureCall(ArrayRef<Datum> passed) {
  if (!calls.empty() && calls.back().isPure)
    e.machine.undefined("impure call in a PURE procedure");
  // The input's promise binds its callees too.
  if (!e.expected || active.empty())
    return;
  Snapshot reached = e.memory.reach(passed, /*globals=*/false);
  for (auto [position, number] : llvm::enumerate(active)) {
    Argument &argument = arguments[number - 1];
    // So does Fortran's rule for a dummy that is no TARGET, even if its actual
    // argument is one.
    if (calls.size() > 1 && position >= calls[1].activeBefore &&
        !argument.added.noAlias)
      continue;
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
  ArrayAttr tags =
      llvm::TypeSwitch<Operation *, ArrayAttr>(e.current)
          .Case<fir::LoadOp, fir::StoreOp, LLVM::LoadOp, LLVM::StoreOp,
                LLVM::MemcpyOp, LLVM::MemmoveOp, LLVM::MemsetOp>(
              [](auto access) { return access.getTbaaAttr(); })
          .Default(ArrayAttr());
  if (!tags || tags.size() != 1)
    return;
  Call &call = calls.back();
  uint64_t first = range.begin - std::min(range.begin, call.widestTagged);
  for (auto &[address, earlier] :
       llvm::make_range(call.tags.lower_bound({range.block, first}),
                        call.tags.lower_bound({range.block, range.end})))
    for (auto [tag, end, wrote] : earlier)
      if (end > range.begin && (isWrite || wrote) && denyAliasing(tag, tags[0]))
        e.machine.undefined("accesses to one object whose alias tags deny it");
  call.widestTagged = std::max(call.widestTagged, range.end - range.begin);
  auto &here = call.tags[{range.block, range.begin}];
  if (TaggedAccess access{tags[0], range.end, isWrite};
      !llvm::is_contained(here, access))
    here.push_back(access);
}

} // namespace firfuzz::semantics
