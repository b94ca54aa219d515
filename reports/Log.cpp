#include "reports/Log.h"
#include "reports/Record.h"
#include "subjects/Pipeline.h"
#include "support/Files.h"
#include "support/JSON.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <chrono>
#include <random>

using namespace llvm;

namespace firfuzz {

/// A reason can quote its program. More than this are no help to a reader, and
/// would let a log grow without end.
constexpr size_t maxReasons = 200;

/// About this many samples make a smooth chart.
constexpr double samplesWanted = 50;

static void addReason(Counts &reasons, const std::string &reason,
                      uint64_t count) {
  bool fits = reasons.size() < maxReasons || reasons.contains(reason);
  reasons[fits ? reason : "other reasons"] += count;
}

void forEachVerdict(const Judgement &judgement,
                    function_ref<void(const FunctionVerdict &)> count) {
  bool covered = false;
  for (const StepVerdict &step : judgement.steps) {
    count({step.function, /*changed=*/true, step.verdict, step.reason});
    covered |= step.verdict == judgement.verdict();
  }
  for (const FunctionVerdict &function : judgement.functions())
    if (function.changed && judgement.steps.empty()) {
      count(function);
      covered |= function.verdict == judgement.verdict();
    }
  if (!covered && judgement.verdict() <= Verdict::Unknown)
    count({.verdict = judgement.verdict(),
           .reason = judgement.abandoned().str()});
}

bool isChanged(const Judgement &judgement) {
  return !judgement.changedNothing && judgement.abandoned().empty();
}

void Tally::add(const Judgement &judgement) {
  Counts &counts = verdicts[judgement.subject];
  forEachVerdict(judgement, [&](const FunctionVerdict &function) {
    ++counts[nameOf(function.verdict).str()];
    if (function.verdict == Verdict::Unknown)
      addReason(unknown,
                displayable(StringRef(function.reason).split('\n').first), 1);
  });
}

void Tally::add(const Judgement &judgement, const std::string &passes,
                const OpsByFunction &ops) {
  add(judgement);
  if (!passes.empty()) {
    ++given[judgement.subject][passes];
    changed[judgement.subject][passes] += isChanged(judgement);
  }
  // Flang's passes show only in the programs that are judged across each.
  if (passes == flangPasses && !judgement.steps.empty()) {
    ++changed[judgement.subject][anyStep];
    std::set<std::string> own;
    for (const StepVerdict &step : judgement.steps)
      own.insert(Pipeline::passOf(step.pass).str());
    for (const std::string &pass : own)
      ++changed[judgement.subject][anyStep + pass];
  }
  std::map<std::string, Counts> &counts = byOp[judgement.subject][passes];
  // An op that is only ever in unchanged functions has a row, with no counts.
  for (const auto &function : ops)
    for (const std::string &op : function.second)
      counts.try_emplace(op);
  forEachVerdict(judgement, [&](const FunctionVerdict &function) {
    std::string verdict = nameOf(function.verdict).str();
    ++counts[anyOp][verdict];
    if (auto held = ops.find(function.name); held != ops.end())
      for (const std::string &op : held->second)
        ++counts[op][verdict];
  });
}

static void addCounts(uint64_t &sum, uint64_t count) { sum += count; }

template <typename T>
static void addCounts(std::map<std::string, T> &sum,
                      const std::map<std::string, T> &counts) {
  for (const auto &[name, count] : counts)
    addCounts(sum[name], count);
}

void Tally::add(const Tally &other) {
  runs += other.runs;
  ops += other.ops;
  costlyRuns += other.costlyRuns;
  addCounts(verdicts, other.verdicts);
  addCounts(byOp, other.byOp);
  addCounts(given, other.given);
  addCounts(changed, other.changed);
  for (const auto &[reason, count] : other.unknown)
    addReason(unknown, reason, count);
  addCounts(features, other.features);
}

Counts Tally::allVerdicts() const {
  Counts sum;
  for (unsigned i = 0; i <= unsigned(Verdict::Proved); ++i)
    sum[nameOf(Verdict(i)).str()] = 0;
  for (const Counts &counts : make_second_range(verdicts))
    addCounts(sum, counts);
  return sum;
}

Log Log::startingNow(uint64_t seed) {
  using namespace std::chrono;
  int64_t now =
      duration_cast<microseconds>(system_clock::now().time_since_epoch())
          .count();
  return {.id = formatv("{0}-{1:x-8}", now / 1000000, std::random_device()()),
          .started = now,
          .seed = seed};
}

void Log::addHits(const std::map<std::string, Counts> &counts, double now) {
  for (const auto &[subject, signatures] : counts)
    for (const auto &[signature, count] : signatures)
      hits[subject].try_emplace(signature, 0, now).first->second.count += count;
}

Tally Log::total() const {
  Tally sum;
  for (const Tally &tally : make_second_range(suites))
    sum.add(tally);
  return sum;
}

void Log::advanceTo(double now) {
  seconds = now;
  // The last sample is provisional until it is far enough from the one before,
  // so that their number grows with the logarithm of time.
  size_t size = sampleSeconds.size();
  if (size < 2 || sampleSeconds[size - 1] - sampleSeconds[size - 2] >=
                      now / samplesWanted) {
    sampleSeconds.emplace_back();
    sampleRuns.emplace_back();
  }
  sampleSeconds.back() = now;
  sampleRuns.back() = total().runs;
}

/// JSON prints all 17 digits of a fraction, so time is kept in milliseconds.
static int64_t toMillis(double seconds) { return std::llround(seconds * 1000); }

static bool mapMillis(json::ObjectMapper &object, StringLiteral name,
                      double &seconds) {
  bool mapped = object.map(name, seconds);
  seconds /= 1000;
  return mapped;
}

json::Value toJSON(const Tally &tally) {
  return json::Object{{"runs", tally.runs},
                      {"costly_runs", tally.costlyRuns},
                      {"ops", tally.ops},
                      {"unknown", objectOf(tally.unknown)},
                      {"verdicts", objectOf(tally.verdicts)},
                      {"features", objectOf(tally.features)},
                      {"by_op", objectOf(tally.byOp)},
                      {"given", objectOf(tally.given)},
                      {"changed", objectOf(tally.changed)}};
}

json::Value toJSON(const Log::Hits &hits) {
  return json::Object{{"count", hits.count},
                      {"first_ms", toMillis(hits.first)}};
}

json::Value toJSON(const Log &log) {
  json::Object object{
      {"started_us", log.started},
      {"seed", log.seed},
      {"ms", toMillis(log.seconds)},
      {"suites", objectOf(log.suites)},
      {"hits", objectOf(log.hits)},
      {"sample_ms", json::Array(map_range(log.sampleSeconds, toMillis))},
      {"sample_runs", log.sampleRuns}};
  fillIn(object, log.unknownFields);
  return object;
}

bool fromJSON(const json::Value &value, Tally &tally, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("runs", tally.runs) &&
         object.map("costly_runs", tally.costlyRuns) &&
         object.map("ops", tally.ops) && object.map("unknown", tally.unknown) &&
         object.map("verdicts", tally.verdicts) &&
         object.map("features", tally.features) &&
         object.mapOptional("by_op", tally.byOp) &&
         object.mapOptional("given", tally.given) &&
         object.mapOptional("changed", tally.changed);
}

bool fromJSON(const json::Value &value, Log::Hits &hits, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("count", hits.count) &&
         mapMillis(object, "first_ms", hits.first);
}

bool fromJSON(const json::Value &value, Log &log, json::Path path) {
  json::ObjectMapper object(value, path);
  if (!(object && object.map("started_us", log.started) &&
        object.map("seed", log.seed) && mapMillis(object, "ms", log.seconds) &&
        object.map("suites", log.suites) && object.map("hits", log.hits) &&
        object.map("sample_ms", log.sampleSeconds) &&
        object.map("sample_runs", log.sampleRuns)))
    return false;
  for (double &sample : log.sampleSeconds)
    sample /= 1000;
  log.unknownFields = unknownFieldsOf(value, toJSON(log));
  return true;
}

} // namespace firfuzz
