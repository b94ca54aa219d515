#include "semantics/memory/Cells.h"
#include "semantics/Ending.h"
#include "semantics/refinement/Scenario.h"
#include "semantics/terms/Float.h"
#include <algorithm>
#include <memory>

using namespace llvm;

namespace firfuzz::semantics {

static unsigned sizeOf(const Scalar &scalar) {
  return (scalar.bits.width() + 7) / 8;
}

static bool mayChangeBits(const Term &bits, const fltSemantics *format) {
  return format && (!bits.isConstant() ||
                    Float(*format, bits).hasUnspecifiedBits().isTrue());
}

Scalar narrowPointer(Scalar pointer, unsigned width) {
  pointer.bits = pointer.bits.trunc(width);
  return pointer;
}

Scalar widenPointer(Scalar address) {
  if (address.bits.width() < 64)
    address.bits = address.block ? address.bits.sext(64) + baseOf(address.block)
                                 : address.bits.zext(64);
  return address;
}

Cells::~Cells() {
  for (MutableArrayRef<Scalar> lanes : allLanes)
    std::ranges::destroy(lanes);
}

void Cells::spend(uint64_t bytes) {
  if (bytes > allowance)
    throw Ending{Ending::Cut, "memory"};
  allowance -= bytes;
}

Bytes Cells::allocate(uint64_t size) {
  spend(size);
  return {storage.Allocate<Byte>(size), size};
}

Bytes Cells::makeBytes(uint64_t size, Byte fill) {
  Bytes bytes = allocate(size);
  std::ranges::fill(bytes, fill);
  return bytes;
}

Bytes Cells::copy(ArrayRef<Byte> from) {
  Bytes bytes = allocate(from.size());
  llvm::copy(from, bytes.begin());
  return bytes;
}

MutableArrayRef<Scalar> Cells::makeLanes(uint64_t count) {
  spend(SaturatingMultiply(count, sizeof(Scalar) / sizeof(Byte)));
  MutableArrayRef<Scalar> lanes(storage.Allocate<Scalar>(count), count);
  std::uninitialized_default_construct(lanes.begin(), lanes.end());
  return allLanes.emplace_back(lanes);
}

const Cell *Cells::wholeCell(ArrayRef<Byte> bytes) const {
  if (!inCell(bytes[0]) || indexInCell(bytes[0]))
    return nullptr;
  const Cell &cell = cellOf(bytes[0]);
  unsigned size = sizeOf(cell.value);
  if (size > bytes.size())
    return nullptr;
  for (unsigned i = 1; i < size; ++i)
    if (bytes[i] != bytes[0] + i)
      return nullptr;
  return &cell;
}

void Cells::encode(const Scalar &scalar, Byte *to, const fltSemantics *format) {
  unsigned size = sizeOf(scalar);
  if (scalar.isPlain() && !mayChangeBits(scalar.bits, format)) {
    uint64_t word = scalar.bits.zextValue();
    for (unsigned i = 0; i < size; ++i, word >>= 8)
      to[isBigEndian ? size - 1 - i : i] = word & 0xff;
  } else if (scalar.poison.isTrue() && !scalar.unspecified) {
    std::fill_n(to, size, poisonByte);
  } else {
    spend(sizeof(Cell) / sizeof(Byte));
    Byte first = firstCell + cells.size() * widestScalar;
    bool isOpen = scalar.unspecified || mayChangeBits(scalar.bits, format);
    cells.push_back({scalar, isOpen ? format : nullptr});
    for (unsigned i = 0; i < size; ++i)
      to[i] = first + i;
  }
}

Scalar Cells::decode(const Byte *from, unsigned width,
                     const fltSemantics *format) const {
  unsigned size = (width + 7) / 8;
  if (size <= 8 && from[0] < poisonByte) {
    uint64_t word = 0;
    Byte all = 0;
    for (unsigned i = 0; i < size; ++i) {
      word |= uint64_t(from[i]) << 8 * (isBigEndian ? size - 1 - i : i);
      all |= from[i];
    }
    if (all < poisonByte)
      return {Term::constant(width, word)};
  }
  const Cell *cell = wholeCell({from, size});
  if (cell && cell->value.bits.width() == width &&
      (!cell->format || cell->format == format))
    return cell->value;
  if (is_contained(ArrayRef(from, size), poisonByte))
    return Scalar::poisonOf(width);
  Scalar scalar = decodePieces(from, size);
  scalar.bits = scalar.bits.trunc(width);
  return scalar;
}

Scalar Cells::decodePieces(const Byte *from, unsigned size) const {
  Scalar result;
  for (unsigned at = 0, length; at < size; at += length) {
    length = 1;
    Term piece = Term::constant(8, from[at]);
    if (inCell(from[at])) {
      const auto &[value, format] = cellOf(from[at]);
      unsigned start = indexInCell(from[at]);
      while (at + length < size && start + length < sizeOf(value) &&
             from[at + length] == from[at] + length)
        ++length;
      if (isBigEndian)
        start = sizeOf(value) - start - length;
      piece = value.bits.zext(8 * sizeOf(value)).extract(8 * start, 8 * length);
      result.dependOn(value);
      // The bits of a NaN are unspecified.
      result.unspecified |= format != nullptr;
    }
    result.bits = !at           ? piece
                  : isBigEndian ? concat(result.bits, piece)
                                : concat(piece, result.bits);
  }
  return result;
}

Scalar Cells::decodePointer(ArrayRef<Byte> from) const {
  return widenPointer(decode(from.data(), 8 * from.size()));
}

static void requireFixedLanes(const Layout &layout) {
  if (layout.dynamic)
    throw Ending{Ending::Unsupported, "a tensor of open shape in memory"};
}

void Cells::encode(const Datum &datum, const Layout &layout, Bytes to) {
  if (layout.isNarrowPointer())
    return encode(narrowPointer(datum.scalar(), 8 * layout.size), to.data());
  if (layout.isScalar() && datum.image().size() == layout.storeSize())
    return void(llvm::copy(datum.image(), to.begin()));
  if (layout.isScalar())
    return encode(datum.scalar(), to.data(), layout.format);
  if (layout.kind == Layout::Lanes) {
    requireFixedLanes(layout);
    if (layout.padded)
      std::ranges::fill(to, poisonByte);
    for (auto [i, lane] : enumerate(datum.lanes()))
      encode(lane, &to[i * layout.element->size], layout.format);
    return;
  }
  // A converted descriptor may have gained or lost its addendum.
  ArrayRef<Byte> bytes = datum.bytes().take_front(to.size());
  std::fill(llvm::copy(bytes, to.begin()), to.end(), poisonByte);
}

static void poisonPadding(Bytes bytes, const Layout &layout) {
  if (!layout.padded || bytes.empty())
    return;
  uint64_t used = 0;
  if (layout.isScalar()) {
    used = layout.storeSize();
  } else if (layout.kind == Layout::Record) {
    for (auto [offset, field] : layout.fields) {
      std::ranges::fill(bytes.slice(used, offset - used), poisonByte);
      poisonPadding(bytes.slice(offset, field->size), *field);
      used = offset + field->size;
    }
  } else {
    const Layout &unit = layout.element->unit();
    for (; unit.size && used + unit.size <= bytes.size(); used += unit.size)
      poisonPadding(bytes.slice(used, unit.size), unit);
  }
  std::ranges::fill(bytes.drop_front(used), poisonByte);
}

Datum Cells::decode(ArrayRef<Byte> from, const Layout &layout) {
  if (layout.isNarrowPointer())
    return decodePointer(from.take_front(layout.size));
  if (keepsImages && layout.kind < Layout::Pointer) {
    from = from.take_front(layout.storeSize());
    if (std::ranges::max(from) >= poisonByte)
      return {decode(from.data(), layout.width, layout.format), copy(from)};
  }
  if (layout.isScalar())
    return decode(from.data(), layout.width, layout.format);
  if (layout.kind == Layout::Lanes) {
    requireFixedLanes(layout);
    MutableArrayRef<Scalar> lanes = makeLanes(layout.count);
    for (auto [i, lane] : enumerate(lanes))
      lane =
          decode(&from[i * layout.element->size], layout.width, layout.format);
    return Datum(lanes);
  }
  Bytes bytes = copy(from);
  poisonPadding(bytes, layout);
  return Datum(bytes);
}

ArrayRef<Byte> Cells::bytesOf(const Datum &datum, const Layout &layout) {
  if (datum.kind() == Datum::Kind::Bytes)
    return datum.bytes();
  Bytes bytes = allocate(layout.storeSize());
  encode(datum, layout, bytes);
  return bytes;
}

} // namespace firfuzz::semantics
