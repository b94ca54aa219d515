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
#include <gnu/libc-version.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

using namespace llvm;

namespace firfuzz {

namespace {

constexpr int caughtSignals[] = {SIGSEGV, SIGBUS,  SIGABRT, SIGILL,
                                 SIGFPE,  SIGTRAP, SIGPROF};

/// One active call of guarded(), and how it ended. Handlers may not allocate.
struct Escape {
  sigjmp_buf target;
  function_ref<void()> body;
  /// How many guards are around this one.
  unsigned level = 0;
  unsigned attempts = 0, delays = 0;
  int signal = 0;
  char message[256] = "";
  void *stack[64];
  int depth = 0;
};

/// The fault itself, one in walking the stack, and the alarm in the midst.
constexpr unsigned maxAttempts = 3;
/// The hang itself may be in the C library.
constexpr unsigned maxDelays = 100;

thread_local Escape *innermost = nullptr;

/// Whether frames have been dropped, and what they held with them.
bool hasLeaked = false;

[[noreturn]] void escape(int signal, const char *message) {
  // Walking a ruined stack raises another signal.
  if (innermost->attempts++ == 0) {
    innermost->signal = signal;
    std::strncpy(innermost->message, message, sizeof(innermost->message) - 1);
    innermost->depth = backtrace(innermost->stack, std::size(innermost->stack));
  }
  siglongjmp(innermost->target, 1);
}

/// Whether a signal came while the C library ran.
bool isInLibc(const ucontext_t &interrupted) {
#ifdef __x86_64__
  auto code = interrupted.uc_mcontext.gregs[REG_RIP];
#else
  auto code = interrupted.uc_mcontext.pc;
#endif
  dl_find_object own, libc;
  return _dl_find_object(reinterpret_cast<void *>(code), &own) == 0 &&
         _dl_find_object(const_cast<char *>(gnu_get_libc_version()), &libc) ==
             0 &&
         own.dlfo_link_map == libc.dlfo_link_map;
}

void onSignal(int signal, siginfo_t *, void *interrupted) {
  // To leave `malloc` half way would ruin the heap, so the alarm waits a tick.
  if (signal == SIGPROF && innermost && innermost->delays < maxDelays &&
      isInLibc(*static_cast<ucontext_t *>(interrupted))) {
    ++innermost->delays;
    itimerval soon{.it_interval = {.tv_sec = 1}, .it_value = {.tv_usec = 1}};
    setitimer(ITIMER_PROF, &soon, nullptr);
    return;
  }
  if (innermost && innermost->attempts < maxAttempts)
    escape(signal, "");
  // Another thread, which has no guard, or a guard that is ruined itself: end
  // as it would have.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Owns the process's handlers and processor-time alarm while it lives, and
/// gives them back, since fuzzing engines have their own.
class Handlers {
public:
  explicit Handlers(std::chrono::microseconds limit) {
    if (!innermost)
      install();
    // It repeats, since the handler's walk of a ruined stack may not end.
    itimerval alarm{
        .it_interval = {.tv_sec = 1},
        .it_value = {limit.count() / 1000000, limit.count() % 1000000}};
    setitimer(ITIMER_PROF, &alarm, &formerAlarm);
  }

  ~Handlers() {
    setitimer(ITIMER_PROF, &formerAlarm, nullptr);
    if (!innermost)
      restore();
  }

private:
  void install() {
    // A stack overflow leaves no room for a handler on the usual stack.
    static char spareStack[1 << 18];
    stack_t stack{.ss_sp = spareStack, .ss_size = sizeof(spareStack)};
    sigaltstack(&stack, &formerStack);
    struct sigaction action{};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_SIGINFO | SA_RESTART;
    for (auto [signal, former] : zip(caughtSignals, formerActions))
      sigaction(signal, &action, &former);
    install_fatal_error_handler(
        [](void *, const char *reason, bool) { escape(0, reason); });
    install_bad_alloc_error_handler(
        [](void *, const char *, bool) { escape(0, "runs out of memory"); });
    formerTerminate =
        std::set_terminate([] { escape(0, "an exception is not caught"); });
  }

  void restore() {
    remove_fatal_error_handler();
    remove_bad_alloc_error_handler();
    std::set_terminate(formerTerminate);
    for (auto [signal, former] : zip(caughtSignals, formerActions))
      sigaction(signal, &former, nullptr);
    sigaltstack(&formerStack, nullptr);
  }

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
  Failure crash = failureOfMessage(FailureKind::Crash, ending.message);
  crash.frames = nameFrames({ending.stack, size_t(ending.depth)});
  if (ending.signal) {
    // A wild address gives either, by its value.
    crash.cause = strsignal(ending.signal == SIGBUS ? SIGSEGV : ending.signal);
    if (!crash.frames.empty())
      crash.cause += " in " + crash.frames.front();
    crash.detail = crash.cause;
  }
  return crash;
}

/// A crash inside `malloc` leaves its lock taken, so that the next call would
/// sleep for ever. This ends such a process, and a campaign starts another.
static void requireUsableHeap() {
  struct sigaction giveUp{}, formerAction;
  giveUp.sa_handler = [](int) {
    constexpr StringLiteral text = "firfuzz: a subject crashed inside malloc\n";
    (void)write(STDERR_FILENO, text.data(), text.size());
    raise(SIGKILL);
  };
  itimerval patience{.it_value = {.tv_sec = 2}}, formerAlarm;
  sigaction(SIGALRM, &giveUp, &formerAction);
  setitimer(ITIMER_REAL, &patience, &formerAlarm);
  // A small block would come from the thread's cache, which has no lock.
  void *volatile block = std::malloc(4096);
  std::free(block);
  setitimer(ITIMER_REAL, &formerAlarm, nullptr);
  sigaction(SIGALRM, &formerAction, nullptr);
}

static void guardedBody() { innermost->body(); }

/// Code that overruns an array on the stack would otherwise go on into the
/// guard's own frame and its callers', and leave nothing to return to.
static void runOnOwnStack() {
  // The sanitizer does not follow a change of stacks, and sees an overrun
  // first.
  if (LLVM_ADDRESS_SANITIZER_BUILD)
    return guardedBody();
  constexpr size_t moat = 1 << 20;
  static const size_t size = [] {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    return std::clamp<size_t>(limit.rlim_cur, 8 << 20, 256 << 20);
  }();
  static SmallVector<char *> stacks;
  if (innermost->level == stacks.size()) {
    void *all = mmap(nullptr, size + 2 * moat, PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (all == MAP_FAILED)
      report_bad_alloc_error("no address space for a stack");
    stacks.push_back(static_cast<char *>(all) + moat);
    mprotect(stacks.back(), size, PROT_READ | PROT_WRITE);
  }
  ucontext_t outside, inside;
  getcontext(&inside);
  inside.uc_stack = {.ss_sp = stacks[innermost->level], .ss_size = size};
  inside.uc_link = &outside;
  makecontext(&inside, guardedBody, 0);
  swapcontext(&outside, &inside);
}

std::optional<Failure> guarded(function_ref<void()> body,
                               std::chrono::milliseconds limit) {
  // The first call loads the unwinder, which a signal handler cannot do.
  [[maybe_unused]] static int loaded = [] {
    void *frame;
    return backtrace(&frame, 1);
  }();

  Escape *outer = innermost;
  Escape ending{.body = body, .level = outer ? outer->level + 1 : 0};
  const void *prettyStack = SavePrettyStackState();
  {
    Handlers handlers(limit);
    if (sigsetjmp(ending.target, /*savemask=*/0) == 0) {
      innermost = &ending;
      runOnOwnStack();
      innermost = outer;
      return std::nullopt;
    }
    innermost = outer;
  }
  RestorePrettyStackState(prettyStack);
  hasLeaked = true;
  requireUsableHeap();
  return describe(ending, limit);
}

unsigned activeGuards() { return innermost ? innermost->level + 1 : 0; }

void explainAbort(Failure &crash, StringRef diagnostic) {
  if (crash.detail != "aborting" || diagnostic.empty())
    return;
  Failure explained = failureOfMessage(FailureKind::Crash, diagnostic);
  crash.cause = explained.cause;
  crash.detail = explained.detail;
  crash.mode = explained.mode;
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
