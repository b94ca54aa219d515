#include "fuzzers/campaign/Planner.h"
#include "fuzzers/suites/Seeds.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz {

/// Enough for the mutants of one batch to differ in more than their edits.
constexpr unsigned parentsPerBatch = 4;
/// The programs of a batch are spliced into each other, and those that stand
/// this close in a file are mostly about the same ops.
constexpr unsigned neighbourhood = 32;

/// A suite's time counts for more, the longer it has shown no other cause: not
/// in its first seconds, and never so much that it gets no more turns.
constexpr double patience = 10, mostSurcharge = 8;

void Planner::addSuite(const Suite &suite, ArrayRef<std::string> corpus,
                       ArrayRef<std::string> seeds, bool batchesTools) {
  Track &track = tracks.emplace_back(&suite);
  for (const std::string &input : corpus)
    track.revisits.push_back(arrayRefFromStringRef(input));
  for (const std::string &input : seeds)
    track.seeds.push_back(arrayRefFromStringRef(input));
  copy_if(track.seeds, std::back_inserter(track.programs), holdsProgram);
  track.batchesTools = batchesTools;
}

void Planner::setSymptoms(const SymptomsBySuite &symptoms) {
  for (Track &track : tracks)
    if (auto own = symptoms.find(track.suite->name.str());
        own != symptoms.end())
      track.knownSymptoms = own->second;
}

SymptomsBySuite Planner::symptoms() const {
  SymptomsBySuite all;
  for (const Track &track : tracks)
    all[track.suite->name.str()] = track.knownSymptoms;
  return all;
}

double Planner::shareOf(const Track &track) const {
  if (runsLeft)
    return track.batchesPlanned * track.suite->batchCost;
  // Batches that are out count as average ones, and the first as a second.
  return track.batchesPlanned *
         (track.batchesDone ? track.charge / track.batchesDone : 1);
}

std::optional<Batch> Planner::next() {
  if (runsLeft == 0)
    return std::nullopt;
  Track &track = *std::ranges::min_element(
      tracks, {}, [&](const Track &each) { return shareOf(each); });
  Batch batch{.suite = track.suite->name.str(),
              .seed = seed,
              .first = track.made,
              .revisits = !track.revisits.empty(),
              .coverage = track.coverage,
              .knownSymptoms = track.knownSymptoms};

  // Batches that are out together each reduce the same new failure, and at the
  // start all failures are new. So they start small.
  batch.count =
      track.batchesTools
          ? std::min<uint64_t>(8 * track.suite->batchSize,
                               16 + track.planned / 4)
          : std::min<uint64_t>(track.suite->batchSize, 1 + track.planned / 16);
  if (runsLeft && !batch.revisits)
    batch.count = std::min(batch.count, *runsLeft);

  std::deque<Bytes> &stored = batch.revisits ? track.revisits : track.seeds;
  batch.verbatim = !stored.empty();
  if (batch.verbatim) {
    batch.count = std::min<uint64_t>(batch.count, stored.size());
    batch.parents.assign(stored.begin(), stored.begin() + batch.count);
    stored.erase(stored.begin(), stored.begin() + batch.count);
  } else {
    bool usesCorpus = !track.corpus.empty() &&
                      (!track.suite->isForSeeds || track.programs.empty());
    for (unsigned i = 0; i < parentsPerBatch && usesCorpus; ++i)
      batch.parents.push_back(track.corpus[seedOfRun(seed + 1 + i, track.made) %
                                           track.corpus.size()]);
    // A user's programs get as many mutants as the corpus does.
    size_t first = seedOfRun(~seed, track.made) >> 1;
    for (unsigned i = 0; i < parentsPerBatch && !track.programs.empty(); ++i)
      batch.parents.push_back(
          track.programs[(first + seedOfRun(first, i) % neighbourhood) %
                         track.programs.size()]);
    track.made += batch.count;
  }

  ++track.batchesPlanned;
  track.planned += batch.count;
  if (runsLeft && !batch.revisits)
    *runsLeft -= batch.count;
  return batch;
}

std::vector<Bytes> Planner::learn(const Batch &batch,
                                  const BatchResult &result) {
  Track &track = *find_if(tracks, [&](const Track &each) {
    return each.suite->name == batch.suite;
  });
  ++track.batchesDone;
  track.seconds += result.seconds;
  for (const Counts &hits : make_second_range(result.hits))
    for (const std::string &signature : make_first_range(hits))
      if (track.signatures.insert(signature).second)
        track.lastYield = track.seconds;
  track.charge +=
      result.seconds * std::clamp(track.seconds / (track.lastYield + patience),
                                  1.0, mostSurcharge);
  addSymptoms(result, track.knownSymptoms);

  // Another batch may have shown the same features in the meantime.
  std::vector<Bytes> added;
  for (const auto &[input, features] : result.novelties)
    if (track.coverage.add(to_vector_of<StringRef>(features)))
      added.push_back(input);
  append_range(track.corpus, added);
  return added;
}

} // namespace firfuzz
