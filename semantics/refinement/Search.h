// Enumerates the paths through a function whose inputs are symbols.
//
// A path is the list of its decisions. To take another, the function is run
// again: the decisions of a recorded list are repeated without the solver, and
// each new one that could go both ways queues a list for the other way.

#ifndef FIRFUZZ_SEMANTICS_REFINEMENT_SEARCH_H
#define FIRFUZZ_SEMANTICS_REFINEMENT_SEARCH_H

#include "semantics/Bounds.h"
#include "semantics/refinement/InputSource.h"
#include "semantics/terms/Solver.h"
#include "semantics/terms/Substitution.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <set>
#include <string>

namespace firfuzz::semantics {

using QueryDump = std::function<void(llvm::StringRef script)>;

class Search : public InputSource {
public:
  Search(const Bounds &bounds, const QueryDump &dump);

  /// Begins the next path, or returns false if there is none within the bounds.
  bool nextPath();
  /// The input program has run on this path, and the output is next.
  void enterOutput() { path.inOutput = true; }

  Term number(Key key, unsigned width, const llvm::fltSemantics *) override;
  Term small(Key key, unsigned width, int low, int high) override;
  Term likely(Key key) override;
  unsigned choose(Key key, unsigned count) override;
  bool isExhaustive() const override { return true; }
  Term apply(Key key, llvm::ArrayRef<Term> arguments, unsigned width,
             const llvm::fltSemantics *) override;

  /// Like `choose`, but another choice than zero becomes a path only if
  /// `matters` says so of it once this path has run.
  unsigned defer(Key key, unsigned count,
                 std::function<bool(unsigned)> matters);
  /// Queues those paths, while what `matters` refers to is alive.
  void queueDeferred();

  /// `term`, given what this path has decided.
  Term simplify(const Term &term) { return path.known.apply(term); }
  /// A `site` that has split this path too often stops doing so.
  bool decide(const Term &condition, const void *site = nullptr);
  Term pick(const Term &term);
  /// Drops the inputs on which `condition` does not hold.
  void assume(const Term &condition);
  /// Whether some input on this path may satisfy `condition`.
  bool allows(const Term &condition);
  /// Assumes `condition`, and notes `bound` if that drops any input.
  void restrict(const Term &condition, const llvm::Twine &bound);
  /// Ends the path as refuted if some input on it satisfies `wrong`.
  void refute(const Term &wrong);
  Answer isFeasible() { return guide.check(path.conditions); }

  /// After a refutation: small constants that follow the same path.
  std::unique_ptr<InputSource> counterexample();
  /// Such constants for the path so far, or null if none are found.
  std::unique_ptr<InputSource> example();
  /// The limit that a claim was left undecided at.
  const char *reachedLimit() const;

  /// The bounds that kept some input from being tried.
  std::set<std::string> cuts;
  /// Whether the time is up, or the questions that all paths together may ask.
  /// Each may be easy, and a nest of loops still take minutes.
  bool isSpent() const;

  /// How many claims the solver could neither prove nor refute, and how many
  /// questions it was asked.
  unsigned undecidedQueries = 0, questions = 0;
  const Deadline deadline;

private:
  struct Decision {
    int64_t value;
    /// Whether it could have gone another way.
    bool split = false;
  };
  using Script = std::vector<Decision>;

  /// Repeats the next decision, or records the one that `make` returns.
  Decision step(llvm::function_ref<Decision()> make);
  /// Queues the path that takes `decision` now.
  void queue(Decision decision);
  Decision branch(const Term &condition, bool preferred, bool maySplit);

  const Bounds &bounds;
  /// `guide` only steers, and a wrong "maybe" costs no more than a path. So it
  /// has a small limit, and `judge` the whole.
  Solver guide, judge;
  std::deque<Script> pending;
  unsigned pathsBegun = 0;
  /// The hashes of the scripts that deferred choices have queued.
  std::set<uint64_t> deferredScripts;

  struct Deferred {
    /// In the script.
    size_t position;
    unsigned count, earlierDeviations;
    std::function<bool(unsigned)> matters;
  };
  struct Site {
    unsigned questions = 0, splits = 0;
    bool lastOutcome = false;
  };
  struct Path {
    Script script;
    size_t position = 0;
    std::vector<Term> conditions;
    Substitution known;
    llvm::DenseMap<const void *, Site> sites;
    llvm::DenseMap<Key, unsigned> choices;
    unsigned symbols = 0;
    bool inOutput = false;
    std::vector<Deferred> deferred;
    /// Deferred choices that were not zero.
    unsigned deviations = 0;
  } path;
};

} // namespace firfuzz::semantics

#endif // FIRFUZZ_SEMANTICS_REFINEMENT_SEARCH_H
