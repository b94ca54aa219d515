#include "fuzzers/campaign/Recorder.h"
#include "reports/FortranTest.h"
#include "triage/fortran/Reduction.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace std::chrono;

namespace firfuzz {

/// Its harness replays any Fortran.
constexpr char suite[] = "fortran";

Expected<Recorder> Recorder::create(StringRef folder,
                                    std::vector<Finding> known,
                                    const OracleOptions &settings) {
  Expected<Store> store = Store::create(folder);
  if (!store)
    return store.takeError();
  Expected<FindingTracker> tracker =
      FindingTracker::open(*store, std::move(known), /*jobs=*/1, settings);
  if (!tracker)
    return tracker.takeError();
  return Recorder(std::move(*store), std::move(*tracker));
}

double Recorder::elapsed() const {
  return duration<double>(system_clock::now().time_since_epoch() -
                          microseconds(log.started))
      .count();
}

static Finding findingOf(const TestCase &test, const Judgement &judgement,
                         const Failure &failure) {
  CauseSignature signature =
      plainSignature(*test.source, {{judgement.subject}, test.passes}, failure);
  // What is not reduced says too little to be taken for another file's cause.
  signature.add(" in ", ArrayRef(sys::path::filename(test.source->file)));
  Witness witness{.suite = suite,
                  .language = "f90",
                  .passes = test.passes,
                  .failure = failure};
  witness.original = witness.reduced = test.source->standalone().text;
  if (auto input = judgement.inputs.find(failure.pass);
      input != judgement.inputs.end())
    witness.before = input->second;
  documentFortran(witness, judgement.subject);
  return {.subject = judgement.subject,
          .version = versionOf(judgement.subject),
          .title = signature.title,
          .signatures = {signature.key},
          .reach = Reach::Fortran,
          .witnesses = {std::move(witness)}};
}

Error Recorder::add(const TestCase &test, const CheckResult &result) {
  if (!test.source)
    return createStringError("--out takes only Fortran files");
  Tally &tally = log.suites[suite];
  ++tally.runs;
  tally.ops += test.size();
  for (const Judgement &judgement : result.judgements) {
    tally.add(judgement);
    for (const Failure &failure : judgement.failures) {
      Finding finding = findingOf(test, judgement, failure);
      ++log.hits[judgement.subject]
            .try_emplace(finding.signatures.front(), 0, elapsed())
            .first->second.count;
      if (Error error = store.put(finding).takeError())
        return error;
    }
  }
  return Error::success();
}

Error Recorder::add(const std::string &suite, const BatchResult &result) {
  log.suites[suite].add(result.tally);
  log.addHits(result.hits, elapsed());
  for (const ReducedFailure &reduced : result.reducedFailures)
    if (Error error =
            tracker.record(reduced.finding, reduced.aliases).takeError())
      return error;
  return Error::success();
}

Expected<Results> Recorder::finish() {
  log.advanceTo(elapsed());
  if (Error error = store.save(log))
    return error;
  return store.publish();
}

} // namespace firfuzz
