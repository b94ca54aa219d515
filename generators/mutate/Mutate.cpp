#include "generators/mutate/Mutate.h"
#include "generators/mutate/Mutations.h"

using namespace mlir;

namespace firfuzz {

ArrayRef<Mutation> allMutations() {
  using namespace mutate;
  static const Mutation table[] = {
      {"constant", isConstant, changeConstant},
      {"predicate", hasPredicate, changePredicate},
      {"flag", hasFlags, changeFlag},
      {"position", hasPositions, changePosition},
      {"convention", passesArguments, changeConvention},
      {"op", hasRelatives, replaceByRelative},
      {"statement", isStatement, eraseRepeatOrMove},
      {"order", hasLikeOperands, swapOperands},
      {"use", hasOperands, changeUse},
      {"global", isGlobal, changeGlobal},
      {"symbol", namesSymbol, nameAnotherSymbol},
      {"operand", hasOperands, useConstant},
  };
  return table;
}

bool Mutation::hasSiteIn(ModuleOp module) const {
  return module.getBody()
      ->walk([&](Operation *op) {
        return appliesTo(op) ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

bool Mutation::applyIn(ModuleOp module, Choices &choices) const {
  SmallVector<Operation *> sites;
  module.getBody()->walk([&](Operation *op) {
    if (appliesTo(op))
      sites.push_back(op);
  });
  return !sites.empty() &&
         apply(sites[choices.bytes(3) % sites.size()], choices);
}

bool mutateOnce(ModuleOp module, Choices &choices) {
  ArrayRef<Mutation> all = allMutations();
  unsigned first = choices.below(all.size());
  return llvm::any_of(llvm::seq(all.size()), [&](size_t i) {
    return all[(first + i) % all.size()].applyIn(module, choices);
  });
}

} // namespace firfuzz
