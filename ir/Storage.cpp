#include "ir/Storage.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;

namespace firfuzz {

bool isAddress(Type type) {
  return fir::isa_ref_type(type) ||
         isa<fir::BaseBoxType, fir::BoxCharType>(type);
}

bool isAggregate(Type type) {
  return isa<fir::SequenceType, fir::RecordType, fir::BaseBoxType>(type);
}

Value returnedAggregate(Operation *op) {
  if (!isa<func::ReturnOp, gpu::ReturnOp>(op) || !op->getNumOperands() ||
      !isAggregate(op->getOperand(0).getType()))
    return {};
  return op->getOperand(0);
}

Value viewedBy(Value value) {
  Operation *op = value.getDefiningOp();
  if (!isa_and_nonnull<fir::ConvertOp, fir::DeclareOp, fir::VolatileCastOp,
                       fir::CoordinateOp, fir::ArrayCoorOp, fir::EmboxOp,
                       fir::ReboxOp, fir::BoxAddrOp, fir::EmboxCharOp,
                       fir::UnboxCharOp, fir::EmboxProcOp>(op))
    return {};
  return op->getOperand(0);
}

Value storageOf(Value address) {
  // Where a block is unreachable, a value may be a view of itself.
  llvm::SmallDenseSet<Value> visited;
  while (viewedBy(address) && visited.insert(address).second)
    address = viewedBy(address);
  return address;
}

} // namespace firfuzz
