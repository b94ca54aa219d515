#include "fuzzers/suites/Suite.h"
#include "fuzzers/suites/ArraysHarness.h"
#include "fuzzers/suites/BindCHarness.h"
#include "generators/abi/AbiGenerator.h"
#include "generators/fold/Fold.h"
#include "generators/passes/PassPrograms.h"
#include "generators/types/TypesProgram.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace firfuzz {

ArrayRef<Suite> allSuites() {
  static const Suite table[] = {
      {.name = "abi",
       .generate = generateAbi,
       .pipelines = {"abstract-result",
                     "abstract-result{abstract-result-as-box}"},
       .profiles = {Profile::Lowered, Profile::Valid}},
      {.name = "fold",
       .generate = generateFold,
       .pipelines = {"fold", "canonicalize"},
       .costlyOneIn = 16},
      {.name = "types",
       .generate = generateTypes,
       .oracles = {"types"},
       .batchSize = 8},
      {.name = "fortran",
       .pipelines = {"abstract-result"},
       // Wrong code is left to the run, so that a stock compiler shows each
       // finding.
       .oracles = {"verify", "abi", "execute"},
       .batchSize = 1,
       .batchCost = 50,
       .generateSource = fortran::generateSource},
      {.name = "bindc",
       .oracles = {"cabi"},
       .createHarness = createBindCHarness,
       .batchSize = 1,
       .batchCost = 200},
      {.name = "arrays",
       .pipelines = {"flang"},
       .createHarness = createArraysHarness,
       .batchSize = 1,
       .batchCost = 400},
      {.name = "passes",
       .generate = generateForPasses,
       .pipelines = {"canonicalize"},
       .batchSize = 16,
       .costlyOneIn = 16,
       .drawsPasses = true},
      // A failure's bytes must give some program, even if they hold none.
      {.name = "mutate",
       .generate = generateFold,
       .pipelines = {"canonicalize", "abstract-result"},
       .costlyOneIn = 16,
       .isForSeeds = true},
  };
  return table;
}

Expected<const Suite &> findSuite(StringRef name) {
  for (const Suite &suite : allSuites())
    if (suite.name == name)
      return suite;
  auto names = map_range(allSuites(), [](const Suite &s) { return s.name; });
  return createStringError("there is no suite '" + name + "': choose from " +
                           join(names, ", "));
}

Suite::Decoded Suite::decode(ArrayRef<uint8_t> input) const {
  Choices header(input);
  unsigned pipeline = header.below(pipelines.size());
  return {pipeline, header.pick(profiles),
          input.drop_front(std::min(input.size(), headerSize))};
}

Error Suite::setProfile(Bytes &input, Profile profile) const {
  auto position = find(profiles, profile);
  if (position == profiles.end())
    return createStringError("the suite '" + name + "' has no such profile");
  input.resize(std::max(input.size(), headerSize));
  input[1] = position - profiles.begin();
  return Error::success();
}

uint64_t seedOfRun(uint64_t seed, uint64_t index) {
  uint8_t both[16];
  support::endian::write64le(both, seed);
  support::endian::write64le(both + 8, index);
  return xxh3_64bits(both);
}

} // namespace firfuzz
