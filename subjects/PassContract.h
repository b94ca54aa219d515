// What a pass may change beside the bodies of functions, and how it is run. To
// add a pass, give it a row in PassContract.cpp. Code that only one contract
// needs is in contracts/.

#ifndef FIRFUZZ_SUBJECTS_PASSCONTRACT_H
#define FIRFUZZ_SUBJECTS_PASSCONTRACT_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace firfuzz {

/// What a transformation does to signatures.
enum class Rewrite {
  None,
  /// `abstract-result`: arrays and records return through a reference.
  Reference,
  /// `abstract-result{abstract-result-as-box}`: through a descriptor.
  Box,
};

/// How much of a module a pass may change, from least to most.
enum class Scope {
  /// Bodies, and what no other unit can see. The program's external calls stay.
  Bodies,
  /// It may change signatures or calls, as a pass with no row may. It is held
  /// to the above where it keeps them.
  Unknown,
  /// Also names, linkage or conventions, in a way that is not stated here.
  Interface,
};

struct PassContract {
  /// As `--passes` names it. Empty for a pass that has no row.
  llvm::StringRef pass;

  /// What it does to signatures, given its options. Null means nothing. Such a
  /// pass must reach both sides of every call, so users may not nest it.
  Rewrite (*rewrite)(llvm::StringRef options) = nullptr;
  /// Whether it fits a private function to its callers, so that on its own the
  /// function may rightly behave differently.
  bool specializesCallees = false;

  enum Folding {
    Never,
    /// Folding is its job.
    Always,
    /// It folds along with other work.
    Besides,
    /// It tries folds out, on dead ops too, and undoes them.
    OnTrial,
  } folding = Never;
  /// Whether it applies canonicalization patterns where it folds.
  bool usesPatterns = false;
  /// The step that does its other work without folding, if there is one.
  llvm::StringRef withoutFolding;

  /// The ways in which releases spell it, given its options in braces, newest
  /// first. Null means its name, on the module or else on functions.
  llvm::SmallVector<std::string, 2> (*spellings)(llvm::StringRef options) =
      nullptr;
  /// Whether the subject `ours` runs `firfuzz-PASS` in its place.
  bool hasOwnPass = false;
  /// Whether Flang is stopped just before it, when the program is Fortran.
  bool isCapturePoint = false;
  /// Whether it stands for code generation, which the `native` oracle runs.
  bool generatesCode = false;
  /// What it may change beside its `rewrite`.
  Scope scope = Scope::Bodies;
  /// The names that it may give a symbol in place of `name`. Null means none.
  llvm::SmallVector<std::string, 2> (*newNames)(llvm::StringRef name) = nullptr;
  /// Whether it makes each `!fir.boxproc` the address of its procedure.
  bool unboxesProcedures = false;
  /// An option with which it changes signatures, so that its scope is unknown.
  llvm::StringRef signatureOption;
};

/// The contract of a step such as `canonicalize{top-down=false}`.
const PassContract &contractOf(llvm::StringRef step);

/// The widest scope among the passes of a step, which may be a nested pipeline.
Scope scopeOf(llvm::StringRef step);

/// The contract of a pass with a `rewrite` that is named anywhere in `text`, or
/// null.
const PassContract *findRewriteIn(llvm::StringRef text);

/// What is run where the user names no passes.
constexpr char defaultPasses[] = "abstract-result";
/// Stands for every pass that a Flang runs on a Fortran source.
constexpr char flangPasses[] = "flang";
/// Stands among passes for all that Flang does before the first.
constexpr char loweringPass[] = "lowering";

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_PASSCONTRACT_H
