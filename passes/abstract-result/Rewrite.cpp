#include "passes/abstract-result/Rewrite.h"
#include "passes/abstract-result/Joins.h"
#include "passes/abstract-result/Memory.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz::abstract_result {
namespace {

/// Where a flow's value is in memory.
struct Place {
  Value address;
  /// The size of a dynamic temporary.
  Value bytes;
  /// What releasing a dynamic temporary takes.
  Value handle;
  /// How to describe the memory to a callee.
  Value shape;
  SmallVector<Value, 4> lengths;
};

class Rewriter {
public:
  Rewriter(const Plan &plan, const Abi &abi)
      : plan(plan), abi(abi),
        builder(plan.container->getLoc(), plan.container->getContext()) {}

  void run();

private:
  void rewriteSignature();
  void rewriteAddress(Operation *op, Passing passing);
  void rewritePointerReturn(Operation *exit);
  void rewritePointerCall(const Flow &flow);
  void rewriteFlow(const Flow &flow);
  void replaceVariable();

  Place makePlace(const Flow &flow);
  Place makeTemporary(const Flow &flow);
  Place joinPlaces(Value join);
  Size earlySize(const Flow &flow, IRMapping &early);
  void fillByCall(const Flow &flow, const Place &place);
  void write(const Flow &flow, const Place &place, Operation *sink);
  void release(const Flow &flow, const Place &place);
  Operation *cloneCall(Operation *call, Value buffer);

  const Plan &plan;
  const Abi &abi;
  MemoryBuilder builder;
  /// The new first argument, and the address of the buffer that it gives.
  Value hidden, hiddenAddress;
  /// The places of the sources of joins.
  DenseMap<Value, Place> sources;
  Mirror allocatedBytes{builder}, joinedAddress{builder}, joinedBytes{builder};
};

} // namespace

void Rewriter::run() {
  if (plan.passing != Passing::Unchanged)
    rewriteSignature();
  for (auto [op, passing] : plan.addresses)
    rewriteAddress(op, passing);
  if (plan.passing == Passing::Pointer)
    for (Operation *exit : plan.returns)
      rewritePointerReturn(exit);
  for (const Flow &flow : plan.flows) {
    if (flow.passing == Passing::Pointer)
      rewritePointerCall(flow);
    else if (flow.home != Home::Joined)
      rewriteFlow(flow);
  }
  for (const Flow &flow : plan.flows)
    if (flow.home == Home::Joined)
      rewriteFlow(flow);
  if (plan.variable)
    replaceVariable();
  if (hiddenAddress != hidden && hiddenAddress.use_empty())
    hiddenAddress.getDefiningOp()->erase();
}

//===----------------------------------------------------------------------===//
// Functions and their addresses
//===----------------------------------------------------------------------===//

/// Moves the argument attributes of a function or a call up by one, and drops
/// those of the result.
template <typename Op>
static void shiftAttributes(Op op) {
  op.removeResAttrsAttr();
  ArrayAttr old = op.getArgAttrsAttr();
  if (!old)
    return;
  SmallVector<Attribute> shifted{DictionaryAttr::get(op.getContext())};
  llvm::append_range(shifted, old);
  op.setArgAttrsAttr(ArrayAttr::get(op.getContext(), shifted));
}

void Rewriter::rewriteSignature() {
  auto function = cast<FunctionOpInterface>(plan.container);
  auto old = cast<FunctionType>(function.getFunctionType());
  FunctionType type = abi.rewrite(old, plan.passing);
  function.setFunctionTypeAttr(TypeAttr::get(type));
  if (plan.passing == Passing::Pointer)
    return;
  shiftAttributes(function);
  if (function.isExternal())
    return;
  Block &entry = function.front();
  hiddenAddress = hidden =
      entry.insertArgument(0u, type.getInput(0), function.getLoc());
  if (abi.isBoxed(old.getResult(0))) {
    builder.setInsertionPointToStart(&entry);
    hiddenAddress = fir::BoxAddrOp::create(
        builder, fir::ReferenceType::get(old.getResult(0)), hidden);
  }
}

void Rewriter::replaceVariable() {
  for (Operation *free : plan.frees)
    free->erase();
  Value variable = plan.variable->getResult(0);
  builder.moveBefore(plan.variable);
  if (!variable.use_empty())
    variable.replaceAllUsesWith(
        builder.convert(hiddenAddress, variable.getType()));
  plan.variable->erase();
}

