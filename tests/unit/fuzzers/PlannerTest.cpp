#include "fuzzers/campaign/Planner.h"
#include "gtest/gtest.h"

using namespace firfuzz;

namespace {

/// The batches of a second each that `abi` and `fold` get. Every batch of
/// `fold` shows the same cause, and so does `abi` unless it `keepsYielding`.
Counts turnsOf(bool keepsYielding, std::optional<uint64_t> runs = {}) {
  Planner planner(/*seed=*/1, runs);
  for (llvm::StringRef name : {"abi", "fold"})
    planner.addSuite(llvm::cantFail(findSuite(name)), {}, {});
  Counts turns;
  for (unsigned turn = 0; turn < 4000; ++turn) {
    Batch batch = *planner.next();
    ++turns[batch.suite];
    BatchResult result{.seconds = 1};
    bool isAnother = keepsYielding && batch.suite == "abi";
    ++result.hits["upstream"][std::to_string(isAnother ? turn : 0)];
    planner.learn(batch, result);
  }
  return turns;
}

TEST(Planner, SuitesThatYieldAlikeShareAlike) {
  Counts turns = turnsOf(/*keepsYielding=*/false);
  EXPECT_EQ(turns["abi"], turns["fold"]);
}

TEST(Planner, ASuiteThatYieldsNoMoreGetsLessButSome) {
  Counts turns = turnsOf(/*keepsYielding=*/true);
  EXPECT_GT(turns["abi"], 6 * turns["fold"]);
  EXPECT_LE(turns["abi"], 8 * turns["fold"]);
}

TEST(Planner, ALimitOnRunsIsSharedOutWhateverIsFound) {
  Counts turns = turnsOf(/*keepsYielding=*/true, /*runs=*/1'000'000);
  EXPECT_EQ(turns["abi"], turns["fold"]);
}

} // namespace
