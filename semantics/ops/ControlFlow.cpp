// Branches of `cf` and `llvm`, FIR's branches and loops, and OpenMP regions.

#include "semantics/interpreter/Execution.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static void takeSuccessor(Machine &m, Operation *op, unsigned index) {
  m.jump(op->getSuccessor(index), cast<BranchOpInterface>(op)
                                      .getSuccessorOperands(index)
                                      .getForwardedOperands());
}

/// Takes the first case that matches, or else the one that is `unit`.
static void
selectCase(Machine &m, Operation *op, ArrayAttr cases,
           function_ref<Scalar(unsigned index, Attribute)> matches) {
  for (auto [index, tag] : llvm::enumerate(cases))
    if (!isa<UnitAttr>(tag) && m.branchOn(matches(index, tag)))
      return takeSuccessor(m, op, index);
  const auto *fallback = llvm::find_if(cases, llvm::IsaPred<UnitAttr>);
  if (fallback == cases.end())
    m.undefined("selection that no case matches");
  takeSuccessor(m, op, fallback - cases.begin());
}

static const Scalar &integerSelector(Machine &m, Value selector) {
  if (!selector.getType().isSignlessIntOrIndex())
    m.unsupported("this type of selector");
  return m.scalar(selector);
}

template <typename Op>
static void selectInteger(Machine &m, Op op) {
  const Scalar &selector = integerSelector(m, op->getOperand(0));
  selectCase(m, op, op.getCases(), [&](unsigned, Attribute tag) {
    Term value(cast<IntegerAttr>(tag).getValue());
    return Scalar::from(selector.bits == value.sext(selector.bits.width()),
                        selector);
  });
}

static void selectRange(Machine &m, fir::SelectCaseOp op) {
  const Scalar &selector = integerSelector(m, op->getOperand(0));
  selectCase(m, op, op.getCases(), [&](unsigned index, Attribute tag) {
    OperandRange operands = *op.getCompareOperands(index);
    const Scalar &low = m.scalar(operands.front());
    const Scalar &high = m.scalar(operands.back());
    if (low.bits.width() != selector.bits.width() ||
        high.bits.width() != selector.bits.width())
      m.unsupported("a case of another type");
    Term above = Term::boolean(isa<fir::UpperBoundAttr>(tag)) ||
                 sle(low.bits, selector.bits);
    Term below = Term::boolean(isa<fir::LowerBoundAttr>(tag)) ||
                 sle(selector.bits, high.bits);
    return Scalar::from(above && below, selector, low, high);
  });
}

static void selectType(Machine &m, fir::SelectTypeOp op) {
  Execution &e = m.execution;
  Descriptor box = Descriptor::of(m, op->getOperand(0));
  m.defined(box.derivedType);
  fir::RecordType type = e.scenario.typeOf(box.derivedType.block);
  // TYPE IS wins, and then the CLASS IS of the nearest ancestor.
  ArrayAttr cases = op.getCases();
  Attribute best;
  if (type && llvm::is_contained(cases, fir::ExactTypeAttr::get(type)))
    best = fir::ExactTypeAttr::get(type);
  llvm::SmallDenseSet<Type> seen;
  for (; type && !best && seen.insert(type).second;
       type = e.program.parentOf(type))
    if (llvm::is_contained(cases, fir::SubclassAttr::get(type)))
      best = fir::SubclassAttr::get(type);
  selectCase(m, op, cases, [&](unsigned, Attribute tag) -> Scalar {
    auto exact = dyn_cast<fir::ExactTypeAttr>(tag);
    if (!exact || isa<fir::RecordType>(exact.getType()))
      return {Term::boolean(tag == best)};
    Scalar code = Descriptor::typeCodeOf(e.layouts.of(exact.getType()));
    return Scalar::from(box.typeCode.bits == code.bits, box.typeCode);
  });
}

static Scalar stepped(const Scalar &index, const Scalar &step) {
  return (index + step).poisonIf(saddOverflows(index.bits, step.bits));
}

