#include "semantics/memory/MemRefGlobals.h"
#include "semantics/interpreter/Execution.h"
#include "semantics/ops/Lanewise.h"

using namespace mlir;

namespace firfuzz::semantics {

Type storageOf(memref::GlobalOp global) {
  MemRefType type = global.getType();
  if (!type.getLayout().isIdentity() ||
      !type.getElementType().isIntOrIndexOrFloat())
    throw Ending{Ending::Unsupported, "this type of memref.global"};
  return fir::SequenceType::get({type.getNumElements()}, type.getElementType());
}

std::optional<ArrayRef<Byte>>
constantContents(Scenario &scenario, LoadedModule &program, StringAttr name) {
  auto global = dyn_cast_or_null<memref::GlobalOp>(program.lookup(name));
  ElementsAttr value = global ? global.getConstantInitValue() : nullptr;
  if (!value)
    return std::nullopt;
  Execution execution(scenario, program, nullptr, Abi::Unchanged);
  return scenario.cells.bytesOf(constantOf(execution.machine, value),
                                scenario.layouts.of(value.getType()));
}

} // namespace firfuzz::semantics
