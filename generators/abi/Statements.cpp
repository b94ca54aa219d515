// A body's scopes, statements and conditions.

#include "generators/abi/Body.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using Predicate = arith::CmpIPredicate;

namespace firfuzz::abigen {

/// Deeper statements multiply the paths and add no new kind of program.
static constexpr unsigned maxDepth = 2;
/// Past this, a unit gets only the statements that it needs.
static constexpr unsigned maxOps = 120;

Body::Body(Unit &unit, Block *entry)
    : Emitter(unit, entry), swarm(unit.swarm), choices(swarm.choices),
      types(unit.types), lastConstant(unit.ops) {}

void Body::implement(const Procedure &procedure) {
  self = &procedure;
  const Signature &signature = *procedure.signature;
  bindParameters(signature);
  if (signature.result && signature.result != i64)
    result = makeResult(signature.result, controlParameter);

  scoped([&] {
    for (auto [parameter, value] :
         llvm::zip(signature.parameters, entry->getArguments()))
      if (parameter.kind == Parameter::AssumedShape)
        inspect(value, /*opaque=*/false);
    // Each level shifts a bit out, so there are at most two.
    if (swarm.use({CallRecursive, bool(controlParameter)}))
      branch(compare(Predicate::ne, controlBits(control(), 3), 0), [&] {
        call(procedure, make<arith::AddIOp>(control(), control()));
      });
    if (!unit.procedures.empty()) {
      if (choices.flip())
        statement();
      if (!unit.procedures.back().called)
        callStatement();
      if (swarm.use(ContainerParallel))
        parallelRegion();
    }
    statements();
  });
  emitReturn(/*early=*/false);
}

void Body::bindParameters(const Signature &signature) {
  Value dummyScope;
  for (auto [parameter, value] :
       llvm::zip(signature.parameters, entry->getArguments())) {
    switch (parameter.kind) {
    case Parameter::Control:
      controlParameter = value;
      integers.push_back(value);
      break;
    case Parameter::ByValue:
      if (isAggregate(parameter.type))
        aggregates.push_back(value);
      else
        integers.push_back(value);
      break;
    case Parameter::ByReference:
    case Parameter::Target: {
      Variable variable = describe(fir::unwrapRefType(parameter.type));
      variable.address = value;
      variable.shared = parameter.kind == Parameter::Target;
      if (!dummyScope && !swarm.enabled(StorageUndeclared))
        dummyScope = make<fir::DummyScopeOp>();
      declare(variable,
              variable.shared ? fir::FortranVariableFlagsEnum::target
                              : fir::FortranVariableFlagsEnum::None,
              dummyScope);
      variables.push_back(variable);
      break;
    }
    case Parameter::Object:
      variables.push_back({types.base(), make<fir::BoxAddrOp>(value)});
      break;
    case Parameter::AssumedShape:
      break;
    }
  }
}

void Body::scoped(Action fill) {
  size_t outerVariables = variables.size(), outerIntegers = integers.size(),
         outerUnobserved = unobserved.size(), outerCleanups = cleanups.size();
  fill();

  while (variables.size() > outerVariables)
    observe(variables.pop_back_val());
  if (unobserved.size() > outerUnobserved) {
    // An odd factor loses nothing of what came before.
    Value address = addressOf(unit.digest());
    Value digest = load(address);
    for (Value value : llvm::drop_begin(unobserved, outerUnobserved)) {
      digest = make<arith::MulIOp>(digest, constant(i64, 3));
      digest = make<arith::AddIOp>(digest, value);
    }
    store(digest, address);
  }
  unobserved.truncate(outerUnobserved);
  integers.truncate(outerIntegers);
  while (cleanups.size() > outerCleanups)
    cleanups.pop_back_val()();
}

void Body::scopedCall() {
  scoped([&] { callStatement(); });
}

void Body::statements() {
  for (unsigned count = choices.below(3); count && unit.ops < maxOps; --count)
    statement();
}

void Body::statement() {
  bool canCall = !unit.procedures.empty();
  bool canNest = depth < maxDepth && unit.ops < maxOps;
  bool canJump = canNest && allowsBlocks();
  llvm::SaveAndRestore nested(depth, depth + 1);
  auto inner = [&] { statement(); };
  auto any = [](const Variable &variable) { return !variable.temporary; };

  if (swarm.use({CallInlined, canNest}, 3))
    return inlinedCall();
  bool canReturn = canJump && self && (!result || mayCopy(result->type));
  if (swarm.use({ReturnEarly, canReturn}, 3))
    return emitExitIf(condition(), [&] { emitReturn(/*early=*/true); });

  switch (swarm.choose({StatementUpdate,
                        {StatementStop, canJump},
                        {StatementSwitch, canJump},
                        {StatementBranch, canNest},
                        {StatementCall, canCall},
                        {StatementLoop, canNest},
                        {StatementCall, canCall},
                        StatementAssign})) {
  case StatementCall:
    if (depth > 1)
      swarm.record(counter ? CallInLoop : CallInBranch);
    return callStatement();
  case StatementBranch:
    if (choices.oneIn(3))
      return branch(condition(), inner, inner);
    return branch(condition(), inner);
  case StatementLoop: {
    Value trips = swarm.use(ControlVariableTrips)
                      ? convert(indexType, controlBits(control(), 3))
                      : index(choices.pick({2, 3, 1}));
    loop(trips, [&](Value, Values &) { statement(); });
    return;
  }
  case StatementSwitch:
    return switchStatement();
  case StatementStop:
    return stopStatement();
  case StatementAssign:
    if (auto to = findVariable([&](const Variable &variable) {
          return any(variable) && isPlain(variable.type);
        })) {
      auto from = findVariable([&](const Variable &variable) {
        return variable.type == to->type && variable.address != to->address;
      });
      return from ? assign(*from, access(*to)) : define(*to);
    }
    [[fallthrough]];
  default:
    if (swarm.use(GlobalVariable, 3))
      return update(global(types.aggregate()));
    if (auto variable = findVariable(any))
      return update(*variable);
    note(integer());
  }
}

/// A computed GO TO.
void Body::switchStatement() {
  SmallVector<Block *> targets{addBlock(), addBlock(), addBlock()};
  Value selector = controlBits(control(), 3);
  // The case that has no value is the default.
  auto cases = builder.getArrayAttr({builder.getI64IntegerAttr(1),
                                     builder.getI64IntegerAttr(2),
                                     builder.getUnitAttr()});
  auto select = make<fir::SelectOp>(selector, ArrayRef<int64_t>{1, 2}, targets);
  select->setAttr(fir::SelectOp::getCasesAttr(), cases);
  // Each falls through to the next.
  builder.setInsertionPointToEnd(targets.front());
  for (Block *next : llvm::drop_begin(targets)) {
    scoped([&] { statement(); });
    make<cf::BranchOp>(next);
    builder.setInsertionPointToEnd(next);
  }
}

void Body::stopStatement() {
  int64_t fatal = choices.between(-3, -1);
  emitExitIf(compare(Predicate::eq, control(), fatal), [&] {
    Type code = builder.getI32Type(), flag = builder.getI1Type();
    Value no = constant(flag, 0);
    make<fir::CallOp>(
        unit.external("_FortranAStopStatement", {code, flag, flag}),
        ValueRange{constant(code, 1), no, no});
    make<fir::UnreachableOp>();
  });
}

void Body::parallelRegion() {
  OpBuilder::InsertionGuard guard(builder);
  auto parallel = make<omp::ParallelOp>();
  builder.createBlock(&parallel.getRegion());
  // One thread does the work, so that there is no race.
  auto master = make<omp::MasterOp>();
  make<omp::TerminatorOp>();
  Body inside(unit, &master.getRegion().emplaceBlock());
  inside.scopedCall();
  inside.make<omp::TerminatorOp>();
}

void Body::branch(Value condition, Action then, Action otherwise) {
  auto first = [&] { scoped(then); };
  auto second = [&] { scoped(otherwise); };
  emitIf(swarm.use(ControlStructured), condition, first,
         otherwise ? Action(second) : nullptr);
}

Body::Values Body::loop(Value trips, LoopBody body, ValueRange carried) {
  return emitLoop(swarm.use(ControlStructured), trips, carried,
                  [&](Value index, Values &values) {
                    llvm::SaveAndRestore inLoop(counter, index);
                    scoped([&] { body(index, values); });
                  });
}

Value Body::either(Value first, Value second) {
  Value test = condition();
  if (choices.flip())
    return emitJoin(swarm.use(ControlStructured), test, first, second);
  return make<arith::SelectOp>(test, first, second);
}

Value Body::control() {
  return controlParameter ? controlParameter : constant(i64, choices.below(4));
}

Value Body::controlBits(Value control, int64_t mask) {
  return make<arith::AndIOp>(control, constant(i64, mask));
}

Value Body::condition() {
  if (counter && choices.flip())
    return compare(Predicate::eq, counter, choices.below(2));
  if (choices.oneIn(4))
    return compare(Predicate::sgt, control(), 0);
  Value tested = control();
  return compare(Predicate::ne, controlBits(tested, choices.pick({1, 2})), 0);
}

} // namespace firfuzz::abigen
