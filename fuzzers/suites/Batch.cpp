#include "fuzzers/suites/Batch.h"
#include "fuzzers/suites/Mutator.h"
#include "fuzzers/suites/Seeds.h"
#include "fuzzers/suites/Suite.h"
#include "support/JSON.h"
#include "triage/Death.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using Clock = std::chrono::steady_clock;

namespace firfuzz {

/// New pairs of features run out within minutes. From then on one program in
/// this many still gets the costly oracles, which take some tens of times as
/// long as the cheap ones. It is odd, so that mutants get their turn.
constexpr uint64_t costlySample = 101;

/// A symptom can be wider than its cause, and would then hide another. So one
/// program in this many has its failures reduced, whatever they look like.
constexpr uint64_t auditSample = 1009;

Bytes Batch::input(uint64_t step) const {
  if (verbatim)
    return parents[step];
  uint64_t run = first + step, runSeed = seedOfRun(seed, run);
  bool mutatesOnly = !parents.empty() && all_of(parents, holdsProgram) &&
                     cantFail(findSuite(suite)).isForSeeds;
  if (parents.empty() || (run % 2 == 0 && !mutatesOnly))
    return randomBytes(runSeed);
  const Bytes &parent = parents[run / 2 % parents.size()];
  if (std::optional<SeedProgram> program = SeedProgram::in(parent)) {
    auto donor = SeedProgram::in(parents[runSeed % parents.size()]);
    program->donor = donor && !namesTypes(donor->text) ? donor->text : "";
    program->mutations = runSeed | 1;
    return program->input();
  }
  return mutate(parent, parents[runSeed % parents.size()], runSeed);
}

Batch::Attempt Batch::attemptAt(uint64_t step) const {
  // A hang gets another try too, as a damaged heap can hold a cycle.
  return Attempt(
      std::min<size_t>(std::ranges::count(deaths, step, &Death::step), Skip));
}

ReducedFailure deathOf(Witness program, const Death &death) {
  return ownFault(
      std::move(program), death.hung ? FailureKind::Hang : FailureKind::Crash,
      "A program ends its worker: " + death.how,
      "Judging this input ended one worker after another (" + death.how +
          "), outside of any subject's guard. A linked subject that writes "
          "outside its memory can cause that too.");
}

void addSymptoms(const BatchResult &result, std::vector<KnownSymptom> &known) {
  auto add = [&](const KnownSymptom &symptom) {
    if (!is_contained(known, symptom))
      known.push_back(symptom);
  };
  for (const ReducedFailure &reduced : result.reducedFailures)
    if (reduced.knownSymptom)
      add(*reduced.knownSymptom);
  for_each(result.disarmed, add);
}

void record(Observation seen, Batch &batch, BatchResult &result) {
  ++result.tally.runs;
  result.tally.ops += seen.ops;
  for (StringRef feature : seen.features)
    ++result.tally.features[feature.str()];
  for (const Judgement &judgement : seen.judgements)
    result.tally.add(judgement, seen.passes, seen.opsByFunction);

  // A program is one hit of a finding, however often it shows it.
  std::set<std::pair<std::string, std::string>> hit;
  if (!batch.revisits)
    for (const Repeat &repeat : seen.repeats)
      hit.emplace(repeat.subject, repeat.signature);
  for (ReducedFailure &reduced : seen.reducedFailures) {
    hit.emplace(reduced.finding.subject, reduced.finding.signatures.front());
    result.reducedFailures.push_back(std::move(reduced));
  }
  append_range(result.disarmed, seen.disarmed);
  addSymptoms(result, batch.knownSymptoms);
  for (const auto &[subject, signature] : hit)
    ++result.hits[subject][signature];
}

/// Some known crashes write outside their memory. Their signatures are aliases.
static ReducedFailure explainDeath(Witness program, const Death &death,
                                   Harness &harness) {
  std::vector<std::string> keys;
  if (!death.hung && program.language == "mlir" && !program.original.empty() &&
      is_contained(harness.subjects(), "upstream"))
    keys = keysOfDeath(program.original, program.passes);
  ReducedFailure reduced = deathOf(std::move(program), death);
  reduced.aliases = std::move(keys);
  return reduced;
}

/// The step that killed a worker last comes first.
static SetVector<uint64_t> stepsOf(const Batch &batch) {
  SetVector<uint64_t> steps;
  for (const Death &death : reverse(batch.deaths))
    steps.insert(death.step);
  steps.insert_range(seq(batch.count));
  return steps;
}

Expected<BatchResult> runBatch(Batch batch, Harness &harness, bool alwaysCostly,
                               Clock::time_point deadline,
                               function_ref<void(unsigned)> onStep) {
  Clock::time_point start = Clock::now();
  unsigned costlyOneIn = cantFail(findSuite(batch.suite)).costlyOneIn;
  BatchResult result;
  // A program that kills its worker must be alone in its step.
  if (batch.deaths.empty() && Clock::now() < deadline)
    harness.prepare(batch.count,
                    [&](size_t step) { return batch.input(step); });
  for (uint64_t step : stepsOf(batch)) {
    if (Clock::now() >= deadline)
      break;
    onStep(step);
    Bytes input = batch.input(step);
    if (Batch::Attempt attempt = batch.attemptAt(step);
        attempt > Batch::JudgeFirst) {
      Witness program = attempt != Batch::Skip
                            ? harness.generate(input)
                            : Witness{.suite = batch.suite, .input = input};
      auto death = std::ranges::find(batch.deaths, step, &Death::step);
      record({.reducedFailures = {attempt == Batch::Explain
                                      ? explainDeath(std::move(program), *death,
                                                     harness)
                                      : deathOf(std::move(program), *death)}},
             batch, result);
      continue;
    }

    auto isWorthIt = [&](ArrayRef<StringRef> features) {
      bool isNew = batch.coverage.add(features);
      if (isNew)
        result.novelties.push_back({input, {features.begin(), features.end()}});
      uint64_t run = batch.first + step;
      bool isChosen = isNew && seedOfRun(batch.seed, run) % costlyOneIn == 0;
      bool costly = alwaysCostly ||
                    (!batch.revisits &&
                     (isChosen || (batch.verbatim && !holdsProgram(input)) ||
                      (!batch.verbatim && run % costlySample == 0)));
      result.tally.costlyRuns += costly;
      return costly;
    };
    bool isAudit =
        !batch.verbatim && (batch.first + step + 1) % auditSample == 0;
    Expected<Observation> seen = harness.judge(
        input, isWorthIt,
        isAudit ? ArrayRef<KnownSymptom>() : ArrayRef(batch.knownSymptoms));
    if (!seen)
      return seen.takeError();
    record(std::move(*seen), batch, result);
  }
  result.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  return result;
}

json::Value toJSON(const KnownSymptom &knownSymptom) {
  return json::Object{{"symptom", knownSymptom.symptom},
                      {"reach", int(knownSymptom.reach)}};
}

bool fromJSON(const json::Value &value, KnownSymptom &knownSymptom,
              json::Path path) {
  json::ObjectMapper object(value, path);
  int reach = 0;
  bool mapped = object && object.map("symptom", knownSymptom.symptom) &&
                object.map("reach", reach);
  knownSymptom.reach = Reach(reach);
  return mapped;
}

static json::Value toJSON(const Death &death) {
  return json::Object{
      {"step", death.step}, {"hung", death.hung}, {"how", death.how}};
}

static bool fromJSON(const json::Value &value, Death &death, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("step", death.step) &&
         object.map("hung", death.hung) && object.map("how", death.how);
}

json::Value toJSON(const Batch &batch) {
  json::Array parents;
  for (const Bytes &parent : batch.parents)
    parents.push_back(toHex(parent));
  return json::Object{{"suite", batch.suite},
                      {"seed", batch.seed},
                      {"first", batch.first},
                      {"count", batch.count},
                      {"parents", std::move(parents)},
                      {"verbatim", batch.verbatim},
                      {"revisits", batch.revisits},
                      {"coverage", toHex(batch.coverage.bits)},
                      {"known_symptoms", batch.knownSymptoms},
                      {"deaths", batch.deaths}};
}

bool fromJSON(const json::Value &value, Batch &batch, json::Path path) {
  json::ObjectMapper object(value, path);
  std::vector<std::string> parents;
  if (!(object && object.map("parents", parents)))
    return false;
  for (const std::string &parent : parents)
    batch.parents.push_back(arrayRefFromStringRef(fromHex(parent)));
  return object.map("suite", batch.suite) && object.map("seed", batch.seed) &&
         object.map("first", batch.first) && object.map("count", batch.count) &&
         object.map("verbatim", batch.verbatim) &&
         object.map("revisits", batch.revisits) &&
         mapBytes(object, "coverage", batch.coverage.bits) &&
         object.map("known_symptoms", batch.knownSymptoms) &&
         object.map("deaths", batch.deaths);
}

static json::Value toJSON(const BatchResult::Novelty &novelty) {
  return json::Object{{"input", toHex(novelty.input)},
                      {"features", novelty.features}};
}

static bool fromJSON(const json::Value &value, BatchResult::Novelty &novelty,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && mapBytes(object, "input", novelty.input) &&
         object.map("features", novelty.features);
}

static json::Value toJSON(const ReducedFailure &reduced) {
  return json::Object{{"finding", reduced.finding},
                      {"known_symptom", reduced.knownSymptom},
                      {"aliases", reduced.aliases}};
}

static bool fromJSON(const json::Value &value, ReducedFailure &reduced,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("finding", reduced.finding) &&
         object.map("known_symptom", reduced.knownSymptom) &&
         object.mapOptional("aliases", reduced.aliases);
}

json::Value toJSON(const BatchResult &result) {
  return json::Object{{"tally", result.tally},
                      {"novelties", result.novelties},
                      {"reduced_failures", result.reducedFailures},
                      {"hits", objectOf(result.hits)},
                      {"disarmed", result.disarmed},
                      {"seconds", result.seconds}};
}

bool fromJSON(const json::Value &value, BatchResult &result, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("tally", result.tally) &&
         object.map("novelties", result.novelties) &&
         object.map("reduced_failures", result.reducedFailures) &&
         object.map("hits", result.hits) &&
         object.map("disarmed", result.disarmed) &&
         object.map("seconds", result.seconds);
}

} // namespace firfuzz
