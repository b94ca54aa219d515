#include "generators/passes/PassPrograms.h"
#include "generators/passes/Catalog.h"
#include "ir/Printing.h"
#include "ir/Verification.h"
#include "subjects/Subject.h"
#include "tests/unit/Parsing.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace firfuzz {
namespace {

class PassProgramsTest : public ModuleTest {
protected:
  Program generate(ArrayRef<uint8_t> bytes) {
    Choices choices(bytes);
    return generateForPasses(*context, choices, Profile::Valid);
  }
};

TEST_F(PassProgramsTest, AnyBytesGiveAValidProgramThatAStockToolReads) {
  for (uint64_t seed = 0; seed < 4000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    if (seed % 4 == 0)
      bytes.resize(seed % 151);
    if (seed < 256)
      bytes.assign(500, seed);
    Program program = generate(bytes);
    for (const Failure &failure : verificationFailures(*program.module))
      ADD_FAILURE() << "seed " << seed << ": " << failure.detail;
    llvm::StringSet<> dialects;
    program.module->walk([&](Operation *op) {
      dialects.insert(op->getName().getDialectNamespace());
    });
    for (StringRef lacking : {"ub", "tensor", "memref", "index"})
      EXPECT_FALSE(dialects.contains("fir") && dialects.contains(lacking))
          << "seed " << seed;
  }
}

TEST_F(PassProgramsTest, EachPassRunsWithItsOptionsAndHasAContract) {
  for (const passgen::PassRow &row : passgen::catalog()) {
    SCOPED_TRACE(row.name.str());
    EXPECT_EQ(contractOf(row.name).pass, row.name);
    std::set<std::string> steps;
    for (uint64_t seed = 0; seed < 40; ++seed) {
      std::vector<uint8_t> bytes = randomBytes(seed);
      aimAtPass(bytes, row.name);
      steps.insert(drawPasses(bytes).back());
    }
    for (const std::string &step : steps) {
      EXPECT_EQ(Pipeline::passOf(step), row.name);
      EXPECT_EQ(
          toString(createSubject("upstream", {{step}}, *context).takeError()),
          "");
    }
  }
}

TEST_F(PassProgramsTest, ProgramsAreTheSameInEveryContext) {
  std::vector<std::string> texts;
  for (uint64_t seed = 0; seed < 100; ++seed)
    texts.push_back(printed(*generate(randomBytes(seed)).module));
  context = createContext();
  for (uint64_t seed = texts.size(); seed--;)
    EXPECT_EQ(printed(*generate(randomBytes(seed)).module), texts[seed]);
}

} // namespace
} // namespace firfuzz
