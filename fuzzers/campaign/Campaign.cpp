#include "fuzzers/campaign/Campaign.h"
#include "fuzzers/campaign/FindingTracker.h"
#include "fuzzers/campaign/Planner.h"
#include "fuzzers/campaign/Progress.h"
#include "fuzzers/engines/EngineDriver.h"
#include "fuzzers/suites/Seeds.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "triage/Baseline.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <csignal>

using namespace llvm;
using namespace std::chrono;

namespace firfuzz {

namespace {

/// Counts are saved this often, which is all that `kill -9` can lose.
constexpr double savePeriod = 2;

/// Writing the summary reads every finding, so it gets only this share of the
/// time.
constexpr double summaryShare = 0.01;

/// The most batches that are out at once when their order matters. It bounds
/// the jobs that are of use, and how long one slow batch can be waited out.
constexpr uint64_t maxWindow = 256;

/// Twice the longest reduction that runs in a worker's own process.
constexpr minutes busyLimit(3);

/// In place of Z3's default, as a worker is ended at 900 MB in all.
constexpr unsigned solverMegabytes = 384;

volatile std::sig_atomic_t interrupted = false;

using Harnesses = std::map<std::string, std::unique_ptr<Harness>, std::less<>>;

class Supervisor {
public:
  Supervisor(const CampaignOptions &options, const Harnesses &harnesses,
             Store &store, FindingTracker &tracker, Planner &planner,
             EngineDriver *driver, Log &log)
      : options(options), harnesses(harnesses), store(store), tracker(tracker),
        planner(planner), driver(driver), log(log) {}

  Error run();

private:
  /// A batch that is out, and its result once that is in.
  struct Entry {
    Batch batch;
    std::optional<BatchResult> result;
  };

  double elapsed() const {
    return duration<double>(steady_clock::now() - start).count();
  }
  bool isPast(double seconds) const {
    return options.seconds && elapsed() >= *options.seconds + seconds;
  }
  Expected<json::Value> work(json::Value task) const;
  void plan(WorkerPool &pool);
  Error pollEngine(WorkerPool &pool);
  Error accept(Reply &reply, WorkerPool &pool);
  Error announce(Expected<const Finding *> finding);
  Error consume(const Batch &batch, BatchResult &result);
  Error save();
  void showProgress();

  const CampaignOptions &options;
  const Harnesses &harnesses;
  Store &store;
  FindingTracker &tracker;
  Planner &planner;
  /// An outside engine, which takes the place of planning. It may be null.
  EngineDriver *driver;
  Log &log;

