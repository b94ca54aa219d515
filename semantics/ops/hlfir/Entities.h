// HLFIR's entities, which are variables, expressions and plain values, as
// descriptors.
//
// An expression is computed where it is defined. Its datum is the descriptor of
// a temporary, and the attribute of that says what `hlfir.destroy` has to do.

#ifndef FIRFUZZ_SEMANTICS_OPS_HLFIR_ENTITIES_H
#define FIRFUZZ_SEMANTICS_OPS_HLFIR_ENTITIES_H

#include "semantics/ops/fir/Addressing.h"
#include "semantics/runtime/Array.h"
#include "flang/Optimizer/HLFIR/HLFIROps.h"

namespace firfuzz::semantics {

/// What an expression owns of its temporary.
enum class Ownership : uint8_t {
  /// The allocatable components, and the block, which is on the heap.
  All = int(Holding::Allocatable),
  Components = int(Holding::Other),
  /// It is a part of another.
  Nothing = int(Holding::Pointer),
  /// It has none: each element is computed when it is applied, as WHERE needs.
  Deferred = 3,
};

/// The object that a variable or an expression stands for, or the target of a
/// POINTER or an ALLOCATABLE.
Descriptor descriptorOf(Machine &m, mlir::Value entity);
/// The same for any entity, which is about to be read or written.
Array arrayOf(Machine &m, mlir::Value entity);
/// Nothing if `entity` is null or absent.
std::optional<Array> optionalArrayOf(Machine &m, mlir::Value entity);
/// An object as an entity of `type`. An expression does not own it.
Datum entityOf(Machine &m, mlir::Type type, Descriptor object);

Ownership ownershipOf(Machine &m, mlir::Value expression);
void setExpression(Machine &m, mlir::Value result, Descriptor temporary,
                   Ownership ownership);
/// Hands a new array over to an expression, or sets a plain value to it.
void setValue(Machine &m, mlir::Value result, const Array &array);
/// The same for a scalar that Flang keeps on the stack, and so never leaks.
void setOnStack(Machine &m, mlir::Value result, const Array &scalar);

/// Element number `index` of an elemental, which may be an `elemental_addr`.
/// Returns the entity that its region yields.
mlir::Value runElement(Machine &m, mlir::Region &region,
                       llvm::ArrayRef<int64_t> extents, uint64_t index);
/// Whether a WHERE evaluates only some of the elements.
bool isMasked(hlfir::ElementalOp op);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_OPS_HLFIR_ENTITIES_H