/// A loop's final index is the last one plus the step, as its lowering has it,
/// whatever the body yields.
static void dropYieldedIndex(Machine &m, Data &yielded, const Scalar &next) {
  m.restsOn(yielded.front().scalar().bits != next.bits,
            "a loop's final value is its last index plus the step");
  yielded.erase(yielded.begin());
}

/// Calls `body` with each index of a DO loop and the one that follows it in
/// order, and returns the last of those.
static Scalar
forEachIndex(Machine &m, Value lower, Value upper, Value increment,
             bool isUnordered,
             function_ref<void(const Scalar &, const Scalar &next)> body) {
  Scalar index = m.scalar(lower), step = m.scalar(increment);
  Term first = m.defined(index), last = m.defined(m.scalar(upper));
  m.undefinedIf(m.defined(step) == 0, "loop with a step of zero");
  Term span = last - first + step.bits;
  m.undefinedIf(ssubOverflows(last, first) ||
                    saddOverflows(last - first, step.bits) ||
                    sdivOverflows(span, step.bits),
                "trip count that overflows");
  Term trips = sdiv(span, step.bits);
  bool isBackwards = m.execution.runsBackwards(trips, isUnordered);
  for (int64_t done = 0; m.decide(sgt(trips, done)); ++done) {
    Scalar own = std::exchange(index, stepped(index, step));
    if (isBackwards)
      own.bits = first + (trips - (done + 1)) * step.bits;
    body(own, index);
  }
  return index;
}

static void doLoop(Machine &m, fir::DoLoopOp op) {
  Data state = m.get(op.getInitArgs());
  Scalar last = forEachIndex(m, op.getLowerBound(), op.getUpperBound(),
                             op.getStep(), op.getUnordered().has_value(),
                             [&](const Scalar &index, const Scalar &next) {
                               state.insert(state.begin(), index);
                               state = m.run(op.getRegion(), state);
                               if (op.getFinalValue())
                                 dropYieldedIndex(m, state, next);
                             });
  if (op.getFinalValue())
    state.insert(state.begin(), last);
  m.set(op.getResults(), state);
}

/// One trip of a DO CONCURRENT. A LOCAL variable is made anew, and a reduction
/// works on its variable in place.
static void runConcurrentTrip(Machine &m, fir::DoConcurrentLoopOp op,
                              Data arguments) {
  Execution &e = m.execution;
  SmallVector<std::pair<fir::LocalitySpecifierOp, Datum>> locals;
  for (auto [i, variable] : llvm::enumerate(op.getLocalVars())) {
    auto local = SymbolTable::lookupNearestSymbolFrom<fir::LocalitySpecifierOp>(
        op, cast<SymbolRefAttr>(op.getLocalSymsAttr()[i]));
    if (!local || e.layouts.of(local.getType()).dynamic ||
        !fir::isa_ref_type(variable.getType()))
      m.unsupported("this local variable");
    Datum own =
        m.allocate(Machine::Storage::Stack, local.getType(), word(1).bits);
    for (Region *region : {&local.getInitRegion(), &local.getCopyRegion()})
      if (!region->empty())
        own = m.run(*region, {m.get(variable), own}).front();
    arguments.push_back(locals.emplace_back(local, own).second);
  }
  arguments.append(m.get(op.getReduceVars()));
  m.run(op.getRegion(), arguments);
  for (auto &[local, own] : locals)
    if (!local.getDeallocRegion().empty())
      m.run(local.getDeallocRegion(), own);
}

/// The loops of a DO CONCURRENT within those whose `indices` are given.
static void runConcurrent(Machine &m, fir::DoConcurrentLoopOp op,
                          const Data &indices) {
  unsigned depth = indices.size();
  if (depth == op.getNumInductionVars())
    return runConcurrentTrip(m, op, indices);
  forEachIndex(m, op.getLowerBound()[depth], op.getUpperBound()[depth],
               op.getStep()[depth], /*isUnordered=*/true,
               [&](const Scalar &index, const Scalar &) {
                 // What is within may have no op to take one.
                 m.takeStep();
                 Data inner = indices;
                 inner.push_back(index);
                 runConcurrent(m, op, inner);
               });
}

