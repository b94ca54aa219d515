// The meaning of the tensor dialect. Each shape that a tensor can have is a
// path.

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "semantics/ops/Lanewise.h"
#include "semantics/ops/Shapes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::tensor;

namespace firfuzz {
namespace {

Position pickAll(Machine &m, ArrayRef<OpFoldResult> list) {
  return llvm::map_to_vector<4>(scalarsOf(m, list), [&](const Scalar &index) {
    return m.pick(m.defined(index));
  });
}

/// The shape of a result, given an operand for each extent that its type lacks.
Position shapeFrom(Machine &m, Value result, ValueRange dynamic) {
  auto type = cast<RankedTensorType>(result.getType());
  if (!type.getElementType().isIntOrIndexOrFloat())
    m.unsupported("elements that are not numbers");
  if (dynamic.empty())
    return Position(shapeOf(m, type));
  return pickShape(m, scalarsOf(m, getMixedValues(type.getShape(), dynamic,
                                                  type.getContext())));
}

void build(Machine &m, Value result, ArrayRef<int64_t> shape,
           function_ref<Scalar(Position)> element) {
  Scalars elements;
  forEachPosition(shape, [&](Position at) { elements.push_back(element(at)); });
  setShaped(m, result, shape, elements);
}

Scalar yieldAt(Machine &m, Region &region, ArrayRef<int64_t> position) {
  Data indices;
  for (int64_t index : position)
    indices.push_back(indexScalar(index));
  return m.run(region, indices)[0].scalar();
}

struct Slice {
  /// Without the dimensions that the op drops.
  Position shape;
  /// The numbers of its elements in the whole, in order.
  SmallVector<size_t> elements;
};

/// Nothing if an output's is out of bounds.
template <typename Op>
std::optional<Slice> sliceOf(Machine &m, Op op, Value whole) {
  Position shape = extentsOf(m, whole);
  Scalars sizes = scalarsOf(m, op.getMixedSizes());
  Scalars offsets = scalarsOf(m, op.getMixedOffsets());
  Scalars steps = scalarsOf(m, op.getMixedStrides());
  Term inside = Term::boolean(true);
  for (auto [extent, offset, size, step] :
       llvm::zip(shape, offsets, sizes, steps)) {
    Term last = offset.bits + (size.bits - 1) * step.bits;
    inside &= !Scalar::from({}, offset, size, step).poison &&
              !size.bits.isNegative() &&
              !smulOverflows(size.bits - 1, step.bits) &&
              ite(size.bits == 0, ule(offset.bits, extent),
                  ult(offset.bits, extent) && ult(last, extent));
  }
  if (!keepsRule(m, inside, "a slice is out of its tensor's bounds"))
    return std::nullopt;

  Slice slice;
  Position all = pickShape(m, sizes), first = pickAll(m, op.getMixedOffsets());
  for (auto [d, size] : llvm::enumerate(all))
    if (!op.getDroppedDims()[d])
      slice.shape.push_back(size);
  forEachPosition(all, [&](Position at) {
    for (auto [d, index] : llvm::enumerate(at))
      index = first[d] + (index ? index * m.pick(m.defined(steps[d])) : 0);
    slice.elements.push_back(laneNumber(shape, at));
  });
  return slice;
}

template <typename Op>
void insertSlice(Machine &m, Op op, Value result) {
  std::optional<Slice> slice = sliceOf(m, op, op.getDest());
  if (!slice ||
      !keepsRule(m, Term::boolean(slice->shape == extentsOf(m, op.getSource())),
                 "a tensor has another shape than the slice that it fills") ||
      !keepsRule(m,
                 Term::boolean(
                     llvm::DenseSet<size_t>(llvm::from_range, slice->elements)
                         .size() == slice->elements.size()),
                 "a slice that is filled has an element twice"))
    return setPoison(m, result);
  Scalars elements(elementsOf(m, op.getDest()));
  for (auto [number, element] :
       llvm::zip(slice->elements, m.lanes(op.getSource())))
    elements[number] = element;
  setShaped(m, result, extentsOf(m, op.getDest()), elements);
}

void extractSlice(Machine &m, ExtractSliceOp op) {
  std::optional<Slice> slice = sliceOf(m, op, op.getSource());
  if (!slice)
    return setPoison(m, op);
  Scalars elements;
  for (size_t number : slice->elements)
    elements.push_back(m.lanes(op.getSource())[number]);
  setShaped(m, op, slice->shape, elements);
}

/// Gives the elements of the first operand another shape.
void reshape(Machine &m, Operation *op, ArrayRef<int64_t> shape) {
  ArrayRef<Scalar> elements = elementsOf(m, op->getOperand(0));
  if (keepsRule(m,
                Term::boolean(ShapedType::getNumElements(shape) ==
                              int64_t(elements.size())),
                "a reshape changes the number of elements"))
    setShaped(m, op->getResult(0), shape, elements);
  else
    setPoison(m, op->getResult(0));
}

Position collapsed(ArrayRef<int64_t> shape,
                   ArrayRef<ReassociationIndices> groups) {
  return llvm::map_to_vector<4>(groups, [&](const ReassociationIndices &group) {
    return ShapedType::getNumElements(shape.slice(group[0], group.size()));
  });
}

void expand(Machine &m, ExpandShapeOp op) {
  Position shape = pickShape(m, scalarsOf(m, op.getMixedOutputShape()));
  if (keepsRule(m,
                Term::boolean(collapsed(shape, op.getReassociationIndices()) ==
                              extentsOf(m, op.getSrc())),
                "the parts of a dimension do not make up its size"))
    reshape(m, op, shape);
  else
    setPoison(m, op);
}

void concatenate(Machine &m, ConcatOp op) {
  size_t d = op.getDim();
  SmallVector<Position> shapes;
  Position shape = extentsOf(m, op.getInputs().front());
  int64_t total = 0;
  for (Value input : op.getInputs()) {
    total += shape[d] = shapes.emplace_back(extentsOf(m, input))[d];
    if (!keepsRule(m, Term::boolean(shape == shapes.back()),
                   "operands differ in shape"))
      return setPoison(m, op);
  }
  shape[d] = total;
  build(m, op, shape, [&](Position at) {
    size_t input = 0;
    while (at[d] >= shapes[input][d])
      at[d] -= shapes[input++][d];
    return m.lanes(op.getInputs()[input])[laneNumber(shapes[input], at)];
  });
}

void pad(Machine &m, PadOp op) {
  Position inner = extentsOf(m, op.getSource());
  auto amounts = [&](ArrayRef<OpFoldResult> list) {
    return llvm::map_to_vector<4>(scalarsOf(m, list), [&](const Scalar &each) {
      return pickShape(m, each)[0];
    });
  };
  Position low = amounts(op.getMixedLowPad());
  Scalars sizes;
  for (auto [before, extent, after] :
       llvm::zip(low, inner, amounts(op.getMixedHighPad())))
    sizes.push_back(indexScalar(before + extent + after));
  build(m, op, pickShape(m, sizes), [&](Position at) {
    Position from = at;
    for (auto [index, before, extent] : llvm::zip(from, low, inner))
      if (index -= before; index < 0 || index >= extent)
        return yieldAt(m, op.getRegion(), at);
    return m.lanes(op.getSource())[laneNumber(inner, from)];
  });
}

void bitcast(Machine &m, BitcastOp op) {
  runLanewise(m, op, [](Lane &x) {
    if (isa<FloatType>(getElementTypeOrSelf(x.operandType)))
      x.unspecifiedIf(x.real(0).hasUnspecifiedBits());
    return x[0];
  });
}

} // namespace

void addTensorOps(OpTable &table) {
  table.add<EmptyOp>([](Machine &m, EmptyOp op) {
    build(m, op, shapeFrom(m, op, op.getDynamicSizes()),
          [&](Position) { return Scalar::poisonOf(m.widthOf(op.getType())); });
  });
  table.add<SplatOp>([](Machine &m, SplatOp op) {
    build(m, op, shapeFrom(m, op, op.getDynamicSizes()),
          [&](Position) { return m.scalar(op.getInput()); });
  });
  table.add<GenerateOp>([](Machine &m, GenerateOp op) {
    build(m, op, shapeFrom(m, op, op.getDynamicExtents()),
          [&](Position at) { return yieldAt(m, op.getBody(), at); });
  });
  table.add<FromElementsOp>([](Machine &m, FromElementsOp op) {
    (void)shapeOf(m, op.getType());
    m.setLanes(op, scalarsOf(m, op.getElements()));
  });

  table.add<ExtractOp>([](Machine &m, ExtractOp op) {
    extractPart(m, op, op.getTensor(), scalarsOf(m, op.getIndices()));
  });
  table.add<InsertOp>([](Machine &m, InsertOp op) {
    insertPart(m, op, op.getDest(), scalarsOf(m, op.getIndices()),
               op.getScalar());
  });
  table.add<ExtractSliceOp>(extractSlice);
  table.add<InsertSliceOp>(
      [](Machine &m, InsertSliceOp op) { insertSlice(m, op, op); });
  // It updates a tensor that the trips of an scf.forall share.
  table.add<ParallelInsertSliceOp>([](Machine &m, ParallelInsertSliceOp op) {
    insertSlice(m, op, op.getDest());
  });
  table.add<ConcatOp>(concatenate);
  table.add<PadOp>(pad);

  table.add<CastOp>([](Machine &m, CastOp op) {
    reshape(m, op, extentsOf(m, op.getSource()));
  });
  table.add<BitcastOp>(bitcast);
  table.add<ExpandShapeOp>(expand);
  table.add<CollapseShapeOp>([](Machine &m, CollapseShapeOp op) {
    reshape(m, op,
            collapsed(extentsOf(m, op.getSrc()), op.getReassociationIndices()));
  });
  table.add<ReshapeOp>([](Machine &m, ReshapeOp op) {
    reshape(m, op, pickShape(m, elementsOf(m, op.getShape())));
  });
  table.add<DimOp>([](Machine &m, DimOp op) {
    Position shape = extentsOf(m, op.getSource());
    const Term &index = m.defined(m.scalar(op.getIndex()));
    m.undefinedIf(uge(index, shape.size()), "a tensor has no such dimension");
    m.set(op, indexScalar(shape[m.pick(index)]));
  });
  table.add<RankOp>([](Machine &m, RankOp op) {
    m.set(op, indexScalar(extentsOf(m, op.getTensor()).size()));
  });
}

} // namespace firfuzz
