// Which inputs may be the same object, or a part of one.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_ALIASES_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_ALIASES_H

#include "semantics/refinement/Scenario.h"

namespace firfuzz::semantics {

/// A pointer or an argument that is about to be made.
struct AliasRequest {
  /// Of the object: `none` for a C pointer, and a function's for a procedure.
  mlir::Type type;
  Scenario::Target::Sharing sharing;
  bool isPointer, mayBeStrided;
  unsigned epoch;
};

/// An object that exists already, or nothing if the next block of the scenario
/// is to be a new one.
std::optional<Descriptor> chooseAlias(Scenario &scenario, Key key,
                                      const AliasRequest &request);

/// Lets pointers from external call number `epoch` on point into a block of
/// `size` bytes, which holds a `layout` or an array of them.
void addTarget(Scenario &scenario, BlockId block, const Layout &layout,
               uint64_t size, unsigned epoch);

/// After a path: notes the ways to overlap that it has left out.
void noteUntriedOverlaps(Scenario &scenario);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_ALIASES_H
