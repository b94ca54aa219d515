#include "fuzzers/engines/EngineDriver.h"
#include "fuzzers/engines/Engine.h"
#include "fuzzers/engines/ExchangeFolder.h"
#include "fuzzers/suites/Seeds.h"
#include "support/Files.h"
#include "support/Scratch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <filesystem>

using namespace llvm;
using namespace std::chrono;

namespace firfuzz {

/// An engine runs its whole corpus before it makes an input, so suites that
/// have no limit to share take long turns.
constexpr double openTurnSeconds = 600;

/// Engines are slow to grow an input from nothing, so they get these too.
constexpr unsigned randomInputs = 8;

/// How often an engine's new inputs join the campaign's corpus.
constexpr seconds harvestPeriod(10);

/// An instance that fails this often, each time within a minute of its start
/// and with no input to blame, will never work.
constexpr unsigned mostFailures = 3;

Error checkEngine(const CampaignOptions &options, const Suite &suite) {
  auto refuse = [&](const Twine &what) {
    return createStringError(what + " runs other programs, so it needs "
                                    "--engine builtin");
  };
  if (!suite.generate || suite.isForSeeds)
    return refuse("the suite '" + suite.name + "'");
  for (const std::string &subject : options.check.subjects)
    if (!runsInProcess(subject))
      return refuse("the subject '" + subject + "'");
  for (const std::string &folder : options.seeds) {
    Expected<std::vector<std::string>> programs = findPrograms(folder);
    if (!programs)
      return programs.takeError();
    if (!programs->empty())
      return createStringError(
          "'" + folder +
          "' has IR among its seeds, which only --engine builtin mutates");
  }
  return options.engine->findTarget(suite.name).takeError();
}

/// The instances that fuzz one suite, in a temporary folder.
class EngineDriver::Turn {
public:
  Turn(const Engine &engine, Batch &suite, Store &store, std::string folder,
       uint64_t seed)
      : engine(engine), suite(suite), store(store), exchange(std::move(folder)),
        seed(seed) {}
  ~Turn() {
    stopAll();
    std::error_code ignored;
    std::filesystem::remove_all(exchange.path(), ignored);
  }

  Error prepare(const CampaignOptions &options);
  Error collectResults(std::vector<Report> &reports);
  Error collectDeaths(std::vector<Report> &reports);
  Error keepRunning();
  void stopAll();
  Error harvest(bool evenIfEarly);

private:
  struct Process {
    Engine::Instance instance;
    sys::ProcessInfo info;
    steady_clock::time_point started;
    unsigned failures = 0;
  };

  std::string inputs() const { return exchange.path() + "/inputs"; }
  /// libFuzzer names its inputs in the same way.
  std::string pathOf(StringRef input) const {
    return inputs() + "/" + digest(input, 40);
  }
  std::string logOf(const Process &process) const {
    return exchange.path() + "/log-" + utostr(process.instance.number);
  }
  Error start(Process &process);

