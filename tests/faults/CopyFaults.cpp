// Faults in the copies that the rewrite makes where it cannot share storage.

#include "tests/faults/Sites.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace firfuzz {

static bool dropCopy(Site &site) {
  site.op->erase();
  return true;
}

static bool reverseCopy(Site &site) {
  Value first = site.op->getOperand(0);
  site.op->setOperand(0, site.op->getOperand(1));
  site.op->setOperand(1, first);
  return true;
}

/// Copies `extra` elements more than an array of constant size has.
static bool resize(Site &site, int64_t extra) {
  auto copy = dyn_cast<fir::CopyOp>(site.op);
  auto array = dyn_cast<fir::SequenceType>(site.result);
  if (!copy || !array || llvm::is_contained(array.getShape(), 0))
    return false;
  abstract_result::Size size{array.getElementType(),
                             int64_t(array.getConstantArraySize()) + extra};
  site.builder.copy(copy.getSource(), copy.getDestination(),
                    site.builder.bytes(size, copy.getSource()));
  copy.erase();
  return true;
}

static bool countElementsAsBytes(Site &site) {
  auto copy = dyn_cast<LLVM::MemmoveOp>(site.op);
  if (!copy)
    return false;
  auto bytes = copy.getLen().getDefiningOp()->getOperand(0);
  auto product = bytes.getDefiningOp<arith::MulIOp>();
  copy.getLenMutable().set(
      site.builder.convert(product.getRhs(), copy.getLen().getType()));
  return true;
}

/// The callee gets the final buffer although it can reach that another way.
static bool shareBuffer(Site &site) {
  auto copy = dyn_cast<fir::CopyOp>(site.op);
  auto call = dyn_cast_or_null<fir::CallOp>(site.op->getPrevNode());
  if (!copy || !call || !llvm::is_contained(call.getArgs(), copy.getSource()))
    return false;
  site.builder.moveBefore(call);
  call->replaceUsesOfWith(
      copy.getSource(),
      site.builder.reference(copy.getDestination(), site.result));
  copy.erase();
  return true;
}

void addCopyFaults(std::vector<Fault> &faults) {
  llvm::append_range(
      faults,
      std::initializer_list<Fault>{
          {"copy-dropped", atCopies(dropCopy)},
          {"copy-reversed", atCopies(reverseCopy)},
          {"copy-short", atCopies([](Site &site) { return resize(site, -1); })},
          {"copy-long", atCopies([](Site &site) { return resize(site, 1); })},
          {"copy-counts-elements", atCopies(countElementsAsBytes)},
          {"reachable-buffer-shared", atCopies(shareBuffer)},
      });
}

} // namespace firfuzz
