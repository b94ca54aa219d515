// The value of `--passes`, apart from how any one subject spells it.

#ifndef FIRFUZZ_ORACLES_PIPELINE_H
#define FIRFUZZ_ORACLES_PIPELINE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace firfuzz {

/// What a transformation does to signatures.
enum class Rewrite {
  None,
  /// `abstract-result`: arrays and records return through a reference.
  Reference,
  /// `abstract-result{abstract-result-as-box}`: through a descriptor.
  Box,
};

struct Pipeline {
  /// Passes with their options, as in `cse` or `canonicalize{top-down=false}`,
  /// or nested pipelines. `abstract-result` and `fold` stand for the subject's.
  /// A last step `codegen` holds the subject to what `native` makes of it.
  std::vector<std::string> steps;

  /// Splits at the outermost commas. Empty text is a pipeline with no step.
  static llvm::Expected<Pipeline> parse(llvm::StringRef text);
  /// A step without its options.
  static llvm::StringRef passOf(llvm::StringRef step);

  std::string str() const;
  bool has(llvm::StringRef pass) const;
  Rewrite rewrite() const;
  /// Whether `ours` differs from `upstream` on it.
  bool hasOwnPass() const { return rewrite() != Rewrite::None || has("fold"); }

  /// The text for a subject's `--pass-pipeline`. Spellings differ by release,
  /// and some passes run only on functions, so each step gets the first of its
  /// spellings that `tryOnEmptyModule` accepts. With `ours`, our passes stand
  /// in for upstream's.
  llvm::Expected<std::string>
  spell(llvm::function_ref<llvm::Error(llvm::StringRef)> tryOnEmptyModule,
        bool ours = false) const;
};

} // namespace firfuzz

#endif // FIRFUZZ_ORACLES_PIPELINE_H
