#include "subjects/tool/OptTool.h"
#include "ir/Extensions.h"
#include "subjects/Subject.h"
#include "support/Diagnostics.h"
#include "support/Guard.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;

namespace firfuzz {

using std::chrono::milliseconds;

/// The clock also runs while the machine is busy with other things.
constexpr std::chrono::seconds toolLimit = 2 * hangLimit;

/// A tool that wants more is running away. Its allocation then fails.
constexpr unsigned toolMegabytes = 900;

/// Results that were fetched and never asked for are dropped at this many.
constexpr size_t maxResults = 4096;

constexpr StringLiteral splitMarker = "// -----";

OptTool &OptTool::of(const CommandLine &command) {
  // Symbolizing a crash would take longer than all the rest.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/false);
  static std::map<CommandLine, OptTool> tools;
  return tools.try_emplace(command, OptTool(command)).first->second;
}

static bool isGeneric(StringRef text) {
  return text.contains("\"builtin.module\"(");
}

static std::string keyOf(StringRef passes, StringRef text) {
  return (passes + "\n" + text).str();
}

/// The line of `file` that a diagnostic names, or zero. Releases before 22 give
/// it as `FILE:START offset :LINE`, counting from the start of its module.
static unsigned lineIn(StringRef diagnostic, StringRef file) {
  StringRef rest = diagnostic.split(file).second.ltrim('"');
  unsigned line = 0, offset = 1;
  if (rest.consume_front(":") && !rest.consumeInteger(10, line) &&
      rest.consume_front(" offset :"))
    rest.consumeInteger(10, offset);
  return line + offset - 1;
}

Expected<ProcessResult> OptTool::start(StringRef passes,
                                       const ScratchFile &file, size_t size,
                                       ArrayRef<std::string> flags) const {
  std::string pipeline = ("--pass-pipeline=" + passes).str();
  auto words = to_vector_of<StringRef>(command);
  append_range(words, flags);
  if (loadedExtensions().allowsUnregistered)
    words.push_back("--allow-unregistered-dialect");
  append_values(words, "--verify-each=false", pipeline, file.path());

  // A build with assertions is as much slower at its work as at starting, which
  // a release does in this long.
  constexpr milliseconds releaseStartup(40);
  milliseconds silence{};
  if (milliseconds limit = ScopedHangLimit::current();
      limit < hangLimit && startup.count())
    silence = 2 * startup +
              2 * limit * std::max<int64_t>(1, startup / releaseStartup);
  else if (is_contained(flags, "--split-input-file"))
    silence = toolLimit;
  return runProcess(words, toolLimit, toolMegabytes + (size >> 16), silence);
}

Expected<ToolRun> OptTool::run(StringRef passes, StringRef text,
                               StringRef flag) {
  // A result serves once, so that a failure that is looked at again has to show
  // again.
  if (auto known = results.find(keyOf(passes, text));
      known != results.end() && flag.empty()) {
    ToolRun result = known->second;
    if (auto repeat = repeats.find(known->first()); repeat == repeats.end())
      results.erase(known);
    else if (--repeat->second == 0)
      repeats.erase(repeat);
    return result;
  }
  Expected<ScratchFile> file = ScratchFile::create("mlir", text);
  if (!file)
    return file.takeError();
  std::vector<std::string> flags;
  if (!flag.empty())
    flags.push_back(flag.str());
  else if (isGeneric(text))
    flags.push_back("--mlir-print-op-generic");
  Expected<ProcessResult> result = start(passes, *file, text.size(), flags);
  if (!result)
    return result.takeError();
  unsigned line = lineIn(result->errors, file->path());
  return ToolRun{std::move(*result), line};
}

Error OptTool::accepts(StringRef passes, StringRef text) {
  Expected<ToolRun> result = run(passes, text);
  if (!result)
    return result.takeError();
  // Behind a wrapper's pipe, a tool fails with status 0 and no output.
  if (result->succeeded() &&
      (!result->output.empty() || result->errors.empty()))
    return Error::success();
  return createStringError(
      name() +
      (result->errors.empty() ? " fails without a message" : " says: ") +
      errorIn(result->errors));
}

const ToolRun *OptTool::prefetched(StringRef passes, StringRef text) const {
  auto known = results.find(keyOf(passes, text));
  return known == results.end() ? nullptr : &known->second;
}

unsigned OptTool::unreadLine(StringRef passes, StringRef text) {
  unsigned line = 0;
  for (StringRef each : {passes, StringRef(noPasses)}) {
    if (!prefetched(each, text))
      if (auto result = expectedToOptional(run(each, text)))
        results[keyOf(each, text)] = std::move(*result);
    const ToolRun *result = prefetched(each, text);
    line = result && result->output.empty() ? result->errorLine : 0;
    if (!line)
      break;
  }
  return line;
}

bool OptTool::lacks(StringRef dialect) {
  if (!dialects) {
    auto result =
        expectedToOptional(run(noPasses, "module {}", "--show-dialects"));
    dialects = result ? result->output : "";
  }
  SmallVector<StringRef> words;
  SplitString(*dialects, words, " ,\n");
  return is_contained(words, "builtin") && !is_contained(words, dialect);
}

void OptTool::probe() {
  // A tool that dies loses what is in its buffer and in a wrapper's. Enough
  // blanks after each marker push the outputs before it through.
  std::string padded = "--output-split-marker=" + splitMarker.str();
  for (unsigned line = 0; line < 12; ++line)
    padded += "\n" + std::string(1024, ' ');
  std::string text = "module {}\n" + splitMarker.str() + "\nmodule {}\n";
  auto file = expectedToOptional(ScratchFile::create("mlir", text));
  ScopedHangLimit patient(hangLimit);
  batchFlags = {"--split-input-file", "--mlir-disable-threading", padded};
  // Releases before 19 have no such marker.
  for (; file && batchFlags->size() > 1; batchFlags->pop_back())
    if (auto result =
            expectedToOptional(start(noPasses, *file, 0, *batchFlags));
        result && result->succeeded() &&
        StringRef(result->output).count(splitMarker) == 1 &&
        StringRef(result->output).count("module") == 2) {
      startup = std::max(result->processorTime, milliseconds(1));
      return;
    }
  batchFlags->clear();
}

/// Returns how many of `texts` it got past, which is at least one.
size_t OptTool::runBatch(StringRef passes, ArrayRef<StringRef> texts,
                         AtCrash atCrash) {
  std::string all;
  std::vector<unsigned> firstLines;
  unsigned line = 1;
  for (StringRef text : texts) {
    if (!all.empty())
      all += splitMarker.str() + "\n";
    firstLines.push_back(line);
    all += text.str() + "\n";
    line += text.count('\n') + 2;
  }
  std::vector<std::string> flags = *batchFlags;
  bool isPadded = flags.size() > 2;
  if (isGeneric(texts.front()))
    flags.push_back("--mlir-print-op-generic");
  auto file = expectedToOptional(ScratchFile::create("mlir", all));
  auto result =
      file ? expectedToOptional(start(passes, *file, all.size(), flags))
           : std::nullopt;
  SmallVector<StringRef> outputs;
  if (result)
    StringRef(result->output).split(outputs, splitMarker);
  if (outputs.empty() || outputs.size() > texts.size())
    return texts.size();

  // A tool that fails at its exit, as for a leak, does not say whose fault that
  // is.
  auto isBlank = [](StringRef output) { return output.trim().empty(); };
  if (outputs.size() == texts.size() && !isBlank(outputs.back()) &&
      !result->succeeded() &&
      (result->status != 1 || none_of(outputs, isBlank)))
    return texts.size();

  // The last module that it began may have ended it.
  std::vector<ToolRun> runs(outputs.size());
  SmallVector<StringRef> unplaced;
  for (StringRef message : split(result->errors, '\n')) {
    unsigned at =
        message.contains("error: ") ? lineIn(message, file->path()) : 0;
    size_t position = upper_bound(firstLines, at) - firstLines.begin() - 1;
    if (at && position < runs.size() && runs[position].errors.empty()) {
      runs[position].errors = message.str() + "\n";
      runs[position].errorLine = at - firstLines[position] + 1;
    } else if (message.starts_with("LLVM ERROR: ") ||
               message.contains("Assertion `")) {
      runs.back().errors += message.str() + "\n";
    } else if (!at && message.contains("error: ")) {
      unplaced.push_back(message);
    }
  }
  // Errors with no location come in the order of the modules that lack one.
  SmallVector<ToolRun *> unexplained;
  for (auto [output, run] : zip(outputs, runs))
    if (isBlank(output) && run.errors.empty() &&
        (&run != &runs.back() || result->ending == ProcessResult::Exited))
      unexplained.push_back(&run);
  if (unexplained.size() == unplaced.size())
    for (auto [run, message] : zip(unexplained, unplaced))
      run->errors = message.str() + "\n";

  for (auto [output, run, text] : zip(outputs, runs, texts)) {
    bool isLast = &run == &runs.back();
    if (isLast &&
        (result->ending != ProcessResult::Exited || isBlank(output))) {
      // Alone, it shows how it fails, or that it does not.
      if (!isPadded || result->ending == ProcessResult::Exited ||
          atCrash == AtCrash::Stop)
        continue;
      run.ending = result->ending;
      run.signal = result->signal;
    } else if (!isBlank(output)) {
      run.output = output.trim();
    } else if (run.errors.empty()) {
      continue;
    } else {
      run.status = 1;
    }
    results[keyOf(passes, text)] = std::move(run);
  }
  return atCrash == AtCrash::Stop ? texts.size() : runs.size();
}

void OptTool::prefetch(StringRef passes, ArrayRef<std::string> texts,
                       AtCrash atCrash) {
  if (!batchFlags)
    probe();
  if (batchFlags->empty())
    return;
  if (results.size() + repeats.size() > maxResults) {
    results.clear();
    repeats.clear();
  }
  for (bool generic : {false, true}) {
    SetVector<StringRef> pending;
    for (StringRef text : texts)
      if (isGeneric(text) == generic && !text.contains(splitMarker) &&
          !prefetched(passes, text) && !pending.insert(text))
        ++repeats[keyOf(passes, text)];
    for (ArrayRef<StringRef> rest = pending.getArrayRef(); rest.size() > 1;)
      rest = rest.drop_front(runBatch(passes, rest, atCrash));
  }
}

} // namespace firfuzz
