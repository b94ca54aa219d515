#include "semantics/terms/Substitution.h"
#include "semantics/terms/Node.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace firfuzz {

void Substitution::set(const Term &formula, const Term &value) {
  if (formula.isConstant())
    return;
  given[formula.node()] = {formula, value};
  derived.clear();
}

Term Substitution::apply(const Term &term) {
  if (given.empty())
    return term;
  auto replacement = [&](const Term &visited) {
    for (const Replacements *known : {&given, &derived})
      if (auto found = known->find(visited.node()); found != known->end())
        return found->second.second;
    return visited;
  };
  visitBottomUp(
      term,
      [&](const TermNode *node) {
        return given.contains(node) || derived.contains(node);
      },
      [&](const TermNode *node) {
        auto operands = llvm::map_to_vector<3>(node->operands, replacement);
        bool same = llvm::equal(
            operands, node->operands,
            [](const Term &a, const Term &b) { return identical(a, b); });
        // A formula may have been set in its simplified form.
        Term result = same ? node->term() : replacement(node->with(operands));
        derived.try_emplace(node, node->term(), std::move(result));
      });
  return replacement(term);
}

} // namespace firfuzz
