// Runs a transform in this process, and survives whatever it does.

#ifndef FIRFUZZ_SUBJECTS_LINKED_GUARDED_H
#define FIRFUZZ_SUBJECTS_LINKED_GUARDED_H

#include "subjects/Subject.h"

namespace firfuzz {

/// `transform` works on a clone of `input`.
Outcome runGuarded(const Transform &transform, mlir::ModuleOp input);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_LINKED_GUARDED_H
