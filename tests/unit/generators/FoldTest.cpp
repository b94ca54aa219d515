#include "generators/fold/Fold.h"
#include "generators/fold/Rule.h"
#include "tests/unit/Parsing.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace firfuzz {
namespace {

class FoldGeneratorTest : public ModuleTest {
protected:
  Program generate(ArrayRef<uint8_t> bytes) {
    Choices choices(bytes);
    return generateFold(*context, choices, Profile::Valid);
  }

  static std::string print(const Program &program) {
    std::string text;
    llvm::raw_string_ostream(text) << program.module.get();
    return text;
  }
};

TEST_F(FoldGeneratorTest, AnyBytesGiveAValidProgramAndAllRulesAreUsed) {
  llvm::StringSet<> features;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    if (seed % 4 == 0)
      bytes.resize(seed % 101);
    if (seed < 256)
      bytes.assign(500, seed);
    Program program = generate(bytes);
    EXPECT_TRUE(succeeded(verify(*program.module))) << "seed " << seed;
    features.insert_range(program.features);
  }
  using namespace foldgen;
  for (Rules table : {integerRules(), castRules(), floatRules(), indexRules(),
                      complexRules(), structuredRules(), branchRules(),
                      affineRules(), vectorRules(), memoryRules(), firRules(),
                      severalResultRules(), severalFirResultRules()})
    for (const Rule &rule : table)
      EXPECT_TRUE(features.contains(rule.name)) << rule.name.str();
}

TEST_F(FoldGeneratorTest, ProgramsAreTheSameInEveryContext) {
  std::vector<std::string> texts;
  for (uint64_t seed = 0; seed < 50; ++seed)
    texts.push_back(print(generate(randomBytes(seed))));
  context = createContext();
  for (uint64_t seed = texts.size(); seed--;)
    EXPECT_EQ(print(generate(randomBytes(seed))), texts[seed]);
}

TEST_F(FoldGeneratorTest, FirNeverMeetsDialectsThatFirOptLacks) {
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    llvm::StringSet<> dialects;
    generate(randomBytes(seed)).module->walk([&](Operation *op) {
      dialects.insert(op->getName().getDialectNamespace());
    });
    for (StringRef lacking : {"ub", "tensor", "memref", "index"})
      ASSERT_FALSE(dialects.contains("fir") && dialects.contains(lacking));
  }
}

} // namespace
} // namespace firfuzz
