// Runs tasks in forked processes. A worker that dies is replaced and its task
// is run again, so a death is reported only if the task itself causes it.

#ifndef FIRFUZZ_SUPPORT_WORKERPOOL_H
#define FIRFUZZ_SUPPORT_WORKERPOOL_H

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"
#include <chrono>
#include <functional>
#include <list>
#include <map>
#include <optional>

namespace firfuzz {

/// How a task keeps killing its workers.
struct Death {
  /// The last one given to WorkerPool::beginStep().
  unsigned step = 0;
  bool hung = false;
  /// As in `Segmentation fault`.
  std::string how;
};

/// What came of a task: a death, an error or a value.
struct Reply {
  uint64_t ticket = 0;
  std::optional<Death> death;
  std::string error;
  llvm::json::Value value = nullptr;

  /// The value, or either kind of failure as an error.
  llvm::Expected<llvm::json::Value> take();
};

/// Workers are copies of this process as it is when they start, so it must have
/// one thread. They end with the pool, or when this process dies.
class WorkerPool {
public:
  using Work =
      std::function<llvm::Expected<llvm::json::Value>(llvm::json::Value task)>;

  /// A worker is killed once a step has taken `stepLimit`. Subjects have their
  /// own, much shorter limits, but one step may be the reduction of a Fortran
  /// program or of a hang, on a loaded machine.
  WorkerPool(unsigned jobs, Work work,
             std::chrono::seconds stepLimit = std::chrono::minutes(15));
  ~WorkerPool();

  /// Tasks start in the order of their tickets, which must differ.
  void submit(uint64_t ticket, const llvm::json::Value &task);

  /// Returns the replies that come within `timeout`, as soon as there is one or
  /// a signal arrives. Fails if no process can be started.
  llvm::Expected<std::vector<Reply>> wait(std::chrono::milliseconds timeout);

  /// Work calls this as it goes, to show that it is alive and where it is.
  static void beginStep(unsigned step);
  /// Work calls this to have its worker replaced once the task is done.
  static void retire();

  /// A worker is also killed once a step has taken this much of its own
  /// processor time.
  std::chrono::seconds busyLimit = std::chrono::seconds::max();

private:
  struct Task {
    std::string text;
    /// The weight of the deaths so far, by step.
    std::map<unsigned, unsigned> blame;
  };
  class Worker;

  llvm::Error dispatch();
  std::optional<Reply> bury(Worker &worker, std::optional<Death> overrun);

  unsigned jobs;
  Work work;
  std::chrono::seconds stepLimit;
  /// Those that have no reply yet, by ticket.
  std::map<uint64_t, Task> waiting, running;
  std::list<Worker> workers;
};

/// Whether a process holds far more memory than any program should take.
bool isRunningAway(int pid);

/// How long runIsolated() waits.
struct Patience {
  /// For each call.
  std::chrono::seconds limit = std::chrono::minutes(5);
  /// Once this says so, the replies that are missing are errors.
  std::function<bool()> shouldStop = [] { return false; };
};

/// Calls `work` for each number below `count`, in workers, and returns the
/// replies in that order.
llvm::Expected<std::vector<Reply>>
runIsolated(size_t count, unsigned jobs,
            std::function<llvm::Expected<llvm::json::Value>(size_t)> work,
            const Patience &patience = {});

} // namespace firfuzz

#endif // FIRFUZZ_SUPPORT_WORKERPOOL_H
