#include "tools/commands/Reduce.h"
#include "reducer/Script.h"
#include "reducer/Text.h"
#include "support/Files.h"
#include "triage/Reproduce.h"
#include "triage/Retest.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <csignal>

using namespace llvm;

namespace firfuzz {

static volatile std::sig_atomic_t interrupted = 0;

/// The first signal asks to stop after this check. A second one ends at once.
static void stopOnInterrupt() {
  struct sigaction action{};
  action.sa_handler = [](int) { interrupted = 1; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

static unsigned sizeOf(const ReductionStep &step) {
  return step.module ? countOps(step.module) : step.text.count('\n');
}

namespace {

/// Shows progress, and keeps the best so far in the output file.
class Progress {
public:
  Progress(const ReduceCommand &command, const TestCase &test)
      : command(command), unit(test.source ? "lines" : "ops"),
        start(test.size()), shown(start) {}

  bool writesFile() const {
    return !command.output.empty() && command.output != "-";
  }

  /// Replaces the file by a rename, so it is whole whenever the process ends.
  Error save(StringRef text) const {
    if (!writesFile())
      return Error::success();
    if (Error error = writeToOutput(command.output, [&](raw_ostream &stream) {
          stream << text;
          return Error::success();
        }))
      return error;
    // LLVM takes the signals over whenever it makes a temporary file.
    if (!interrupted)
      stopOnInterrupt();
    return Error::success();
  }

  void step(const ReductionStep &step) {
    unsigned size = sizeOf(step);
    // The last save reports the error, if it lasts.
    consumeError(save(step.text));
    // A line for each tenth that goes.
    if (size * 10 < shown * 9) {
      errs() << formatv("{0,7} {1}  {2}\n", size, unit, step.reduction);
      shown = size;
    }
  }

  CommandResult finish(StringRef text, unsigned size, json::Object summary) {
    if (Error error = save(text))
      return error;
    errs() << (interrupted ? "interrupted: " : "") << "reduced " << start << " "
           << unit << " to " << size << '\n';
    if (command.json) {
      summary["program"] = json::fixUTF8(text);
      summary.erase("ops");
      summary[unit] = size;
      summary["original_" + unit] = start;
      summary["interrupted"] = bool(interrupted);
      outs() << json::Value(std::move(summary)) << '\n';
    } else if (!writesFile()) {
      outs() << text;
    }
    return ExitStatus::Success;
  }

  /// Puts the module that `pass` is given beside the Fortran, or below it.
  Error addModule(StringRef module, StringRef pass) const {
    if (writesFile()) {
      SmallString<128> path(command.output);
      sys::path::replace_extension(path, "before.mlir");
      errs() << "the module before " << pass << ": " << path << '\n';
      return writeFile(path, module);
    }
    if (command.json)
      return Error::success();
    outs() << "\n! The module before " << pass << ":\n";
    for (StringRef line : split(module.rtrim(), '\n'))
      outs() << "! " << line << '\n';
    return Error::success();
  }

private:
  const ReduceCommand &command;
  std::string unit;
  unsigned start, shown;
};

} // namespace

/// Nothing, if the test case has nothing to reduce.
using Attempt = Expected<std::optional<ExitStatus>>;

static Attempt reduceByScript(const ReduceCommand &command,
                              const TestCase &test) {
  StringRef name =
      command.file == "-" ? "input.mlir" : sys::path::filename(command.file);
  auto accepts = [&](StringRef text) {
    return scriptAccepts(command.test, name, text,
                         std::chrono::seconds(command.testLimit));
  };
  std::string best = test.text();
  unsigned size = test.size();
  Expected<bool> accepted = accepts(best);
  if (!accepted)
    return accepted.takeError();
  if (!*accepted)
    return std::nullopt;

  Progress progress(command, test);
  if (Error error = progress.save(best))
    return error;
  stopOnInterrupt();
  std::string trouble;
  reduceText(test,
             {.isInteresting =
                  [&](StringRef text) {
                    bool isInteresting = false;
                    if (Error error = accepts(text).moveInto(isInteresting))
                      trouble = toString(std::move(error));
                    // The signal reaches the script too, and spoils its answer.
                    return isInteresting && !interrupted;
                  },
              .onStep =
                  [&](const ReductionStep &step) {
                    best = step.text;
                    size = sizeOf(step);
                    progress.step(step);
                  },
              .shouldStop = [&] { return interrupted || !trouble.empty(); }});
  if (!trouble.empty() && !interrupted)
    return createStringError(trouble);
  return progress.finish(best, size, {});
}

/// The leading failure of the first subject that has one.
static Expected<std::optional<ReproduceRequest>>
findFailure(const ReduceCommand &command, const TestCase &test) {
  // The costly oracles are only asked if the others see nothing. With Fortran,
  // compiling costs more than they do.
  std::vector<CheckOptions> attempts = {command.options};
  Expected<Pipeline> pipeline = Pipeline::parse(test.passes);
  if (!pipeline)
    return pipeline.takeError();
  if (command.options.oracles.empty() && !test.source &&
      command.options.settings.targets.empty()) {
    attempts.push_back(command.options);
    attempts.front().oracles = cheapOracles(*pipeline);
  }
  for (const CheckOptions &options : attempts) {
    Expected<CheckResult> result = checkCase(test, options);
    if (!result)
      return result.takeError();
    // A wrong step is quicker to see again than the run that it breaks.
    for (const Judgement &judgement : result->judgements)
      if (const Failure *failure = pipeline->isFlang()
                                       ? judgement.gravest()
                                       : leadingFailure(judgement.failures))
        return ReproduceRequest{judgement.subject, options.passes,
                                options.settings, *failure};
  }
  return std::nullopt;
}

static Attempt reduceFailure(const ReduceCommand &command,
                             const TestCase &test) {
  std::optional<ReproduceRequest> request;
  if (Error error = findFailure(command, test).moveInto(request))
    return error;
  if (!request)
    return std::nullopt;
  Progress progress(command, test);
  if (Error error = progress.save(test.text()))
    return error;
  errs() << request->subject << ": " << nameOf(request->failure.kind) << ": "
         << request->failure.cause << '\n';
  stopOnInterrupt();
  request->onStep = [&](const ReductionStep &step) { progress.step(step); };
  request->shouldStop = [] { return interrupted; };
  Expected<Reproducer> reproducer = reproduce(test, *request);
  if (!reproducer)
    return reproducer.takeError();

  json::Object summary = std::move(*toJSON(*reproducer).getAsObject());
  summary["subject"] = request->subject;
  if (!interrupted)
    errs() << "cause: " << reproducer->signature.title << '\n';
  if (reproducer->passes != request->passes)
    errs() << "needs only: --passes " << reproducer->passes << '\n';
  if (test.passes == flangPasses && !reproducer->failure.pass.empty())
    errs() << "at fault: " << reproducer->failure.pass << '\n';
  if (!reproducer->before.empty())
    summary["ir"] = json::fixUTF8(reproducer->before);
  CommandResult result =
      progress.finish(reproducer->program, reproducer->ops, std::move(summary));
  if (result && !reproducer->before.empty())
    if (Error error =
            progress.addModule(reproducer->before, reproducer->failure.pass))
      return error;
  return result;
}

CommandResult ReduceCommand::run() const {
  // Of several modules, the first that fails is reduced.
  std::optional<ExitStatus> status;
  bool isSource = false;
  auto reduce = [&](ParsedCase &input) -> Error {
    isSource = input.source.has_value();
    if (status)
      return Error::success();
    return (test.empty() ? reduceFailure(*this, input)
                         : reduceByScript(*this, input))
        .moveInto(status);
  };
  if (Error error = readCases(file, options.passes,
                              options.settings.fortranFlags, reduce))
    return error;
  if (status)
    return *status;
  if (test.empty())
    return createStringError(file + " does not fail under '" + options.passes +
                             "', so there is nothing to reduce");
  return createStringError("'" + test + "' does not exit with 0 on " + file +
                           (isSource ? "" : ", as firfuzz prints it"));
}

} // namespace firfuzz
