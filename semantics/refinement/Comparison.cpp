#include "semantics/refinement/Comparison.h"
#include "semantics/memory/Tensors.h"
#include "semantics/ops/FastMath.h"
#include "semantics/refinement/Description.h"
#include "semantics/terms/Float.h"

using namespace mlir;

namespace firfuzz::semantics {

static Range whole(BlockId block) { return {block, 0, UINT64_MAX}; }

void Comparison::compare(unsigned index, Type type, const Datum &expected,
                         const Datum &actual) {
  if (carriesShape(type)) {
    auto [expectedType, expectedLanes] = withStaticShape(type, expected);
    auto [actualType, actualLanes] = withStaticShape(type, actual);
    if (expectedType != actualType)
      e.mismatch([&] {
        return Ending{Ending::Mismatch, "shape differs",
                      llvm::formatv("expected a {0}, got a {1}", expectedType,
                                    actualType)};
      });
    return compare(index, expectedType, expectedLanes, actualLanes);
  }
  const Layout &layout = e.layouts.of(type);
  pairs.push_back({.position = index, .layout = &layout});
  // An absent descriptor is a null pointer.
  auto bytesOf = [&](const Datum &datum) {
    return e.cells.bytesOf(datum, layout.kind == Layout::Descriptor
                                      ? e.layouts.integer(64)
                                      : layout);
  };
  Place place{unsigned(pairs.size() - 1), 0,
              /*follow=*/!event || event->kind == Event::Call,
              bytesOf(expected), bytesOf(actual)};
  if (place.actual.size() < place.expected.size()) {
    Bytes padded = e.cells.makeBytes(place.expected.size());
    llvm::copy(place.actual, padded.begin());
    place.actual = padded;
  }
  compareBytes(place);
}

void Comparison::compareMemory() {
  // Values first, so that what they point to is named after them.
  size_t done = 0;
  auto drain = [&] {
    for (; done < pairs.size(); ++done)
      if (pairs[done].block)
        compareBlock(done);
  };
  drain();
  if (!event || event->reachesGlobals)
    for (auto [block, range] : e.kept)
      if (const auto *found = before.find(block); found != before.end() &&
                                                  found->second.live &&
                                                  !pairOf.contains(block))
        addPair(
            {.block = block, .range = range, .layout = found->second.layout});
  drain();
  for (size_t i = 0; i < e.scenario.blockCount(); ++i) {
    BlockId block = sharedBlock(i);
    Allocation own = e.memory.at(block);
    bool isVisible = event ? event->reachesGlobals && own.isExposed
                           : own.kind <= BlockKind::Global;
    if (isVisible && !pairOf.contains(block) &&
        (own.loaded || !own.live || before.contains(block))) {
      addPair({block, whole(block)});
      drain();
    }
  }
}

bool Comparison::addPair(const Pair &pair) {
  for (unsigned other : pairsIn[pair.range.block])
    if (pairs[other].range.overlaps(pair.range) &&
        e.memory.at(pair.range.block).kind != BlockKind::Constant)
      return false;
  pairOf[pair.block] = pairs.size();
  pairsIn[pair.range.block].push_back(pairs.size());
  pairs.push_back(pair);
  return true;
}

bool Comparison::isReached(const Range &range) {
  return (event->reachesGlobals && e.memory.at(range.block).isExposed) ||
         llvm::any_of(pairsIn.lookup(range.block), [&](unsigned pair) {
           return pairs[pair].range.overlaps(range);
         });
}

void Comparison::compareBlock(unsigned index) {
  Pair pair = pairs[index];
  Allocation own = e.memory.at(pair.range.block);
  const auto *found = before.find(pair.block);
  // Where the input's run never met a block, the calls so far treated it alike.
  Allocation expected = found != before.end()
                            ? found->second
                            : Allocation{.kind = own.kind, .epoch = own.epoch};
  if (!expected.live || (isShared(pair.block) && own.kind > BlockKind::Global))
    return;
  if (!own.live)
    return e.refute(e.scenario.isAssociated(pointerTo(pair.range.block)), [&] {
      return Ending{Ending::Mismatch, roleOf(index) + " is freed",
                    nameOf(index) + " is freed, and the input keeps it"};
    });
  if (isShared(pair.block)) {
    if (!expected.loaded && !own.loaded)
      return;
    // A global that only one module has is that module's own business.
    StringAttr symbol = e.scenario.originOf(pair.block).symbol;
    if (symbol &&
        !(e.program.lookup(symbol) && e.scenario.input.lookup(symbol)))
      return;
  }

  Place place{index, 0, /*follow=*/expected.loaded, expected.bytes};
  if (!expected.loaded)
    place.expected =
        isShared(pair.block)
            ? e.scenario.contents(pair.block, expected.epoch)
            : e.scenario.contents(pair.block, expected.epoch, *expected.layout,
                                  expected.bytes.size());
  place.actual = e.memory.load(pair.range.block)
                     .bytes.slice(pair.range.begin, place.expected.size());
  compareBytes(place);
}

void Comparison::compareBytes(Place place) {
  ArrayRef<Byte> expected = place.expected, actual = place.actual;
  for (uint64_t &at = place.offset; at < expected.size();) {
    Byte byte = expected[at];
    if (byte == poisonByte || (byte < poisonByte && byte == actual[at])) {
      ++at;
      continue;
    }
    // Whole scalars make simpler questions, and keep pointers and NaNs.
    const Cell *cell = e.cells.wholeCell(expected.drop_front(at));
    if (!cell) {
      cell = e.cells.wholeCell(actual.slice(at, expected.size() - at));
      if (cell &&
          llvm::any_of(expected.slice(at, (cell->value.bits.width() + 7) / 8),
                       [](Byte other) { return other >= poisonByte; }))
        cell = nullptr;
    }
    unsigned width = cell ? cell->value.bits.width() : 8;
    const llvm::fltSemantics *format = cell ? cell->format : nullptr;
    compareScalars(place, e.cells.decode(&expected[at], width, format),
                   e.cells.decode(&actual[at], width, format), format);
    at += (width + 7) / 8;
  }
}

void Comparison::compareScalars(const Place &place, const Scalar &expected,
                                const Scalar &actual,
                                const llvm::fltSemantics *format) {
  if (BlockId block = expected.block) {
    const auto *found = before.find(block);
    // A pointer to a dead block is poison, and a volatile access is not told
    // by its address.
    if (found == before.end() ? !isShared(block) : !found->second.live)
      return;
  }
  Term matters = !expected.poison;
  if (!identical(expected.poison, actual.poison))
    e.refute(matters && actual.poison, [&] {
      return describe(place, /*isPoison=*/true, actual.unspecified);
    });

  Term differ;
  if (expected.block || actual.block) {
    differ = pairPointers(place, expected, actual);
  } else if (!identical(expected.bits, actual.bits)) {
    differ =
        format ? !Float(*format, expected.bits).isSameAs({*format, actual.bits})
               : expected.bits != actual.bits;
  }
  if (!differ.isFalse())
    e.refute(matters && differ, [&] {
      // Both runs have a shared block at one address, which is as good as any.
      bool lostAddress = isShared(expected.block) && !actual.block &&
                         !identical(expected.bits, actual.bits);
      bool isOpen =
          expected.unspecified || (actual.unspecified && !lostAddress);
      return describe(place, /*isPoison=*/false,
                      isOpen &&
                          !(format && areApart(*format, expected, actual)));
    });
}

Term Comparison::pairPointers(const Place &place, const Scalar &expected,
                              const Scalar &actual) {
  if (expected.block && !isShared(expected.block))
    return actual.block ? pairLocal(place, expected, actual)
                        : Term::boolean(true);
  if (expected.block != actual.block)
    return e.scenario.isAssociated(expected) || e.scenario.isAssociated(actual);
  if (place.follow && !pairOf.contains(expected.block) &&
      !addPair({expected.block, whole(expected.block), int(place.pair),
                place.offset}))
    return Term::boolean(true);
  return expected.bits != actual.bits;
}

Term Comparison::pairLocal(const Place &place, const Scalar &expected,
                           const Scalar &actual) {
  Term differ = Term::boolean(true);
  Term distance = offsetOf(actual) - offsetOf(expected);
  if (!pairOf.contains(expected.block)) {
    const Allocation &theirs = before.find(expected.block)->second;
    if (!e.memory.at(actual.block).live)
      return differ;
    Allocation own = e.memory.load(actual.block);
    uint64_t size = theirs.bytes.size();
    if (size > own.bytes.size() ||
        !e.machine.decide(ule(distance, own.bytes.size() - size)))
      return differ;
    uint64_t begin = e.machine.pick(distance);
    Range range{actual.block, begin, begin + size};
    bool isConstant = theirs.isReadOnly && own.kind == BlockKind::Constant;
    bool fits = event ? isConstant || (own.isMutable() && !isReached(range))
                      : own.kind == BlockKind::Heap &&
                            !isShared(actual.block) && begin == 0;
    if (!fits || !addPair({expected.block, range, int(place.pair), place.offset,
                           theirs.layout}))
      return differ;
  }
  const Range &range = pairs[pairOf[expected.block]].range;
  return range.block == actual.block ? distance != range.begin : differ;
}

void Comparison::surrender(const Pair &pair, unsigned epoch) {
  if (e.expected->surrendered.lookup(pair.block) != epoch)
    return;
  if (e.memory.at(pair.range.block).kind != BlockKind::Heap || pair.range.begin)
    e.machine.undefined("a callee may free what is not on the heap");
  e.memory.surrendered.try_emplace(pair.range.block, epoch);
}

void Comparison::replayWrites(unsigned epoch) {
  for (BlockId block : event->kept)
    if (auto pair = pairOf.find(block); pair != pairOf.end()) {
      e.kept[block] = pairs[pair->second].range;
      if (isShared(block))
        e.memory.expose(block);
      else if (Allocation own = e.memory.at(e.kept[block].block);
               own.kind == BlockKind::Stack && !own.isTarget &&
               before.lookup(block).isTarget)
        e.scenario.noteBound("callees that keep no pointer to what is no "
                             "longer a TARGET");
    }
  for (const Pair &pair : pairs) {
    const auto *found = before.find(pair.block);
    if (!pair.block ||
        (found == before.end() ? event->isPure : found->second.isReadOnly))
      continue;
    surrender(pair, epoch);
    if (isShared(pair.block)) {
      e.memory.forget(pair.block, epoch);
      continue;
    }
    if (!event->isOpaque && !isShared(pair.range.block) &&
        e.memory.at(pair.range.block).isReadOnly)
      e.machine.undefined("a callee may write the value of an expression");
    ArrayRef<Byte> written = e.scenario.contents(
        pair.block, epoch, *pair.layout, pair.range.end - pair.range.begin);
    Bytes own = e.memory.load(pair.range.block)
                    .bytes.slice(pair.range.begin, written.size());
    llvm::copy(written, own.begin());
    e.localize(own);
  }
  if (event->reachesGlobals && !event->isPure)
    e.memory.globalEpoch = epoch;
}

std::string Comparison::nameOf(unsigned index) const {
  const Pair &pair = pairs[index];
  if (isShared(pair.block))
    return nameOfBlock(e.scenario, pair.block);
  if (pair.block && pair.parent < 0)
    return "<memory that a callee kept>";
  if (pair.block) {
    const Pair &parent = pairs[pair.parent];
    return "*" + nameOf(pair.parent) +
           (isShared(parent.block)
                ? leafOfBlock(e.scenario, parent.block, pair.position)
                : leafAt(*parent.layout, pair.position, parent.block))
               .holder;
  }
  if (event)
    return event->kind == Event::Call
               ? "argument " + std::to_string(pair.position)
               : "the value";
  return e.expected->results.size() > 1
             ? "result #" + std::to_string(pair.position)
             : "result";
}

std::string Comparison::roleOf(unsigned index) const {
  const Pair &pair = pairs[index];
  if (isShared(pair.block)) {
    const Origin *origin = &e.scenario.originOf(pair.block);
    while (origin->referrer.kind == Referrer::Block)
      origin = &e.scenario.originOf(origin->referrer.index);
    return origin->symbol                                ? "global"
           : origin->referrer.kind == Referrer::Argument ? "argument memory"
                                                         : "external memory";
  }
  if (event)
    return pair.block ? "argument memory" : "argument";
  return pair.block ? "allocated memory" : "result";
}

Ending Comparison::describe(const Place &place, bool isPoison,
                            bool inDoubt) const {
  const Pair &pair = pairs[place.pair];
  Leaf leaf = isShared(pair.block)
                  ? leafOfBlock(e.scenario, pair.block, place.offset)
                  : leafAt(*pair.layout, place.offset, pair.block);
  std::string expected = describeLeaf(e.scenario, leaf, place.expected);
  std::string actual = describeLeaf(e.scenario, leaf, place.actual);
  if (leaf.offset + 8 <= place.actual.size())
    if (BlockId block = e.cells.decode(&place.actual[leaf.offset], 64).block)
      actual = !e.memory.at(block).live ? "a dangling pointer"
               : actual == expected     ? "a pointer to something else"
                                        : actual;
  // A value that is poison only in part reads the same on both sides.
  if (expected == actual) {
    leaf = {.path = llvm::formatv("{0}, byte {1}", leaf.path,
                                  place.offset - leaf.offset),
            .offset = place.offset};
    expected = describeLeaf(e.scenario, leaf, place.expected);
    actual = describeLeaf(e.scenario, leaf, place.actual);
  }

  std::string cause =
      roleOf(place.pair) + (isPoison ? " is poison" : " differs");
  std::string detail =
      llvm::formatv("{0}{1}: expected {2}, got {3}", nameOf(place.pair),
                    leaf.path, expected, actual);
  if (event) {
    inDoubt |= event->isOpaque;
    cause = event->kind == Event::Call ? "call differs: " + cause
                                       : "volatile access differs";
    detail = llvm::formatv("at event {0}, {1}, {2}", e.eventsReplayed + 1,
                           semantics::nameOf(*event), detail);
  }
  return {inDoubt ? Ending::Doubt : Ending::Mismatch, cause, detail};
}

} // namespace firfuzz::semantics
