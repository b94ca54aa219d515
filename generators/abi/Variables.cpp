// Making and declaring variables, and addressing their parts.

#include "generators/abi/Body.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"

using namespace mlir;

namespace firfuzz::abigen {

static constexpr int64_t unknown = fir::SequenceType::getUnknownExtent();

/// A reference to `type` that is volatile if `whole` is.
static Type referenceLike(Value whole, Type type) {
  return fir::ReferenceType::get(type, fir::isa_volatile_type(whole.getType()));
}

/// A variable with its sizes and no address yet. Caller and callee derive
/// dynamic sizes from the same control value, so they agree.
Variable Body::describe(Type type, Value control, int lowerBound) {
  Variable variable{type};
  variable.lowerBound = lowerBound;
  Value size;
  auto nextSize = [&] {
    variable.sizedBy = control;
    if (size) // Sizes differ, so that a swap shows.
      return size = make<arith::AddIOp>(size, index(1));
    size =
        convert(indexType, controlBits(control, unit.sizesMayBeZero ? 3 : 1));
    if (!unit.sizesMayBeZero)
      size = make<arith::AddIOp>(size, index(1));
    return size;
  };

  if (auto array = dyn_cast<fir::SequenceType>(type)) {
    for (int64_t extent : array.getShape())
      variable.extents.push_back(extent == unknown ? nextSize()
                                                   : index(extent));
    variable.shape = makeShape(variable.extents, lowerBound);
  }
  if (auto text = dyn_cast<fir::CharacterType>(fir::unwrapSequenceType(type)))
    variable.length = text.hasDynamicLen() ? nextSize() : index(text.getLen());
  return variable;
}

Value Body::makeShape(ValueRange extents, int lowerBound) {
  if (lowerBound == 1)
    return make<fir::ShapeOp>(extents);
  SmallVector<Value> pairs;
  for (Value extent : extents)
    pairs.append({index(lowerBound), extent});
  return make<fir::ShapeShiftOp>(
      builder.getType<fir::ShapeShiftType>(extents.size()), pairs);
}

/// Heap storage is freed when the scope ends.
void Body::allocate(Variable &variable, bool onHeap) {
  Type type = variable.type;
  SmallVector<Value> extents, lengths;
  if (auto array = dyn_cast<fir::SequenceType>(type))
    for (auto [extent, value] : llvm::zip(array.getShape(), variable.extents))
      if (extent == unknown)
        extents.push_back(value);
  if (isDynamic(fir::unwrapSequenceType(type)))
    lengths.push_back(variable.length);

  if (!onHeap) {
    variable.address = isDynamic(type)
                           ? make<fir::AllocaOp>(type, lengths, extents)
                           : hoist<fir::AllocaOp>(type);
    return;
  }
  Value block = make<fir::AllocMemOp>(type, lengths, extents);
  Value address = convert(fir::ReferenceType::get(type), block);
  variable.address = address;
  bool byAlias = swarm.use(StorageFreedByAlias);
  cleanups.push_back([=, this] {
    make<fir::FreeMemOp>(byAlias ? convert(block.getType(), address) : block);
  });
}

void Body::declare(Variable &variable, fir::FortranVariableFlagsEnum flags,
                   Value dummyScope) {
  bool hasFlags = flags != fir::FortranVariableFlagsEnum::None;
  if (!hasFlags && swarm.enabled(StorageUndeclared))
    return swarm.record(StorageUndeclared);
  SmallVector<Value, 1> lengths;
  if (variable.length)
    lengths.push_back(variable.length);
  variable.address = make<fir::DeclareOp>(
      variable.address.getType(), variable.address, variable.shape, lengths,
      dummyScope, /*storage=*/Value(), /*storage_offset=*/IntegerAttr(),
      unit.freshName("_QFEv"),
      hasFlags ? builder.getAttr<fir::FortranVariableFlagsAttr>(flags)
               : nullptr,
      cuf::DataAttributeAttr(), /*dummy_arg_no=*/IntegerAttr());
}

/// A new, defined variable of the current scope.
Variable Body::local(Type type, Value control) {
  Variable variable = describe(type, control);
  allocate(variable);
  declare(variable);
  define(variable);
  variables.push_back(variable);
  return variable;
}

Variable Body::global(Type type) {
  Variable variable = describe(type);
  variable.address = addressOf(unit.sharedVariable(type));
  variable.shared = true;
  declare(variable, fir::FortranVariableFlagsEnum::target);
  return variable;
}

/// A defined part of a larger variable, whose other part must survive.
Variable Body::component(Type type) {
  Variable whole = local(types.container(type));
  Variable part = describe(type);
  part.address = field(whole, 1).address;
  part.shared = true;
  return part;
}

std::optional<Variable>
Body::findVariable(function_ref<bool(const Variable &)> accept) {
  SmallVector<const Variable *> found;
  if (result && accept(*result))
    found.push_back(&*result);
  for (const Variable &variable : llvm::reverse(variables))
    if (accept(variable))
      found.push_back(&variable);
  if (found.empty())
    return std::nullopt;
  return *choices.pick(found);
}

/// A defined variable of this type, and an old one if there is any.
Variable Body::variableOf(Type type, Value control) {
  if (swarm.use({GlobalVariable, isPlain(type)}))
    return global(type);
  // A temporary's descriptors may own their data, or be opaque.
  auto found = findVariable([&](const Variable &variable) {
    return variable.type == type && (isPlain(type) || !variable.temporary) &&
           (!variable.sizedBy || variable.sizedBy == control);
  });
  if (!found)
    return local(type, control);
  return *found;
}

Value Body::access(const Variable &variable) {
  return variable.alias && choices.flip() ? variable.alias : variable.address;
}

Value Body::nonVolatile(Value address) {
  if (!fir::isa_volatile_type(address.getType()))
    return address;
  return make<fir::VolatileCastOp>(
      fir::ReferenceType::get(fir::unwrapRefType(address.getType())), address);
}

Variable Body::field(const Variable &record, unsigned position) {
  Type type = cast<fir::RecordType>(record.type).getType(position);
  Value address = access(record);
  fir::IntOrValue selector = builder.getI32IntegerAttr(position);
  return {type, make<fir::CoordinateOp>(referenceLike(address, type), address,
                                        ArrayRef(selector))};
}

/// Some element of an array that has one, and not of characters.
Variable Body::element(const Variable &array) {
  auto type = cast<fir::SequenceType>(array.type);
  Value address = access(array);
  Type reference = referenceLike(address, type.getEleTy());
  SmallVector<Value> indices;
  for (int64_t extent : type.getShape()) {
    int64_t position = extent == unknown ? 0 : choices.below(extent);
    indices.push_back(index(position + (array.shape ? array.lowerBound : 0)));
  }
  if (!array.shape)
    return {type.getEleTy(),
            make<fir::CoordinateOp>(reference, address, indices)};
  return {type.getEleTy(),
          make<fir::ArrayCoorOp>(reference, address, array.shape,
                                 /*slice=*/Value(), indices, ValueRange())};
}

namespace {
/// An array or a string, seen as one row of elements or of single characters.
struct Row {
  explicit Row(Type type) : item(fir::unwrapSequenceType(type)) {
    if (auto array = dyn_cast<fir::SequenceType>(type))
      llvm::append_range(factors, array.getShape());
    auto text = dyn_cast<fir::CharacterType>(item);
    if (text && text.getLen() != 1) {
      factors.push_back(text.hasDynamicLen() ? unknown : text.getLen());
      item =
          fir::CharacterType::getSingleton(type.getContext(), text.getFKind());
    }
    for (int64_t factor : factors)
      fixedCount *= factor == unknown ? 1 : factor;
  }

