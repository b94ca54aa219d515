// The ops of HLFIR that make expressions, look into them and end their lives.

#include "semantics/ops/FastMath.h"
#include "semantics/ops/hlfir/Entities.h"
#include "semantics/runtime/Assignment.h"
#include "semantics/runtime/DerivedTypes.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

/// The temporary of an expression that is yet to be computed.
static Array allocateResult(Machine &m, Type element, Value shape,
                            ValueRange parameters, Value mold = {}) {
  Execution &e = m.execution;
  Position extents;
  for (const Scalar &extent : Shape(m, shape).extents)
    extents.push_back(e.pickCount(extent));
  if (mold) {
    Descriptor like = descriptorOf(m, mold);
    like.dimensions.clear();
    return Array(e, like).allocateLike(extents);
  }
  return Array::allocate(e, element, extents,
                         fir::isa_char(element) ? e.pickCount(sizeOfElement(
                                                      m, element, parameters))
                                                : 0);
}

static void destroyExpression(Machine &m, Value expression, bool finalizes) {
  Ownership ownership = ownershipOf(m, expression);
  if (ownership != Ownership::All && ownership != Ownership::Components)
    return;
  Descriptor box = descriptorOf(m, expression);
  if (box.derivedType.block) {
    Array temporary(m.execution, box);
    if (finalizes)
      finalize(temporary);
    destroyComponents(temporary);
  }
  if (ownership == Ownership::All)
    m.free(box.address);
}

/// To yield an expression ends its life, if it is the region's own.
static void destroyYielded(Machine &m, Region &region, Value yielded) {
  if (isa<hlfir::ExprType>(yielded.getType()) &&
      yielded.getParentRegion() == &region)
    destroyExpression(m, yielded, /*finalizes=*/false);
}

static void computeElement(Machine &m, Region &region, const Array &result,
                           uint64_t index) {
  Value yielded = runElement(m, region, result.extents, index);
  if (fir::isa_trivial(yielded.getType()))
    return result.store(
        index, convert(m, m.get(yielded), yielded.getType(), result.type));
  copyElement(result, index, arrayOf(m, yielded), 0);
  destroyYielded(m, region, yielded);
}

/// Goes through the first `rank` dimensions as a nest of loops would.
static void computeElements(Machine &m, hlfir::ElementalOp op,
                            const Array &result, unsigned rank,
                            uint64_t outer) {
  if (rank == 0)
    return computeElement(m, op.getRegion(), result, outer);
  int64_t extent = result.extents[rank - 1];
  bool isBackwards =
      m.execution.runsBackwards(word(extent).bits, !op.isOrdered());
  for (int64_t i = 0; i < extent; ++i)
    computeElements(m, op, result, rank - 1,
                    outer * extent + (isBackwards ? extent - 1 - i : i));
}

static void elemental(Machine &m, hlfir::ElementalOp op) {
  Array result =
      allocateResult(m, cast<hlfir::ExprType>(op.getType()).getEleTy(),
                     op.getShape(), op.getTypeparams(), op.getMold());
  if (isMasked(op)) {
    result.free();
    return setExpression(m, op, result.box, Ownership::Deferred);
  }
  if (result.count)
    computeElements(m, op, result, result.rank(), 0);
  setValue(m, op, result);
}

static void applyExpression(Machine &m, hlfir::ApplyOp op) {
  Descriptor box = descriptorOf(m, op.getExpr());
  if (op.getIndices().size() != box.dimensions.size())
    m.unsupported("another number of subscripts than the rank");
  for (auto [index, dimension] :
       llvm::zip(op.getIndices(), std::exchange(box.dimensions, {}))) {
    Scalar position = m.scalar(index) - word(1);
    m.undefinedIf(uge(m.defined(position), dimension.extent.bits),
                  "access out of bounds");
    box.address = m.advance(box.address, position * dimension.stride);
  }
  Type element = cast<hlfir::ExprType>(op.getExpr().getType()).getEleTy();
  if (ownershipOf(m, op.getExpr()) == Ownership::Deferred) {
    Region &region = op.getExpr().getDefiningOp()->getRegion(0);
    m.run(region, m.get(op.getIndices()));
    Value yielded = region.front().back().getOperand(0);
    if (fir::isa_trivial(yielded.getType()))
      return m.set(op,
                   convert(m, m.get(yielded), yielded.getType(), op.getType()));
    box = descriptorOf(m, yielded);
  }
  m.set(op,
        fir::isa_trivial(op.getType())
            ? convert(m, m.load(box.address, element), element, op.getType())
            : entityOf(m, op.getType(), std::move(box)));
}

