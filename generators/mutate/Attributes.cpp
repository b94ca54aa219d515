// Changes to the attributes of an op.

#include "generators/mutate/Mutations.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIROpsSupport.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace firfuzz::mutate {

static APInt otherInteger(APInt value, Choices &choices) {
  unsigned width = value.getBitWidth();
  switch (choices.below(10)) {
  case 0:
    return value + 1;
  case 1:
    return value - 1;
  case 2:
    return -value;
  case 3:
    return APInt::getZero(width);
  case 4:
    return APInt::getAllOnes(width);
  case 5:
    return APInt::getSignedMinValue(width) + choices.below(2);
  case 6:
    return APInt::getSignedMaxValue(width) - choices.below(2);
  case 7:
    return APInt(64, choices.between(1, 8)).zextOrTrunc(width);
  case 8:
    return APInt::getOneBitSet(width, choices.below(width)) - choices.below(2);
  default:
    value.flipBit(choices.below(width));
    return value;
  }
}

static APFloat otherFloat(APFloat value, Choices &choices) {
  const llvm::fltSemantics &format = value.getSemantics();
  // Some formats of 8 bits or fewer lack the special values.
  switch (choices.below(APFloat::getSizeInBits(format) > 8 ? 8 : 1)) {
  case 0:
    return value + APFloat::getOne(format);
  case 1:
    return -value;
  case 2:
    return value + value;
  case 3:
    return APFloat::getZero(format, choices.flip());
  case 4:
    return APFloat::getInf(format, choices.flip());
  case 5:
    return APFloat::getQNaN(format);
  case 6:
    return APFloat::getLargest(format, choices.flip());
  default:
    value.next(choices.flip());
    return value;
  }
}

template <typename T>
static Attribute withOtherElement(DenseElementsAttr dense, Choices &choices,
                                  T (*other)(T, Choices &)) {
  SmallVector<T> elements(dense.getValues<T>());
  T &element = elements[choices.below(elements.size())];
  element = other(element, choices);
  return DenseElementsAttr::get(dense.getType(), elements);
}

/// A splat of any size is one number, and would be written out.
constexpr int64_t maxElements = 1 << 16;

Attribute otherValue(Attribute value, Choices &choices) {
  if (auto integer = dyn_cast<IntegerAttr>(value);
      integer && integer.getValue().getBitWidth())
    return IntegerAttr::get(integer.getType(),
                            otherInteger(integer.getValue(), choices));
  if (auto real = dyn_cast<FloatAttr>(value))
    return FloatAttr::get(real.getType(), otherFloat(real.getValue(), choices));
  if (auto text = dyn_cast<StringAttr>(value); text && !text.empty()) {
    std::string other = text.str();
    other[choices.bytes(2) % other.size()] ^= 1;
    return StringAttr::get(value.getContext(), other);
  }
  if (auto list = dyn_cast<ArrayAttr>(value); list && !list.empty()) {
    SmallVector<Attribute> elements(list.getValue());
    Attribute &element = elements[choices.bytes(2) % elements.size()];
    element = otherValue(element, choices);
    return element ? ArrayAttr::get(value.getContext(), elements) : nullptr;
  }
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (!dense || dense.empty() || dense.size() > maxElements)
    return nullptr;
  if (isa<FloatType>(dense.getElementType()))
    return withOtherElement(dense, choices, otherFloat);
  if (dense.getElementType().isIntOrIndex() &&
      !dense.getElementType().isInteger(0))
    return withOtherElement(dense, choices, otherInteger);
  return nullptr;
}

static bool replace(Operation *op, StringRef name, Attribute value) {
  if (!value || value == op->getAttr(name))
    return false;
  op->setAttr(name, value);
  return true;
}

void toggle(Operation *op, StringRef name) {
  if (!op->removeAttr(name))
    op->setAttr(name, UnitAttr::get(op->getContext()));
}

