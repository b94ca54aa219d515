#include "support/Process.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace firfuzz {

using namespace std::chrono;

/// Starts `words` as the leader of a new process group. Returns an errno.
static int spawn(ArrayRef<std::string> words, int output, int errors,
                 pid_t &pid) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  scope_exit destroy([&] { posix_spawn_file_actions_destroy(&actions); });
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null",
                                   O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  SmallVector<char *> arguments;
  for (const std::string &word : words)
    arguments.push_back(const_cast<char *>(word.c_str()));
  arguments.push_back(nullptr);
  return posix_spawnp(&pid, arguments.front(), &actions, &attributes,
                      arguments.data(), environ);
}

/// Of a running process and those below it, as a wrapper has its tool.
static nanoseconds processorTimeOf(pid_t pid) {
  clockid_t clock;
  timespec own{};
  if (clock_getcpuclockid(pid, &clock) == 0)
    clock_gettime(clock, &own);
  nanoseconds sum = seconds(own.tv_sec) + nanoseconds(own.tv_nsec);
  std::ifstream children(formatv("/proc/{0}/task/{0}/children", pid).str());
  for (pid_t child; children >> child;)
    sum += processorTimeOf(child);
  return sum;
}

/// Appends what has arrived, as far as `text` is within `most`. Returns whether
/// anything had.
static bool receive(pollfd &stream, std::string &text, size_t most) {
  char buffer[1 << 16];
  ssize_t size = stream.revents ? read(stream.fd, buffer, sizeof(buffer)) : -1;
  if (size == 0)
    stream.fd = -1;
  if (size > 0 && text.size() <= most)
    text.append(buffer, size);
  return size > 0;
}

/// Reads the streams of `pid` until it has ended, or must be ended.
static void watch(pid_t pid, int output, int errors, seconds limit,
                  milliseconds silence, ProcessResult &result) {
  int ending = syscall(SYS_pidfd_open, pid, 0);
  scope_exit closeEnding([&] { close(ending); });
  pollfd events[] = {{output, POLLIN}, {errors, POLLIN}, {ending, POLLIN}};
  steady_clock::time_point since = steady_clock::now();
  // Looking at the processor time costs, so it waits until there is a pause.
  constexpr milliseconds pause(20);
  std::optional<nanoseconds> atPause;
  for (steady_clock::time_point lastLook = since;;) {
    if (poll(events, std::size(events), pause.count()) < 0)
      continue;
    bool printed = receive(events[0], result.output, maxOutputBytes);
    bool complained = receive(events[1], result.errors, maxErrorBytes);
    if (events[2].revents && !printed && !complained)
      return;
    // Children that outlive it could keep its streams busy.
    if (events[2].revents)
      kill(-pid, SIGKILL);
    if (result.output.size() > maxOutputBytes) {
      result.ending = ProcessResult::Signalled;
      result.signal = "Output limit exceeded";
      return;
    }
    steady_clock::time_point now = steady_clock::now();
    bool isLate = now - since > limit;
    if (silence.count() && printed) {
      since = lastLook = now;
      atPause.reset();
    } else if (silence.count() && now - lastLook >= pause) {
      lastLook = now;
      nanoseconds used = processorTimeOf(pid);
      atPause = atPause.value_or(used);
      isLate |= used - *atPause > silence;
    }
    if (isLate) {
      result.ending = ProcessResult::TimedOut;
      return;
    }
  }
}

Expected<ProcessResult> runProcess(ArrayRef<StringRef> command, seconds limit,
                                   unsigned megabytes, milliseconds silence) {
  ErrorOr<std::string> program = sys::findProgramByName(command.front());
  if (!program || !sys::fs::can_execute(*program))
    return createStringError("cannot find a program '" + command.front() + "'");
  if (Error error = scratchFolder().takeError())
    return error;
  std::vector<std::string> words = {"prlimit", "--core=0"};
  if (megabytes)
    words.push_back("--data=" + utostr(uint64_t(megabytes) << 20));
  append_values(words, "--", *program);
  words.insert(words.end(), command.begin() + 1, command.end());

  int output[2] = {-1, -1}, errors[2] = {-1, -1};
  scope_exit closeStreams([&] {
    close(output[0]);
    close(errors[0]);
  });
  pid_t pid = 0;
  int error = pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0
                  ? errno
                  : spawn(words, output[1], errors[1], pid);
  close(output[1]);
  close(errors[1]);
  if (error)
    return createStringError("cannot run '" + *program +
                             "': " + sys::StrError(error));

  killOnExit(pid);
  ProcessResult result;
  watch(pid, output[0], errors[0], limit, silence, result);
  kill(-pid, SIGKILL);
  killOnExit(0);
  int status = 0;
  rusage usage{};
  sys::RetryAfterSignal(-1, wait4, pid, &status, 0, &usage);
  for (timeval time : {usage.ru_utime, usage.ru_stime})
    result.processorTime +=
        seconds(time.tv_sec) + milliseconds(time.tv_usec / 1000);
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -2;
  if (result.ending == ProcessResult::Exited && WIFSIGNALED(status)) {
    result.ending = ProcessResult::Signalled;
    result.signal = strsignal(WTERMSIG(status));
  }
  // This is how `prlimit` says that it could not start the program.
  if (result.ending == ProcessResult::Exited &&
      (result.status == 126 || result.status == 127) &&
      StringRef(result.errors).starts_with("prlimit: "))
    return createStringError("cannot run '" + *program +
                             "': " + StringRef(result.errors).rtrim());
  return result;
}

} // namespace firfuzz
