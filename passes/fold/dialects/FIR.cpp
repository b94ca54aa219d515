// Partial folders for FIR.

#include "passes/fold/PartialFolders.h"
#include "passes/fold/Regions.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIRType.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace firfuzz {

/// The extent that `embox` stores for `dimension`, if it is an operand as is.
static Value emboxedExtent(fir::EmboxOp embox, uint64_t dimension) {
  if (!embox.getShape() || embox.getSlice())
    return nullptr;
  std::vector<Value> extents;
  if (auto shape = embox.getShape().getDefiningOp<fir::ShapeOp>())
    llvm::append_range(extents, shape.getExtents());
  if (auto shape = embox.getShape().getDefiningOp<fir::ShapeShiftOp>())
    llvm::append_range(extents, shape.getExtents());
  if (dimension >= extents.size() || !extents[dimension].getType().isIndex())
    return nullptr;
  return extents[dimension];
}

/// The extent that the type of `box` has for `dimension`. That of a pointer or
/// an allocatable does not count, as it may be without a target.
static Attribute staticExtent(Value box, uint64_t dimension) {
  auto array = dyn_cast<fir::SequenceType>(
      cast<fir::BaseBoxType>(box.getType()).getEleTy());
  if (!array || dimension >= array.getDimension() ||
      array.getShape()[dimension] == fir::SequenceType::getUnknownExtent())
    return nullptr;
  return Builder(box.getContext()).getIndexAttr(array.getShape()[dimension]);
}

static OpFoldResults foldBoxDims(fir::BoxDimsOp op) {
  APInt constant;
  if (!matchPattern(op.getDim(), m_ConstantInt(&constant)) ||
      constant.isNegative())
    return failure();
  uint64_t dimension = constant.getLimitedValue();
  // extent(embox(p, shape(n))) = n
  if (auto embox = op.getVal().getDefiningOp<fir::EmboxOp>())
    return {nullptr, emboxedExtent(embox, dimension), nullptr};
  // extent(b : box<array<c x T>>) = c
  return {nullptr, staticExtent(op.getVal(), dimension), nullptr};
}

// unboxchar(emboxchar(p, n)) = p, n, each where its type stays
static OpFoldResults foldUnboxChar(fir::UnboxCharOp op) {
  auto embox = op.getBoxchar().getDefiningOp<fir::EmboxCharOp>();
  if (!embox)
    return failure();
  OpFoldResults fold(op);
  if (embox.getMemref().getType() == op.getType(0))
    fold.replace(0, embox.getMemref());
  // A boxchar keeps 64 bits of the length.
  Type length = embox.getLen().getType();
  if (length == op.getType(1) &&
      (length.isIndex() ||
       (length.isInteger() && length.getIntOrFloatBitWidth() <= 64)))
    fold.replace(1, embox.getLen());
  return fold;
}

// procedure(unboxproc(emboxproc(f))) = f, unless it needs a host
static OpFoldResults foldUnboxProc(fir::UnboxProcOp op) {
  auto embox = op.getBoxproc().getDefiningOp<fir::EmboxProcOp>();
  if (embox && !embox.getHost() && embox.getFunc().getType() == op.getType(0))
    return {embox.getFunc(), nullptr};
  return failure();
}

// if { result x } else { result x } = x
static OpFoldResults foldIf(fir::IfOp op) { return foldCommonYields(op); }

// do_loop (p = x) { result p } = x
static OpFoldResults foldDoLoop(fir::DoLoopOp op) {
  return foldUnchangedIterArgs(op, op.getInitArgs());
}

// iterate_while (p = x) { result p } = x, and so for the flag
static OpFoldResults foldIterateWhile(fir::IterWhileOp op) {
  return foldUnchangedIterArgs(op, op.getIterOperands());
}

void addFIRFolders(PartialFolders &folders) {
  folders.add(foldBoxDims);
  folders.add(foldUnboxChar);
  folders.add(foldUnboxProc);
  folders.add(foldIf);
  folders.add(foldDoLoop);
  folders.add(foldIterateWhile);
}

} // namespace firfuzz