bool isConstant(Operation *op) {
  return (op->hasTrait<OpTrait::ConstantLike>() || isa<fir::StringLitOp>(op)) &&
         op->getAttr("value");
}

bool changeConstant(Operation *op, Choices &choices) {
  return replace(op, "value", otherValue(op->getAttr("value"), choices));
}

bool hasPredicate(Operation *op) {
  return isa<arith::CmpIOp, arith::CmpFOp, index::CmpOp, fir::CmpcOp>(op);
}

bool changePredicate(Operation *op, Choices &choices) {
  if (isa<index::CmpOp>(op))
    return replace(op, "pred",
                   index::IndexCmpPredicateAttr::get(
                       op->getContext(),
                       index::IndexCmpPredicate(choices.below(
                           index::getMaxEnumValForIndexCmpPredicate() + 1))));
  unsigned last = isa<arith::CmpIOp>(op)
                      ? arith::getMaxEnumValForCmpIPredicate()
                      : arith::getMaxEnumValForCmpFPredicate();
  return replace(op, "predicate",
                 Builder(op).getI64IntegerAttr(choices.below(last + 1)));
}

/// Flips one of `flags` in the attribute `name`, which may be absent.
template <typename Attr, typename Flags>
static bool flipOneOf(Operation *op, StringRef name, Choices &choices,
                      std::initializer_list<Flags> flags) {
  auto old = op->getAttrOfType<Attr>(name);
  return replace(op, name,
                 Attr::get(op->getContext(), (old ? old.getValue() : Flags()) ^
                                                 choices.pick(flags)));
}

/// The name of a flag of `op` that is a unit attribute, or nothing.
static StringRef unitFlagOf(Operation *op) {
  for (StringAttr name : op->getName().getAttributeNames())
    if (llvm::is_contained(
            {"isExact", "unordered", "no_overlap", "unsignedCmp"},
            name.strref()))
      return name;
  return {};
}

bool hasFlags(Operation *op) {
  return isa<arith::ArithIntegerOverflowFlagsInterface,
             arith::ArithFastMathInterface, fir::DeclareOp>(op) ||
         !unitFlagOf(op).empty();
}

bool changeFlag(Operation *op, Choices &choices) {
  using Overflow = arith::IntegerOverflowFlags;
  using Fast = arith::FastMathFlags;
  using Variable = fir::FortranVariableFlagsEnum;
  if (auto integer = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op))
    return flipOneOf<arith::IntegerOverflowFlagsAttr>(
        op, integer.getIntegerOverflowAttrName(), choices,
        {Overflow::nsw, Overflow::nuw});
  if (auto real = dyn_cast<arith::ArithFastMathInterface>(op))
    return flipOneOf<arith::FastMathFlagsAttr>(
        op, real.getFastMathAttrName(), choices,
        {Fast::contract, Fast::nnan, Fast::ninf, Fast::nsz, Fast::arcp,
         Fast::reassoc, Fast::afn});
  if (auto declare = dyn_cast<fir::DeclareOp>(op)) {
    Variable flags = declare.getFortranAttrs().value_or(Variable::None) ^
                     choices.pick({Variable::contiguous, Variable::target,
                                   Variable::optional, Variable::intent_in});
    declare.setFortranAttrsAttr(
        fir::FortranVariableFlagsAttr::get(op->getContext(), flags));
    return true;
  }
  toggle(op, unitFlagOf(op));
  return true;
}

/// The name of an attribute that says which part of a value `op` works on.
static StringRef positionsOf(Operation *op) {
  for (StringRef name : {"coor", "field_indices", "static_position", "mask",
                         "offsets", "static_offsets", "pass_arg_pos"})
    if (op->getAttr(name))
      return name;
  return {};
}

bool hasPositions(Operation *op) { return !positionsOf(op).empty(); }

