// Puts constants and places in memory into the program's own terms.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_DESCRIPTION_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_DESCRIPTION_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// The scalar that holds some byte of a value.
struct Leaf {
  /// As in `.cells(2,1).key`. Subscripts start at one.
  std::string path;
  /// The same, without a last step to the address in a descriptor.
  std::string holder;
  uint64_t offset = 0;
  unsigned width = 8;
  const llvm::fltSemantics *format = nullptr;
};

/// With `repeated`, the byte lies in an array of any number of `layout`.
Leaf leafAt(const Layout &layout, uint64_t offset, bool repeated);
Leaf leafOfBlock(Scenario &scenario, BlockId shared, uint64_t offset);
/// The leaf's value in `bytes`.
std::string describeLeaf(Scenario &scenario, const Leaf &leaf,
                         llvm::ArrayRef<Byte> bytes);

/// As in `@table` or `*%arg0.next`.
std::string nameOfBlock(Scenario &scenario, BlockId shared);
std::string nameOf(const Event &event);

/// A value, with what its pointers lead to in `memory`, or else at the start.
std::string describeValue(Scenario &scenario, mlir::Type type,
                          const Datum &datum, const Snapshot *memory = nullptr);
/// The arguments, the globals that were read, and what calls returned.
std::string describeInputs(Scenario &scenario, mlir::TypeRange argumentTypes,
                           const Outcome &outcome);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_DESCRIPTION_H
