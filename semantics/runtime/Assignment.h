// Fortran's intrinsic assignment, and the copies that it is made of.

#ifndef FIRFUZZ_SEMANTICS_RUNTIME_ASSIGNMENT_H
#define FIRFUZZ_SEMANTICS_RUNTIME_ASSIGNMENT_H

#include "semantics/runtime/Array.h"

namespace firfuzz::semantics {

/// Gives an element that owns nothing the value of another, which does not
/// overlap it. Strings are cut or padded, and allocatable components are
/// copied.
void copyElement(const Array &to, uint64_t toIndex, const Array &from,
                 uint64_t fromIndex);
/// Such a copy of all elements, on the heap.
Array copyOf(const Array &from);
/// Copies the bytes alone, between arrays with equally many elements.
void copyShallow(const Array &to, const Array &from);
/// Writes blanks from byte `start` of an element on.
void padWithBlanks(const Array &string, uint64_t index, uint64_t start);

struct Assignment {
  /// Whether the variable is the compiler's own. It may then hold garbage, and
  /// no procedure of the program is called for it.
  bool isTemporary = false;
  /// What an allocatable takes from the value, beside its shape.
  bool takesLength = true, takesType = false;
};

/// The value is read before anything is written, so the two may overlap.
void assign(const Array &to, const Array &from, Assignment how);
/// The same for the allocatable whose descriptor `variable` points to.
void assignAllocatable(const Scalar &variable, const Array &from,
                       Assignment how);

/// Points `box` to a new heap block of poison, without gaps.
Array allocateFor(Execution &e, Descriptor &box);
/// Makes a contiguous copy of the bytes, whose descriptor goes to `temporary`.
Descriptor copyIn(const Scalar &temporary, const Array &variable);
/// Frees that copy, having copied it back if there is a variable.
void copyOut(Execution &e, const Scalar &temporary,
             const std::optional<Array> &variable);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_RUNTIME_ASSIGNMENT_H
