// Chooses the statements of a nest.

#include "generators/passes/Nest.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace firfuzz::passgen {

/// With more, the trips of the innermost body take most of a run.
constexpr size_t maxDepth = 3;
constexpr unsigned withTemporaries =
    Allocations | Lifetimes | Variables | FirTemporaries;

Nest::Nest(Builder &b, Themes theme) : b(b), choices(b.choices), theme(theme) {
  dialect = theme & OfFirOpt       ? Dialect::FIR
            : theme == AffineNests ? Dialect::Affine
                                   : Dialect::SCF;
  element = choices.pick<Type>(
      {b.getI32Type(), b.getI32Type(), b.getI64Type(), b.getF32Type()});
  extent = theme & withTemporaries ? choices.pick({2, 3})
                                   : choices.pick({4, 3, 6, 5, 8});
  isIrregular = (theme & (AffineNests | Loops)) && choices.oneIn(6);
  usesForall = choices.oneIn(3);
  statementsLeft = choices.between(2, 10);
  lastSpans.resize(maxDepth + 2);
}

static void eraseIfUnused(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || !op->use_empty())
    return;
  SetVector<Value> operands(op->operand_begin(), op->operand_end());
  op->erase();
  llvm::for_each(operands, eraseIfUnused);
}

Values Nest::build() {
  for (unsigned count = choices.between(1, 2); count; --count)
    addSymbol();
  unsigned rank = choices.pick({1, 1, 2});
  for (unsigned count = choices.between(1, 3); count; --count) {
    Shape shape(buffers.empty() || !choices.oneIn(4) ? rank : choices.below(3));
    for (int64_t &size : shape)
      size = extent + choices.pick({0, 0, 2, 1});
    buffers.push_back(argument(shape));
  }
  Values results;
  scope([&] {
    if (!(theme & withTemporaries) &&
        choices.oneIn(theme == ParallelLoops ? 2 : 3))
      temporary();
    if ((isIrregular || theme == Allocations) && choices.flip())
      join();
    do {
      if (theme == ParallelLoops && !choices.oneIn(4))
        parallel();
      else if (choices.oneIn(theme & withTemporaries ? 2 : 6))
        statement();
      else
        loopNest();
    } while (statementsLeft && !choices.oneIn(4));
    if (choices.oneIn(4))
      results.push_back(expression());
  });
  // Some passes want a loop to be the first op of its function.
  for (Value symbol : symbols)
    eraseIfUnused(symbol);
  return results;
}

void Nest::scope(function_ref<void()> fill) {
  llvm::SaveAndRestore own(firstOwn, buffers.size());
  llvm::SaveAndRestore outerValues(recent);
  llvm::SaveAndRestore outerAccess(lastAccess);
  fill();
  while (buffers.size() > firstOwn)
    free(buffers.pop_back_val());
}

void Nest::statements(unsigned most) {
  for (unsigned count = choices.between(1, most); count; --count)
    statement();
}

void Nest::statement() {
  if (!statementsLeft)
    return assign();
  --statementsLeft;
  bool mayNest = counters.size() < maxDepth;
  if ((theme & withTemporaries) && choices.flip()) {
    if (buffers.size() == firstOwn || choices.flip())
      return temporary();
    return dialect == Dialect::FIR || choices.flip() ? releaseOne() : join();
  }
  switch (choices.below(12)) {
  case 5:
  case 6:
    return mayNest ? loopNest() : assign();
  case 7:
  case 8:
    note("nest.branch");
    return branch([&] { statements(2); });
  case 9:
    return mayNest ? reduce() : assign();
  case 10:
    return isIrregular ? update() : temporary();
  case 11:
    return counters.size() < 2 && !isIrregular && !(theme & withTemporaries)
               ? parallel()
               : assign();
  default:
    return assign();
  }
}

/// The newest is the likeliest, so that what is written is also read.
Buffer Nest::anyBuffer() {
  return choices.oneIn(3) ? buffers.back() : choices.pick(buffers);
}

Value Nest::combined(Value first, Value second) {
  StringRef name =
      isa<FloatType>(element)
          ? choices.pick({"arith.addf", "arith.subf", "arith.mulf"})
          : choices.pick(
                {"arith.addi", "arith.subi", "arith.muli", "arith.xori"});
  return b
      .create(b.getUnknownLoc(), b.getStringAttr(name), {first, second},
              element)
      ->getResult(0);
}

