#include "fuzzers/suites/BindCHarness.h"
#include "oracles/cabi/Sources.h"
#include "reports/LitTest.h"
#include "reports/Transcript.h"
#include "runners/Runner.h"
#include "runners/process/Confined.h"
#include "subjects/flang/Flang.h"
#include "triage/bindc/CallTriage.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace firfuzz::bindc;

namespace firfuzz {

/// A symptom can be wider than its cause. Campaigns allow for that after so
/// many programs as would here take an hour, so one in this many forgets what
/// is known.
constexpr uint64_t auditSample = 64;

namespace {

struct Calls {
  const Target *target;
  Flags flags;
  std::vector<Signature> signatures;
  /// Why the subject was given no signature of some kinds.
  std::set<std::string> lacks;
};

class BindCHarness : public Harness {
public:
  BindCHarness(const Suite &suite, std::vector<std::string> flangs,
               const OracleOptions &settings);

  std::vector<std::string> subjects() override { return flangs; }
  Witness generate(ArrayRef<uint8_t> input) override;
  Expected<Observation> judge(ArrayRef<uint8_t> input, CostlyPolicy,
                              ArrayRef<KnownSymptom> known) override;
  Expected<Judgement> replay(const Witness &, StringRef subject) override;
  Expected<std::optional<std::string>> signatureOf(const Witness &,
                                                   StringRef subject) override;
  Error document(Witness &witness, StringRef subject) override;

private:
  Expected<Calls> callsOf(ArrayRef<uint8_t> input, StringRef subject) const;
  Witness witnessOf(ArrayRef<uint8_t> input, const Calls &calls) const;
  Expected<std::vector<FailedCall>> judge(const Calls &calls,
                                          Judgement &judgement) const;
  ReducedFailure findingOf(const Cause &cause, Witness witness) const;

