// Properties of our abstract-result pass on generated programs.

#include "generators/abi/AbiGenerator.h"
#include "passes/Passes.h"
#include "support/Diagnostics.h"
#include "tests/unit/Parsing.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include <gtest/gtest.h>

using namespace mlir;

namespace firfuzz {
namespace {

class AbstractResultTest : public ModuleTest {
protected:
  OwningOpRef<ModuleOp> generate(uint64_t seed, Profile profile) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    return generateAbi(*context, choices, profile).module;
  }

  /// Runs the pass, and the verifier after it. Returns the first error.
  std::string rewrite(ModuleOp module, bool asBox) {
    FirstError error(context.get());
    PassManager passes(context.get());
    passes.addPass(createAbstractResultPass(asBox));
    EXPECT_EQ(failed(passes.run(module)), !error.message.empty());
    return error.message;
  }
};

TEST_F(AbstractResultTest, RefusesNoLoweredProgram) {
  for (uint64_t seed = 0; seed < 300; ++seed)
    EXPECT_EQ(rewrite(*generate(seed, Profile::Lowered), seed % 2), "")
        << "seed " << seed;
}

TEST_F(AbstractResultTest, RarelyRefusesAndThenChangesNothing) {
  constexpr unsigned programs = 1000;
  unsigned refusals = 0;
  for (uint64_t seed = 0; seed < programs; ++seed) {
    OwningOpRef<ModuleOp> module = generate(seed, Profile::Verified);
    OperationFingerPrint before(*module);
    std::string error = rewrite(*module, seed % 2);
    if (error.empty())
      continue;
    ++refusals;
    EXPECT_TRUE(error.starts_with("cannot "))
        << "seed " << seed << ": " << error;
    EXPECT_EQ(before, OperationFingerPrint(*module)) << "seed " << seed;
  }
  EXPECT_LT(refusals, programs / 100);
}

TEST_F(AbstractResultTest, SecondRunChangesNothing) {
  for (uint64_t seed = 0; seed < 300; ++seed) {
    OwningOpRef<ModuleOp> module = generate(seed, Profile::Verified);
    if (!rewrite(*module, seed % 2).empty())
      continue;
    OperationFingerPrint once(*module);
    EXPECT_EQ(rewrite(*module, seed % 2), "") << "seed " << seed;
    EXPECT_EQ(once, OperationFingerPrint(*module)) << "seed " << seed;
  }
}

} // namespace
} // namespace firfuzz
