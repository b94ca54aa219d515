#include "semantics/runtime/Unknowns.h"
#include "semantics/runtime/Events.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace firfuzz::semantics {

bool declaresPure(fir::FortranProcedureFlagsEnumAttr flags) {
  return flags && bitEnumContainsAny(flags.getValue(),
                                     fir::FortranProcedureFlagsEnum::pure);
}

bool declaresPure(func::FuncOp function) {
  return declaresPure(dyn_cast_or_null<fir::FortranProcedureFlagsEnumAttr>(
      function->getDiscardableAttr("fir.proc_attrs")));
}

namespace {

/// An unknown function, and what it is applied to.
class Application {
public:
  Application(Execution &e, StringRef name)
      : e(e), key(llvm::xxh3_64bits(name)) {}

  void add(uint64_t structure) { key = subkey(key, structure); }
  void add(const Scalar &scalar) {
    add(scalar.bits.width());
    arguments.push_back(
        ite(scalar.poison, Term::zero(scalar.bits.width()), scalar.bits));
    arguments.push_back(scalar.poison);
    isUnspecified |=
        scalar.unspecified || scalar.block || scalar.poison.isTrue();
  }
  /// Byte by byte, so that it does not matter how they were stored.
  void add(ArrayRef<Byte> bytes) {
    for (const Byte &byte : bytes)
      add(e.cells.decode(&byte, 8));
  }
  /// Adds a value of a type that holds only numbers.
  void add(const Datum &datum, const Layout &layout);

  /// With `mayBePoison`, whether it is so is unknown too.
  Datum result(const Layout &layout, bool mayBePoison);

  PureCall::Reading reading() const {
    return {key, {ArrayRef(arguments).begin(), ArrayRef(arguments).end()}};
  }

  bool isUnspecified = false;

private:
  Execution &e;
  Key key;
  SmallVector<Term> arguments;
};

} // namespace

void Application::add(const Datum &datum, const Layout &layout) {
  if (datum.kind() != Datum::Kind::Bytes) {
    for (const Scalar &lane : datum.lanes())
      add(lane);
  } else if (layout.kind == Layout::Record) {
    for (auto [offset, field] : layout.fields)
      add(e.cells.decode(datum.bytes().slice(offset, field->size), *field),
          *field);
  } else {
    const Layout &unit = layout.unit();
    for (uint64_t at = 0; unit.size && at < datum.bytes().size();
         at += unit.size)
      add(e.cells.decode(datum.bytes().slice(at, unit.size), unit), unit);
  }
}

Datum Application::result(const Layout &layout, bool mayBePoison) {
  InputSource &source = e.scenario.draw();
  SmallVector<Scalar> lanes(layout.isScalar() ? 1 : layout.count);
  // Each lane is a function of every argument.
  if (lanes.size() * arguments.size() > 1 << 20)
    e.machine.unsupported("values this large");
  for (Scalar &lane : lanes) {
    add(uint64_t(0));
    unsigned width = isa<fir::LogicalType>(layout.type) ? 1 : layout.width;
    lane.bits =
        source.apply(key, arguments, width, layout.format).zext(layout.width);
    lane.unspecified = isUnspecified;
    if (mayBePoison && source.isExhaustive())
      lane.poison = source.apply(~key, arguments, 1, nullptr);
  }
  return layout.isScalar() ? lanes.front() : e.machine.makeLanes(lanes);
}

/// Whether `Application::result` can make one.
static bool isNumeric(const Layout &layout) {
  return layout.kind <= Layout::Lanes && layout.holdsOnlyNumbers();
}

/// Whether an output's call reads what the input's does.
static Term refines(const PureCall::Reading &own,
                    const PureCall::Reading &expected) {
  if (own.key != expected.key)
    return Term::boolean(false);
  Term same = Term::boolean(true);
  for (size_t i = 0; i < own.terms.size(); i += 2)
    same = same && (expected.terms[i + 1] ||
                    (!own.terms[i + 1] && own.terms[i] == expected.terms[i]));
  return same;
}

/// A PURE function may stop the program, or never end. So an output may make
/// only those calls of it that the input makes.
static void checkInputCallsToo(Execution &e, const PureCall &call) {
  Term hasArguments = Term::boolean(false), isSame = hasArguments;
  bool inDoubt = call.isUnspecified || !e.expected->opaqueOp.empty();
  for (const PureCall &theirs : e.expected->pureCalls) {
    if (theirs.callee != call.callee)
      continue;
    inDoubt |= theirs.isUnspecified;
    hasArguments |= refines(call.arguments, theirs.arguments);
    if (e.scenario.search && theirs.eventsBefore <= call.eventsBefore)
      isSame |= refines(call.all, theirs.all);
    if (e.scenario.search ? isSame.isTrue() : hasArguments.isTrue())
      return;
  }
  e.refute(!hasArguments, [&] {
    return Ending{inDoubt ? Ending::Doubt : Ending::Mismatch, "extra call",
                  "only the output calls @" + call.callee.str() +
                      " with these arguments, and it may not return"};
  });
  if (e.scenario.search && e.scenario.search->allows(!isSame))
    e.scenario.noteBound("PURE functions that return where the output has "
                         "moved their calls");
}

