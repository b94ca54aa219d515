#include "tools/commands/Replay.h"
#include "fuzzers/suites/Replay.h"
#include "reports/JudgementText.h"
#include "reports/Reports.h"
#include "reports/Store.h"
#include "subjects/flang/Flang.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "support/WorkerPool.h"
#include "triage/Baseline.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace firfuzz {

namespace {

struct RawInput {
  std::string path;
  const Suite *suite;
  Bytes bytes;
};

class Replayer {
public:
  explicit Replayer(const ReplayCommand &command) : command(command) {}

  Error add(const std::string &path);
  Error replayFindings();
  Error replayInputs();
  CommandResult bisect();

  ExitStatus status() const {
    if (failed)
      return ExitStatus::Finding;
    return undecided && !decided ? ExitStatus::Undecided : ExitStatus::Success;
  }

private:
  Error addInput(const std::string &path);
  void note(const Judgement &judgement, json::Object origin);
  void printTable(ArrayRef<Judgement> judgements) const;

  const ReplayCommand &command;
  std::vector<Finding> findings;
  std::vector<RawInput> inputs;
  bool failed = false, decided = false, undecided = false;
  /// Whether some finding fails as it did.
  bool failedAlike = false;
};

} // namespace

/// The suite in `corpus/abi/INPUT`, `abi.input` or `abi-crash-INPUT`.
static const Suite &suiteNamedBy(StringRef path) {
  SmallString<128> absolute(path);
  fs::make_absolute(absolute);
  SmallVector<StringRef> words;
  SplitString(absolute, words, "/-_.");
  for (StringRef word : reverse(words))
    for (const Suite &suite : allSuites())
      if (suite.name == word)
        return suite;
  return allSuites().front();
}

Error Replayer::addInput(const std::string &path) {
  if (is_contained({".mlir", ".fir", ".f90"}, sys::path::extension(path)))
    return createStringError("'" + path +
                             "' is a program, not an engine's input: give it "
                             "to 'check', or replay its finding's folder");
  Expected<const Suite &> suite =
      command.suite.empty() ? suiteNamedBy(path) : findSuite(command.suite);
  if (!suite)
    return suite.takeError();
  Expected<std::string> bytes = readFile(path);
  if (!bytes)
    return bytes.takeError();
  inputs.push_back({path, &*suite, arrayRefFromStringRef(*bytes)});
  return Error::success();
}

Error Replayer::add(const std::string &path) {
  if (!resolveFolder(path))
    return addInput(path);
  Expected<std::vector<Finding>> found = readFindings(path);
  if (!found)
    return found.takeError();
  append_range(findings, *found);
  if (!found->empty() || expectedToOptional(Store::open(path)))
    return Error::success();

  Expected<std::vector<std::string>> files = listFolder(path);
  if (!files)
    return files.takeError();
  erase_if(*files, [](StringRef file) { return !fs::is_regular_file(file); });
  if (files->empty())
    return createStringError("'" + path + "' holds no findings and no inputs");
  for (const std::string &file : *files)
    if (Error error = addInput(file))
      return error;
  return Error::success();
}

void Replayer::note(const Judgement &judgement, json::Object origin) {
  failed |= judgement.verdict() == Verdict::Failed;
  (judgement.allUnknown() ? undecided : decided) = true;
  if (!command.json)
    return;
  json::Value line = toJSON(judgement);
  for (auto &[key, value] : origin)
    (*line.getAsObject())[key] = std::move(value);
  outs() << line << "\n";
}

static Judgement judgementOf(StringRef subject, const Death &death) {
  Judgement judgement;
  judgement.subject = subject;
  judgement.fail({.kind = death.hung ? FailureKind::Hang : FailureKind::Crash,
                  .cause = "ends its worker",
                  .detail = "the worker died: " + death.how});
  return judgement;
}

/// A compiler takes Fortran, and the first witness serves any other subject.
static const Witness &witnessFor(const Finding &finding, StringRef subject) {
  const Witness *source = isFlang(subject) ? finding.witnessIn("f90") : nullptr;
  // A folder has tools for both.
  return source && !toolchainOf(subject).takesIR() ? *source
                                                   : finding.witnesses.front();
}

/// A crash that was recorded on a user's tool must also have the same message.
/// One of the packaged LLVM may be an assertion in another build.
static bool showsAgain(const Judgement &judgement, const Finding &finding) {
  const Witness &witness = witnessFor(finding, judgement.subject);
  return failsAlike(judgement, witness) &&
         (witness.failure.kind != FailureKind::Crash ||
          !isUnpackaged(finding.signatures.front()) ||
          judgement.gravest()->cause == witness.failure.cause);
}

static std::string cellOf(const Judgement &judgement, const Finding &finding) {
  if (failsAlike(judgement, finding.witnesses.front()))
    return "fails";
  if (const Failure *other = judgement.gravest())
    return formatv("fails ({0})", nameOf(other->kind));
  return judgement.verdict() == Verdict::Unknown ? "unknown" : "passes";
}

