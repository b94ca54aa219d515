#include "tools/commands/Campaign.h"
#include "fuzzers/campaign/Campaign.h"
#include "fuzzers/engines/Engine.h"
#include "fuzzers/suites/Replay.h"
#include "fuzzers/suites/Seeds.h"
#include "ir/Extensions.h"
#include "reports/Reports.h"
#include "reports/Store.h"
#include "reports/Transcript.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "support/WorkerPool.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"
#include <random>

using namespace llvm;

namespace firfuzz {

static std::string inCorpus(StringRef name) {
  return besideProgram("../share/firfuzz/corpus/" + name);
}

/// The folders that an option names, or else `corpus/NAME` of the project.
static Expected<std::vector<std::string>> foldersOf(ArrayRef<std::string> given,
                                                    StringRef name) {
  std::vector<std::string> folders;
  if (given.empty()) {
    std::string own = inCorpus(name);
    if (sys::fs::is_directory(own))
      folders.push_back(own);
  }
  for (const std::string &folder : given) {
    if (folder == "none")
      continue;
    if (!resolveFolder(folder) && !(name == "seeds" && isIR(folder)))
      return createStringError("--" + name + ": '" + folder +
                               "' is not a folder");
    folders.push_back(folder);
  }
  return folders;
}

Expected<std::vector<Finding>> readKnown(ArrayRef<std::string> given) {
  Expected<std::vector<std::string>> folders = foldersOf(given, "known");
  if (!folders)
    return folders.takeError();
  std::vector<Finding> known;
  for (const std::string &path : *folders) {
    Expected<std::vector<Finding>> findings = readFindings(path);
    if (!findings)
      return findings;
    append_range(known, *findings);
  }
  return known;
}

static Expected<bool> holdPrograms(ArrayRef<std::string> seeds) {
  for (const std::string &path : seeds)
    if (Expected<std::vector<std::string>> files = findPrograms(path); !files)
      return files.takeError();
    else if (!files->empty())
      return true;
  return false;
}

void printResults(const Results &results, StringRef folder) {
  outs() << textReport(results) << "\n";
  if (!results.findings.empty())
    outs() << "Write-ups: " << folder << "/findings/ID/README.md\n";
  outs() << "Report:    " << folder << "/index.html\n";
}

/// Returns false if every verdict on some subject is `unknown`.
static bool reportUnjudged(const Log &log) {
  bool judgedAll = true;
  Tally total = log.total();
  for (const auto &[subject, counts] : total.verdicts)
    if (counts.size() == 1 && counts.contains(nameOf(Verdict::Unknown).str())) {
      printError(createStringError("nothing that '" + subject +
                                   "' did could be judged"));
      judgedAll = false;
    }
  return judgedAll;
}

CommandResult FuzzCommand::run() const {
  CampaignOptions campaign{.skipUnfit = suites.empty(),
                           .check = options,
                           .runs = runs,
                           .jobs = jobs,
                           .seed = seed.value_or(std::random_device()()),
                           .folder = folder,
                           .engine = findEngine(engine)};
  if (time)
    if (Error error = parseTime(*time).moveInto(campaign.seconds))
      return error;

  for (const std::string &name : suites) {
    Expected<const Suite &> suite = findSuite(name);
    if (!suite)
      return suite.takeError();
    campaign.suites.push_back(&*suite);
  }

  // The project's seeds are for breadth, and each gets the costly oracles.
  if (!seeds.empty() || options.settings.focus.empty())
    if (Error error = foldersOf(seeds, "seeds").moveInto(campaign.seeds))
      return error;
  Expected<bool> hasPrograms = holdPrograms(campaign.seeds);
  if (!hasPrograms)
    return hasPrograms.takeError();
  // Tests are full of ops that no dialect has.
  if (*hasPrograms)
    allowUnregisteredOps();
  bool hasInputs = any_of(campaign.seeds, [](const std::string &path) {
    return any_of(allSuites(), [&](const Suite &suite) {
      return sys::fs::is_directory(path + "/" + suite.name);
    });
  });
  for (const Suite &suite : allSuites())
    if (suites.empty() &&
        (suite.isForSeeds ? *hasPrograms : hasInputs || !*hasPrograms))
      campaign.suites.push_back(&suite);
  if (Error error = readKnown(known).moveInto(campaign.known))
    return error;

  if (known.empty() && !campaign.known.empty())
    campaign.symptoms = inCorpus("symptoms.json");

  Expected<Results> results = runCampaign(campaign);
  if (!results)
    return results.takeError();
  if (json)
    outs() << llvm::json::Value(results->summary()) << "\n";
  else
    printResults(*results, folder);
  bool judgedAll = reportUnjudged(results->logs.back());
  return results->countNew() ? ExitStatus::Finding
         : judgedAll         ? ExitStatus::Success
                             : ExitStatus::Undecided;
}

static CommandResult publish(Store &store) {
  Expected<Results> results = store.publish();
  if (!results)
    return results.takeError();
  printResults(*results, store.path());
  return ExitStatus::Success;
}

CommandResult MergeCommand::run() const {
  for (const std::string &source : sources) {
    Expected<std::vector<Finding>> findings = readFindings(source);
    if (!findings)
      return findings.takeError();
    if (findings->empty())
      if (Error error = Store::open(source).takeError())
        return error;
  }
  Expected<Store> store = Store::create(folder);
  if (!store)
    return store.takeError();
  if (Error error = store->merge(sources))
    return error;
  return publish(*store);
}

/// `witness` with its failure of today, and all that is written about it.
static Expected<json::Value> redone(Witness witness, StringRef subject) {
  Expected<Judgement> now = replay(witness, subject, {});
  if (!now)
    return now.takeError();
  // Only the oracle that saw it is sure to give the same command.
  auto failure = find_if(now->failures, [&](const Failure &each) {
    return each.kind == witness.failure.kind &&
           each.oracle == witness.failure.oracle;
  });
  if (failure == now->failures.end())
    failure =
        std::ranges::find(now->failures, witness.failure.kind, &Failure::kind);
  if (failure == now->failures.end())
    return createStringError("it no longer fails in the same way");
  failure->op = witness.failure.op;
  // A replay of two files knows nothing of the signatures in the record.
  if (failure->kind != FailureKind::AbiMismatch || witness.c.empty())
    witness.failure = *failure;
  if (!witness.before.empty())
    witness.before = now->inputs[failure->pass];

  // An example that is not the oracle's is a person's, with its own command.
  if (!witness.example.empty() && failure->accepted.empty()) {
    if (Error error = transcribe(witness, /*seconds=*/10).takeError())
      return error;
    return witness;
  }
  auto harness = harnessOf(witness, {.subjects = {subject.str()}});
  if (!harness)
    return harness.takeError();
  witness.printed = witness.ending = witness.cpp = "";
  if (Error error = (*harness)->document(witness, subject))
    return error;
  return witness;
}

static Error redoFindings(Store &store) {
  // A finding may have come from a lit test.
  allowUnregisteredOps();
  Expected<std::vector<Finding>> findings = readFindings(store.path());
  if (!findings)
    return findings.takeError();
  for (Finding &finding : *findings) {
    if (finding.subject == selfSubject)
      continue;
    auto replies = runIsolated(finding.witnesses.size(), 1, [&](size_t i) {
      return redone(finding.witnesses[i], finding.subject);
    });
    if (!replies)
      return replies.takeError();
    for (auto [witness, reply] : zip(finding.witnesses, *replies))
      if (Error error =
              decode<Witness>(reply.take(), "a worker").moveInto(witness))
        WithColor::warning(errs(), "firfuzz")
            << displayable(finding.id + "/" + finding.folderOf(witness))
            << " is left as it is: " << toString(std::move(error)) << "\n";
    if (Error error = store.update(finding))
      return error;
  }
  return Error::success();
}

CommandResult ReportCommand::run() const {
  Expected<Store> store = Store::open(folder);
  if (!store)
    return store.takeError();
  if (redo)
    if (Error error = redoFindings(*store))
      return error;
  return publish(*store);
}

} // namespace firfuzz