std::optional<Data> callPure(Execution &e, StringAttr name,
                             const CallSite &site) {
  auto isSimple = [&](Type type) {
    const Layout &layout = e.layouts.of(fir::unwrapRefType(type));
    return !layout.dynamic && layout.holdsOnlyNumbers() &&
           (!fir::isa_ref_type(type) || isa<fir::ReferenceType>(type));
  };
  if (site.results.size() != 1 || !isNumeric(e.layouts.of(site.results[0])) ||
      !llvm::all_of(site.arguments.getTypes(), isSimple))
    return std::nullopt;

  Application call(e, name);
  for (Value argument : site.arguments) {
    Type type = fir::unwrapRefType(argument.getType());
    Datum value = e.machine.get(argument);
    if (type != argument.getType()) {
      Scalar pointer = value.scalar();
      e.machine.defined(pointer);
      bool isPresent = e.machine.decide(e.scenario.isAssociated(pointer));
      call.add(uint64_t(isPresent));
      if (!isPresent)
        continue;
      value = e.machine.load(pointer, type);
      // An element may stand for the rest of its array.
      BlockId block = value.kind() == Datum::Kind::Bytes ? 0 : pointer.block;
      Type whole = !block            ? type
                   : isShared(block) ? e.scenario.originOf(block).type
                                     : e.memory.at(block).layout->type;
      if (whole != type && fir::unwrapSequenceType(whole) == type)
        e.scenario.noteBound("PURE functions that read only the element that "
                             "they are passed");
    }
    call.add(value, e.layouts.of(type));
  }

  PureCall made{.callee = name,
                .arguments = call.reading(),
                .isUnspecified = call.isUnspecified,
                .eventsBefore =
                    e.expected ? e.eventsReplayed : e.outcome.events.size()};

  // Exposed memory is what the last call left, and what has changed since.
  call.add(e.memory.globalEpoch);
  Snapshot exposed = e.memory.reach({}, /*globals=*/true);
  SmallVector<std::pair<BlockId, Allocation>> blocks(exposed.getArrayRef());
  llvm::sort(blocks, llvm::less_first());
  for (auto &[block, allocation] : blocks) {
    if (!allocation.loaded || !allocation.isMutable())
      continue;
    ArrayRef<Byte> original;
    if (isShared(block))
      original = e.scenario.contents(block, allocation.epoch);
    else
      call.isUnspecified = true;
    for (auto [at, byte] : llvm::enumerate(allocation.bytes)) {
      bool hasOriginal = at < original.size();
      if (hasOriginal && (byte == original[at] ||
                          (byte != poisonByte && original[at] != poisonByte &&
                           identical(e.cells.decode(&byte, 8).bits,
                                     e.cells.decode(&original[at], 8).bits))))
        continue;
      call.add(hasOriginal ? subkey(block, at) : at);
      call.add(ArrayRef(byte));
    }
  }
  made.all = call.reading();
  if (e.expected)
    checkInputCallsToo(e, made);
  else
    e.outcome.pureCalls.push_back(std::move(made));
  return Data{call.result(e.layouts.of(site.results[0]), false)};
}

/// All that the meaning of an op can depend on, besides its operands' values.
static std::string identityOf(Operation *op) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream << op->getName() << ' ';
  stream << op->getDiscardableAttrDictionary() << ' ';
  if (Attribute properties = op->getPropertiesAsAttribute())
    stream << '<' << properties << "> ";
  stream << FunctionType::get(op->getContext(), op->getOperandTypes(),
                              op->getResultTypes());
  return text;
}

/// A hash of all that is in the regions of `root`, where `operands` are the
/// values from outside them.
static uint64_t hashOfRegions(Operation *root, ArrayRef<Value> operands) {
  DenseMap<const void *, unsigned> numbers;
  auto numberOf = [&](const void *thing) {
    return numbers.try_emplace(thing, numbers.size()).first->second;
  };
  std::string text;
  llvm::raw_string_ostream stream(text);
  auto addValues = [&](ValueRange values) {
    for (Value value : values)
      stream << numberOf(value.getAsOpaquePointer()) << value.getType() << ',';
    stream << ';';
  };
  addValues(operands);
  root->walk([&](Operation *op) {
    for (Region &region : op->getRegions()) {
      stream << '{';
      for (Block &block : region) {
        stream << '^' << numberOf(&block) << ':';
        addValues(block.getArguments());
        for (Operation &inner : block) {
          stream << identityOf(&inner) << inner.getNumRegions() << ';';
          addValues(inner.getOperands());
          addValues(inner.getResults());
          for (Block *successor : inner.getSuccessors())
            stream << numberOf(successor) << ',';
        }
      }
    }
  });
  return llvm::xxh3_64bits(text);
}

