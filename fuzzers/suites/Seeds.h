// Inputs to start from. A user's IR becomes an input too: a mark, and then the
// program as text with its passes.

#ifndef FIRFUZZ_FUZZERS_SUITES_SEEDS_H
#define FIRFUZZ_FUZZERS_SUITES_SEEDS_H

#include "fuzzers/suites/Suite.h"

namespace firfuzz {

/// What an input holds that stands for a user's program, or a mutant of it.
struct SeedProgram {
  std::string passes, text;
  /// The text of a module that may be spliced in.
  std::string donor;
  /// Chooses the mutations. Zero is none.
  uint64_t mutations = 0;

  /// Nothing for the bytes of a generator.
  static std::optional<SeedProgram> in(llvm::ArrayRef<uint8_t> input);
  Bytes input() const;
};

bool holdsProgram(llvm::ArrayRef<uint8_t> input);

/// Whether `text` defines types by name, and so needs a context of its own.
bool namesTypes(llvm::StringRef text);

/// The files of IR at or below `path`.
llvm::Expected<std::vector<std::string>> findPrograms(llvm::StringRef path);

/// The inputs in `path/SUITE`, and for a suite that runs passes on IR, each
/// function of those files with what it needs. A function has the passes of
/// `options`, or else those of each RUN line that the subjects can run, or else
/// each of the suite's.
llvm::Expected<std::vector<std::string>> readSeeds(llvm::StringRef path,
                                                   const Suite &suite,
                                                   const CheckOptions &options);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_SEEDS_H
