// Whatever a task does to its worker, the other tasks are done.

#include "support/WorkerPool.h"
#include "gtest/gtest.h"
#include <csignal>
#include <cstring>
#include <sys/mman.h>
#include <unistd.h>

using namespace firfuzz;
using namespace llvm;

namespace {

/// How the middle one of three tasks dies, when it calls `mischief`.
std::string deathBy(function_ref<void()> mischief) {
  std::vector<Reply> replies =
      cantFail(runIsolated(3, 2, [&](size_t task) -> Expected<json::Value> {
        if (task == 1)
          mischief();
        return task * 10;
      }));
  EXPECT_EQ(replies[0].value, 0);
  EXPECT_EQ(replies[2].value, 20);
  return replies[1].death ? replies[1].death->how : "survives";
}

TEST(WorkerPoolTest, ReportsASignalOrAnExit) {
  EXPECT_EQ(deathBy([] {
              std::signal(SIGUSR1, SIG_DFL);
              std::raise(SIGUSR1);
            }),
            strsignal(SIGUSR1));
  EXPECT_EQ(deathBy([] { _exit(7); }), "exit 7");
}

TEST(WorkerPoolTest, EndsAWorkerThatEatsMemory) {
  EXPECT_EQ(deathBy([] {
              // Pages of one shared block count each time they are mapped.
              constexpr size_t size = 16 << 20;
              int block = memfd_create("block", 0);
              if (ftruncate(block, size) != 0)
                return;
              for (unsigned i = 0; i < 64; ++i)
                mmap(nullptr, size, PROT_READ, MAP_SHARED | MAP_POPULATE, block,
                     0);
              sleep(60);
            }),
            "out of memory");
}

TEST(WorkerPoolTest, ReplacesAWorkerThatRetires) {
  std::vector<Reply> replies =
      cantFail(runIsolated(3, 1, [](size_t task) -> Expected<json::Value> {
        if (task == 1)
          WorkerPool::retire();
        return getpid();
      }));
  EXPECT_EQ(replies[0].value, replies[1].value);
  EXPECT_NE(replies[1].value, replies[2].value);
}

TEST(WorkerPoolTest, EndsAWorkerThatSpins) {
  WorkerPool pool(1, [](json::Value) -> Expected<json::Value> {
    for (;;)
      getppid();
  });
  pool.busyLimit = std::chrono::seconds(0);
  pool.submit(0, nullptr);
  std::vector<Reply> replies;
  while (replies.empty())
    replies = cantFail(pool.wait(std::chrono::milliseconds(100)));
  EXPECT_TRUE(replies.front().death.value_or(Death()).hung);
}

TEST(WorkerPoolTest, RunsATaskAgainIfItsWorkerIsKilledFromOutside) {
  auto *kills =
      static_cast<int *>(mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  EXPECT_EQ(deathBy([&] {
              if (++*kills <= 3)
                std::raise(SIGKILL);
            }),
            "survives");
  EXPECT_EQ(*kills, 4);
  munmap(kills, sizeof(int));
}

} // namespace
