#include "semantics/refinement/Search.h"
#include "semantics/Ending.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace firfuzz::semantics {

/// The share of the solver's limit that a question about a branch has.
static constexpr unsigned guideShare = 30;
/// Inputs on one path: some milliseconds to make, and a large array's worth.
static constexpr unsigned maxSymbols = 1 << 14;

/// Hard questions about branches, for each path that is allowed. Each takes up
/// to a fifth of a second.
static constexpr double hardQueriesPerPath = 0.25;

/// Questions about the output that may be given up. One rules out a proof, and
/// each takes the whole limit, which a loop would spend on every trip.
static constexpr unsigned maxUndecided = 16;

/// Deferred choices on one path that are not zero. Two let three pointers meet,
/// and keep the paths polynomial in the pointers.
static constexpr unsigned maxDeviations = 2;

static Term symbolOf(Key key, unsigned width, ArrayRef<Term> arguments = {}) {
  return Term::symbol("in." + utohexstr(key >> 8), width, arguments);
}

Search::Search(const Bounds &bounds, const QueryDump &dump)
    : deadline(bounds.milliseconds), bounds(bounds),
      guide({bounds.solverLimit / guideShare + 1, dump, bounds.solverMegabytes,
             deadline}),
      judge({bounds.solverLimit, dump, bounds.solverMegabytes, deadline}),
      pending(1) {}

const char *Search::reachedLimit() const {
  if (judge.oversizedQueries() ||
      (!undecidedQueries && guide.oversizedQueries()))
    return "memory limit";
  return deadline.hasPassed() ? "time limit" : "resource limit";
}

bool Search::isSpent() const {
  constexpr unsigned workPerQuestion = 200, fewestQuestions = 1000;
  return deadline.hasPassed() ||
         questions >=
             std::max(bounds.solverLimit / workPerQuestion, fewestQuestions);
}

bool Search::nextPath() {
  if (pending.empty())
    return false;
  if (deadline.hasPassed()) {
    cuts.insert(Deadline::name);
    return false;
  }
  if (isSpent()) {
    cuts.insert(std::to_string(questions) + " questions");
    return false;
  }
  if (pathsBegun++ == bounds.paths) {
    cuts.insert(std::to_string(bounds.paths) + " paths");
    return false;
  }
  if (guide.hardQueries() > hardQueriesPerPath * bounds.paths + 1) {
    cuts.insert(std::to_string(pathsBegun - 1) + " paths with hard conditions");
    return false;
  }
  path = Path();
  path.script = std::move(pending.front());
  pending.pop_front();
  return true;
}

Term Search::number(Key key, unsigned width, const fltSemantics *) {
  if (++path.symbols > maxSymbols)
    throw Ending{Ending::Cut, std::to_string(maxSymbols) + " symbolic inputs"};
  return symbolOf(key, width);
}

Term Search::small(Key key, unsigned width, int, int) {
  return number(key, width, nullptr);
}

Term Search::likely(Key key) { return !number(key, 1, nullptr); }

unsigned Search::choose(Key key, unsigned count) {
  if (count == 1)
    return 0;
  if (auto made = path.choices.find(key); made != path.choices.end())
    return made->second;
  return path.choices[key] = step([&] {
                               for (unsigned i = 1; i < count; ++i)
                                 queue({i});
                               return Decision{0};
                             }).value;
}

Term Search::apply(Key key, ArrayRef<Term> arguments, unsigned width,
                   const fltSemantics *) {
  return symbolOf(key, width, arguments);
}

unsigned Search::defer(Key key, unsigned count,
                       std::function<bool(unsigned)> matters) {
  path.deferred.push_back(
      {path.position, count, path.deviations, std::move(matters)});
  unsigned choice = step([] { return Decision{0}; }).value;
  path.deviations += choice != 0;
  return path.choices[key] = choice;
}

void Search::queueDeferred() {
  uint64_t hash = 0;
  size_t hashed = 0;
  for (const Deferred &deferred : std::exchange(path.deferred, {})) {
    for (; hashed < std::min(deferred.position, path.script.size()); ++hashed)
      hash = subkey(hash, path.script[hashed].value);
    for (unsigned choice = 1; choice < deferred.count; ++choice) {
      if (!deferred.matters(choice))
        continue;
      if (deferred.earlierDeviations == maxDeviations) {
        cuts.insert("two aliases or unusual strides at a time");
      } else if (deferredScripts.insert(subkey(hash, choice)).second) {
        // A single deviation is as likely to show a fault as any branch.
        pending
            .emplace(deferred.earlierDeviations ? pending.end()
                                                : pending.begin(),
                     path.script.begin(), path.script.begin() + hashed)
            ->push_back({choice});
      }
    }
  }
}

Search::Decision Search::step(function_ref<Decision()> make) {
  if (deadline.hasPassed())
    throw Ending{Ending::Cut, Deadline::name};
  if (path.position == path.script.size()) {
    if (isSpent())
      throw Ending{Ending::Cut, std::to_string(questions) + " questions"};
    ++questions;
    path.script.push_back(make());
  }
  return path.script[path.position++];
}

