#include "triage/bindc/CallTriage.h"
#include "oracles/cabi/Interfaces.h"
#include "subjects/flang/Flang.h"
#include "triage/Baseline.h"

using namespace llvm;

namespace firfuzz::bindc {

/// A program may show dozens of symptoms, which would hold up a short campaign.
/// Those that are left over come again.
constexpr size_t maxReductions = 4;
/// How many simpler signatures each reduction tries in one compilation.
constexpr size_t triesPerRound = 16;

namespace {

/// A call, and whether the packaged Flang gets it wrong in the same way.
struct Seen : FailedCall {
  bool isPackaged = true;

  const Failure &failure() const { return *result.failure; }
  bool runs() const { return failure().kind == FailureKind::AbiMismatch; }
  std::set<std::string> differences() const;
  /// What no step of a reduction may change.
  std::string manner() const;
  /// What symptoms are made of.
  std::set<std::string> facts() const;
};

struct Reduction {
  Seen original, best = original;
  /// The steps from `best` that are still to be tried.
  std::vector<Signature> steps = simplerThan(best.signature);
  std::vector<Signature> tried;
};

class Triage {
public:
  Triage(StringRef subject, const FailedCall &model)
      : subject(subject), target(*model.target), flags(model.flags) {}

  /// Finds out which of `calls` the packaged Flang shares.
  Expected<std::vector<Seen>> compare(ArrayRef<FailedCall> calls);
  /// All take their steps together, as compiling costs most.
  Error reduce(MutableArrayRef<Reduction> reductions,
               function_ref<bool()> shouldStop);
  Expected<Cause> causeOf(const Reduction &reduction, StringRef baseline);

private:
  Expected<std::vector<FailedCall>> run(StringRef flang,
                                        ArrayRef<Signature> signatures);
  bool isOwn() const { return subject == "upstream"; }

