#include "fuzzers/targets/Target.h"
#include "fuzzers/engines/ExchangeFolder.h"
#include "fuzzers/suites/Replay.h"
#include "fuzzers/targets/Feedback.h"
#include "support/Files.h"
#include "triage/Baseline.h"
#include "triage/Known.h"
#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono;

namespace firfuzz {
namespace {

/// A target is stopped by a signal, which loses the counts of this long.
constexpr milliseconds reportPeriod(250);

/// Crashed subjects leak what they held. In a campaign, a target that has come
/// to this many kilobytes retires, and a new one is started.
constexpr long maxMemory = 800 << 10;

/// The costly oracles get one program in the first of these, and up to one in
/// the second among those that show something new.
constexpr uint64_t costlySample = 101, costlyRation = 20;

ExitOnError exitOnError("firfuzz: error: ", 2);

class FuzzTarget {
public:
  FuzzTarget(const Suite &suite, const CheckOptions &options)
      : harness(exitOnError(suite.createHarness(suite, options))),
        alwaysCostly(!options.oracles.empty()) {}
  virtual ~FuzzTarget() = default;

  virtual void run(ArrayRef<uint8_t> input) = 0;

protected:
  /// Adds what comes of `input` to `result`.
  void judge(ArrayRef<uint8_t> input, BatchResult &result);

  /// Its coverage and symptoms are those of all inputs so far.
  Batch learned;

private:
  std::unique_ptr<Harness> harness;
  bool alwaysCostly;
  uint64_t runs = 0, costlyRuns = 0;
};

class CampaignTarget : public FuzzTarget {
public:
  CampaignTarget(const Suite &suite, const Exchange &exchange)
      : FuzzTarget(suite, exitOnError(exchange.options())), exchange(exchange) {
  }

  void run(ArrayRef<uint8_t> input) override;

private:
  Exchange exchange;
  BatchResult unreported;
  steady_clock::time_point nextReport;
  /// AFL++ forks the process that was started.
  pid_t process = 0;
};

class LoneTarget : public FuzzTarget {
public:
  LoneTarget(const Suite &suite, StringRef knownFolder);

  void run(ArrayRef<uint8_t> input) override;

private:
  bool isKnown(const Finding &found);

  bool knowsAll;
  std::vector<Finding> known;
  std::set<FailureKind> refreshed;
};

} // namespace

void FuzzTarget::judge(ArrayRef<uint8_t> input, BatchResult &result) {
  auto isWorthIt = [&](ArrayRef<StringRef> features) {
    noteProgram(features);
    bool isNew = learned.coverage.add(features);
    // The first is among the sample, so an input alone meets every oracle.
    bool costly = alwaysCostly || runs % costlySample == 0 ||
                  (isNew && costlyRuns < runs / costlyRation);
    ++runs;
    costlyRuns += costly;
    result.tally.costlyRuns += costly;
    return costly;
  };
  record(exitOnError(harness->judge(input, isWorthIt, learned.knownSymptoms)),
         learned, result);
}

void CampaignTarget::run(ArrayRef<uint8_t> input) {
  bool isFirst = std::exchange(process, getpid()) != getpid();
  if (isFirst)
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  bool isDue = isFirst || steady_clock::now() >= nextReport;
  if (isDue)
    for (KnownSymptom &knownSymptom : exitOnError(exchange.knownSymptoms()))
      if (!is_contained(learned.knownSymptoms, knownSymptom))
        learned.knownSymptoms.push_back(std::move(knownSymptom));

  exitOnError(exchange.beginAttempt(input));
  judge(input, unreported);
  exchange.endAttempt();
  if (!isDue && unreported.reducedFailures.empty())
    return;

  exitOnError(exchange.report(std::exchange(unreported, {})));
  nextReport = steady_clock::now() + reportPeriod;
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  if (usage.ru_maxrss > maxMemory)
    _exit(0);
}

LoneTarget::LoneTarget(const Suite &suite, StringRef knownFolder)
    : FuzzTarget(suite, {.passes = ""}), knowsAll(knownFolder == "all") {
  if (!knowsAll && knownFolder != "none")
    known = exitOnError(readFindings(knownFolder));
}

bool LoneTarget::isKnown(const Finding &found) {
  auto isListed = [&] {
    return statusOf(found, findCause(known, found)) == Status::Known;
  };
  if (knowsAll || isListed())
    return true;
  // The reducer may have changed since a finding was stored. Seeing a hang
  // again would take most of the time that an input has.
  if (found.subject == selfSubject || isUnpackaged(found.signatures.front()) ||
      found.kind() == FailureKind::Hang ||
      !refreshed.insert(found.kind()).second)
    return false;
  for (Finding &finding : known)
    for (const Witness &witness : finding.witnesses) {
      if (finding.subject != found.subject || witness.suite != found.suite() ||
          witness.failure.kind != found.kind())
        continue;
      auto signature =
          expectedToOptional(exitOnError(harnessOf(witness, {}))
                                 ->signatureOf(witness, finding.subject));
      if (signature && *signature)
        finding.signatures.push_back(**signature);
    }
  return isListed();
}

void LoneTarget::run(ArrayRef<uint8_t> input) {
  BatchResult result;
  judge(input, result);
  for (const ReducedFailure &reduced : result.reducedFailures) {
    Finding finding = reduced.finding;
    adoptAlias(finding, reduced.aliases, known);
    if (isKnown(finding))
      continue;
    // ClusterFuzz groups crashes by the last line, not by their one stack.
    const Witness &witness = finding.witnesses.front();
    errs() << displayable(
        formatv("{0}\n{1}\n\n{2}\nASSERTION FAILED: {3}: {4}\n", finding.title,
                witness.failure.detail, witness.reduced, finding.subject,
                finding.signatures.front())
            .str());
    std::abort();
  }
}

/// Never destroyed: engines end the process at any point.
static FuzzTarget *target = nullptr;

void startTarget(StringRef name, StringRef known) {
  const Suite &suite = exitOnError(findSuite(name));
  watchSubjects();
  if (const char *folder = std::getenv(Exchange::variable)) {
    target = new CampaignTarget(suite, Exchange(folder));
  } else if (const char *folder = std::getenv("FIRFUZZ_KNOWN")) {
    target = new LoneTarget(suite, folder);
  } else {
    target = new LoneTarget(suite, besideProgram(known));
  }
}

void runTarget(ArrayRef<uint8_t> input) {
  target->run(input);
  deliverFeedback();
}

} // namespace firfuzz
