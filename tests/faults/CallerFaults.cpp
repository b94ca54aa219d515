// Faults in what a caller does with the call and its buffer.

#include "tests/faults/Sites.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace firfuzz {

using abstract_result::isDynamic;

static bool dropCall(Site &site) {
  site.op->erase();
  return true;
}

static bool repeatCall(Site &site) {
  site.builder.clone(*site.op);
  return true;
}

static bool passOtherBuffer(Site &site) {
  if (isDynamic(site.result))
    return false;
  site.buffer().set(site.builder.allocate(site.result));
  return true;
}

static bool passFreedBuffer(Site &site) {
  if (isDynamic(site.result) || isa<fir::BaseBoxType>(site.result))
    return false;
  Value target = site.buffer().get();
  Value memory = fir::AllocMemOp::create(site.builder, site.result);
  Value buffer = site.builder.reference(memory, site.result);
  site.buffer().set(buffer);
  site.builder.setInsertionPointAfter(site.op);
  fir::FreeMemOp::create(site.builder, memory);
  site.builder.copy(buffer, target);
  return true;
}

static bool leakTemporary(Site &site) {
  if (isDynamic(site.result) || isa<fir::BaseBoxType>(site.result))
    return false;
  Value target = site.buffer().get();
  Value buffer = site.builder.reference(
      fir::AllocMemOp::create(site.builder, site.result), site.result);
  site.buffer().set(buffer);
  site.builder.setInsertionPointAfter(site.op);
  site.builder.copy(buffer, target);
  return true;
}

static bool swapArguments(Site &site) {
  auto arguments =
      site.op->getOpOperands().drop_front(site.buffer().getOperandNumber() + 1);
  for (auto [i, first] : llvm::enumerate(arguments))
    for (OpOperand &second : arguments.drop_front(i + 1)) {
      Value a = first.get(), b = second.get();
      if (a == b || a.getType() != b.getType())
        continue;
      first.set(b);
      second.set(a);
      return true;
    }
  return false;
}

static bool dropPointerResult(Site &site) {
  Value pointer = site.op->getResult(0);
  pointer.replaceAllUsesWith(
      fir::UndefOp::create(site.builder, pointer.getType()));
  return true;
}

static bool truncatePointerResult(Site &site) {
  MemoryBuilder &builder = site.builder;
  Value pointer = site.op->getResult(0);
  builder.setInsertionPointAfter(site.op);
  Value wide = builder.convert(pointer, builder.getI64Type());
  Value narrow = builder.convert(wide, builder.getI32Type());
  pointer.replaceAllUsesExcept(builder.convert(narrow, pointer.getType()),
                               wide.getDefiningOp());
  return true;
}

/// Gives the descriptor of the buffer other extents.
static bool reshape(Site &site,
                    function_ref<void(MutableArrayRef<Value>)> change) {
  auto box = site.buffer().get().getDefiningOp<fir::EmboxOp>();
  auto shape = box && box.getShape()
                   ? box.getShape().getDefiningOp<fir::ShapeOp>()
                   : nullptr;
  if (!shape)
    return false;
  SmallVector<Value> extents(shape.getExtents());
  site.builder.moveBefore(box);
  change(extents);
  box.getShapeMutable().assign(fir::ShapeOp::create(site.builder, extents));
  return !llvm::equal(extents, shape.getExtents());
}

static Value plusOne(MemoryBuilder &builder, Value value) {
  Value one = builder.index(1);
  return arith::AddIOp::create(builder, value,
                               builder.convert(one, value.getType()));
}

static bool swapExtents(Site &site) {
  return reshape(site, [](auto extents) { std::ranges::reverse(extents); });
}

static bool overstateExtent(Site &site) {
  return reshape(site, [&](auto extents) {
    extents.back() = plusOne(site.builder, extents.back());
  });
}

static bool overstateLength(Site &site) {
  auto box = site.buffer().get().getDefiningOp<fir::EmboxOp>();
  if (!box || box.getTypeparams().empty())
    return false;
  site.builder.moveBefore(box);
  box.getTypeparamsMutable()[0].set(
      plusOne(site.builder, box.getTypeparams()[0]));
  return true;
}

/// What the inliner leaves is taken for something a call has done already.
static bool dropSaveWithoutCall(Site &site) {
  auto save = dyn_cast<fir::SaveResultOp>(site.op);
  if (!save || isa_and_nonnull<CallOpInterface, fir::DispatchOp>(
                   save.getValue().getDefiningOp()))
    return false;
  save.erase();
  return true;
}

void addCallerFaults(std::vector<Fault> &faults) {
  llvm::append_range(
      faults,
      std::initializer_list<Fault>{
          {"call-dropped", atCalls(dropCall)},
          {"call-repeated", atCalls(repeatCall)},
          {"wrong-buffer", atCalls(passOtherBuffer)},
          {"temporary-freed-early", atCalls(passFreedBuffer)},
          {"temporary-leaked", atCalls(leakTemporary)},
          {"arguments-swapped", atCalls(swapArguments)},
          {"c-ptr-not-stored", atCalls(dropPointerResult, Passing::Pointer)},
          {"c-ptr-truncated", atCalls(truncatePointerResult, Passing::Pointer)},
          {"buffer-extents-swapped", atCalls(swapExtents), asBox},
          {"buffer-extent-too-large", atCalls(overstateExtent), asBox},
          {"buffer-length-too-large", atCalls(overstateLength), asBox},
          {"inlined-save-dropped", beforePass(dropSaveWithoutCall)},
      });
}

} // namespace firfuzz
