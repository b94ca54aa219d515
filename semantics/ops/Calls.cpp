// Direct, indirect and dispatched calls, and the addresses of symbols.

#include "semantics/interpreter/Execution.h"
#include "semantics/interpreter/Marshalling.h"
#include "semantics/ops/FastMath.h"
#include "semantics/runtime/Closures.h"
#include "semantics/runtime/Events.h"
#include "semantics/runtime/Unknowns.h"

using namespace mlir;
using namespace firfuzz::semantics;

namespace firfuzz {

static StringAttr topLevelName(Machine &m, SymbolRefAttr symbol) {
  if (!symbol.getNestedReferences().empty())
    m.unsupported("a nested symbol");
  return symbol.getRootReference();
}

static Scalar addressOf(Machine &m, SymbolRefAttr name) {
  Execution &e = m.execution;
  Operation *symbol = e.program.lookup(topLevelName(m, name));
  if (!symbol)
    m.unsupported("a symbol that is no function or global");
  Scalar pointer = pointerTo(e.scenario.blockOf(symbol));
  pointer.namedAtDepth = e.depth;
  return pointer;
}

template <typename Op>
static CallSite siteOf(Op op) {
  return {op.getArgs(), op.getResultTypes(),
          isBindC(op.getProcedureAttrsAttr()),
          declaresPure(op.getProcedureAttrsAttr())};
}

static void call(Machine &m, fir::CallOp op) {
  CallSite site = siteOf(op);
  if (SymbolRefAttr callee = op.getCalleeAttr()) {
    m.set(op.getResults(), m.execution.call(topLevelName(m, callee), site));
  } else {
    Scalar pointer = m.scalar(site.arguments.front());
    site.arguments = site.arguments.drop_front();
    m.set(op.getResults(), m.execution.call(pointer, site));
  }
  applyFastMathToResult(m, op);
}

static void dispatch(Machine &m, fir::DispatchOp op) {
  Execution &e = m.execution;
  Scalar type = Descriptor::of(m, op.getObject()).derivedType;
  m.undefinedIf(type.poison || Term::boolean(!type.block),
                "dispatch on an object without a derived type");
  if (std::optional<uint32_t> position = op.getPassArgPos()) {
    Value passed = op.getArgs()[*position];
    if (!isa<fir::BaseBoxType>(passed.getType()) ||
        Descriptor::of(m, passed).derivedType.block != type.block)
      m.undefined("dispatch that passes another object");
  }
  CallSite site = siteOf(op);
  if (StringAttr procedure = e.program.bindingOf(e.scenario.typeOf(type.block),
                                                 op.getMethodAttr()))
    return m.set(op.getResults(), e.call(procedure, site));
  // The table is in another module.
  m.set(op.getResults(),
        callUnmarshalled(e, {op.getMethodAttr(), type.block}, site));
}

void addCallOps(OpTable &table) {
  table.add<fir::CallOp>(call);
  table.add<fir::DispatchOp>(dispatch);
  table.add<func::CallOp>([](Machine &m, func::CallOp op) {
    // It cannot say BIND(C), so it follows its callee.
    StringAttr name = op.getCalleeAttr().getAttr();
    auto callee =
        dyn_cast_or_null<func::FuncOp>(m.execution.program.lookup(name));
    m.set(op.getResults(),
          m.execution.call(name, {op.getOperands(), op.getResultTypes(),
                                  callee && isBindC(callee)}));
  });
  table.add<func::CallIndirectOp>([](Machine &m, func::CallIndirectOp op) {
    Scalar callee = m.scalar(op.getCallee());
    m.set(op.getResults(), m.execution.call(callee, {op.getCalleeOperands(),
                                                     op.getResultTypes()}));
  });
  table.add<LLVM::AddressOfOp>([](Machine &m, LLVM::AddressOfOp op) {
    m.set(op, addressOf(m, op.getGlobalNameAttr()));
  });
  table.add<fir::UnreachableOp>([](Machine &m, fir::UnreachableOp) {
    Execution &e = m.execution;
    if (!e.expected && e.lastExternalCall == e.stepsLeft + 1)
      throw Ending{Ending::Exit};
    m.undefined("unreachable code");
  });

  table.add<fir::AddrOfOp>([](Machine &m, fir::AddrOfOp op) {
    m.set(op, addressOf(m, op.getSymbol()));
  });
  table.add<func::ConstantOp>([](Machine &m, func::ConstantOp op) {
    m.set(op, addressOf(m, op.getValueAttr()));
  });
  table.add<fir::UnboxProcOp>([](Machine &m, fir::UnboxProcOp op) {
    Scalar procedure = m.scalar(op.getBoxproc());
    if (procedure.block && !isShared(procedure.block))
      m.unsupported("a host");
    m.set(op.getResult(0), procedure);
    m.set(op.getResult(1), Scalar{.bits = Term::zero(64), .unspecified = true});
  });
  table.add<fir::EmboxProcOp>([](Machine &m, fir::EmboxProcOp op) {
    if (!op.getHost())
      return m.set(op, m.get(op.getFunc()));
    Execution &e = m.execution;
    Scalar closure =
        e.memory.allocate(BlockKind::Stack, e.layouts.integer(8), closureSize);
    makeClosure(e, closure, m.scalar(op.getFunc()), m.scalar(op.getHost()));
    m.set(op, closure);
  });
}

} // namespace firfuzz
