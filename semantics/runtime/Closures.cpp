#include "semantics/runtime/Closures.h"
#include "semantics/interpreter/Lowering.h"

using namespace mlir;

namespace firfuzz::semantics {

void makeClosure(Execution &e, const Scalar &storage, const Scalar &procedure,
                 const Scalar &host) {
  Bytes bytes = e.memory.write(storage, closureSize);
  e.cells.encode(procedure, &bytes[0]);
  e.cells.encode(host, &bytes[8]);
  e.memory.at(storage.block).isClosure = true;
  // Whoever calls it may change the host's variables, but not where they are.
  for (BlockId block : {storage.block, host.block})
    if (block && !isShared(block))
      e.memory.at(block).isReadOnly = true;
}

Data callClosure(Execution &e, const Scalar &closure, const CallSite &site) {
  ArrayRef<Byte> bytes = e.memory.read(closure, closureSize);
  BlockId procedure = e.cells.decode(&bytes[0], 64).block;
  auto callee = dyn_cast_or_null<FunctionOpInterface>(
      isShared(procedure)
          ? e.program.lookup(e.scenario.originOf(procedure).symbol)
          : nullptr);
  if (!callee || callee.isExternal())
    e.machine.unsupported("a host for a procedure that has no body");
  ArrayRef<Dummy> dummies = e.program.dummiesOf(callee);
  size_t host = llvm::find_if(dummies, std::mem_fn(&Dummy::isHostTuple)) -
                dummies.begin();
  if (host > site.arguments.size() || host == dummies.size())
    e.machine.undefined("call that disagrees with its callee's signature");
  SmallVector<Type> types(site.arguments.getTypes());
  types.insert(types.begin() + host, callee.getArgumentTypes()[host]);
  Data arguments = e.machine.get(site.arguments);
  arguments.insert(arguments.begin() + host, e.cells.decode(&bytes[8], 64));
  return enterAs(e, callee, types, site.results, arguments);
}

} // namespace firfuzz::semantics
