#include "passes/abstract-result/Plan.h"
#include "passes/abstract-result/Callees.h"
#include "passes/abstract-result/Joins.h"
#include "passes/abstract-result/Memory.h"
#include "passes/abstract-result/Storage.h"
#include "passes/abstract-result/Timeline.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Dominance.h"

using namespace mlir;

namespace firfuzz::abstract_result {
namespace {

class Planner {
public:
  Planner(Operation *container, Abi &abi, Callees &callees,
          std::vector<Plan> &plans)
      : plan{container}, abi(abi), callees(callees), plans(plans),
        timeline(container), storage(timeline) {}

  LogicalResult run();

private:
  LogicalResult collect(Operation *parent);
  LogicalResult note(Operation *op);
  Flow &flowOf(Value value);

  void chooseVariable();
  bool canBeHidden(Operation *allocation, Type result);
  bool returnsContents(Operation *exit, Operation *allocation);

  LogicalResult placeCall(Flow &flow);
  LogicalResult placeLoad(Flow &flow, fir::LoadOp load);
  LogicalResult noteJoin(size_t index);
  bool isReturnedAtOnce(Value value);
  unsigned latestOf(ArrayRef<Operation *> ops);
  bool restoresStack(unsigned from, unsigned to);
  bool runsOnceFor(Operation *save, Value value);
  LogicalResult placeInTemporary(Flow &flow);
  bool canFillBuffer(const Flow &flow);
  bool canFillHidden(const Flow &flow);
  bool findSize(Flow &flow);
  bool computeEarly(Value value, Flow &flow, unsigned &budget);

