// Turns values into the bytes of memory, and back.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_CELLS_H
#define FIRFUZZ_SEMANTICS_MEMORY_CELLS_H

#include "semantics/memory/Datum.h"
#include "semantics/memory/Layout.h"
#include "llvm/Support/Allocator.h"

namespace firfuzz::semantics {

using Bytes = llvm::MutableArrayRef<Byte>;

/// A scalar in memory that plain bytes cannot hold: a pointer, a formula, a NaN
/// or an unspecified value. Its bytes refer to it, so a copy of memory is a
/// copy of words, and a load gives back the very term that was stored.
struct Cell {
  Scalar value;
  /// If it was stored as a float.
  const llvm::fltSemantics *format;
};

/// A pointer has 64 bits on every target. One with narrower addresses keeps its
/// block and its offset.
Scalar narrowPointer(Scalar pointer, unsigned width);
Scalar widenPointer(Scalar address);

/// Owns the cells, bytes and lanes of one scenario. Nothing is freed before it.
class Cells {
public:
  ~Cells();

  /// Whether the most significant byte of a scalar comes first.
  bool isBigEndian = false;
  /// Whether a number that is only loaded and stored keeps each of its bytes.
  /// It may stand for part of a record, with padding, NaNs and pointers.
  bool keepsImages = false;

  /// In bytes. Four times the widest kind of Fortran.
  static constexpr unsigned widestScalar = 64;

  static bool inCell(Byte byte) { return byte >= firstCell; }
  static unsigned indexInCell(Byte byte) { return byte % widestScalar; }
  const Cell &cellOf(Byte byte) const {
    return cells[(byte - firstCell) / widestScalar];
  }
  /// The cell that `bytes` begin with, if they hold all of it.
  const Cell *wholeCell(llvm::ArrayRef<Byte> bytes) const;

  /// These count against what `allow` set, and cut the run when it is spent.
  Bytes makeBytes(uint64_t size, Byte fill = poisonByte);
  Bytes copy(llvm::ArrayRef<Byte> bytes);
  llvm::MutableArrayRef<Scalar> makeLanes(uint64_t count);
  void allow(uint64_t bytes) { allowance = bytes; }

  void encode(const Scalar &scalar, Byte *to,
              const llvm::fltSemantics *format = nullptr);
  Scalar decode(const Byte *from, unsigned width,
                const llvm::fltSemantics *format = nullptr) const;

  /// `to` has room for the layout's store size, or for the datum if the layout
  /// is dynamic.
  void encode(const Datum &datum, const Layout &layout, Bytes to);
  /// A copy, in which padding is poison.
  Datum decode(llvm::ArrayRef<Byte> from, const Layout &layout);
  /// The pointer that `from` holds, in as many bytes as it has.
  Scalar decodePointer(llvm::ArrayRef<Byte> from) const;
  /// The datum as it would lie in memory.
  llvm::ArrayRef<Byte> bytesOf(const Datum &datum, const Layout &layout);

private:
  static constexpr Byte firstCell = 512;

  void spend(uint64_t bytes);
  Bytes allocate(uint64_t size);
  Scalar decodePieces(const Byte *from, unsigned size) const;

  llvm::SmallVector<Cell, 32> cells;
  llvm::BumpPtrAllocator storage;
  llvm::SmallVector<llvm::MutableArrayRef<Scalar>, 16> allLanes;
  uint64_t allowance = 0;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_MEMORY_CELLS_H
