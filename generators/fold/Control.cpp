// Rules for scf, for branches between blocks, and for calls. Every loop ends
// within a few trips.

#include "generators/fold/Control.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace firfuzz::foldgen {
namespace {

constexpr StringLiteral yield = "scf.yield";

/// Wide enough for a counter to pass a small limit.
Type counterType(Builder &b) {
  return b.element(Integer, [](Type type) { return widthOf(type) >= 8; });
}

/// Whether a counter that starts below 4 and goes up by one is to go on.
Value belowLimit(Builder &b, Value counter) {
  using P = arith::CmpIPredicate;
  P predicate = b.choices.pick({P::ult, P::slt, P::ule, P::ne});
  Value limit =
      b.integer(counter.getType(), predicate == P::ne ? 4 : b.choices.below(5));
  return b.make<arith::CmpIOp>(predicate, counter, limit);
}

Value increment(Builder &b, Value counter) {
  return b.make<arith::AddIOp>(counter, b.integer(counter.getType(), 1));
}

Value ifElse(Builder &b, StringRef, Type type) {
  TypeList types = b.typesAround(type);
  auto op = b.make<scf::IfOp>(types, b.condition(), /*addThenBlock=*/false,
                              /*addElseBlock=*/false);
  return fillBranches(b, op, yield, type);
}

Value indexSwitch(Builder &b, StringRef, Type type) {
  TypeList types = b.typesAround(type);
  Value key = b.choices.flip() ? b.control(b.getIndexType())
                               : b.small(b.getIndexType(), 3);
  // The verifier takes the extremes of i64 for duplicates.
  llvm::SmallSetVector<int64_t, 4> cases;
  for (unsigned count = b.choices.below(3); count; --count)
    cases.insert(b.choices.oneIn(4) ? b.integerBits(63).getSExtValue()
                                    : b.choices.below(4));
  auto op =
      b.make<scf::IndexSwitchOp>(types, key, cases.getArrayRef(), cases.size());
  return fillBranches(b, op, yield, type);
}

Value forLoop(Builder &b, StringRef, Type type) {
  TypeList types = b.typesAround(type);
  auto [lower, upper, step, eitherSign] = drawBounds(b, counterType(b));
  Values initial = b.forwarded(types);
  auto op = b.make<scf::ForOp>(lower, upper, step, initial);
  op.setUnsignedCmp(eitherSign && b.choices.oneIn(3));
  return fillLoop(b, op, yield, initial, type);
}

/// The counter is carried at the front, and forwarded at some place.
Value whileLoop(Builder &b, StringRef, Type type) {
  Type counter = counterType(b);
  TypeList carried = b.typesAround(type);
  TypeList results = b.choices.flip() ? b.typesAround(type) : carried;
  Values initial = b.forwarded(carried);
  initial.insert(initial.begin(), b.small(counter, 3));
  unsigned place = b.choices.below(results.size() + 1);
  TypeList all = results;
  all.insert(all.begin() + place, counter);
  auto op = b.make<scf::WhileOp>(all, initial);
  bool countsBefore = b.choices.oneIn(3);

  Block *before = b.addBlock(op.getBefore(), ValueRange(initial).getTypes());
  b.inside(before, [&] {
    Value count = before->getArgument(0), more = belowLimit(b, count);
    if (b.choices.oneIn(4))
      more = b.make<arith::AndIOp>(more, b.condition());
    b.branchesOn(more);
    Values passed;
    // What is passed on may depend on whether the loop goes on.
    if (b.choices.oneIn(4)) {
      auto branch = b.make<scf::IfOp>(results, more, /*addThenBlock=*/false,
                                      /*addElseBlock=*/false);
      fillBranches(b, branch, yield, type);
      for (Type result : results)
        passed.push_back(b.oneOf(branch.getResults(), result));
    } else {
      passed = b.forwarded(results, before->getArguments().drop_front());
    }
    if (Value flag = b.oneOf(passed, b.getI1Type()); flag && b.choices.flip())
      *llvm::find(passed, flag) = more;
    passed.insert(passed.begin() + place,
                  countsBefore ? increment(b, count) : count);
    b.make<scf::ConditionOp>(more, passed);
  });
  Block *after = b.addBlock(op.getAfter(), all);
  b.inside(after, [&] {
    Value count = after->getArgument(place);
    if (b.choices.oneIn(4))
      b.branchesOn(belowLimit(b, count));
    Values usual(after->getArguments());
    usual.erase(usual.begin() + place);
    Values next = b.forwarded(carried, b.choices.oneIn(4) ? initial : usual);
    next.insert(next.begin(), countsBefore ? count : increment(b, count));
    b.make<scf::YieldOp>(next);
  });
  return b.oneOf(op.getResults(), type);
}

/// Its reductions are associative and commute, as the order is open.
Value parallelLoop(Builder &b, StringRef, Type type) {
  Values lower, upper, steps;
  for (unsigned rank = b.choices.between(1, 2); rank; --rank) {
    Bounds bounds = drawBounds(b, b.getIndexType());
    lower.push_back(bounds.lower);
    upper.push_back(bounds.upper);
    steps.push_back(bounds.step);
  }
  TypeList types(b.choices.between(1, 2), type);
  auto op = b.make<scf::ParallelOp>(lower, upper, steps, b.values(types));
  b.inside(op.getBody(), [&] {
    auto reduce = b.make<scf::ReduceOp>(b.forwarded(types));
    for (Region &region : reduce.getReductions())
      b.inside(&region.front(), [&] {
        StringRef name = b.choices.pick(
            {"arith.addi", "arith.xori", "arith.muli", "arith.maxsi"});
        Operation *step = b.create(b.getUnknownLoc(), b.getStringAttr(name),
                                   region.getArguments(), type);
        b.make<scf::ReduceReturnOp>(step->getResult(0));
      });
  });
  return b.oneOf(op.getResults(), type);
}

Value executeRegion(Builder &b, StringRef, Type type) {
  auto op = b.make<scf::ExecuteRegionOp>(b.typesAround(type));
  op.setNoInline(b.choices.oneIn(3));
  return fillBranches(b, op, yield, type);
}

/// Calls `build`, which adds blocks to a region and ends in `join`. Gives one
/// of the arguments of that block.
Value withBlocks(Builder &b, Type type,
                 function_ref<void(Region &, Block *join)> build) {
  Region &region = *b.getInsertionBlock()->getParent();
  if (!isa<func::FuncOp, scf::ExecuteRegionOp>(region.getParentOp())) {
    auto op = b.make<scf::ExecuteRegionOp>(type);
    b.inside(b.addBlock(op.getRegion()),
             [&] { b.make<scf::YieldOp>(withBlocks(b, type, build)); });
    return op.getResult(0);
  }
  Block *join = b.addBlock(region, b.typesAround(type));
  build(region, join);
  join->moveBefore(&region, region.end());
  b.setInsertionPointToEnd(join);
  return b.oneOf(join->getArguments(), type);
}

struct Edge {
  Block *target;
  Values operands;
};

/// An edge to `join`, straight or through a block of its own.
Edge edgeTo(Builder &b, Region &region, Block *join, ValueRange usual) {
  TypeList types(join->getArgumentTypes());
  if (!b.choices.flip())
    return {join, b.forwarded(types, usual)};
  Values operands = b.forwarded(ArrayRef(types).take_front(b.choices.below(3)));
  Block *block = b.addBlock(region, ValueRange(operands).getTypes());
  b.inside(block, [&] {
    b.make<cf::BranchOp>(join, b.forwarded(types, block->getArguments()));
  });
  return {block, operands};
}

Value diamond(Builder &b, StringRef, Type type) {
  return withBlocks(b, type, [&](Region &region, Block *join) {
    Value condition = b.condition();
    Edge yes = edgeTo(b, region, join, {});
    Edge no = edgeTo(b, region, join, yes.operands);
    b.make<cf::CondBranchOp>(condition, yes.target, yes.operands, no.target,
                             no.operands);
  });
}

Value switchBranch(Builder &b, StringRef, Type type) {
  return withBlocks(b, type, [&](Region &region, Block *join) {
    Value key =
        b.control(b.element(Fixed, [](Type t) { return widthOf(t) <= 64; }));
    Edge otherwise = edgeTo(b, region, join, {});
    SmallVector<APInt> cases;
    SmallVector<Edge> edges;
    for (unsigned count = b.choices.between(1, 3); count; --count) {
      APInt value = b.integerBits(widthOf(key.getType()));
      if (llvm::is_contained(cases, value))
        continue;
      cases.push_back(value);
      edges.push_back(b.choices.oneIn(4)
                          ? otherwise
                          : edgeTo(b, region, join, otherwise.operands));
    }
    b.make<cf::SwitchOp>(
        key, otherwise.target, otherwise.operands, cases,
        llvm::map_to_vector(edges, [](Edge &edge) { return edge.target; }),
        llvm::map_to_vector(
            edges, [](Edge &edge) { return ValueRange(edge.operands); }));
  });
}

Value blockLoop(Builder &b, StringRef, Type type) {
  return withBlocks(b, type, [&](Region &region, Block *join) {
    TypeList types(join->getArgumentTypes());
    Values initial = b.forwarded(types);
    initial.push_back(b.small(counterType(b), 3));
    Block *body = b.addBlock(region, ValueRange(initial).getTypes());
    b.make<cf::BranchOp>(body, initial);
    b.inside(body, [&] {
      Value count = body->getArguments().back(), more = belowLimit(b, count);
      Values next = b.forwarded(types, body->getArguments());
      Values last = b.forwarded(types, next);
      next.push_back(increment(b, count));
      b.make<cf::CondBranchOp>(more, body, next, join, last);
    });
  });
}

Value call(Builder &b, StringRef, Type type) {
  // A callee makes no calls.
  Style style = b.style;
  llvm::erase_if(style.rules,
                 [](const Rule *rule) { return rule->make == call; });
  style.rules.push_back(&integerRules().front());
  func::FuncOp callee =
      Builder(b.program, b.choices, style).buildFunction(3, type);
  return b.make<func::CallOp>(callee, b.values(callee.getArgumentTypes()))
      .getResult(0);
}

} // namespace

