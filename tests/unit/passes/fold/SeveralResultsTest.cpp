// Every op that can have several results has a meaning, is generated with
// several, and has a partial fold or a reason why none is sound.

#include "generators/fold/Fold.h"
#include "passes/fold/PartialFolders.h"
#include "semantics/interpreter/OpTable.h"
#include "tests/unit/Parsing.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

namespace firfuzz {
namespace {

const llvm::StringSet<> dialects = {
    "affine", "arith",  "cf",  "complex", "fir", "func",  "index",
    "math",   "memref", "scf", "tensor",  "ub",  "vector"};

/// Their one result is optional, which their traits do not tell.
const llvm::StringSet<> atMostOneResult = {"vector.scatter",
                                           "vector.transfer_write"};

/// Each with why no result is known from the op and its operands.
const llvm::StringMap<StringRef> withoutFold = {
    {"fir.array_modify", "both results depend on later stores"},
    {"fir.call", "the callee decides"},
    {"fir.dispatch", "the callee decides"},
    {"func.call", "the callee decides"},
    {"func.call_indirect", "the callee decides"}};

using SeveralResultsTest = ModuleTest;

TEST_F(SeveralResultsTest, EachSuchOpHasAMeaningAFeatureAndAFold) {
  llvm::StringSet<> generated;
  for (uint64_t seed = 0; seed < 6000; ++seed) {
    std::vector<uint8_t> bytes = randomBytes(seed);
    Choices choices(bytes);
    generateFold(*context, choices, Profile::Valid)
        .module->walk([&](Operation *op) {
          if (op->getNumResults() > 1)
            generated.insert(op->getName().getStringRef());
        });
  }
  unsigned count = 0;
  for (RegisteredOperationName op : context->getRegisteredOperations()) {
    StringRef name = op.getStringRef();
    if (!dialects.contains(op.getDialectNamespace()) ||
        op.hasTrait<OpTrait::ZeroResults>() ||
        op.hasTrait<OpTrait::OneResult>() || atMostOneResult.contains(name))
      continue;
    SCOPED_TRACE(name.str());
    ++count;
    EXPECT_TRUE(OpTable::get().has(op));
    EXPECT_TRUE(generated.contains(name));
    EXPECT_NE(PartialFolders::builtin().has(op), withoutFold.contains(name));
  }
  // So the list also holds all that is generated.
  EXPECT_EQ(count, generated.size());
}

} // namespace
} // namespace firfuzz
