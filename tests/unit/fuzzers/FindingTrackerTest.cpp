// Which failures become findings of their own.

#include "fuzzers/campaign/FindingTracker.h"
#include "fuzzers/suites/Batch.h"
#include "triage/Reproduce.h"
#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"

using namespace firfuzz;
using namespace llvm;

namespace {

class FindingTrackerTest : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(sys::fs::createUniqueDirectory("tracker", folder));
  }
  void TearDown() override {
    EXPECT_FALSE(sys::fs::remove_directories(folder));
  }

  FindingTracker trackerOf(std::vector<Finding> known) {
    FindingTracker tracker = cantFail(FindingTracker::open(
        cantFail(Store::create(folder)), std::move(known), 1, {}));
    tracker.trustsKnown = true;
    return tracker;
  }

  /// Upstream is right on its program.
  static Finding findingOf(FailureKind kind, const std::string &signature) {
    return {.subject = "upstream",
            .title = "a title",
            .signatures = {signature},
            .witnesses = {{.suite = "fold",
                           .passes = "canonicalize",
                           .failure = {.kind = kind},
                           .reduced = "func.func @f() { return }"}}};
  }

  SmallString<64> folder;
};

TEST_F(FindingTrackerTest, ADeathIsNewUnlessAKnownFaultExplainsIt) {
  std::string known = "crash | fold | arith.addi";
  FindingTracker tracker = trackerOf({findingOf(FailureKind::Crash, known)});
  Finding death = deathOf({.suite = "fold"}, {.how = "Aborted"}).finding;
  cantFail(tracker.record(death, known));
  EXPECT_EQ(tracker.count(Status::Known), 1U);
  EXPECT_EQ(tracker.count(Status::New), 0U);
  cantFail(tracker.record(death, std::string("crash | fold | arith.muli")));
  EXPECT_EQ(tracker.count(Status::New), 1U);
}

TEST_F(FindingTrackerTest, AFixedFaultExplainsNoDeath) {
  Finding fixed = findingOf(FailureKind::Crash, "crash | fold | arith.addi");
  fixed.status = Status::Fixed;
  FindingTracker tracker = trackerOf({fixed});
  cantFail(
      tracker.record(deathOf({.suite = "fold"}, {.how = "Aborted"}).finding,
                     fixed.signatures));
  EXPECT_EQ(tracker.count(Status::New), 1U);
}

TEST_F(FindingTrackerTest, DropsWrongCodeThatNeverShowsAgain) {
  FindingTracker tracker = trackerOf({});
  cantFail(tracker.record(findingOf(
      FailureKind::WrongCode, std::string("wrong-code") + notReproducible)));
  EXPECT_EQ(tracker.count(Status::New), 0U);
  cantFail(tracker.record(findingOf(FailureKind::WrongCode, "wrong-code")));
  EXPECT_EQ(tracker.count(Status::New), 1U);
}

} // namespace
