// For a suite whose inputs choose their own passes.
//
// Of a short pipeline, the last pass is the one under test, and its program is
// what the earlier ones leave. Any pass may come last, so every step is judged,
// and a finding names one pass and that pass's own input.

#ifndef FIRFUZZ_FUZZERS_SUITES_DRAWNPASSES_H
#define FIRFUZZ_FUZZERS_SUITES_DRAWNPASSES_H

#include "fuzzers/suites/Harness.h"
#include "generators/Generator.h"
#include "subjects/Steps.h"

namespace firfuzz {

class DrawnPasses {
public:
  explicit DrawnPasses(mlir::MLIRContext &context) : subjects(context) {}

  /// The pipeline of a generator's `bytes`. They are changed so that it ends in
  /// the first of the user's `passes`, or else in one that all of `judged`
  /// have.
  Pipeline choose(Bytes &bytes, llvm::StringRef passes,
                  llvm::ArrayRef<std::string> judged);

  /// Has the linked LLVM run `passes` on the program. One that gives a huge
  /// output is left out. So is one that gives no valid output, which is caught
  /// where it is the pass under test.
  void prepare(Program &program, llvm::ArrayRef<std::string> passes);

private:
  Subjects subjects;
  /// By subject and step.
  std::map<std::pair<std::string, std::string>, bool> runnable;
};

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_DRAWNPASSES_H
