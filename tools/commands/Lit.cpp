#include "tools/commands/Lit.h"
#include "fuzzers/campaign/Progress.h"
#include "fuzzers/campaign/Recorder.h"
#include "fuzzers/lit/LitJudge.h"
#include "ir/Context.h"
#include "ir/Extensions.h"
#include "reports/JudgementText.h"
#include "reports/LitTable.h"
#include "support/JSON.h"
#include "tools/commands/Campaign.h"
#include "triage/Baseline.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

namespace {

/// Prints the result of each case, in order, and sums them up.
class Session {
public:
  Session(const LitCommand &command, const CheckOptions &options)
      : command(command), options(options) {}

  void read(StringRef path);
  Error judgeAll();
  CommandResult finish();

  std::optional<Recorder> recorder;

private:
  Error take(const LitCase &test, const LitResult &result);
  void printJSON(const LitCase &test, const Judgement &judgement,
                 bool isSkipped);
  std::vector<Judgement> abandoned(const std::string &reason) const;
  void say(StringRef text);
  bool comparesPatch() const {
    return !is_contained({"", "none"}, options.settings.baseline);
  }

  const LitCommand &command;
  const CheckOptions &options;
  std::vector<LitCase> cases;
  std::optional<Progress> progress;
  LitTable table;
  /// The last line that told of a whole RUN line.
  std::string lastSkip;
  unsigned failed = 0, alike = 0;
  bool decided = false, undecided = false, unreadable = false;
};

} // namespace

void Session::read(StringRef path) {
  auto refuse = [&](Error error) {
    printError(std::move(error));
    unreadable = true;
  };
  Expected<std::vector<std::string>> files = findLitTests(path);
  if (!files)
    return refuse(files.takeError());
  auto skip = [&](StringRef file) {
    cases.push_back({{file.str()},
                     {.line = 1,
                      .skipped = "no RUN line has fir-opt, mlir-opt, tco, bbc "
                                 "or flang"}});
  };
  if (files->empty())
    skip(path);
  for (const std::string &file : *files) {
    Expected<std::vector<LitCase>> own = readLitTest(file);
    if (!own)
      refuse(own.takeError());
    else if (own->empty())
      skip(file);
    else
      append_range(cases, *own);
  }
}

std::vector<Judgement> Session::abandoned(const std::string &reason) const {
  std::vector<Judgement> judgements(options.subjects.size());
  for (auto [judgement, subject] : zip(judgements, options.subjects)) {
    judgement.subject = subject;
    judgement.abandon(reason);
  }
  return judgements;
}

void Session::say(StringRef text) {
  if (progress)
    progress->clear();
  outs() << text;
  outs().flush();
}

void Session::printJSON(const LitCase &test, const Judgement &judgement,
                        bool isSkipped) {
  json::Value line = toJSON(judgement);
  json::Object &object = *line.getAsObject();
  object["file"] = asUTF8(test.chunk.file);
  object["line"] = test.chunk.line;
  object["run_line"] = test.run.line;
  object["passes"] = asUTF8(test.run.passes);
  object["skipped"] = isSkipped;
  say(formatv("{0}\n", line).str());
}

Error Session::take(const LitCase &test, const LitResult &result) {
  const std::string &file = test.chunk.file, &passes = test.run.passes;
  std::string place =
      formatv("{0}:{1} (RUN line {2})", file, test.chunk.line, test.run.line);
  bool isSkipped = !result.skipped.empty();
  table.addCase(file, passes, isSkipped);
  undecided |= isSkipped;
  if (isSkipped && command.json) {
    for (const Judgement &none : abandoned(result.skipped))
      printJSON(test, none, /*isSkipped=*/true);
  } else if (std::string skip =
                 formatv("{0}:{1}: {2}", file, test.run.line, result.skipped);
             isSkipped &&
             (std::exchange(lastSkip, skip) != skip || !result.isOfRun)) {
    say(plainText(place + ": skipped: " + result.skipped) + "\n");
  }
  if (isSkipped)
    return Error::success();

  alike += result.judgements.empty();
  for (const Judgement &judgement : result.judgements) {
    table.add(file, passes, judgement);
    failed += !judgement.failures.empty();
    undecided |= judgement.allUnknown();
    decided |=
        !judgement.allUnknown() &&
        (!judgement.steps.empty() ||
         any_of(judgement.functions(), std::mem_fn(&FunctionVerdict::changed)));
    if (command.json) {
      printJSON(test, judgement, /*isSkipped=*/false);
    } else if (!judgement.failures.empty() || comparesPatch() ||
               result.suite.empty()) {
      std::string text;
      raw_string_ostream stream(text);
      printJudgement(stream, place, judgement);
      say(text);
    }
  }
  return recorder && !result.suite.empty()
             ? recorder->add(result.suite, result.findings)
             : Error::success();
}

