#include "tools/commands/Reduce.h"
#include "fuzzers/fortran/Reduction.h"
#include "oracles/Context.h"
#include "oracles/Input.h"
#include "reducer/Reproduce.h"
#include "reducer/Retest.h"
#include "reducer/Script.h"
#include "reducer/fortran/Statements.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <csignal>

using namespace llvm;
using mlir::ModuleOp;
using mlir::OwningOpRef;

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

namespace {

/// Shows progress, and keeps the best so far in the output file.
class Progress {
public:
  Progress(const ReduceCommand &command, ModuleOp module)
      : command(command), start(countOps(module)), shown(start) {}
  Progress(const ReduceCommand &command, StringRef source)
      : command(command), unit("lines"), start(source.count('\n')),
        shown(start) {}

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

  void step(const Step &step) {
    show(step.text, countOps(step.module), step.reduction);
  }
  void step(StringRef source) { show(source, source.count('\n'), ""); }

  void show(StringRef text, unsigned size, StringRef reduction) {
    // The last save reports the error, if it lasts.
    consumeError(save(text));
    // A line for each tenth that goes.
    if (size * 10 < shown * 9) {
      errs() << formatv("{0,7} {1}  {2}\n", size, unit, reduction);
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
      summary[unit] = size;
      summary["original_" + unit] = start;
      summary["interrupted"] = bool(interrupted);
      outs() << json::Value(std::move(summary)) << '\n';
    } else if (!writesFile()) {
      outs() << text;
    }
    return ExitStatus::Success;
  }

private:
  const ReduceCommand &command;
  std::string unit = "ops";
  unsigned start, shown;
};

} // namespace

static CommandResult reduceByScript(const ReduceCommand &command,
                                    OwningOpRef<ModuleOp> module) {
  StringRef name =
      command.file == "-" ? "input.mlir" : sys::path::filename(command.file);
  auto accepts = [&](ModuleOp candidate) {
    return scriptAccepts(command.test, name, printed(candidate),
                         std::chrono::seconds(command.testLimit));
  };
  Expected<bool> accepted = accepts(*module);
  if (!accepted)
    return accepted.takeError();
  if (!*accepted)
    return createStringError("'" + command.test + "' does not exit with 0 on " +
                             command.file + ", as firfuzz prints it");

  Progress progress(command, *module);
  if (Error error = progress.save(printed(*module)))
    return error;
  stopOnInterrupt();
  std::string trouble;
  reduceModule(module,
               {.isInteresting =
                    [&](ModuleOp candidate) {
                      bool isInteresting = false;
                      if (Error error =
                              accepts(candidate).moveInto(isInteresting))
                        trouble = toString(std::move(error));
                      // The signal reaches the script too, and spoils its
                      // answer.
                      return isInteresting && !interrupted;
                    },
                .onStep = [&](const Step &step) { progress.step(step); },
                .shouldStop = [&] { return interrupted || !trouble.empty(); }});
  if (!trouble.empty() && !interrupted)
    return createStringError(trouble);
  return progress.finish(printed(*module), countOps(*module), {});
}

/// The gravest failure of the first subject that has one.
static Expected<ReproduceRequest> findFailure(const ReduceCommand &command,
                                              ModuleOp module) {
  // The costly oracles are only asked if the others see nothing.
  std::vector<CheckOptions> attempts = {command.options};
  Expected<Pipeline> pipeline = Pipeline::parse(command.options.passes);
  if (!pipeline)
    return pipeline.takeError();
  if (command.options.oracles.empty()) {
    attempts.push_back(command.options);
    attempts.front().oracles = cheapOracles(*pipeline);
  }
  for (const CheckOptions &options : attempts) {
    Expected<Checker> checker = Checker::create(options, *module.getContext());
    if (!checker)
      return checker.takeError();
    for (const Judgement &judgement : checker->check(module))
      if (const Failure *failure = judgement.gravest())
        return ReproduceRequest{judgement.subject, options.passes,
                                options.settings, *failure};
  }
  return createStringError(command.file + " does not fail under '" +
                           command.options.passes +
                           "', so there is nothing to reduce");
}

