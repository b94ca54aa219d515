// What can be told of a function whose runs are too long to finish.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_LONGRUNS_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_LONGRUNS_H

#include "semantics/refinement/Resources.h"
#include "semantics/refinement/Run.h"

namespace firfuzz::semantics {

inline Ending growingStack() {
  return {Ending::Mismatch, stackGrows,
          "the output's stack grows with each trip of a loop, and the input's "
          "does not"};
}

/// Whether the candidate's stack has grown with a loop well before the point at
/// which `run`, which is yet to begin, runs out of steps with no such growth.
bool outgrowsStack(Run &run, const Candidate &candidate);

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_LONGRUNS_H
