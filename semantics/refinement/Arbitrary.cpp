#include "semantics/refinement/Arbitrary.h"
#include "semantics/Ending.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::semantics {

/// The elements behind a pointer that states no size: room for the small counts
/// that other arguments give, squared.
static constexpr int guessedElements = 32;
/// The bits of an extent, a length or a stride in elements. Products of two
/// then fit a word.
static constexpr unsigned factorWidth = 32;

Datum Arbitrary::argument(Scenario &scenario, func::FuncOp function,
                          unsigned index) {
  Arbitrary arbitrary(scenario, subkey(argumentsKey, index),
                      {Referrer::Argument, index}, /*mayAlias=*/true);
  if (DictionaryAttr attributes = function.getArgAttrDict(index)) {
    arbitrary.isTarget = attributes.contains(fir::getTargetAttrName());
    arbitrary.isOptional = attributes.contains(fir::getOptionalAttrName());
  }
  const Layout &layout =
      scenario.layouts.of(function.getArgumentTypes()[index]);
  if (arbitrary.isOptional && layout.kind == Layout::Descriptor &&
      scenario.draw().choose(arbitrary.nextKey(), 2))
    return word(0);
  return arbitrary.value(layout);
}

Datum Arbitrary::value(const Layout &layout) {
  if (auto box = dyn_cast<fir::BaseBoxType>(layout.type))
    return Datum(descriptor(box));
  if (auto type = dyn_cast<MemRefType>(layout.type))
    return memref(type);
  if (layout.kind == Layout::Pointer)
    return pointer(layout.type);
  uint64_t size = layout.size;
  if (layout.dynamic) {
    size = layout.unit().size * scenario.bounds.extent;
    if (scenario.search)
      scenario.search->cuts.insert("a fixed size for values that state none");
  }
  Bytes bytes = scenario.cells.makeBytes(size);
  fillAll(layout, bytes);
  return scenario.cells.decode(bytes, layout);
}

void Arbitrary::fillAll(const Layout &layout, Bytes bytes) {
  const Layout &unit = layout.unit();
  start = bytes.data();
  // Each pointer that may alias multiplies the paths.
  mayAlias &= layout.isScalar() || layout.kind == Layout::Descriptor;
  for (uint64_t at = 0; unit.size && at + unit.size <= bytes.size();
       at += unit.size)
    fill(unit, &bytes[at]);
}

