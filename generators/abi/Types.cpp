#include "generators/abi/Types.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace firfuzz::abigen {

static constexpr int64_t unknown = fir::SequenceType::getUnknownExtent();

bool isAggregate(Type type) {
  return isa<fir::SequenceType, fir::RecordType>(type);
}

bool isDynamic(Type type) {
  if (auto array = dyn_cast<fir::SequenceType>(type))
    return array.hasDynamicExtents() || isDynamic(array.getEleTy());
  return fir::characterWithDynamicLen(type);
}

bool isPlain(Type type) {
  if (auto record = dyn_cast<fir::RecordType>(type)) {
    for (unsigned i = 0; i < record.getNumFields(); ++i)
      if (!isPlain(record.getType(i)))
        return false;
    return true;
  }
  // Elements never hold descriptors.
  return !isDynamic(type) && !isa<fir::BaseBoxType>(type);
}

int64_t sizeBound(Type type) {
  if (auto array = dyn_cast<fir::SequenceType>(type))
    return array.getConstantArraySize() * sizeBound(array.getEleTy());
  int64_t size = 0;
  if (auto record = dyn_cast<fir::RecordType>(type))
    for (unsigned i = 0; i < record.getNumFields(); ++i)
      size += sizeBound(record.getType(i));
  // The largest scalar is COMPLEX(16).
  return std::max<int64_t>(size, 32);
}

Feature TypePicker::resultKind() {
  // The common kinds repeat, to take the turns of those that are off.
  return swarm.choose({ResultArray, ResultDynamicExtent, ResultDynamicLength,
                       ResultAllocatable, ResultPointer, ResultRecord,
                       ResultPolymorphic, ResultPlainBox, ResultCPtr,
                       ResultCFunptr, ResultBindC, ResultRecord, ResultArray});
}

Type TypePicker::result(Feature kind) {
  switch (kind) {
  case ResultRecord:
    return remember(record(0, /*plain=*/false));
  case ResultDynamicExtent:
    return dynamicArray(element());
  case ResultDynamicLength: {
    Type text =
        fir::CharacterType::getUnknownLen(context, choices.pick({1, 2, 4}));
    return choices.flip() ? dynamicArray(text) : array(text);
  }
  case ResultAllocatable:
    return fir::BoxType::get(fir::HeapType::get(described(false)));
  case ResultPointer:
    return fir::BoxType::get(fir::PointerType::get(described(false)));
  case ResultPolymorphic: {
    Type data = described(true);
    return fir::ClassType::get(choices.flip() ? Type(fir::HeapType::get(data))
                                              : fir::PointerType::get(data));
  }
  case ResultPlainBox:
    return fir::BoxType::get(described(false));
  case ResultCPtr:
    return remember(cPtr());
  case ResultCFunptr:
    return cFunptr();
  case ResultBindC:
    return remember(interoperableRecord(0));
  default:
    return remember(array(element()));
  }
}

Type TypePicker::remember(Type type) {
  if (isPlain(type))
    aggregates.insert(aggregates.begin(), type);
  return type;
}

Type TypePicker::aggregate() {
  if (!aggregates.empty() && !choices.oneIn(4))
    return choices.pick(aggregates);
  // Flang 19 cannot read how 22 selects a field, so some programs have none.
  bool isRecord = choices.flip() && swarm.enabled(ResultRecord);
  return remember(isRecord ? record(1, /*plain=*/true) : array(scalar()));
}

Type TypePicker::integer(unsigned width) {
  return IntegerType::get(context, width);
}

Type TypePicker::real() {
  Builder types(context);
  return choices.pick<Type>({types.getF32Type(), types.getF64Type(),
                             types.getF32Type(), types.getF64Type(),
                             types.getF16Type(), types.getBF16Type(),
                             types.getF80Type(), types.getF128Type()});
}

Type TypePicker::scalar() {
  switch (swarm.choose({TypeInteger, TypeReal, TypeComplex, TypeInteger,
                        TypeLogical, TypeCharacter})) {
  case TypeReal:
    return real();
  case TypeComplex:
    return ComplexType::get(real());
  case TypeLogical:
    return fir::LogicalType::get(context, choices.pick({4, 1, 2, 8}));
  case TypeCharacter: {
    int kind = choices.pick({1, 1, 2, 4});
    int length = swarm.use(TypeZeroExtent, 4) ? 0 : choices.between(1, 3);
    return fir::CharacterType::get(context, kind, length);
  }
  default:
    return integer(choices.pick({64, 32, 64, 32, 8, 16, 128}));
  }
}

Type TypePicker::element() {
  return swarm.use(TypeRecordElement, 3) ? record(1, /*plain=*/true) : scalar();
}

unsigned TypePicker::rank() {
  // 15 is the highest that Fortran allows.
  return swarm.use(TypeHighRank) ? choices.pick({2, 3, 2, 3, 2, 4, 7, 15}) : 1;
}

Type TypePicker::array(Type element) {
  // Every element is written and compared, so more of them only cost time.
  constexpr int64_t maxElements = 12;
  fir::SequenceType::Shape shape(rank());
  int64_t elements = 1;
  for (int64_t &extent : shape) {
    extent = choices.pick({1, 2, 3, 2, 4});
    if (elements * extent > maxElements)
      extent = 1;
    elements *= extent;
  }
  if (swarm.use(TypeZeroExtent, 3))
    shape[choices.below(shape.size())] = 0;
  return fir::SequenceType::get(shape, element);
}

