#include "subjects/flang/Build.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace llvm;

namespace firfuzz {

/// Enough of an output to see what went wrong.
constexpr size_t shownLines = 8, shownColumns = 300;
/// Enough of a stack to tell crashes apart.
constexpr size_t maxFrames = 8;

static std::string excerpt(StringRef text) {
  std::string shown;
  size_t count = 0;
  for (StringRef line : split(text, '\n')) {
    if (line.trim().empty())
      continue;
    if (++count > shownLines)
      return shown + "\n  ...";
    shown += "\n  " + line.take_front(shownColumns).str();
  }
  return shown;
}

/// The frames below the signal handler in LLVM's unsymbolized stack dump. Flang
/// is stripped, so most go by their offset in a page, which loading keeps.
static std::vector<std::string> framesIn(StringRef messages) {
  static const Regex frame("^[0-9]+ +([^ ]+) +0x([0-9a-f]+) ?([^(<]*)");
  std::vector<std::string> frames;
  bool isInHandler = true;
  for (StringRef line : split(messages, '\n')) {
    SmallVector<StringRef> parts;
    if (frames.size() == maxFrames || !frame.match(line, &parts))
      continue;
    StringRef name = parts[3].split(" + ").first;
    if (parts[1].starts_with("libc.so"))
      isInHandler = false;
    else if (!isInHandler)
      frames.push_back(name.empty()
                           ? (parts[1] + " ..." + parts[2].take_back(3)).str()
                           : name.str());
  }
  return frames;
}

static bool ranOutOfTime(const ProcessResult &result) {
  return result.ending == ProcessResult::TimedOut ||
         StringRef(result.signal).starts_with("CPU time");
}

Build Build::ofFailedCompiler(const ProcessResult &result) {
  StringRef messages = result.errors;
  // A diagnostic quotes the source, which may hold any of the words below.
  static const Regex inSource(
      "^error: (Semantic errors|Could not (parse|scan))", Regex::Newline);
  if (inSource.match(messages))
    return {.rejection = result.errors};

  auto after = [&](StringRef marker) {
    return messages.split(marker).second.split('\n').first;
  };
  StringRef signal =
      result.ending == ProcessResult::Signalled
          ? StringRef(result.signal)
          : after("unable to execute command: ").split(" (").first;
  if (ranOutOfTime(result) || signal.starts_with("CPU time"))
    return {.breakdown = Failure{.kind = FailureKind::Hang,
                                 .cause = "the compiler does not end",
                                 .detail = "The compiler does not end."}};

  // MLIR's errors have a location in front, and Flang adds its own source's.
  StringRef located = after("error: loc(").split("): ").second;
  std::optional<Failure> failure;
  if (StringRef check = after("fatal internal error: "); !check.empty())
    failure = failureOfMessage(FailureKind::Crash, check.split(" at ").first);
  else if (!located.empty())
    failure = failureOfMessage(messages.contains("LLVM ERROR") ||
                                       located.contains("not yet implemented")
                                   ? FailureKind::Crash
                                   : FailureKind::InvalidIR,
                               located);
  else if (messages.contains("LLVM ERROR: ") ||
           messages.contains("not yet implemented"))
    failure = failureOfMessage(FailureKind::Crash, errorIn(messages));
  else if (messages.contains("Lowering to LLVM IR failed") ||
           messages.contains("verification of lowering"))
    failure = failureOfMessage(FailureKind::InvalidIR, errorIn(messages));
  else if (!signal.empty()) {
    failure = failureOfMessage(FailureKind::Crash, signal);
    failure->frames = framesIn(messages);
  }
  if (!failure)
    return {.rejection = messages.empty() ? "it fails without a message"
                                          : result.errors};
  failure->detail = "The compiler fails:" + excerpt(failure->detail);
  return {.breakdown = failure};
}

std::optional<Failure> Build::failure() const {
  if (!rejection.empty()) {
    // Flang's first error only says that there are others.
    StringRef message = rejection;
    if (message.starts_with("error: Semantic errors"))
      message = message.split('\n').second;
    Failure refusal = failureOfMessage(
        FailureKind::Refusal,
        compiles ? "the linker rejects the program" : errorIn(message));
    refusal.detail = (compiles ? "The program does not link:"
                               : "The compiler rejects the program:") +
                     excerpt(message);
    if (compiles)
      refusal.mode = FailureMode::Link;
    return refusal;
  }
  if (!run || run->succeeded())
    return breakdown;
  // One cause for all endings: which it is often depends on stale memory.
  return Failure{.kind = hangs() ? FailureKind::Hang : FailureKind::WrongCode,
                 .cause =
                     hangs() ? "the program does not end" : "the program fails",
                 .detail = "The program " + account(),
                 .mode = FailureMode::Run};
}

bool showsWhenRun(const Failure &failure) {
  return failure.mode == FailureMode::Run;
}

bool Build::endsLike(const Build &other) const {
  return run && other.run && run->ending == other.run->ending &&
         (run->ending != ProcessResult::Exited ||
          run->status == other.run->status);
}

bool Build::hangs() const { return run && ranOutOfTime(*run); }

namespace {
struct PrintedReal {
  double value;
  /// What a one in its last place is worth.
  double unit;
};
} // namespace

static std::optional<PrintedReal> realOf(StringRef word) {
  std::string text = word.lower();
  replace(text, 'd', 'e');
  auto [digits, exponent] = StringRef(text).split('e');
  double value;
  int power = 0;
  exponent.consume_front("+");
  if (!digits.contains('.') || !to_float(text, value) ||
      (!exponent.empty() && !to_integer(exponent, power, 10)))
    return std::nullopt;
  return PrintedReal{
      value, std::pow(10.0, power - int(digits.split('.').second.size()))};
}

static bool isSameWord(StringRef first, StringRef second) {
  // Single precision holds six digits.
  constexpr double tolerance = 1e-5;
  auto brief = [](StringRef word) {
    word.consume_front("+");
    word.consume_back("inity");
    return word;
  };
  if (brief(first) == brief(second))
    return true;
  std::optional<PrintedReal> a = realOf(first), b = realOf(second);
  if (!a || !b)
    return false;
  // A format rounds, but `1.` and `2.` are as short as they are exact.
  double rounding = a->unit == b->unit && a->unit < std::abs(a->value) / 100
                        ? 1.5 * a->unit
                        : 0;
  return std::abs(a->value - b->value) <=
         std::max(tolerance * std::abs(a->value), rounding);
}

static SmallVector<StringRef> wordsOf(const Build &build) {
  SmallVector<StringRef> words;
  if (build.run)
    SplitString(build.run->output, words, " \t\r\n(,)");
  return words;
}

BitVector Build::differingWords(const Build &other, bool exactly) const {
  SmallVector<StringRef> words = wordsOf(*this), others = wordsOf(other);
  BitVector differing(std::max(words.size(), others.size()), true);
  // A long line may be broken anywhere.
  if (words.size() != others.size() && join(words, "") == join(others, ""))
    return {};
  for (auto [position, pair] : enumerate(zip(words, others))) {
    auto [word, like] = pair;
    if (exactly ? word == like : isSameWord(word, like))
      differing.reset(position);
    else if (words.size() != others.size())
      break;
  }
  return differing;
}

bool Build::hasRealsAt(const BitVector &positions) const {
  SmallVector<StringRef> words = wordsOf(*this);
  return any_of(positions.set_bits(), [&](unsigned position) {
    return position < words.size() && realOf(words[position]);
  });
}

bool Build::printsLike(const Build &other) const {
  return run && other.run && differingWords(other).none();
}

std::string Build::account() const {
  if (!run)
    return failure() ? "is not built:" + excerpt(failure()->detail)
                     : "is not run.";
  std::string ending = ranOutOfTime(*run) ? "runs out of time"
                       : run->ending == ProcessResult::Signalled
                           ? "is ended by a signal (" + run->signal + ")"
                           : "exits with status " + std::to_string(run->status);
  std::string printed = excerpt(run->output + "\n" + run->errors);
  return ending + (printed.empty() ? "." : ", and prints:" + printed);
}

} // namespace firfuzz