Bounds drawBounds(Builder &b, Type type) {
  unsigned width = widthOf(type);
  int64_t stride = b.choices.pick({1, 1, 2, 3});
  switch (b.choices.below(4)) {
  case 0: {
    int64_t lower = b.choices.pick({0, 0, 1, -2, 5});
    int64_t upper = lower + b.choices.pick({2, 1, 0, 3, 4, -1});
    return {b.integer(type, lower), b.integer(type, upper),
            b.integer(type, stride), lower >= 0 && upper >= 0};
  }
  case 1:
    return {b.integer(type, 0), b.small(type, 3), b.integer(type, stride)};
  case 2: {
    Value lower = b.control(type);
    Value upper = b.compute("arith.addi", type, {lower, b.small(type, 3)});
    return {lower, upper, b.integer(type, stride)};
  }
  default:
    // A step of a quarter of the type or more allows any bounds.
    APInt step =
        APInt::getOneBitSet(width, width - 2) | b.integerBits(width).lshr(2);
    // The counter must not overflow after the last trip.
    APInt upper = llvm::APIntOps::smin(b.integerBits(width),
                                       APInt::getSignedMaxValue(width) - step);
    return {b.constant(type), b.integer(type, upper), b.integer(type, step),
            /*eitherSign=*/upper.ule(~step)};
  }
}

