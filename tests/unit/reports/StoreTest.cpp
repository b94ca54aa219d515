// A stored finding survives whatever happens to the process that stored it.

#include "reports/Store.h"
#include "reports/Diff.h"
#include "support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace firfuzz;
using namespace llvm;

namespace {

Finding findingOf(unsigned cause, size_t size = 100) {
  return {.subject = "upstream",
          .version = "LLVM 22",
          .title = "cause " + std::to_string(cause),
          .signatures = {"signature " + std::to_string(cause)},
          .witnesses = {{.suite = "abi",
                         .passes = "abstract-result",
                         .original = std::string(size, 'o'),
                         .reduced = "program " + std::to_string(cause)}}};
}

/// Runs `body` in a child, whose exit status is what it returns.
pid_t spawn(function_ref<int()> body) {
  pid_t child = fork();
  if (child == 0)
    _exit(body());
  return child;
}

int statusOf(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

class StoreTest : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(sys::fs::createUniqueDirectory("firfuzz", folder));
  }
  void TearDown() override { (void)sys::fs::remove_directories(folder); }

  Store store() { return cantFail(Store::create(folder)); }

  /// Does what `report` does, and expects causes 0 to `count` - 1 to be whole.
  void expectWhole(unsigned count) {
    Expected<Results> results = cantFail(Store::open(folder)).publish();
    ASSERT_TRUE(bool(results)) << toString(results.takeError());
    for (unsigned cause = 0; cause < count; ++cause) {
      Finding expected = findingOf(cause);
      auto found =
          std::ranges::find(results->findings, expected.title, &Finding::title);
      ASSERT_NE(found, results->findings.end()) << expected.title;
      EXPECT_EQ(found->witnesses[0].reduced, expected.witnesses[0].reduced);
      EXPECT_EQ(found->witnesses[0].original, expected.witnesses[0].original);
    }
  }

  SmallString<128> folder;
};

TEST_F(StoreTest, KeepsOneFindingForACauseAndItsId) {
  Finding first = cantFail(store().put(findingOf(0)));
  Finding again = findingOf(0);
  again.signatures.insert(again.signatures.begin(), "a later signature");
  again.reach = Reach::Lowered;
  Finding joined = cantFail(store().put(again));
  EXPECT_EQ(joined.id, first.id);
  EXPECT_EQ(joined.reach, Reach::Lowered);
  EXPECT_EQ(joined.signatures.size(), 2u);

  again.subject = "ours";
  EXPECT_NE(cantFail(store().put(again)).id, first.id);
  EXPECT_EQ(cantFail(readFindings(folder)).size(), 2u);
}

TEST_F(StoreTest, ReplacesOnlyAProgramThatWasNotReduced) {
  auto put = [&](std::string reduced) {
    Finding finding = findingOf(0, /*size=*/3);
    finding.witnesses[0].reduced = std::move(reduced);
    finding.witnesses[0].test = "a test";
    return cantFail(store().put(finding)).witnesses.at(0).reduced;
  };
  EXPECT_EQ(put("ooo"), "ooo");
  EXPECT_EQ(put("first"), "first");
  EXPECT_EQ(put("second"), "first");
}

TEST_F(StoreTest, LosesNothingToAKill) {
  unsigned stored = 0;
  for (unsigned round = 0; round < 16; ++round) {
    int ends[2];
    ASSERT_EQ(pipe(ends), 0);
    pid_t child = spawn([&] {
      for (unsigned cause = stored;; ++cause) {
        cantFail(store().put(findingOf(cause)));
        if (write(ends[1], "+", 1) != 1)
          return 1;
        Finding grown = findingOf(0);
        grown.signatures.push_back("alias " + std::to_string(cause));
        cantFail(store().put(grown));
        cantFail(store().save({.id = "log", .seconds = double(cause)}));
      }
    });
    close(ends[1]);
    char done;
    stored += read(ends[0], &done, 1);
    // Any moment must do. The pause only spreads them.
    usleep(round * 400);
    kill(child, SIGKILL);
    ASSERT_TRUE(WIFSIGNALED(statusOf(child)));
    while (read(ends[0], &done, 1) == 1)
      ++stored;
    close(ends[0]);
    expectWhole(stored);
  }
  EXPECT_GE(stored, 16u);
}

TEST_F(StoreTest, StoresAllOrNothingWhenWritesFail) {
  cantFail(store().put(findingOf(0)));
  cantFail(store().publish());
  for (rlim_t room : {0, 50, 2000})
    EXPECT_EQ(statusOf(spawn([&] {
                rlimit limit{room, room};
                setrlimit(RLIMIT_FSIZE, &limit);
                Finding grown = findingOf(0);
                grown.signatures.emplace_back(3000, 's');
                return !errorToBool(
                           store().put(findingOf(1, 3000)).takeError()) ||
                       !errorToBool(store().put(grown).takeError());
              })),
              0);
  expectWhole(1);
  EXPECT_EQ(cantFail(listFolder(folder + "/findings")).size(), 1u);
}

TEST_F(StoreTest, LetsTwoWritersShareAFolder) {
  constexpr unsigned causes = 12;
  auto writer = [&](bool backwards) {
    return spawn([&] {
      Log log{.id = backwards ? "one" : "other"};
      for (unsigned i = 0; i < causes; ++i) {
        cantFail(store().put(findingOf(backwards ? causes - 1 - i : i)));
        ++log.suites["abi"].runs;
        cantFail(store().save(log));
      }
      return 0;
    });
  };
  for (pid_t child : {writer(false), writer(true)})
    EXPECT_EQ(statusOf(child), 0);
  expectWhole(causes);
  Results results = cantFail(Results::read(folder));
  EXPECT_EQ(results.findings.size(), causes);
  EXPECT_EQ(results.total().runs, 2 * causes);
}

TEST(DiffTest, IgnoresTheNumbersOfTemporaries) {
  Diff diff =
      diffLines("%0 = alloca\n%1 = load\nreturn %1", "%0 = load\nreturn");
  auto marks = [](ArrayRef<DiffLine> lines) {
    std::string text;
    for (const DiffLine &line : lines)
      text += line.changed ? 'x' : '.';
    return text;
  };
  EXPECT_EQ(marks(diff.before), "x.x");
  EXPECT_EQ(marks(diff.after), ".x");
}

} // namespace
