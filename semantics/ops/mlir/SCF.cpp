// The meaning of the scf dialect.

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/Shapes.h"

using namespace mlir;
using namespace mlir::scf;

namespace firfuzz {
namespace {

bool branch(Machine &m, const Scalar &condition) {
  m.restsOn(condition.poison, "a branch on poison is undefined");
  return m.branchOn(condition);
}

SmallVector<LoopRange, 2> rangesOf(Scalars lower, Scalars upper, Scalars step) {
  SmallVector<LoopRange, 2> ranges;
  for (size_t d = 0; d < lower.size(); ++d)
    ranges.push_back({lower[d], upper[d], step[d], /*isUnsigned=*/false,
                      /*isUnordered=*/true});
  return ranges;
}

void runIf(Machine &m, IfOp op) {
  Region &region = branch(m, m.scalar(op.getCondition())) ? op.getThenRegion()
                                                          : op.getElseRegion();
  if (!region.empty())
    m.set(op.getResults(), m.run(region));
}

void runSwitch(Machine &m, IndexSwitchOp op) {
  const Scalar &key = m.scalar(op.getArg());
  m.defined(key);
  for (auto [value, region] : llvm::zip(op.getCases(), op.getCaseRegions()))
    if (m.branchOn(Scalar::from(key.bits == value, key)))
      return m.set(op.getResults(), m.run(region));
  m.set(op.getResults(), m.run(op.getDefaultRegion()));
}

void runFor(Machine &m, ForOp op) {
  runCountedLoop(m, op,
                 {m.scalar(op.getLowerBound()), m.scalar(op.getUpperBound()),
                  m.scalar(op.getStep()), op.getUnsignedCmp()},
                 op.getInitArgs());
}

void runWhile(Machine &m, WhileOp op) {
  for (Data carried = m.get(op.getInits());;) {
    Data tested = m.run(op.getBefore(), carried);
    ArrayRef<Datum> forwarded = ArrayRef(tested).drop_front();
    if (!branch(m, tested[0].scalar()))
      return m.set(op.getResults(), forwarded);
    carried = m.run(op.getAfter(), forwarded);
    m.execution.repeat(op.getAfterBody());
  }
}

void runParallel(Machine &m, ParallelOp op) {
  Data totals = m.get(op.getInitVals());
  Operation *reduce = op.getBody()->getTerminator();
  forEachTrip(
      m,
      rangesOf(scalarsOf(m, op.getLowerBound()),
               scalarsOf(m, op.getUpperBound()), scalarsOf(m, op.getStep())),
      [&](Data counters) {
        for (auto [i, part] : llvm::enumerate(m.run(op.getRegion(), counters)))
          totals[i] = m.run(reduce->getRegion(i), {totals[i], part})[0];
      });
  m.set(op.getResults(), totals);
}

/// The ops in the terminator update the shared block arguments.
void runForall(Machine &m, ForallOp op) {
  Data shared = m.get(op.getOutputs());
  forEachTrip(m,
              rangesOf(scalarsOf(m, op.getMixedLowerBound()),
                       scalarsOf(m, op.getMixedUpperBound()),
                       scalarsOf(m, op.getMixedStep())),
              [&](Data arguments) {
                arguments.append(shared);
                m.run(op.getRegion(), arguments);
                for (Operation &update : op.getTerminator().getYieldingOps())
                  if (!OpTable::get().run(m, &update))
                    m.unsupported(update.getName().getStringRef());
                shared = m.get(op.getRegionOutArgs());
              });
  m.set(op.getResults(), shared);
}

} // namespace

void addSCFOps(OpTable &table) {
  table.add<IfOp>(runIf);
  table.add<IndexSwitchOp>(runSwitch);
  table.add<ForOp>(runFor);
  table.add<WhileOp>(runWhile);
  table.add<ParallelOp>(runParallel);
  table.add<ForallOp>(runForall);
  table.add<ExecuteRegionOp>([](Machine &m, ExecuteRegionOp op) {
    m.set(op.getResults(), m.run(op.getRegion()));
  });
}

} // namespace firfuzz
