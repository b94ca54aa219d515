// Decides whether boolean terms can hold together, and finds values that show
// it.

#ifndef FIRFUZZ_SEMANTICS_TERMS_SOLVER_H
#define FIRFUZZ_SEMANTICS_TERMS_SOLVER_H

#include "semantics/terms/Deadline.h"
#include "semantics/terms/Term.h"
#include "llvm/ADT/DenseMap.h"
#include <functional>
#include <memory>
#include <vector>

namespace firfuzz {

/// A value for every symbol: zero, unless it was set.
class Model {
public:
  /// `symbol` comes from Term::symbol, with constant arguments if any.
  void set(const Term &symbol, Term value);

  /// The constant that any term is under this model.
  Term evaluate(const Term &term) const;
  /// `term` with only the symbols that were set replaced.
  Term simplify(const Term &term) const;
  bool satisfies(llvm::ArrayRef<Term> conditions) const;

private:
  /// Each entry holds its symbol, to keep the node alive, and the value.
  using Values = llvm::DenseMap<const TermNode *, std::pair<Term, Term>>;
  Term substitute(const Term &term, Values &done, bool complete) const;

  Values symbols;
  mutable Values evaluated, simplified;
};

enum class Answer { Unsat, Sat, Unknown };

struct SolverOptions {
  /// The work that one query may take, in Z3's resource units, which unlike
  /// time are the same in every run. The default is about a second: enough for
  /// 16-bit products and single-precision sums.
  unsigned resourceLimit = 3'000'000;
  /// If set, is given each query that is not a constant, as an SMT-LIB script.
  std::function<void(llvm::StringRef script)> dump;
  /// The memory that Z3 may take, or zero for any.
  unsigned megabytes = 0;
  Deadline deadline;
};

/// Cheap to make: use one for each function that is judged. It holds no
/// assertions. Every query lists all of its conditions, and is fastest when it
/// shares most of them with earlier ones, as the conditions of paths do.
class Solver {
public:
  explicit Solver(SolverOptions options = {});
  ~Solver();

  /// A symbol that this solver has not given before.
  Term fresh(llvm::StringRef prefix, unsigned width);

  /// Whether all `conditions` can hold. `Sat` is confirmed by evaluating them
  /// on constants, so a model that needs a libm function to have a value that
  /// it does not have gives `Unknown`.
  Answer check(llvm::ArrayRef<Term> conditions);
  Answer check(llvm::ArrayRef<Term> conditions, const Term &another);

  /// How many queries have needed a new Z3 context, and so milliseconds.
  unsigned hardQueries() const;
  /// How many have been given up because they need too much memory.
  unsigned oversizedQueries() const;

  /// Values that satisfy the last query, whose answer was `Sat`.
  const Model &model() const;
  /// The same with values near zero, for people to read. It costs milliseconds,
  /// and does not depend on earlier queries.
  Model smallModel();

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_TERMS_SOLVER_H
