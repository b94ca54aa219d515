// Faults in the result that a function leaves in its hidden buffer.

#include "passes/abstract-result/Storage.h"
#include "tests/faults/Sites.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace firfuzz {

using abstract_result::isDynamic;

//===----------------------------------------------------------------------===//
// Arrays and records
//===----------------------------------------------------------------------===//

/// The address of the first or last number in the result, or null. Changing it
/// keeps every access within bounds, so only a comparison of values can tell.
static Value numberIn(Site &site, bool last) {
  MemoryBuilder &builder = site.builder;
  Value address = site.hidden();
  Type type = site.result;
  if (isDynamic(type))
    return {};
  while (!type.isIntOrFloat()) {
    SmallVector<fir::IntOrValue> path;
    if (auto array = dyn_cast<fir::SequenceType>(type)) {
      if (llvm::is_contained(array.getShape(), 0))
        return {};
      for (int64_t extent : array.getShape())
        path.push_back(builder.index(last ? extent - 1 : 0));
      type = array.getElementType();
    } else if (auto record = dyn_cast<fir::RecordType>(type);
               record && record.getNumFields() &&
               !fir::isa_builtin_cptr_type(record)) {
      unsigned field = last ? record.getNumFields() - 1 : 0;
      path.push_back(builder.getI32IntegerAttr(field));
      type = record.getType(field);
    } else {
      return {};
    }
    address = fir::CoordinateOp::create(builder, fir::ReferenceType::get(type),
                                        address, path);
  }
  return address;
}

/// Makes the number at `address` another one, if `condition` is null or holds.
static bool alter(MemoryBuilder &builder, Value address, Value condition = {}) {
  if (!address)
    return false;
  Value old = fir::LoadOp::create(builder, address), altered;
  Type type = old.getType();
  if (isa<FloatType>(type))
    altered = arith::NegFOp::create(builder, old);
  else if (type.isSignlessInteger())
    altered = arith::XOrIOp::create(
        builder, old, arith::ConstantIntOp::create(builder, type, 1));
  else
    return false;
  if (condition)
    altered = arith::SelectOp::create(builder, condition, altered, old);
  fir::StoreOp::create(builder, altered, address);
  return true;
}

static bool alterLastNumber(Site &site) {
  return alter(site.builder, numberIn(site, /*last=*/true));
}

static bool alterLastReturn(Site &site) {
  auto returns = site.function().getOps<func::ReturnOp>();
  return std::next(returns.begin()) != returns.end() &&
         llvm::to_vector(returns).back() == site.op &&
         alter(site.builder, numberIn(site, /*last=*/false));
}

/// No random or boundary argument hits this value.
static bool alterForOneArgument(Site &site) {
  MemoryBuilder &builder = site.builder;
  auto arguments = site.function().getArguments();
  auto *argument = llvm::find_if(arguments, [](Value value) {
    return value.getType().isSignlessInteger(64);
  });
  if (argument == arguments.end())
    return false;
  Value magic = arith::ConstantIntOp::create(builder, 0x5deece66d1a2b3c7, 64);
  Value matches = arith::CmpIOp::create(builder, arith::CmpIPredicate::eq,
                                        *argument, magic);
  return alter(builder, numberIn(site, /*last=*/false), matches);
}

static bool keepResultLocal(Site &site) {
  auto function = cast<func::FuncOp>(site.op);
  if (function.isExternal() || isDynamic(site.result))
    return false;
  site.builder.setInsertionPointToStart(&function.front());
  function.getArgument(0).replaceAllUsesWith(
      site.builder.allocate(site.result));
  return true;
}

static bool freeBuffer(Site &site) {
  if (isa<fir::BaseBoxType>(site.result))
    return false;
  fir::FreeMemOp::create(
      site.builder,
      site.builder.convert(site.hidden(), fir::HeapType::get(site.result)));
  return true;
}

/// The result variable is taken to hold the value still when it is returned.
static bool loadAtReturn(Site &site) {
  if (!isa<func::ReturnOp>(site.op) || site.op->getNumOperands() != 1)
    return false;
  auto load = site.op->getOperand(0).getDefiningOp<fir::LoadOp>();
  if (!load || load->getNextNode() == site.op ||
      !fir::hasAbstractResult(site.function().getFunctionType()))
    return false;
  site.op->setOperand(0, fir::LoadOp::create(site.builder, load.getMemref()));
  return true;
}

/// Every variable that some return loads is taken to be the result variable.
static bool mergeVariables(Site &site) {
  auto function = dyn_cast<func::FuncOp>(site.op);
  if (!function || function.getNumResults() != 1 ||
      !fir::hasAbstractResult(function.getFunctionType()))
    return false;
  Type result = function.getResultTypes()[0];
  SetVector<Operation *> variables;
  for (auto exit : function.getOps<func::ReturnOp>())
    if (auto load = exit.getOperand(0).getDefiningOp<fir::LoadOp>())
      if (auto variable = abstract_result::originOf(load.getMemref())
                              .getDefiningOp<fir::AllocaOp>();
          variable && !variable.isDynamic() && variable.getInType() == result)
        variables.insert(variable);
  if (variables.size() < 2)
    return false;
  site.builder.setInsertionPointToStart(&function.front());
  Value merged = site.builder.allocate(result);
  for (Operation *variable : variables)
    variable->getResult(0).replaceAllUsesWith(merged);
  return true;
}