Error Session::judgeAll() {
  // A step is one oracle on one function, unless a failure is reduced.
  std::chrono::seconds stepLimit(recorder ? 900 : 120);
  CheckOptions watched = options;
  watched.settings.onProgress = [](auto...) { WorkerPool::beginStep(0); };
  auto work = [&](json::Value task) -> Expected<json::Value> {
    Expected<LitResult> result =
        judgeLitCase(cases[*task.getAsUINT64()], watched, recorder.has_value());
    if (!result)
      return result.takeError();
    return *result;
  };
  WorkerPool pool(command.jobs, work, stepLimit);
  std::map<uint64_t, LitResult> results;
  for (auto [number, test] : enumerate(cases)) {
    if (test.expectsDiagnostics)
      results[number] = {"it expects diagnostics"};
    else if (!test.run.skipped.empty())
      results[number] = {test.run.skipped, /*isOfRun=*/true};
    else
      pool.submit(number, number);
  }

  auto start = std::chrono::steady_clock::now();
  progress.emplace();
  for (uint64_t next = 0; next < cases.size();) {
    if (auto result = results.extract(next)) {
      if (Error error = take(cases[next++], result.mapped()))
        return error;
      continue;
    }
    auto replies = pool.wait(std::chrono::milliseconds(100));
    if (!replies)
      return replies.takeError();
    for (Reply &reply : *replies) {
      LitResult &result = results[reply.ticket];
      if (Error error =
              decode<LitResult>(reply.take(), "a worker").moveInto(result))
        result.judgements =
            abandoned("firfuzz failed on it: " + toString(std::move(error)));
    }
    if (double seconds = std::chrono::duration<double>(
                             std::chrono::steady_clock::now() - start)
                             .count();
        progress->isDue(seconds))
      progress->show(seconds,
                     formatv("{0,7}  {1} of {2} chunks, {3} failed",
                             formatDuration(seconds), next + results.size(),
                             cases.size(), failed)
                         .str());
  }
  progress.reset();
  return Error::success();
}

CommandResult Session::finish() {
  if (!command.json && !cases.empty()) {
    table.print(outs());
    if (comparesPatch())
      outs() << formatv("\nOn {0} of {1} chunks the baseline does the same.\n",
                        alike, cases.size());
  }
  if (recorder) {
    Expected<Results> results = recorder->finish();
    if (!results)
      return results.takeError();
    if (!command.json) {
      outs() << '\n';
      printResults(*results, command.folder);
    }
  }
  if (unreadable)
    return ExitStatus::Error;
  if (failed)
    return ExitStatus::Finding;
  undecided |= !options.settings.functions.empty();
  return undecided && !decided && !alike ? ExitStatus::Undecided
                                         : ExitStatus::Success;
}

static Error checkSubject(const std::string &name,
                          const std::vector<std::string> &oracles) {
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  bool takesIR = runsInProcess(name) || toolchainOf(name).takesIR();
  return Checker::create({{name}, takesIR ? "cse" : flangPasses, oracles},
                         *context, takesIR ? Language::IR : Language::Fortran)
      .takeError();
}

CommandResult LitCommand::run() const {
  // Tests are full of ops that no dialect has.
  allowUnregisteredOps();
  CheckOptions own = options;
  if (own.subjects.empty())
    own.subjects = {"upstream"};
  // A subject that is missing would only have every chunk skipped.
  for (const std::string &subject : own.subjects)
    if (Error error = checkSubject(subject, own.oracles))
      return error;
  if (const std::string &baseline = own.settings.baseline;
      !is_contained({"", "none"}, baseline))
    if (Error error = checkSubject(baseline, own.oracles))
      return createStringError("--baseline: " + toString(std::move(error)));

  Session session(*this, own);
  for (const std::string &path : paths)
    session.read(path);
  if (!folder.empty()) {
    Expected<std::vector<Finding>> findings = readKnown(known);
    if (!findings)
      return findings.takeError();
    if (Error error =
            Recorder::create(folder, std::move(*findings), own.settings)
                .moveInto(session.recorder))
      return error;
  }
  if (Error error = session.judgeAll())
    return error;
  return session.finish();
}

} // namespace firfuzz
