// Finds what a subject without the bug could make of a reproducer.

#ifndef FIRFUZZ_REPORTS_RIGHTOUTPUT_H
#define FIRFUZZ_REPORTS_RIGHTOUTPUT_H

#include "subjects/TestCase.h"
#include "support/Failure.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace firfuzz {

/// Offers `accept` outputs of `test` that the oracles find right, until it
/// takes one. They come from `baseline` unless that is empty, from `subject`
/// with the pattern at fault off, from our pass, and from `subject` without the
/// pass at fault.
void findRightOutput(const TestCase &test, llvm::StringRef subject,
                     llvm::StringRef baseline, const Failure &failure,
                     llvm::function_ref<bool(mlir::ModuleOp)> accept);

} // namespace firfuzz

#endif // FIRFUZZ_REPORTS_RIGHTOUTPUT_H
