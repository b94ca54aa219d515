// Draws the subscripts and the bounds of a nest.

#include "generators/passes/Nest.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace firfuzz::passgen {

static Bounded modulo(const Bounded &index, int64_t size) {
  return {index.expr % size, 0, size - 1};
}

Bounded Nest::number(int64_t value) {
  return {b.getAffineConstantExpr(value), value, value};
}

/// It is far from overflowing, which the affine dialect rules out.
void Nest::addSymbol() {
  Type index = b.getIndexType();
  AffineExpr name = b.getAffineSymbolExpr(symbols.size());
  if (choices.oneIn(3)) {
    symbols.push_back(
        b.make<arith::IndexCastOp>(index, b.newArgument(b.getI8Type())));
    symbolBounds.push_back({name, INT8_MIN, INT8_MAX});
    return;
  }
  int64_t mask = choices.pick({3, 7}), least = choices.pick({0, -1, 1});
  Value value = b.make<arith::AndIOp>(b.newArgument(index), constant(mask));
  symbols.push_back(least ? b.make<arith::AddIOp>(value, constant(least))
                          : value);
  symbolBounds.push_back({name, least, least + mask});
}

void Nest::addCounter(Value counter, const Span &span) {
  int64_t low = llvm::max_element(span.lower, [](auto &x, auto &y) {
                  return x.low < y.low;
                })->low;
  int64_t end = llvm::min_element(span.upper, [](auto &x, auto &y) {
                  return x.high < y.high;
                })->high;
  counterBounds.push_back(
      {b.getAffineDimExpr(counters.size()), low, std::max(low, end - 1)});
  counters.push_back(counter);
}

Bounded Nest::anyIndex(std::optional<size_t> usualCounter) {
  if (counters.empty() || isInvariant || choices.oneIn(8))
    return choices.oneIn(3) ? choices.pick(symbolBounds)
                            : number(choices.below(extent));
  Bounded counter = usualCounter && !choices.oneIn(6)
                        ? counterBounds[*usualCounter]
                        : choices.pick(counterBounds);
  int64_t factor = choices.between(2, 3);
  switch (choices.below(16)) {
  case 10:
    note("index.sum");
    return counter + choices.pick(counterBounds);
  case 11:
    note("index.scaled");
    return counter * factor;
  case 12:
    note("index.reversed");
    return counter * -1 +
           (choices.flip() ? choices.pick(symbolBounds) : number(extent));
  case 13:
    note("index.symbolic");
    return counter + choices.pick(symbolBounds);
  case 14:
    note("index.quotient");
    return {counter.expr.floorDiv(factor),
            llvm::divideFloorSigned(counter.low, factor),
            llvm::divideFloorSigned(counter.high, factor)};
  case 15:
    note("index.remainder");
    return modulo(counter, factor);
  default:
    return counter;
  }
}

Subscripts Nest::subscriptsOf(const Buffer &buffer) {
  if (exclusive && exclusive->first == buffer.address)
    return exclusive->second;
  if (lastAccess && lastAccess->first == buffer.address && choices.oneIn(3)) {
    note("index.repeated");
    return lastAccess->second;
  }
  Subscripts at;
  for (auto [d, size] : llvm::enumerate(buffer.shape)) {
    // The last dimension goes with the innermost loop.
    size_t fromLast = buffer.shape.size() - d;
    Bounded index =
        theme == Variables && !choices.oneIn(8)
            ? number(choices.below(size))
            : anyIndex(counters.size() - std::min(fromLast, counters.size()));
    int64_t shift = choices.pick({0, 0, 0, 1, -1, 2});
    at.push_back(
        index.high - index.low >= size
            ? modulo(index + shift, size)
            : index + std::clamp(shift, -index.low, size - 1 - index.high));
  }
  lastAccess = {buffer.address, at};
  return at;
}

Span Nest::drawSpan() {
  std::optional<Span> &last = lastSpans[counters.size()];
  if (last && choices.flip())
    return *last;
  Span span = spanUpTo(extent);
  switch (choices.below(counters.empty() ? 8 : 10)) {
  case 3:
  case 4: {
    note("span.constant");
    int64_t lower = choices.pick({0, 1, 2, -2});
    span = {{number(lower)}, {number(lower + choices.between(0, extent))}};
    break;
  }
  case 5:
  case 6:
    note("span.symbolic");
    span.upper = {choices.pick(symbolBounds)};
    span.lower = {number(choices.pick({0, 0, 1}))};
    break;
  case 7:
    note("span.symbolic-start");
    span.lower = {choices.pick(symbolBounds)};
    break;
  case 8:
    note("span.triangular");
    (choices.flip() ? span.lower : span.upper) = {choices.pick(counterBounds)};
    break;
  case 9:
    note("span.tile");
    span.lower = {counterBounds.back()};
    span.upper.push_back(counterBounds.back() + choices.between(1, 3));
    break;
  }
  if (span.lower[0].low < -2)
    span.lower.push_back(number(0));
  if (span.upper[0].high > 8)
    span.upper.push_back(number(extent));
  span.step = choices.pick({1, 1, 1, 1, 2, 3});
  if (llvm::all_of(llvm::concat<Bounded>(span.lower, span.upper),
                   [](const Bounded &bound) {
                     return bound.expr.isSymbolicOrConstant();
                   }))
    last = span;
  return span;
}

std::pair<AffineMap, Values> Nest::mapOf(ArrayRef<Bounded> results) {
  AffineMap map =
      AffineMap::get(counters.size(), symbols.size(),
                     llvm::map_to_vector(results, std::mem_fn(&Bounded::expr)),
                     b.getContext());
  Values operands;
  for (auto [i, counter] : llvm::enumerate(counters))
    if (map.isFunctionOfDim(i))
      operands.push_back(counter);
  for (auto [i, symbol] : llvm::enumerate(symbols))
    if (map.isFunctionOfSymbol(i))
      operands.push_back(symbol);
  return {compressUnusedSymbols(compressUnusedDims(map)), operands};
}

/// Loops are alike only if their bounds are the same values.
Value Nest::constant(int64_t value) {
  Value &known = constants[value];
  if (!known) {
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointToStart(&b.entry());
    known = b.index(value);
  }
  return known;
}

Value Nest::valueOf(const Bounded &index) {
  if (auto value = dyn_cast<AffineConstantExpr>(index.expr))
    return constant(value.getValue());
  if (isa<AffineBinaryOpExpr>(index.expr) && dialect != Dialect::FIR &&
      !choices.oneIn(dialect == Dialect::Affine ? 4 : 2)) {
    auto [map, operands] = mapOf(index);
    return b.make<affine::AffineApplyOp>(map, operands);
  }
  return affine::expandAffineExpr(b, b.getUnknownLoc(), index.expr, counters,
                                  symbols);
}

Value Nest::extremeOf(ArrayRef<Bounded> indices, bool isLeast) {
  if (indices.size() > 1 && dialect != Dialect::FIR && !choices.oneIn(4)) {
    auto [map, operands] = mapOf(indices);
    if (isLeast)
      return b.make<affine::AffineMinOp>(map, operands);
    return b.make<affine::AffineMaxOp>(map, operands);
  }
  Value result = valueOf(indices.consume_front());
  for (const Bounded &index : indices)
    result = b.compute(isLeast ? "arith.minsi" : "arith.maxsi",
                       b.getIndexType(), {result, valueOf(index)});
  return result;
}

} // namespace firfuzz::passgen
