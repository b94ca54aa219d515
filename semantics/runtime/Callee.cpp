#include "semantics/runtime/Callee.h"
#include "semantics/refinement/Aliases.h"
#include "semantics/runtime/Library.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"

using namespace mlir;

namespace firfuzz::semantics {

/// Of what a block holds one or more.
static const Layout &layoutOf(Execution &e, BlockId block) {
  return isShared(block) ? e.layouts.of(e.scenario.originOf(block).type)
                         : *e.memory.at(block).layout;
}

/// Whether the type of an argument shows that the callee may keep it.
static bool isPointer(const Event &event, unsigned index) {
  return event.isOpaque ||
         isa<fir::PointerType, MemRefType>(event.types[index]) ||
         fir::isa_builtin_cptr_type(event.types[index]);
}

/// Whether the callee declares an argument as a TARGET.
static bool takesTarget(Execution &e, const Event &event, unsigned index) {
  auto callee = dyn_cast_or_null<func::FuncOp>(
      event.callee.name ? e.program.lookup(event.callee.name) : nullptr);
  return callee && index < callee.getNumArguments() &&
         callee.getArgAttr(index, fir::getTargetAttrName());
}

static bool isComponent(const Layout &whole, uint64_t offset,
                        const Layout &part) {
  const Layout &record = whole.unit();
  if (record.kind != Layout::Record || !record.size)
    return false;
  offset %= record.size;
  return llvm::any_of(record.fields, [&](const Layout::Field &field) {
    return offset - field.offset < field.layout->size &&
           ((field.layout == &part && field.offset == offset) ||
            isComponent(*field.layout, offset - field.offset, part));
  });
}

SmallVector<Loan, 0> lendComponents(Execution &e, Event &event) {
  SmallVector<std::pair<unsigned, Range>, 0> components;
  Data others;
  for (auto [index, type, value] : llvm::enumerate(event.types, event.values)) {
    const Scalar &pointer = value.scalar();
    auto reference = dyn_cast<fir::ReferenceType>(type);
    std::optional<int64_t> offset = offsetOf(pointer).asInt();
    if (reference && pointer.block && pointer.poison.isFalse() && offset &&
        *offset >= 0 && e.scenario.isAssociated(pointer).isTrue() &&
        fir::isa_trivial(fir::unwrapSequenceType(reference.getEleTy()))) {
      Allocation block = e.memory.at(pointer.block);
      const Layout &part = e.layouts.of(reference.getEleTy());
      if (block.isMutable() && !block.isTarget && !block.isExposed &&
          !block.isReadOnly && !isPointer(event, index) &&
          isComponent(layoutOf(e, pointer.block), *offset, part)) {
        components.push_back(
            {unsigned(index),
             {pointer.block, uint64_t(*offset), *offset + part.size}});
        continue;
      }
    }
    others.push_back(value);
  }
  SmallVector<Loan, 0> loans;
  if (components.empty())
    return loans;
  Snapshot reached = e.memory.reach(others, event.reachesGlobals);
  for (auto &[index, range] : components)
    for (auto &[other, otherRange] : components)
      if (index != other && range.overlaps(otherRange))
        reached.try_emplace(range.block);
  for (auto &[index, range] : components) {
    if (reached.contains(range.block))
      continue;
    Loan &loan = loans.emplace_back(
        Loan{event.values[index].scalar(), {}, range.end - range.begin});
    loan.copy = e.memory.allocate(
        BlockKind::Borrowed,
        e.layouts.of(fir::unwrapRefType(event.types[index])), loan.size);
    copyMemory(e, loan.copy, loan.component, loan.size, /*mayOverlap=*/true);
    event.values[index] = loan.copy;
  }
  return loans;
}

void takeBack(Execution &e, const Loan &loan) {
  // The callee may write it, but need not, so this is no access of the program.
  ArrayRef<Byte> bytes = e.memory.load(loan.copy.block).bytes;
  llvm::copy(bytes, e.memory.load(loan.component.block).bytes.begin() +
                        offsetOf(loan.component).zextValue());
  e.memory.at(loan.copy.block).live = false;
  if (isShared(loan.component.block))
    e.scenario.originOf(loan.component.block).wasWritten = true;
}

/// Calls `visit` on the ALLOCATABLEs, POINTERs and C pointers in `bytes`.
static void forEachOwner(const Cells &cells, const Layout &layout,
                         ArrayRef<Byte> bytes,
                         function_ref<void(const Scalar &)> visit) {
  const Layout &unit = layout.unit();
  if (unit.holdsOnlyNumbers() || !unit.size)
    return;
  auto box = dyn_cast<fir::BaseBoxType>(unit.type);
  bool isOwner =
      isa<fir::HeapType, fir::PointerType>(box ? box.getEleTy() : unit.type) ||
      (fir::isa_builtin_cptr_type(unit.type) && unit.size == 8);
  for (uint64_t at = 0; at + unit.size <= bytes.size(); at += unit.size) {
    if (isOwner)
      visit(
          cells.decodePointer(bytes.slice(at, std::min<size_t>(unit.size, 8))));
    for (auto [offset, field] : unit.fields)
      forEachOwner(cells, *field, bytes.slice(at + offset, field->size), visit);
  }
}

static void keep(Execution &e, Event &event, BlockId block) {
  Allocation allocation = e.memory.at(block);
  if (allocation.isExposed || !allocation.isMutable() || allocation.isReadOnly)
    return;
  e.memory.expose(block);
  event.kept.push_back(block);
  if (!e.scenario.isExhaustive())
    return;
  if (!isShared(block))
    addTarget(e.scenario, block, *allocation.layout, allocation.bytes.size(),
              e.outcome.events.size());
  else if (const Origin &origin = e.scenario.originOf(block);
           !origin.isTarget && origin.factors.empty())
    addTarget(e.scenario, block, layoutOf(e, block), layoutOf(e, block).size,
              e.outcome.events.size());
}

/// A pointer to what is no TARGET does not outlive the call.
static void keepTargets(Execution &e, Event &event, const Snapshot &passed) {
  Data targets;
  for (auto [index, value] : llvm::enumerate(event.values)) {
    if (isPointer(event, index))
      targets.push_back(value);
    // An allocation does not say whether it is that of a TARGET.
    else if (takesTarget(e, event, index))
      for (auto &[block, allocation] : e.memory.reach(value, false))
        if (allocation.kind == BlockKind::Heap)
          targets.push_back(pointerTo(block));
  }
  for (auto &[block, allocation] : event.reached)
    if (allocation.isTarget || !passed.contains(block))
      targets.push_back(pointerTo(block));
  if (!targets.empty())
    for (auto &[block, allocation] : e.memory.reach(targets, false))
      keep(e, event, block);
}

void applyEffects(Execution &e, Event &event) {
  unsigned number = e.outcome.events.size();
  Snapshot passed = e.memory.reach(event.values, /*globals=*/false);
  for (auto &[block, allocation] : passed) {
    e.memory.surrendered.erase(block);
    if (event.isOpaque && !isShared(block))
      e.memory.at(block).isReadOnly = event.reached[block].isReadOnly = false;
    if (isShared(block)) {
      Origin &origin = e.scenario.originOf(block);
      origin.wasPassed = true;
      origin.wasWritten |= !allocation.isReadOnly;
    }
  }

  // Flang's runtime keeps nothing, and a PURE procedure has nowhere to.
  if (event.reachesGlobals && !event.isPure) {
    keepTargets(e, event, passed);
    e.memory.globalEpoch = number;
  }

  auto surrender = [&](const Scalar &pointer) {
    if (pointer.block && offsetOf(pointer).isZero() &&
        e.memory.at(pointer.block).kind == BlockKind::Heap)
      e.memory.surrendered.try_emplace(pointer.block, number);
  };
  // An allocation that is passed and then left alone is the callee's to free.
  if (event.reachesGlobals && !event.isPure)
    for (auto [type, value] : llvm::zip(event.types, event.values))
      if (const Layout &layout = e.layouts.of(type);
          layout.kind != Layout::Descriptor && !layout.holdsOnlyNumbers())
        forEachOwner(e.cells, layout, e.cells.bytesOf(value, layout),
                     [&](const Scalar &pointer) {
                       if (!isShared(pointer.block))
                         surrender(pointer);
                     });

  for (auto &[block, allocation] : event.reached) {
    // A PURE subroutine writes only its arguments, and a function nothing.
    allocation.isReadOnly |=
        event.isPure && (!event.resultTypes.empty() || !passed.contains(block));
    if (allocation.isReadOnly) {
      if (allocation.loaded)
        allocation.bytes = e.cells.copy(allocation.bytes);
      continue;
    }
    if (allocation.loaded && allocation.isMutable())
      forEachOwner(e.cells, layoutOf(e, block), allocation.bytes, surrender);
    e.memory.forget(block, number);
  }
}

} // namespace firfuzz::semantics
