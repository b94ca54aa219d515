// Puts constants in place of formulas whose value is known.

#ifndef FIRFUZZ_SEMANTICS_TERMS_SUBSTITUTION_H
#define FIRFUZZ_SEMANTICS_TERMS_SUBSTITUTION_H

#include "semantics/terms/Term.h"
#include "llvm/ADT/DenseMap.h"

namespace firfuzz {

class Substitution {
public:
  /// Does nothing if `formula` is a constant.
  void set(const Term &formula, const Term &value);
  /// `term` with every formula that was set replaced, and simplified.
  Term apply(const Term &term);

private:
  /// Each entry holds its formula, to keep the node alive, and the replacement.
  using Replacements = llvm::DenseMap<const TermNode *, std::pair<Term, Term>>;
  Replacements given, derived;
};

} // namespace firfuzz

#endif // FIRFUZZ_SEMANTICS_TERMS_SUBSTITUTION_H