Value Nest::expression() {
  auto operand = [&]() -> Value {
    switch (choices.below(8)) {
    case 4:
      return b.value(element);
    case 5:
      if (!recent.empty())
        return choices.pick(recent);
      [[fallthrough]];
    case 6: {
      Subscripts indices = {anyIndex()};
      if (choices.oneIn(3))
        indices.push_back(anyIndex());
      Value index = extremeOf(indices, /*isLeast=*/!choices.oneIn(3));
      if (element.isInteger())
        return b.make<arith::IndexCastOp>(element, index);
      return b.make<arith::SIToFPOp>(
          element, b.make<arith::IndexCastOp>(b.getI32Type(), index));
    }
    default:
      Buffer buffer = anyBuffer();
      return recent.emplace_back(load(buffer, subscriptsOf(buffer)));
    }
  };
  Value result = operand();
  for (unsigned more = choices.below(3); more; --more)
    result = combined(result, operand());
  return result;
}

void Nest::assign() {
  llvm::SaveAndRestore invariance(isInvariant,
                                  !counters.empty() && choices.oneIn(6));
  if (isInvariant)
    note("nest.invariant");
  Value value = expression();
  // Only the function's arguments are seen from outside.
  Buffer buffer = choices.oneIn(3) ? buffers.front() : anyBuffer();
  Subscripts at = subscriptsOf(buffer);
  if (choices.oneIn(3)) {
    note("nest.accumulation");
    value = combined(value, load(buffer, at));
  }
  store(value, buffer, at);
}

void Nest::loopNest() {
  statementsLeft -= statementsLeft > 0;
  loop(drawSpan(), {}, [&](ValueRange) {
    // A perfect nest is what most passes want.
    if (counters.size() < std::max<size_t>(buffers.front().shape.size(),
                                           choices.pick({1, 1, 2, 3})) &&
        !choices.oneIn(4)) {
      note("nest.perfect");
      loopNest();
    } else {
      statements(theme & withTemporaries ? 4 : 2);
    }
    return Values();
  });
}

void Nest::reduce() {
  note("nest.reduction");
  Span span = drawSpan();
  Value total = loop(span, b.leaf(element), [&](ValueRange carried) {
    if (!exclusive && choices.oneIn(4))
      statement();
    return Values{combined(carried[0], expression())};
  })[0];
  recent.push_back(total);
  if (exclusive)
    return;
  Buffer buffer = anyBuffer();
  store(total, buffer, subscriptsOf(buffer));
}

/// Each trip writes one element, and reads no other of that buffer.
void Nest::parallel() {
  statementsLeft -= statementsLeft > 0;
  Buffer written =
      choices.pick(llvm::filter_to_vector(buffers, [&](const Buffer &buffer) {
        return !buffer.shape.empty() && buffer.shape[0] >= extent;
      }));
  SmallVector<Span, 2> spans;
  for (size_t d = 0; d < written.shape.size(); ++d) {
    Span &span = spans.emplace_back(spanUpTo(extent));
    if (!choices.oneIn(3))
      continue;
    span.lower = {number(choices.below(3))};
    span.step = choices.between(1, 3);
    if (choices.flip())
      span.upper.push_back(choices.pick(symbolBounds));
  }
  if (lastParallelSpans.size() == spans.size() && !choices.oneIn(3))
    spans = lastParallelSpans;
  lastParallelSpans = spans;
  note("nest.parallel");
  parallelLoop(spans, [&] {
    Subscripts at(ArrayRef(counterBounds).take_back(spans.size()));
    for (auto [index, size] : llvm::zip(at, written.shape))
      index = index + (size > extent && choices.oneIn(4));
    llvm::SaveAndRestore own(exclusive, {{written.address, at}});
    if (counters.size() < maxDepth && choices.oneIn(6))
      reduce();
    store(expression(), written, at);
  });
}

void Nest::fill(const Buffer &buffer, Subscripts at) {
  if (at.size() == buffer.shape.size())
    return store(expression(), buffer, at);
  int64_t size = buffer.shape[at.size()];
  at.push_back(number(0));
  if (size <= 2 || theme == Variables) {
    for (int64_t index : llvm::seq(size)) {
      at.back() = number(index);
      fill(buffer, at);
    }
    return;
  }
  loop(spanUpTo(size), {}, [&](ValueRange) {
    at.back() = counterBounds.back();
    fill(buffer, at);
    return Values();
  });
}