  const steady_clock::time_point start = steady_clock::now();
  Progress progress;
  std::map<uint64_t, Entry> out;
  uint64_t planned = 0;
  double summaryDue = 0;
};

} // namespace

Expected<json::Value> Supervisor::work(json::Value task) const {
  // Findings have what a dying subject prints, but not a sanitizer's report.
  if (!LLVM_ADDRESS_SANITIZER_BUILD && !std::freopen("/dev/null", "w", stderr))
    return createFileError("/dev/null", errnoAsErrorCode());
  Expected<Batch> batch = decode<Batch>(std::move(task), "a batch");
  if (!batch)
    return batch.takeError();
  auto deadline = steady_clock::time_point::max();
  if (options.seconds)
    deadline = start + round<milliseconds>(duration<double>(*options.seconds));
  Harness &harness = *harnesses.find(batch->suite)->second;
  return runBatch(std::move(*batch), harness, !options.check.oracles.empty(),
                  deadline, WorkerPool::beginStep);
}

/// A limit on runs promises the same results at any number of jobs. So results
/// are consumed in order, and each batch is planned after a fixed number of
/// them. Otherwise, a batch is planned when a worker is about to need it.
void Supervisor::plan(WorkerPool &pool) {
  uint64_t consumed = planned - out.size();
  uint64_t window = options.runs ? std::min(maxWindow, 2 + consumed / 4)
                                 : options.jobs + (consumed > 64);
  while (!driver && out.size() < window && !isPast(0)) {
    std::optional<Batch> batch = planner.next();
    if (!batch)
      return;
    pool.submit(planned, *batch);
    out[planned++].batch = std::move(*batch);
  }
}

Error Supervisor::pollEngine(WorkerPool &pool) {
  auto reports = driver->poll(elapsed(), interrupted || isPast(0));
  if (!reports)
    return reports.takeError();
  for (auto &[batch, result] : *reports) {
    if (!result) {
      progress.say("A fuzz target died, so a worker judges its input");
      pool.submit(planned, batch);
    }
    out[planned++] = {std::move(batch), std::move(result)};
  }
  return Error::success();
}

Error Supervisor::accept(Reply &reply, WorkerPool &pool) {
  auto &[batch, result] = out[reply.ticket];
  if (!reply.death)
    return decode<BatchResult>(reply.take(), "a worker").moveInto(result);
  // By now the step does nothing, so no program is to blame.
  if (batch.attemptAt(reply.death->step) == Batch::Skip)
    return reply.take().takeError();
  batch.deaths.push_back(*reply.death);
  pool.submit(reply.ticket, batch);
  return Error::success();
}

Error Supervisor::announce(Expected<const Finding *> finding) {
  if (!finding || !*finding)
    return finding.takeError();
  progress.say(formatv("{0,7}  {1} {2} in {3}: {4}", formatDuration(elapsed()),
                       nameOf((*finding)->status), (*finding)->id,
                       (*finding)->subject, (*finding)->title));
  // A known one can wait for the next save.
  return (*finding)->status == Status::Known ? Error::success() : save();
}

Error Supervisor::consume(const Batch &batch, BatchResult &result) {
  if (!batch.revisits)
    log.suites[batch.suite].add(result.tally);
  log.addHits(result.hits, elapsed());

  for (const ReducedFailure &reduced : result.reducedFailures)
    if (Error error =
            announce(tracker.record(reduced.finding, reduced.aliases)))
      return error;
  for (const auto &[subject, counts] : result.hits)
    for (const std::string &signature : make_first_range(counts))
      if (Error error = announce(tracker.recordRepeat(subject, signature)))
        return error;

  for (const Bytes &input : planner.learn(batch, result))
    if (!batch.revisits)
      if (Error error = store.addInput(batch.suite, toStringRef(input)))
        return error;
  return Error::success();
}

Error Supervisor::save() {
  log.advanceTo(elapsed());
  if (log.seconds < summaryDue)
    return store.saveLog(log);
  Error error = store.save(log);
  summaryDue = log.seconds + (elapsed() - log.seconds) / summaryShare;
  return error;
}

void Supervisor::showProgress() {
  double now = elapsed();
  if (!progress.isDue(now))
    return;
  Tally total = log.total();
  Counts verdicts = total.allVerdicts();
  uint64_t functions = sum_of(make_second_range(verdicts));
  progress.show(
      now,
      formatv("{0,7}  {1}, {2}/s, {3:f1}% unknown; findings: {4} "
              "new, {5} known",
              formatDuration(now), formatCount(total.runs, "run"),
              formatCount(total.runs / std::max(now, 0.1)),
              100.0 * verdicts["unknown"] / std::max<uint64_t>(functions, 1),
              tracker.count(Status::New) + tracker.count(Status::Regressed),
              tracker.count(Status::Known))
          .str());
}

Error Supervisor::run() {
  if (Error error = save())
    return error;
  // A failure that is being reduced when time is up is worth a short wait, and
  // so is its write-up.
  double grace = std::clamp(options.seconds.value_or(0) / 10, 5.0, 120.0);
  tracker.shouldStop = [&] { return interrupted || isPast(grace); };
  if (Error error = tracker.review([&](const Finding &finding) {
        auto harness = harnesses.find(finding.suite());
        return harness != harnesses.end() &&
               (finding.subject == selfSubject ||
                is_contained(harness->second->subjects(), finding.subject));
      }))
    return error;

  tracker.shouldStop = [&] { return interrupted || isPast(4 * grace); };
  WorkerPool pool(options.jobs,
                  [&](json::Value task) { return work(std::move(task)); });
  pool.busyLimit = busyLimit;
  plan(pool);
  while (!out.empty() || (driver && !driver->isDone())) {
    Expected<std::vector<Reply>> replies = pool.wait(milliseconds(100));
    if (!replies)
      return replies.takeError();
    for (Reply &reply : *replies)
      if (Error error = accept(reply, pool))
        return error;

    bool isOver = interrupted || isPast(grace);
    if (driver)
      if (Error error = pollEngine(pool))
        return error;
    for (auto entry = out.begin(); entry != out.end();) {
      auto &[batch, result] = entry->second;
      if (!result && options.runs && !isOver)
        break;
      if (!result) {
        ++entry;
        continue;
      }
      if (Error error = consume(batch, *result))
        return error;
      entry = out.erase(entry);
      plan(pool);
    }
    if (isOver)
      break;
    if (elapsed() >= log.seconds + savePeriod)
      if (Error error = save())
        return error;
    showProgress();
  }
  return save();
}

static Expected<Harnesses> createHarnesses(const CampaignOptions &options) {
  Harnesses harnesses;
  std::vector<std::string> complaints;
  CheckOptions check = options.check;
  unsigned &megabytes = check.settings.bounds.solverMegabytes;
  if (megabytes == semantics::Bounds().solverMegabytes)
    megabytes = solverMegabytes;
  for (const Suite *suite : options.suites) {
    if (options.engine)
      if (Error error = checkEngine(options, *suite)) {
        // A target that is missing must not shrink a campaign unnoticed.
        if (suite->generate || !options.skipUnfit)
          return error;
        consumeError(std::move(error));
        continue;
      }
    if (Error error =
            checkBaseline(options.check.settings,
                          suite->generate ? Language::IR : Language::Fortran)) {
      complaints.push_back(toString(std::move(error)));
      continue;
    }
    if (!suite->generate && !options.check.settings.focus.empty()) {
      complaints.push_back("--focus: the suite '" + suite->name.str() +
                           "' makes no ops");
      continue;
    }
    auto harness = suite->createHarness(*suite, check);
    if (harness)
      harnesses[suite->name.str()] = std::move(*harness);
    else
      complaints.push_back(toString(harness.takeError()));
  }
  if (harnesses.empty() || (!complaints.empty() && !options.skipUnfit))
    return createStringError(complaints.front());
  return harnesses;
}

static Error addSuite(Planner &planner, const Suite &suite, const Store &store,
                      const CampaignOptions &options, Harness &harness) {
  auto corpus = readFiles(store.corpusPath(suite.name));
  if (!corpus)
    return corpus.takeError();
  std::vector<std::string> seeds;
  for (const std::string &folder : options.seeds) {
    auto inputs = readSeeds(folder, suite, options.check);
    if (!inputs)
      return inputs.takeError();
    append_range(seeds, *inputs);
  }
  if (suite.isForSeeds && seeds.empty())
    return createStringError("the suite '" + suite.name +
                             "' needs --seeds with IR on which the subject "
                             "can run passes");
  harness.calibrate();
  planner.addSuite(suite, *corpus, seeds,
                   /*batchesTools=*/suite.generate &&
                       !all_of(harness.subjects(), runsInProcess));
  return Error::success();
}

Expected<Results> runCampaign(const CampaignOptions &options) {
  Expected<Harnesses> harnesses = createHarnesses(options);
  if (!harnesses)
    return harnesses.takeError();
  Expected<Store> store = Store::create(options.folder);
  if (!store)
    return store.takeError();
  Expected<Results> earlier = Results::read(options.folder);
  if (!earlier)
    return earlier.takeError();
  Expected<FindingTracker> tracker = FindingTracker::open(
      *store, options.known, options.jobs, options.check.settings);
  if (!tracker)
    return tracker.takeError();

  // A seed that the folder has had would give the same programs again.
  size_t reuses = std::ranges::count(earlier->logs, options.seed, &Log::seed);
  uint64_t seed = reuses ? seedOfRun(~options.seed, reuses) : options.seed;
  Planner planner(seed, options.runs);
  std::vector<StringRef> names;
  for (const Suite *suite : options.suites) {
    if (!harnesses->contains(suite->name) || is_contained(names, suite->name))
      continue;
    names.push_back(suite->name);
    if (Error error = addSuite(planner, *suite, *store, options,
                               *harnesses->find(suite->name)->second))
      return error;
  }
  if (!options.symptoms.empty()) {
    auto symptoms = readSymptoms(options.symptoms, options.known);
    if (!symptoms)
      return symptoms.takeError();
    tracker->trustsKnown = symptoms->has_value();
    // Whether a known bug is a regression shows only once it is reduced.
    if (*symptoms && options.check.settings.baseline.empty())
      planner.setSymptoms(**symptoms);
  }
  errs() << formatv("{0} {1}: suites {2}; seed {3}; {4}\n",
                    earlier->logs.empty() ? "Fuzzing into" : "Resuming",
                    options.folder, join(names, ", "), options.seed,
                    formatCount(options.jobs, "job"));

  Log log = Log::startingNow(options.seed);
  interrupted = false;
  struct sigaction stop{}, formerInt, formerTerm;
  stop.sa_handler = [](int) { interrupted = true; };
  stop.sa_flags = SA_RESTART;
  sigaction(SIGINT, &stop, &formerInt);
  sigaction(SIGTERM, &stop, &formerTerm);
  scope_exit restore([&] {
    sigaction(SIGINT, &formerInt, nullptr);
    sigaction(SIGTERM, &formerTerm, nullptr);
  });

  auto driver = options.engine ? std::make_unique<EngineDriver>(options, names,
                                                                *store, seed)
                               : nullptr;
  if (Error error = Supervisor(options, *harnesses, *store, *tracker, planner,
                               driver.get(), log)
                        .run())
    return error;
  if (Error error =
          writeSymptoms(options.folder + "/symptoms.json", planner.symptoms()))
    return error;
  return store->publish();
}

} // namespace firfuzz
