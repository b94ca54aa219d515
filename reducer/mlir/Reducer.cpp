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
    {"drop masks", dropMasks, true},
    {"fold ops", foldOps},
    {"simplify maps", simplifyMaps},
    {"drop map operands", dropMapOperands, true},
    {"make accesses affine", makeAccessesAffine, true},
    {"make loops sequential", makeLoopsSequential},
    {"merge constants", mergeConstants, true},
};

template <void (*Shrink)(Editor &)>
constexpr Reduction fineReductions[] = {
    {"drop attributes by name", dropAttributesByName},
    {"drop attributes", dropAttributes},
    {"shrink types", Shrink},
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
    unsigned fetched = 0;
    for (Cursor cursor = start(reductions); cursor && !goal.shouldStop();) {
      if (goal.prefetch && !fetched)
        fetched = lookAhead(cursor);
      if (attempt(cursor)) {
        stepped = true;
        fetched = 0;
        cursor.sites = countSites(cursor.reductions.front());
        settle(cursor);
      } else {
        fetched -= fetched > 0;
        advance(cursor);
      }
    }
    return stepped;
  }

private:
  /// The next candidate. Each reduction is tried on all its sites at once, then
  /// on halves, and so on down to single ones.
  struct Cursor {
    ArrayRef<Reduction> reductions;
    size_t sites = 0, size = 0, begin = 0;

    explicit operator bool() const { return !reductions.empty(); }
  };

  size_t countSites(const Reduction &reduction) {
    Editor counter(*best, 0, 0);
    return guarded([&] { reduction.apply(counter); }) ? 0 : counter.sites();
  }

  Cursor start(ArrayRef<Reduction> reductions) {
    for (; !reductions.empty(); reductions.consume_front())
      if (size_t sites = countSites(reductions.front()))
        return {reductions, sites, reductions.front().batches ? sites : 1};
    return {};
  }

  /// Moves on if the cursor is past the last site.
  void settle(Cursor &cursor) {
    if (cursor.begin < cursor.sites)
      return;
    if (cursor.size <= 1 || !cursor.sites)
      cursor = start(cursor.reductions.drop_front());
    else
      cursor = {cursor.reductions, cursor.sites,
                (std::min(cursor.size, cursor.sites) + 1) / 2};
  }

  void advance(Cursor &cursor) {
    cursor.begin += cursor.size;
    settle(cursor);
  }

  /// Tells the goal of the candidates that come next if none is accepted.
  /// Returns how many attempts that covers.
  unsigned lookAhead(Cursor cursor) {
    // About as many as a tool takes in the time that it needs to start.
    constexpr size_t batchSize = 16;
    std::unordered_set<size_t> hashes = seen;
    std::vector<OwningOpRef<ModuleOp>> candidates;
    unsigned attempts = 0;
    for (; cursor && candidates.size() < batchSize; advance(cursor), ++attempts)
      if (OwningOpRef<ModuleOp> candidate = make(cursor, hashes))
        candidates.push_back(std::move(candidate));
    goal.prefetch(
        llvm::map_to_vector(candidates, [](auto &owner) { return *owner; }));
    return attempts;
  }

  /// Editing, verifying and printing run upstream's code on IR that may be
  /// broken, so a candidate that crashes any of them is leaked and passed over.
  OwningOpRef<ModuleOp> make(const Cursor &cursor,
                             std::unordered_set<size_t> &hashes) {
    ModuleOp candidate = best->clone();
    bool usable = false;
    if (quietly([&] {
          Editor editor(candidate, cursor.begin, cursor.begin + cursor.size);
          cursor.reductions.front().apply(editor);
          usable = !editor.abandoned() &&
                   hashes.insert(hashOf(candidate)).second &&
                   succeeded(verify(candidate));
        }))
      return nullptr;
    OwningOpRef<ModuleOp> owner(candidate);
    return usable ? std::move(owner) : nullptr;
  }

  bool attempt(const Cursor &cursor) {
    OwningOpRef<ModuleOp> owner = make(cursor, seen);
    ModuleOp candidate = *owner;
    if (!candidate || !goal.isInteresting(candidate))
      return false;

    bool usable = false;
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
    goal.onStep({*best, text, cursor.reductions.front().name});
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
         search.run(goal.prefersBytes ? fineReductions<shrinkTypesToBytes>
                                      : fineReductions<shrinkTypes>))
    ;
  search.run(renamings);
}

unsigned countOps(ModuleOp module) {
  unsigned count = 0;
  module.walk([&](Operation *op) { count += op != module; });
  return count;
}

} // namespace firfuzz
