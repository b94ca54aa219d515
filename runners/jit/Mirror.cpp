#include "runners/jit/Mirror.h"
#include "semantics/refinement/Description.h"
#include "semantics/terms/Float.h"
#include "flang/Optimizer/Support/InternalNames.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include <cstring>

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static uint8_t *pointerAt(const uint8_t *address) {
  uint8_t *pointer;
  std::memcpy(&pointer, address, sizeof(pointer));
  return pointer;
}

Mirror::Mirror(Scenario &scenario, LoadedModule &output,
               const Addresses &symbols)
    : scenario(scenario), shared(scenario.blockCount()) {
  sandbox.reset();
  // A block that the input never accessed has no size, and needs none.
  for (const auto &[key, bytes] : scenario.allContents())
    if (isShared(key.first))
      shared[indexOf(key.first)].size = bytes.size();
  for (auto [index, block] : llvm::enumerate(shared)) {
    const Origin &origin = scenario.originOf(sharedBlock(index));
    if (origin.symbol) {
      if (isa_and_nonnull<memref::GlobalOp>(output.lookup(origin.symbol)))
        throw Ending{Ending::Unsupported, "a memref.global in machine code"};
      auto global =
          dyn_cast_or_null<fir::GlobalOp>(output.lookup(origin.symbol));
      block.address = symbols.lookup(origin.symbol);
      if (!block.address && origin.kind == BlockKind::Function)
        throw Ending{Ending::Unsupported,
                     "a procedure that the output never names"};
      block.isWritable =
          global && (!global.getConstant() || !global.isInitialized()) &&
          scenario.layouts.of(global.getType()).size >= block.size;
    } else if (origin.kind == BlockKind::Type) {
      block.address = symbols.lookup(
          StringAttr::get(origin.type.getContext(),
                          fir::NameUniquer::getTypeDescriptorName(
                              cast<fir::RecordType>(origin.type).getName())));
    } else {
      block.address =
          sandbox.allocate(block.size, origin.kind == BlockKind::Heap);
      block.isWritable = block.address;
    }
  }
  for (size_t index = 0; index < shared.size(); ++index)
    writeContents(sharedBlock(index), 0);
}

uint8_t *Mirror::addressOf(BlockId block) const {
  return isShared(block) ? shared[indexOf(block)].address
                         : locals.lookup(block);
}

void Mirror::write(ArrayRef<Byte> bytes, uint8_t *to) {
  for (Byte byte : bytes) {
    if (!Cells::inCell(byte)) {
      *to++ = byte == poisonByte ? Sandbox::junk : byte;
      continue;
    }
    const Scalar &value = scenario.cells.cellOf(byte).value;
    APInt bits = value.bits.value();
    if (value.block)
      bits = scenario.isAssociated(value).isTrue()
                 ? reinterpret_cast<uintptr_t>(addressOf(value.block)) +
                       offsetOf(value).zextValue()
                 : 0;
    *to++ = bits.lshr(8 * Cells::indexInCell(byte)).getRawData()[0];
  }
}

void Mirror::write(const Datum &datum, const Slot &slot) {
  const Layout &layout = scenario.layouts.of(slot.type);
  if (layout.kind != Layout::Descriptor)
    return write(scenario.cells.bytesOf(datum, layout), slot.address);
  // An absent descriptor has no bytes, and is passed as null.
  uint8_t *copy = nullptr;
  if (!datum.bytes().empty())
    copy =
        sandbox.allocate(std::max<uint64_t>(datum.bytes().size(), layout.size),
                         /*onHeap=*/false);
  if (copy)
    write(datum.bytes(), copy);
  std::memcpy(slot.address, &copy, sizeof(copy));
}

void Mirror::checkWritable(const uint8_t *address, uint64_t size) const {
  auto holds = [&](const Shared &block) {
    return block.isWritable && block.address <= address &&
           address + size <= block.address + block.size;
  };
  if (size && !sandbox.contains(address, size) && llvm::none_of(shared, holds))
    throw Ending{Ending::Mismatch, "call differs: wild pointer",
                 "a callee gets a pointer to no object"};
}

void Mirror::writeContents(BlockId block, unsigned epoch) {
  // What the input never looked at stays as it is, and is not compared.
  ArrayRef<Byte> bytes = scenario.allContents().lookup({block, epoch});
  if (isShared(block) ? !shared[indexOf(block)].isWritable
                      : !locals.contains(block))
    return;
  checkWritable(addressOf(block), bytes.size());
  write(bytes, addressOf(block));
}

void Mirror::replayWrites(const Event &event, unsigned epoch) {
  for (const auto &[block, allocation] : event.reached)
    if (allocation.isMutable())
      writeContents(block, epoch);
  if (!event.reachesGlobals)
    return;
  for (size_t index = 0; index < shared.size(); ++index)
    if (scenario.originOf(sharedBlock(index)).isExposed)
      writeContents(sharedBlock(index), epoch);
}