/// Whether the regions of `root` name a function with a body, or a global. A
/// change to one may be left for its users to show.
static bool regionsNameDefinition(LoadedModule &program, Operation *root) {
  bool found = false;
  root->walk([&](Operation *op) {
    if (op != root)
      op->getAttrDictionary().walk([&](SymbolRefAttr name) {
        auto function = dyn_cast_or_null<func::FuncOp>(
            program.lookup(name.getRootReference()));
        found |= !function || !function.isExternal();
      });
  });
  return found;
}

static Data callOpaque(Execution &e, Operation *op, StringRef identity,
                       ArrayRef<Value> operands, TypeRange results) {
  return callExternal(
      e, {StringAttr::get(op->getContext(), identity)},
      {.arguments = operands, .results = results, .isOpaque = true});
}

static void runAsEvent(Execution &e, Operation *op, StringRef identity,
                       ArrayRef<Value> operands) {
  e.machine.set(op->getResults(),
                callOpaque(e, op, identity, operands, op->getResultTypes()));
  // It may be an assertion or an assumption, after which nothing more runs.
  if (llvm::any_of(op->getOperands(), [&](Value operand) {
        return operand.getType().isInteger(1) &&
               e.machine.scalar(operand).bits.isFalse();
      }))
    e.outcome.steering = subkey(e.outcome.steering, 1);
}

/// An event that gives the arguments of any one of its successors, which is the
/// same on both sides.
static void runAsTerminator(Execution &e, Operation *op, std::string identity,
                            ArrayRef<Value> operands) {
  unsigned count = op->getNumSuccessors();
  identity += " ^" + std::to_string(count);
  if (!count) {
    e.scenario.noteBound("unregistered terminators that do not return");
    callOpaque(e, op, identity, operands, {});
    throw Ending{Ending::Exit};
  }
  Key key = subkey(llvm::xxh3_64bits(identity),
                   e.expected ? e.eventsReplayed : e.outcome.events.size());
  Block *next = op->getSuccessor(e.scenario.draw().choose(key, count));
  auto type = FunctionType::get(op->getContext(), {}, next->getArgumentTypes());
  // A pass may know that it can do without an argument.
  identity += llvm::formatv(" {0}", type);
  e.machine.set(next->getArguments(),
                callOpaque(e, op, identity, operands, type.getResults()));
  e.machine.jump(next, next->getArguments());
}

bool runOpaque(Execution &e, Operation *op) {
  bool isLast = op == &op->getBlock()->back();
  if ((isLast && (op->isRegistered() || op->getNumResults() ||
                  !isa<func::FuncOp>(op->getParentOp()))) ||
      e.scenario.inertCalls || regionsNameDefinition(e.program, op))
    return false;
  auto hasNumbers = [&](Type type) {
    // The op is a better reason than its type.
    try {
      const Layout &layout = e.layouts.of(type);
      return !layout.dynamic && layout.holdsOnlyNumbers();
    } catch (const Ending &) {
      return false;
    }
  };
  if (!llvm::all_of(op->getResultTypes(), hasNumbers) ||
      !llvm::all_of(op->getSuccessors(), [&](Block *next) {
        return llvm::all_of(next->getArgumentTypes(), hasNumbers);
      }))
    return false;
  e.outcome.opaqueOp = op->getName().getStringRef();
  std::string identity = identityOf(op);
  SmallVector<Value> operands(op->getOperands());
  if (op->getNumRegions()) {
    SetVector<Value> captured;
    getUsedValuesDefinedAbove(op->getRegions(), captured);
    llvm::append_range(operands, captured);
    identity += std::to_string(hashOfRegions(op, operands));
  }
  if (!isPure(op) ||
      !llvm::all_of(ValueRange(operands).getTypes(), hasNumbers) ||
      !llvm::all_of(op->getResultTypes(),
                    [&](Type type) { return isNumeric(e.layouts.of(type)); })) {
    if (isLast)
      runAsTerminator(e, op, identity, operands);
    else
      runAsEvent(e, op, identity, operands);
    return true;
  }
  e.outcome.opaqueFunctions.insert(llvm::xxh3_64bits(identity) >> 1);
  Application application(e, identity);
  application.isUnspecified = true;
  for (Value operand : operands)
    application.add(e.machine.get(operand), e.layouts.of(operand.getType()));
  for (Value result : op->getResults())
    e.machine.set(result, application.result(e.layouts.of(result.getType()),
                                             /*mayBePoison=*/true));
  return true;
}

} // namespace firfuzz::semantics