/// Only steps to a neighbour, as some verifiers take any position, and printers
/// then read beyond a type's fields.
template <typename Array>
static Attribute withLowerPosition(Array array, Choices &choices) {
  auto positions = llvm::to_vector(array.asArrayRef());
  if (positions.empty())
    return nullptr;
  auto &position = positions[choices.below(positions.size())];
  position -= position > 0;
  return Array::get(array.getContext(), positions);
}

static Attribute lowerPosition(Attribute value, Choices &choices) {
  if (auto array = dyn_cast<DenseI32ArrayAttr>(value))
    return withLowerPosition(array, choices);
  if (auto array = dyn_cast<DenseI64ArrayAttr>(value))
    return withLowerPosition(array, choices);
  if (auto integer = dyn_cast<IntegerAttr>(value);
      integer && integer.getValue().isStrictlyPositive())
    return IntegerAttr::get(integer.getType(), integer.getValue() - 1);
  auto list = dyn_cast<ArrayAttr>(value);
  if (!list || list.empty())
    return value;
  SmallVector<Attribute> elements(list.getValue());
  Attribute &element = elements[choices.below(elements.size())];
  element = lowerPosition(element, choices);
  return element ? ArrayAttr::get(value.getContext(), elements) : nullptr;
}

bool changePosition(Operation *op, Choices &choices) {
  StringRef name = positionsOf(op);
  return replace(op, name, lowerPosition(op->getAttr(name), choices));
}

bool passesArguments(Operation *op) {
  return isa<func::FuncOp, fir::CallOp>(op);
}

/// An attribute that an argument of `type` can have.
static std::optional<NamedAttribute> attributeFor(Type type, Choices &choices) {
  Builder builder(type.getContext());
  auto unit = [&](std::initializer_list<StringRef> names) {
    return builder.getNamedAttr(choices.pick(names), builder.getUnitAttr());
  };
  if (isa<IntegerType>(type))
    return unit({"llvm.signext", "llvm.zeroext", "llvm.inreg"});
  if (isa<fir::BaseBoxType>(type))
    return unit({"fir.contiguous", "fir.target", "fir.optional"});
  auto reference = dyn_cast<fir::ReferenceType>(type);
  if (!reference)
    return std::nullopt;
  if (reference.getEleTy().isIntOrFloat() && choices.flip())
    return builder.getNamedAttr("llvm.byval",
                                TypeAttr::get(reference.getEleTy()));
  return unit({"llvm.noalias", "llvm.readonly", "llvm.nest", "fir.target",
               "fir.optional"});
}

bool changeConvention(Operation *op, Choices &choices) {
  using Procedure = fir::FortranProcedureFlagsEnum;
  auto call = dyn_cast<fir::CallOp>(op);
  TypeRange types = call ? TypeRange(call.getArgOperands())
                         : TypeRange(cast<func::FuncOp>(op).getArgumentTypes());
  if (types.empty() || choices.oneIn(4))
    return flipOneOf<fir::FortranProcedureFlagsEnumAttr>(
        op,
        call ? call.getProcedureAttrsAttrName().strref()
             : fir::getFortranProcedureFlagsAttrName(),
        choices, {Procedure::bind_c, Procedure::pure});

  unsigned position = choices.below(types.size());
  std::optional<NamedAttribute> attribute =
      attributeFor(types[position], choices);
  if (!attribute)
    return false;
  SmallVector<Attribute> all;
  if (auto old = op->getAttrOfType<ArrayAttr>("arg_attrs"))
    llvm::append_range(all, old);
  all.resize(types.size(), DictionaryAttr::get(op->getContext()));
  NamedAttrList own(cast<DictionaryAttr>(all[position]));
  if (!own.erase(attribute->getName()))
    own.push_back(*attribute);
  all[position] = own.getDictionary(op->getContext());
  return replace(op, "arg_attrs", ArrayAttr::get(op->getContext(), all));
}

} // namespace firfuzz::mutate
