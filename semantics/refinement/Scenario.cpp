#include "semantics/refinement/Scenario.h"
#include "semantics/Ending.h"
#include "semantics/interpreter/Lowering.h"
#include "semantics/memory/MemRefGlobals.h"
#include "semantics/refinement/Arbitrary.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"

using namespace mlir;

namespace firfuzz::semantics {

Scenario::Scenario(LoadedModule &input, Layouts &layouts, const Bounds &bounds,
                   InputSource &source, Search *search)
    : input(input), layouts(layouts), bounds(bounds), search(search),
      source(source) {
  cells.allow(bounds.memory);
  cells.isBigEndian = layouts.isBigEndian;
}

BlockId Scenario::addBlock(Origin origin) {
  origins.push_back(std::make_unique<Origin>(std::move(origin)));
  return sharedBlock(origins.size() - 1);
}

BlockId Scenario::blockOf(Operation *symbol) {
  auto global = dyn_cast<fir::GlobalOp>(symbol);
  StringAttr name =
      global ? global.getSymNameAttr() : SymbolTable::getSymbolName(symbol);
  if (BlockId known = symbols.lookup(name))
    return known;
  if (Operation *original = input.lookup(name);
      original && isLowered(symbol) && !isLowered(original))
    return blockOf(original);
  Origin origin{.kind = BlockKind::Function, .symbol = name};
  if (auto lowered = dyn_cast<LLVM::GlobalOp>(symbol)) {
    origin.kind =
        lowered.getConstant() ? BlockKind::Constant : BlockKind::Global;
    origin.type = lowered.getType();
    origin.isTarget = origin.isExposed = !lowered.getConstant();
    origin.key = subkey(globalsKey, globalCount++);
  } else if (global) {
    // The input cannot show that a global which it lacks is never written.
    bool isConstant = input.lookup(name) ? input.keepsInitialValue(global)
                                         : global.getConstant().has_value();
    origin.kind = isConstant ? BlockKind::Constant : BlockKind::Global;
    origin.type = global.getType();
    origin.isTarget = global.getTarget().has_value();
    origin.isExposed = origin.kind == BlockKind::Global;
    if (origin.kind == BlockKind::Global || !global.isInitialized())
      origin.key = subkey(globalsKey, globalCount++);
  } else if (auto buffer = dyn_cast<memref::GlobalOp>(symbol)) {
    origin.kind =
        buffer.getConstant() ? BlockKind::Constant : BlockKind::Global;
    origin.type = storageOf(buffer);
    origin.isExposed = origin.kind == BlockKind::Global;
    if (!buffer.getConstantInitValue())
      origin.key = subkey(globalsKey, globalCount++);
  }
  BlockId block = symbols[name] = addBlock(std::move(origin));
  if (fir::RecordType type = global ? input.typeDescribedBy(name) : nullptr)
    describedTypes[block] = type;
  return block;
}

BlockId Scenario::blockOf(fir::RecordType type) {
  // Descriptions are made of these types, which have none of their own.
  if (type.getName().starts_with("_QM__fortran_type_infoT"))
    return 0;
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

/// The field of a derived type, or null.
static const Layout::Field *fieldOf(const Layout &layout, StringRef name) {
  auto record = dyn_cast<fir::RecordType>(layout.type);
  unsigned index = record ? record.getFieldIndex(name) : -1;
  return index < layout.fields.size() ? &layout.fields[index] : nullptr;
}

/// What compiled code reads of the description of a type that another file
/// has: the table of its bindings. The description has the type `description`.
ArrayRef<Byte> Scenario::makeDescription(BlockId block, Type description) {
  const Layout &layout = layouts.of(description);
  const Layout::Field *table = fieldOf(layout, "binding");
  auto tableType =
      table ? dyn_cast<fir::BaseBoxType>(table->layout->type) : nullptr;
  const Layout *entry =
      tableType ? &layouts.of(fir::getFortranElementType(tableType)) : nullptr;
  const Layout::Field *procedure = entry ? fieldOf(*entry, "proc") : nullptr;
  if (!procedure)
    throw Ending{Ending::Unsupported, "this type description"};
  fir::RecordType type = typeOf(block);
  SmallVector<StringAttr> methods = input.methodsOf(type);
  Bytes entries = cells.makeBytes(methods.size() * entry->size);
  for (auto [index, method] : llvm::enumerate(methods)) {
    StringAttr name = input.bindingOf(type, method);
    Operation *bound = name ? input.lookup(name) : nullptr;
    cells.encode(pointerTo(bound ? blockOf(bound)
                                 : addBlock({.kind = BlockKind::Function,
                                             .referrer = {.index = block},
                                             .symbol = name,
                                             .method = method})),
                 &entries[index * entry->size + procedure->offset]);
  }
  Descriptor box{
      pointerTo(addBlock({.kind = BlockKind::Constant, .type = entry->type})),
      word(entry->size), Descriptor::typeCodeOf(*entry)};
  box.addDimension(word(1), word(methods.size()));
  made[{box.address.block, 0}] = entries;
  Bytes bytes = cells.makeBytes(layout.size);
  llvm::copy(box.encode(cells, tableType), &bytes[table->offset]);
  return bytes;
}

ArrayRef<Byte> Scenario::makeContents(BlockId block, unsigned epoch) {
  const Origin &origin = originOf(block);
  if (origin.kind == BlockKind::Type) {
    fir::RecordType parent = input.parentOf(cast<fir::RecordType>(origin.type));
    if (fir::GlobalOp model = parent ? input.describerOf(parent) : nullptr)
      return makeDescription(block, model.getType());
    throw Ending{Ending::Unsupported, "a type description that is no global"};
  }
  if (typeOf(block) && !hasInitialValue(input.lookup(origin.symbol)))
    return makeDescription(block, origin.type);
  if (origin.symbol && epoch == 0) {
    drewFromSource |= origin.kind == BlockKind::Global;
    auto global = dyn_cast_or_null<fir::GlobalOp>(input.lookup(origin.symbol));
    if (global && global.isInitialized() &&
        (fromInitializers || origin.kind == BlockKind::Constant)) {
      noteIfWeak(global);
      return initialContents(*this, input, global);
    }
    if (auto constant = constantContents(*this, input, origin.symbol))
      return *constant;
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
