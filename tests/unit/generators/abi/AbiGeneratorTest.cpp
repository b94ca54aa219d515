#include "generators/abi/AbiGenerator.h"
#include "generators/abi/Swarm.h"
#include "ir/Context.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringSet.h"
#include "gtest/gtest.h"

using namespace firfuzz;
using namespace mlir;

namespace {

std::string print(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream(text) << module;
  return text;
}

unsigned countOps(ModuleOp module) {
  unsigned count = 0;
  module.walk([&](Operation *) { ++count; });
  return count;
}

class AbiGenerator : public testing::TestWithParam<Profile> {
protected:
  Program generate(ArrayRef<uint8_t> bytes, MLIRContext *other = nullptr) {
    Choices choices(bytes);
    return generateAbi(other ? *other : *context, choices, GetParam());
  }

  std::unique_ptr<MLIRContext> context = createContext();
};

TEST_P(AbiGenerator, NoBytesGiveOneTinyFunction) {
  Program program = generate({});
  ASSERT_TRUE(succeeded(verify(*program.module)));
  ASSERT_TRUE(llvm::hasSingleElement(*program.module->getBody()));
  auto function = cast<func::FuncOp>(program.module->getBody()->front());
  EXPECT_TRUE(isa<fir::SequenceType>(function.getResultTypes().front()));
  EXPECT_LE(countOps(*program.module), 12u);
}

TEST_P(AbiGenerator, VerifiesAndUsesExactlyTheProfilesFeatures) {
  constexpr unsigned count = 4000;
  llvm::StringSet<> seen;
  unsigned ops = 0;
  for (unsigned seed = 0; seed < count; ++seed) {
    Program program = generate(randomBytes(seed));
    ASSERT_TRUE(succeeded(verify(*program.module))) << "seed " << seed;
    seen.insert_range(program.features);
    ops += countOps(*program.module);
  }
  for (const abigen::FeatureInfo &feature : abigen::allFeatures())
    EXPECT_EQ(seen.contains(feature.name), feature.profile <= GetParam())
        << feature.name.str();
  EXPECT_GE(ops / count, 100u);
  EXPECT_LE(ops / count, 135u);
}

TEST_P(AbiGenerator, AnyBytesVerify) {
  for (unsigned i = 0; i < 256; ++i) {
    std::vector<uint8_t> repeated(4096, i), cut = randomBytes(i);
    cut.resize(i);
    EXPECT_TRUE(succeeded(verify(*generate(repeated).module))) << i;
    EXPECT_TRUE(succeeded(verify(*generate(cut).module))) << i;
  }
}

TEST_P(AbiGenerator, IsTheSameInAnyContextAndParsesBack) {
  std::unique_ptr<MLIRContext> other = createContext();
  constexpr unsigned count = 200;
  // The contexts meet the records in opposite orders.
  std::vector<std::string> texts;
  for (unsigned seed = 0; seed < count; ++seed)
    texts.push_back(print(*generate(randomBytes(seed)).module));
  for (unsigned seed = count; seed--;) {
    EXPECT_EQ(print(*generate(randomBytes(seed), other.get()).module),
              texts[seed]);
    EXPECT_TRUE(parseSourceString<ModuleOp>(texts[seed], other.get())) << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Profiles, AbiGenerator,
                         testing::Values(Profile::Lowered, Profile::Valid,
                                         Profile::Verified));

TEST(AbiGeneratorValid, SavesEachResultRightAfterItsCall) {
  std::unique_ptr<MLIRContext> context = createContext();
  for (unsigned seed = 0; seed < 2000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    generateAbi(*context, choices, Profile::Valid)
        .module->walk([&](fir::SaveResultOp save) {
          if (auto call = save.getValue().getDefiningOp<CallOpInterface>())
            EXPECT_EQ(call->getNextNode(), save) << seed;
        });
  }
}

TEST(AbiGeneratorLowered, HasTheShapesThatFlangHandsToThePass) {
  std::unique_ptr<MLIRContext> context = createContext();
  for (unsigned seed = 0; seed < 1000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    Program program = generateAbi(*context, choices, Profile::Lowered);
    program.module->walk([&](Operation *op) {
      EXPECT_FALSE((isa<fir::IfOp, fir::DoLoopOp, fir::DispatchOp,
                        fir::EmboxProcOp, func::CallOp>(op)))
          << seed;
      auto call = dyn_cast<fir::CallOp>(op);
      if (call && call.getNumResults() == 1 &&
          !call.getResult(0).getType().isInteger())
        EXPECT_TRUE(isa<fir::SaveResultOp>(call->getNextNode())) << seed;
    });
  }
}

} // namespace
