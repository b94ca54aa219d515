// Filling, reading and freeing descriptors.
//
// One that is not null describes defined data on the heap or in a global, so it
// stays good wherever it is returned to.

#include "generators/abi/Body.h"

using namespace mlir;

namespace firfuzz::abigen {

static Type describedType(fir::BaseBoxType type) {
  return fir::unwrapRefType(type.getEleTy());
}

static unsigned rankOf(Type type) {
  auto array = dyn_cast<fir::SequenceType>(type);
  return array ? array.getDimension() : 0;
}

Value Body::embox(Type type, Value address, const Variable &target,
                  Value slice) {
  SmallVector<Value, 1> lengths;
  if (isDynamic(fir::unwrapSequenceType(fir::unwrapRefType(address.getType()))))
    lengths.push_back(target.length);
  return make<fir::EmboxOp>(type, address, target.shape, slice, lengths,
                            /*sourceBox=*/Value(), AffineMapAttr(),
                            IntegerAttr());
}

/// A descriptor of this type for `target`, which may be of a dynamic type.
Value Body::boxOf(const Variable &target, fir::BaseBoxType type, Value slice) {
  Type data = describedType(type);
  Type declared = fir::unwrapSequenceType(data);
  bool polymorphic = isa<fir::ClassType>(type);
  if (polymorphic)
    data = fir::changeElementType(data, fir::unwrapSequenceType(target.type),
                                  /*turnBoxIntoClass=*/false);
  Value address = convert(fir::ReferenceType::get(data), target.address);
  if (!polymorphic || isa<NoneType>(declared))
    return embox(type, address, target, slice);
  Type exact = fir::BoxType::get(fir::changeElementType(
      type.getEleTy(), fir::unwrapSequenceType(data), false));
  return convert(type, embox(exact, address, target, slice));
}

Value Body::nullBox(fir::BaseBoxType type) {
  Type data = describedType(type);
  Variable nothing{data};
  if (unsigned rank = rankOf(data))
    nothing.shape = makeShape(SmallVector<Value>(rank, index(0)), 1);
  if (isDynamic(fir::unwrapSequenceType(data)))
    nothing.length = index(0);
  return embox(type, make<fir::ZeroOp>(type.getEleTy()), nothing);
}

Variable Body::globalTarget(Type type) {
  if (!swarm.use(GlobalAddress))
    return global(type);
  Type pointer = fir::PointerType::get(type);
  fir::GlobalOp data = unit.sharedVariable(type);
  auto [holder, block] = unit.addGlobal(pointer, /*constant=*/true);
  Emitter initializer(unit, block);
  initializer.make<fir::HasValueOp>(
      initializer.convert(pointer, initializer.addressOf(data)));
  Variable target = describe(type);
  target.address = load(addressOf(holder));
  return target;
}

void Body::associate(const Variable &descriptor) {
  auto type = cast<fir::BaseBoxType>(descriptor.type);
  bool allocatable = fir::isAllocatableType(type);
  bool pointer = fir::isPointerType(type);
  Feature kind = swarm.choose({TargetHeap,
                               {TargetNull, allocatable || pointer},
                               {TargetGlobal, !allocatable},
                               {TargetGlobal, !allocatable},
                               TargetHeap});
  if (kind == TargetNull) {
    Value box = nullBox(type);
    return store(box, access(descriptor));
  }

  Type data = types.target(type);
  unsigned rank = rankOf(data);
  Variable target;
  Value slice;
  if (kind == TargetHeap) {
    bool shifted = swarm.use({DeclareLowerBounds, rank > 0});
    target = describe(data, {}, shifted ? choices.between(-2, 0) : 1);
    target.address = make<fir::AllocMemOp>(data);
    define(target);
  } else {
    target = globalTarget(data);
    if (swarm.use({TargetSection, rank > 0 && !descriptor.contiguous})) {
      // Every other element, or all of them backwards.
      SmallVector<Value> triples;
      for (Value extent : target.extents)
        if (choices.flip())
          triples.append({extent, index(1), index(-1)});
        else
          triples.append({index(1), extent, index(2)});
      slice = make<fir::SliceOp>(triples);
    }
  }

  Value box = boxOf(target, type, slice);
  if (swarm.use({TargetRebox, pointer && rank > 0})) {
    SmallVector<Value> bounds(rank, index(choices.between(2, 5)));
    Value shift =
        make<fir::ShiftOp>(builder.getType<fir::ShiftType>(rank), bounds);
    box = make<fir::ReboxOp>(type, box, shift, /*slice=*/Value());
  }
  store(box, access(descriptor));
}

/// Observes one dimension of a descriptor, and the last element along it.
void Body::inspect(Value box, bool opaque) {
  auto type = cast<fir::BaseBoxType>(box.getType());
  Type data = describedType(type);
  Type item = fir::unwrapSequenceType(data);
  unsigned rank = rankOf(data);

  Value address = make<fir::BoxAddrOp>(box);
  Value hasData = isNotNull(address);
  if (opaque)
    return note(make<arith::ExtUIOp>(i64, hasData));

  fir::BoxDimsOp dimension;
  SmallVector<Value> indices;
  if (rank) {
    unsigned chosen = choices.below(rank);
    dimension = make<fir::BoxDimsOp>(box, index(chosen));
    indices.assign(rank, index(1));
    indices[chosen] = dimension.getExtent();
    hasData = make<arith::AndIOp>(
        hasData, compare(arith::CmpIPredicate::sgt, dimension.getExtent(), 0));
  }

  branch(hasData, [&] {
    if (rank)
      note(convert(i64, dimension.getResult(choices.below(3))));
    if (isa<fir::ClassType>(type) || isDynamic(item))
      note(make<fir::BoxEleSizeOp>(i64, box));
    if (isa<NoneType>(item))
      return;
    Value element = address;
    if (rank)
      element = make<fir::ArrayCoorOp>(fir::ReferenceType::get(item), box,
                                       /*shape=*/Value(), /*slice=*/Value(),
                                       indices, ValueRange());
    // A deferred length is at least one.
    if (isDynamic(item))
      item = fir::CharacterType::getSingleton(
          item.getContext(), cast<fir::CharacterType>(item).getFKind());
    if (auto part =
            leaf({item, convert(fir::ReferenceType::get(item), element)}))
      observe(*part);
  });
}

void Body::deallocate(Value descriptor) {
  Value data = make<fir::BoxAddrOp>(load(descriptor));
  branch(isNotNull(data), [&] { make<fir::FreeMemOp>(data); });
}

} // namespace firfuzz::abigen