  StringRef subject;
  const Target &target;
  Flags flags;
};

} // namespace

std::set<std::string> Seen::differences() const {
  std::set<std::string> texts;
  for (const Difference &difference : result.differences)
    texts.insert(difference.text);
  return texts;
}

std::string Seen::manner() const {
  return join_items('|', target->name(), nameOf(failure().kind),
                    runs() ? "" : failure().cause,
                    isPackaged ? "packaged" : "unpackaged");
}

static std::string factOf(const Difference &difference) {
  return difference.text + " (" + difference.circumstances + ")";
}

static std::string factOfAll(const Seen &seen) {
  return "differs in: " + join(seen.differences(), "; ");
}

std::set<std::string> Seen::facts() const {
  std::set<std::string> all{factOfAll(*this)};
  for (StringRef feature : signature.features())
    all.insert(feature.str());
  for (const Difference &difference : result.differences)
    all.insert(factOf(difference));
  return all;
}

Expected<std::vector<FailedCall>> Triage::run(StringRef flang,
                                              ArrayRef<Signature> signatures) {
  auto results = CrossCaller::of(flang, target).run(signatures, flags);
  if (!results)
    return results.takeError();
  std::vector<FailedCall> calls;
  for (auto [signature, result] : zip(signatures, *results))
    calls.push_back({&target, flags, signature, std::move(result)});
  return calls;
}

Expected<std::vector<Seen>> Triage::compare(ArrayRef<FailedCall> calls) {
  std::vector<Seen> all;
  std::vector<Signature> failing;
  for (const FailedCall &call : calls) {
    all.push_back({call});
    if (call.result.failure && !isOwn())
      failing.push_back(call.signature);
  }
  Expected<std::vector<FailedCall>> packaged = run("upstream", failing);
  if (!packaged)
    return packaged.takeError();
  ArrayRef<FailedCall> rest = *packaged;
  for (Seen &seen : all)
    if (seen.result.failure && !isOwn()) {
      Seen other{rest.consume_front()};
      seen.isPackaged = other.result.failure &&
                        other.manner() == seen.manner() &&
                        other.differences() == seen.differences();
    }
  return all;
}

/// Whether `candidate` fails as `best` does, rather than for another cause.
static bool keepsCause(const Seen &candidate, const Seen &best) {
  return candidate.result.failure && candidate.manner() == best.manner() &&
         std::ranges::includes(best.differences(), candidate.differences());
}

Error Triage::reduce(MutableArrayRef<Reduction> reductions,
                     function_ref<bool()> shouldStop) {
  while (!shouldStop()) {
    std::vector<Signature> round;
    for (Reduction &reduction : reductions) {
      erase_if(reduction.steps, [&](const Signature &step) {
        return is_contained(reduction.tried, step);
      });
      append_range(round, ArrayRef(reduction.steps).take_front(triesPerRound));
    }
    if (round.empty())
      break;
    Expected<std::vector<FailedCall>> calls = run(subject, round);
    if (!calls)
      return calls.takeError();
    Expected<std::vector<Seen>> seen = compare(*calls);
    if (!seen)
      return seen.takeError();

    ArrayRef<Seen> rest = *seen;
    for (Reduction &reduction : reductions) {
      ArrayRef<Seen> own =
          rest.take_front(std::min(triesPerRound, reduction.steps.size()));
      rest = rest.drop_front(own.size());
      const Seen *taken = nullptr;
      for (const Seen &candidate : own)
        if (!keepsCause(candidate, reduction.best))
          reduction.tried.push_back(candidate.signature);
        else if (!taken)
          taken = &candidate;
      if (taken) {
        reduction.best = *taken;
        reduction.steps = simplerThan(taken->signature);
      }
    }
  }
  return Error::success();
}

static CauseSignature nameOf(const Seen &best) {
  std::string target = best.target->name().str();
  CauseSignature name{join_items(" | ", firfuzz::nameOf(best.failure().kind),
                                 cabiOracle, target),
                      "BIND(C) on " + target};
  std::set<StringRef> features = best.signature.features();
  if (!best.runs()) {
    name.add(": Flang fails: ", ArrayRef(best.failure().cause));
  } else if (!best.result.differences.empty()) {
    // A direct call would be right, so which registers ran out is a detail.
    if (features.contains("argument.many") && features.contains("call.pointer"))
      name.title += ": " + join(best.differences(), ", ");
    else
      name.add(": ", best.differences());
    if (features.contains("argument.many"))
      name.add(", ", ArrayRef<StringRef>("after other arguments"));
    if (features.contains("call.pointer"))
      name.add(", ", ArrayRef<StringRef>("through a procedure pointer"));
  } else {
    // These only fill registers.
    features.erase("type.int64");
    features.erase("type.double");
    name.title += ": a call goes wrong";
    name.add(" with ", features);
  }
  if (!best.isPackaged)
    markUnpackaged(name);
  return name;
}

/// What the original has of the reduced call, so that its like are recognised.
static std::vector<std::string> symptomOf(const Reduction &reduction) {
  const Seen &original = reduction.original, &best = reduction.best;
  std::vector<std::string> facts;
  if (!best.runs())
    return facts;
  std::set<std::string> open = best.differences();
  for (const Difference &difference : original.result.differences)
    if (open.erase(difference.text))
      facts.push_back(factOf(difference));
  bool isByShape = facts.empty();
  if (isByShape)
    facts.push_back(factOfAll(original));
  for (StringRef feature : best.signature.features())
    if ((isByShape || feature == "call.pointer" ||
         feature == "argument.many") &&
        original.signature.features().contains(feature))
      facts.push_back(feature.str());
  return facts;
}

Expected<Cause> Triage::causeOf(const Reduction &reduction,
                                StringRef baseline) {
  const Seen &best = reduction.best;
  Cause cause{best, reduction.original.signature, nameOf(best)};
  cause.symptom = {subject.str(), cause.signature.key, best.manner(),
                   symptomOf(reduction)};
  if (baseline.empty() && !isOwn())
    baseline = "upstream";
  if (baseline.empty() || baseline == "none" || !takesSignatures(baseline))
    return cause;
  Expected<std::vector<FailedCall>> calls = run(baseline, best.signature);
  if (!calls)
    return calls.takeError();
  if (const CallResult &result = calls->front().result;
      result.unknown.empty()) {
    cause.baseline = baseline;
    cause.regression = result.passed();
  }
  return cause;
}

/// The one that says most of `seen`.
static const Symptom *recognise(const Seen &seen, StringRef subject,
                                ArrayRef<Symptom> known) {
  std::set<std::string> facts = seen.facts();
  std::string manner = seen.manner();
  const Symptom *match = nullptr;
  for (const Symptom &symptom : known)
    if (symptom.subject == subject && symptom.failure == manner &&
        (!match || symptom.facts.size() > match->facts.size()) &&
        all_of(symptom.facts,
               [&](const std::string &fact) { return facts.contains(fact); }))
      match = &symptom;
  return match;
}

Expected<CallDiagnosis> examine(ArrayRef<FailedCall> calls, StringRef subject,
                                const OracleOptions &settings,
                                ArrayRef<Symptom> known) {
  CallDiagnosis diagnosis;
  if (calls.empty())
    return diagnosis;
  Triage triage(subject, calls.front());
  Expected<std::vector<Seen>> all = triage.compare(calls);
  if (!all)
    return all.takeError();

  // A short signature is soonest reduced, and least likely to have two faults.
  std::ranges::sort(*all, {}, [](const Seen &seen) {
    std::string text = seen.signature.str();
    return std::pair(text.size(), text);
  });
  std::vector<Reduction> reductions;
  for (const Seen &seen : *all)
    if (const Symptom *symptom = recognise(seen, subject, known))
      diagnosis.repeats.insert(symptom->key);
    else if (reductions.size() < maxReductions &&
             none_of(reductions, [&](const Reduction &other) {
               return other.original.manner() == seen.manner() &&
                      other.original.differences() == seen.differences();
             }))
      reductions.push_back({seen});
  if (Error error = triage.reduce(reductions, [] { return false; }))
    return error;
  for (const Reduction &reduction : reductions)
    if (Error error = triage.causeOf(reduction, settings.baseline)
                          .moveInto(diagnosis.causes.emplace_back()))
      return error;
  return diagnosis;
}

Expected<std::optional<Cause>> causeIn(const TestCase &test,
                                       const ReproduceRequest &request) {
  Judgement judgement;
  judgement.subject = request.subject;
  auto calls = judgeInterfaces(test, request.settings, judgement);
  if (!calls)
    return calls.takeError();
  for (auto [failure, call] : zip(judgement.failures, *calls)) {
    if (!is_contained<std::string>({"", failure.function},
                                   request.failure.function))
      continue;
    Triage triage(request.subject, call);
    Expected<std::vector<Seen>> seen = triage.compare(call);
    if (!seen)
      return seen.takeError();
    Reduction reduction{seen->front()};
    if (Error error = triage.reduce(reduction, request.shouldStop))
      return error;
    return triage.causeOf(reduction, request.settings.baseline);
  }
  return std::nullopt;
}

Expected<Reproducer> reproduceCall(const TestCase &test,
                                   const ReproduceRequest &request) {
  Expected<std::optional<Cause>> found = causeIn(test, request);
  if (!found)
    return found.takeError();
  if (!*found)
    return createStringError("the failure does not show a second time");
  const FailedCall &call = (*found)->call;
  std::string program =
      test.source ? exampleOf(call.signature, *call.target, call.flags).fortran
                  : declarationOf(call.signature, *call.target);
  return Reproducer{.program = program,
                    .ops = test.source ? unsigned(count(program, '\n')) : 1,
                    .passes = request.passes,
                    .failure = *call.result.failure,
                    .signature = (*found)->signature,
                    .symptom = (*found)->symptom};
}

} // namespace firfuzz::bindc
