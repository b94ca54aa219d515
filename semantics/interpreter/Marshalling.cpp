#include "semantics/interpreter/Marshalling.h"
#include "semantics/runtime/Events.h"

using namespace mlir;

namespace firfuzz::semantics {

static bool isAggregate(Type type) {
  return isa<ComplexType, fir::RecordType>(type);
}

static bool hasLength(Type type) {
  return isa<fir::BoxCharType>(type) || fir::isCharacterProcedureTuple(type);
}

static bool isPointer(Layouts &layouts, Type type) {
  return layouts.of(type).kind == Layout::Pointer;
}

/// A call and its callee need not agree on what is pointed to.
static bool travelAlike(Layouts &layouts, Type a, Type b) {
  return a == b || (isPointer(layouts, a) && isPointer(layouts, b)) ||
         (isa<fir::BaseBoxType>(a) && isa<fir::BaseBoxType>(b));
}

/// The bytes of a value, without the padding at its end.
static uint64_t usedSize(const Layout &layout) {
  if (!layout.fields.empty())
    return layout.fields.back().offset + usedSize(*layout.fields.back().layout);
  if (layout.element && layout.count)
    return (layout.count - 1) * layout.element->size +
           usedSize(*layout.element);
  return layout.storeSize();
}

/// Pieces lie in memory as the members of a tuple do.
static const Layout &tupleOf(Layouts &layouts, ArrayRef<Type> pieces) {
  return layouts.of(TupleType::get(pieces.front().getContext(), pieces));
}

/// How many of `types` it takes to cover a value, or zero if they do not.
static unsigned countPieces(Layouts &layouts, Type value,
                            ArrayRef<Type> types) {
  for (unsigned count = 1; count <= types.size(); ++count) {
    const Layout &pieces = tupleOf(layouts, types.take_front(count));
    if (!pieces.holdsOnlyNumbers())
      break;
    if (usedSize(pieces) >= usedSize(layouts.of(value)))
      return count;
  }
  return 0;
}

static std::optional<Route::Way>
wayOfResult(Layouts &layouts, FunctionType original, FunctionType rewritten) {
  auto alike = [&](Type a, Type b) { return travelAlike(layouts, a, b); };
  if (llvm::equal(original.getResults(), rewritten.getResults(), alike))
    return Route::Unchanged;
  if (original.getNumResults() != 1 || !isAggregate(original.getResult(0)))
    return std::nullopt;
  if (rewritten.getNumResults() == 1 &&
      countPieces(layouts, original.getResult(0), rewritten.getResults()))
    return Route::InPieces;
  if (!rewritten.getNumResults() && rewritten.getNumInputs() &&
      isPointer(layouts, rewritten.getInput(0)))
    return Route::InMemory;
  return std::nullopt;
}

/// The way of an argument, where `rest` are the parameters that are still free.
static std::optional<Route> routeOf(Layouts &layouts, Type type,
                                    ArrayRef<Type> rest) {
  if (rest.empty())
    return std::nullopt;
  if (travelAlike(layouts, type, rest.front()))
    return Route{Route::Unchanged};
  if (isPointer(layouts, rest.front()) &&
      (isAggregate(type) || hasLength(type)))
    return Route{hasLength(type) ? Route::WithLength : Route::InMemory};
  if (unsigned count = isAggregate(type) ? countPieces(layouts, type, rest) : 0)
    return Route{.way = Route::InPieces, .count = count};
  return std::nullopt;
}

std::optional<Marshalling> Marshalling::between(Layouts &layouts,
                                                FunctionType original,
                                                FunctionType rewritten) try {
  std::optional<Route::Way> result = wayOfResult(layouts, original, rewritten);
  if (!result)
    return std::nullopt;
  Marshalling found{original, rewritten, {}, *result};
  ArrayRef<Type> parameters = rewritten.getInputs();
  unsigned next = *result == Route::InMemory;
  for (Type type : original.getInputs()) {
    std::optional<Route> route =
        routeOf(layouts, type, parameters.drop_front(next));
    if (!route)
      return std::nullopt;
    route->first = std::exchange(next, next + route->count);
    found.arguments.push_back(*route);
  }
  for (Route &route : found.arguments) {
    if (route.way != Route::WithLength)
      continue;
    if (next == parameters.size() || !parameters[next].isIntOrIndex())
      return std::nullopt;
    route.length = next++;
  }
  return next == parameters.size() ? std::optional(found) : std::nullopt;
} catch (const Ending &) {
  // A type has no layout.
  return std::nullopt;
}

std::optional<Marshalling> Marshalling::in(Execution &e, FunctionType original,
                                           bool isBindC,
                                           FunctionType rewritten) {
  Passing passing = passingOf(e.abi, original.getResults(), isBindC);
  SmallVector<Type> inputs(original.getInputs());
  if (usesBuffer(passing) && rewritten.getNumInputs())
    inputs.insert(inputs.begin(), rewritten.getInput(0));
  return between(e.layouts,
                 original.clone(inputs, passing == Passing::AsResult
                                            ? original.getResults()
                                            : rewritten.getResults()),
                 rewritten);
}

std::optional<unsigned> Marshalling::ownerOf(unsigned parameter) const {
  const Route *route = std::ranges::find(arguments, parameter, &Route::first);
  if (route == arguments.end())
    return std::nullopt;
  return route - arguments.begin();
}

/// The bytes of a value as one of another type. What that adds is poison.
static Datum reinterpret(Execution &e, const Datum &value, const Layout &from,
                         const Layout &to) {
  Bytes bytes = e.cells.makeBytes(std::max(from.size, to.size));
  e.cells.encode(value, from, bytes.take_front(from.size));
  return e.cells.decode(bytes.take_front(to.size), to);
}

static Data split(Execution &e, const Datum &value, Type type,
                  ArrayRef<Type> types) {
  const Layout &tuple = tupleOf(e.layouts, types);
  Datum whole = reinterpret(e, value, e.layouts.of(type), tuple);
  Data pieces;
  for (auto [offset, piece] : tuple.fields)
    pieces.push_back(
        e.cells.decode(whole.bytes().slice(offset, piece->size), *piece));
  return pieces;
}

static Datum join(Execution &e, ArrayRef<Datum> pieces, ArrayRef<Type> types,
                  Type type) {
  const Layout &tuple = tupleOf(e.layouts, types);
  Bytes bytes = e.cells.makeBytes(tuple.size);
  for (auto [piece, field] : llvm::zip(pieces, tuple.fields))
    e.cells.encode(piece, *field.layout,
                   bytes.slice(field.offset, field.layout->size));
  return reinterpret(e, Datum(bytes), tuple, e.layouts.of(type));
}

/// Fresh memory for a value, with room for what `parameter` takes it for.
static Scalar makeRoom(Execution &e, Type value, Type parameter) {
  const Layout &layout = e.layouts.of(value);
  Type pointee = fir::dyn_cast_ptrEleTy(parameter);
  const Layout &view = pointee ? e.layouts.of(pointee) : layout;
  return e.memory.allocate(BlockKind::Borrowed, layout,
                           std::max(layout.size, view.dynamic ? 0 : view.size));
}

static Scalar resized(const Scalar &length, unsigned width) {
  return Scalar::from(length.bits.sext(width), length);
}

/// The address and the length in a value for which hasLength() holds.
static Data partsOf(Execution &e, const Datum &value, Type type) {
  if (auto tuple = dyn_cast<TupleType>(type))
    return split(e, value, type, tuple.getTypes());
  return {value.lanes()[0], value.lanes()[1]};
}

static Datum withLength(Execution &e, const Scalar &address,
                        const Scalar &length, Type type) {
  auto tuple = dyn_cast<TupleType>(type);
  if (!tuple)
    return e.machine.makeLanes({address, resized(length, 64)});
  return join(e,
              {address, resized(length, e.machine.widthOf(tuple.getType(1)))},
              tuple.getTypes(), type);
}

Data Marshalling::enter(Execution &e, Operation *function,
                        ArrayRef<Datum> values) const {
  ArrayRef<Type> types = rewritten.getInputs();
  Data passed(types.size());
  if (result == Route::InMemory)
    passed[0] = makeRoom(e, original.getResult(0), types[0]);
  for (auto [route, type, value] :
       llvm::zip(arguments, original.getInputs(), values)) {
    Datum &first = passed[route.first];
    switch (route.way) {
    case Route::Unchanged:
      first = value;
      break;
    case Route::InPieces:
      llvm::copy(split(e, value, type, types.slice(route.first, route.count)),
                 &first);
      break;
    case Route::InMemory:
      first = makeRoom(e, type, types[route.first]);
      e.machine.store(first.scalar(), type, value);
      break;
    case Route::WithLength:
      Data parts = partsOf(e, value, type);
      first = parts[0];
      passed[route.length] =
          resized(parts[1].scalar(), e.machine.widthOf(types[route.length]));
    }
  }
  Data results = e.enter(function, passed);
  if (result == Route::InMemory)
    return {e.machine.load(passed[0].scalar(), original.getResult(0))};
  if (result == Route::InPieces)
    return {join(e, results, rewritten.getResults(), original.getResult(0))};
  return results;
}

/// The argument that a call with these `parameters` passes on `route`.
static Datum received(Execution &e, const Route &route, Type type,
                      ValueRange parameters) {
  ValueRange own = parameters.slice(route.first, route.count);
  if (route.way == Route::InPieces)
    return join(e, e.machine.get(own), llvm::to_vector(own.getTypes()), type);
  const Scalar &address = e.machine.scalar(own.front());
  if (route.way == Route::InMemory)
    return e.machine.load(address, type);
  return withLength(e, address, e.machine.scalar(parameters[route.length]),
                    type);
}

/// The type with which the input calls `callee`, and whether that is BIND(C).
/// The type is null if the input does not declare it, and does not call it now.
static std::pair<FunctionType, bool> originalCall(Execution &e,
                                                  External callee) {
  if (auto declaration = dyn_cast_or_null<func::FuncOp>(
          callee.block ? nullptr : e.scenario.input.lookup(callee.name)))
    return {declaration.getFunctionType(), isBindC(declaration)};
  ArrayRef<Event> next =
      ArrayRef(e.expected->events).drop_front(e.eventsReplayed);
  if (!next.empty() && next[0].kind == Event::Call && next[0].callee == callee)
    return {FunctionType::get(e.program.module.getContext(), next[0].types,
                              next[0].resultTypes),
            next[0].isBindC};
  return {};
}

Data callUnmarshalled(Execution &e, External callee, const CallSite &site,
                      function_ref<Data(const CallSite &)> call) {
  if (!e.isMarshalled)
    return call(site);
  auto [type, isBindC] = originalCall(e, callee);
  if (!type)
    return call(site);
  std::optional<Marshalling> marshalling = Marshalling::in(
      e, type, isBindC, type.clone(site.arguments.getTypes(), site.results));
  if (!marshalling)
    e.machine.unsupported("this change of signature");
  auto &[original, rewritten, routes, result] = *marshalling;

  SmallVector<Value> arguments;
  for (auto [route, standIn] :
       llvm::zip(routes, e.program.standIns(e.current, original))) {
    bool isKept = route.way == Route::Unchanged;
    arguments.push_back(isKept ? site.arguments[route.first] : standIn);
    if (!isKept)
      e.machine.set(standIn,
                    received(e, route, standIn.getType(), site.arguments));
  }
  CallSite plain = site;
  plain.arguments = arguments;
  if (result == Route::Unchanged)
    return call(plain);
  plain.results = original.getResults();
  Datum value = call(plain).front();
  if (result == Route::InPieces)
    return split(e, value, original.getResult(0), rewritten.getResults());
  e.machine.store(e.machine.scalar(site.arguments.front()),
                  original.getResult(0), value);
  return {};
}

Data callUnmarshalled(Execution &e, External callee, const CallSite &site) {
  return callUnmarshalled(e, callee, site, [&](const CallSite &plain) {
    return callExternal(e, callee, plain);
  });
}

} // namespace firfuzz::semantics
