// Reduces one failure of one subject on a Fortran source, and names its cause.

#ifndef FIRFUZZ_TRIAGE_FORTRAN_REDUCTION_H
#define FIRFUZZ_TRIAGE_FORTRAN_REDUCTION_H

#include "generators/fortran/Plan.h"
#include "oracles/Execute.h"
#include "triage/Reproduce.h"
#include <functional>

namespace firfuzz {

/// A generated program, with the flags that the user adds to every one.
FortranSource sourceOf(llvm::ArrayRef<fortran::Plan> cases,
                       const OracleOptions &settings);

/// The cases of a generated program, and none for any other source.
std::vector<fortran::Plan> casesOf(const FortranSource &source,
                                   const OracleOptions &settings);

/// Where the passes are all of Flang's, a run that fails is blamed on a step
/// that is seen to be wrong. This adds the oracle that sees that.
CheckOptions withBlame(CheckOptions options);

/// What reproduce() does with a source.
llvm::Expected<Reproducer> reproduceSource(const FortranSource &source,
                                           const ReproduceRequest &request);

/// The signature of a failure on a reduced source. A fault of the pass that
/// shows on the FIR has that signature, and so joins the FIR's finding.
llvm::Expected<CauseSignature> fortranSignature(const FortranSource &source,
                                                const CheckOptions &options,
                                                const Failure &failure);

/// The same from the failure alone, which compiles nothing.
CauseSignature plainSignature(const FortranSource &source,
                              const CheckOptions &options,
                              const Failure &failure);

class FortranReduction {
public:
  /// `options` has the one subject that gave `failure`.
  FortranReduction(CheckOptions options, Failure failure);

  /// Whether a generated program fails alike, wherever the fault lies.
  bool shows(llvm::ArrayRef<fortran::Plan> cases);

  /// Takes statements out of any source while the failure stays, with the same
  /// pass at fault, and while the source conforms. Gives nothing if there is no
  /// way to tell that.
  std::optional<std::string> reduceText(const FortranSource &source);

  /// The same, but a generated source loses cases and features first. The flags
  /// of the options are added to `source`.
  std::optional<std::string> reduce(FortranSource source);

  /// The module that the pass at fault is given, where the passes are all of
  /// Flang's and `source` fails alike.
  std::string moduleBefore(const FortranSource &source);

  /// The first fault of the set-up. It stops the reduction.
  llvm::Error takeError();

  /// Called with each text that is the best so far.
  std::function<void(llvm::StringRef)> onStep = [](llvm::StringRef) {};
  std::function<bool()> shouldStop = [] { return false; };
  /// As in a ReproduceRequest.
  std::vector<CheckOptions> mustPass;
  /// How the best text so far fails.
  Failure failure;

private:
  bool isOver() const { return !trouble.empty() || shouldStop(); }
  bool failsAlike(const FortranSource &source);
  bool othersPass(const FortranSource &source) const;

  CheckOptions options;
  std::map<std::string, bool> answers;
  std::string trouble, before;
};

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_FORTRAN_REDUCTION_H
