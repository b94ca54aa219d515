#include "triage/arrays/ArraysTriage.h"
#include "generators/arrays/Shrink.h"
#include "triage/Baseline.h"
#include "triage/fortran/Reduction.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace firfuzz::arrays {

/// Judging a case across the passes takes as long as building fifty, so what
/// only that shows gets no more tests than this.
constexpr unsigned stepwiseTests = 30;
/// A case that has all the operations of a known cause is most likely a repeat,
/// and shrinking it takes as long as judging two hundred. So only one in this
/// many is shrunk.
constexpr uint64_t shrunkSample = 6;

/// The word for a feature, by the first row that it starts with. `*` stands for
/// its own name, and a feature without a word is a detail.
constexpr std::pair<StringLiteral, StringLiteral> essentials[] = {
    {"statement.sequence", ""},
    {"statement.twice", ""},
    {"statement.triangle", "growing section"},
    {"statement.guarded-division", "where"},
    {"statement.", "*"},
    {"array.", "*"},
    {"reduce.maxloc", "maxloc or minloc"},
    {"reduce.minloc", "maxloc or minloc"},
    {"reduce.maxval", "maxval or minval"},
    {"reduce.minval", "maxval or minval"},
    {"reduce.", "*"},
    {"character.", "*"},
    {"function.record", ""},
    {"function.", "function"},
    {"elemental.", "elemental"},
    {"subscript.vector", "vector subscript"},
    {"subscript.computed-vector", "vector subscript"},
    {"stride.back", "reversed section"},
    {"alias.value", "associated value"},
    {"alias.unlimited", "class(*)"},
    {"dummy.unlimited", "class(*)"},
    {"alias.overlay", "overlaid record"},
    {"alias.", "alias"},
    {"home.automatic", "automatic array"},
    {"record.redefined", "type defined twice"},
    {"record.allocatable", "allocatable component"},
    {"record.final", "finalizer"},
    {"record.assignment", "defined assignment"},
    {"type.polymorphic", "polymorphism"},
    {"part.polymorphic", "polymorphism"},
    {"dummy.value", "VALUE"},
    {"parameter.value", "VALUE"},
    {"argument.absent", "absent argument"},
    {"attribute.volatile", "VOLATILE"},
    {"size.zero", "no elements"},
    {"size.no-characters", "no characters"},
};

static std::vector<std::string> wordsFor(ArrayRef<StringRef> features) {
  std::set<std::string> words;
  for (StringRef feature : features)
    if (auto row =
            find_if(essentials,
                    [&](auto &row) { return feature.starts_with(row.first); });
        row != std::end(essentials) && !row->second.empty())
      words.insert((row->second == "*" ? feature.split('.').second
                                       : StringRef(row->second))
                       .str());
  return {words.begin(), words.end()};
}

std::vector<std::string> essenceOf(ArrayRef<StringRef> features) {
  std::vector<std::string> words = wordsFor(features);
  // A fault that needs such a view of a variable shows in any use of it.
  for (std::string view : {"class(*)", "overlaid record"})
    if (is_contained(words, view))
      return {view};
  // With no operation, the fault has to lie in the details.
  if (words.empty())
    words.assign(features.begin(), features.end());
  return words;
}

/// Whether the words of a failure are too few to name its cause.
static bool needsEssence(const Failure &failure) {
  return failure.kind == FailureKind::WrongCode ||
         failure.kind == FailureKind::Hang;
}

/// Shrinking may stop short of the fewest operations that reach a fault. These
/// are the parts of `words` that may be enough, each before its own parts.
/// Lowering does so many things that one operation names a fault there only
/// amid constructs.
static std::vector<std::vector<std::string>>
partsOf(ArrayRef<std::string> words, StringRef pass) {
  constexpr size_t mostWords = 8;
  std::vector<std::vector<std::string>> parts;
  if (pass.empty() || words.size() > mostWords)
    return parts;
  for (int kept = (1 << words.size()) - 2; kept > 0; --kept) {
    std::vector<std::string> part;
    bool dropsOperation = false;
    for (auto [i, word] : enumerate(words))
      if (kept >> i & 1)
        part.push_back(word);
      else
        dropsOperation |= !is_contained(
            {"block", "concurrent", "do", "forall", "if", "where"}, word);
    if (pass != loweringPass || part.size() > 1 || !dropsOperation)
      parts.push_back(std::move(part));
  }
  return parts;
}

