// Decides whether the functions of an output refine those of an input: on
// constants, or for all inputs with a solver.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_REFINEMENT_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_REFINEMENT_H

#include "semantics/refinement/Run.h"

namespace firfuzz::semantics {

struct Conclusion {
  enum Kind { Failed, Unknown, Tested, Bounded, Proved };
  Kind kind;
  /// The counterexample, the reason why it is unknown, or the bounds.
  std::string detail;
  /// Of a failure: a few words that hold no name or number.
  std::string cause;
  /// Whether it failed because the output is undefined, or is unknown because
  /// the input is.
  bool isUndefined = false;
};

/// One input module. It keeps its runs on constants for all its outputs.
class Refinement {
public:
  Refinement(mlir::ModuleOp input, const Bounds &bounds)
      : program(input), layouts(input), bounds(bounds) {}

  /// As in Scenario, for the runs on constants.
  bool modelsRuntime = true;

  /// `symbol` is a function with a body, or an initialized global.
  Conclusion test(mlir::Operation *symbol, const Candidate &candidate);
  Conclusion prove(mlir::Operation *symbol, const Candidate &candidate,
                   const QueryDump &dump = {});

  struct Samples {
    std::deque<RandomSource> sources;
    /// The runs on constants that ended well.
    std::vector<std::unique_ptr<Run>> runs;
    /// Why another did not. If it is unsupported, no more were tried.
    std::optional<Ending> obstacle;
  };
  Samples &samplesOf(mlir::Operation *symbol);

private:
  /// The same failure on inputs that are easier to read, if it shows on such.
  Conclusion withSmallInputs(mlir::Operation *symbol,
                             const Candidate &candidate,
                             const Conclusion &failure);
  Conclusion replay(mlir::Operation *symbol, const Candidate &candidate,
                    InputSource &source);
  /// The same for the solver's values, whose floats may be hard to judge by.
  Conclusion confirm(mlir::Operation *symbol, const Candidate &candidate,
                     InputSource &source);

  LoadedModule program;
  Layouts layouts;
  Bounds bounds;
  llvm::SmallDenseMap<mlir::Operation *, std::unique_ptr<Samples>, 8> samples;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_REFINEMENT_H
