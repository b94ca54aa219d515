#include "generators/mutate/Mutate.h"
#include "generators/abi/AbiGenerator.h"
#include "generators/fold/Fold.h"
#include "ir/Symbols.h"
#include "ir/Verification.h"
#include "tests/unit/Parsing.h"

using namespace firfuzz;
using namespace mlir;

using MutateTest = ModuleTest;

static OwningOpRef<ModuleOp> generate(MLIRContext &context, uint64_t seed) {
  std::vector<uint8_t> bytes = randomBytes(seed);
  Choices choices(bytes);
  return (seed % 2 ? generateAbi : generateFold)(context, choices,
                                                 Profile::Valid)
      .module;
}

TEST_F(MutateTest, EachMutationSaysWhetherItChangedAndCanGiveValidIR) {
  std::map<StringRef, unsigned> valid;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    OwningOpRef<ModuleOp> original = generate(*context, seed);
    std::vector<uint8_t> bytes = randomBytes(~seed);
    Choices choices(bytes);
    for (const Mutation &mutation : allMutations()) {
      OwningOpRef<ModuleOp> mutant = original->clone();
      bool changed = mutation.applyIn(*mutant, choices);
      // Two like statements may have changed places.
      if (mutation.name != "statement")
        EXPECT_EQ(changed, !areIdentical(*original, *mutant))
            << mutation.name.str() << " on seed " << seed;
      valid[mutation.name] += changed && verificationFailures(*mutant).empty();
    }
  }
  for (auto [name, count] : valid)
    EXPECT_GT(count, 2u) << name.str();
}

TEST_F(MutateTest, TheSameChoicesGiveTheSameMutant) {
  auto mutant = [&] {
    OwningOpRef<ModuleOp> module = generate(*context, 1);
    std::vector<uint8_t> bytes = randomBytes(2);
    Choices choices(bytes);
    EXPECT_TRUE(mutateOnce(*module, choices));
    return module;
  };
  EXPECT_TRUE(areIdentical(*mutant(), *mutant()));
}

TEST_F(MutateTest, AnEmptyModuleStaysAsItIs) {
  Choices choices({});
  EXPECT_FALSE(mutateOnce(*parse("module {}"), choices));
}