void Rewriter::rewriteAddress(Operation *op, Passing passing) {
  Value address = op->getResult(0);
  auto old = cast<FunctionType>(address.getType());
  address.setType(abi.rewrite(old, passing));
  builder.setLoc(op->getLoc());
  builder.setInsertionPointAfter(op);
  auto back = fir::ConvertOp::create(builder, old, address);
  address.replaceAllUsesExcept(back, back);
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

/// Builds `call` anew, with all its attributes. It fills `buffer`, or returns a
/// bare pointer if there is none.
Operation *Rewriter::cloneCall(Operation *call, Value buffer) {
  auto firCall = dyn_cast<fir::CallOp>(call);
  bool indirect =
      isa<func::CallIndirectOp>(call) || (firCall && !firCall.getCalleeAttr());
  unsigned firstArgument = indirect || isa<fir::DispatchOp>(call);

  SmallVector<Value> operands(call->getOperands());
  SmallVector<Type, 1> results;
  if (buffer)
    operands.insert(operands.begin() + firstArgument, buffer);
  else
    results.push_back(barePointerType(call->getContext()));
  if (indirect)
    operands[0] = builder.convert(
        operands[0],
        builder.getFunctionType(ValueRange(operands).drop_front(), results));

  Operation *clone = builder.insert(Operation::create(
      call->getLoc(), call->getName(), results, operands,
      call->getRawDictionaryAttrs(), call->getPropertiesStorage(),
      /*successors=*/{}, /*numRegions=*/0));
  if (!buffer)
    return clone;
  TypeSwitch<Operation *>(clone)
      .Case<fir::CallOp, fir::DispatchOp, func::CallOp, func::CallIndirectOp>(
          [](auto op) { shiftAttributes(op); });
  if (auto dispatch = dyn_cast<fir::DispatchOp>(clone))
    if (std::optional<uint32_t> position = dispatch.getPassArgPos())
      dispatch.setPassArgPos(*position + 1);
  return clone;
}

void Rewriter::fillByCall(const Flow &flow, const Place &place) {
  Type type = flow.value.getType();
  Value buffer = flow.home == Home::Hidden ? hidden : place.address;
  if (flow.home != Home::Hidden && abi.isBoxed(type))
    buffer = fir::EmboxOp::create(builder, abi.hiddenType(type), buffer,
                                  place.shape, Value(), place.lengths);
  cloneCall(flow.value.getDefiningOp(), buffer);
}

/// The path to the one component of a C_PTR or C_FUNPTR.
static ArrayAttr addressComponent(Builder &builder) {
  return builder.getIndexArrayAttr(0);
}

void Rewriter::rewritePointerReturn(Operation *exit) {
  builder.moveBefore(exit);
  Value record = exit->getOperand(0);
  Value address = fir::ExtractValueOp::create(
      builder, cast<fir::RecordType>(record.getType()).getType(0u), record,
      addressComponent(builder));
  exit->setOperand(
      0, builder.convert(address, barePointerType(exit->getContext())));
}

void Rewriter::rewritePointerCall(const Flow &flow) {
  Value old = flow.value;
  Operation *call = old.getDefiningOp();
  builder.moveBefore(call);
  Value pointer = cloneCall(call, /*buffer=*/{})->getResult(0);
  auto type = cast<fir::RecordType>(old.getType());
  Value address = builder.convert(pointer, type.getType(0u));
  for (Operation *save : flow.sinks) {
    builder.moveBefore(save);
    Value buffer = save->getOperand(1);
    SmallVector<fir::IntOrValue> first{builder.getI32IntegerAttr(0)};
    Value component = fir::CoordinateOp::create(
        builder,
        fir::ReferenceType::get(address.getType(),
                                fir::isa_volatile_type(buffer.getType())),
        buffer, first);
    fir::StoreOp::create(builder, address, component);
    save->erase();
  }
  if (!old.use_empty()) {
    builder.moveBefore(call);
    Value blank = fir::UndefOp::create(builder, type);
    old.replaceAllUsesWith(fir::InsertValueOp::create(
        builder, type, blank, address, addressComponent(builder)));
  }
  call->erase();
}

//===----------------------------------------------------------------------===//
// From a value's definition to its sinks
//===----------------------------------------------------------------------===//

void Rewriter::rewriteFlow(const Flow &flow) {
  Value value = flow.value;
  Operation *definition = value.getDefiningOp();
  auto load = dyn_cast_or_null<fir::LoadOp>(definition);
  bool isCall = flow.passing == Passing::Hidden;

  if (definition)
    builder.moveBefore(definition);
  Place place = makePlace(flow);
  if (isCall)
    fillByCall(flow, place);
  else if (load && place.bytes)
    builder.copy(load.getMemref(), place.address, place.bytes);

  for (Operation *sink : flow.sinks)
    write(flow, place, sink);
  release(flow, place);
  for (Operation *sink : flow.sinks) {
    if (isa<fir::SaveResultOp>(sink))
      sink->erase();
    else
      sink->eraseOperand(0);
  }

  if (isCall && !value.use_empty()) {
    builder.moveBefore(definition);
    value = fir::LoadOp::create(builder, place.address);
    definition->getResult(0).replaceAllUsesWith(value);
  }
  if (flow.neededUntil)
    sources[value] = place;
  if (isCall || (load && value.use_empty() &&
                 !fir::isa_volatile_type(load.getMemref().getType())))
    definition->erase();
}

Place Rewriter::makePlace(const Flow &flow) {
  Type type = flow.value.getType();
  Place place;
  switch (flow.home) {
  case Home::Register:
  case Home::Nowhere:
    break;
  case Home::Source:
    place.address = flow.value.getDefiningOp<fir::LoadOp>().getMemref();
    break;
  case Home::Buffer: {
    auto save = cast<fir::SaveResultOp>(flow.sinks.front());
    builder.setInsertionPoint(save);
    place.address = builder.reference(save.getMemref(), type);
    place.shape = save.getShape();
    place.lengths = openLengths(save);
    break;
  }
  case Home::Hidden:
    place.address = hiddenAddress;
    if (flow.sizer) {
      IRMapping early;
      place.bytes = builder.bytes(earlySize(flow, early), hiddenAddress);
    } else if (flow.passing == Passing::Unchanged) {
      place.bytes = builder.bytes(hidden);
    }
    break;
  case Home::Fixed:
    place.address = builder.allocate(type);
    if (abi.isBoxed(type))
      place.shape = builder.constantShape(type);
    break;
  case Home::Scoped:
  case Home::Stack:
  case Home::Heap:
    return makeTemporary(flow);
  case Home::Joined:
    return joinPlaces(flow.value);
  }
  return place;
}

/// The size of the value, in terms that are defined before the value is.
Size Rewriter::earlySize(const Flow &flow, IRMapping &early) {
  if (auto load = dyn_cast<fir::LoadOp>(flow.sizer)) {
    Value bytes = allocatedBytes.of(
        load.getMemref(), builder.getIndexType(), [&](Value allocation) {
          return builder.bytes(*Size::of(allocation.getDefiningOp()),
                               allocation);
        });
    return {.element = builder.getI8Type(), .extents = {bytes}};
  }
  for (Operation *op : flow.early)
    builder.clone(*op, early);
  Size size = *Size::of(flow.sizer);
  for (Value &operand : llvm::concat<Value>(size.extents, size.lengths))
    operand = early.lookupOrDefault(operand);
  return size;
}

Place Rewriter::makeTemporary(const Flow &flow) {
  Place place;
  IRMapping early;
  Size size = earlySize(flow, early);
  if (flow.home == Home::Scoped)
    place.handle = LLVM::StackSaveOp::create(
        builder, LLVM::LLVMPointerType::get(builder.getContext()));
  Value memory = builder.allocate(size, flow.home == Home::Heap);
  if (flow.home == Home::Heap)
    place.handle = memory;
  place.address = builder.reference(memory, flow.value.getType());
  place.bytes = builder.bytes(size, memory);
  place.lengths = size.lengths;
  if (auto save = dyn_cast<fir::SaveResultOp>(flow.sizer))
    if (save.getShape())
      place.shape = early.lookupOrDefault(Value(save.getShape()));
  return place;
}

Place Rewriter::joinPlaces(Value join) {
  // fir.alloca cannot hold a fir.ref.
  Type pointer = fir::PointerType::get(builder.getI8Type());
  Place place;
  // An undefined source, or one in the hidden buffer, has nothing to copy.
  place.address = joinedAddress.of(join, pointer, [&](Value source) {
    Value address = sources.lookup(source).address;
    return builder.convert(
        address ? address : builder.allocate(builder.getI8Type()), pointer);
  });
  place.bytes = joinedBytes.of(join, builder.getIndexType(), [&](Value source) {
    Value bytes = sources.lookup(source).bytes;
    return bytes ? bytes : builder.index(0);
  });
  return place;
}

void Rewriter::write(const Flow &flow, const Place &place, Operation *sink) {
  auto save = dyn_cast<fir::SaveResultOp>(sink);
  if (flow.home == Home::Nowhere || flow.home == Home::Buffer ||
      (flow.home == Home::Hidden && !save))
    return;
  builder.moveBefore(sink);
  Value target = save ? save.getMemref() : hiddenAddress;
  if (flow.home == Home::Register)
    fir::StoreOp::create(builder, flow.value, target);
  else if (!isDynamic(flow.value.getType()))
    builder.copy(place.address, target);
  else
    builder.copy(place.address, target,
                 place.bytes ? place.bytes
                             : builder.bytes(*Size::of(save), target));
}

void Rewriter::release(const Flow &flow, const Place &place) {
  if (!place.handle)
    return;
  builder.moveBefore(flow.lastUser);
  if (flow.lastUser->getNumRegions())
    builder.setInsertionPointAfter(flow.lastUser);
  if (flow.home == Home::Heap)
    fir::FreeMemOp::create(builder, place.handle);
  else
    LLVM::StackRestoreOp::create(builder, place.handle);
}

void rewrite(const Plan &plan, const Abi &abi) { Rewriter(plan, abi).run(); }

} // namespace firfuzz::abstract_result