void Search::queue(Decision decision) {
  // Oldest first flips every branch once before any pair of them. But a branch
  // that only the output has is the likeliest place for a fault.
  if (!path.inOutput && pathsBegun + pending.size() > bounds.paths)
    return;
  Script &script = path.inOutput ? pending.emplace_front(path.script)
                                 : pending.emplace_back(path.script);
  script.push_back(decision);
}

Search::Decision Search::branch(const Term &condition, bool preferred,
                                bool maySplit) {
  return step([&]() -> Decision {
    Term side = preferred ? condition : !condition;
    if (guide.check(path.conditions, side) == Answer::Unsat)
      return {!preferred};
    if (guide.check(path.conditions, !side) == Answer::Unsat)
      return {preferred};
    if (maySplit)
      queue({!preferred, true});
    else
      cuts.insert(std::to_string(bounds.trips) + " trips");
    return {preferred, true};
  });
}

bool Search::decide(const Term &original, const void *where) {
  Term condition = simplify(original);
  if (condition.isConstant())
    return condition.isTrue();
  // Past the bound, going the other way than last time leaves a loop.
  Site &site = path.sites[where];
  // A loop that some input never leaves does not split, and asks all the same.
  // An output has more room, so that it is not cut where the input was not.
  uint64_t slack = path.inOutput ? 4 : 1;
  if (where && (site.questions - site.splits > slack * 4 * bounds.trips ||
                site.questions > slack * 64 * bounds.trips))
    throw Ending{Ending::Cut, std::to_string(bounds.trips) + " trips"};
  ++site.questions;
  bool maySplit = !where || site.splits < bounds.trips;
  Decision decision =
      branch(condition, maySplit || !site.lastOutcome, maySplit);
  site.splits += decision.split;
  site.lastOutcome = decision.value;
  assume(decision.value ? condition : !condition);
  return decision.value;
}

Term Search::pick(const Term &original) {
  Term term = simplify(original);
  while (!term.isConstant()) {
    Decision candidate = step([&]() -> Decision {
      Answer answer = isFeasible();
      if (answer == Answer::Unsat)
        throw Ending{Ending::Infeasible};
      if (answer == Answer::Unknown)
        throw Ending{Ending::Cut, "the solver's limit"};
      return {guide.model().evaluate(term).sextValue()};
    });
    Term value = Term::constant(term.width(), candidate.value);
    if (branch(term == value, true, true).value) {
      assume(term == value);
      path.known.set(term, value);
      return value;
    }
    assume(term != value);
  }
  return term;
}

void Search::assume(const Term &original) {
  Term condition = simplify(original);
  if (condition.isFalse())
    throw Ending{Ending::Infeasible};
  if (condition.isTrue())
    return;
  path.conditions.push_back(condition);
  path.known.set(condition, Term::boolean(true));
  path.known.set(!condition, Term::boolean(false));
}

bool Search::allows(const Term &original) {
  Term condition = simplify(original);
  if (condition.isConstant())
    return condition.isTrue();
  return step([&]() -> Decision {
           return {guide.check(path.conditions, condition) != Answer::Unsat};
         })
      .value;
}

void Search::restrict(const Term &condition, const Twine &bound) {
  if (!allows(!condition))
    return;
  cuts.insert(bound.str());
  if (!allows(condition))
    throw Ending{Ending::Infeasible};
  assume(condition);
}

void Search::refute(const Term &original) {
  Term wrong = simplify(original);
  if (wrong.isFalse())
    return;
  step([&] {
    if (undecidedQueries >= maxUndecided)
      throw Ending{Ending::Cut, "the solver's limit"};
    Answer answer = judge.check(path.conditions, wrong);
    if (answer == Answer::Sat)
      throw Ending{Ending::Refuted};
    undecidedQueries += answer == Answer::Unknown;
    return Decision{0};
  });
  if (wrong.isTrue())
    throw Ending{Ending::Infeasible};
  // Only so that it is not asked again: as a condition it would burden every
  // later query.
  path.known.set(wrong, Term::boolean(false));
}

namespace {

class ModelSource : public InputSource {
public:
  ModelSource(Model model, DenseMap<Key, unsigned> choices)
      : model(std::move(model)), choices(std::move(choices)) {}

  Term number(Key key, unsigned width, const fltSemantics *) override {
    return model.evaluate(symbolOf(key, width));
  }
  Term small(Key key, unsigned width, int, int) override {
    return number(key, width, nullptr);
  }
  Term likely(Key key) override { return !number(key, 1, nullptr); }
  unsigned choose(Key key, unsigned count) override {
    return choices.lookup(key) % count;
  }
  bool isExhaustive() const override { return true; }
  Term apply(Key key, ArrayRef<Term> arguments, unsigned width,
             const fltSemantics *) override {
    return model.evaluate(symbolOf(key, width, arguments));
  }

private:
  Model model;
  DenseMap<Key, unsigned> choices;
};

} // namespace

std::unique_ptr<InputSource> Search::counterexample() {
  return std::make_unique<ModelSource>(judge.smallModel(), path.choices);
}

std::unique_ptr<InputSource> Search::example() {
  return judge.check(path.conditions) == Answer::Sat ? counterexample()
                                                     : nullptr;
}

} // namespace firfuzz::semantics
