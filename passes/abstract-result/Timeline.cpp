#include "passes/abstract-result/Timeline.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/SCCIterator.h"

using namespace mlir;

namespace firfuzz::abstract_result {

Moment Timeline::at(Operation *op) {
  if (places.empty())
    for (Region &region : container->getRegions())
      number(region, noLoop);
  auto place = places.find(op);
  // An op in a block that nothing reaches.
  if (place == places.end())
    return {~0u, ~0u, 0, false};
  auto [index, loop] = place->second;
  if (loop == noLoop)
    return {index, index, index, false};
  return {index, loops[loop].first, loops[loop].second, true};
}

void Timeline::number(Region &region, unsigned loop) {
  if (region.empty())
    return;
  Block *entry = &region.front();
  if (region.hasOneBlock())
    return number(entry, /*cyclic=*/false, loop);
  // The iterator yields a component after all those it leads to.
  SmallVector<std::pair<SmallVector<Block *, 2>, bool>> components;
  for (auto it = llvm::scc_begin(entry); !it.isAtEnd(); ++it)
    components.emplace_back(ArrayRef(*it), it.hasCycle());
  for (auto &[blocks, cyclic] : llvm::reverse(components))
    number(blocks, cyclic, loop);
}

void Timeline::number(ArrayRef<Block *> blocks, bool cyclic, unsigned loop) {
  bool opens = cyclic && loop == noLoop;
  if (opens) {
    loop = loops.size();
    loops.emplace_back(places.size(), 0);
  }
  for (Block *block : blocks)
    for (Operation &op : *block)
      number(op, loop);
  if (opens)
    loops[loop].second = places.size() - 1;
}

void Timeline::number(Operation &op, unsigned loop) {
  // Any region but a branch's is taken to repeat.
  bool opens =
      loop == noLoop && op.getNumRegions() && !isa<fir::IfOp, scf::IfOp>(op);
  if (opens) {
    loop = loops.size();
    loops.emplace_back(places.size(), 0);
  }
  places.try_emplace(&op, Place{places.size(), loop});
  for (Region &region : op.getRegions())
    number(region, loop);
  if (opens)
    loops[loop].second = places.size() - 1;
}

bool onlyBetween(Operation *first, Operation *last,
                 function_ref<bool(Operation *)> harmless) {

  Operation *op = first->getNextNode();
  for (unsigned gap = 0; op && gap <= maxGap; op = op->getNextNode(), ++gap) {
    if (op == last)
      return true;
    if (op->getNumRegions() || !harmless(op))
      return false;
  }
  return false;
}

} // namespace firfuzz::abstract_result
