// A Fortran object in memory, as HLFIR and the runtime both see it.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_ARRAY_H
#define FIRFUZZ_SEMANTICS_RUNTIME_ARRAY_H

#include "semantics/interpreter/Execution.h"
#include "semantics/ops/Shapes.h"
#include "flang/Common/ISO_Fortran_binding_wrapper.h"

namespace firfuzz::semantics {

/// The values of a descriptor's attribute.
enum class Holding : uint8_t {
  Other = CFI_attribute_other,
  Pointer = CFI_attribute_pointer,
  Allocatable = CFI_attribute_allocatable,
};
inline Scalar attributeFor(Holding holding) {
  return {Term::constant(8, int(holding))};
}
Holding holdingOf(Execution &e, const Descriptor &box);
/// Whether it is allocated or associated on this path.
bool hasAddress(Execution &e, const Descriptor &box);
/// The derived type that `description` points to, or null if it is null.
fir::RecordType typeDescribedAt(Execution &e, const Scalar &description);
mlir::Type dynamicTypeOf(Execution &e, const Descriptor &box);

/// A descriptor with the sizes that it has on this path. Elements are numbered
/// from zero in Fortran's order. A scalar has rank zero and is its own element
/// of every number, so it conforms to any array.
class Array {
public:
  /// Without a type it has the descriptor's dynamic one.
  Array(Execution &e, Descriptor box, mlir::Type type = {});

  /// A new heap block of poison, with lower bounds of one. Only strings need
  /// `elementSize`.
  static Array allocate(Execution &e, mlir::Type type,
                        llvm::ArrayRef<int64_t> extents,
                        uint64_t elementSize = 0);
  Array allocateLike(llvm::ArrayRef<int64_t> extents) const {
    return allocate(*e, type, extents, elementSize);
  }
  /// A stack block that holds a number or a logical.
  static Array holding(Execution &e, mlir::Type type, const Datum &value);

  unsigned rank() const { return extents.size(); }
  fir::RecordType record() const {
    return mlir::dyn_cast<fir::RecordType>(type);
  }
  /// The bytes of a character, or zero for another type.
  unsigned characterSize() const;
  /// Undefined unless it is a scalar or has these extents.
  void requireShape(llvm::ArrayRef<int64_t> expected) const;

  Scalar address(uint64_t index) const;
  Array element(uint64_t index) const;
  llvm::ArrayRef<Byte> read(uint64_t index) const {
    return e->memory.read(address(index), elementSize);
  }
  Bytes write(uint64_t index) const {
    return e->memory.write(address(index), elementSize);
  }
  Datum load(uint64_t index) const {
    return e->machine.load(address(index), type);
  }
  void store(uint64_t index, const Datum &value) const {
    e->machine.store(address(index), type, value);
  }
  /// Stores an integer or a boolean of any width.
  void storeInteger(uint64_t index, const Scalar &value) const;
  /// An integer element, widened to 64 bits.
  Scalar integer(uint64_t index) const;
  /// A logical element as a boolean. The runtime branches on it, so it is
  /// undefined if that is poison.
  Scalar truth(uint64_t index) const;

  /// Frees its block, but none of its components.
  void free() const { e->memory.free(box.address); }

  Execution *e;
  Descriptor box;
  /// Of an element. That of a string may not state its length.
  mlir::Type type;
  Position extents;
  uint64_t elementSize, count = 1;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_ARRAY_H
