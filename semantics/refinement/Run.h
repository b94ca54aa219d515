// Runs a function of the input program in a scenario, and then its counterpart
// in an output.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_RUN_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_RUN_H

#include "semantics/interpreter/Execution.h"

namespace firfuzz::semantics {

/// A function or an initialized global, in a transformed module.
struct Candidate {
  LoadedModule &program;
  mlir::Operation *symbol;
  Abi abi;
  bool isMarshalled = false;
};

class Run {
public:
  /// `symbol` is a function with a body, or a global, which is run as a
  /// function that returns its initial value.
  Run(LoadedModule &input, Layouts &layouts, const Bounds &bounds,
      mlir::Operation *symbol, InputSource &source, Search *search = nullptr);

  /// Gives the reason if the run does not end well. Arguments that the scenario
  /// lacks are drawn from the source.
  std::optional<Ending> runInput();
  /// After that: gives the reason if the candidate does not refine the input.
  std::optional<Ending> runOutput(const Candidate &candidate);

  /// The hidden argument of a candidate. Its block is the first that `e` makes.
  Datum makeBuffer(Execution &e, Passing passing, mlir::Type argument);

  Scenario scenario;
  mlir::FunctionType signature;
  Outcome outcome;

private:
  void drawArguments();
  void compareOutput(Execution &e, mlir::Operation *candidate);
  /// Whether the input's unordered loops allow what an output `e` did.
  bool orderMayExplain(const Execution &e, const Candidate &candidate);

  mlir::Operation *symbol;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_RUN_H
