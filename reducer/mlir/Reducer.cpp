#include "reducer/mlir/Reducer.h"
#include "ir/Printing.h"
#include "reducer/mlir/Reductions.h"
#include "support/Guard.h"
#include "support/Quarantine.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include <unordered_set>

using namespace mlir;

namespace firfuzz {
namespace {

struct Reduction {
  llvm::StringLiteral name;
  void (*apply)(Editor &);
  /// Whether any range of its sites can be taken at once.
  bool batches = false;
};

/// These take most of a large module in a number of checks that grows with the
/// logarithm of its size, and each success makes the later checks cheaper.
constexpr Reduction coarseReductions[] = {
    {"drop symbols", dropSymbols, true},
    {"drop unused code", dropUnusedCode, true},
    {"take first branches", takeFirstBranches, true},
    {"take last branches", takeLastBranches, true},
    {"merge blocks", mergeBlocks, true},
    {"drop ops", dropOps, true},
    {"drop results", dropResults, true},
    {"replace with arguments", replaceWithArguments, true},
    {"drop arguments", dropArguments, true},
};

constexpr Reduction structuralReductions[] = {
    {"return early", returnEarly},
    {"forward values", forwardValues},
    {"inline regions", inlineRegions},
    {"drop carried values", dropCarriedValues},
    {"redirect branches", redirectBranches},
    {"drop block arguments", dropBlockArguments},
    {"make calls direct", makeCallsDirect},
    {"inline calls", inlineCalls},
    {"move to functions", moveToFunctions},
    {"store whole values", storeWholeValues},
    {"cast addresses", castAddresses},
    {"replace with constants", replaceWithConstants, true},
    {"fold ops", foldOps},
    {"merge constants", mergeConstants, true},
};

constexpr Reduction fineReductions[] = {
    {"drop attributes by name", dropAttributesByName},
    {"drop attributes", dropAttributes},
    {"shrink types", shrinkTypes},
    {"shrink constants", shrinkConstants},
};

constexpr Reduction renamings[] = {
    {"rename symbols", renameSymbols, true},
    {"rename variables", renameVariables, true},
    {"rename records", renameRecords, true},
};

/// Equal for modules of one context that print alike.
size_t hashOf(ModuleOp module) {
  llvm::DenseMap<const void *, unsigned> numbers;
  auto number = [&](const void *key) {
    return numbers.try_emplace(key, numbers.size()).first->second;
  };
  llvm::hash_code hash = 0;
  auto define = [&](Value value) {
    hash = llvm::hash_combine(hash, number(value.getImpl()), value.getType());
  };
  module.walk([&](Operation *op) {
    hash = llvm::hash_combine(hash, op->getName(), op->getRawDictionaryAttrs(),
                              op->hashProperties(), number(op->getBlock()));
    llvm::for_each(op->getOperands(), define);
    llvm::for_each(op->getResults(), define);
    for (Block *successor : op->getSuccessors())
      hash = llvm::hash_combine(hash, number(successor));
    for (Region &region : op->getRegions())
      for (Block &block : region)
        llvm::for_each(block.getArguments(), define);
  });
  return hash;
}

class Search {
public:
  Search(OwningOpRef<ModuleOp> &best, const Goal &goal)
      : best(best), goal(goal), seen{hashOf(*best)} {}

  /// Returns whether any of them made a step.
  bool run(ArrayRef<Reduction> reductions) {
    bool stepped = false;
    for (const Reduction &reduction : reductions)
      stepped |= run(reduction);
    return stepped;
  }

private:
  size_t countSites(const Reduction &reduction) {
    Editor counter(*best, 0, 0);
    return guarded([&] { reduction.apply(counter); }) ? 0 : counter.sites();
  }

  /// Tries all sites at once, then halves, and so on down to single ones.
  bool run(const Reduction &reduction) {
    bool stepped = false;
    size_t sites = countSites(reduction);
    for (size_t size = reduction.batches ? sites : 1; sites;
         size = (std::min(size, sites) + 1) / 2) {
      for (size_t begin = 0; begin < sites && !goal.shouldStop();) {
        if (attempt(reduction, begin, begin + size)) {
          stepped = true;
          sites = countSites(reduction);
        } else {
          begin += size;
        }
      }
      if (size <= 1)
        break;
    }
    return stepped;
  }

  /// Editing, verifying and printing run upstream's code on IR that may be
  /// broken, so a candidate that crashes any of them is leaked and passed over.
  bool attempt(const Reduction &reduction, size_t begin, size_t end) {
    ModuleOp candidate = best->clone();
    bool usable = false;
    if (quietly([&] {
          Editor editor(candidate, begin, end);
          reduction.apply(editor);
          usable = !editor.abandoned() &&
                   seen.insert(hashOf(candidate)).second &&
                   succeeded(verify(candidate));
        }))
      return false;
    OwningOpRef<ModuleOp> owner(candidate);
    if (!usable || !goal.isInteresting(candidate))
      return false;

    // A module is printed in generic form if its custom form does not read
    // back. That is harder to read, and may not parse either, as the parser
    // checks more of a type than its builder does.
    std::string text;
    if (quietly([&] {
          text = printed(candidate);
          usable = !text.starts_with('"') ||
                   (printed(*best).starts_with('"') &&
                    parseSourceString<ModuleOp>(text, best->getContext()));
        }) ||
        !usable)
      return false;
    best = std::move(owner);
    goal.onStep({*best, text, reduction.name});
    return true;
  }

  std::optional<Failure> quietly(function_ref<void()> body) {
    ScopedDiagnosticHandler ignore(best->getContext(),
                                   [](Diagnostic &) { return success(); });
    Quarantine quarantine;
    return guarded(body);
  }

  OwningOpRef<ModuleOp> &best;
  const Goal &goal;
  /// Saves checks, and ends any cycle of reductions that undo each other.
  std::unordered_set<size_t> seen;
};

} // namespace

void reduceModule(OwningOpRef<ModuleOp> &module, const Goal &goal) {
  Search search(module, goal);
  while (search.run(coarseReductions) || search.run(structuralReductions) ||
         search.run(fineReductions))
    ;
  search.run(renamings);
}

unsigned countOps(ModuleOp module) {
  unsigned count = 0;
  module.walk([&](Operation *op) { count += op != module; });
  return count;
}

} // namespace firfuzz
