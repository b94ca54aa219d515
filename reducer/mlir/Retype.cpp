#include "reducer/mlir/Retype.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace firfuzz {

void collectTypes(Type type, SetVector<Type> &types) {
  if (!types.insert(type) || fir::isa_builtin_cptr_type(type))
    return;
  if (auto record = dyn_cast<fir::RecordType>(type))
    for (const auto &[name, field] : record.getTypeList())
      collectTypes(field, types);
  type.walkImmediateSubElements([](Attribute) {},
                                [&](Type part) { collectTypes(part, types); });
}

SetVector<Type> typesIn(ModuleOp module) {
  SetVector<Type> types;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (NamedAttribute attribute : op->getAttrDictionary())
      if (auto type = dyn_cast<TypeAttr>(attribute.getValue()))
        collectTypes(type.getValue(), types);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Type type : block.getArgumentTypes())
          collectTypes(type, types);
    for (Type type : op->getResultTypes())
      collectTypes(type, types);
  });
  return types;
}

/// A bound of the old width becomes that bound of the new one.
static APInt resized(const APInt &value, unsigned width) {
  if (value.getBitWidth() == 1)
    return value.zext(width);
  if (value.isMinSignedValue())
    return APInt::getSignedMinValue(width);
  if (value.isMaxSignedValue())
    return APInt::getSignedMaxValue(width);
  return value.sextOrTrunc(width);
}

/// The constant of `type` that is most like `value`, or null.
static Attribute converted(Attribute value, Type type) {
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (auto shaped = dyn_cast<ShapedType>(type); shaped && dense) {
    if (shaped.getNumElements() > dense.getNumElements())
      return {};
    SmallVector<Attribute> elements;
    for (int64_t i = 0; i < shaped.getNumElements(); ++i)
      elements.push_back(
          converted(dense.getValues<Attribute>()[i], shaped.getElementType()));
    if (llvm::is_contained(elements, Attribute()))
      return {};
    return DenseElementsAttr::get(shaped, elements);
  }
  if (dense && !dense.empty())
    return converted(dense.getValues<Attribute>()[0], type);
  auto integer = dyn_cast<IntegerAttr>(value);
  if (integer && type.isIntOrIndex()) {
    unsigned width = type.isIndex() ? IndexType::kInternalStorageBitWidth
                                    : type.getIntOrFloatBitWidth();
    return IntegerAttr::get(type, resized(integer.getValue(), width));
  }
  auto real = dyn_cast<FloatAttr>(value);
  if (real && isa<FloatType>(type))
    return FloatAttr::get(type, real.getValueAsDouble());
  return real && isa<IntegerType>(type) ? IntegerAttr::get(type, 1) : nullptr;
}

/// Makes the operands that give the size of a `type` agree with it.
template <typename Op>
static void fitSize(Op op, Type type) {
  if (!isa<fir::CharacterType>(fir::unwrapSequenceType(type)) &&
      !fir::isRecordWithTypeParameters(fir::unwrapSequenceType(type)))
    op.getTypeparamsMutable().clear();
  auto array = dyn_cast<fir::SequenceType>(type);
  if (array && array.hasDynamicExtents())
    return;
  op.getShapeMutable().clear();
  if (!array || isa<fir::AllocaOp, fir::AllocMemOp>(op.getOperation()))
    return;
  OpBuilder builder(op);
  SmallVector<Value> extents;
  for (int64_t extent : array.getShape())
    extents.push_back(
        arith::ConstantIndexOp::create(builder, op.getLoc(), extent));
  op.getShapeMutable().assign(
      fir::ShapeOp::create(builder, op.getLoc(), extents).getResult());
}

/// Points the field numbers of `op` at the same fields of its new base type.
/// Fails if the path no longer leads to the type of its result.
static LogicalResult fitPath(fir::CoordinateOp op, Type oldBase) {
  Type old = fir::dyn_cast_ptrOrBoxEleTy(oldBase),
       type = fir::dyn_cast_ptrOrBoxEleTy(op.getRef().getType());
  SmallVector<int32_t> path(op.getCoor().size(),
                            fir::CoordinateOp::kDynamicIndex);
  if (op.getFieldIndices())
    path = llvm::to_vector(*op.getFieldIndices());
  for (size_t step = 0; old && type && step < path.size();) {
    auto oldArray = dyn_cast<fir::SequenceType>(old),
         array = dyn_cast<fir::SequenceType>(type);
    if (oldArray && array && oldArray.getDimension() == array.getDimension() &&
        !array.hasUnknownShape()) {
      step += array.getDimension();
      old = oldArray.getEleTy();
      type = array.getEleTy();
      continue;
    }
    auto oldRecord = dyn_cast<fir::RecordType>(old),
         record = dyn_cast<fir::RecordType>(type);
    if (!oldRecord || !record || path[step] < 0)
      return failure();
    const auto &[name, field] = oldRecord.getTypeList()[path[step]];
    unsigned index = oldRecord.getNumFields() == record.getNumFields()
                         ? path[step]
                         : record.getFieldIndex(name);
    if (index >= record.getNumFields())
      return failure();
    path[step++] = int32_t(index);
    old = field;
    type = record.getType(index);
  }
  if (op.getFieldIndices())
    op.setFieldIndices(path);
  return success(type == fir::unwrapRefType(op.getType()));
}

