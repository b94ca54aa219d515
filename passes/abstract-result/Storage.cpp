#include "passes/abstract-result/Storage.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace firfuzz::abstract_result {

bool holdsAddress(Type type) {
  return fir::isa_ref_type(type) ||
         isa<fir::BaseBoxType, fir::BoxCharType, LLVM::LLVMPointerType>(type);
}

/// Whether the first result of `op` is the address in its first operand.
static bool retypes(Operation *op) {
  return isa<fir::ConvertOp, fir::DeclareOp, fir::VolatileCastOp>(op) &&
         holdsAddress(op->getOperand(0).getType()) &&
         holdsAddress(op->getResult(0).getType());
}

/// Whether the first result of `op` points into what its first operand does.
static bool derives(Operation *op) {
  return retypes(op) ||
         isa<fir::CoordinateOp, fir::ArrayCoorOp, fir::EmboxOp, fir::ReboxOp,
             fir::BoxAddrOp, fir::EmboxCharOp, fir::UnboxCharOp>(op);
}

static Value traceBack(Value address, Value (*previous)(Operation *)) {
  // Keeps the pass linear, and ends the cycles that unreachable code may have.
  constexpr unsigned maxSteps = 256;
  for (unsigned step = 0; step < maxSteps; ++step) {
    Operation *op = address.getDefiningOp();
    Value earlier = op ? previous(op) : Value();
    if (!earlier)
      break;
    address = earlier;
  }
  return address;
}

/// Whether `op` keeps the address in its operand, in whatever form.
static bool preserves(Operation *op) {
  auto isWide = [](Type type) {
    return holdsAddress(type) || type.isIndex() || type.isInteger(64);
  };
  if (auto convert = dyn_cast<fir::ConvertOp>(op))
    return isWide(convert.getValue().getType()) && isWide(convert.getType());
  if (auto box = dyn_cast<fir::EmboxOp>(op))
    return !box.getSlice();
  return retypes(op) || isa<fir::BoxAddrOp>(op);
}

/// What the last write before `load` stored, if that was to the same address.
static Value justStored(fir::LoadOp load) {
  Operation *op = load->getPrevNode();
  for (unsigned gap = 0; op && gap < maxGap; op = op->getPrevNode(), ++gap) {
    auto store = dyn_cast<fir::StoreOp>(op);
    if (store && store.getMemref() == load.getMemref() &&
        !fir::isa_volatile_type(load.getMemref().getType()))
      return store.getValue();
    if (op->getNumRegions() || mayWrite(op))
      break;
  }
  return {};
}

static Value sameAddress(Operation *op) {
  if (auto load = dyn_cast<fir::LoadOp>(op))
    return holdsAddress(load.getType()) ? justStored(load) : Value();
  return preserves(op) ? op->getOperand(0) : Value();
}

Value originOf(Value address) { return traceBack(address, sameAddress); }

Value baseOf(Value address) {
  return traceBack(address, [](Operation *op) {
    return derives(op) ? op->getOperand(0) : Value();
  });
}

bool mayWrite(Operation *op) {
  if (isa<fir::FreeMemOp, LLVM::StackSaveOp, LLVM::StackRestoreOp,
          fir::DummyScopeOp>(op))
    return false;
  return hasUnknownEffects(op) || hasEffect<MemoryEffects::Write>(op);
}

bool mayRelease(Operation *op) {
  return hasUnknownEffects(op) || hasEffect<MemoryEffects::Free>(op) ||
         isa<LLVM::StackRestoreOp>(op);
}

bool isInert(Operation *op) {
  return isa<fir::ConvertOp, fir::DeclareOp, fir::ShapeOp, fir::ShapeShiftOp,
             fir::AddrOfOp>(op) ||
         (!op->getNumRegions() && isPure(op));
}

/// Whether `op` uses the memory it is given and then forgets the address.
static bool borrows(Operation *op) {
  if (isa<fir::CopyOp, LLVM::MemmoveOp, LLVM::MemcpyOp, LLVM::MemsetOp>(op))
    return true;
  auto call = dyn_cast<fir::CallOp>(op);
  if (!call || !call.getCalleeAttr())
    return false;
  StringRef name = call.getCalleeAttr().getLeafReference();
  return name.consume_front("_FortranA") &&
         (name.starts_with("Assign") || name.starts_with("Destroy") ||
          name.starts_with("Initialize") || name.starts_with("ioOutput"));
}

static Uses collectUses(Operation *allocation) {
  Uses uses;
  SmallVector<Value> addresses{allocation->getResult(0)};
  while (!addresses.empty()) {
    for (OpOperand &use : addresses.pop_back_val().getUses()) {
      Operation *user = use.getOwner();
      unsigned operand = use.getOperandNumber();
      if (isa<fir::LoadOp, fir::BoxDimsOp, fir::BoxEleSizeOp>(user))
        continue;
      if (operand == 0 && derives(user))
        addresses.push_back(user->getResult(0));
      else if (isa<fir::FreeMemOp>(user))
        uses.frees.push_back(user);
      else if (isa<fir::StoreOp, fir::SaveResultOp>(user) ? operand == 1
                                                          : borrows(user))
        uses.writes.push_back(user);
      else
        uses.escapes.push_back(user);
    }
  }
  return uses;
}

Storage::Summary &Storage::summarize(Operation *allocation) {
  std::unique_ptr<Summary> &summary = summaries[allocation];
  if (!summary)
    summary = std::make_unique<Summary>(collectUses(allocation));
  return *summary;
}

Storage::Times Storage::timesOf(Operation *allocation) {
  Summary &summary = summarize(allocation);
  if (summary.times)
    return *summary.times;
  Times &times = summary.times.emplace();
  unsigned allocated = timeline.at(allocation).index;
  for (Operation *op : summary.uses.escapes) {
    Moment escape = timeline.at(op);
    times.firstEscape = std::min(times.firstEscape, escape.earliest);
    if (escape.index > allocated)
      times.nextEscape = std::min(times.nextEscape, escape.index);
  }
  for (Operation *op : summary.uses.writes)
    times.lastWrite = std::max(times.lastWrite, timeline.at(op).latest);
  return times;
}

bool Storage::isPrivateUntil(Operation *allocation, Operation *op) {
  if (usesOf(allocation).escapes.empty())
    return true;
  Times times = timesOf(allocation);
  // Within one block, each trip of a loop has an allocation of its own.
  bool sameBlock = allocation->getBlock() == op->getBlock();
  return (sameBlock ? times.nextEscape : times.firstEscape) >
         timeline.at(op).index;
}

bool Storage::isFinalAt(Operation *allocation, Operation *op) {
  return usesOf(allocation).escapes.empty() &&
         timesOf(allocation).lastWrite < timeline.at(op).index;
}

} // namespace firfuzz::abstract_result