  /// The address of the row that the storage at `address` holds.
  Value view(Emitter &emitter, Value address) const {
    auto array =
        dyn_cast<fir::SequenceType>(fir::unwrapRefType(address.getType()));
    if (array && factors.size() == 1)
      return address;
    return emitter.convert(
        referenceLike(address, fir::SequenceType::get({unknown}, item)),
        address);
  }

  Variable at(Emitter &emitter, Value view, Value position) const {
    return {item, emitter.make<fir::CoordinateOp>(referenceLike(view, item),
                                                  view, position)};
  }

  Type item;
  /// The extents, then the length. None for any other type.
  SmallVector<int64_t, 4> factors;
  /// The product of the factors that are known.
  int64_t fixedCount = 1;
};
} // namespace

/// Some scalar, C address or descriptor in a variable, unless it may be empty.
std::optional<Variable> Body::leaf(Variable variable) {
  while (true) {
    Row row(variable.type);
    if (row.fixedCount == 0 || (variable.sizedBy && unit.sizesMayBeZero))
      return std::nullopt;
    auto record = dyn_cast<fir::RecordType>(variable.type);
    if (record && !fir::isa_builtin_cptr_type(record)) {
      variable = field(variable, choices.below(record.getNumFields()));
    } else if (row.factors.empty()) {
      return variable;
    } else if (isa<fir::CharacterType>(row.item)) {
      Value view = row.view(*this, access(variable));
      return row.at(*this, view, index(choices.below(row.fixedCount)));
    } else {
      variable = element(variable);
    }
  }
}

/// Visits each field, element or character.
void Body::forEachPart(const Variable &whole,
                       function_ref<void(const Variable &)> visit) {
  if (auto record = dyn_cast<fir::RecordType>(whole.type)) {
    for (unsigned i = 0; i < record.getNumFields(); ++i)
      visit(field(whole, i));
    return;
  }

  Row row(whole.type);
  if (row.fixedCount == 0)
    return;
  Value view = row.view(*this, access(whole));
  // Up to here, straight code is shorter than a loop.
  if (!whole.sizedBy && row.fixedCount <= (isAggregate(row.item) ? 1 : 2)) {
    for (int64_t i = 0; i < row.fixedCount; ++i)
      visit(row.at(*this, view, index(i)));
    return;
  }
  Value count = index(row.fixedCount);
  for (auto [i, factor] : llvm::enumerate(row.factors))
    if (factor == unknown)
      count = make<arith::MulIOp>(
          count, i < whole.extents.size() ? whole.extents[i] : whole.length);
  loop(count,
       [&](Value position, Values &) { visit(row.at(*this, view, position)); });
}

} // namespace firfuzz::abigen
