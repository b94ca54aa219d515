#include "passes/abstract-result/Memory.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz::abstract_result {

static unsigned countOpenLengths(Type type) {
  Type element = fir::unwrapSequenceType(type);
  if (auto record = dyn_cast<fir::RecordType>(element))
    return record.getNumLenParams();
  return fir::characterWithDynamicLen(element);
}

/// Whether a record has a component of dynamic size, and no length parameter to
/// tell it. fir::hasDynamicSize takes such a record for one of constant size.
static bool hasOpenComponent(Type type) {
  SmallVector<fir::RecordType, 4> records;
  auto enter = [&](Type part) {
    auto record = dyn_cast<fir::RecordType>(fir::unwrapSequenceType(part));
    if (record && !record.getNumLenParams() &&
        !llvm::is_contained(records, record))
      records.push_back(record);
  };
  enter(type);
  for (size_t next = 0; next < records.size(); ++next)
    for (unsigned field : llvm::seq(records[next].getNumFields())) {
      Type component = records[next].getType(field);
      if (fir::hasDynamicSize(component))
        return true;
      enter(component);
    }
  return false;
}

bool isDynamic(Type type) {
  return fir::hasDynamicSize(type) || countOpenLengths(type) ||
         hasOpenComponent(type);
}

ValueRange openLengths(fir::SaveResultOp save) {
  if (!countOpenLengths(save.getValue().getType()))
    return {};
  return save.getTypeparams();
}

/// The size of `type`, given the extents it leaves open.
static std::optional<Size> sizeOf(Type type, ValueRange extents,
                                  ValueRange lengths) {
  Size size{fir::unwrapSequenceType(type)};
  size.extents = extents;
  if (auto array = dyn_cast<fir::SequenceType>(type)) {
    size_t open = 0;
    for (int64_t extent : array.getShape()) {
      if (extent == array.getUnknownExtent())
        ++open;
      else if (llvm::MulOverflow(size.count, extent, size.count))
        return std::nullopt;
    }
    if (array.hasUnknownShape() || extents.size() < open)
      return std::nullopt;
  }
  unsigned open = countOpenLengths(type);
  if (lengths.size() < open || hasOpenComponent(type) ||
      (!fir::isa_char(size.element) && fir::hasDynamicSize(size.element)))
    return std::nullopt;
  size.lengths = lengths.take_front(open);
  return size;
}

static std::optional<Size> sizeOf(fir::SaveResultOp save) {
  Type type = save.getValue().getType();
  if (!save.getShape())
    return sizeOf(type, {}, save.getTypeparams());
  SmallVector<Value> extents;
  if (auto shape = save.getShape().getDefiningOp<fir::ShapeOp>())
    extents = shape.getExtents();
  else if (auto shifted = save.getShape().getDefiningOp<fir::ShapeShiftOp>())
    llvm::append_range(extents, shifted.getExtents());
  else
    return std::nullopt;
  return sizeOf(fir::unwrapSequenceType(type), extents, save.getTypeparams());
}

std::optional<Size> Size::of(Operation *op) {
  return TypeSwitch<Operation *, std::optional<Size>>(op)
      .Case([](fir::SaveResultOp save) { return sizeOf(save); })
      .Case<fir::AllocaOp, fir::AllocMemOp>([](auto allocation) {
        return sizeOf(allocation.getInType(), allocation.getShape(),
                      allocation.getTypeparams());
      })
      .Case([](fir::AddrOfOp global) {
        return sizeOf(fir::unwrapRefType(global.getType()), {}, {});
      })
      .Default(std::nullopt);
}

void MemoryBuilder::moveBefore(Operation *op) {
  setInsertionPoint(op);
  setLoc(op->getLoc());
}

Value MemoryBuilder::index(int64_t value) {
  return arith::ConstantIndexOp::create(*this, value);
}

Value MemoryBuilder::convert(Value value, Type type) {
  if (value.getType() == type)
    return value;
  return fir::ConvertOp::create(*this, type, value);
}

Value MemoryBuilder::reference(Value address, Type type) {
  if (fir::isa_volatile_type(address.getType()))
    address = fir::VolatileCastOp::create(
        *this, fir::updateTypeWithVolatility(address.getType(), false),
        address);
  return convert(address, fir::ReferenceType::get(type));
}

Value MemoryBuilder::constantShape(Type type) {
  auto array = dyn_cast<fir::SequenceType>(type);
  if (!array)
    return {};
  SmallVector<Value> extents;
  for (int64_t extent : array.getShape())
    extents.push_back(index(extent));
  return fir::ShapeOp::create(*this, extents);
}