Expected<CauseSignature> signatureOf(const FortranSource &source,
                                     const CheckOptions &options,
                                     const Failure &failure) {
  // The causes in that pass have names of their own.
  if (isCapturedPass(failure.pass))
    return fortranSignature(source, options, failure);
  CauseSignature signature = plainSignature(source, options, failure);
  if (!needsEssence(failure))
    return signature;
  auto features = featuresIn(source.text);
  for (ArrayRef<std::string> part : partsOf(wordsFor(features), failure.pass))
    signature.aliases.push_back(signature.key + " | " + join(part, ", "));
  signature.add(" with ", essenceOf(features));
  return signature;
}

/// How a failure shows, wherever its fault lies.
static std::string looksOf(const Failure &failure) {
  std::vector<std::string> words{"arrays", failure.oracle,
                                 nameOf(failure.kind).str(), failure.cause};
  append_range(words, ArrayRef(failure.frames).take_front(3));
  return join(words, " | ");
}

namespace {

class Examination {
public:
  Examination(const FailedCase &failed, CheckOptions options)
      : best(failed.program), flags(failed.flags), failure(failed.failure),
        looks(looksOf(failure)), options(std::move(options)) {}

  /// Whether the subject fails on the case in the same way.
  bool fails() { return shows(best, flags).front(); }
  Expected<Diagnosis> run(ArrayRef<Symptom> known);

  /// A subject that has to stay right.
  std::optional<CheckOptions> mustPass;

private:
  Outcomes outcomesOf(ArrayRef<Case> cases, const Flags &with,
                      const CheckOptions &under);
  std::vector<bool> shows(ArrayRef<Case> cases, const Flags &with);
  std::vector<bool> showsFirst(ArrayRef<Case> cases);
  std::vector<std::string> factsOf(const Case &program) const;
  void dropFlags();
  Expected<Reproducer> blame();

  Case best;
  Flags flags;
  Failure failure;
  std::string looks;
  CheckOptions options;
  unsigned stepwiseLeft = stepwiseTests;
  std::string trouble;
};

} // namespace

Outcomes Examination::outcomesOf(ArrayRef<Case> cases, const Flags &with,
                                 const CheckOptions &under) {
  if (failure.oracle == executeOracle) {
    CaseRunner runner(under.subjects.front(), with, under.settings);
    Outcomes outcomes = runner.run(cases, failure.mode != FailureMode::Plain);
    if (Error error = runner.takeError())
      trouble = toString(std::move(error));
    return outcomes;
  }
  Outcomes outcomes(cases.size());
  CheckOptions own = under;
  own.oracles = {failure.oracle};
  for (auto [program, outcome] : zip(cases, outcomes))
    if (stepwiseLeft && stepwiseLeft--)
      if (auto result = expectedToOptional(
              checkCase({.source = sourceOf(program, with, own.settings),
                         .passes = own.passes},
                        own)))
        for (const Failure &found : result->judgements.front().failures)
          if (found.pass == failure.pass)
            outcome = found;
  return outcomes;
}

std::vector<bool> Examination::shows(ArrayRef<Case> cases, const Flags &with) {
  std::vector<bool> answers;
  for (const std::optional<Failure> &outcome : outcomesOf(cases, with, options))
    answers.push_back(outcome && looksOf(*outcome) == looks);
  if (mustPass && is_contained(answers, true))
    for (auto [i, outcome] : enumerate(outcomesOf(cases, with, *mustPass)))
      answers[i] = answers[i] && !outcome;
  return answers;
}

/// Each case that stops the compiler costs a compilation, so this ends with the
/// first.
std::vector<bool> Examination::showsFirst(ArrayRef<Case> cases) {
  std::vector<bool> answers;
  for (size_t count = 1; !cases.empty() && !is_contained(answers, true);
       count *= 2) {
    append_range(answers, shows(cases.take_front(count), flags));
    cases = cases.drop_front(std::min(count, cases.size()));
  }
  return answers;
}

std::vector<std::string> Examination::factsOf(const Case &program) const {
  return needsEssence(failure) ? essenceOf(to_vector(program.features))
                               : std::vector<std::string>();
}

