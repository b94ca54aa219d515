#include "semantics/refinement/Scenario.h"
#include "semantics/Ending.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/refinement/Arbitrary.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"

using namespace mlir;

namespace firfuzz::semantics {

Scenario::Scenario(LoadedModule &input, Layouts &layouts, const Bounds &bounds,
                   InputSource &source, Search *search)
    : input(input), layouts(layouts), bounds(bounds), search(search),
      source(source) {
  cells.allow(bounds.memory);
}

BlockId Scenario::addBlock(Origin origin) {
  origins.push_back(std::make_unique<Origin>(std::move(origin)));
  return sharedBlock(origins.size() - 1);
}

BlockId Scenario::blockOf(Operation *symbol) {
  auto global = dyn_cast<fir::GlobalOp>(symbol);
  StringAttr name = global ? global.getSymNameAttr()
                           : cast<func::FuncOp>(symbol).getSymNameAttr();
  BlockId &block = symbols[name];
  if (block)
    return block;
  Origin origin{.kind = BlockKind::Function, .symbol = name};
  if (global) {
    // The input cannot show that a global which it lacks is never written.
    bool isConstant = input.lookup(name) ? input.keepsInitialValue(global)
                                         : global.getConstant().has_value();
    origin.kind = isConstant ? BlockKind::Constant : BlockKind::Global;
    origin.type = global.getType();
    origin.isTarget = global.getTarget().has_value();
    origin.isExposed = origin.kind == BlockKind::Global;
    if (origin.kind == BlockKind::Global || !global.isInitialized())
      origin.key = subkey(globalsKey, globalCount++);
  }
  return block = addBlock(std::move(origin));
}

BlockId Scenario::blockOf(fir::RecordType type) {
  BlockId &block = types[type];
  if (!block) {
    fir::GlobalOp describer = input.describerOf(type);
    block = describer ? blockOf(describer)
                      : addBlock({.kind = BlockKind::Type, .type = type});
    describedTypes[block] = type;
  }
  return block;
}

Term Scenario::isAssociated(const Scalar &pointer) const {
  if (!pointer.block)
    return pointer.bits != 0;
  return isShared(pointer.block) ? originOf(pointer.block).present
                                 : Term::boolean(true);
}

unsigned Scenario::vary(Key key, unsigned count,
                        std::function<bool(unsigned)> matters) {
  if (count == 1)
    return 0;
  return search ? search->defer(key, count, std::move(matters))
                : draw().choose(key, count);
}

uint64_t Scenario::pinSize(const Origin &origin) {
  uint64_t size = layouts.of(origin.type).size;
  if (origin.guessedSize)
    noteBound("a fixed size for arguments that state none");
  for (auto [value, low, high] : origin.factors) {
    if (!value.isConstant()) {
      search->restrict(sge(value, low) && sle(value, high),
                       "extents up to " + Twine(bounds.extent));
      // The largest first, as an empty array shows little.
      while (high > low && !search->decide(value == high))
        --high;
      search->assume(value == high);
      value = search->pick(value);
    }
    size = llvm::SaturatingMultiply(size, value.zextValue());
  }
  return std::max(size, origin.leastSize);
}

void Scenario::noteIfWeak(Operation *symbol) {
  if (!search)
    return;
  auto global = dyn_cast<fir::GlobalOp>(symbol);
  auto linkage = symbol->getAttrOfType<LLVM::LinkageAttr>("llvm.linkage");
  if (global
          ? global.getLinkName() == "weak" || global.getLinkName() == "common"
          : linkage && linkage.getLinkage() == LLVM::Linkage::Weak)
    noteBound("this file's definitions of weak symbols");
}

ArrayRef<Byte> Scenario::makeContents(BlockId block, unsigned epoch) {
  const Origin &origin = originOf(block);
  if (origin.kind == BlockKind::Type) {
    auto type = cast<fir::RecordType>(origin.type);
    fir::RecordType parent = input.parentOf(type);
    if (search && parent && type == LoadedModule::foreignExtensionOf(parent)) {
      noteBound("the types that this file defines");
      throw Ending{Ending::Infeasible};
    }
    throw Ending{Ending::Unsupported, "a type description that is no global"};
  }
  if (origin.symbol && epoch == 0) {
    drewFromSource |= origin.kind == BlockKind::Global;
    auto global = dyn_cast_or_null<fir::GlobalOp>(input.lookup(origin.symbol));
    if (global && global.isInitialized() &&
        (fromInitializers || origin.kind == BlockKind::Constant)) {
      noteIfWeak(global);
      return initialContents(*this, input, global);
    }
  }
  const Layout &layout = layouts.of(origin.type);
  if (layout.dynamic && layout.kind != Layout::Descriptor)
    throw Ending{Ending::Unsupported, "a global of unknown size"};
  Bytes bytes = cells.makeBytes(pinSize(origin));
  Arbitrary(*this, subkey(origin.key, epoch), {Referrer::Block, block})
      .after(epoch)
      .fillAll(layout, bytes);
  return bytes;
}

ArrayRef<Byte> Scenario::contents(BlockId block, unsigned epoch) {
  if (auto found = made.find({block, epoch}); found != made.end())
    return found->second;
  ArrayRef<Byte> bytes = makeContents(block, epoch);
  return made[{block, epoch}] = bytes;
}

ArrayRef<Byte> Scenario::contents(BlockId block, unsigned epoch,
                                  const Layout &layout, uint64_t size) {
  if (auto found = made.find({block, epoch}); found != made.end())
    return found->second;
  Bytes bytes = cells.makeBytes(size);
  Arbitrary(*this, subkey(subkey(localsKey, block), epoch),
            {Referrer::Call, epoch - 1})
      .after(epoch)
      .fillAll(layout, bytes);
  return made[{block, epoch}] = bytes;
}

std::optional<ArrayRef<Byte>> Scenario::knownContents(BlockId block) const {
  auto found = made.find({block, 0});
  return found == made.end() ? std::nullopt : std::optional(found->second);
}

} // namespace firfuzz::semantics