  const Engine &engine;
  Batch &suite;
  Store &store;
  Exchange exchange;
  uint64_t seed, starts = 0;
  std::vector<Process> processes;
  StringSet<> harvested;
  steady_clock::time_point lastHarvest = steady_clock::now();
};

Error EngineDriver::Turn::prepare(const CampaignOptions &options) {
  if (Error error = exchange.create(options.check))
    return error;
  if (Error error = exchange.shareSymptoms(suite))
    return error;
  if (Error error = makeFolder(inputs()))
    return error;

  std::vector<std::string> folders = {store.corpusPath(suite.suite)}, first;
  for (const std::string &folder : options.seeds)
    folders.push_back(folder + "/" + suite.suite);
  for (const std::string &folder : folders) {
    Expected<std::vector<std::string>> stored = readFiles(folder);
    if (!stored)
      return stored.takeError();
    append_range(first, *stored);
  }
  for (unsigned i = 0; i < randomInputs; ++i)
    first.emplace_back(toStringRef(randomBytes(seedOfRun(~seed, i))));
  for (const std::string &input : first)
    if (Error error = writeFile(pathOf(input), input))
      return error;

  Expected<std::string> target = engine.findTarget(suite.suite);
  if (!target)
    return target.takeError();
  for (unsigned job = 0; job < options.jobs; ++job)
    processes.push_back({{*target, inputs(), exchange.path(), job}});
  return Error::success();
}

Error EngineDriver::Turn::start(Process &process) {
  process.instance.seed = seedOfRun(seed, starts++) % INT32_MAX + 1;
  process.started = steady_clock::now();
  // It ends when this process does, and does not see a terminal's Ctrl-C.
  std::vector<std::string> command = {
      "/usr/bin/env", "setpriv", "--pdeathsig=TERM", "env",
      Exchange::variable + ("=" + exchange.path())};
  append_range(command, engine.command(process.instance));
  std::string log = logOf(process), message;
  sys::fs::remove(log);
  process.info = sys::ExecuteNoWait(
      command.front(), to_vector_of<StringRef>(command), /*Env=*/std::nullopt,
      {StringRef(), StringRef(log), StringRef(log)}, /*MemoryLimit=*/0,
      &message, /*ExecutionFailed=*/nullptr, /*AffinityMask=*/nullptr,
      /*DetachProcess=*/true);
  if (!process.info.Pid)
    return createStringError("cannot start " + engine.name + ": " + message);
  return Error::success();
}

Error EngineDriver::Turn::keepRunning() {
  for (Process &process : processes) {
    if (process.info.Pid) {
      sys::ProcessInfo ending = sys::Wait(process.info, /*SecondsToWait=*/0);
      if (!ending.Pid)
        continue;
      process.info = {};
      // A signal gives -2, and is not the instance's own failure.
      bool failedEarly = ending.ReturnCode != 0 && ending.ReturnCode != -2 &&
                         steady_clock::now() - process.started < minutes(1);
      process.failures = failedEarly ? process.failures + 1 : 0;
      // Its input, if it had one, is taken out before it starts again.
      continue;
    }
    if (process.failures >= mostFailures) {
      std::string log =
          expectedToOptional(readFile(logOf(process))).value_or("");
      return createStringError(engine.name + " keeps failing on " +
                               process.instance.target + ":\n" +
                               StringRef(log).take_back(2000));
    }
    if (Error error = start(process))
      return error;
  }
  return Error::success();
}

void EngineDriver::Turn::stopAll() {
  for (Process &process : processes)
    if (process.info.Pid)
      kill(process.info.Pid, SIGTERM);
  // One that takes longer is killed.
  for (Process &process : processes)
    if (process.info.Pid)
      sys::Wait(std::exchange(process.info, {}), /*SecondsToWait=*/5);
}

Error EngineDriver::Turn::collectResults(std::vector<Report> &reports) {
  Expected<std::vector<BatchResult>> results = exchange.takeReports();
  if (!results)
    return results.takeError();
  size_t taught = suite.knownSymptoms.size();
  for (BatchResult &result : *results) {
    addSymptoms(result, suite.knownSymptoms);
    reports.push_back({{.suite = suite.suite}, std::move(result)});
  }
  return suite.knownSymptoms.size() > taught ? exchange.shareSymptoms(suite)
                                             : Error::success();
}

Error EngineDriver::Turn::collectDeaths(std::vector<Report> &reports) {
  Expected<std::vector<Exchange::Attempt>> attempts = exchange.attempts();
  if (!attempts)
    return attempts.takeError();
  for (const auto &[pid, file] : *attempts) {
    if (kill(pid, 0) == 0) {
      if (isRunningAway(pid))
        kill(pid, SIGKILL);
      continue;
    }
    // A target that retired has removed the file since it was listed.
    std::optional<std::string> input = expectedToOptional(readFile(file));
    if (!input)
      continue;
    sys::fs::remove(file);
    // Otherwise it would end each new instance in the same way.
    sys::fs::remove(pathOf(*input));
    for (Process &process : processes)
      process.failures = 0;
    reports.push_back({{.suite = suite.suite,
                        .count = 1,
                        .parents = {arrayRefFromStringRef(*input)},
                        .verbatim = true,
                        .knownSymptoms = suite.knownSymptoms}});
  }
  return Error::success();
}

Error EngineDriver::Turn::harvest(bool evenIfEarly) {
  if (!evenIfEarly && steady_clock::now() < lastHarvest + harvestPeriod)
    return Error::success();
  lastHarvest = steady_clock::now();
  for (const Process &process : processes) {
    auto paths = listFolder(engine.corpus(process.instance));
    if (!paths)
      return paths.takeError();
    for (const std::string &path : *paths) {
      if (harvested.contains(path))
        continue;
      // The engine may be writing it, or moving it.
      std::string input = expectedToOptional(readFile(path)).value_or("");
      if (input.empty())
        continue;
      harvested.insert(path);
      if (Error error = store.addInput(suite.suite, input))
        return error;
    }
  }
  return Error::success();
}

EngineDriver::EngineDriver(const CampaignOptions &options,
                           ArrayRef<StringRef> names, Store &store,
                           uint64_t seed)
    : options(options), store(store), seed(seed) {
  for (StringRef name : names)
    suites.push_back({.suite = name.str()});
}

EngineDriver::~EngineDriver() = default;

Error EngineDriver::beginTurn(double seconds) {
  // The suites that are left share what is left of each limit.
  uint64_t left = suites.size() - turns % suites.size();
  turnRuns =
      options.runs ? runs + divideCeil(*options.runs - runs, left) : UINT64_MAX;
  turnSeconds = options.seconds ? seconds + (*options.seconds - seconds) / left
                : options.runs || suites.size() == 1
                    ? INFINITY
                    : seconds + openTurnSeconds;

  std::string folder;
  if (Error error = createScratchFolder().moveInto(folder))
    return error;
  turn = std::make_unique<Turn>(*options.engine, suites[turns % suites.size()],
                                store, folder, seedOfRun(seed, turns));
  ++turns;
  return turn->prepare(options);
}

Expected<std::vector<EngineDriver::Report>> EngineDriver::poll(double seconds,
                                                               bool stop) {
  std::vector<Report> reports;
  stop |= options.runs && runs >= *options.runs;
  if (done || (stop && !turn)) {
    done = true;
    return reports;
  }
  if (!turn)
    if (Error error = beginTurn(seconds))
      return error;

  if (Error error = turn->collectDeaths(reports))
    return error;
  bool isOver = stop || seconds >= turnSeconds || runs >= turnRuns;
  if (isOver)
    turn->stopAll();
  else if (Error error = turn->keepRunning())
    return error;
  if (Error error = turn->collectResults(reports))
    return error;
  if (Error error = turn->harvest(/*evenIfEarly=*/isOver))
    return error;

  for (const Report &report : reports)
    if (report.result)
      runs += report.result->tally.runs;
  if (isOver)
    turn.reset();
  done = stop;
  return reports;
}

} // namespace firfuzz
