// Writes the parts of a nest in the affine dialect, in scf and memref, or in
// FIR.

#include "generators/passes/Nest.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IntegerSet.h"

using namespace mlir;
using namespace mlir::affine;

namespace firfuzz::passgen {

static Type firTypeOf(ArrayRef<int64_t> shape, Type element) {
  return shape.empty() ? element : fir::SequenceType::get(shape, element);
}

void Nest::declare(Buffer &buffer, bool isDummy) {
  if (!buffer.shape.empty() && !buffer.firShape)
    buffer.firShape = b.make<fir::ShapeOp>(llvm::map_to_vector(
        buffer.shape, [&](int64_t size) { return constant(size); }));
  if (!dummyScope)
    return;
  // Alias tags go by these names.
  std::string name = "_QFfEv" + llvm::utostr(variableCount++);
  buffer.address = b.make<fir::DeclareOp>(
      buffer.address.getType(), buffer.address, buffer.firShape, ValueRange(),
      isDummy ? dummyScope : Value(), /*storage=*/Value(),
      /*storage_offset=*/IntegerAttr(), b.getStringAttr(name),
      fir::FortranVariableFlagsAttr(), cuf::DataAttributeAttr(),
      /*dummy_arg_no=*/IntegerAttr());
}

Buffer Nest::argument(const Shape &shape) {
  if (dialect != Dialect::FIR)
    return {b.newArgument(MemRefType::get(shape, element)), shape};
  if (buffers.empty() && !choices.oneIn(3))
    dummyScope = b.make<fir::DummyScopeOp>();
  Buffer buffer{
      b.newArgument(fir::ReferenceType::get(firTypeOf(shape, element))), shape};
  declare(buffer, /*isDummy=*/true);
  return buffer;
}

Buffer Nest::allocate(const Shape &shape, bool onHeap) {
  Shape stated = shape;
  Values sizes;
  if (shape.size() == 1 && theme != Variables && choices.oneIn(3)) {
    note("nest.dynamic-size");
    Bounded more = anyIndex();
    sizes = {valueOf(more + (shape[0] - more.low))};
    stated = {ShapedType::kDynamic};
  }
  Buffer buffer{.shape = shape};
  if (dialect != Dialect::FIR) {
    auto type = MemRefType::get(stated, element);
    buffer.address = onHeap ? b.make<memref::AllocOp>(type, sizes).getResult()
                            : b.make<memref::AllocaOp>(type, sizes);
    if (onHeap &&
        (theme == Lifetimes || (theme != Allocations && choices.flip())))
      buffer.block = buffer.address;
    return buffer;
  }
  Type type = firTypeOf(stated, element);
  if (onHeap)
    buffer.address = buffer.block =
        b.make<fir::AllocMemOp>(type, ValueRange(), sizes);
  else
    buffer.address = b.make<fir::AllocaOp>(type, ValueRange(), sizes);
  if (onHeap && choices.oneIn(3))
    buffer.address =
        b.make<fir::ConvertOp>(fir::ReferenceType::get(type), buffer.address);
  if (!sizes.empty())
    buffer.firShape = b.make<fir::ShapeOp>(sizes);
  declare(buffer, /*isDummy=*/false);
  return buffer;
}

void Nest::free(const Buffer &buffer) {
  if (!buffer.block)
    return;
  if (dialect != Dialect::FIR)
    b.make<memref::DeallocOp>(buffer.block);
  else if (buffer.address != buffer.block && choices.flip())
    b.make<fir::FreeMemOp>(
        b.make<fir::ConvertOp>(buffer.block.getType(), buffer.address));
  else
    b.make<fir::FreeMemOp>(buffer.block);
}

Value Nest::firAddress(const Buffer &buffer, const Subscripts &at) {
  if (at.empty())
    return buffer.address;
  bool isFromOne = !choices.oneIn(4);
  Values indices;
  for (const Bounded &index : at)
    indices.push_back(valueOf(index + isFromOne));
  Type type = fir::ReferenceType::get(element);
  if (!isFromOne)
    return b.make<fir::CoordinateOp>(type, buffer.address, indices);
  return b.make<fir::ArrayCoorOp>(type, buffer.address, buffer.firShape,
                                  /*slice=*/Value(), indices, ValueRange());
}

bool Nest::isAccessAffine() {
  return dialect == Dialect::Affine && !(isIrregular && choices.oneIn(3));
}

Value Nest::load(const Buffer &buffer, const Subscripts &at) {
  if (dialect == Dialect::FIR)
    return b.make<fir::LoadOp>(firAddress(buffer, at));
  if (isAccessAffine()) {
    auto [map, operands] = mapOf(at);
    return b.make<AffineLoadOp>(buffer.address, map, operands);
  }
  return b.make<memref::LoadOp>(
      buffer.address,
      llvm::map_to_vector(at, [&](const Bounded &i) { return valueOf(i); }));
}

void Nest::store(Value value, const Buffer &buffer, const Subscripts &at) {
  if (dialect == Dialect::FIR) {
    b.make<fir::StoreOp>(value, firAddress(buffer, at));
  } else if (isAccessAffine()) {
    auto [map, operands] = mapOf(at);
    b.make<AffineStoreOp>(value, buffer.address, map, operands);
  } else {
    b.make<memref::StoreOp>(
        value, buffer.address,
        llvm::map_to_vector(at, [&](const Bounded &i) { return valueOf(i); }));
  }
}

void Nest::yield(ValueRange values) {
  b.apply(dialect == Dialect::Affine ? "affine.yield"
          : dialect == Dialect::SCF  ? "scf.yield"
                                     : "fir.result",
          {}, values);
}

Values Nest::loop(const Span &span, ValueRange initial, Body body) {
  Operation *op;
  if (dialect == Dialect::Affine) {
    auto [lower, lowerOperands] = mapOf(span.lower);
    auto [upper, upperOperands] = mapOf(span.upper);
    op = b.make<AffineForOp>(lowerOperands, lower, upperOperands, upper,
                             span.step, initial);
  } else {
    Value lower = extremeOf(span.lower, /*isLeast=*/false);
    Value upper = extremeOf(span.upper, /*isLeast=*/true);
    if (dialect == Dialect::SCF) {
      op = b.make<scf::ForOp>(lower, upper, constant(span.step), initial);
    } else {
      Value last =
          b.createOrFold<arith::SubIOp>(b.getUnknownLoc(), upper, constant(1));
      bool countsDown = choices.oneIn(6);
      op = b.make<fir::DoLoopOp>(countsDown ? last : lower,
                                 countsDown ? lower : last,
                                 constant(countsDown ? -span.step : span.step),
                                 /*unordered=*/false,
                                 /*finalCountValue=*/false, initial);
    }
  }
  Block *block = &op->getRegion(0).front();
  addCounter(block->getArgument(0), span);
  b.inside(block, [&] {
    Values next;
    scope([&] { next = body(block->getArguments().drop_front()); });
    yield(next);
  });
  counters.pop_back();
  counterBounds.pop_back();
  return op->getResults();
}

void Nest::parallelLoop(ArrayRef<Span> spans, function_ref<void()> body) {
  if (spans.empty())
    return body();
  if (dialect == Dialect::FIR) {
    loop(spans.front(), {}, [&](ValueRange) {
      cast<fir::DoLoopOp>(b.getInsertionBlock()->getParentOp()).setUnordered();
      parallelLoop(spans.drop_front(), body);
      return Values();
    });
    return;
  }
  Operation *op;
  if (dialect == Dialect::Affine) {
    // All of its maps take the same operands.
    SmallVector<AffineMap> lower, upper;
    Shape steps;
    auto whole = [&](ArrayRef<Bounded> bounds) {
      return AffineMap::get(
          0, symbols.size(),
          llvm::map_to_vector(bounds, std::mem_fn(&Bounded::expr)),
          b.getContext());
    };
    for (const Span &span : spans) {
      lower.push_back(whole(span.lower));
      upper.push_back(whole(span.upper));
      steps.push_back(span.step);
    }
    op = b.make<AffineParallelOp>(TypeRange(), ArrayRef<arith::AtomicRMWKind>(),
                                  lower, symbols, upper, symbols, steps);
  } else {
    Values lower, upper, steps;
    for (const Span &span : spans) {
      lower.push_back(extremeOf(span.lower, /*isLeast=*/false));
      upper.push_back(extremeOf(span.upper, /*isLeast=*/true));
      steps.push_back(constant(span.step));
    }
    if (usesForall) {
      note("nest.forall");
      op = b.make<scf::ForallOp>(
          getAsOpFoldResult(lower), getAsOpFoldResult(upper),
          getAsOpFoldResult(steps), ValueRange(), std::nullopt);
    } else {
      op = b.make<scf::ParallelOp>(lower, upper, steps);
    }
  }
  Block *block = &op->getRegion(0).front();
  for (auto [counter, span] : llvm::zip(block->getArguments(), spans))
    addCounter(counter, span);
  Operation *end = block->getTerminator();
  end->remove();
  b.inside(block, [&] {
    scope(body);
    b.insert(end);
  });
  counters.pop_back_n(spans.size());
  counterBounds.pop_back_n(spans.size());
}

void Nest::branch(function_ref<void()> body) {
  bool hasElse = choices.oneIn(3), isEquality = choices.oneIn(4);
  Bounded tested = anyIndex() * choices.pick({1, -1});
  tested = tested + -std::clamp<int64_t>(choices.between(-3, 3), tested.low,
                                         tested.high);
  Operation *op;
  if (dialect == Dialect::Affine) {
    auto [map, operands] = mapOf(tested);
    op = b.make<AffineIfOp>(IntegerSet::get(map.getNumDims(),
                                            map.getNumSymbols(),
                                            map.getResults(), isEquality),
                            operands, hasElse);
  } else {
    Value condition =
        choices.oneIn(3)
            ? b.condition()
            : b.make<arith::CmpIOp>(isEquality ? arith::CmpIPredicate::eq
                                               : arith::CmpIPredicate::sge,
                                    valueOf(tested), constant(0));
    op = dialect == Dialect::SCF
             ? b.make<scf::IfOp>(condition, hasElse).getOperation()
             : b.make<fir::IfOp>(condition, hasElse);
  }
  for (Region &region : op->getRegions())
    if (!region.empty())
      b.inside(&region.front(), [&] {
        scope(body);
        yield({});
      });
}

} // namespace firfuzz::passgen
