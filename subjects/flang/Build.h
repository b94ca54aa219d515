// What came of compiling a Fortran source and running it.

#ifndef FIRFUZZ_SUBJECTS_FLANG_BUILD_H
#define FIRFUZZ_SUBJECTS_FLANG_BUILD_H

#include "support/Failure.h"
#include "support/Process.h"
#include "llvm/ADT/BitVector.h"
#include <optional>

namespace firfuzz {

/// At most one of `rejection`, `breakdown` and `run` is set. None is, if the
/// source compiled and was not run.
struct Build {
  /// The messages of a compiler or linker that refused the source.
  std::string rejection;
  /// A crash, a hang or an internal error of the compiler.
  std::optional<Failure> breakdown;
  std::optional<ProcessResult> run;
  /// Whether the rejection is the linker's.
  bool compiles = false;
  /// What the compiler said and the processor time that it took, linking apart.
  std::string messages;
  std::chrono::milliseconds compileTime{};
  /// The path of what was run.
  std::string program;

  /// Sorts a compiler's failure into the source's fault and its own.
  static Build ofFailedCompiler(const ProcessResult &result);

  /// What went wrong, if the source conforms and is meant to exit with 0.
  std::optional<Failure> failure() const;
  /// Whether both ran, and ended with the same status or both by a signal.
  bool endsLike(const Build &other) const;
  /// Whether both ran and printed the same, apart from what the standard leaves
  /// to the compiler: spacing, and the digits of a real.
  bool printsLike(const Build &other) const;
  /// The positions of the words in which they do not, or with `exactly`, in
  /// which they differ at all.
  llvm::BitVector differingWords(const Build &other,
                                 bool exactly = false) const;
  /// Whether it printed a real at any of these positions.
  bool hasRealsAt(const llvm::BitVector &positions) const;
  /// Whether it ran out of time when it was run.
  bool hangs() const;
  /// For a person: `exits with status 1`, and what it printed.
  std::string account() const;
};

/// Whether the failure is that of a program, rather than of its compilation.
bool showsWhenRun(const Failure &failure);

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_FLANG_BUILD_H
