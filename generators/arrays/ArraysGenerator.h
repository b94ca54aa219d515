// Generates conforming array Fortran that checks its own results.
//
// A program is many independent cases, each a module. It runs them all, or the
// one whose number is its argument, and stops with the number of a case that
// goes wrong.

#ifndef FIRFUZZ_GENERATORS_ARRAYS_ARRAYSGENERATOR_H
#define FIRFUZZ_GENERATORS_ARRAYS_ARRAYSGENERATOR_H

#include "generators/Choices.h"
#include "generators/arrays/Choice.h"
#include <optional>

namespace firfuzz::arrays {

struct Case {
  Choice choices;
  /// What it has that the simplest case lacks.
  Features features;
  /// Its module, with a mark in place of its number.
  std::string text;

  /// Nothing, if these choices give a case that does not conform.
  static std::optional<Case> of(const Choice &choices);
  /// Zero gives the simplest.
  static Case draw(uint64_t seed);
};

/// Flags of Flang's. An item may have several words.
using Flags = std::vector<std::string>;

/// With it, LLVM's own passes are skipped, which take most of the time.
constexpr llvm::StringLiteral withoutBackEnd =
    "-mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false";

struct CaseFile {
  Flags flags;
  std::vector<Case> cases;
};

CaseFile generateFile(Choices &choices);

/// The source of a program of at least one case.
std::string writeProgram(llvm::ArrayRef<Case> cases, const Flags &flags);

/// The position of the case to which a line of that source belongs.
size_t caseAtLine(llvm::StringRef source, size_t line);

/// The features that the comment above a source's first case lists.
std::vector<llvm::StringRef> featuresIn(llvm::StringRef source);

} // namespace firfuzz::arrays

#endif // FIRFUZZ_GENERATORS_ARRAYS_ARRAYSGENERATOR_H
