// The values that a running program computes.

#ifndef FIRFUZZ_SEMANTICS_MEMORY_DATUM_H
#define FIRFUZZ_SEMANTICS_MEMORY_DATUM_H

#include "semantics/terms/Term.h"
#include "llvm/ADT/ArrayRef.h"
#include <cmath>
#include <cstdint>

namespace firfuzz {

/// Names a block of memory. Zero names none.
using BlockId = uint32_t;

/// An integer, a logical, the bits of a float, or a pointer.
struct Scalar {
  Term bits;
  /// A boolean. Where it holds, `bits` mean nothing.
  Term poison;
  /// The block that a pointer, or an integer converted from one, points into.
  BlockId block = 0;
  /// Whether another implementation may rightly have computed other bits.
  bool unspecified = false;
  /// For a pointer into a global, the depth of the call that took its address.
  /// That tells an access by name from one through an argument.
  uint16_t namedAtDepth = 0;
  /// For an unspecified float that is a constant: how far, relative to it, the
  /// other right values may lie. At zero only the sign of a zero is open.
  float error = INFINITY;
  /// For a pointer, the argument with promises that it derives from, or zero
  /// (see Promises.h).
  uint16_t basedOn = 0;
  /// For a float, how its users may merge with its op (see FastMath.cpp).
  uint8_t merges = 0;

  static Scalar poisonOf(unsigned width) {
    return {Term::zero(width), Term::boolean(true)};
  }

  /// `bits` computed from `operands`, whose poison and doubt they inherit.
  template <typename... Operands>
  static Scalar from(Term bits, const Operands &...operands) {
    Scalar result{std::move(bits)};
    (result.dependOn(operands), ...);
    return result;
  }

  Scalar &dependOn(const Scalar &operand) {
    poison |= operand.poison;
    // The numeric value of an address is unspecified.
    if (operand.unspecified || operand.block) {
      unspecified = true;
      error = INFINITY;
    }
    return *this;
  }

  Scalar &poisonIf(const Term &condition) {
    poison |= condition;
    return *this;
  }

  /// Whether this is a constant of at most 64 bits, and nothing more.
  bool isPlain() const {
    return bits.isSmall() && poison.isFalse() && !block && !unspecified &&
           !merges;
  }
};

/// A byte of memory: a number below 256, poison, or one byte of a scalar that
/// is no plain number (see Cells.h).
using Byte = uint32_t;
constexpr Byte poisonByte = 256;

/// What an SSA value holds. It is cheap to copy: lanes and bytes belong to the
/// scenario that is being run, and never change.
class Datum {
public:
  enum class Kind : uint8_t {
    Scalar,
    /// A few scalars. A vector or a tensor: its elements in row-major order. A
    /// complex number: real and imaginary part. A memref: base pointer, offset,
    /// sizes, strides. Also FIR's shapes, slices and boxchars.
    Lanes,
    /// An array, a record, a string or a descriptor, as it would lie in memory.
    Bytes,
    /// What an external call returned, while its size is yet to be stated.
    Unsized,
  };

  Datum() = default;
  Datum(Scalar scalar) : single(std::move(scalar)) {}
  explicit Datum(llvm::ArrayRef<Scalar> lanes)
      : data(lanes.data()), size(lanes.size()), tag(Kind::Lanes) {}
  explicit Datum(llvm::ArrayRef<Byte> bytes)
      : data(bytes.data()), size(bytes.size()), tag(Kind::Bytes) {}
  /// A scalar that is stored as the bytes from which it was loaded.
  Datum(Scalar scalar, llvm::ArrayRef<Byte> image)
      : single(std::move(scalar)), data(image.data()), size(image.size()) {}
  static Datum unsized() {
    Datum datum;
    datum.tag = Kind::Unsized;
    return datum;
  }

  Kind kind() const { return tag; }
  const Scalar &scalar() const { return single; }
  /// A scalar is one lane.
  llvm::ArrayRef<Scalar> lanes() const {
    if (tag == Kind::Lanes)
      return {static_cast<const Scalar *>(data), size};
    return single;
  }
  llvm::ArrayRef<Byte> bytes() const {
    return {static_cast<const Byte *>(data), tag == Kind::Bytes ? size : 0};
  }
  llvm::ArrayRef<Byte> image() const {
    return {static_cast<const Byte *>(data), tag == Kind::Scalar ? size : 0};
  }

private:
  Scalar single;
  const void *data = nullptr;
  uint32_t size = 0;
  Kind tag = Kind::Scalar;

public:
  /// The external call that returned this, counted from one, or zero.
  uint16_t event = 0;
};

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_MEMORY_DATUM_H
