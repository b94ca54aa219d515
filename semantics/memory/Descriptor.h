// The fields of a `fir.box` or `fir.class`. In a datum and in memory they lie
// as in Flang's runtime: a CFI_cdesc_t, and an addendum with the derived type.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_DESCRIPTOR_H
#define FIRFUZZ_SEMANTICS_MEMORY_DESCRIPTOR_H

#include "semantics/interpreter/Machine.h"
#include "semantics/memory/Cells.h"
#include "flang/Optimizer/Dialect/FIRType.h"

namespace firfuzz {

// Arithmetic on extents and offsets, which wraps around.
inline Scalar operator+(const Scalar &a, const Scalar &b) {
  return Scalar::from(a.bits + b.bits, a, b);
}
inline Scalar operator-(const Scalar &a, const Scalar &b) {
  return Scalar::from(a.bits - b.bits, a, b);
}
inline Scalar operator*(const Scalar &a, const Scalar &b) {
  return Scalar::from(a.bits * b.bits, a, b);
}

} // namespace firfuzz

namespace firfuzz::semantics {

inline Scalar word(int64_t value) { return {Term::constant(64, value)}; }

struct Descriptor {
  struct Dimension {
    Scalar lowerBound, extent;
    /// In bytes.
    Scalar stride;
  };

  // Offsets of the fields.
  static constexpr unsigned elementSizeAt = 8, versionAt = 16, rankAt = 20,
                            typeCodeAt = 21, attributeAt = 22, extraAt = 23,
                            dimensionsAt = 24;
  static constexpr unsigned dimensionSize = 24, addendumSize = 16;

  Scalar address = word(0);
  Scalar elementSize = word(0);
  /// Eight bits each, with the values of ISO_Fortran_binding.h.
  Scalar typeCode, attribute;
  /// Points to the description of the dynamic type, if that is a derived one.
  Scalar derivedType = word(0);
  llvm::SmallVector<Dimension, 3> dimensions;

  /// The value of an SSA descriptor, which is undefined if it is absent.
  static Descriptor of(Machine &m, const Datum &datum, mlir::Type type);
  static Descriptor of(Machine &m, mlir::Value value);
  /// `bytes` are at least a whole descriptor of that rank.
  static Descriptor decode(const Cells &cells, llvm::ArrayRef<Byte> bytes,
                           unsigned rank);
  /// The bytes of this as a value of `type`, which decides the attribute.
  Bytes encode(Cells &cells, fir::BaseBoxType type) const;
  /// The same with this one's own attribute.
  Bytes encode(Cells &cells, bool hasAddendum) const;
  /// The descriptor of any rank that `pointer` points to.
  static Descriptor load(Machine &m, const Scalar &pointer);
  /// Writes it there. The addendum stays if there is one.
  void store(Machine &m, const Scalar &pointer) const;

  /// Adds a dimension that follows the others without a gap.
  void addDimension(Scalar lowerBound, Scalar extent);
  /// Sets the type code and the derived type, but not the size.
  void setType(Machine &m, mlir::Type element);
  Scalar elementCount() const;
  /// Whether the elements, or those of the first dimension, have no gaps.
  Scalar isContiguous(bool onlyInnermost) const;
  /// Whether the last extent is the -1 that stands for an unknown one.
  Scalar isAssumedSize() const;

  static bool hasDynamicRank(fir::BaseBoxType type);
  static unsigned sizeOf(fir::BaseBoxType type);
  /// That of the descriptor which `bytes` begin with, if it says so plainly.
  static std::optional<unsigned> sizeOf(llvm::ArrayRef<Byte> bytes);
  static unsigned sizeOf(unsigned rank, bool hasAddendum) {
    return dimensionsAt + rank * dimensionSize + hasAddendum * addendumSize;
  }
  static Scalar typeCodeOf(const Layout &element);
  /// The inverse for an intrinsic type, or null. A string has no length.
  static mlir::Type typeWithCode(mlir::MLIRContext *context, int code);
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_MEMORY_DESCRIPTOR_H