/// `judgements` has a row for each finding, and a column for each subject.
void Replayer::printTable(ArrayRef<Judgement> judgements) const {
  ArrayRef<std::string> subjects = command.options.subjects;
  size_t columns = judgements.size() / findings.size(), failing = 0;
  std::vector<std::vector<std::string>> rows = {{"ID"}};
  append_range(rows[0], subjects);
  if (subjects.empty())
    append_range(rows[0], std::array{"SUBJECT", "NOW"});
  rows[0].push_back("TITLE");
  if (subjects.size() > 1) {
    rows.push_back({""});
    append_range(rows[1], map_range(subjects, versionOf));
  }

  std::string reasons;
  for (auto [i, finding] : enumerate(findings)) {
    std::vector<std::string> &row = rows.emplace_back(1, finding.id);
    if (subjects.empty())
      row.push_back(finding.subject);
    bool fails = false;
    for (const Judgement &judgement : judgements.slice(i * columns, columns)) {
      row.push_back(cellOf(judgement, finding));
      fails |= judgement.verdict() == Verdict::Failed;
      if (row.back() == "unknown" && !judgement.abandoned().empty())
        reasons +=
            formatv("{0} is unknown in {1}: {2}\n", finding.id,
                    judgement.subject, judgement.abandoned().split('\n').first);
    }
    failing += fails;
    row.push_back(finding.title);
  }
  outs() << formatTable(rows) << "\n"
         << displayable(reasons)
         << formatv("{0} of {1} findings still fail.\n", failing,
                    findings.size());
}

Error Replayer::replayFindings() {
  const CheckOptions &options = command.options;
  if (findings.empty() && inputs.empty() && !command.json)
    outs() << "No findings.\n";
  if (findings.empty())
    return Error::success();

  size_t columns = std::max<size_t>(options.subjects.size(), 1);
  auto subjectOf = [&](size_t cell) -> StringRef {
    const Finding &finding = findings[cell / columns];
    return options.subjects.empty() || finding.subject == selfSubject
               ? finding.subject
               : options.subjects[cell % columns];
  };
  auto replies = runIsolated(findings.size() * columns, command.jobs,
                             [&](size_t cell) -> Expected<json::Value> {
                               Witness witness = witnessFor(
                                   findings[cell / columns], subjectOf(cell));
                               if (!options.passes.empty())
                                 witness.passes = options.passes;
                               return replay(witness, subjectOf(cell), options);
                             });
  if (!replies)
    return replies.takeError();

  // A tool may lack one finding's pass. If it can run none, the call is wrong.
  for (size_t column = 0; column < columns; ++column)
    if (all_of(seq(findings.size()), [&](size_t row) {
          return !(*replies)[row * columns + column].error.empty();
        }))
      return createStringError((*replies)[column].error);

  std::vector<Judgement> judgements(replies->size());
  for (auto [cell, reply, judgement] : enumerate(*replies, judgements)) {
    if (reply.death)
      judgement = judgementOf(subjectOf(cell), *reply.death);
    else if (Error error = decode<Judgement>(reply.take(), "a worker")
                               .moveInto(judgement))
      judgement.abandon(toString(std::move(error)));
    judgement.subject = subjectOf(cell);
    failedAlike |= showsAgain(judgement, findings[cell / columns]);
    note(judgement,
         json::Object{{"id", displayable(findings[cell / columns].id)}});
  }
  if (!command.json)
    printTable(judgements);
  return Error::success();
}

Error Replayer::replayInputs() {
  std::map<const Suite *, std::unique_ptr<Harness>> harnesses;
  for (const RawInput &input : inputs)
    if (!harnesses[input.suite])
      if (Error error =
              input.suite->createHarness(*input.suite, command.options)
                  .moveInto(harnesses[input.suite]))
        return error;

  auto replies = runIsolated(
      inputs.size(), command.jobs, [&](size_t i) -> Expected<json::Value> {
        return replay(*harnesses[inputs[i].suite], inputs[i].bytes);
      });
  if (!replies)
    return replies.takeError();

  for (auto [input, reply] : zip(inputs, *replies)) {
    std::vector<Judgement> judgements;
    if (reply.death)
      judgements = {judgementOf(selfSubject, *reply.death)};
    else if (Error error =
                 decode<std::vector<Judgement>>(reply.take(), input.path)
                     .moveInto(judgements))
      return error;
    for (const Judgement &judgement : judgements) {
      note(judgement, json::Object{{"file", displayable(input.path)},
                                   {"suite", input.suite->name}});
      if (!command.json)
        printJudgement(outs(), input.path, judgement);
    }
  }
  return Error::success();
}

CommandResult Replayer::bisect() {
  if (findings.size() != 1 || !inputs.empty() ||
      command.options.subjects.size() > 1)
    return createStringError("--bisect takes one finding and one subject");
  // A revision that does not build has no tool, and one that fails in another
  // way hides this bug.
  if (Error error = replayFindings()) {
    printError(std::move(error));
    return ExitStatus::Skip;
  }
  if (failedAlike)
    return ExitStatus::Finding;
  return status() == ExitStatus::Success ? ExitStatus::Success
                                         : ExitStatus::Skip;
}

CommandResult ReplayCommand::run() const {
  Replayer replayer(*this);
  for (const std::string &path : paths)
    if (Error error = replayer.add(path))
      return error;
  if (bisect)
    return replayer.bisect();
  if (Error error = replayer.replayFindings())
    return error;
  if (Error error = replayer.replayInputs())
    return error;
  return replayer.status();
}

} // namespace firfuzz
