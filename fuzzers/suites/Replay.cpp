#include "fuzzers/suites/Replay.h"

using namespace llvm;

namespace firfuzz {

Expected<std::unique_ptr<Harness>> harnessOf(const Witness &witness,
                                             const CheckOptions &options) {
  Expected<const Suite &> suite = findSuite(witness.suite);
  if (!suite)
    return suite.takeError();
  CheckOptions stored{.passes = witness.passes,
                      .oracles = options.oracles,
                      .settings = options.settings};
  stored.settings.focus.clear();
  // The linked LLVM may lack the passes.
  stored.subjects = options.subjects;
  return suite->createHarness(*suite, stored);
}

Expected<std::vector<Judgement>> replay(Harness &harness,
                                        ArrayRef<uint8_t> input) {
  Witness witness = harness.generate(input);
  witness.reduced = witness.original;
  std::vector<Judgement> judgements;
  for (const std::string &subject : harness.subjects())
    if (Error error = harness.replay(witness, subject)
                          .moveInto(judgements.emplace_back()))
      return error;
  return judgements;
}

Expected<Judgement> replay(const Witness &witness, StringRef subject,
                           const CheckOptions &options) {
  CheckOptions own = options;
  own.subjects.assign(subject != selfSubject, subject.str());
  Expected<std::unique_ptr<Harness>> harness = harnessOf(witness, own);
  if (!harness)
    return harness.takeError();
  if (subject != selfSubject)
    return (*harness)->replay(witness, subject);

  // A fault of firfuzz itself shows on the input, not on the program's text.
  Expected<Observation> seen = (*harness)->judge(
      witness.input, [](ArrayRef<StringRef>) { return true; }, {});
  if (!seen)
    return seen.takeError();
  Judgement judgement;
  for (const ReducedFailure &reduced : seen->reducedFailures)
    if (reduced.finding.subject == selfSubject)
      judgement.fail(reduced.finding.witnesses.front().failure);
  return judgement;
}

bool failsAlike(const Judgement &judgement, const Witness &witness) {
  return any_of(judgement.failures, [&](const Failure &failure) {
    return failure.kind == witness.failure.kind;
  });
}

} // namespace firfuzz
