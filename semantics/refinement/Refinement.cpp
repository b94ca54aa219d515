#include "semantics/refinement/Refinement.h"
#include "semantics/refinement/Aliases.h"
#include "semantics/refinement/LongRuns.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::semantics {

using Style = RandomSource::Style;

/// Attempts for each defined run that is wanted.
static constexpr unsigned attemptsPerRun = 4;
/// After this many hard queries or false counterexamples, more are unlikely to
/// show a fault, and each takes up to a second.
static constexpr unsigned maxSetbacks = 3;
/// The extents that are tried where no path is defined on smaller ones.
static constexpr unsigned wideExtent = 12;

static Conclusion conclude(const Ending &ending) {
  switch (ending.kind) {
  case Ending::Mismatch:
    return {Conclusion::Failed, ending.detail, ending.cause,
            ending.isUndefined};
  case Ending::Doubt:
    return {Conclusion::Unknown,
            "a difference may come from an unspecified value: " +
                ending.detail};
  case Ending::Unsupported:
    return {Conclusion::Unknown, "no semantics for " + ending.cause};
  case Ending::Cut:
    return {Conclusion::Unknown,
            "no run ends within the bound: " + ending.cause};
  default:
    return {Conclusion::Unknown,
            "the input is undefined on every run tried" +
                (ending.cause.empty() ? "" : ": " + ending.cause) +
                (ending.detail.empty() ? "" : " at " + ending.detail),
            /*cause=*/"", /*isUndefined=*/true};
  }
}

Refinement::Samples &Refinement::samplesOf(Operation *symbol) {
  std::unique_ptr<Samples> &entry = samples[symbol];
  if (entry)
    return *entry;
  entry = std::make_unique<Samples>();
  auto &[sources, runs, obstacle] = *entry;
  unsigned cuts = 0;
  Deadline deadline(bounds.milliseconds);
  for (unsigned attempt = 0; attempt < attemptsPerRun * bounds.runs &&
                             runs.size() < bounds.runs && cuts < maxSetbacks;
       ++attempt) {
    // Each style once. Small values are the likeliest to be defined, and the
    // only ones worth trying where a large one took all the steps.
    bool isRetry = attempt >= 4 && attempt - runs.size() > 0 && attempt % 2;
    Style style = isRetry ? Style::Conforming
                  : cuts  ? Style::Small
                          : Style(attempt % 4);
    auto run = std::make_unique<Run>(program, layouts, bounds, symbol,
                                     sources.emplace_back(attempt, style));
    run->scenario.fromInitializers |= attempt == 0;
    run->scenario.modelsRuntime = modelsRuntime;
    std::optional<Ending> ending = run->runInput();
    bool isOnlyRun = !run->scenario.dependsOnSource();
    if (!ending) {
      runs.push_back(std::move(run));
    } else if (ending->kind == Ending::Unsupported) {
      obstacle = std::move(ending);
      break;
    } else {
      cuts += ending->kind == Ending::Cut;
      if (!obstacle)
        obstacle = std::move(ending);
    }
    if (isOnlyRun || deadline.hasPassed())
      break;
  }
  return *entry;
}

Conclusion Refinement::test(Operation *symbol, const Candidate &candidate) {
  auto &[sources, runs, obstacle] = samplesOf(symbol);
  if (runs.empty() && obstacle && obstacle->kind == Ending::Cut) {
    RandomSource source(0, Style::Small);
    Run run(program, layouts, bounds, symbol, source);
    if (outgrowsStack(run, candidate))
      return conclude(growingStack());
  }
  std::optional<Ending> setback;
  if (obstacle && (runs.empty() || obstacle->kind == Ending::Unsupported))
    setback = obstacle;
  size_t leftOut = 0;
  for (std::unique_ptr<Run> &run : runs) {
    std::optional<Ending> ending = run->runOutput(candidate);
    if (ending && ending->kind == Ending::Infeasible && ++leftOut < runs.size())
      continue;
    if (ending && ending->kind == Ending::Mismatch)
      return &run == &runs.front()
                 ? conclude(*ending)
                 : withSmallInputs(symbol, candidate, conclude(*ending));
    if (!setback)
      setback = std::move(ending);
  }
  if (setback)
    return conclude(*setback);
  return {runs.empty() ? Conclusion::Unknown : Conclusion::Tested};
}

Conclusion Refinement::withSmallInputs(Operation *symbol,
                                       const Candidate &candidate,
                                       const Conclusion &failure) {
  for (unsigned attempt = 1; attempt <= attemptsPerRun; ++attempt) {
    RandomSource source(attempt, Style::Small);
    Conclusion smaller = replay(symbol, candidate, source);
    if (smaller.cause == failure.cause)
      return smaller;
  }
  return failure;
}

Conclusion Refinement::replay(Operation *symbol, const Candidate &candidate,
                              InputSource &source) {
  Run run(program, layouts, bounds, symbol, source);
  if (!run.runInput() || run.outcome.isPrefix)
    if (std::optional<Ending> ending = run.runOutput(candidate))
      return conclude(*ending);
  return {Conclusion::Unknown,
          "the solver's counterexample does not show on constants"};
}

