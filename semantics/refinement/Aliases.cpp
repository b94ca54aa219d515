#include "semantics/refinement/Aliases.h"

using namespace mlir;

namespace firfuzz::semantics {

using Target = Scenario::Target;

/// The objects that one pointer is tried on. An array of pointers would else
/// take time quadratic in its size.
static constexpr size_t maxCandidates = 16;

static Target describe(Layouts &layouts, Type type, const Scalar &address,
                       uint64_t size) {
  const Layout &element = layouts.of(fir::unwrapSequenceType(type));
  Descriptor object{address, word(element.dynamic ? size : element.size)};
  auto array = dyn_cast<fir::SequenceType>(type);
  if (array && array.hasDynamicExtents() && !element.dynamic && element.size)
    object.addDimension(word(1), word(size / element.size));
  else if (array && !layouts.of(type).dynamic)
    for (int64_t extent : array.getShape())
      object.addDimension(word(1), word(extent));
  return {element.type, object, /*contiguous=*/true};
}

void addTarget(Scenario &scenario, BlockId block, const Layout &layout,
               uint64_t size, unsigned epoch) {
  Target &target = scenario.targets.emplace_back(
      describe(scenario.layouts, layout.type, pointerTo(block), size));
  target.epoch = epoch;
}

/// Whether a part of a `whole` can be a `part`, or a string of its kind.
static bool contains(Type whole, Type part) {
  whole = fir::unwrapSequenceType(whole);
  if (auto record = dyn_cast<fir::RecordType>(whole); record && whole != part)
    return llvm::any_of(record.getTypeList(), [&](const auto &field) {
      return field.second != whole && contains(field.second, part);
    });
  if (auto complex = dyn_cast<ComplexType>(whole); complex && whole != part)
    whole = complex.getElementType();
  return whole == part || (fir::isa_char(whole) && fir::isa_char(part));
}

namespace {

/// Collects what a request may refer to.
struct Candidates {
  struct Candidate {
    Descriptor object;
    /// If set, the address is an offset into it.
    fir::GlobalOp global;
  };

  void add(const Target &target, fir::GlobalOp global = nullptr);
  void addParts(Descriptor object, const Layout &layout, fir::GlobalOp global);
  /// A subscript from zero that is in range unless the dimension is empty.
  Scalar subscript(const Descriptor::Dimension &dimension);

