#include "tools/commands/Check.h"
#include "fuzzers/campaign/Progress.h"
#include "fuzzers/campaign/Recorder.h"
#include "ir/Context.h"
#include "ir/ModuleText.h"
#include "ir/Parsing.h"
#include "ir/WideFloats.h"
#include "oracles/Steps.h"
#include "oracles/cabi/CAbi.h"
#include "oracles/changes/SymbolGraph.h"
#include "reports/JudgementText.h"
#include "reports/PassTable.h"
#include "subjects/flang/Project.h"
#include "support/JSON.h"
#include "triage/Blame.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace firfuzz {

namespace {

/// Shows how far a command is, prints its judgements, and sums them up in an
/// exit status.
class Session {
public:
  Session(const CheckOptions &given, bool json)
      : options(given), json(json), missing(given.settings.functions) {
    if (errs().is_displayed())
      options.settings.onProgress = [this](StringRef oracle, StringRef symbol,
                                           size_t number, size_t count) {
        show(formatv("{0}: {1} {2}/{3} @{4}", file, oracle, number, count,
                     symbol));
      };
  }
  Session(const Session &) = delete;

  void turnTo(StringRef next) {
    file = next;
    isWanted = options.settings.functions.empty();
    if (errs().is_displayed())
      show(file);
  }
  /// Notes which of the functions that the user named are in `module`. Null
  /// stands for one that cannot be seen, and may have any.
  void lookFor(mlir::ModuleOp module);
  /// Notes that the file has this function, which the user wants judged.
  void find(StringRef name) {
    isWanted = true;
    erase_if(missing, [&](StringRef given) { return isNameOf(given, name); });
  }
  void add(const Judgement &judgement);
  void add(Error error) {
    progress.reset();
    printError(std::move(error));
    unreadable = true;
  }
  ExitStatus finish();

  CheckOptions options;
  const bool json;

private:
  void show(const std::string &status) {
    if (!progress)
      progress.emplace();
    progress->show(0, join(split(plainText(status), '\n'), " "));
  }

  std::vector<std::string> missing;
  std::string file;
  /// Whether `file` has any function that the user wants judged.
  bool isWanted = true;
  /// Set while its line shows.
  std::optional<Progress> progress;
  /// By subject.
  MapVector<std::string, PassTable, StringMap<unsigned>> tables;
  bool failed = false, decided = false, undecided = false, unreadable = false;
};

} // namespace

void Session::lookFor(mlir::ModuleOp module) {
  if (!module) {
    isWanted = true;
    return missing.clear();
  }
  for (mlir::Operation *symbol : symbolsOf(module)) {
    std::string name = nameAround(symbol);
    if (!isDeclaration(symbol) && options.settings.wants(name))
      find(name);
  }
}

void Session::add(const Judgement &judgement) {
  progress.reset();
  if (!isWanted && judgement.failures.empty())
    return;
  if (json) {
    json::Value line = toJSON(judgement);
    (*line.getAsObject())["file"] = asUTF8(file);
    outs() << line << '\n';
  } else {
    printJudgement(outs(), file, judgement);
    if (!judgement.steps.empty())
      tables[judgement.subject].add(judgement.steps);
  }
  outs().flush();
  failed |= judgement.verdict() == Verdict::Failed;
  undecided |= judgement.allUnknown();
  decided |= !judgement.steps.empty() && !judgement.allUnknown();
  decided |= any_of(judgement.functions(), [](const FunctionVerdict &function) {
    return function.changed && function.verdict != Verdict::Unknown;
  });
}

ExitStatus Session::finish() {
  for (const auto &[subject, table] : tables) {
    if (tables.size() > 1)
      outs() << '\n' << plainText(subject) << ":\n";
    table.print(outs());
  }
  if (!unreadable && !missing.empty())
    add(createStringError("no file defines a function '" +
                          join(missing, "' or '") + "'"));
  if (unreadable)
    return ExitStatus::Error;
  if (failed)
    return ExitStatus::Finding;
  return undecided && !decided ? ExitStatus::Undecided : ExitStatus::Success;
}