void Arbitrary::fill(const Layout &layout, Byte *to) {
  Cells &cells = scenario.cells;
  referrer.offset = to - start;
  switch (layout.kind) {
  case Layout::Integer:
  case Layout::Real: {
    unsigned width = isa<fir::LogicalType>(layout.type) ? 1 : layout.width;
    Term bits = width == 1
                    ? scenario.draw().small(nextKey(), 1, 0, 1)
                    : scenario.draw().number(nextKey(), width, layout.format);
    return cells.encode({bits.zext(layout.width)}, to, layout.format);
  }
  case Layout::Pointer:
    return cells.encode(pointer(layout.type), to);
  case Layout::Descriptor:
    return cells.encode(value(layout), layout, {to, layout.size});
  case Layout::Record:
    if (fir::isa_builtin_cptr_type(layout.type) && layout.size == 8) {
      bool isProcedure =
          cast<fir::RecordType>(layout.type).getName().ends_with("funptr");
      Type none = NoneType::get(layout.type.getContext());
      return cells.encode(
          isProcedure ? addBlock({BlockKind::Function}, /*nullable=*/true)
                      : object({none, BlockKind::Heap, true}).address,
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
  return {.pointee = pointee ? pointee : reference,
          .kind = mayBeFreed ? BlockKind::Heap : BlockKind::Borrowed,
          .nullable = mayBeFreed,
          .isTarget = mayAlias && (isPointer || isTarget),
          .mayAlias = mayAlias && (isPointer || (isTarget && !mayBeFreed))};
}

Scalar Arbitrary::pointer(Type type) {
  if (isa<FunctionType, fir::BoxProcType>(type))
    return addBlock({BlockKind::Function},
                    isOptional || referrer.kind != Referrer::Argument);
  if (isa<fir::TypeDescType>(type))
    throw Ending{Ending::Unsupported, "a type description as an input"};
  Request request = requestFor(type);
  if (!fir::isa_ref_type(type))
    request.pointee = NoneType::get(type.getContext());
  request.nullable |= isOptional;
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
    if (scenario.search)
      scenario.search->cuts.insert("one intrinsic type for class(*)");
  }
  return types[scenario.draw().choose(nextKey(), types.size())];
}

Bytes Arbitrary::descriptor(fir::BaseBoxType type) {
  if (type.isAssumedRank())
    throw Ending{Ending::Unsupported, "an input of assumed rank"};
  Request request = requestFor(type.getEleTy());
  Type element = dynamicType(type);
  auto array = dyn_cast<fir::SequenceType>(request.pointee);
  request.pointee =
      array ? fir::SequenceType::get(array.getShape(), element) : element;
  request.described = true;
  request.strided = !isa<fir::HeapType>(type.getEleTy());

  Descriptor result = object(request);
  result.typeCode = Descriptor::typeCodeOf(scenario.layouts.of(element));
  if (auto record = dyn_cast<fir::RecordType>(element))
    result.derivedType = pointerTo(scenario.blockOf(record));
  for (Descriptor::Dimension &dimension : result.dimensions)
    dimension.lowerBound = {scenario.draw().small(nextKey(), 64, -2, 2)};
  return result.encode(scenario.cells, type);
}

Datum Arbitrary::boxChar(fir::BoxCharType type) {
  Origin origin{BlockKind::Borrowed, fir::CharacterType::getSingleton(
                                         type.getContext(), type.getKind())};
  MutableArrayRef<Scalar> lanes = scenario.cells.makeLanes(2);
  lanes[1] = addFactor(origin, 0, scenario.bounds.extent);
  lanes[0] = addBlock(std::move(origin), isOptional);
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
  lanes[0] =
      addBlock({.kind = BlockKind::Borrowed,
                .type = fir::SequenceType::get(
                    {sized ? type.getNumElements() : 4 * guessedElements},
                    type.getElementType()),
                .guessedSize = !sized},
               /*nullable=*/false);
  return Datum(lanes);
}

Scalar Arbitrary::addFactor(Origin &origin, int low, int high) {
  Term value = scenario.draw().small(nextKey(), factorWidth, low, high);
  origin.factors.push_back({value, low, high});
  // Only a stride cannot be zero, and only a stride can be negative.
  return {low ? value.sext(64) : value.zext(64)};
}

Scalar Arbitrary::addBlock(Origin origin, bool nullable) {
  origin.key = nextKey();
  origin.referrer = referrer;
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
  if (request.mayAlias)
    if (std::optional<Descriptor> existing = existingObject(request))
      return *existing;
  Descriptor result = newObject(request);
  if (request.isTarget && result.address.block)
    scenario.targets.push_back({fir::unwrapSequenceType(request.pointee),
                                result,
                                !request.strided || result.dimensions.empty()});
  return result;
}

Descriptor Arbitrary::newObject(const Request &request) {
  const Layout &layout = scenario.layouts.of(request.pointee);
  Origin origin{request.kind, request.pointee};
  Descriptor result;
  if (!request.described && layout.dynamic &&
      layout.kind != Layout::Descriptor) {
    const Layout &element =
        scenario.layouts.of(fir::unwrapSequenceType(request.pointee));
    origin.type = fir::SequenceType::get({guessedElements},
                                         element.dynamic ? element.unit().type
                                                         : element.type);
    origin.guessedSize = true;
    result.address = addBlock(std::move(origin), request.nullable);
    return result;
  }

  const Layout &element =
      scenario.layouts.of(fir::unwrapSequenceType(request.pointee));
  int largest = scenario.bounds.extent;
  bool hasLength = element.dynamic && element.kind == Layout::Array;
  origin.type = hasLength ? element.unit().type : element.type;
  result.elementSize = word(scenario.layouts.of(origin.type).size);
  if (hasLength)
    result.elementSize = result.elementSize * addFactor(origin, 0, largest);
  for (int64_t extent : shapeOf(request.pointee)) {
    if (extent >= 0)
      origin.factors.push_back({word(extent).bits});
    bool isFirst = result.dimensions.empty();
    result.addDimension(word(1), extent < 0 ? addFactor(origin, 0, largest)
                                            : word(extent));
    Scalar &stride = result.dimensions.back().stride;
    if (request.strided)
      stride = stride * addFactor(origin, 1, isFirst ? 2 : 1);
  }
  if (!request.described) {
    origin.type = request.pointee;
    origin.factors.clear();
  }
  result.address = addBlock(std::move(origin), request.nullable);
  return result;
}

std::optional<Descriptor> Arbitrary::existingObject(const Request &request) {
  Type element = fir::unwrapSequenceType(request.pointee);
  ArrayRef<int64_t> shape = shapeOf(request.pointee);
  // A scalar may be the first element of an array.
  auto fits = [&](const Descriptor &object) {
    return shape.empty() ||
           llvm::equal(shape, object.dimensions,
                       [](int64_t extent, const Descriptor::Dimension &has) {
                         return extent < 0 || has.extent.bits.asInt() == extent;
                       });
  };
  SmallVector<std::pair<Descriptor, fir::GlobalOp>, 0> candidates;
  for (const Scenario::Target &target : scenario.targets)
    if (target.element == element && fits(target.object) &&
        (target.contiguous || request.strided || shape.empty()))
      candidates.push_back({target.object, nullptr});
  for (fir::GlobalOp global : scenario.input.targets()) {
    if (fir::unwrapSequenceType(global.getType()) != element)
      continue;
    Descriptor object{.elementSize = word(scenario.layouts.of(element).size)};
    for (int64_t extent : shapeOf(global.getType()))
      object.addDimension(word(1), word(extent));
    if (fits(object))
      candidates.push_back({object, global});
  }
  if (candidates.empty())
    return std::nullopt;
  unsigned choice = scenario.draw().choose(nextKey(), candidates.size() + 1);
  if (choice == 0)
    return std::nullopt;
  auto &[object, global] = candidates[choice - 1];
  if (global)
    object.address = pointerTo(scenario.blockOf(global));
  object.dimensions.truncate(shape.size());
  return object;
}

} // namespace firfuzz::semantics
