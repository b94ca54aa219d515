// A task and its reply are one line of JSON each, over a pair of sockets.

#include "support/WorkerPool.h"
#include "support/Files.h"
#include "support/Scratch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <atomic>
#include <csignal>
#include <cstring>
#include <fstream>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using Clock = std::chrono::steady_clock;

namespace firfuzz {

/// Crashed subjects leak what they held. A worker that has grown by this many
/// kilobytes retires, which keeps it well under 1 GB.
constexpr long maxGrowth = 256 << 10;

/// One that holds this many bytes in the middle of a step is running away. It
/// is ended before the system has to pick a victim.
constexpr size_t maxMemory = size_t(900) << 20;

/// A step is at fault once its deaths weigh this much: two of a worker's own,
/// or twenty by a signal from outside, which is rarely the program's doing.
constexpr unsigned guilty = 20;

/// In a worker: where its supervisor reads the current step.
static std::atomic<unsigned> *sharedStep = nullptr;
static bool isRetiring = false;

static void sendAll(int socket, StringRef text) {
  while (!text.empty()) {
    ssize_t sent = sys::RetryAfterSignal(-1, send, socket, text.data(),
                                         text.size(), MSG_NOSIGNAL);
    // The other side has died, and reading will tell.
    if (sent < 0)
      return;
    text = text.drop_front(sent);
  }
}

/// Appends what has arrived. Returns false at the end of the stream.
static bool receive(int socket, std::string &text) {
  char buffer[1 << 16];
  ssize_t size =
      sys::RetryAfterSignal(-1, read, socket, +buffer, sizeof(buffer));
  text.append(buffer, std::max<ssize_t>(size, 0));
  return size > 0;
}

bool isRunningAway(int pid) {
  size_t mapped = 0, resident = 0;
  std::ifstream(formatv("/proc/{0}/statm", pid).str()) >> mapped >> resident;
  return resident * getpagesize() > maxMemory;
}

static long peakMemory() {
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

[[noreturn]] static void serve(int socket, pid_t supervisor,
                               const WorkerPool::Work &work) {
  // In a group of its own, neither it nor its tools see a terminal's Ctrl-C.
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGINT, SIG_DFL);
  std::signal(SIGTERM, SIG_DFL);
  long startMemory = peakMemory();
  isRetiring = false;

  for (std::string line; getppid() == supervisor && receive(socket, line);) {
    if (!line.ends_with('\n'))
      continue;
    json::Object reply;
    if (auto value = work(cantFail(json::parse(std::exchange(line, {})))))
      reply["value"] = std::move(*value);
    else
      reply["error"] = displayable(toString(value.takeError()));
    reply["retire"] = isRetiring || peakMemory() - startMemory > maxGrowth;
    sendAll(socket, formatv("{0}\n", json::Value(std::move(reply))).str());
  }
  // Destructors and buffers here are copies of the supervisor's.
  _exit(0);
}

class WorkerPool::Worker {
public:
  Worker() = default;
  Worker(const Worker &) = delete;
  ~Worker() {
    stop();
    close(socket);
    munmap(step, sizeof(*step));
  }

