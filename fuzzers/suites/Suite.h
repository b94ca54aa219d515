// A suite is a generator, its default passes and its oracles. To add one, give
// it a row in Suite.cpp.

#ifndef FIRFUZZ_FUZZERS_SUITES_SUITE_H
#define FIRFUZZ_FUZZERS_SUITES_SUITE_H

#include "fuzzers/suites/Harness.h"
#include "generators/Generator.h"
#include "generators/fortran/FortranGenerator.h"
#include "oracles/Check.h"
#include <memory>

namespace firfuzz {

struct Suite;

/// Empty subjects, passes or oracles in `options` mean the suite's own. Oracles
/// that are named run on every program, costly or not. Fails if the options do
/// not fit the suite.
using HarnessFactory = llvm::Expected<std::unique_ptr<Harness>> (*)(
    const Suite &, const CheckOptions &options);

/// The harness of suites whose programs are test cases from their generator.
llvm::Expected<std::unique_ptr<Harness>>
createCaseHarness(const Suite &suite, const CheckOptions &options);

/// An input opens with one byte that picks the pipeline and one that picks the
/// profile, so it replays with nothing else. The rest is the generator's.
struct Suite {
  llvm::StringRef name;
  Generator generate = nullptr;
  std::vector<llvm::StringRef> pipelines = {""};
  /// List `Lowered` only if the generator keeps to it: findings will claim so.
  std::vector<Profile> profiles = {Profile::Valid};
  /// Empty means all that apply.
  std::vector<llvm::StringRef> oracles;
  HarnessFactory createHarness = createCaseHarness;
  /// How many programs take some tens of milliseconds, or else 1. A worker is
  /// given that many at once.
  unsigned batchSize = 32;
  /// How many times longer than that a batch takes. A number of runs is shared
  /// out by this, where measured times would make it unrepeatable.
  unsigned batchCost = 1;
  /// Where the solver would take up a whole campaign: only one novel program in
  /// this many gets the costly oracles, with that share of the solver's default
  /// limit.
  unsigned costlyOneIn = 1;
  /// In place of `generate`, for a suite whose programs are Fortran.
  fortran::GeneratedSource (*generateSource)(Choices &) = nullptr;

  /// Whether it is there to mutate a user's programs, and so is no default.
  bool isForSeeds = false;

  /// Whether each input chooses passes of its own, as in DrawnPasses.h.
  bool drawsPasses = false;

  Language language() const {
    return generateSource ? Language::Fortran : Language::IR;
  }

  static constexpr size_t headerSize = 2;
  struct Decoded {
    /// An index into `pipelines`.
    unsigned pipeline;
    Profile profile;
    llvm::ArrayRef<uint8_t> rest;
  };
  Decoded decode(llvm::ArrayRef<uint8_t> input) const;

  /// Makes `input` one of `profile`. Fails if the suite has no such profile.
  llvm::Error setProfile(Bytes &input, Profile profile) const;
};

llvm::ArrayRef<Suite> allSuites();
llvm::Expected<const Suite &> findSuite(llvm::StringRef name);

/// The seed of program number `index` of a campaign, or of `gen`.
uint64_t seedOfRun(uint64_t seed, uint64_t index);

} // namespace firfuzz

#endif // FIRFUZZ_FUZZERS_SUITES_SUITE_H
