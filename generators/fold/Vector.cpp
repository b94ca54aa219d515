// Rules for the vector dialect. Each derives its operands' shapes from the
// result's.

#include "generators/fold/Builder.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::vector;

namespace firfuzz::foldgen {
namespace {

Shape shapeOf(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? Shape(vector.getShape()) : Shape();
}

/// The elements of `type` in another shape. The empty shape is a scalar.
Type reshaped(Type type, ArrayRef<int64_t> shape) {
  Type element = getElementTypeOrSelf(type);
  return shape.empty() ? element : VectorType::get(shape, element);
}

/// Whether a rule whose operand is larger than its result should decline.
bool isLarge(Type type) {
  Shape shape = shapeOf(type);
  return shape.size() > 3 || ShapedType::getNumElements(shape) > 8;
}

int64_t extent(Builder &b) { return b.choices.pick({2, 1, 3, 4}); }

SmallVector<OpFoldResult> positionIn(Builder &b, ArrayRef<int64_t> shape) {
  return llvm::map_to_vector(shape, [&](int64_t size) -> OpFoldResult {
    if (b.style.poison && b.choices.oneIn(8))
      return b.getI64IntegerAttr(ExtractOp::kPoisonIndex);
    if (b.choices.oneIn(5))
      return b.small(b.getIndexType(), llvm::bit_floor(uint64_t(size)) - 1);
    return b.getI64IntegerAttr(b.choices.below(size));
  });
}

CombiningKind combiningKind(Builder &b, Type type) {
  using K = CombiningKind;
  if (contains(Real | Lanes, type))
    return b.choices.pick({K::ADD, K::MUL, K::MINIMUMF, K::MAXNUMF});
  return b.choices.pick({K::ADD, K::MUL, K::AND, K::OR, K::XOR, K::MINSI,
                         K::MAXSI, K::MINUI, K::MAXUI});
}

Value extract(Builder &b, StringRef, Type type) {
  if (isLarge(type))
    return {};
  Shape inner = shapeOf(type), outer = {extent(b)};
  if (inner.empty() && !b.style.shape.empty() && !b.choices.oneIn(3))
    outer = b.style.shape;
  Shape whole = outer;
  whole.append(inner);
  Value source = b.value(reshaped(type, whole));
  return b.make<ExtractOp>(source, positionIn(b, outer));
}

Value insert(Builder &b, StringRef, Type type) {
  Shape shape = shapeOf(type);
  size_t depth = shape.size() - b.choices.below(shape.size());
  Value whole = b.value(type);
  // Chains of inserts are what builds a vector lane by lane.
  for (unsigned count = b.choices.pick({1, 1, 2, 4}); count; --count) {
    Value part = b.value(reshaped(type, ArrayRef(shape).drop_front(depth)));
    whole = b.make<InsertOp>(part, whole,
                             positionIn(b, ArrayRef(shape).take_front(depth)));
  }
  return whole;
}

Value broadcast(Builder &b, StringRef name, Type type) {
  Shape shape = shapeOf(type);
  Shape from(ArrayRef(shape).take_back(b.choices.below(shape.size() + 1)));
  for (int64_t &size : from)
    size = b.choices.oneIn(3) ? 1 : size;
  return b.compute(name, type, b.value(reshaped(type, from)));
}

Value shapeCast(Builder &b, StringRef name, Type type) {
  Shape from;
  int64_t left = cast<VectorType>(type).getNumElements();
  for (unsigned more = b.choices.below(3); more; --more) {
    int64_t size = extent(b);
    left /= from.emplace_back(left % size ? 1 : size);
  }
  from.insert(b.choices.flip() ? from.begin() : from.end(), left);
  return b.compute(name, type, b.value(reshaped(type, from)));
}

Value transpose(Builder &b, StringRef, Type type) {
  Shape shape = shapeOf(type), order, from(shape.size());
  for (size_t d = 0; d < shape.size(); ++d)
    order.insert(order.begin() + b.choices.below(d + 1), d);
  for (auto [size, d] : llvm::zip(shape, order))
    from[d] = size;
  return b.make<TransposeOp>(b.value(reshaped(type, from)), order);
}

Value shuffle(Builder &b, StringRef, Type type) {
  Shape shape = shapeOf(type), mask(shape[0]);
  shape[0] = b.choices.flip() ? extent(b) : shape[0];
  Value first = b.value(reshaped(type, shape));
  int64_t rows = shape[0], total = rows;
  shape[0] = b.choices.oneIn(3) ? extent(b) : rows;
  total += shape[0];
  Value second =
      shape[0] == rows ? b.partner(first) : b.value(reshaped(type, shape));
  unsigned order = b.choices.below(4);
  for (auto [i, chosen] : llvm::enumerate(mask)) {
    int64_t orders[] = {int64_t(i), rows + int64_t(i),
                        int64_t(i / 2 + i % 2 * rows), b.choices.below(total)};
    chosen = b.style.poison && b.choices.oneIn(6) ? ShuffleOp::kPoisonIndex
                                                  : orders[order] % total;
  }
  return b.make<ShuffleOp>(first, second, mask);
}

Value fromElements(Builder &b, StringRef name, Type type) {
  TypeList types(cast<VectorType>(type).getNumElements(),
                 getElementTypeOrSelf(type));
  if (!b.choices.oneIn(3))
    return b.compute(name, type, b.forwarded(types));
  // The lanes of another vector, mostly in their order.
  Value source = b.value(type);
  Values lanes(b.make<ToElementsOp>(source).getResults());
  if (b.choices.flip())
    std::swap(lanes.front(), lanes.back());
  return b.compute(name, type, lanes);
}

Value toElements(Builder &b, StringRef, Type type) {
  Value source = b.value(like(b.type(Number | Vector), type));
  return b.oneOf(b.make<ToElementsOp>(source).getResults(), type);
}

Value interleave(Builder &b, StringRef name, Type type) {
  Shape half = shapeOf(type);
  if (half.back() % 2)
    return {};
  half.back() /= 2;
  Value first = b.value(reshaped(type, half));
  return b.compute(name, type, {first, b.partner(first)});
}

Value deinterleave(Builder &b, StringRef name, Type type) {
  if (isLarge(type))
    return {};
  Shape both = shapeOf(type);
  both.back() *= 2;
  Value source = b.value(reshaped(type, both));
  return b.oneOf(b.apply(name, {type, type}, source)->getResults(), type);
}

Value extractSlice(Builder &b, StringRef, Type type) {
  if (isLarge(type))
    return {};
  Shape whole = shapeOf(type), offsets;
  Shape sizes(ArrayRef(whole).drop_back(b.choices.below(whole.size())));
  for (size_t d = 0; d < sizes.size(); ++d) {
    unsigned spare = b.choices.below(3);
    whole[d] += spare;
    offsets.push_back(b.choices.below(spare + 1));
  }
  return b.make<ExtractStridedSliceOp>(b.value(reshaped(type, whole)), offsets,
                                       sizes, Shape(sizes.size(), 1));
}

Value insertSlice(Builder &b, StringRef, Type type) {
  Shape shape = shapeOf(type), part, offsets;
  size_t leading = b.choices.below(shape.size());
  for (auto [d, size] : llvm::enumerate(shape)) {
    int64_t taken =
        d < leading ? 1 : part.emplace_back(size - b.choices.below(size));
    offsets.push_back(b.choices.below(size - taken + 1));
  }
  Value slice = b.value(reshaped(type, part));
  return b.make<InsertStridedSliceOp>(slice, b.value(type), offsets,
                                      Shape(part.size(), 1));
}

Value bitcast(Builder &b, StringRef name, Type type) {
  Shape shape = shapeOf(type);
  int64_t row = shape.back() * widthOf(type);
  Type from = b.element(Fixed | Real, [&](Type other) {
    return row % widthOf(other) == 0 && row / widthOf(other) <= 8;
  });
  if (!from || isLarge(type))
    return {};
  shape.back() = row / widthOf(from);
  return b.compute(name, type, b.value(reshaped(from, shape)));
}

Value reduce(Builder &b, StringRef, Type type) {
  Value source = b.value(reshaped(type, extent(b)));
  Value start = b.choices.flip() ? b.value(type) : Value();
  return b.make<ReductionOp>(combiningKind(b, type), source, start);
}

/// Adds a dimension to the shape of `type`, and says where.
std::pair<Type, int64_t> withDimension(Builder &b, Type type) {
  Shape shape = shapeOf(type);
  int64_t d = b.choices.below(shape.size() + 1);
  shape.insert(shape.begin() + d, extent(b));
  return {reshaped(type, shape), d};
}

Value reduceDimension(Builder &b, StringRef, Type type) {
  if (isLarge(type))
    return {};
  auto [whole, d] = withDimension(b, type);
  Values operands = b.values({whole, type});
  return b.make<MultiDimReductionOp>(combiningKind(b, type), operands[0],
                                     operands[1], d);
}

Value scan(Builder &b, StringRef, Type type) {
  if (isLarge(type))
    return {};
  auto [whole, d] = withDimension(b, type);
  Values operands = b.values({whole, type});
  CombiningKind kind = combiningKind(b, type);
  return b.make<ScanOp>(kind, operands[0], operands[1], d, b.choices.flip())
      .getAccumulatedValue();
}

Value createMask(Builder &b, StringRef name, Type type) {
  return b.compute(
      name, type, llvm::map_to_vector(shapeOf(type), [&](int64_t size) {
        return b.choices.oneIn(3) ? b.value(b.getIndexType())
                                  : b.index(b.choices.between(-1, size + 1));
      }));
}

/// A step is there to be compared with a bound.
Value compareStep(Builder &b, StringRef name, Type type) {
  if (shapeOf(type).size() != 1)
    return {};
  Type indices = like(type, b.getIndexType());
  Value step = b.compute(name, indices, {});
  if (type == indices)
    return step;
  Value bound = b.integer(indices, b.choices.between(-1, 5));
  if (b.choices.flip())
    std::swap(step, bound);
  return b.make<arith::CmpIOp>(arith::CmpIPredicate(b.choices.below(10)), step,
                               bound);
}

} // namespace

Rules vectorRules() {
  constexpr unsigned vector = Number | Vector;
  static constexpr Rule rules[] = {
      {"vector.extract", Number | Lanes, extract},
      {"vector.insert", vector, insert},
      {"vector.from_elements", vector, fromElements},
      {"vector.to_elements", Number | Scalar, toElements},
      {"vector.broadcast", vector, broadcast},
      {"vector.shape_cast", vector, shapeCast},
      {"vector.transpose", vector, transpose},
      {"vector.extract", Number | Lanes, extract},
      {"vector.create_mask", Bool | Vector, createMask},
      {"vector.extract_strided_slice", vector, extractSlice},
      {"vector.insert_strided_slice", vector, insertSlice},
      {"vector.broadcast", vector, broadcast},
      {"vector.shuffle", vector, shuffle},
      {"vector.interleave", vector, interleave},
      {"vector.deinterleave", vector, deinterleave},
      {"vector.bitcast", Fixed | Real | Vector, bitcast},
      {"vector.step", Bool | Index | Vector, compareStep},
      {"vector.reduction", Number | Scalar, reduce},
      {"vector.multi_reduction", Number | Lanes, reduceDimension},
      {"vector.scan", vector, scan}};
  return rules;
}

} // namespace firfuzz::foldgen