Value fillBranches(Builder &b, Operation *op, StringRef terminator, Type type) {
  // Values from outside, which several branches may then agree on.
  Values usual;
  {
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPoint(op);
    for (Type result : op->getResultTypes())
      usual.push_back(b.leaf(result));
  }
  for (Region &region : op->getRegions())
    b.yieldFrom(region, terminator, op->getResultTypes(), usual);
  return b.oneOf(op->getResults(), type);
}

Value fillLoop(Builder &b, Operation *op, StringRef terminator,
               ValueRange initial, Type type) {
  Region &body = op->getRegion(0);
  ValueRange carried = body.getArguments().take_back(op->getNumResults());
  b.yieldFrom(body, terminator, op->getResultTypes(),
              b.choices.oneIn(4) ? initial : carried);
  return b.oneOf(op->getResults(), type);
}

Rules structuredRules() {
  static constexpr Rule rules[] = {
      {"scf.for", Any, forLoop},
      {"scf.if", Any, ifElse},
      {"scf.while", Any, whileLoop},
      {"scf.if", Any, ifElse},
      {"scf.index_switch", Any, indexSwitch},
      {"scf.execute_region", Any, executeRegion},
      {"scf.parallel", Integer | Scalar, parallelLoop}};
  return rules;
}

Rules branchRules() {
  static constexpr Rule rules[] = {{"cf.cond_br", Any, diamond},
                                   {"cf.switch", Any, switchBranch},
                                   {"cf.loop", Any, blockLoop},
                                   {"func.call", Any, call}};
  return rules;
}

} // namespace firfuzz::foldgen