Type TypePicker::dynamicArray(Type element) {
  fir::SequenceType::Shape shape(std::min(rank(), 3u));
  for (int64_t &extent : shape)
    extent = choices.pick<int64_t>({1, 2, unknown});
  shape[choices.below(shape.size())] = unknown;
  return fir::SequenceType::get(shape, element);
}

Type TypePicker::described(bool polymorphic) {
  Type data;
  if (polymorphic)
    data = swarm.use(TypeUnlimited) ? Type(NoneType::get(context)) : base();
  else if (swarm.use(TypeDeferredLength))
    data = fir::CharacterType::getUnknownLen(context, choices.pick({1, 2, 4}));
  else
    data = element();
  if (choices.below(3) == 0)
    return data;
  return fir::SequenceType::get(fir::SequenceType::Shape(rank(), unknown),
                                data);
}

Type TypePicker::assumedShape() {
  return fir::BoxType::get(fir::SequenceType::get({unknown}, scalar()));
}

Type TypePicker::target(fir::BaseBoxType descriptor) {
  Type data = fir::unwrapRefType(descriptor.getEleTy());
  Type element = fir::unwrapSequenceType(data);
  if (isa<NoneType>(element))
    element = choices.flip() ? Type(dynamicType()) : integer(32);
  else if (isa<fir::ClassType>(descriptor))
    element = dynamicType();
  else if (isDynamic(element))
    element = fir::CharacterType::get(
        context, cast<fir::CharacterType>(element).getFKind(),
        choices.between(1, 3));

  auto array = dyn_cast<fir::SequenceType>(data);
  if (!array)
    return element;
  // Empty in all dimensions or in none, so that any one of them tells.
  bool empty = swarm.use(TypeZeroExtent, 3);
  fir::SequenceType::Shape shape(array.getDimension(), !empty);
  for (int64_t &extent : MutableArrayRef(shape).take_front(2))
    extent *= choices.between(1, 3);
  return fir::SequenceType::get(shape, element);
}

fir::BaseBoxType TypePicker::pointerTo(Type type) {
  if (auto array = dyn_cast<fir::SequenceType>(type))
    type = fir::SequenceType::get(
        fir::SequenceType::Shape(array.getDimension(), unknown),
        array.getEleTy());
  return fir::BoxType::get(fir::PointerType::get(type));
}

Type TypePicker::container(Type component) {
  return recordOf({integer(8), component});
}

Type TypePicker::record(unsigned depth, bool plain) {
  SmallVector<Type> fields(choices.between(1, depth ? 2 : 3));
  for (Type &field : fields) {
    switch (swarm.choose({FieldScalar,
                          FieldArray,
                          FieldScalar,
                          {FieldRecord, depth < 2},
                          FieldCPtr,
                          {FieldDescriptor, !plain}})) {
    case FieldArray:
      field = array(scalar());
      break;
    case FieldRecord:
      field = record(depth + 1, /*plain=*/true);
      break;
    case FieldCPtr:
      field = cPtr();
      break;
    case FieldDescriptor:
      field = result(ResultPointer);
      break;
    default:
      field = scalar();
    }
  }
  return recordOf(fields);
}

/// Sizes on both sides of 16 bytes, past which C returns a struct in memory.
Type TypePicker::interoperableRecord(unsigned depth) {
  Builder types(context);
  SmallVector<Type> fields(choices.between(1, 3));
  for (Type &field : fields) {
    field =
        choices.pick<Type>({integer(32), integer(64), integer(8), integer(16),
                            types.getF32Type(), types.getF64Type()});
    if (swarm.use(FieldArray, 4))
      field = fir::SequenceType::get({choices.between(1, 3)}, field);
    else if (swarm.use({FieldRecord, depth == 0}, 4))
      field = interoperableRecord(depth + 1);
  }
  return recordOf(fields);
}

/// A context knows a record by its name alone, so the name is a hash of the
/// fields. 48 bits keep a million records apart.
fir::RecordType TypePicker::recordOf(ArrayRef<Type> fields) {
  SmallString<128> contents;
  llvm::raw_svector_ostream stream(contents);
  SmallVector<fir::RecordType::TypePair> members;
  for (Type field : fields) {
    stream << field << ',';
    members.emplace_back(std::string(1, 'a' + members.size()), field);
  }
  uint64_t hash = llvm::xxh3_64bits(contents) >> 16;
  return named("_QTr" + llvm::utohexstr(hash, /*LowerCase=*/true), members);
}

fir::RecordType TypePicker::named(StringRef name,
                                  fir::RecordType::TypeList fields) {
  auto record = fir::RecordType::get(context, name);
  if (!record.isFinalized())
    record.finalize({}, fields);
  return record;
}

fir::RecordType TypePicker::cPtr() {
  return named("_QM__fortran_builtinsT__builtin_c_ptr",
               {{"__address", integer(64)}});
}

fir::RecordType TypePicker::cFunptr() {
  return named("_QM__fortran_builtinsT__builtin_c_funptr",
               {{"__address", integer(64)}});
}

fir::RecordType TypePicker::base() {
  if (!baseType)
    baseType = named("_QTbase", {{"a", integer(64)}});
  return baseType;
}

fir::RecordType TypePicker::extension() {
  return named("_QTextension", {{"base", base()}, {"b", integer(32)}});
}

fir::RecordType TypePicker::dynamicType() {
  return swarm.use(TypeExtension) ? extension() : base();
}

} // namespace firfuzz::abigen