void Mirror::beginComparison(const Snapshot &expected, bool atEnd) {
  snapshot = &expected;
  isEnd = atEnd;
  // A callee may have kept a pointer to a block that it is not passed again.
  for (auto [block, address] : std::exchange(locals, decltype(locals)()))
    if (const auto *found = expected.find(block);
        found != expected.end() && found->second.wasKept && found->second.live)
      locals[block] = address;
  pending.clear();
  for (auto [block, address] : locals)
    if (const Allocation &allocation = expected.find(block)->second;
        allocation.loaded)
      pending.push_back({"<memory that a callee kept>", allocation.bytes,
                         address, allocation.layout, block});
}

void Mirror::compare(const std::string &name, Type type, const Datum &expected,
                     const uint8_t *actual) {
  const Layout &layout = scenario.layouts.of(type);
  compare({name, scenario.cells.bytesOf(expected, layout), actual, &layout});
}

void Mirror::compare(const std::string &name, Type type, const Datum &expected,
                     const Slot &slot) {
  if (!isa<fir::BaseBoxType>(type))
    return compare(name, type, expected, slot.address);
  const uint8_t *descriptor = pointerAt(slot.address);
  if (!descriptor != expected.bytes().empty())
    throw Ending{Ending::Mismatch, "presence differs",
                 name + (descriptor ? " is present" : " is absent")};
  if (descriptor)
    compare(name, type, expected, descriptor);
}

void Mirror::compareMemory() {
  for (const auto &[block, allocation] : *snapshot) {
    if (!isShared(block) || !allocation.isMutable() ||
        !shared[indexOf(block)].isWritable)
      continue;
    if (allocation.kind == BlockKind::Heap &&
        !sandbox.isLiveHeapBlock(addressOf(block)))
      throw Ending{Ending::Mismatch, "memory is freed",
                   nameOfBlock(scenario, block) +
                       " is freed, and the input keeps it"};
    if (allocation.loaded)
      compare({"", allocation.bytes, addressOf(block), nullptr, block});
  }
  for (; !pending.empty(); pending.pop_front())
    compare(pending.front());
}

void Mirror::compare(const Pair &pair) {
  for (uint64_t at = 0; at < pair.expected.size();) {
    Byte byte = pair.expected[at];
    const Cell *cell = scenario.cells.wholeCell(pair.expected.drop_front(at));
    if (cell ? !matches(pair, at, *cell)
             : byte < poisonByte && byte != pair.actual[at])
      differs(pair, at);
    at += cell ? llvm::divideCeil(cell->value.bits.width(), 8) : 1;
  }
}

bool Mirror::matches(const Pair &pair, uint64_t offset, const Cell &cell) {
  const Scalar &expected = cell.value;
  if (expected.unspecified)
    return true;
  if (expected.block)
    return pointsAlike(pair, offset, expected);
  unsigned width = expected.bits.width(), size = llvm::divideCeil(width, 8);
  APInt bits(8 * size, 0);
  llvm::LoadIntFromMemory(bits, pair.actual + offset, size);
  bits = bits.trunc(width);
  return cell.format ? Float(*cell.format, expected.bits)
                           .isSameAs({*cell.format, Term(bits)})
                           .isTrue()
                     : bits == expected.bits.value();
}

bool Mirror::pointsAlike(const Pair &pair, uint64_t offset,
                         const Scalar &expected) {
  BlockId block = expected.block;
  uint8_t *actual = pointerAt(pair.actual + offset);
  if (!scenario.isAssociated(expected).isTrue())
    return !actual;
  const auto *found = snapshot->find(block);
  // A pointer to a dead block is poison.
  if (found != snapshot->end() ? !found->second.live : !isShared(block))
    return true;
  auto *base = reinterpret_cast<uint8_t *>(reinterpret_cast<uintptr_t>(actual) -
                                           offsetOf(expected).zextValue());
  if (isShared(block))
    return !addressOf(block) || addressOf(block) == base;

  if (auto [known, isNew] = locals.try_emplace(block, base); !isNew)
    return known->second == base;
  const Allocation &allocation = found->second;
  if (allocation.loaded)
    pending.push_back(
        {"*" + (pair.layout ? pair.name : nameOfBlock(scenario, pair.block)),
         allocation.bytes, base, allocation.layout, block});
  return isEnd ? sandbox.isLiveHeapBlock(base) : actual != nullptr;
}

void Mirror::differs(const Pair &pair, uint64_t offset) {
  Leaf leaf = pair.layout ? leafAt(*pair.layout, offset, pair.block)
                          : leafOfBlock(scenario, pair.block, offset);
  std::vector<Byte> actual(pair.actual, pair.actual + pair.expected.size());
  Byte byte = pair.expected[offset];
  bool isPointer =
      Cells::inCell(byte) && scenario.cells.cellOf(byte).value.block;
  throw Ending{
      Ending::Mismatch, pair.block ? "memory differs" : "value differs",
      llvm::formatv("{0}{1}: expected {2}, got {3}",
                    pair.layout ? pair.name : nameOfBlock(scenario, pair.block),
                    leaf.path, describeLeaf(scenario, leaf, pair.expected),
                    isPointer ? "another pointer, or a dangling one"
                              : describeLeaf(scenario, leaf, actual))};
}

} // namespace firfuzz