//===----------------------------------------------------------------------===//
// Descriptors and C pointers
//===----------------------------------------------------------------------===//

/// Describes the returned array anew, after `change` to its lower bounds and
/// extents, which alternate.
static bool redescribe(Site &site, unsigned minRank,
                       function_ref<void(MutableArrayRef<Value>)> change) {
  MemoryBuilder &builder = site.builder;
  auto type = dyn_cast<fir::BoxType>(site.result);
  // Other descriptors may have strides, or a length that is not in the type.
  if (!type || !fir::isAllocatableType(type) ||
      fir::getBoxRank(type) < minRank ||
      isDynamic(fir::getFortranElementType(type)))
    return false;
  Value box = fir::LoadOp::create(builder, site.hidden());
  Type index = builder.getIndexType();
  SmallVector<Value> bounds;
  for (unsigned dim : llvm::seq(fir::getBoxRank(type))) {
    auto dims = fir::BoxDimsOp::create(builder, index, index, index, box,
                                       builder.index(dim));
    bounds.append({dims.getLowerBound(), dims.getExtent()});
  }
  change(bounds);
  Value shape = fir::ShapeShiftOp::create(
      builder,
      fir::ShapeShiftType::get(builder.getContext(), bounds.size() / 2),
      bounds);
  Value address = fir::BoxAddrOp::create(builder, box);
  fir::StoreOp::create(builder,
                       fir::EmboxOp::create(builder, type, address, shape),
                       site.hidden());
  return true;
}

static bool resetLowerBound(Site &site) {
  return redescribe(site, 1,
                    [&](auto bounds) { bounds[0] = site.builder.index(1); });
}

static bool swapExtents(Site &site) {
  return redescribe(site, 2,
                    [](auto bounds) { std::swap(bounds[1], bounds[3]); });
}

static bool forgetDynamicType(Site &site) {
  auto type = dyn_cast<fir::ClassType>(site.result);
  if (!type || !isa<fir::RecordType>(fir::unwrapRefType(type.getEleTy())))
    return false;
  MemoryBuilder &builder = site.builder;
  Value address = fir::BoxAddrOp::create(
      builder, fir::LoadOp::create(builder, site.hidden()));
  fir::StoreOp::create(builder, fir::EmboxOp::create(builder, type, address),
                       site.hidden());
  return true;
}

static bool freeAllocatable(Site &site) {
  if (!isa<fir::BaseBoxType>(site.result) ||
      !fir::isAllocatableType(site.result))
    return false;
  Value box = fir::LoadOp::create(site.builder, site.hidden());
  fir::FreeMemOp::create(site.builder,
                         fir::BoxAddrOp::create(site.builder, box));
  return true;
}

/// The buffer keeps the descriptor that was stored before the last one.
static bool dropLastDescriptor(Site &site) {
  auto function = cast<func::FuncOp>(site.op);
  if (function.isExternal() || !isa<fir::BaseBoxType>(site.result))
    return false;
  SmallVector<fir::StoreOp> stores;
  function.walk([&](fir::StoreOp store) {
    Value address = store.getMemref();
    if (auto variable = address.getDefiningOp<fir::DeclareOp>())
      address = variable.getMemref();
    if (address == function.getArgument(0))
      stores.push_back(store);
  });
  if (stores.size() < 2)
    return false;
  stores.back().erase();
  return true;
}

static bool returnNull(Site &site) {
  OpOperand &pointer = site.op->getOpOperand(0);
  pointer.set(fir::ZeroOp::create(site.builder, pointer.get().getType()));
  return true;
}

void addCalleeFaults(std::vector<Fault> &faults) {
  llvm::append_range(
      faults, std::initializer_list<Fault>{
                  {"result-never-written", atFunctions(keepResultLocal)},
                  {"last-element-wrong", atReturns(alterLastNumber)},
                  {"one-return-wrong", atReturns(alterLastReturn)},
                  {"one-argument-value-wrong", atReturns(alterForOneArgument)},
                  {"buffer-freed", atReturns(freeBuffer)},
                  {"result-read-late", beforePass(loadAtReturn)},
                  {"variables-merged", beforePass(mergeVariables)},
                  {"descriptor-stale", atFunctions(dropLastDescriptor)},
                  {"descriptor-bound-reset", atReturns(resetLowerBound)},
                  {"descriptor-extents-swapped", atReturns(swapExtents)},
                  {"descriptor-type-lost", atReturns(forgetDynamicType)},
                  {"allocatable-freed", atReturns(freeAllocatable)},
                  {"c-ptr-null", atReturns(returnNull, Passing::Pointer)},
              });
}

} // namespace firfuzz
