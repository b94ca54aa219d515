// The bridge from terms to Z3, and the only header that includes Z3's.

#ifndef FIRFUZZ_SEMANTICS_TERMS_Z3SESSION_H
#define FIRFUZZ_SEMANTICS_TERMS_Z3SESSION_H

#include "semantics/terms/Node.h"
#include "semantics/terms/Solver.h"
#include <memory>
#include <z3++.h>

namespace firfuzz {

/// A Z3 solver and the terms that were translated for it.
class Z3Session {
public:
  enum class Precision {
    /// Products, quotients and float arithmetic are unknown functions. That is
    /// enough to prove most rewrites, but a model may be false. Incremental.
    Abstract,
    Exact,
  };

  /// The thread's context. Z3's search in it depends on what it did before.
  static std::shared_ptr<z3::context> keptContext();
  /// Costs 16 ms, and makes the search repeat exactly.
  static std::shared_ptr<z3::context> newContext();

  Z3Session(std::shared_ptr<z3::context> context, Precision precision);

  /// Bounds the time and the memory of all later checks.
  void limitBy(const SolverOptions &options) {
    megabytes = options.megabytes;
    deadline = options.deadline;
  }
  /// Whether the last check was given up for lack of memory.
  bool lackedMemory() const { return isOutOfMemory; }

  /// Whether Z3 can build the circuits of `conditions` in reasonable memory.
  /// Its resource limit hardly counts that work.
  bool canHold(llvm::ArrayRef<Term> conditions, unsigned resourceLimit) const;
  Answer check(llvm::ArrayRef<Term> conditions, unsigned resourceLimit);
  /// After `Sat`, the value of a term that is part of the conditions.
  Term valueOf(const Term &term);

  std::string script(llvm::ArrayRef<Term> conditions);

  /// Whether Z3 keeps the conditions that a query shares with the one before.
  /// It ends once a query is given up.
  bool keepsConditions = true;

private:
  void assertOnly(llvm::ArrayRef<Term> conditions);
  z3::solver makeSolver();
  Z3_lbool checkWithinLimits(unsigned resourceLimit);
  /// A Z3 boolean if the width is one, else a bit-vector.
  z3::expr translate(const Term &term);
  z3::expr bitsOf(const Term &term);
  z3::expr floatOf(const Term &term, const llvm::fltSemantics &format);
  z3::expr translateNode(const TermNode &node);
  z3::expr translateFloatOp(const TermNode &node);
  z3::expr unknownFunction(const TermNode &node);
  z3::expr wrap(Z3_ast ast);

  std::shared_ptr<z3::context> context;
  Precision precision;
  z3::solver solver;
  /// What `solver` holds, one scope each.
  std::vector<Term> asserted;
  std::optional<z3::model> model;
  llvm::DenseMap<const TermNode *, std::pair<Term, z3::expr>> translated;
  unsigned megabytes = 0;
  Deadline deadline;
  bool isOutOfMemory = false;
};

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_TERMS_Z3SESSION_H
