// Constants, most of them at the boundaries where folds go wrong.

#include "generators/fold/Builder.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace firfuzz::foldgen {

static APInt fit(unsigned width, int64_t value) {
  return APInt(64, value).sextOrTrunc(width);
}

APInt Builder::integerBits(unsigned width) {
  auto draw = [&]() -> APInt {
    int64_t nudge = choices.pick({0, 0, -1, 1});
    switch (choices.below(10)) {
    case 0:
      return fit(width, 0);
    case 1:
      return fit(width, 1);
    case 2:
      return fit(width, -1);
    case 3:
      return fit(width, choices.between(-4, 11));
    case 4:
    case 5:
      return APInt::getSignedMinValue(width) + fit(width, nudge);
    case 6:
      return APInt::getOneBitSet(width, choices.below(width)) +
             fit(width, nudge);
    case 7: {
      // A boundary of another type, which casts meet.
      unsigned other = widthOf(element(Integer, [](Type) { return true; }));
      unsigned bit = choices.pick({other - 1, other, 31u, 32u});
      APInt power = APInt::getOneBitSet(256, bit).trunc(width);
      return (choices.flip() ? -power : power) + fit(width, nudge);
    }
    case 8: {
      APInt last = lastInteger.sextOrTrunc(width);
      return (choices.oneIn(3) ? -last : last) + fit(width, nudge);
    }
    default:
      APInt bits(width + 8, 0);
      for (unsigned low = 0; low < width; low += 8)
        bits.insertBits(choices.byte(), low, 8);
      return bits.trunc(width);
    }
  };
  return lastInteger = draw();
}

Attribute Builder::number(Type type) {
  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return getIntegerAttr(type, integerBits(widthOf(type)));
  const llvm::fltSemantics &format = real.getFloatSemantics();
  APFloat value(format);
  bool inexact;
  switch (choices.below(8)) {
  case 0:
    break;
  case 1:
    value = APFloat::getOne(format);
    break;
  case 2:
    value = choices.flip() ? APFloat::getQNaN(format) : APFloat::getInf(format);
    break;
  case 3:
    value =
        choices.pick({APFloat::getLargest(format), APFloat::getSmallest(format),
                      APFloat::getSmallestNormalized(format)});
    break;
  case 4:
  case 5:
    value = APFloat(choices.pick({2.0, 0.5, 1.5, 2.5, 3.0, 0.1, 127.5, 1e10}));
    value.convert(format, APFloat::rmNearestTiesToEven, &inexact);
    break;
  default:
    // At or next to an integer, which conversions and comparisons meet.
    APInt bits =
        integerBits(widthOf(element(Integer, [](Type) { return true; })));
    value.convertFromAPInt(bits, choices.flip(), APFloat::rmNearestTiesToEven);
    if (choices.oneIn(3))
      value.next(choices.flip());
  }
  if (choices.oneIn(3))
    value.changeSign();
  return getFloatAttr(type, value);
}

Value Builder::constant(Type type) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Type part = complex.getElementType();
    return make<complex::ConstantOp>(
        type, getArrayAttr({number(part), number(part)}));
  }
  auto vector = dyn_cast<VectorType>(type);
  if (!vector)
    return make<arith::ConstantOp>(cast<TypedAttr>(number(type)));
  SmallVector<Attribute> lanes(choices.flip() ? vector.getNumElements() : 1);
  for (Attribute &lane : lanes)
    lane = number(vector.getElementType());
  return make<arith::ConstantOp>(DenseElementsAttr::get(vector, lanes));
}

Value Builder::integer(Type type, const APInt &value) {
  TypedAttr number = getIntegerAttr(getElementTypeOrSelf(type), value);
  if (auto vector = dyn_cast<VectorType>(type))
    number = DenseElementsAttr::get(vector, Attribute(number));
  return make<arith::ConstantOp>(number);
}

Value Builder::integer(Type type, int64_t value) {
  return integer(type, fit(widthOf(type), value));
}

} // namespace firfuzz::foldgen