static CommandResult reduceFailure(const ReduceCommand &command,
                                   OwningOpRef<ModuleOp> module) {
  Expected<ReproduceRequest> request = findFailure(command, *module);
  if (!request)
    return request.takeError();
  Progress progress(command, *module);
  if (Error error = progress.save(printed(*module)))
    return error;
  errs() << request->subject << ": " << nameOf(request->failure.kind) << ": "
         << request->failure.cause << '\n';
  stopOnInterrupt();
  request->onStep = [&](const Step &step) { progress.step(step); };
  request->shouldStop = [] { return interrupted; };
  Reproducer reproducer = reproduce(std::move(module), *request);

  json::Object summary = std::move(*toJSON(reproducer).getAsObject());
  summary["subject"] = request->subject;
  if (!interrupted)
    errs() << "cause: " << reproducer.signature.title << '\n';
  if (reproducer.passes != request->passes)
    errs() << "needs only: --passes " << reproducer.passes << '\n';
  return progress.finish(reproducer.program, reproducer.ops,
                         std::move(summary));
}

static CommandResult reduceFortranByScript(const ReduceCommand &command,
                                           const FortranSource &source) {
  auto accepts = [&](StringRef text) {
    return scriptAccepts(command.test, sys::path::filename(command.file), text,
                         std::chrono::seconds(command.testLimit));
  };
  Expected<bool> accepted = accepts(source.text);
  if (!accepted)
    return accepted.takeError();
  if (!*accepted)
    return createStringError("'" + command.test + "' does not exit with 0 on " +
                             command.file);
  Progress progress(command, source.text);
  if (Error error = progress.save(source.text))
    return error;
  stopOnInterrupt();
  std::string trouble;
  std::string best = reduceStatements(source, [&](const std::string &text) {
    bool isInteresting = false;
    if (!interrupted && trouble.empty())
      if (Error error = accepts(text).moveInto(isInteresting))
        trouble = toString(std::move(error));
    if (!isInteresting || interrupted)
      return false;
    progress.step(text);
    return true;
  });
  if (!trouble.empty() && !interrupted)
    return createStringError(trouble);
  return progress.finish(best, count(best, '\n'), {});
}

static CommandResult reduceFortran(const ReduceCommand &command) {
  Expected<FortranSource> plain = readFortran(command.file, "");
  if (!plain)
    return plain.takeError();
  CheckOptions options = command.options;
  FortranSource source = *plain;
  source.addFlags(options.settings.fortranFlags);
  if (!command.test.empty())
    return reduceFortranByScript(command, source);

  Expected<FortranReport> report = checkFortran(source, options);
  if (!report)
    return report.takeError();
  auto failed = find_if(report->judgements, leadingFailure);
  if (failed == report->judgements.end())
    return createStringError(command.file +
                             " does not fail, so there is nothing to reduce");
  options.subjects = {failed->subject};
  FortranReduction reduction(options, *leadingFailure(*failed));
  Progress progress(command, source.text);
  if (Error error = progress.save(source.text))
    return error;
  errs() << failed->subject << ": " << nameOf(reduction.failure.kind) << ": "
         << reduction.failure.cause << '\n';
  stopOnInterrupt();
  reduction.onStep = [&](StringRef text) { progress.step(text); };
  reduction.shouldStop = [] { return interrupted; };
  std::optional<std::string> reduced = reduction.reduce(*plain);
  if (Error error = reduction.takeError())
    return error;
  if (!reduced && !interrupted)
    return createStringError(
        "gfortran does not build and run " + command.file +
        ", so nothing can tell whether a smaller program conforms; use --test");

  std::string text = reduced.value_or(source.text);
  json::Object summary{{"subject", failed->subject},
                       {"failure", reduction.failure}};
  if (!interrupted) {
    Expected<CauseSignature> signature =
        fortranSignature(source.withText(text), options, reduction.failure);
    if (!signature)
      return signature.takeError();
    errs() << "cause: " << signature->title << '\n';
    summary["signature"] = signature->key;
    summary["title"] = signature->title;
  }
  return progress.finish(text, count(text, '\n'), std::move(summary));
}

CommandResult ReduceCommand::run() const {
  if (isFortran(file))
    return reduceFortran(*this);
  Expected<Source> source = readSource(file);
  if (!source)
    return source.takeError();
  std::unique_ptr<mlir::MLIRContext> context = createContext();
  Expected<OwningOpRef<ModuleOp>> module = parseSource(*source, *context);
  if (!module)
    return module.takeError();
  return test.empty() ? reduceFailure(*this, std::move(*module))
                      : reduceByScript(*this, std::move(*module));
}

} // namespace firfuzz