  Plan plan;
  Abi &abi;
  Callees &callees;
  std::vector<Plan> &plans;
  Timeline timeline;
  Storage storage;
  DominanceInfo dominance;
  PostDominanceInfo postDominance;
  llvm::SmallDenseMap<Value, unsigned, 8> flowIndex;
  SmallVector<Operation *, 0> restores;
  /// The sorted indices of `restores`, once they are needed.
  SmallVector<unsigned, 0> restoreTimes;
};

} // namespace

static bool isReturn(Operation *op) {
  return isa<func::ReturnOp, gpu::ReturnOp>(op);
}

static bool statesSize(Operation *op) { return Size::of(op).has_value(); }

static bool savesStateSize(const Flow &flow) {
  return llvm::all_of(flow.sinks, [](Operation *sink) {
    return isReturn(sink) || statesSize(sink);
  });
}

static bool isVolatile(Value address) {
  return fir::isa_volatile_type(address.getType());
}

/// The type is recognised by its name alone, which promises no field.
static LogicalResult checkPointerRecord(Operation *op, Type type) {
  auto record = cast<fir::RecordType>(type);
  if (record.getNumFields() == 1 && record.getType(0u).isSignlessInteger())
    return success();
  return op->emitError("a C_PTR or C_FUNPTR result must have one integer "
                       "component, but its type is ")
         << type;
}

static LogicalResult refuseUnknownSize(Operation *op, Type type) {
  return op->emitError("cannot rewrite this result: it needs a copy or a "
                       "temporary, and the size of its ")
         << type << " is not known here";
}

LogicalResult Planner::run() {
  if (isa<func::FuncOp, gpu::GPUFuncOp>(plan.container)) {
    auto results = cast<FunctionOpInterface>(plan.container).getResultTypes();
    plan.passing = abi.classify(plan.container, results);
    if (plan.passing == Passing::Pointer &&
        failed(checkPointerRecord(plan.container, results.front())))
      return failure();
  }
  if (failed(collect(plan.container)))
    return failure();
  if (plan.passing == Passing::Hidden)
    chooseVariable();
  for (size_t index = 0; index < plan.flows.size(); ++index)
    if (failed(noteJoin(index)))
      return failure();
  for (Flow &flow : plan.flows) {
    auto load = flow.value.getDefiningOp<fir::LoadOp>();
    if (flow.passing == Passing::Hidden ? failed(placeCall(flow))
                                        : load && failed(placeLoad(flow, load)))
      return failure();
  }
  if (plan.passing != Passing::Unchanged || !plan.flows.empty() ||
      !plan.addresses.empty())
    plans.push_back(std::move(plan));
  return success();
}

LogicalResult Planner::collect(Operation *parent) {
  for (Region &region : parent->getRegions())
    for (Block &block : region)
      for (Operation &op : block)
        if (failed(!op.getNumRegions() ? note(&op)
                   : op.hasTrait<OpTrait::IsIsolatedFromAbove>()
                       ? Planner(&op, abi, callees, plans).run()
                       : collect(&op)))
          return failure();
  return success();
}

LogicalResult Planner::note(Operation *op) {
  if (isa<fir::CallOp, fir::DispatchOp, func::CallOp, func::CallIndirectOp>(
          op)) {
    Passing passing = abi.classify(op, op->getResultTypes());
    if (passing != Passing::Unchanged)
      flowOf(op->getResult(0)).passing = passing;
    if (passing == Passing::Pointer)
      return checkPointerRecord(op, op->getResult(0).getType());
  } else if (isa<fir::AddrOfOp, func::ConstantOp>(op)) {
    if (auto type = dyn_cast<FunctionType>(op->getResult(0).getType()))
      if (Passing passing = abi.classify(op, type.getResults());
          passing != Passing::Unchanged)
        plan.addresses.emplace_back(op, passing);
  } else if (isa<fir::SaveResultOp>(op)) {
    flowOf(op->getOperand(0)).sinks.push_back(op);
  } else if (plan.passing != Passing::Unchanged && isReturn(op)) {
    plan.returns.push_back(op);
    if (plan.passing == Passing::Hidden)
      flowOf(op->getOperand(0)).sinks.push_back(op);
  } else if (isa<LLVM::StackRestoreOp>(op)) {
    restores.push_back(op);
  }
  return success();
}

Flow &Planner::flowOf(Value value) {
  auto [entry, isNew] = flowIndex.try_emplace(value, plan.flows.size());
  if (isNew)
    plan.flows.push_back({value});
  return plan.flows[entry->second];
}

//===----------------------------------------------------------------------===//
// The callee's result variable
//===----------------------------------------------------------------------===//

void Planner::chooseVariable() {
  for (Operation *exit : plan.returns) {
    auto load = exit->getOperand(0).getDefiningOp<fir::LoadOp>();
    Operation *allocation =
        load ? originOf(load.getMemref()).getDefiningOp() : nullptr;
    Type result = exit->getOperand(0).getType();
    bool fits = isa_and_nonnull<fir::AllocaOp, fir::AllocMemOp>(allocation) &&
                returnsContents(exit, allocation) &&
                canBeHidden(allocation, result);
    // The hidden buffer has the size of whichever value is returned.
    if (isDynamic(result) &&
        !(fits && llvm::all_of(plan.returns, [&](Operation *other) {
            return returnsContents(other, allocation);
          })))
      return;
    if (fits) {
      plan.variable = allocation;
      plan.frees = storage.usesOf(allocation).frees;
      return;
    }
  }
}

bool Planner::canBeHidden(Operation *allocation, Type result) {
  Type allocated = fir::unwrapRefType(allocation->getResult(0).getType());
  if (isDynamic(result)) {
    // A dynamic load takes the whole allocation, so only alignment can differ.
    Type has = fir::unwrapSequenceType(allocated);
    Type wants = fir::unwrapSequenceType(result);
    if (has != wants && !(fir::isa_char(has) && fir::isa_char(wants)))
      return false;
  } else if (allocated != result || allocation->getNumOperands()) {
    return false;
  }
  // Two trips of a loop have two allocations, but there is one hidden buffer.
  if (!allocation->getBlock()->isEntryBlock() &&
      timeline.at(allocation).repeats)
    return false;
  // Whoever learns a heap address may free it, or use it after the return.
  return isa<fir::AllocaOp>(allocation) ||
         storage.usesOf(allocation).escapes.empty();
}

/// Whether `exit` returns what `allocation` holds at that time.
bool Planner::returnsContents(Operation *exit, Operation *allocation) {
  auto load = exit->getOperand(0).getDefiningOp<fir::LoadOp>();
  return load && originOf(load.getMemref()) == allocation->getResult(0) &&
         (onlyBetween(load, exit, std::not_fn(mayWrite)) ||
          storage.isFinalAt(allocation, load));
}

//===----------------------------------------------------------------------===//
// Homes
//===----------------------------------------------------------------------===//

LogicalResult Planner::placeCall(Flow &flow) {
  bool dynamic = isDynamic(flow.value.getType());
  if (canFillBuffer(flow))
    flow.home = Home::Buffer;
  else if (flow.neededUntil
               ? isReturnedAtOnce(flow.value)
               : canFillHidden(flow) && (!dynamic || savesStateSize(flow)))
    flow.home = Home::Hidden;
  else if (!dynamic)
    flow.home = Home::Fixed;
  else
    return placeInTemporary(flow);
  return success();
}

LogicalResult Planner::placeLoad(Flow &flow, fir::LoadOp load) {
  Type type = load.getType();
  if (flow.neededUntil)
    return placeInTemporary(flow);
  if (plan.variable && llvm::all_of(flow.sinks, [&](Operation *sink) {
        return isReturn(sink) && returnsContents(sink, plan.variable);
      })) {
    flow.home = Home::Nowhere;
    return success();
  }
  bool intact = llvm::all_of(flow.sinks, [&](Operation *sink) {
    return onlyBetween(load, sink, [](Operation *op) {
      return !mayWrite(op) && !mayRelease(op);
    });
  });
  if (!isDynamic(type)) {
    // LLVM is slow to compile a load and a store of a large aggregate.
    if (intact && !isa<fir::BaseBoxType>(type) && !isVolatile(load.getMemref()))
      flow.home = Home::Source;
    return success();
  }
  if (intact && llvm::all_of(flow.sinks, statesSize)) {
    flow.home = Home::Source;
    return success();
  }
  if (canFillHidden(flow) && savesStateSize(flow) &&
      (abi.isBoxed(type) || findSize(flow))) {
    flow.home = Home::Hidden;
    return success();
  }
  return placeInTemporary(flow);
}

/// Places a dynamic value that no call or load defines, and tells its sources.
LogicalResult Planner::noteJoin(size_t index) {
  Flow &flow = plan.flows[index];
  Type type = flow.value.getType();
  if (flow.passing != Passing::Unchanged || !fir::hasDynamicSize(type) ||
      isa<fir::BaseBoxType>(type) || flow.value.getDefiningOp<fir::LoadOp>())
    return success();
  if (flow.value.getDefiningOp<fir::UndefOp>()) {
    flow.home = Home::Nowhere;
    return success();
  }
  SmallVector<Value> sources = sourcesOf(flow.value);
  if (sources.empty() || !llvm::all_of(sources, [&](Value source) {
        auto known = flowIndex.find(source);
        return isa_and_nonnull<fir::LoadOp, fir::UndefOp>(
                   source.getDefiningOp()) ||
               (known != flowIndex.end() &&
                plan.flows[known->second].passing == Passing::Hidden);
      }))
    return refuseUnknownSize(flow.sinks.front(), type);
  flow.home = Home::Joined;
  unsigned end = latestOf(flow.sinks);
  for (Value source : sources) {
    std::optional<unsigned> &until = flowOf(source).neededUntil;
    until = std::max(until.value_or(0), end);
  }
  return success();
}

unsigned Planner::latestOf(ArrayRef<Operation *> ops) {
  unsigned latest = 0;
  for (Operation *op : ops)
    latest = std::max(latest, timeline.at(op).latest);
  return latest;
}

/// Whether the only fate of `value` is to be returned through the next join.
bool Planner::isReturnedAtOnce(Value value) {
  Value join = value.hasOneUse() ? nextJoin(value) : Value();
  return join && join.hasOneUse() && isReturn(*join.user_begin()) &&
         join.user_begin()->getBlock() == join.getParentBlock();
}

/// Whether the stack is restored between two indices of the timeline.
bool Planner::restoresStack(unsigned from, unsigned to) {
  if (restoreTimes.empty()) {
    for (Operation *restore : restores)
      restoreTimes.push_back(timeline.at(restore).index);
    llvm::sort(restoreTimes);
  }
  auto *next = llvm::lower_bound(restoreTimes, from);
  return next != restoreTimes.end() && *next <= to;
}

LogicalResult Planner::placeInTemporary(Flow &flow) {
  Operation *definition = flow.value.getDefiningOp();
  if (!findSize(flow))
    return refuseUnknownSize(definition, flow.value.getType());

  Block *block = definition->getBlock();
  flow.lastUser = flow.neededUntil ? nullptr : definition;
  for (Operation *sink : flow.sinks) {
    Operation *user = block->findAncestorOpInBlock(*sink);
    if (!user || !flow.lastUser) {
      flow.lastUser = nullptr;
      break;
    }
    if (flow.lastUser->isBeforeInBlock(user))
      flow.lastUser = user;
  }

  if (flow.lastUser && onlyBetween(definition, flow.lastUser, isInert) &&
      !flow.lastUser->getNumRegions()) {
    flow.home = Home::Scoped;
    return success();
  }
  Moment defined = timeline.at(definition);
  bool endangered =
      restoresStack(defined.earliest, std::max(flow.neededUntil.value_or(0),
                                               latestOf(flow.sinks)));
  if (flow.lastUser && (endangered || defined.repeats))
    flow.home = Home::Heap;
  else if (!endangered)
    flow.home = Home::Stack;
  else
    return definition->emitError("cannot keep this result across blocks in a "
                                 "function that restores the stack");
  return success();
}

/// A callee may write its buffer at any time, and may stop the program
/// afterwards, so nobody else may be able to see that memory.
bool Planner::canFillBuffer(const Flow &flow) {
  if (flow.sinks.size() != 1 || !flow.value.hasOneUse())
    return false;
  auto save = dyn_cast<fir::SaveResultOp>(flow.sinks.front());
  if (!save || isVolatile(save.getMemref()))
    return false;
  // The call moves down to the save, past what defines the buffer.
  if (!onlyBetween(flow.value.getDefiningOp(), save, [](Operation *op) {
        return isInert(op) || isa<fir::AllocaOp>(op);
      }))
    return false;
  Operation *allocation = baseOf(save.getMemref()).getDefiningOp();
  return (isa_and_nonnull<fir::AllocaOp, fir::AllocMemOp>(allocation) &&
          storage.isPrivateUntil(allocation, save)) ||
         callees.cannotSee(flow.value.getDefiningOp(), save.getMemref());
}

/// The hidden buffer can take a value early if no other can be returned.
bool Planner::canFillHidden(const Flow &flow) {
  if (plan.variable)
    return false;
  Operation *definition = flow.value.getDefiningOp();
  size_t returns = 0;
  for (Operation *sink : llvm::make_filter_range(flow.sinks, isReturn)) {
    if (sink->getBlock() == definition->getBlock())
      return true;
    ++returns;
  }
  return returns && returns == plan.returns.size() &&
         !timeline.at(definition).repeats;
}

//===----------------------------------------------------------------------===//
// Dynamic sizes
//===----------------------------------------------------------------------===//

/// Finds an op that tells the value's size by the time it is defined.
bool Planner::findSize(Flow &flow) {
  Operation *definition = flow.value.getDefiningOp();
  if (auto load = dyn_cast<fir::LoadOp>(definition)) {
    SmallVector<Value> allocations = sourcesOf(load.getMemref());
    flow.sizer = load;
    if (!allocations.empty() && llvm::all_of(allocations, [](Value allocation) {
          Operation *op = allocation.getDefiningOp();
          return op && statesSize(op);
        }))
      return true;
  }
  SmallVector<Operation *> saves;
  auto addSaves = [&](Value value) {
    for (Operation *user : value.getUsers())
      if (isa<fir::SaveResultOp>(user) && runsOnceFor(user, value))
        saves.push_back(user);
  };
  addSaves(flow.value);
  if (Value join = nextJoin(flow.value))
    addSaves(join);
  for (Operation *save : llvm::make_filter_range(saves, statesSize)) {
    // Keeps the pass linear. A shape of rank 15 takes about a hundred ops.
    unsigned budget = 256;
    flow.sizer = save;
    flow.early.clear();
    if (llvm::all_of(save->getOperands().drop_front(2), [&](Value operand) {
          return computeEarly(operand, flow, budget);
        }))
      return true;
  }
  flow.sizer = nullptr;
  flow.early.clear();
  return false;
}

/// A save that may not run, or only for the last trip of a loop, says nothing
/// about a value's size.
bool Planner::runsOnceFor(Operation *save, Value value) {
  Block *block = value.getParentBlock();
  return save->getBlock() == block ||
         (save->getParentRegion() == block->getParent() &&
          !timeline.at(&block->front()).repeats &&
          postDominance.postDominates(save->getBlock(), block));
}

bool Planner::computeEarly(Value value, Flow &flow, unsigned &budget) {
  Operation *op = value.getDefiningOp();
  if (dominance.properlyDominates(value, flow.value.getDefiningOp()) ||
      llvm::is_contained(flow.early, op))
    return true;
  if (!op || !isInert(op) || budget == 0)
    return false;
  --budget;
  for (Value operand : op->getOperands())
    if (!computeEarly(operand, flow, budget))
      return false;
  flow.early.push_back(op);
  return true;
}

LogicalResult planRewrite(Operation *container, Abi &abi,
                          std::vector<Plan> &plans) {
  Callees callees(container);
  return Planner(container, abi, callees, plans).run();
}

} // namespace firfuzz::abstract_result