void Nest::temporary() {
  bool isLarge = counters.empty() && !(theme & withTemporaries);
  Shape shape(isLarge ? buffers.front().shape.size() : choices.pick({1, 0, 1}),
              isLarge ? extent : choices.between(1, 2));
  bool onHeap = theme != Variables && !choices.oneIn(4);
  note(onHeap ? "nest.heap" : "nest.stack");
  Buffer buffer = allocate(shape, onHeap);
  fill(buffer, {});
  buffers.push_back(buffer);
}

/// Lifetimes need not nest. An alias may end with any buffer.
void Nest::releaseOne() {
  note("nest.release");
  assign();
  Buffer *buffer =
      &buffers[firstOwn + choices.below(buffers.size() - firstOwn)];
  if (buffer->block && choices.oneIn(6)) {
    note("nest.leak");
    branch([&, copy = *buffer] { free(copy); });
  } else {
    free(*buffer);
  }
  buffers.erase(buffer);
  buffers.erase(std::remove_if(buffers.begin() + firstOwn, buffers.end(),
                               std::mem_fn(&Buffer::isAlias)),
                buffers.end());
}

/// Adds a buffer that is one of several, or a view of another.
void Nest::join() {
  Buffer first = anyBuffer();
  Type type = first.address.getType();
  // Where nothing frees buffers yet, one may outlive the region that made it.
  auto any = [&]() -> Value {
    if (theme == Allocations && choices.flip()) {
      Buffer made = allocate(first.shape, /*onHeap=*/true);
      fill(made, {});
      return made.address.getType() == type
                 ? made.address
                 : b.make<memref::CastOp>(type, made.address);
    }
    return choices
        .pick(llvm::filter_to_vector(buffers,
                                     [&](const Buffer &other) {
                                       return other.address.getType() == type &&
                                              other.shape == first.shape;
                                     }))
        .address;
  };
  Value joined;
  switch (dialect == Dialect::Affine ? choices.below(2) : choices.below(5)) {
  case 0:
    note("nest.view");
    joined =
        b.make<memref::CastOp>(cast<MemRefType>(type).clone(Shape(
                                   first.shape.size(), ShapedType::kDynamic)),
                               first.address);
    break;
  case 1: {
    note("nest.selected");
    Value other = any();
    joined = b.make<arith::SelectOp>(b.condition(), first.address, other);
    break;
  }
  case 2:
  case 3: {
    note("nest.yielded");
    auto op = b.make<scf::IfOp>(type, b.condition(), /*withElseRegion=*/true);
    for (Region &region : op->getRegions())
      b.inside(&region.front(), [&] { scope([&] { yield(any()); }); });
    joined = op.getResult(0);
    break;
  }
  default:
    note("nest.carried");
    joined = loop(spanUpTo(choices.between(0, 3)), first.address,
                  [&](ValueRange carried) {
                    buffers.push_back({carried[0], first.shape, {}, {}, true});
                    Value next = any();
                    assign();
                    return Values{next};
                  })[0];
  }
  buffers.push_back({joined, first.shape, {}, {}, /*isAlias=*/true});
}

/// Has a callee add to the first element of a buffer.
void Nest::update() {
  note("nest.call");
  Buffer buffer = anyBuffer();
  Value value = expression();
  Values operands = {buffer.address, value};
  func::FuncOp callee;
  {
    OpBuilder::InsertionGuard guard(b);
    Block *top = b.program.module->getBody();
    b.setInsertionPointToEnd(top);
    callee = b.make<func::FuncOp>(
        "f" + llvm::utostr(top->getOperations().size()),
        b.getFunctionType(ValueRange(operands).getTypes(), {}));
    callee.setPrivate();
    b.setInsertionPointToEnd(callee.addEntryBlock());
    Values first(buffer.shape.size(), b.index(0));
    Value old = b.make<memref::LoadOp>(callee.getArgument(0), first);
    b.make<memref::StoreOp>(combined(old, callee.getArgument(1)),
                            callee.getArgument(0), first);
    b.make<func::ReturnOp>();
  }
  b.make<func::CallOp>(callee, operands);
}

Values buildNests(Builder &b, Themes theme) { return Nest(b, theme).build(); }

} // namespace firfuzz::passgen