/// Whether every path into an `old` leads to a part of a `type` too.
static bool haveSameParts(Type old, Type type) {
  if (auto oldArray = dyn_cast<fir::SequenceType>(old)) {
    auto array = dyn_cast<fir::SequenceType>(type);
    return array && array.getShape() == oldArray.getShape() &&
           haveSameParts(oldArray.getEleTy(), array.getEleTy());
  }
  if (auto oldRecord = dyn_cast<fir::RecordType>(old)) {
    auto record = dyn_cast<fir::RecordType>(type);
    return record &&
           llvm::equal(oldRecord.getTypeList(), record.getTypeList(),
                       [](const auto &first, const auto &second) {
                         return first.first == second.first &&
                                haveSameParts(first.second, second.second);
                       });
  }
  return !isa<TupleType, ComplexType>(old) ||
         old.getTypeID() == type.getTypeID();
}

static void replaceWithCast(Operation *op) {
  IRRewriter(op).replaceOpWithNewOp<fir::ConvertOp>(
      op, op->getResult(0).getType(), op->getOperand(0));
}

/// `oldType` is what the first operand of `op` had, or else its first result.
static LogicalResult mend(Operation *op, Type oldType) {
  // A `fir.convert` may cast to the same type, and a failure may need it to.
  if (isa<CastOpInterface>(op) && !isa<fir::ConvertOp>(op) &&
      op->getOperandTypes() == op->getResultTypes()) {
    IRRewriter(op).replaceOp(op, op->getOperands());
    return success();
  }
  Type type = op->getNumOperands() ? op->getOperand(0).getType()
                                   : op->getResult(0).getType();
  if (isa<fir::AllocaOp, fir::AllocMemOp>(op))
    type = op->getResult(0).getType();
  else if (type == oldType)
    return success();

  if (op->hasTrait<OpTrait::ConstantLike>() &&
      isa_and_nonnull<TypedAttr>(op->getAttr("value"))) {
    Attribute value = converted(op->getAttr("value"), type);
    if (value)
      op->setAttr("value", value);
    return success(bool(value));
  }
  // These name parts of an aggregate, and their verifiers do not check that.
  if (isa<fir::ExtractValueOp, fir::InsertValueOp, fir::InsertOnRangeOp>(op))
    return success(haveSameParts(oldType, type));
  llvm::TypeSwitch<Operation *>(op)
      .Case<fir::SaveResultOp, fir::DeclareOp, fir::EmboxOp, fir::AllocaOp,
            fir::AllocMemOp>(
          [&](auto sized) { fitSize(sized, fir::unwrapRefType(type)); })
      .Case([&](fir::CoordinateOp coordinate) {
        if (failed(fitPath(coordinate, oldType)))
          replaceWithCast(op);
      })
      .Case([&](fir::ArrayCoorOp) { replaceWithCast(op); });
  return success();
}

static Type retyped(Type type, Retyping &retyping) {
  if (Type done = retyping.types.lookup(type))
    return done;
  if (auto old = dyn_cast<fir::RecordType>(type)) {
    if (!retyping.records.contains(old))
      return old;
    RecordPlan plan = retyping.records.lookup(old);
    auto record = fir::RecordType::get(type.getContext(), plan.name);
    // Before its fields, which may point back to it.
    retyping.types[old] = record;
    for (auto &[name, field] : plan.fields)
      field = retyped(field, retyping);
    if (!record.isFinalized()) {
      record.pack(old.isPacked());
      record.finalize(old.getLenParamList(), plan.fields);
    }
    return record;
  }
  SmallVector<Attribute> attributes;
  SmallVector<Type> parts;
  bool changed = false;
  type.walkImmediateSubElements(
      [&](Attribute attribute) { attributes.push_back(attribute); },
      [&](Type part) {
        parts.push_back(retyped(part, retyping));
        changed |= parts.back() != part;
      });
  Type result =
      changed ? type.replaceImmediateSubElements(attributes, parts) : type;
  return retyping.types[type] = result;
}

/// Numbers in attributes are counts and flags, which keep their types.
static Attribute retyped(Attribute attribute, Retyping &retyping) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](Attribute part) {
    auto type = dyn_cast<TypeAttr>(part);
    if (type)
      part = TypeAttr::get(retyped(type.getValue(), retyping));
    return std::pair(part, isa<ArrayAttr, DictionaryAttr>(part)
                               ? WalkResult::advance()
                               : WalkResult::skip());
  });
  return replacer.replace(attribute);
}

LogicalResult retype(ModuleOp module, Retyping retyping) {
  SmallVector<std::pair<Operation *, Type>> toMend;
  module.walk([&](Operation *op) {
    if (op->getNumOperands())
      toMend.emplace_back(op, op->getOperand(0).getType());
    else if (op->getNumResults())
      toMend.emplace_back(op, op->getResult(0).getType());
  });

  auto retypeAll = [&](ValueRange values) {
    for (Value value : values)
      value.setType(retyped(value.getType(), retyping));
  };
  bool fieldsAreNamedRight = true;
  module.walk([&](Operation *op) {
    for (NamedAttribute attribute : op->getAttrDictionary())
      if (Attribute value = retyped(attribute.getValue(), retyping);
          value != attribute.getValue())
        op->setAttr(attribute.getName(), value);
    retypeAll(op->getResults());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        retypeAll(block.getArguments());
    if (auto field = dyn_cast<fir::FieldIndexOp>(op)) {
      auto record = dyn_cast<fir::RecordType>(field.getOnType());
      fieldsAreNamedRight &= record && record.getType(field.getFieldId());
    }
  });
  return success(fieldsAreNamedRight && llvm::all_of(toMend, [](auto entry) {
                   return succeeded(mend(entry.first, entry.second));
                 }));
}

} // namespace firfuzz