static void evaluateInMemory(Machine &m, hlfir::EvaluateInMemoryOp op) {
  Array result =
      allocateResult(m, cast<hlfir::ExprType>(op.getType()).getEleTy(),
                     op.getShape(), op.getTypeparams());
  m.run(op.getBody(), {result.box.address});
  setValue(m, op, result);
}

static void asExpression(Machine &m, hlfir::AsExprOp op) {
  if (!op.isMove()) {
    auto type = cast<hlfir::ExprType>(op.getType());
    auto set = type.isArray() || type.isPolymorphic() ? setValue : setOnStack;
    return set(m, op, copyOf(arrayOf(m, op.getVar())));
  }
  setExpression(m, op, descriptorOf(m, op.getVar()),
                m.branchOn(m.scalar(op.getMustFree())) ? Ownership::All
                                                       : Ownership::Components);
}

/// Whether the expression needs no `hlfir.destroy`, as the variable is all that
/// it is made for.
static bool takesOver(hlfir::AssociateOp op) {
  Operation *source = op.getSource().getDefiningOp();
  return source && source->getBlock() == op->getBlock() &&
         !isa<hlfir::NoReassocOp, hlfir::ExactlyOnceOp>(source) &&
         llvm::all_of(op.getSource().getUsers(), [&](Operation *user) {
           return user == op || isa<hlfir::ShapeOfOp, hlfir::GetLengthOp>(user);
         });
}

static void associate(Machine &m, hlfir::AssociateOp op) {
  bool isOnHeap = !fir::isa_trivial(op.getSource().getType());
  Array variable = arrayOf(m, op.getSource());
  if (isOnHeap)
    variable = copyOf(variable);
  if (isOnHeap && takesOver(op))
    destroyExpression(m, op.getSource(), /*finalizes=*/false);
  // It holds the value of an expression, which no callee may define.
  m.execution.memory.at(variable.box.address.block).isReadOnly =
      op->hasAttr(fir::getAdaptToByRefAttrName());
  Shape shape(m, op.getShape());
  for (auto [stated, extent] : llvm::zip(shape.extents, variable.extents))
    m.undefinedIf(stated.bits != extent,
                  "expression with other extents than its shape");
  for (auto [i, dimension] : llvm::enumerate(variable.box.dimensions))
    dimension.lowerBound = shape.origin(i);
  m.set(op.getResults(), {entityOf(m, op.getBase().getType(), variable.box),
                          entityOf(m, op.getFirBase().getType(), variable.box),
                          Scalar{Term::boolean(isOnHeap)}});
}

static void endAssociation(Machine &m, hlfir::EndAssociateOp op) {
  Value variable = op.getVar();
  if (hlfir::mayHaveAllocatableComponent(variable.getType()))
    destroyComponents(arrayOf(m, variable));
  if (m.branchOn(m.scalar(op.getMustFree())))
    m.free(isa<fir::BaseBoxType>(variable.getType())
               ? Descriptor::of(m, variable).address
               : m.lanes(variable).front());
}

static void shapeOfExpression(Machine &m, hlfir::ShapeOfOp op) {
  Scalars extents;
  for (auto &dimension : descriptorOf(m, op.getExpr()).dimensions)
    extents.push_back(dimension.extent);
  m.set(op, m.makeLanes(extents));
}

void addHlfirExpressionOps(OpTable &table) {
  table.add<hlfir::ElementalOp>(elemental);
  table.add<hlfir::ApplyOp>(applyExpression);
  table.add<hlfir::EvaluateInMemoryOp>(evaluateInMemory);
  table.add<hlfir::AsExprOp>(asExpression);
  table.add<hlfir::AssociateOp>(associate);
  table.add<hlfir::EndAssociateOp>(endAssociation);
  table.add<hlfir::DestroyOp>([](Machine &m, hlfir::DestroyOp op) {
    destroyExpression(m, op.getExpr(), op.getFinalize());
  });
  table.add<hlfir::NoReassocOp>([](Machine &m, hlfir::NoReassocOp op) {
    m.set(op, withoutRegrouping(m, m.get(op.getVal())));
  });
  table.add<hlfir::ShapeOfOp>(shapeOfExpression);
  table.add<hlfir::GetExtentOp>([](Machine &m, hlfir::GetExtentOp op) {
    m.set(op, m.lanes(op.getShape())[op.getDim().getZExtValue()]);
  });
  table.add<hlfir::GetLengthOp>([](Machine &m, hlfir::GetLengthOp op) {
    auto string = cast<fir::CharacterType>(
        hlfir::getFortranElementType(op.getExpr().getType()));
    m.set(op,
          entityOf(m, fir::BoxCharType::get(op.getContext(), string.getFKind()),
                   descriptorOf(m, op.getExpr()))
              .lanes()[1]);
  });
}

} // namespace firfuzz