  Error start(const Work &work) {
    // So that its temporary files lie among this process's.
    if (Error error = scratchFolder().takeError())
      return error;
    void *page = mmap(nullptr, sizeof(*step), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int ends[2];
    if (page == MAP_FAILED ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
      return createStringError("cannot start a worker: " + sys::StrError());
    step = new (page) std::atomic<unsigned>;
    socket = ends[0];
    pid_t supervisor = getpid();
    pid = fork();
    if (pid == 0) {
      sharedStep = step;

      serve(ends[1], supervisor, work);
    }
    close(ends[1]);
    if (pid < 0)
      return createStringError("cannot start a worker: " + sys::StrError());
    setpgid(pid, pid);
    return Error::success();
  }

  /// Ends it and its tools, and returns its wait status.
  int stop() {
    int status = 0;
    if (pid > 0) {
      kill(-pid, SIGKILL);
      sys::RetryAfterSignal(-1, waitpid, std::exchange(pid, 0), &status, 0);
    }
    return status;
  }
  bool stopped() const { return pid <= 0; }

  void assign(uint64_t task, StringRef text) {
    ticket = task;
    *step = lastStep = 0;
    noteProgress();
    sendAll(socket, text);
  }

  /// Why it must be ended, if it must.
  std::optional<Death> overrun(Clock::duration stepLimit,
                               std::chrono::seconds busyLimit) {
    if (unsigned now = *step; std::exchange(lastStep, now) != now)
      noteProgress();
    Clock::duration spent = Clock::now() - lastProgress;
    // Most steps are over before they could use much, and looking costs.
    if (!ticket || spent < std::chrono::milliseconds(200))
      return std::nullopt;
    if (spent > stepLimit || processorTime() - timeAtProgress > busyLimit)
      return Death{lastStep, /*hung=*/true, "no progress"};
    if (isRunningAway(pid))
      return Death{lastStep, /*hung=*/false, "out of memory"};
    return std::nullopt;
  }

  int socket = -1;
  std::atomic<unsigned> *step = nullptr;
  std::optional<uint64_t> ticket;
  std::string received;

private:
  /// Without that of its tools.
  std::chrono::seconds processorTime() const {
    clockid_t clock;
    timespec time{};
    if (clock_getcpuclockid(pid, &clock) == 0)
      clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec);
  }
  void noteProgress() {
    lastProgress = Clock::now();
    timeAtProgress = processorTime();
  }

  pid_t pid = 0;
  unsigned lastStep = 0;
  Clock::time_point lastProgress;
  std::chrono::seconds timeAtProgress{};
};

Expected<json::Value> Reply::take() {
  if (death)
    return createStringError("the worker died: " + death->how);
  if (!error.empty())
    return createStringError(error);
  return std::move(value);
}

WorkerPool::WorkerPool(unsigned jobs, Work work, std::chrono::seconds stepLimit)
    : jobs(jobs), work(std::move(work)), stepLimit(stepLimit) {}

WorkerPool::~WorkerPool() = default;

void WorkerPool::beginStep(unsigned step) {
  if (sharedStep)
    *sharedStep = step;
}

void WorkerPool::retire() { isRetiring = true; }

void WorkerPool::submit(uint64_t ticket, const json::Value &task) {
  waiting[ticket] = {formatv("{0}\n", task)};
}

Error WorkerPool::dispatch() {
  workers.remove_if([](const Worker &worker) { return worker.stopped(); });
  while (!waiting.empty() && running.size() < jobs) {
    auto idle = find_if(workers, [](const Worker &w) { return !w.ticket; });
    if (idle == workers.end()) {
      idle = workers.emplace(idle);
      if (Error error = idle->start(work))
        return error;
    }
    auto task = running.insert(waiting.extract(waiting.begin())).position;
    idle->assign(task->first, task->second.text);
  }
  return Error::success();
}

std::optional<Reply> WorkerPool::bury(Worker &worker,
                                      std::optional<Death> overrun) {
  int status = worker.stop();
  if (!worker.ticket)
    return std::nullopt;
  int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  bool fromOutside =
      !overrun && is_contained({SIGKILL, SIGTERM, SIGINT, SIGHUP}, signal);

  auto task = running.extract(*worker.ticket);
  unsigned &blame = task.mapped().blame[*worker.step];
  // Waiting out a step once is enough.
  blame += fromOutside ? 1 : overrun && overrun->hung ? guilty : guilty / 2;
  if (blame < guilty) {
    waiting.insert(std::move(task));
    return std::nullopt;
  }
  std::string how = signal ? strsignal(signal)
                           : formatv("exit {0}", WEXITSTATUS(status)).str();
  return Reply{*worker.ticket,
               overrun.value_or(Death{*worker.step, /*hung=*/false, how})};
}

Expected<std::vector<Reply>>
WorkerPool::wait(std::chrono::milliseconds timeout) {
  if (Error error = dispatch())
    return error;
  std::vector<pollfd> sockets;
  for (const Worker &worker : workers)
    sockets.push_back({.fd = worker.socket, .events = POLLIN});
  std::vector<Reply> replies;
  if (poll(sockets.data(), sockets.size(), timeout.count()) < 0)
    return replies;

  for (auto [worker, socket] : zip(workers, sockets)) {
    auto overrun =
        socket.revents ? std::nullopt : worker.overrun(stepLimit, busyLimit);
    if (overrun ||
        (socket.revents && !receive(worker.socket, worker.received))) {
      if (std::optional<Reply> reply = bury(worker, overrun))
        replies.push_back(std::move(*reply));
    } else if (worker.received.ends_with('\n')) {
      Expected<json::Value> message =
          json::parse(std::exchange(worker.received, {}));
      if (!message)
        return message.takeError();
      json::Object &fields = *message->getAsObject();
      running.erase(*worker.ticket);
      replies.push_back({.ticket = *std::exchange(worker.ticket, std::nullopt),
                         .error = fields.getString("error").value_or("").str(),
                         .value = std::move(fields["value"])});
      if (fields.getBoolean("retire") == true)
        worker.stop();
    }
  }
  // Workers need not wait while the caller reads the replies.
  if (Error error = dispatch())
    return error;
  return replies;
}

Expected<std::vector<Reply>>
runIsolated(size_t count, unsigned jobs,
            std::function<Expected<json::Value>(size_t)> work,
            const Patience &patience) {
  WorkerPool pool(
      jobs, [&](json::Value task) { return work(*task.getAsUINT64()); },
      patience.limit);
  for (uint64_t i = 0; i < count; ++i)
    pool.submit(i, i);
  std::vector<Reply> all(count, Reply{.error = "there was no time left"});
  while (count && !patience.shouldStop()) {
    Expected<std::vector<Reply>> replies =
        pool.wait(std::chrono::milliseconds(100));
    if (!replies)
      return replies.takeError();
    count -= replies->size();
    for (Reply &reply : *replies)
      all[reply.ticket] = std::move(reply);
  }
  return all;
}

} // namespace firfuzz