  const Suite &suite;
  std::vector<std::string> flangs;
  OracleOptions settings;
  /// Those that the user named, or else all that can run here.
  std::vector<const Target *> targets;
};

} // namespace

BindCHarness::BindCHarness(const Suite &suite, std::vector<std::string> flangs,
                           const OracleOptions &settings)
    : suite(suite), flangs(std::move(flangs)), settings(settings),
      targets(settings.targets) {
  if (targets.empty())
    for (const Target &target : allTargets())
      if (target.isHost() || Runner(target).obstacle().empty())
        targets.push_back(&target);
}

Expected<Calls> BindCHarness::callsOf(ArrayRef<uint8_t> input,
                                      StringRef subject) const {
  Choices choices(input);
  Calls calls{choices.pick(targets)};
  calls.flags = flagsOf(choices.oneIn(3), splitWords(settings.fortranFlags));
  Expected<Palette> palette =
      CrossCaller::of(subject, *calls.target).palette(calls.lacks);
  if (!palette)
    return palette.takeError();
  calls.signatures = generateSignatures(choices, *palette);
  return calls;
}

Witness BindCHarness::witnessOf(ArrayRef<uint8_t> input,
                                const Calls &calls) const {
  Witness witness{.suite = suite.name.str(),
                  .language = "f90",
                  .flags = join(calls.flags, " "),
                  .input = input};
  witness.target = calls.target->triple;
  FortranSource source{.text =
                           Sources(calls.signatures, *calls.target).fortran()};
  source.addFlags(join(calls.target->compilerFlags(), " ") + " " +
                  witness.flags);
  witness.original = source.text;
  return witness;
}

Witness BindCHarness::generate(ArrayRef<uint8_t> input) {
  // A fault of the set-up shows when the program is judged.
  return witnessOf(input, expectedToOptional(callsOf(input, flangs.front()))
                              .value_or(Calls{targets.front()}));
}

Expected<std::vector<FailedCall>>
BindCHarness::judge(const Calls &calls, Judgement &judgement) const {
  auto results = CrossCaller::of(judgement.subject, *calls.target)
                     .run(calls.signatures, calls.flags);
  if (!results)
    return results.takeError();
  std::vector<FailedCall> failed;
  for (auto [i, signature, result] : enumerate(calls.signatures, *results)) {
    record("f" + utostr(i + 1), result, judgement);
    if (!result.failure)
      continue;
    failed.push_back({calls.target, calls.flags, signature, result});
    failed.back().signature.only = result.direction;
  }
  for (auto [i, reason] : enumerate(calls.lacks))
    record("<left out " + utostr(i + 1) + ">", {.unknown = reason}, judgement);
  return failed;
}

ReducedFailure BindCHarness::findingOf(const Cause &cause,
                                       Witness witness) const {
  const FailedCall &call = cause.call;
  Example example = exampleOf(call.signature, *call.target, call.flags);
  witness.failure = *call.result.failure;
  witness.reduced = example.fortran;
  witness.c = example.c;
  Finding finding{.subject = cause.symptom.subject,
                  .title = cause.signature.title,
                  .signatures = {cause.signature.key},
                  .reach = Reach::Fortran,
                  .witnesses = {std::move(witness)},
                  .baseline = cause.baseline,
                  .regression = cause.regression};
  return {std::move(finding), KnownSymptom{cause.symptom, Reach::Fortran}};
}

/// It has no costly oracle, and keeps no corpus: a mutant would mostly repeat
/// the signatures of its parent.
Expected<Observation> BindCHarness::judge(ArrayRef<uint8_t> input, CostlyPolicy,
                                          ArrayRef<KnownSymptom> known) {
  std::vector<Symptom> symptoms;
  if (xxh3_64bits(input) % auditSample)
    append_range(symptoms,
                 map_range(known, std::mem_fn(&KnownSymptom::symptom)));

  Observation observation;
  std::set<StringRef> features;
  for (const std::string &subject : flangs) {
    Expected<Calls> calls = callsOf(input, subject);
    if (!calls)
      return calls.takeError();
    observation.ops = calls->signatures.size();
    features.insert(calls->target->triple);
    for (const Signature &signature : calls->signatures)
      features.merge(signature.features());

    Judgement &judgement = observation.judgements.emplace_back();
    judgement.subject = subject;
    Expected<std::vector<FailedCall>> failed = judge(*calls, judgement);
    if (!failed)
      return failed.takeError();
    Expected<CallDiagnosis> diagnosis =
        examine(*failed, subject, settings, symptoms);
    if (!diagnosis)
      return diagnosis.takeError();
    for (const std::string &key : diagnosis->repeats)
      observation.repeats.push_back({subject, key});
    // The original is the one signature, as the others have no part in it.
    for (const Cause &cause : diagnosis->causes)
      observation.reducedFailures.push_back(findingOf(
          cause,
          witnessOf(input, {calls->target, calls->flags, {cause.original}})));
  }
  observation.features.assign(features.begin(), features.end());
  return observation;
}

Expected<Judgement> BindCHarness::replay(const Witness &witness,
                                         StringRef subject) {
  Judgement judgement;
  judgement.subject = subject;
  if (Error error = flangsOf({.subjects = {subject.str()}}).takeError())
    return error;
  if (witness.c.empty()) {
    Expected<Calls> calls = callsOf(witness.input, subject);
    if (!calls)
      return calls.takeError();
    if (Error error = judge(*calls, judgement).takeError())
      return error;
    return judgement;
  }

  Expected<const Target &> target = findTarget(witness.target);
  if (!target)
    return target.takeError();
  CallResult result{.unknown = "it is about " + witness.target};
  if (settings.targets.empty() || is_contained(settings.targets, &*target))
    if (Error error = CrossCaller::of(subject, *target)
                          .run(Example{witness.reduced, witness.c},
                               splitWords(witness.flags))
                          .moveInto(result))
      return error;
  if (result.unknown.empty())
    record("<program>", result, judgement);
  else
    judgement.abandon(result.unknown);
  return judgement;
}

Expected<std::optional<std::string>>
BindCHarness::signatureOf(const Witness &witness, StringRef subject) {
  Expected<const Target &> target = findTarget(witness.target);
  if (!target)
    return target.takeError();
  if (!is_contained(targets, &*target))
    return std::nullopt;
  Expected<std::optional<Cause>> cause =
      causeIn({.source = FortranSource{"reduced.f90", witness.reduced}},
              {.subject = subject.str(), .shouldStop = [] { return true; }});
  if (!cause)
    return cause.takeError();
  return *cause ? std::optional((*cause)->signature.key) : std::nullopt;
}

Error BindCHarness::document(Witness &witness, StringRef subject) {
  Expected<const Target &> target = findTarget(witness.target);
  if (!target)
    return target.takeError();
  Expected<Judgement> alone = replay(witness, subject);
  if (!alone)
    return alone.takeError();
  if (alone->failures.empty())
    return createStringError("it does not fail in a program of its own");
  auto stepsFor = [&](StringRef fortran, StringRef c) {
    std::vector<std::string> steps;
    for (CommandLine &command :
         CrossCaller::of(subject, *target)
             .commandsFor(fortran, c, splitWords(witness.flags))) {
      // The stock tools are those on the reader's path.
      if (sys::path::parent_path(command.front()) ==
          Toolchain::linked().folder())
        command.front() = sys::path::filename(command.front()).str();
      steps.push_back(join(map_range(command, shellQuoted), " "));
    }
    return steps;
  };
  witness.command = join(stepsFor("reduced.f90", "reduced.c"), " && ");
  witness.test = "! RUN: rm -rf %t && mkdir %t && cd %t\n";
  for (const std::string &step : stepsFor("%s", "%S/reduced.c"))
    witness.test += "! RUN: " + step + "\n";
  witness.test += "\n" + shownProgram(witness);
  return transcribe(witness, compilerSeconds).takeError();
}

Expected<std::unique_ptr<Harness>>
createBindCHarness(const Suite &suite, const CheckOptions &options) {
  if (!meansFlang(options.passes) ||
      !(options.oracles.empty() || is_contained(options.oracles, cabiOracle)))
    return createStringError("the suite '" + suite.name +
                             "' runs Flang's own passes, and only the oracle "
                             "'cabi' can judge it");
  // A campaign of several suites may have subjects for the others too.
  CheckOptions fitting = options;
  if (any_of(options.subjects, takesSignatures))
    erase_if(fitting.subjects, std::not_fn(takesSignatures));
  Expected<std::vector<std::string>> flangs = flangsOf(fitting);
  if (!flangs)
    return flangs.takeError();
  return std::make_unique<BindCHarness>(suite, std::move(*flangs),
                                        options.settings);
}

} // namespace firfuzz
