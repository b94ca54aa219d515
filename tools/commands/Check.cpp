#include "tools/commands/Check.h"
#include "oracles/Context.h"
#include "oracles/Input.h"
#include "oracles/fold/Blame.h"
#include "oracles/fortran/FortranCheck.h"
#include "reports/JudgementText.h"

using namespace llvm;

namespace firfuzz {

namespace {

/// Prints judgements, and sums them up in an exit status.
struct Tally {
  bool json;
  bool failed = false, decided = false, undecided = false;

  void add(StringRef file, const Judgement &judgement) {
    if (json) {
      json::Value line = toJSON(judgement);
      (*line.getAsObject())["file"] =
          json::isUTF8(file) ? file.str() : json::fixUTF8(file);
      outs() << line << '\n';
    } else {
      printJudgement(outs(), file, judgement);
    }
    outs().flush();
    failed |= judgement.verdict() == Verdict::Failed;
    undecided |= judgement.allUnknown();
    decided |=
        any_of(judgement.functions(), [](const FunctionVerdict &function) {
          return function.changed && function.verdict != Verdict::Unknown;
        });
  }

  ExitStatus status() const {
    if (failed)
      return ExitStatus::Finding;
    return undecided && !decided ? ExitStatus::Undecided : ExitStatus::Success;
  }
};

} // namespace

/// One judgement for each subject, over all the modules of a file.
static Expected<std::vector<Judgement>> checkFile(StringRef path,
                                                  const CheckOptions &options) {
  if (isFortran(path)) {
    auto source = readFortran(path, options.settings.fortranFlags);
    if (!source)
      return source.takeError();
    Expected<FortranReport> report = checkFortran(*source, options);
    if (!report)
      return report.takeError();
    return std::move(report->judgements);
  }
  Expected<std::vector<Source>> sources = readSources(path);
  if (!sources)
    return sources.takeError();
  std::vector<Judgement> judgements;
  for (const Source &source : *sources) {
    auto context = createContext();
    auto module = parseSource(source, *context);
    if (!module)
      return module.takeError();
    Expected<Checker> checker = Checker::create(options, *context);
    if (!checker)
      return checker.takeError();
    judgements.resize(checker->subjects().size());
    Blamer blamer;
    for (auto [whole, part] : zip(judgements, checker->check(**module))) {
      for (Failure &failure : part.failures)
        failure.op = blamer.blameOp(**module, part.subject, options, failure);
      whole.append(part);
    }
  }
  return judgements;
}

CommandResult CheckCommand::run() const {
  Tally tally{json};
  bool unreadable = false;
  // One bad file does not cost the verdicts of the others.
  for (const std::string &file : files) {
    Expected<std::vector<Judgement>> judgements = checkFile(file, options);
    if (!judgements) {
      printError(judgements.takeError());
      unreadable = true;
      continue;
    }
    for (const Judgement &judgement : *judgements)
      tally.add(file, judgement);
  }
  return unreadable ? ExitStatus::Error : tally.status();
}

CommandResult ValidateCommand::run() const {
  Source first, second;
  if (Error error = readSource(before).moveInto(first))
    return error;
  if (Error error = readSource(after).moveInto(second))
    return error;
  auto context = createContext();
  mlir::OwningOpRef<mlir::ModuleOp> input, output;
  if (Error error = parseSource(first, *context).moveInto(input))
    return error;
  if (Error error =
          parseSource(second, *context, /*verify=*/false).moveInto(output))
    return error;

  Expected<Judgement> judgement = validate(*input, *output, options);
  if (!judgement)
    return judgement.takeError();
  Tally tally{json};
  tally.add(after, *judgement);
  return tally.status();
}

} // namespace firfuzz