/// One judgement for each subject, over all the modules of a file.
static Expected<std::vector<Judgement>>
checkFile(StringRef path, const Project &project,
          std::optional<Recorder> &recorder, Session &session) {
  const CheckOptions &options = session.options;
  std::vector<Judgement> judgements;
  auto check = [&](ParsedCase &test) -> Error {
    if (test.source)
      test.source->needs = project.needsOf(path);
    Expected<CheckResult> result = checkCase(test, options);
    if (!result)
      return result.takeError();
    std::optional<ParsedCase> lowered;
    if (!result->fir.empty() && !options.settings.functions.empty())
      lowered = expectedToOptional(
          ParsedCase::of({"Flang's FIR", result->fir}, test.passes));
    if (bindc::asksForCAbi(test, options))
      for (const FunctionVerdict &call : result->judgements.front().functions())
        session.find(StringRef(call.name).split(' ').first);
    else if (test.passes == flangPasses && !options.settings.functions.empty())
      for (const StepVerdict &step : result->judgements.front().steps)
        session.find(step.function);
    else
      session.lookFor(lowered ? lowered->module : test.module);
    blameOps(test, options, *result);
    if (session.json && !bindc::asksForCAbi(test, options))
      listSteps(test, options, *result);
    if (recorder)
      if (Error error = recorder->add(test, *result))
        return error;
    if (judgements.empty())
      judgements = std::move(result->judgements);
    else
      for (auto [whole, part] : zip(judgements, result->judgements))
        whole.append(part);
    return Error::success();
  };
  if (Error error =
          readCases(path, options.passes, options.settings.fortranFlags, check))
    return error;
  for (Judgement &judgement : judgements)
    if (judgement.changedNothing && !options.passes.empty())
      judgement.note("'" + options.passes + "' changed nothing");
  return judgements;
}

CommandResult CheckCommand::run() const {
  Session session(options, json);
  Project project(files, options.settings.fortranFlags);
  std::optional<Recorder> recorder;
  if (!folder.empty())
    if (Error error = Recorder::create(folder).moveInto(recorder))
      return error;
  // One bad file does not cost the verdicts of the others.
  for (const std::string &file : files) {
    session.turnTo(file);
    Expected<std::vector<Judgement>> judgements =
        checkFile(file, project, recorder, session);
    if (!judgements) {
      session.add(judgements.takeError());
      continue;
    }
    for (const Judgement &judgement : *judgements)
      session.add(judgement);
  }
  if (recorder)
    if (Error error = recorder->finish().takeError())
      session.add(std::move(error));
  return session.finish();
}

static Expected<Judgement> validateModule(const ModuleText &before,
                                          const ModuleText &after,
                                          Session &session) {
  auto context = createContext();
  mlir::OwningOpRef<mlir::ModuleOp> input, output;
  if (Error error = parseSource(before, *context).moveInto(input))
    return error;
  if (Error error =
          parseSource(after, *context, /*verify=*/false).moveInto(output))
    return error;
  session.lookFor(*input);
  return validate(*input, *output, session.options);
}

CommandResult ValidateCommand::run() const {
  std::vector<ModuleText> inputs, outputs;
  if (Error error = readSources(before).moveInto(inputs))
    return error;
  if (Error error = readSources(after).moveInto(outputs))
    return error;
  if (inputs.size() != outputs.size())
    return createStringError(
        "the files hold different numbers of modules: " + Twine(inputs.size()) +
        " in '" + before + "' and " + Twine(outputs.size()) + " in '" + after +
        "'");
  Session session(options, json);
  session.turnTo(after);
  Judgement whole;
  for (auto [input, output] : zip(inputs, outputs)) {
    // A tool has printed it, and meant every digit.
    if (!output.isBytecode())
      output.contents = withExactFloats(output.contents, input.contents);
    Expected<Judgement> part = validateModule(input, output, session);
    if (!part)
      return part.takeError();
    whole.append(*part);
  }
  session.add(whole);
  return session.finish();
}

} // namespace firfuzz
