// Reductions of the values of constants.

#include "reducer/mlir/Reductions.h"
#include "mlir/IR/BuiltinAttributes.h"

using namespace mlir;

namespace firfuzz {

/// The members of `series` that come before `value` in it.
template <typename T>
static SmallVector<T> before(ArrayRef<T> series, const T &value) {
  return SmallVector<T>(series.begin(), llvm::find(series, value));
}

static SmallVector<Attribute> simplerThan(IntegerAttr attribute) {
  APInt value = attribute.getValue();
  unsigned width = value.getBitWidth();
  if (!width)
    return {};
  SmallVector<APInt> series;
  for (int small : {0, 1, 2, -1})
    series.push_back(APInt(64, small, true).sextOrTrunc(width));
  // The bounds are simpler than the large numbers near them.
  if (value.getSignificantBits() > width / 2) {
    series.push_back(APInt::getSignedMinValue(width));
    series.push_back(APInt::getSignedMaxValue(width));
  }
  SmallVector<APInt> simpler = before<APInt>(series, value);
  if (simpler.size() == series.size())
    for (unsigned shift = value.getSignificantBits() / 2; shift; shift /= 2)
      simpler.push_back(value.ashr(shift));
  return llvm::map_to_vector(simpler, [&](const APInt &number) -> Attribute {
    return IntegerAttr::get(attribute.getType(), number);
  });
}

static SmallVector<Attribute> simplerThan(Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return simplerThan(integer);
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return before<Attribute>({FloatAttr::get(real.getType(), 0.0),
                              FloatAttr::get(real.getType(), 1.0)},
                             real);
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute);
  if (!dense || !dense.getElementType().isIntOrIndexOrFloat())
    return {};
  SmallVector<Attribute> elements =
      dense.isSplat() ? simplerThan(dense.getSplatValue<Attribute>())
                      : llvm::to_vector(dense.getValues<Attribute>());
  return llvm::map_to_vector(elements, [&](Attribute element) -> Attribute {
    return DenseElementsAttr::get(dense.getType(), element);
  });
}

void shrinkConstants(Editor &editor) {
  for (Operation *op : editor.ops())
    if (op->hasTrait<OpTrait::ConstantLike>() && op->hasAttr("value"))
      for (Attribute simpler : simplerThan(op->getAttr("value")))
        if (editor.take())
          return op->setAttr("value", simpler);
}

void mergeConstants(Editor &editor) {
  using Key = std::tuple<Operation *, OperationName, Type, Attribute>;
  DenseMap<Key, Operation *> first;
  for (Operation *op : editor.ops()) {
    Operation *scope = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
    if (!op->hasTrait<OpTrait::ConstantLike>() || scope->getNumRegions() != 1)
      continue;
    auto [entry, isNew] =
        first.try_emplace({scope, op->getName(), op->getResult(0).getType(),
                           op->getAttrDictionary()},
                          op);
    if (isNew || !editor.take())
      continue;
    Block &start = scope->getRegion(0).front();
    if (entry->second->getBlock() != &start)
      entry->second->moveBefore(&start.front());
    op->replaceAllUsesWith(entry->second);
    op->erase();
  }
}

} // namespace firfuzz
