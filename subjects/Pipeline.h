// The value of `--passes`, apart from how any one subject spells it.

#ifndef FIRFUZZ_SUBJECTS_PIPELINE_H
#define FIRFUZZ_SUBJECTS_PIPELINE_H

#include "subjects/PassContract.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

struct Pipeline {
  /// Passes with their options, as in `cse` or `canonicalize{top-down=false}`,
  /// or nested pipelines.
  std::vector<std::string> steps;

  /// The parts of `text` between its outermost commas.
  static llvm::Expected<std::vector<llvm::StringRef>>
  split(llvm::StringRef text);
  /// Empty text is a pipeline with no step.
  static llvm::Expected<Pipeline> parse(llvm::StringRef text);
  /// A step without its options.
  static llvm::StringRef passOf(llvm::StringRef step);

  std::string str() const;
  bool has(llvm::StringRef pass) const;
  /// Whether the contract of some step has this property.
  bool has(bool PassContract::*property) const;
  /// Whether it is `flang`, whose passes only a Flang can tell.
  bool isFlang() const { return has(flangPasses); }
  /// What the passes together do to signatures.
  Rewrite rewrite() const;
  /// The widest among its steps.
  Scope scope() const;
  /// Whether `ours` differs from `upstream` on it.
  bool hasOwnPass() const { return has(&PassContract::hasOwnPass); }

  /// The text for a subject's `--pass-pipeline`. Spellings differ by release,
  /// and some passes run only on functions, so each step gets the first of its
  /// spellings that `tryOnEmptyModule` accepts. With `ours`, our passes stand
  /// in for upstream's.
  llvm::Expected<std::string>
  spell(llvm::function_ref<llvm::Error(llvm::StringRef)> tryOnEmptyModule,
        bool ours = false) const;
};

} // namespace firfuzz

#endif // FIRFUZZ_SUBJECTS_PIPELINE_H