/// The op outside of which a temporary can be allocated for code directly in
/// `parent`, because one thread runs that code in order. Null if there is none.
static Operation *sequentialConstruct(Operation *parent) {
  if (isa<fir::IfOp, fir::DoLoopOp, fir::IterWhileOp, scf::IfOp, scf::ForOp,
          scf::WhileOp, scf::IndexSwitchOp, scf::ExecuteRegionOp,
          affine::AffineForOp, affine::AffineIfOp, omp::CriticalOp,
          omp::MasterOp, omp::SingleOp>(parent))
    return parent;
  if (!isa<omp::LoopNestOp>(parent))
    return nullptr;
  Operation *wrapper = parent->getParentOp();
  bool alone = isa<omp::WsloopOp>(wrapper) &&
               !isa<omp::LoopWrapperInterface>(wrapper->getParentOp());
  return alone ? wrapper : nullptr;
}

Value MemoryBuilder::allocate(Type type) {
  Region *region = getInsertionBlock()->getParent();
  while (Operation *construct = sequentialConstruct(region->getParentOp()))
    region = construct->getParentRegion();
  InsertionGuard guard(*this);
  setInsertionPointToStart(&region->front());
  return fir::AllocaOp::create(*this, type);
}

Value MemoryBuilder::elements(const Size &size) {
  Value product;
  if (size.count != 1 || size.extents.empty())
    product = index(size.count);
  for (Value extent : size.extents) {
    Value factor = arith::MaxSIOp::create(
        *this, convert(extent, getIndexType()), index(0));
    product = product ? arith::MulIOp::create(*this, product, factor) : factor;
  }
  return product;
}

Value MemoryBuilder::allocate(const Size &size, bool onHeap) {
  Type type = fir::SequenceType::get({fir::SequenceType::getUnknownExtent()},
                                     size.element);
  Value count = elements(size);
  if (onHeap)
    return fir::AllocMemOp::create(*this, type, size.lengths, count);
  return fir::AllocaOp::create(*this, type, size.lengths, count);
}

Value MemoryBuilder::bytes(const Size &size, Value address) {
  if (size.element.isInteger(8))
    return elements(size);
  // The module need not have a data layout yet, so a descriptor of one element
  // leaves the question to code generation.
  Value box = fir::EmboxOp::create(*this, fir::BoxType::get(size.element),
                                   reference(address, size.element), Value(),
                                   Value(), size.lengths);
  Value each = bytes(box);
  return arith::MulIOp::create(*this, each, elements(size));
}

Value MemoryBuilder::bytes(Value box) {
  Type type = getIndexType();
  Value product = fir::BoxEleSizeOp::create(*this, type, box);
  for (unsigned dim : llvm::seq(fir::getBoxRank(box.getType()))) {
    auto dims =
        fir::BoxDimsOp::create(*this, type, type, type, box, index(dim));
    product = arith::MulIOp::create(*this, product, dims.getExtent());
  }
  return product;
}

/// LLVM 22 lowers a fir.copy as if an `f80` took no padding, and so copies too
/// few bytes.
static bool holdsF80(Type type) {
  type = fir::unwrapSequenceType(type);
  if (auto record = dyn_cast<fir::RecordType>(type))
    return llvm::any_of(llvm::make_second_range(record.getTypeList()),
                        holdsF80);
  auto complex = dyn_cast<ComplexType>(type);
  return (complex ? complex.getElementType() : type).isF80();
}

void MemoryBuilder::copy(Value from, Value to) {
  Type type = fir::unwrapRefType(to.getType());
  // fir.copy takes no descriptor, and would make the read volatile too.
  if (isa<fir::BaseBoxType>(type) || fir::isa_volatile_type(to.getType()) ||
      holdsF80(type))
    fir::StoreOp::create(*this, fir::LoadOp::create(*this, from), to);
  else
    fir::CopyOp::create(*this, from, to);
}

void MemoryBuilder::copy(Value from, Value to, Value bytes) {
  auto raw = [&](Value address) {
    Type type = fir::unwrapRefType(address.getType());
    return convert(reference(address, type),
                   LLVM::LLVMPointerType::get(getContext()));
  };
  Value target = raw(to), source = raw(from);
  LLVM::MemmoveOp::create(*this, target, source, convert(bytes, getI64Type()),
                          fir::isa_volatile_type(to.getType()));
}

} // namespace firfuzz::abstract_result
