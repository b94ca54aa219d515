#include "support/Guard.h"
#include "oracles/Check.h"
#include "support/Quarantine.h"
#include "tests/unit/Parsing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include <csignal>
#include <malloc.h>
#include <thread>

using namespace firfuzz;
using namespace mlir;

[[gnu::noinline]] static int overflowStack(volatile int *depth) {
  volatile int next = *depth + 1;
  return next < 0 ? 0 : overflowStack(&next) + next;
}

TEST(Guard, ReturnsNothingWhenAllGoesWell) {
  bool ran = false;
  EXPECT_FALSE(guarded([&] { ran = true; }));
  EXPECT_TRUE(ran);
}

TEST(Guard, SurvivesEachWayToDie) {
  EXPECT_EQ(guarded([] { std::exit(0); })->cause, "ends the process");
  EXPECT_EQ(guarded([] { llvm::report_fatal_error("bad 7"); })->cause, "bad _");
  EXPECT_TRUE(guarded([] { std::abort(); })->cause.starts_with("Aborted"));
  EXPECT_EQ(guarded([] { llvm::report_bad_alloc_error(""); })->cause,
            "runs out of memory");
  EXPECT_EQ(guarded([] { std::terminate(); })->cause,
            "an exception is not caught");
  int depth = 0;
  EXPECT_EQ(guarded([&] { overflowStack(&depth); })->cause,
            "Segmentation fault in overflowStack");
}

#if !LLVM_ADDRESS_SANITIZER_BUILD
TEST(Guard, SurvivesAnOverrunOfTheStack) {
  volatile int untouched = 7;
  EXPECT_TRUE(guarded([] {
    char small[8];
    for (volatile char *volatile at = small;; at = at + 1)
      *at = -1;
  }));
  EXPECT_EQ(untouched, 7);
}

TEST(Guard, StopsWhatOutgrowsItsQuarantine) {
  std::vector<std::string> blocks;
  Quarantine quarantine(1 << 20);
  EXPECT_FALSE(guarded([&] { blocks.reserve(1 << 10); }));
  EXPECT_FALSE(quarantine.isOverBudget());
  EXPECT_TRUE(guarded([&] {
    while (blocks.size() < 1 << 15)
      blocks.emplace_back(1 << 14, ' ');
  }));
  EXPECT_TRUE(quarantine.isOverBudget());
}

TEST(Guard, KeepsNoBudgetOutsideItsBody) {
  Quarantine quarantine(0);
  std::vector<std::string> blocks(1 << 12, std::string(1 << 14, ' '));
  EXPECT_FALSE(quarantine.isOverBudget());
}

TEST(Guard, SurvivesAWildFreeInQuarantine) {
  // Through a pointer, so that the compiler does not see the mistake.
  void (*volatile release)(void *) = std::free;
  for (uintptr_t address : {1, 64}) {
    Quarantine quarantine;
    EXPECT_TRUE(guarded([&] { release(reinterpret_cast<void *>(address)); }));
  }
}
#endif

TEST(Guard, EndsAHang) {
  auto spin = [] {
    for (volatile bool forever = true; forever;) {
    }
  };
  EXPECT_EQ(guarded(spin, std::chrono::milliseconds(5))->kind,
            FailureKind::Hang);
}

TEST(Guard, EndsNoHangInTheMidstOfAnAllocation) {
  for (unsigned round = 0; round < 20; ++round) {
    std::optional<Failure> hang = guarded(
        [] {
          void *volatile blocks[64] = {};
          for (size_t i = 0;; ++i) {
            for (void *volatile &block : blocks)
              block = static_cast<void *>(block);
            std::free(blocks[i % 64]);
            blocks[i % 64] = std::malloc(2000 + i * 97 % 3000);
          }
        },
        std::chrono::milliseconds(1));
    ASSERT_EQ(hang->kind, FailureKind::Hang);
  }
  // These walk every list of the heap, and abort on one that is broken.
  malloc_trim(0);
  EXPECT_GT(mallinfo2().arena, 0u);
}

TEST(Guard, Nests) {
  bool innerCaught = false;
  EXPECT_TRUE(guarded([&] {
    innerCaught = guarded([] { std::raise(SIGILL); }).has_value();
    std::raise(SIGFPE);
  }));
  EXPECT_TRUE(innerCaught);
}

using SubjectTest = ModuleTest;

TEST_F(SubjectTest, AnErasedValueThatIsStillUsedIsInvalidIR) {
  registerSubject("eraser", [](const Pipeline &, MLIRContext &) -> Transform {
    return [](ModuleOp module) {
      module.walk([](arith::AddIOp op) { op.erase(); });
      return success();
    };
  });
  auto module = parse(R"(func.func @f(%x: i8) -> i8 {
    %y = arith.addi %x, %x : i8
    return %y : i8
  })");
  Checker checker =
      cantFail(Checker::create({.subjects = {"eraser"}}, *context));
  Judgement judgement = checker.check(*module).front();
  ASSERT_EQ(judgement.failures.size(), 1u);
  EXPECT_EQ(judgement.failures[0].cause,
            "'func.return' op uses an erased value");
  EXPECT_EQ(judgement.failures[0].function, "f");
}

/// Makes `malloc` abort while it holds its lock.
static void crashInsideMalloc() {
  // The lock is only taken once there has been a second thread.
  std::thread([] {}).join();
  guarded([] {
    void *volatile block = std::malloc(50000);
    void *volatile neighbour = std::malloc(50000);
    // Through a volatile, so that the write to a freed block is kept.
    volatile size_t *volatile size = static_cast<size_t *>(block) - 1;
    std::free(block);
    *size = 1; // NOLINT(clang-analyzer-unix.Malloc)
    block = std::malloc(60000);
    std::free(block);
    std::free(neighbour);
  });
}

TEST(Guard, EndsAProcessWhoseAllocatorStaysLocked) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_DEATH(crashInsideMalloc(), "crashed inside malloc");
}