namespace {

/// Another source, with small floats in place of its own. On those, what
/// fast-math flags leave open is little or nothing.
class TamedSource : public InputSource {
public:
  TamedSource(InputSource &source, unsigned run)
      : source(source), floats(run, Style::Small) {}

  Term number(Key key, unsigned width,
              const llvm::fltSemantics *format) override {
    return (format ? floats : source).number(key, width, format);
  }
  Term small(Key key, unsigned width, int low, int high) override {
    return source.small(key, width, low, high);
  }
  Term likely(Key key) override { return source.likely(key); }
  unsigned choose(Key key, unsigned count) override {
    return source.choose(key, count);
  }
  bool isExhaustive() const override { return true; }

private:
  InputSource &source;
  RandomSource floats;
};

} // namespace

Conclusion Refinement::confirm(Operation *symbol, const Candidate &candidate,
                               InputSource &source) {
  Conclusion conclusion = replay(symbol, candidate, source);
  for (unsigned attempt = 0;
       attempt < attemptsPerRun && conclusion.kind != Conclusion::Failed;
       ++attempt) {
    TamedSource tamed(source, attempt);
    if (Conclusion other = replay(symbol, candidate, tamed);
        other.kind == Conclusion::Failed)
      return other;
  }
  return conclusion;
}

static SmallVector<StringRef> runtimeCallsOf(Operation *symbol) {
  SmallVector<StringRef> names;
  symbol->walk([&](Operation *op) {
    if (auto callee = op->getAttrOfType<FlatSymbolRefAttr>("callee");
        callee && callee.getValue().starts_with("_FortranA"))
      names.push_back(callee.getValue());
  });
  return names;
}

Conclusion Refinement::prove(Operation *symbol, const Candidate &candidate,
                             const QueryDump &dump) {
  // What holds whatever the runtime does needs none of its many paths.
  if (auto calls = runtimeCallsOf(symbol);
      modelsRuntime && !calls.empty() &&
      calls == runtimeCallsOf(candidate.symbol)) {
    llvm::SaveAndRestore asEvents(modelsRuntime, false);
    if (Conclusion any = prove(symbol, candidate, dump);
        any.kind == Conclusion::Proved || any.kind == Conclusion::Bounded)
      return any;
  }
  Search search(bounds, dump);
  std::optional<Conclusion> unknown;
  std::optional<Ending> firstEnding;
  bool completed = false, mayHaveCompleted = false;
  unsigned setbacks = 0;
  while (setbacks + search.undecidedQueries < maxSetbacks &&
         search.nextPath()) {
    Run run(program, layouts, bounds, symbol, search, &search);
    run.scenario.modelsRuntime = modelsRuntime;
    std::optional<Ending> ending = run.runInput();
    bool inputEnded = !ending || run.outcome.isPrefix;
    if (inputEnded) {
      search.enterOutput();
      // A prefix that agrees is still no path that ends.
      if (std::optional<Ending> own = run.runOutput(candidate))
        ending = std::move(own);
    }
    search.queueDeferred();
    noteUntriedOverlaps(run.scenario);
    if (!ending) {
      Answer answer = completed ? Answer::Sat : search.isFeasible();
      completed = answer == Answer::Sat;
      mayHaveCompleted |= answer == Answer::Unknown;
    } else if (ending->kind == Ending::Refuted) {
      Conclusion conclusion =
          confirm(symbol, candidate, *search.counterexample());
      if (conclusion.kind == Conclusion::Failed)
        return conclusion;
      unknown = unknown.value_or(conclusion);
      ++setbacks;
    } else if (ending->kind != Ending::Cut &&
               ending->kind != Ending::Unsupported) {
      firstEnding = firstEnding.value_or(*ending);
    } else if (search.isFeasible() == Answer::Unsat) {
      continue;
    } else if (ending->kind == Ending::Cut &&
               (!inputEnded || search.isSpent())) {
      search.cuts.insert(ending->cause);
      setbacks += StringRef(ending->cause).ends_with("steps");
    } else {
      // An output that goes on where the input has ended may be endless.
      if (ending->kind == Ending::Cut)
        if (std::unique_ptr<InputSource> source = search.example()) {
          Conclusion conclusion = replay(symbol, candidate, *source);
          if (conclusion.kind == Conclusion::Failed)
            return conclusion;
          ++setbacks;
        }
      unknown = unknown.value_or(conclude(*ending));
    }
  }

  std::string cuts = llvm::join(search.cuts, ", ");
  if (unknown)
    return *unknown;
  if (search.undecidedQueries || (!completed && mayHaveCompleted))
    return {Conclusion::Unknown,
            std::string("the solver reached its ") + search.reachedLimit()};
  // A constant subscript may lie beyond every extent that was tried.
  if (!completed && !cuts.empty() && firstEnding &&
      bounds.extent < wideExtent && !search.isSpent()) {
    llvm::SaveAndRestore wider(bounds.extent, wideExtent);
    return prove(symbol, candidate, dump);
  }
  if (!completed && !cuts.empty())
    return {Conclusion::Unknown, "no path ends within the bounds: " + cuts};
  if (!completed)
    return conclude(firstEnding.value_or(Ending{Ending::Infeasible}));
  return {cuts.empty() ? Conclusion::Proved : Conclusion::Bounded, cuts};
}

} // namespace firfuzz::semantics