void Examination::dropFlags() {
  if (!flags.empty() && shows(best, {}).front())
    flags.clear();
  // The level comes first, and the rest has just been tried without it.
  for (size_t i = flags.size(); i-- > 0 && flags.size() > 1;) {
    Flags fewer = flags;
    fewer.erase(fewer.begin() + i);
    if (shows(best, fewer).front())
      flags = fewer;
  }
}

Expected<Reproducer> Examination::blame() {
  FortranSource source = sourceOf(best, flags, options.settings);
  CheckOptions own = options;
  own.oracles = {failure.oracle};
  Expected<CheckResult> result =
      checkCase({.source = source, .passes = own.passes}, withBlame(own));
  if (!result)
    return result.takeError();
  Judgement &judgement = result->judgements.front();
  auto blamed = find_if(judgement.failures, [&](const Failure &found) {
    return looksOf(found) == looks;
  });
  bool isConfirmed = blamed != judgement.failures.end();
  if (isConfirmed)
    failure = *blamed;
  Reproducer reproducer{.program = source.text,
                        .ops = unsigned(count(source.text, '\n')),
                        .passes = own.passes,
                        .failure = failure,

                        .confirmed = isConfirmed};
  reproducer.before = judgement.inputs[failure.pass];
  if (Error error =
          signatureOf(source, own, failure).moveInto(reproducer.signature))
    return error;
  return reproducer;
}

Expected<Diagnosis> Examination::run(ArrayRef<Symptom> known) {
  // The facts of a symptom are its essence and the flags that it needs.
  auto symptomOf = [&](const Case &program, bool amongOthers = false) {
    auto isMet = [&](const Symptom &symptom) {
      std::vector<std::string> facts = symptom.facts;
      erase_if(facts, [&](StringRef fact) {
        return is_contained(flags, fact) ||
               (fact.starts_with("-O") && any_of(flags, [](StringRef flag) {
                  return flag.starts_with("-O");
                }));
      });
      std::vector<std::string> own = factsOf(program);
      return symptom.failure == looks &&
             (amongOthers ? std::ranges::includes(own, facts) : facts == own);
    };
    auto symptom = find_if(known, isMet);
    return symptom == known.end() ? nullptr : symptom;
  };
  if (const Symptom *likely = symptomOf(best, /*amongOthers=*/true);
      likely && xxh3_64bits(best.text) % shrunkSample)
    return Diagnosis{.repeats = {likely->key}};

  bool isBatched = failure.oracle == executeOracle && showsWhenRun(failure);
  best = shrink(
      best,
      [&](ArrayRef<Case> cases) {
        return isBatched ? shows(cases, flags) : showsFirst(cases);
      },
      [&](const Case &program) {
        return symptomOf(program) || !stepwiseLeft || !trouble.empty();
      });
  const Symptom *repeated = symptomOf(best);
  if (!repeated)
    dropFlags();
  if (!trouble.empty())
    return createStringError(trouble);
  if (repeated)
    return Diagnosis{.repeats = {repeated->key}};

  Expected<Reproducer> reproducer = blame();
  if (!reproducer)
    return reproducer.takeError();
  reproducer->symptom = {.failure = looks, .facts = factsOf(best)};
  if (needsEssence(failure))
    append_range(reproducer->symptom.facts, flags);
  return Diagnosis{.reduced = {std::move(*reproducer)}};
}

Expected<Diagnosis> examine(const FailedCase &failed,
                            const CheckOptions &options,
                            ArrayRef<Symptom> known) {
  const std::string &subject = options.subjects.front();
  Baselines baselines = Baselines::of(options, Language::Fortran);
  // What the packaged Flang shares is named on that.
  bool isInherited =
      baselines.packaged && Examination(failed, *baselines.packaged).fails();
  Examination examination(failed, isInherited ? *baselines.packaged : options);
  if (!isInherited)
    examination.mustPass = baselines.packaged;

  std::vector<Symptom> own;
  copy_if(known, std::back_inserter(own), [&](const Symptom &symptom) {
    return symptom.subject == subject && symptom.inherited == isInherited;
  });
  Expected<Diagnosis> diagnosis = examination.run(own);
  if (!diagnosis)
    return diagnosis;
  for (Reproducer &reproducer : diagnosis->reduced) {
    reproducer.symptom.subject = subject;
    reproducer.symptom.key = reproducer.signature.key;
    reproducer.symptom.inherited = isInherited;
    baselines.compare(reproducer, Language::Fortran);
  }
  return diagnosis;
}

} // namespace firfuzz::arrays
