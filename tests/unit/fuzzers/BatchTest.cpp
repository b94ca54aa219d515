#include "fuzzers/suites/Batch.h"
#include "gtest/gtest.h"

using namespace firfuzz;
using namespace llvm;

namespace {

/// Notes the inputs that it judges, each of which is one byte.
struct Notebook : Harness {
  std::vector<std::string> subjects() override { return {}; }
  Witness generate(ArrayRef<uint8_t>) override { return {.original = "text"}; }
  Expected<Observation> judge(ArrayRef<uint8_t> input, CostlyPolicy,
                              ArrayRef<KnownSymptom>) override {
    judged += char(input.front());
    return Observation();
  }
  Expected<Judgement> replay(const Witness &, StringRef) override {
    return Judgement();
  }
  Expected<std::optional<std::string>> signatureOf(const Witness &,
                                                   StringRef) override {
    return std::nullopt;
  }
  Error document(Witness &, StringRef) override { return Error::success(); }

  std::string judged;
};

/// The inputs that are judged, and then the program of each finding.
std::string runAfter(std::vector<Death> deaths) {
  Notebook notebook;
  BatchResult result = cantFail(
      runBatch({.suite = "fold",
                .count = 3,
                .parents = {{'a'}, {'b'}, {'c'}},
                .verbatim = true,
                .deaths = std::move(deaths)},
               notebook, /*alwaysCostly=*/false,
               std::chrono::steady_clock::time_point::max(), [](unsigned) {}));
  EXPECT_EQ(result.tally.runs, 3u);
  for (const ReducedFailure &reduced : result.reducedFailures)
    notebook.judged += " (" + reduced.finding.witnesses.front().reduced + ")";
  return notebook.judged;
}

TEST(Batch, JudgesAStepThatKilledItsWorkerFirst) {
  EXPECT_EQ(runAfter({}), "abc");
  EXPECT_EQ(runAfter({{.step = 1}}), "bac");
  EXPECT_EQ(runAfter({{.step = 1, .hung = true}}), "bac");
  EXPECT_EQ(runAfter({{.step = 1}, {.step = 2}}), "cba");
}

TEST(Batch, ReportsAStepThatKeepsKilling) {
  EXPECT_EQ(runAfter({{.step = 1}, {.step = 1}}), "ac (text)");
  // Its program is kept though the search for a known crash kills too.
  EXPECT_EQ(runAfter(std::vector<Death>(3, {.step = 1})), "ac (text)");
  EXPECT_EQ(runAfter(std::vector<Death>(4, {.step = 1})), "ac ()");
}

} // namespace
