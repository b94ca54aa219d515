#include "passes/abstract-result/Callees.h"
#include "passes/abstract-result/Storage.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace firfuzz::abstract_result {

static bool isArgument(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  return argument && argument.getOwner()->isEntryBlock() &&
         isa<func::FuncOp>(argument.getOwner()->getParentOp());
}

static bool isLocal(Value value) {
  return isa_and_nonnull<fir::AllocaOp, fir::AllocMemOp>(value.getDefiningOp());
}

/// Whether two results of baseOf() are different objects.
static bool areDistinct(Value a, Value b) {
  if (isLocal(b))
    std::swap(a, b);
  auto global = b.getDefiningOp<fir::AddrOfOp>();
  if (isLocal(a))
    return a != b && (isLocal(b) || global || isArgument(b));
  auto other = a.getDefiningOp<fir::AddrOfOp>();
  return global && other && global.getSymbol() != other.getSymbol();
}

bool Callees::cannotSee(Operation *call, Value address) {
  Value buffer = baseOf(address);
  return llvm::all_of(call->getOperands(),
                      [&](Value argument) {
                        return !holdsAddress(argument.getType()) ||
                               areDistinct(baseOf(argument), buffer);
                      }) &&
         isSealed(call, /*depth=*/0);
}

Operation *Callees::lookUp(Operation *from, SymbolRefAttr name) {
  Operation *table = SymbolTable::getNearestSymbolTable(from);
  return table && root->isAncestor(table) ? symbols.lookupSymbolIn(table, name)
                                          : nullptr;
}

bool Callees::isSealed(Operation *call, unsigned depth) {
  // Bounds the stack. Callees that write a result without help are shallow.
  constexpr unsigned maxDepth = 16;
  auto direct = dyn_cast<CallOpInterface>(call);
  auto name =
      direct ? dyn_cast<SymbolRefAttr>(direct.getCallableForCallee()) : nullptr;
  auto callee =
      name ? dyn_cast_or_null<func::FuncOp>(lookUp(call, name)) : nullptr;
  if (!callee || callee.isExternal() || depth > maxDepth)
    return false;
  // A recursive call finds this `false`.
  if (auto [known, isNew] = sealed.try_emplace(callee, false); !isNew)
    return known->second;
  WalkResult result = callee.getBody().walk([&](Operation *op) {
    return keepsSeal(op, depth) ? WalkResult::advance()
                                : WalkResult::interrupt();
  });
  return sealed[callee] = !result.wasInterrupted();
}

bool Callees::isOwn(Value address) {
  Value base = baseOf(address);
  if (isLocal(base) || isArgument(base))
    return true;
  auto symbol = base.getDefiningOp<fir::AddrOfOp>();
  auto global =
      symbol
          ? dyn_cast_or_null<fir::GlobalOp>(lookUp(symbol, symbol.getSymbol()))
          : nullptr;
  return global && global.getConstant();
}

bool Callees::keepsSeal(Operation *op, unsigned depth) {
  auto usesOwnMemory = [&] {
    return llvm::all_of(op->getOperands(), [&](Value operand) {
      return !holdsAddress(operand.getType()) || isOwn(operand);
    });
  };
  if (isa<CallOpInterface>(op))
    return usesOwnMemory() && isSealed(op, depth + 1);
  // A descriptor may be read through its address by the last three.
  if (isa<fir::LoadOp, fir::StoreOp, fir::SaveResultOp, fir::CopyOp,
          fir::FreeMemOp, LLVM::MemmoveOp, LLVM::MemcpyOp, LLVM::MemsetOp,
          fir::CoordinateOp, fir::ArrayCoorOp, fir::BoxRankOp>(op))
    return usesOwnMemory();
  return isa<fir::AllocaOp, fir::AllocMemOp, fir::DeclareOp, fir::DummyScopeOp,
             fir::IfOp, fir::DoLoopOp, fir::IterWhileOp, LLVM::StackSaveOp,
             LLVM::StackRestoreOp>(op) ||
         (op->getNumRegions()
              ? op->hasTrait<OpTrait::HasRecursiveMemoryEffects>()
              : isMemoryEffectFree(op));
}

} // namespace firfuzz::abstract_result
