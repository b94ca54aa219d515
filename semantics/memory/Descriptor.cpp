#include "semantics/memory/Descriptor.h"
#include "semantics/interpreter/Execution.h"
#include "flang/Common/ISO_Fortran_binding_wrapper.h"

using namespace mlir;

namespace firfuzz::semantics {

bool Descriptor::hasDynamicRank(fir::BaseBoxType type) {
  // Runtime calls take any descriptor as a `fir.box<none>`.
  return type.isAssumedRank() ||
         (isa<fir::BoxType>(type) && isa<NoneType>(type.getEleTy()));
}

static bool hasAddendum(fir::BaseBoxType type) {
  return isa<fir::RecordType, NoneType>(fir::getFortranElementType(type));
}

unsigned Descriptor::sizeOf(fir::BaseBoxType type) {
  return sizeOf(type.isAssumedRank() ? CFI_MAX_RANK : fir::getBoxRank(type),
                hasAddendum(type));
}

std::optional<unsigned> Descriptor::sizeOf(ArrayRef<Byte> bytes) {
  if (bytes[rankAt] >= poisonByte || bytes[extraAt] >= poisonByte)
    return std::nullopt;
  return sizeOf(bytes[rankAt], bytes[extraAt] & 1);
}

Descriptor Descriptor::of(Machine &m, Value value) {
  return of(m, m.get(value), value.getType());
}

Descriptor Descriptor::of(Machine &m, const Datum &datum, Type type) {
  ArrayRef<Byte> bytes = datum.bytes();
  if (bytes.empty())
    m.undefined("use of an absent descriptor");
  const Cells &cells = m.execution.cells;
  unsigned rank =
      m.execution.layouts.of(type).dynamic
          ? uint8_t(m.pick(m.defined(cells.decode(&bytes[rankAt], 8))))
          : fir::getBoxRank(type);
  if (bytes.size() < sizeOf(rank, /*hasAddendum=*/false))
    m.undefined("descriptor of another rank");
  return decode(cells, bytes, rank);
}

Descriptor Descriptor::decode(const Cells &cells, ArrayRef<Byte> bytes,
                              unsigned rank) {
  auto wordAt = [&](unsigned at) { return cells.decode(&bytes[at], 64); };
  Descriptor result{wordAt(0), wordAt(elementSizeAt),
                    cells.decode(&bytes[typeCodeAt], 8),
                    cells.decode(&bytes[attributeAt], 8)};
  unsigned at = dimensionsAt;
  for (unsigned i = 0; i < rank; ++i, at += dimensionSize)
    result.dimensions.push_back({wordAt(at), wordAt(at + 8), wordAt(at + 16)});
  if (at < bytes.size() && bytes[extraAt] != 0)
    result.derivedType = wordAt(at);
  return result;
}

Descriptor Descriptor::load(Machine &m, const Scalar &pointer) {
  Execution &e = m.execution;
  ArrayRef<Byte> head = e.memory.read(pointer, dimensionsAt);
  unsigned rank = uint8_t(m.pick(m.defined(e.cells.decode(&head[rankAt], 8))));
  return decode(e.cells,
                e.memory.read(pointer, sizeOf(rank, head[extraAt] == 1)), rank);
}

void Descriptor::store(Machine &m, const Scalar &pointer) const {
  Execution &e = m.execution;
  Bytes bytes =
      encode(e.cells, derivedType.block ||
                          e.memory.write(pointer, dimensionsAt)[extraAt] == 1);
  llvm::copy(bytes, e.memory.write(pointer, bytes.size()).begin());
}

Bytes Descriptor::encode(Cells &cells, fir::BaseBoxType type) const {
  Bytes bytes = encode(cells, hasAddendum(type));
  bytes[attributeAt] =
      isa<fir::PointerType>(type.getEleTy()) ? CFI_attribute_pointer
      : isa<fir::HeapType>(type.getEleTy())  ? CFI_attribute_allocatable
                                             : CFI_attribute_other;
  return bytes;
}

Bytes Descriptor::encode(Cells &cells, bool addendum) const {
  Bytes bytes = cells.makeBytes(sizeOf(dimensions.size(), addendum), 0);
  cells.encode(address, &bytes[0]);
  cells.encode(elementSize, &bytes[elementSizeAt]);
  cells.encode({Term::constant(32, CFI_VERSION)}, &bytes[versionAt]);
  bytes[rankAt] = dimensions.size();
  cells.encode(typeCode, &bytes[typeCodeAt]);
  cells.encode(attribute, &bytes[attributeAt]);
  bytes[extraAt] = addendum;
  Byte *at = bytes.data() + dimensionsAt;
  for (const Dimension &dimension : dimensions) {
    cells.encode(dimension.lowerBound, at);
    cells.encode(dimension.extent, at + 8);
    cells.encode(dimension.stride, at + 16);
    at += dimensionSize;
  }
  if (addendum)
    cells.encode(derivedType, at);
  return bytes;
}

void Descriptor::addDimension(Scalar lowerBound, Scalar extent) {
  Scalar stride = dimensions.empty()
                      ? elementSize
                      : dimensions.back().stride * dimensions.back().extent;
  dimensions.push_back(
      {std::move(lowerBound), std::move(extent), std::move(stride)});
}

void Descriptor::setType(Machine &m, Type element) {
  typeCode = typeCodeOf(m.execution.layouts.of(element));
  auto record = dyn_cast<fir::RecordType>(element);
  derivedType =
      record ? pointerTo(m.execution.scenario.blockOf(record)) : word(0);
}

Scalar Descriptor::elementCount() const {
  Scalar count = word(1);
  for (const Dimension &dimension : dimensions)
    count = count * dimension.extent;
  return count;
}

Scalar Descriptor::isContiguous(bool onlyInnermost) const {
  Scalar size = elementSize, result{Term::boolean(true)};
  for (const auto &[lowerBound, extent, stride] :
       ArrayRef(dimensions).take_front(onlyInnermost ? 1 : dimensions.size())) {
    result = Scalar::from(result.bits &&
                              (stride.bits == size.bits || extent.bits == 1),
                          result, stride, size, extent);
    size = size * extent;
  }
  return Scalar::from(result.bits || size.bits == 0, result);
}

Scalar Descriptor::isAssumedSize() const {
  Scalar last = dimensions.empty() ? word(0) : dimensions.back().extent;
  return Scalar::from(last.bits == -1, last);
}

static int codeOf(const Layout &element) {
  Type type = element.type;
  // Integers of 8, 16, 32, 64 and 128 bits have consecutive codes.
  int step = int(llvm::Log2_32(element.width)) - 3;
  if (isa<fir::LogicalType>(type))
    return step ? CFI_type_int_least8_t + step : CFI_type_Bool;
  if (isa<fir::CharacterType>(type))
    return step ? CFI_type_char16_t + step - 1 : CFI_type_char;
  if (isa<fir::RecordType>(type))
    return CFI_type_struct;
  if (isa<ComplexType>(type))
    return codeOf(*element.element) + CFI_type_float_Complex - CFI_type_float;
  if (element.kind == Layout::Pointer)
    return CFI_type_cptr;
  if (element.kind == Layout::Integer && step >= 0 && step <= 4)
    return step +
           (type.isUnsignedInteger() ? CFI_type_uint8_t : CFI_type_int8_t);
  return type.isF16()    ? CFI_type_half_float
         : type.isBF16() ? CFI_type_bfloat
         : type.isF32()  ? CFI_type_float
         : type.isF64()  ? CFI_type_double
         : type.isF80()  ? CFI_type_extended_double
         : type.isF128() ? CFI_type_float128
                         : CFI_type_other;
}

Scalar Descriptor::typeCodeOf(const Layout &element) {
  return {Term::constant(8, codeOf(element))};
}

Type Descriptor::typeWithCode(MLIRContext *context, int code) {
  Builder builder(context);
  auto isIn = [&](int first, int last) {
    return first <= code && code <= last;
  };
  if (isIn(CFI_type_int8_t, CFI_type_int128_t))
    return builder.getIntegerType(8 << (code - CFI_type_int8_t));
  if (isIn(CFI_type_uint8_t, CFI_type_uint128_t))
    return builder.getIntegerType(8 << (code - CFI_type_uint8_t),
                                  /*isSigned=*/false);
  if (isIn(CFI_type_int_least16_t, CFI_type_int_least64_t))
    return fir::LogicalType::get(context, 1 << (code - CFI_type_int_least8_t));
  if (isIn(CFI_type_half_float_Complex, CFI_type_float128_Complex))
    if (Type part = typeWithCode(context, code - CFI_type_float_Complex +
                                              CFI_type_float))
      return ComplexType::get(part);
  switch (code) {
  case CFI_type_Bool:
    return fir::LogicalType::get(context, 1);
  case CFI_type_char:
    return fir::CharacterType::getUnknownLen(context, 1);
  case CFI_type_char16_t:
    return fir::CharacterType::getUnknownLen(context, 2);
  case CFI_type_char32_t:
    return fir::CharacterType::getUnknownLen(context, 4);
  case CFI_type_half_float:
    return builder.getF16Type();
  case CFI_type_bfloat:
    return builder.getBF16Type();
  case CFI_type_float:
    return builder.getF32Type();
  case CFI_type_double:
    return builder.getF64Type();
  case CFI_type_extended_double:
    return builder.getF80Type();
  case CFI_type_float128:
    return builder.getF128Type();
  default:
    return nullptr;
  }
}

} // namespace firfuzz::semantics
