#include "semantics/refinement/Arbitrary.h"
#include "semantics/Ending.h"
#include "semantics/memory/Tensors.h"
#include "semantics/refinement/Aliases.h"

using namespace mlir;

namespace firfuzz::semantics {

/// The elements behind a pointer that states no size: room for the small counts
/// that other arguments give, squared.
static constexpr int guessedElements = 32;
/// The bits of an extent, a length or a stride in elements. Products of two
/// then fit a word.
static constexpr unsigned factorWidth = 32;
/// A single extent or length may be too large for any 32-bit integer.
static constexpr unsigned soleFactorWidth = 34;
/// Beyond this an integer is no plausible count of trips.
static constexpr int64_t largeInteger = 256;
/// Of an array of assumed rank. It has a first, a last and a middle dimension.
static constexpr unsigned largestRank = 3;
/// Allocatable components within each other, on constants. A copy visits all of
/// them, so those of a recursive type have to end.
static constexpr unsigned maxOwners = 4;

using Target = Scenario::Target;

Arbitrary &Arbitrary::after(unsigned call) {
  epoch = call;
  isOpaque = llvm::is_contained(scenario.opaqueEpochs, call);
  if (referrer.kind == Referrer::Block) {
    const Origin &holder = scenario.originOf(referrer.index);
    dummy.isTarget = holder.isTarget;
    dummy.isContiguous = holder.holdsContiguous;
    dummy.isOptional = holder.holdsOptionals;
    mayAlias = call == 0 && holder.referrer.kind != Referrer::Block;
  }
  return *this;
}

Datum Arbitrary::argument(Scenario &scenario, func::FuncOp function,
                          unsigned index) {
  Arbitrary arbitrary(scenario, subkey(argumentsKey, index),
                      {Referrer::Argument, index}, /*mayAlias=*/true);
  arbitrary.dummy = scenario.input.dummiesOf(function)[index];
  arbitrary.parameter = function.getArgument(index);
  // The tuple does not say which of the host's variables are TARGETs.
  if (arbitrary.dummy.isHostTuple)
    for (auto variable : function.getOps<fir::FortranVariableOpInterface>())
      if (variable.isTarget())
        scenario.noteBound("host variables that no POINTER points to");
  const Layout &layout =
      scenario.layouts.of(function.getArgumentTypes()[index]);
  if (arbitrary.dummy.isOptional && layout.kind == Layout::Descriptor &&
      scenario.draw().choose(arbitrary.nextKey(), 2))
    return word(0);
  return arbitrary.value(layout);
}

Datum Arbitrary::value(const Layout &layout) {
  if (auto box = dyn_cast<fir::BaseBoxType>(layout.type))
    return Datum(descriptor(box));
  if (auto type = dyn_cast<MemRefType>(layout.type))
    return memref(type);
  if (auto type = dyn_cast<VectorType>(layout.type); type && type.isScalable())
    scenario.noteBound("a vscale of 1");
  if (carriesShape(layout.type))
    return openTensor(cast<TensorType>(layout.type));
  if (layout.kind == Layout::Pointer)
    return pointer(layout.type);
  uint64_t size = layout.size;
  if (layout.dynamic) {
    size = layout.unit().size * scenario.bounds.extent;
    scenario.noteBound("a fixed size for values that state none");
  }
  Bytes bytes = scenario.cells.makeBytes(size);
  fillAll(layout, bytes);
  return scenario.cells.decode(bytes, layout);
}

void Arbitrary::fillAll(const Layout &layout, Bytes bytes) {
  const Layout &unit = layout.unit();
  start = bytes.data();
  // Random aliases within aggregates would mostly make runs undefined.
  mayAlias &= layout.isScalar() || layout.kind == Layout::Descriptor;
  for (uint64_t at = 0; unit.size && at + unit.size <= bytes.size();
       at += unit.size)
    fill(unit, &bytes[at]);
}

void Arbitrary::encodeNumber(const Layout &layout, Byte *to) {
  unsigned width = isa<fir::LogicalType>(layout.type) ? 1 : layout.width;
  Term bits = width == 1
                  ? scenario.draw().small(nextKey(), 1, 0, 1)
                  : scenario.draw().number(nextKey(), width, layout.format);
  if (!layout.format && bits.isConstant())
    scenario.hasLargeInteger |= bits.value().abs().ugt(largeInteger);
  scenario.cells.encode(
      {.bits = bits.zext(layout.width), .unspecified = isOpaque}, to,
      layout.format);
}

void Arbitrary::fill(const Layout &layout, Byte *to) {
  Cells &cells = scenario.cells;
  referrer.offset = to - start;
  switch (layout.kind) {
  case Layout::Integer:
  case Layout::Real:
    return encodeNumber(layout, to);
  case Layout::Pointer:
    return cells.encode(pointer(layout.type), layout, {to, layout.size});
  case Layout::Descriptor:
    return cells.encode(value(layout), layout, {to, layout.size});
  case Layout::Record:
    if (fir::isa_builtin_cptr_type(layout.type) && layout.size == 8) {
      bool isProcedure =
          cast<fir::RecordType>(layout.type).getName().ends_with("funptr");
      MLIRContext *context = layout.type.getContext();
      return cells.encode(
          pointer(isProcedure ? Type(FunctionType::get(context, {}, {}))
                              : fir::PointerType::get(NoneType::get(context))),
          to);
    }
    for (auto [offset, field] : layout.fields)
      fill(*field, to + offset);
    return;
  case Layout::Lanes:
    if (auto type = dyn_cast<fir::BoxCharType>(layout.type))
      return cells.encode(boxChar(type), layout, {to, layout.size});
    [[fallthrough]];
  case Layout::Array:
    for (uint64_t i = 0; layout.size && i < layout.count; ++i)
      fill(*layout.element, to + i * layout.element->size);
  }
}

Arbitrary::Request Arbitrary::requestFor(Type reference) {
  bool isPointer = isa<fir::PointerType>(reference);
  bool mayBeFreed = isPointer || isa<fir::HeapType>(reference);
  Type pointee = fir::dyn_cast_ptrEleTy(reference);
  Request request{.pointee = pointee ? pointee : reference,
                  .kind = mayBeFreed ? BlockKind::Heap : BlockKind::Borrowed,
                  .nullable = mayBeFreed || (dummy.isOptional && !parameter),
                  .isTarget = isPointer || dummy.isTarget,
                  .mayAlias = isPointer || dummy.isTarget,
                  .isPointer = isPointer};
  if (parameter && !mayBeFreed && !dummy.isTarget)
    request.sharing = Target::IfUnwritten;
  else if (mayBeFreed ? !isPointer
                      : isa_and_nonnull<fir::SequenceType>(pointee))
    request.sharing = Target::WithPointers;
  return request;
}

Scalar Arbitrary::pointer(Type type) {
  if (isa<FunctionType, fir::BoxProcType>(type))
    return object({.pointee = FunctionType::get(type.getContext(), {}, {}),
                   .kind = BlockKind::Function,
                   .nullable = dummy.isOptional || !parameter ||
                               parameter.getType() != type,
                   .isTarget = true,
                   .mayAlias = true})
        .address;
  if (isa<fir::TypeDescType>(type))
    throw Ending{Ending::Unsupported, "a type description as an input"};
  Request request = requestFor(type);
  if (!fir::isa_ref_type(type)) {
    request.pointee = NoneType::get(type.getContext());
    request.isTarget = request.mayAlias = request.isPointer = true;
    request.sharing = Target::WithTargets;
  }
  request.nullable |= dummy.isOptional;
  return object(request).address;
}

Type Arbitrary::dynamicType(fir::BaseBoxType type) {
  Type declared = fir::getFortranElementType(type);
  auto record = dyn_cast<fir::RecordType>(declared);
  if (!isa<NoneType>(declared) && !(record && isa<fir::ClassType>(type)))
    return declared;
  SmallVector<Type> types = scenario.input.extensionsOf(record);
  if (!record) {
    types.push_back(IntegerType::get(type.getContext(), 32));
    scenario.noteBound("one intrinsic type for class(*)");
  } else if (types.empty() || scenario.isExhaustive()) {
    types.push_back(LoadedModule::foreignExtensionOf(record));
  }
  return types[scenario.draw().choose(nextKey(), types.size())];
}

Bytes Arbitrary::descriptor(fir::BaseBoxType type) {
  Request request = requestFor(type.getEleTy());
  Type element = dynamicType(type);
  auto array = dyn_cast<fir::SequenceType>(request.pointee);
  fir::SequenceType::Shape shape(array ? array.getShape()
                                       : ArrayRef<int64_t>());
  if (type.isAssumedRank()) {
    scenario.noteBound("assumed ranks up to " + Twine(largestRank));
    shape.assign((scenario.draw().choose(nextKey(), largestRank + 1) + 1) %
                     (largestRank + 1),
                 fir::SequenceType::getUnknownExtent());
  }
  request.pointee =
      shape.empty() ? element : fir::SequenceType::get(shape, element);
  request.described = true;
  request.strided = !isa<fir::HeapType>(type.getEleTy()) && !dummy.isContiguous;

  // A function allocates its ALLOCATABLE result, and gives it lower bounds of
  // one as it returns.
  bool isValue = referrer.kind == Referrer::Call && !start &&
                 isa<fir::HeapType>(type.getEleTy());
  request.nullable &= !isValue;

  Descriptor result = object(request);
  result.typeCode = Descriptor::typeCodeOf(scenario.layouts.of(element));
  if (auto record = dyn_cast<fir::RecordType>(element))
    result.derivedType = pointerTo(scenario.blockOf(record));
  for (Descriptor::Dimension &dimension : result.dimensions)
    dimension.lowerBound =
        isValue ? word(1) : Scalar{scenario.draw().small(nextKey(), 64, -2, 2)};
  return result.encode(scenario.cells, type);
}

/// Gives `origin` room for each type that the function takes `address` for. A
/// dummy of fixed length is such a view, and so is an associated sequence.
static void makeRoomForViews(Layouts &layouts, Value address, Origin &origin) {
  for (Operation *user : address.getUsers()) {
    if (!isa<fir::ConvertOp, fir::UnboxCharOp>(user))
      continue;
    Value view = user->getResult(0);
    auto reference = dyn_cast<fir::ReferenceType>(view.getType());
    if (!reference)
      continue;
    Type viewed = reference.getEleTy();
    if (isa<fir::CharacterType, fir::SequenceType>(viewed) &&
        (fir::isa_trivial(fir::unwrapSequenceType(viewed)) ||
         fir::isa_char(fir::unwrapSequenceType(viewed)))) {
      const Layout &layout = layouts.of(viewed);
      bool isGuess = layout.dynamic && isa<fir::SequenceType>(viewed);
      uint64_t size = layout.dynamic ? 0 : layout.size;
      if (isGuess)
        size =
            guessedElements * (layout.element->dynamic ? layout.unit().size
                                                       : layout.element->size);
      origin.guessedSize |= isGuess;
      origin.leastSize = std::max(origin.leastSize, size);
    }
    makeRoomForViews(layouts, view, origin);
  }
}

Datum Arbitrary::boxChar(fir::BoxCharType type) {
  Origin origin{BlockKind::Borrowed, fir::CharacterType::getSingleton(
                                         type.getContext(), type.getKind())};
  origin.isTarget = dummy.isTarget;
  if (parameter && parameter.getType() == type)
    makeRoomForViews(scenario.layouts, parameter, origin);
  MutableArrayRef<Scalar> lanes = scenario.cells.makeLanes(2);
  lanes[1] = addFactor(origin, 0, scenario.bounds.extent, soleFactorWidth);
  Type element =
      fir::CharacterType::getUnknownLen(type.getContext(), type.getKind());
  if (dummy.isTarget)
    if (std::optional<Descriptor> existing =
            existingObject({.pointee = element, .mayAlias = true})) {
      lanes[0] = existing->address;
      lanes[1] = {udiv(existing->elementSize.bits, word(type.getKind()).bits)};
      return Datum(lanes);
    }
  lanes[0] = addBlock(std::move(origin), dummy.isOptional);
  if (dummy.isTarget && lanes[0].block)
    scenario.targets.push_back(
        {element, {lanes[0], lanes[1] * word(type.getKind())}, true});
  return Datum(lanes);
}

Datum Arbitrary::memref(MemRefType type) {
  SmallVector<int64_t> strides;
  int64_t offset;
  if (failed(type.getStridesAndOffset(strides, offset)))
    throw Ending{Ending::Unsupported, "a memref that is not strided"};
  auto stated = [&](int64_t value) -> Scalar {
    if (ShapedType::isStatic(value))
      return word(value);
    return {scenario.draw().small(nextKey(), factorWidth, 0, 3).zext(64)};
  };
  unsigned rank = type.getRank();
  MutableArrayRef<Scalar> lanes = scenario.cells.makeLanes(2 + 2 * rank);
  lanes[1] = stated(offset);
  Scalar count = word(1);
  for (unsigned i = rank; i--;) {
    lanes[2 + i] = stated(type.getDimSize(i));
    lanes[2 + rank + i] =
        type.getLayout().isIdentity() ? count : stated(strides[i]);
    count = count * lanes[2 + i];
  }
  bool sized = type.hasStaticShape() && type.getLayout().isIdentity();
  // Any memref may be a view of any other's memory.
  Request request{.pointee = fir::SequenceType::get(
                      {sized ? type.getNumElements() : 4 * guessedElements},
                      type.getElementType()),
                  .isTarget = true,
                  .mayAlias = !dummy.noAlias,
                  .isPointer = true};
  if (!rank && sized)
    request.pointee = type.getElementType();
  lanes[0] = object(request).address;
  if (isShared(lanes[0].block)) {
    Origin &origin = scenario.originOf(lanes[0].block);
    origin.guessedSize |= !sized;
    // MLIR's passes copy a region of a buffer in, and all of it back out.
    origin.wasWritten = true;
    origin.isMemRef |= !dummy.noAlias;
    // The promise binds the function's callees too.
    origin.isExposed &= !dummy.noAlias;
  }
  return Datum(lanes);
}

Datum Arbitrary::openTensor(TensorType type) {
  SmallVector<int64_t> shape;
  if (type.hasRank()) {
    llvm::append_range(shape, type.getShape());
  } else {
    scenario.noteBound("ranks up to 2");
    shape.assign(scenario.draw().choose(nextKey(), 3), ShapedType::kDynamic);
  }
  int largest = scenario.bounds.extent;
  for (int64_t &extent :
       llvm::make_filter_range(shape, ShapedType::isDynamic)) {
    Term drawn = scenario.draw().small(nextKey(), factorWidth, 0, largest);
    if (!drawn.isConstant()) {
      scenario.search->restrict(ule(drawn, largest),
                                "extents up to " + Twine(largest));
      drawn = scenario.search->pick(drawn);
    }
    extent = drawn.zextValue();
  }
  Datum elements = value(scenario.layouts.of(type.clone(shape)));
  SmallVector<Scalar> all(elements.lanes());
  appendShape(all, shape);
  MutableArrayRef<Scalar> lanes = scenario.cells.makeLanes(all.size());
  llvm::copy(all, lanes.begin());
  return Datum(lanes);
}

Scalar Arbitrary::addFactor(Origin &origin, int low, int high, unsigned width) {
  width = std::min(width, scenario.layouts.pointerWidth - 1);
  Term value = scenario.draw().small(nextKey(), width, low, high);
  origin.factors.push_back({value, low, high});
  // Only a stride cannot be zero, and only a stride can be negative.
  return {low ? value.sext(64) : value.zext(64)};
}

/// The blocks through which the program comes to a pointer.
static unsigned depthOf(const Scenario &scenario, Referrer referrer) {
  unsigned depth = 0;
  for (; referrer.kind == Referrer::Block; ++depth)
    referrer = scenario.originOf(referrer.index).referrer;
  return depth;
}

Scalar Arbitrary::addBlock(Origin origin, bool nullable) {
  if (nullable && !origin.isTarget && isa<fir::RecordType>(origin.type) &&
      !scenario.isExhaustive() && depthOf(scenario, referrer) > maxOwners)
    return word(0);
  origin.key = nextKey();
  origin.referrer = referrer;
  origin.isExposed =
      origin.kind != BlockKind::Function &&
      (origin.isExposed || (referrer.kind == Referrer::Block &&
                            scenario.originOf(referrer.index).isExposed));
  origin.holdsContiguous = parameter && dummy.isContiguous;
  origin.holdsOptionals = dummy.isHostTuple;
  origin.isReadOnly = origin.kind == BlockKind::Borrowed && !origin.isTarget &&
                      (dummy.isIntentIn || dummy.noWrite);
  if (nullable)
    origin.present = scenario.draw().likely(nextKey());
  if (origin.present.isFalse())
    return word(0);
  return pointerTo(scenario.addBlock(std::move(origin)));
}

static ArrayRef<int64_t> shapeOf(Type type) {
  auto array = dyn_cast<fir::SequenceType>(type);
  return array ? array.getShape() : ArrayRef<int64_t>();
}

Descriptor Arbitrary::object(const Request &request) {
  bool isPlain = request.sharing == Target::IfUnwritten;
  if (request.mayAlias || isPlain)
    if (std::optional<Descriptor> existing = existingObject(request))
      return *existing;
  Descriptor result = newObject(request);
  if ((request.isTarget || isPlain) && result.address.block)
    scenario.targets.push_back(
        {fir::unwrapSequenceType(request.pointee), result,
         !request.strided || result.dimensions.empty(), request.sharing,
         /*epoch=*/0, request.isPointer});
  return result;
}

Arbitrary::Spacing Arbitrary::spacingOf(const Layout &element, unsigned rank) {
  if (!rank || !scenario.isExhaustive())
    return {};
  // A component of each record of an array lies at any aligned stride.
  bool mayBeOdd = element.holdsOnlyNumbers() && !isa<NoneType>(element.type) &&
                  (element.dynamic || element.alignment < element.size);
  BlockId block = sharedBlock(scenario.blockCount());
  // Strides are symbols, and so any multiple, until the array is accessed.
  unsigned choice = scenario.vary(
      nextKey(), 2 * rank + mayBeOdd,
      [&scenario = scenario, block, rank](unsigned choice) {
        return choice == 2 * rank || (indexOf(block) < scenario.blockCount() &&
                                      scenario.originOf(block).wasAccessed);
      });
  if (choice == 0 || choice == 2 * rank)
    return {.isOdd = choice != 0};
  return choice <= rank ? Spacing{.reversed = choice - 1}
                        : Spacing{.spread = choice - rank};
}

Descriptor Arbitrary::newObject(const Request &request) {
  Origin origin{request.kind, request.pointee};
  origin.isTarget = request.isTarget;
  origin.isExposed =
      request.isTarget && (request.sharing == Target::WithTargets ||
                           request.kind == BlockKind::Heap);
  if (request.kind == BlockKind::Function)
    return {addBlock(std::move(origin), request.nullable)};
  if (parameter && isa<fir::ReferenceType>(parameter.getType()))
    makeRoomForViews(scenario.layouts, parameter, origin);
  const Layout &layout = scenario.layouts.of(request.pointee);
  const Layout &element =
      scenario.layouts.of(fir::unwrapSequenceType(request.pointee));
  if (!request.described && layout.dynamic &&
      layout.kind != Layout::Descriptor) {
    origin.type = fir::SequenceType::get({guessedElements},
                                         element.dynamic ? element.unit().type
                                                         : element.type);
    origin.guessedSize = true;
    Descriptor result{.elementSize = word(element.dynamic ? 0 : element.size)};
    if (!element.dynamic)
      result.addDimension(word(1), word(guessedElements));
    result.address = addBlock(std::move(origin), request.nullable);
    return result;
  }

  ArrayRef<int64_t> shape = shapeOf(request.pointee);
  Spacing spacing = spacingOf(element, request.strided ? shape.size() : 0);
  bool isUsual = !spacing.reversed && !spacing.spread && !spacing.isOdd;
  int largest = scenario.bounds.extent;
  bool hasLength = element.dynamic && element.kind == Layout::Array;
  unsigned width = shape.size() + hasLength > 1 ? factorWidth : soleFactorWidth;
  origin.type = hasLength ? element.unit().type : element.type;
  Descriptor result{.elementSize = word(scenario.layouts.of(origin.type).size)};
  if (hasLength)
    result.elementSize =
        result.elementSize * addFactor(origin, 0, largest, width);
  Scalar stride = result.elementSize, start = word(0);
  if (spacing.isOdd) {
    // The block is then plain words, and has room for a gap of one.
    const Layout &unit = scenario.layouts.integer(8 * element.alignment);
    if (hasLength)
      origin.factors.back().low = 1;
    origin.type =
        isa<ComplexType>(element.type) ? element.element->type : unit.type;
    origin.factors.push_back(
        {word(hasLength ? 2 : element.size / unit.size + 1).bits});
    stride = stride + word(unit.size);
  }
  for (auto [dimension, stated] : llvm::enumerate(shape)) {
    if (stated >= 0)
      origin.factors.push_back({word(stated).bits});
    Scalar extent =
        stated < 0 ? addFactor(origin, 0, largest, width) : word(stated);
    if (request.strided && isUsual)
      stride = stride * addFactor(origin, 1, dimension ? 1 : 2, factorWidth);
    // The columns of a section need not lie a multiple of its extent apart.
    if (request.strided && isUsual && dimension && scenario.isExhaustive())
      stride = stride + result.elementSize *
                            (addFactor(origin, 1, 1, factorWidth) - word(1));
    if (spacing.spread == dimension) {
      origin.factors.push_back({word(2).bits});
      stride = stride * word(2);
    }
    bool isReversed = spacing.reversed == dimension;
    result.dimensions.push_back(
        {word(1), extent, isReversed ? word(0) - stride : stride});
    if (isReversed)
      start = {
          ite(extent.bits == 0, start.bits, (extent.bits - 1) * stride.bits)};
    stride = stride * extent;
  }
  if (!request.described) {
    origin.type = request.pointee;
    origin.factors.clear();
  }
  result.address = addBlock(std::move(origin), request.nullable);
  if (result.address.block)
    result.address.bits += start.bits;
  return result;
}

std::optional<Descriptor> Arbitrary::existingObject(const Request &request) {
  if (!scenario.isExhaustive() &&
      (!mayAlias || request.kind == BlockKind::Function ||
       request.sharing == Target::IfUnwritten))
    return std::nullopt;
  std::optional<Descriptor> object =
      chooseAlias(scenario, nextKey(),
                  {.type = request.pointee,
                   .sharing = request.sharing,
                   .isPointer = request.isPointer,
                   .mayBeStrided = request.strided,
                   .epoch = epoch});
  if (!object)
    return std::nullopt;
  if (!request.nullable && scenario.search)
    scenario.search->assume(scenario.isAssociated(object->address));
  return object;
}

} // namespace firfuzz::semantics
