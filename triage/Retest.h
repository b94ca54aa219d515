// Asks again whether a subject fails, on one candidate after another.

#ifndef FIRFUZZ_TRIAGE_RETEST_H
#define FIRFUZZ_TRIAGE_RETEST_H

#include "oracles/Check.h"
#include "triage/Blame.h"
#include <map>

namespace firfuzz {

/// A hundred times what a pass takes on `module`. Campaigns and reductions meet
/// many hangs, and wait for the full limit only to confirm one.
std::chrono::milliseconds shortLimit(mlir::ModuleOp module);

/// Keeps the checkers of one context, as making one costs more than using it.
class Checkers {
public:
  explicit Checkers(mlir::MLIRContext &context) : context(context) {}

  /// Like checkCase(), for Fortran or for a module of this context.
  llvm::Expected<CheckResult> check(const TestCase &test,
                                    const CheckOptions &options);

  /// How the first subject of `options` fails on `module`. Nothing if it cannot
  /// be said: the options are wrong, or an oracle crashed on a strange module.
  /// Unless `patiently`, a hang is seen much sooner than a Checker sees it.
  std::optional<std::vector<Failure>> failures(mlir::ModuleOp module,
                                               const CheckOptions &options,
                                               bool patiently = false);

  /// Whether the first subject of `options` fails on `module` where `failure`
  /// is.
  bool failsAt(mlir::ModuleOp module, const CheckOptions &options,
               const Failure &failure);

  /// Sets the op of a failure on `module`, if a fold or a pattern is at fault.
  void blame(Failure &failure, mlir::ModuleOp module,
             const CheckOptions &options);

private:
  llvm::Expected<std::unique_ptr<Checker> &>
  checkerFor(const CheckOptions &options);

  mlir::MLIRContext &context;
  std::unique_ptr<Blamer> blamer = std::make_unique<Blamer>();
  /// Of the settings, only the bounds on steps and on the solver change within
  /// a run.
  std::map<std::string, std::unique_ptr<Checker>> checkers;
};

/// What the first subject of `options` makes of `module`, on which it fails as
/// `failure` says. A hang is not waited for again.
Outcome outcomeOf(mlir::ModuleOp module, const Failure &failure,
                  const CheckOptions &options);

/// The default oracles of `pipeline` that are not costly.
std::vector<std::string> cheapOracles(const Pipeline &pipeline);

/// What failures of one cause have in common before they are reduced. Wrong
/// code and invalid IR show in as many ways as there are uses of a value, so
/// how they show is left out. Where a fold or a pattern is to blame, only
/// its name and its fault count.
std::string classOf(const Failure &failure);

/// How many calls and addresses disagree with the function they name. That is
/// undefined, and the verifier does not check it.
unsigned countDisagreements(mlir::ModuleOp module);

/// How many functions are undefined or do not end, on every input that is
/// tried. Those with an op that has no semantics do not count.
unsigned countUndefined(mlir::ModuleOp module);

} // namespace firfuzz

#endif // FIRFUZZ_TRIAGE_RETEST_H