  Scenario &scenario;
  Key key;
  const AliasRequest &request;
  Type element = fir::unwrapSequenceType(request.type);
  SmallVector<Candidate, 0> all;
};

} // namespace

Scalar Candidates::subscript(const Descriptor::Dimension &dimension) {
  if (!scenario.isExhaustive() || !request.isPointer)
    return word(0);
  key = subkey(key, 0);
  Term any = scenario.draw().small(key, 8, 0, 0).zext(64);
  return {ite(ult(any, dimension.extent.bits), any, Term::zero(64))};
}

/// Adds the scalar `object`, or those of its components that have the type.
void Candidates::addParts(Descriptor object, const Layout &layout,
                          fir::GlobalOp global) {
  if (layout.type == element) {
    all.push_back({object, global});
  } else if (request.isPointer && scenario.isExhaustive()) {
    for (auto [offset, field] : layout.fields) {
      const Layout &part = isa<fir::SequenceType>(field->type) && field->size
                               ? *field->element
                               : *field;
      addParts(
          {Machine::advance(object.address, word(offset)), word(part.size)},
          part, global);
    }
  }
}

void Candidates::add(const Target &target, fir::GlobalOp global) {
  if (target.epoch > request.epoch ||
      isa<FunctionType>(target.element) != isa<FunctionType>(element))
    return;
  bool isPlain = target.sharing == Target::IfUnwritten;
  if (isPlain != (request.sharing == Target::IfUnwritten) ||
      (!request.isPointer && !target.isPointee && !isPlain &&
       (request.sharing == Target::WithPointers ||
        target.sharing == Target::WithPointers)))
    return;
  Descriptor object = target.object;
  if (isa<FunctionType, NoneType>(element))
    return all.push_back({{object.address}, global});
  if (isa<NoneType>(target.element) && request.isPointer &&
      fir::isa_trivial(request.type))
    return all.push_back(
        {{object.address, word(scenario.layouts.of(element).size)}});
  if (!contains(target.element, element))
    return;

  auto array = dyn_cast<fir::SequenceType>(request.type);
  if (!array) {
    for (const Descriptor::Dimension &dimension :
         std::exchange(object.dimensions, {}))
      object.address = Machine::advance(object.address, subscript(dimension) *
                                                            dimension.stride);
    return addParts(object, scenario.layouts.of(target.element), global);
  }
  ArrayRef<int64_t> shape = array.getShape();
  if (target.element != element || shape.size() != object.dimensions.size() ||
      (!target.contiguous && !request.mayBeStrided) || shape.empty())
    return;
  for (auto [stated, has] : llvm::zip(shape, object.dimensions))
    if (stated >= 0 && has.extent.bits.asInt() != stated) {
      // A short vector may be the start of a longer one.
      if (shape.size() > 1 || has.extent.bits.asInt().value_or(0) < stated)
        return;
      has.extent = word(stated);
    }
  all.push_back({object, global});
  // The same without its first element or column, which overlaps it in part.
  if (shape.back() < 0 && scenario.isExhaustive() && !isPlain) {
    auto &[lowerBound, extent, stride] = object.dimensions.back();
    Scalar skipped{(extent.bits != 0).zext(64)};
    object.address = Machine::advance(object.address, skipped * stride);
    extent = extent - skipped;
    all.push_back({object, global});
  }
}

/// Whether the runs could have gone otherwise had the two blocks been one.
static bool interact(const Scenario &scenario, BlockId first, BlockId second,
                     bool isPlain) {
  if (!first || indexOf(second) >= scenario.blockCount())
    return false;
  const Origin &b = scenario.originOf(second);
  if (!isShared(first))
    return b.wasAccessed || b.wasCompared;
  const Origin &a = scenario.originOf(first);
  if (a.wasCompared && b.wasCompared)
    return true;
  return !isPlain && ((a.wasAccessed && (b.wasAccessed || b.wasPassed)) ||
                      (a.wasPassed && b.wasAccessed));
}

std::optional<Descriptor> chooseAlias(Scenario &scenario, Key key,
                                      const AliasRequest &request) {
  Candidates candidates{scenario, key, request};
  bool isPlain = request.sharing == Target::IfUnwritten;
  auto &all = candidates.all;
  for (const Target &target : llvm::reverse(scenario.targets))
    if (all.size() <= maxCandidates)
      candidates.add(target);
  for (fir::GlobalOp global : scenario.input.targets())
    if (!isPlain && (isa<NoneType>(candidates.element) ||
                     contains(global.getType(), candidates.element)))
      candidates.add(describe(scenario.layouts, global.getType(), word(0),
                              scenario.layouts.of(global.getType()).size),
                     global);

  SmallVector<std::pair<BlockId, StringAttr>> others;
  for (auto &[object, global] : all)
    others.push_back(
        {object.address.block, global ? global.getSymNameAttr() : nullptr});
  BlockId own = sharedBlock(scenario.blockCount());
  unsigned choice = scenario.vary(
      key, all.size() + 1,
      [&scenario, others = std::move(others), own, isPlain](unsigned choice) {
        if (others.size() > maxCandidates &&
            interact(scenario, own, own, isPlain))
          scenario.noteBound("some of the targets of a pointer");
        auto [block, name] = others[choice - 1];
        return interact(scenario, name ? scenario.knownBlockOf(name) : block,
                        own, isPlain);
      });
  if (choice == 0)
    return std::nullopt;
  auto &[object, global] = all[choice - 1];
  if (global)
    object.address =
        Machine::advance(pointerTo(scenario.blockOf(global)), object.address);
  if (!request.isPointer)
    for (Target &target : scenario.targets)
      target.isPointee &= target.object.address.block != object.address.block;
  if (isPlain) {
    Origin &origin = scenario.originOf(object.address.block);
    origin.isReadOnly = origin.isAliased = true;
  }
  return object;
}

void noteUntriedOverlaps(Scenario &scenario) {
  struct Object {
    BlockId block;
    Type element;
    bool isWhole, mayBePointer;
  };
  SmallVector<Object> objects;
  for (const Target &target : scenario.targets)
    if (BlockId block = target.object.address.block;
        target.sharing != Target::IfUnwritten &&
        (!isShared(block) || scenario.originOf(block).wasAccessed))
      objects.push_back(
          {block, target.element,
           target.object.dimensions.empty() &&
               !isa<NoneType, fir::CharacterType>(target.element),
           target.sharing == Target::WithTargets && isShared(block)});
  for (fir::GlobalOp global : scenario.input.targets())
    if (BlockId block = scenario.knownBlockOf(global.getSymNameAttr());
        block && scenario.originOf(block).wasAccessed)
      objects.push_back({block, fir::unwrapSequenceType(global.getType()),
                         fir::isa_trivial(global.getType()), false});
  auto isMemRef = [&](const Object &object) {
    return isShared(object.block) && scenario.originOf(object.block).isMemRef;
  };
  for (const Object &a : objects)
    for (const Object &b : objects)
      if (a.block != b.block && (a.mayBePointer || b.mayBePointer) &&
          (isa<NoneType>(b.element) || contains(a.element, b.element) ||
           (isMemRef(a) && isMemRef(b))) &&
          !(a.isWhole && b.isWhole && a.element == b.element))
        return scenario.noteBound("some of the ways in which targets overlap");
}

} // namespace firfuzz::semantics
