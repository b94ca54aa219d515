#include "tools/commands/Check.h"
#include "ir/Context.h"
#include "ir/ModuleText.h"
#include "ir/Parsing.h"
#include "reports/JudgementText.h"
#include "support/JSON.h"
#include "triage/Blame.h"

using namespace llvm;

namespace firfuzz {

namespace {

/// Prints judgements, and sums them up in an exit status.
struct Summary {
  bool json;
  bool failed = false, decided = false, undecided = false;

  void add(StringRef file, const Judgement &judgement) {
    if (json) {
      json::Value line = toJSON(judgement);
      (*line.getAsObject())["file"] = asUTF8(file);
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
  std::vector<Judgement> judgements;
  auto check = [&](ParsedCase &test) -> Error {
    Expected<CheckResult> result = checkCase(test, options);
    if (!result)
      return result.takeError();
    blameOps(test, options, *result);
    judgements.resize(result->judgements.size());
    for (auto [whole, part] : zip(judgements, result->judgements))
      whole.append(part);
    return Error::success();
  };
  if (Error error =
          readCases(path, options.passes, options.settings.fortranFlags, check))
    return error;
  return judgements;
}

CommandResult CheckCommand::run() const {
  Summary summary{json};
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
      summary.add(file, judgement);
  }
  return unreadable ? ExitStatus::Error : summary.status();
}

static Expected<Judgement> validateModule(const ModuleText &before,
                                          const ModuleText &after,
                                          const CheckOptions &options) {
  auto context = createContext();
  mlir::OwningOpRef<mlir::ModuleOp> input, output;
  if (Error error = parseSource(before, *context).moveInto(input))
    return error;
  if (Error error =
          parseSource(after, *context, /*verify=*/false).moveInto(output))
    return error;
  return validate(*input, *output, options);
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
  Judgement whole;
  for (auto [input, output] : zip(inputs, outputs)) {
    Expected<Judgement> part = validateModule(input, output, options);
    if (!part)
      return part.takeError();
    whole.append(*part);
  }
  Summary summary{json};
  summary.add(after, whole);
  return summary.status();
}

} // namespace firfuzz
