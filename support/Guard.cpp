#include "support/Guard.h"
#include "support/Diagnostics.h"
#include "support/Frames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <csetjmp>
#include <csignal>
#include <cstring>
#include <dlfcn.h>
#include <execinfo.h>
#include <sys/time.h>

using namespace llvm;

namespace firfuzz {

namespace {

constexpr int caughtSignals[] = {SIGSEGV, SIGBUS,  SIGABRT, SIGILL,
                                 SIGFPE,  SIGTRAP, SIGPROF};

/// One active call of guarded(), and how it ended. Handlers may not allocate.
struct Escape {
  sigjmp_buf target;
  bool isEscaping = false;
  int signal = 0;
  char message[256] = "";
  void *stack[64];
  int depth = 0;
};

thread_local Escape *innermost = nullptr;

/// Whether frames have been dropped, and what they held with them.
bool hasLeaked = false;

[[noreturn]] void escape(int signal, const char *message) {
  // Walking a ruined stack raises another signal.
  if (!std::exchange(innermost->isEscaping, true)) {
    innermost->signal = signal;
    std::strncpy(innermost->message, message, sizeof(innermost->message) - 1);
    innermost->depth = backtrace(innermost->stack, std::size(innermost->stack));
  }
  siglongjmp(innermost->target, 1);
}

void onSignal(int signal) {
  if (innermost)
    escape(signal, "");
  // Another thread, which has no guard: end as it would have.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Owns the process's handlers and processor-time alarm while it lives, and
/// gives them back, since fuzzing engines have their own.
class Handlers {
public:
  explicit Handlers(std::chrono::microseconds limit) {
    // A stack overflow leaves no room for a handler on the usual stack.
    static char spareStack[1 << 18];
    stack_t stack{.ss_sp = spareStack, .ss_size = sizeof(spareStack)};
    sigaltstack(&stack, &formerStack);
    struct sigaction action{};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (auto [signal, former] : zip(caughtSignals, formerActions))
      sigaction(signal, &action, &former);
    itimerval alarm{
        .it_value = {limit.count() / 1000000, limit.count() % 1000000}};
    setitimer(ITIMER_PROF, &alarm, &formerAlarm);
    if (innermost)
      return;
    install_fatal_error_handler(
        [](void *, const char *reason, bool) { escape(0, reason); });
    install_bad_alloc_error_handler(
        [](void *, const char *, bool) { escape(0, "runs out of memory"); });
    formerTerminate =
        std::set_terminate([] { escape(0, "an exception is not caught"); });
  }

  ~Handlers() {
    if (!innermost) {
      remove_fatal_error_handler();
      remove_bad_alloc_error_handler();
      std::set_terminate(formerTerminate);
    }
    setitimer(ITIMER_PROF, &formerAlarm, nullptr);
    for (auto [signal, former] : zip(caughtSignals, formerActions))
      sigaction(signal, &former, nullptr);
    sigaltstack(&formerStack, nullptr);
  }

private:
  struct sigaction formerActions[std::size(caughtSignals)];
  stack_t formerStack;
  itimerval formerAlarm;
  std::terminate_handler formerTerminate = nullptr;
};

} // namespace

static Failure describe(const Escape &ending, std::chrono::milliseconds limit) {
  if (ending.signal == SIGPROF)
    return {.kind = FailureKind::Hang,
            .cause = "does not end",
            .detail = "still running after " + itostr(limit.count()) +
                      " ms of processor time"};
  Failure crash{.kind = FailureKind::Crash,
                .cause = causeOfMessage(ending.message),
                .detail = ending.message,
                .frames = nameFrames({ending.stack, size_t(ending.depth)}),
                .mode =
                    failureOfMessage(FailureKind::Crash, ending.message).mode};
  if (ending.signal) {
    crash.cause = strsignal(ending.signal);
    if (!crash.frames.empty())
      crash.cause += " in " + crash.frames.front();
    crash.detail = crash.cause;
  }
  return crash;
}

std::optional<Failure> guarded(function_ref<void()> body,
                               std::chrono::milliseconds limit) {
  // The first call loads the unwinder, which a signal handler cannot do.
  [[maybe_unused]] static int loaded = [] {
    void *frame;
    return backtrace(&frame, 1);
  }();

  Escape ending;
  Escape *outer = innermost;
  const void *prettyStack = SavePrettyStackState();
  {
    Handlers handlers(limit);
    if (sigsetjmp(ending.target, /*savemask=*/0) == 0) {
      innermost = &ending;
      body();
      innermost = outer;
      return std::nullopt;
    }
    innermost = outer;
  }
  RestorePrettyStackState(prettyStack);
  hasLeaked = true;
  return describe(ending, limit);
}

// The sanitizers ask these, in a build that has them.
extern "C" int __lsan_is_turned_off() { return hasLeaked; }
extern "C" const char *__asan_default_options() {
  // LLVM's allocators would poison memory in inline code, and the packaged
  // libraries would hand it out again without telling the sanitizer.
  return "allow_user_poisoning=0:quarantine_size_mb=64";
}
extern "C" const char *__asan_default_suppressions() {
  // Packaged code is checked only where it calls the C library. A report there
  // would end the process, on a bug that other builds survive as a finding.
  return "interceptor_via_lib:libMLIR\n";
}

/// Stands in for the C library's, so that guarded code cannot end the process.
extern "C" void exit(int status) noexcept {
  if (innermost)
    escape(0, "ends the process");
  reinterpret_cast<void (*)(int)>(dlsym(RTLD_NEXT, "exit"))(status);
  llvm_unreachable("exit returned");
}

} // namespace firfuzz