static void iterateWhile(Machine &m, fir::IterWhileOp op) {
  Scalar index = m.scalar(op.getLowerBound()), step = m.scalar(op.getStep());
  Scalar last = m.scalar(op.getUpperBound());
  Data state = m.get(op.getInitArgs());
  state.insert(state.begin(), m.get(op.getIterateIn()));
  while (true) {
    const Scalar &wanted = state.front().scalar();
    Term inRange = (sgt(step.bits, 0) && sle(index.bits, last.bits)) ||
                   (slt(step.bits, 0) && sle(last.bits, index.bits));
    if (!m.branchOn(
            Scalar::from(wanted.bits && inRange, wanted, index, step, last)))
      break;
    state.insert(state.begin(), index);
    state = m.run(op.getRegion(), state);
    index = stepped(index, step);
    if (op.getFinalValue())
      dropYieldedIndex(m, state, index);
  }
  if (op.getFinalValue())
    state.insert(state.begin(), index);
  m.set(op.getResults(), state);
}

/// A team of one thread, which is among those that OpenMP allows.
static void runAlone(Machine &m, Operation *op) {
  Execution &e = m.execution;
  if (op->getNumOperands() || op->getRegion(0).empty())
    m.unsupported("a clause");
  e.scenario.noteBound("one thread");
  size_t stackTop = e.memory.stackTop();
  m.run(op->getRegion(0));
  // Only a parallel region becomes a function, with a stack frame of its own.
  if (isa<omp::ParallelOp>(op))
    e.memory.popStack(stackTop);
}

template <typename... Ops>
static void addOpenMPRegions(OpTable &table) {
  (table.add<Ops>([](Machine &m, Ops op) { runAlone(m, op); }), ...);
}

template <typename Branch, typename Conditional, typename Switch>
static void addBranches(OpTable &table) {
  table.add<Branch>([](Machine &m, Branch op) {
    m.jump(op.getDest(), op.getDestOperands());
  });
  table.add<Conditional>([](Machine &m, Conditional op) {
    if (m.branchOn(m.scalar(op.getCondition())))
      m.jump(op.getTrueDest(), op.getTrueDestOperands());
    else
      m.jump(op.getFalseDest(), op.getFalseDestOperands());
  });
  table.add<Switch>([](Machine &m, Switch op) {
    const Scalar &flag = m.scalar(op->getOperand(0));
    m.undefinedIf(flag.poison, "branch on poison");
    if (DenseIntElementsAttr values = op.getCaseValuesAttr())
      for (auto [index, value] : llvm::enumerate(values.getValues<APInt>()))
        if (m.branchOn(Scalar::from(flag.bits == Term(value), flag)))
          return takeSuccessor(m, op, index + 1);
    takeSuccessor(m, op, 0);
  });
}

void addControlFlowOps(OpTable &table) {
  addBranches<cf::BranchOp, cf::CondBranchOp, cf::SwitchOp>(table);
  addBranches<LLVM::BrOp, LLVM::CondBrOp, LLVM::SwitchOp>(table);

  table.add<fir::SelectOp>(selectInteger);
  table.add<fir::SelectRankOp>(selectInteger);
  table.add<fir::SelectCaseOp>(selectRange);
  table.add<fir::SelectTypeOp>(selectType);
  table.add<fir::IfOp>([](Machine &m, fir::IfOp op) {
    Region &region = m.branchOn(m.scalar(op.getCondition()))
                         ? op.getThenRegion()
                         : op.getElseRegion();
    if (!region.empty())
      m.set(op.getResults(), m.run(region));
  });
  table.add<fir::DoLoopOp>(doLoop);
  table.add<fir::DoConcurrentOp>(
      [](Machine &m, fir::DoConcurrentOp op) { m.run(op.getRegion()); });
  table.add<fir::DoConcurrentLoopOp>(
      [](Machine &m, fir::DoConcurrentLoopOp op) { runConcurrent(m, op, {}); });
  table.add<fir::IterWhileOp>(iterateWhile);

  addOpenMPRegions<omp::ParallelOp, omp::MasterOp, omp::SingleOp,
                   omp::CriticalOp>(table);
  table.add<omp::BarrierOp>([](Machine &, omp::BarrierOp) {});
}

} // namespace firfuzz
