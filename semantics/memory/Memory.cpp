#include "semantics/memory/Memory.h"
#include "semantics/interpreter/Lowering.h"
#include "semantics/memory/MemRefGlobals.h"

using namespace mlir;

namespace firfuzz::semantics {

Scalar Memory::allocate(BlockKind kind, const Layout &layout, uint64_t size,
                        Byte fill) {
  BlockId block = localBlock(local.size());
  local.push_back({.kind = kind,
                   .loaded = true,
                   .bytes = scenario.cells.makeBytes(size, fill),
                   .layout = &layout});
  if (kind == BlockKind::Stack)
    stack.push_back(block);
  heapBalance += kind == BlockKind::Heap;
  largestBlock = std::max(largestBlock, size);
  return pointerTo(block);
}

void Memory::noteDynamicAlloca() {
  uint64_t site = subkey(reinterpret_cast<uintptr_t>(m.execution.current),
                         m.execution.depth);
  at(stack.back()).site = site;
  stackGrowth = std::max(stackGrowth, ++blocksBySite[site]);
}

void Memory::noteScopedAlloca() {
  noteDynamicAlloca();
  scoped.emplace_back(stack.size() - 1, stack.back());
}

void Memory::leaveScope(size_t top) {
  while (!scoped.empty() && scoped.back().first >= top) {
    Allocation &released = local[indexOf(scoped.pop_back_val().second)];
    --blocksBySite[std::exchange(released.site, 0)];
  }
}

void Memory::noteTarget(const Scalar &pointer) {
  if (pointer.block && !isShared(pointer.block))
    at(pointer.block).isTarget = true;
}

void Memory::noteUse(BlockId block) {
  if (isShared(block))
    scenario.originOf(block).wasAccessed = true;
  if (!surrendered.empty() && surrendered.erase(block) && m.runsOutput())
    m.undefined("use of memory that a callee may have freed");
}

void Memory::free(const Scalar &pointer) {
  m.undefinedIf(pointer.poison, "free of a poison pointer");
  if (!m.decide(scenario.isAssociated(pointer)))
    return;
  if (!pointer.block)
    m.unsupported("an address made from an integer");
  Allocation &allocation = at(pointer.block);
  if (allocation.kind != BlockKind::Heap)
    m.undefined("free of what is not on the heap");
  if (!allocation.live)
    m.undefined("double free");
  noteUse(pointer.block);
  m.undefinedIf(offsetOf(pointer) != 0, "free of what is not on the heap");
  allocation.live = false;
  --heapBalance;
}

void Memory::popStack(size_t top) {
  leaveScope(top);
  while (stack.size() > top) {
    Allocation &popped = local[indexOf(stack.pop_back_val())];
    popped.live = false;
    if (popped.site)
      --blocksBySite[popped.site];
  }
}

void Memory::setLifetime(const Scalar &pointer, bool isLive) {
  m.undefinedIf(pointer.poison, "lifetime of a poison pointer");
  if (!llvm::is_contained(stack, pointer.block))
    m.undefined("lifetime of what is not on the stack");
  Allocation &allocation = at(pointer.block);
  allocation.live = isLive;
  if (!isLive)
    return;
  // An event may have a snapshot of the old bytes.
  allocation.bytes = scenario.cells.makeBytes(allocation.bytes.size());
  allocation.loaded = true;
}

Allocation &Memory::at(BlockId block) {
  if (!isShared(block))
    return local[indexOf(block)];
  while (shared.size() <= indexOf(block)) {
    const Origin &origin = scenario.originOf(sharedBlock(shared.size()));
    shared.push_back({.kind = origin.kind,
                      .isTarget = origin.isTarget,
                      .isExposed = origin.isExposed,
                      .isReadOnly = origin.isReadOnly});
  }
  Allocation &allocation = shared[indexOf(block)];
  if (allocation.isExposed && !allocation.loaded)
    allocation.epoch = std::max(allocation.epoch, globalEpoch);
  return allocation;
}

Allocation &Memory::load(BlockId block) {
  Allocation &allocation = at(block);
  if (allocation.loaded)
    return allocation;
  ArrayRef<Byte> contents;
  if (!isShared(block)) {
    contents = scenario.contents(block, allocation.epoch, *allocation.layout,
                                 allocation.bytes.size());
  } else if (auto constant = constantContents(
                 scenario, program, scenario.originOf(block).symbol)) {
    contents = *constant;
  } else if (allocation.kind != BlockKind::Function) {
    // An output has constants of its own.
    Operation *own =
        allocation.kind == BlockKind::Constant && &program != &scenario.input
            ? program.lookup(scenario.originOf(block).symbol)
            : nullptr;
    contents = hasInitialValue(own)
                   ? initialContents(scenario, program, own)
                   : scenario.contents(block, allocation.epoch);
  }
  allocation.bytes = scenario.cells.copy(contents);
  m.execution.localize(allocation.bytes);
  allocation.loaded = true;
  return allocation;
}

Range Memory::rest(const Scalar &pointer) {
  m.undefinedIf(pointer.poison, "access through a poison pointer");
  if (!pointer.block) {
    // Around zero lie only the fields and elements of null.
    if (pointer.unspecified ||
        !m.decide(ult(pointer.bits + baseOf(1), 2 * baseOf(1))))
      m.unsupported("an address made from an integer");
    m.undefined("access through a null pointer");
  }
  if (pointer.unspecified)
    m.defined(pointer);
  if (isShared(pointer.block))
    m.undefinedIf(!scenario.isAssociated(pointer),
                  "access through a null pointer");
  if (const Allocation &allocation = at(pointer.block); !allocation.live)
    m.undefined(allocation.kind == BlockKind::Heap ? "use after free"
                                                   : "use of a dead local");
  noteUse(pointer.block);
  uint64_t size = load(pointer.block).bytes.size();
  Term offset = offsetOf(pointer);
  m.undefinedIf(ugt(offset, size), "access out of bounds");
  return {pointer.block, uint64_t(m.pick(offset)), size};
}

void Memory::noteWriteToArgument(Origin &origin) {
  const Outcome *expected = m.execution.expected;
  if (!expected && origin.isAliased)
    m.undefined("write through an argument that overlaps another");
  origin.wasWritten |= !expected;
  // It may be a constant, or the same as another argument. An input that stops
  // early has not shown what it would write.
  if (!origin.wasWritten && origin.referrer.kind == Referrer::Argument &&
      !expected->exited)
    m.undefined("write to an argument that the input only reads");
}

/// An argument that nothing writes may be a global, and is not tried as one.
static void noteWriteToGlobal(Execution &e, Origin &origin) {
  origin.wasWritten |= !e.expected;
  if (!origin.wasWritten && e.scenario.input.lookup(origin.symbol) &&
      llvm::any_of(e.scenario.targets, [](const Scenario::Target &target) {
        return target.sharing == Scenario::Target::IfUnwritten;
      }))
    e.scenario.noteBound("arguments that are no symbol of the module");
}

Bytes Memory::access(const Scalar &pointer, uint64_t size, bool isWrite) {
  if (size == 0)
    return {};
  Range range = rest(pointer);
  if (size > range.end - range.begin)
    m.undefined("access out of bounds");
  range.end = range.begin + size;
  if (!overlaps.empty())
    checkOverlaps(pointer, range, isWrite);
  Allocation &allocation = at(pointer.block);
  if (isWrite && allocation.kind == BlockKind::Constant)
    m.undefined("write to a constant");
  if (isWrite && isShared(pointer.block) &&
      allocation.kind == BlockKind::Borrowed)
    noteWriteToArgument(scenario.originOf(pointer.block));
  if (isWrite && allocation.kind == BlockKind::Global)
    noteWriteToGlobal(m.execution, scenario.originOf(pointer.block));
  m.execution.promises.noteAccess(pointer, range, isWrite);
  return allocation.bytes.slice(range.begin, size);
}

ArrayRef<Byte> Memory::read(const Scalar &pointer, uint64_t size) {
  return access(pointer, size, /*isWrite=*/false);
}

Bytes Memory::write(const Scalar &pointer, uint64_t size) {
  return access(pointer, size, /*isWrite=*/true);
}

void Memory::checkOverlaps(const Scalar &pointer, const Range &range,
                           bool isWrite) {
  for (Overlap &overlap : overlaps) {
    if (!overlap.range.overlaps(range))
      continue;
    bool byName = overlap.depth && pointer.namedAtDepth >= overlap.depth;
    overlap.accessedByName |= byName;
    overlap.writtenAsArgument |= isWrite && !byName;
    if (overlap.writtenAsArgument && !overlap.depth)
      m.undefined("write through an argument that overlaps another");
    if (overlap.writtenAsArgument && overlap.accessedByName)
      m.undefined("write through an argument that overlaps a global");
  }
}

Snapshot Memory::reachFrom(ArrayRef<Datum> roots,
                           function_ref<bool(const Allocation &)> isRoot) {
  Snapshot reached;
  auto add = [&](BlockId block) {
    if (block)
      reached.try_emplace(block, at(block));
  };
  auto scan = [&](ArrayRef<Byte> bytes) {
    for (Byte byte : bytes)
      if (Cells::inCell(byte) && Cells::indexInCell(byte) == 0)
        add(scenario.cells.cellOf(byte).value.block);
  };
  for (const Datum &root : roots) {
    for (const Scalar &lane : root.lanes())
      add(lane.block);
    scan(root.bytes());
  }
  for (size_t i = 0; i < scenario.blockCount(); ++i)
    if (isRoot(at(sharedBlock(i))))
      add(sharedBlock(i));
  for (size_t i = 0; hasExposedLocals && i < local.size(); ++i)
    if (local[i].isExposed && local[i].live && isRoot(local[i]))
      add(localBlock(i));
  for (size_t i = 0; i < reached.size(); ++i)
    if (Allocation next = reached.begin()[i].second;
        next.loaded && next.isMutable())
      scan(next.bytes);
  return reached;
}

Snapshot Memory::reach(ArrayRef<Datum> roots, bool globals) {
  return reachFrom(roots, [&](const Allocation &allocation) {
    return globals && allocation.isExposed &&
           (allocation.loaded || !allocation.live || allocation.wasKept);
  });
}

Snapshot Memory::reachAll(ArrayRef<Datum> results) {
  return reachFrom(results, [](const Allocation &allocation) {
    return allocation.kind <= BlockKind::Global &&
           (allocation.loaded || !allocation.live || allocation.wasKept);
  });
}

Snapshot Memory::liveBlocks() {
  Snapshot blocks;
  for (auto [index, allocation] : llvm::enumerate(shared))
    if (allocation.live && allocation.loaded)
      blocks.try_emplace(sharedBlock(index), allocation);
  for (auto [index, allocation] : llvm::enumerate(local))
    if (allocation.live && allocation.loaded)
      blocks.try_emplace(localBlock(index), allocation);
  return blocks;
}

void Memory::expose(BlockId block) {
  Allocation &allocation = at(block);
  allocation.isExposed = allocation.wasKept = true;
  hasExposedLocals |= !isShared(block);
}

void Memory::forget(BlockId block, unsigned epoch) {
  Allocation &allocation = at(block);
  if (!allocation.isMutable())
    return;
  allocation.loaded = false;
  allocation.epoch = epoch;
}

} // namespace firfuzz::semantics
