#include "triage/arrays/ArraysTriage.h"
#include "gtest/gtest.h"

using namespace firfuzz;
using Lists = std::vector<std::string>;

/// The lists of operations in the aliases of wrong code with these features.
static Lists aliasesOf(const char *pass, const std::string &features) {
  CauseSignature signature = llvm::cantFail(
      arrays::signatureOf({"case.f90", "! arrays case 1: " + features + "\n"},
                          {{"upstream"}, flangPasses},
                          {.cause = "the program fails", .pass = pass}));
  Lists lists;
  for (llvm::StringRef alias : signature.aliases)
    lists.push_back(alias.rsplit(" | ").second.str());
  std::ranges::sort(lists);
  return lists;
}

TEST(ArraysTriage, APassMayNeedAnyOfTheOperations) {
  EXPECT_EQ(aliasesOf("bufferize-hlfir", "alias.unlimited array.cshift"),
            (Lists{"class(*)", "cshift"}));
  EXPECT_EQ(aliasesOf("bufferize-hlfir", "array.cshift"), Lists());
}

TEST(ArraysTriage, OneOperationNamesAFaultOfLoweringOnlyAmidConstructs) {
  EXPECT_EQ(aliasesOf(loweringPass, "array.cshift reduce.sum"), Lists());
  EXPECT_EQ(aliasesOf(loweringPass, "array.cshift statement.forall"),
            Lists{"cshift"});
  EXPECT_EQ(aliasesOf(loweringPass, "array.cshift array.pack reduce.sum"),
            (Lists{"cshift, pack", "cshift, sum", "pack, sum"}));
}
