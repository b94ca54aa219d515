// Reduces a test case in either language, by a test that sees only its text.

#ifndef FIRFUZZ_REDUCER_TEXT_H
#define FIRFUZZ_REDUCER_TEXT_H

#include "reducer/mlir/Reducer.h"
#include "subjects/TestCase.h"

namespace firfuzz {

/// As a Goal. The steps of a Fortran source have no module.
struct TextGoal {
  std::function<bool(llvm::StringRef)> isInteresting;
  std::function<void(const ReductionStep &)> onStep;
  std::function<bool()> shouldStop;
};

/// The last step is the smallest program that was found.
void reduceText(const TestCase &test, const TextGoal &goal);

} // namespace firfuzz

#endif // FIRFUZZ_REDUCER_TEXT_H
