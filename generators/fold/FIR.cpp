// Rules for FIR.

#include "generators/fold/Control.h"
#include "flang/Optimizer/Dialect/FIROps.h"
#include "flang/Optimizer/Dialect/FIRType.h"

using namespace mlir;

namespace firfuzz::foldgen {
namespace {

constexpr StringLiteral result = "fir.result";

/// A type between two conversions: a number, a logical or an unsigned integer.
Type stopover(Builder &b) {
  switch (b.choices.below(8)) {
  case 6:
    return fir::LogicalType::get(b.getContext(), b.choices.pick({4, 1, 8}));
  case 7:
    return b.getIntegerType(b.choices.pick({32, 8, 64}), /*isSigned=*/false);
  default:
    return b.choices.oneIn(3) ? b.choices.pick(allElements(b.getContext()))
                              : b.type(Number | Scalar);
  }
}

Value convertChain(Builder &b, StringRef, Type type) {
  // From the result backwards.
  TypeList chain = {type};
  for (unsigned more = b.choices.below(3); more; --more)
    if (Type next = stopover(b);
        !isa<ComplexType>(next) &&
        fir::ConvertOp::canBeConverted(next, chain.back()))
      chain.push_back(next);
  Type source = b.element(Number, [&](Type from) {
    return fir::ConvertOp::canBeConverted(from, chain.back());
  });
  Value value = b.value(source);
  for (Type next : llvm::reverse(chain))
    value = b.make<fir::ConvertOp>(next, value);
  return value;
}

Value ifElse(Builder &b, StringRef, Type type) {
  TypeList types = b.typesAround(type);
  auto op = b.make<fir::IfOp>(types, b.condition(), /*withElseRegion=*/true);
  return fillBranches(b, op, result, type);
}

/// FIR's bounds are inclusive, and its loops may count down.
Bounds drawFortranBounds(Builder &b) {
  Type index = b.getIndexType();
  Value from = b.small(index, 1), to = b.small(index, 3);
  int64_t step = b.choices.pick({1, 2, -1, -2});
  if (step < 0)
    std::swap(from, to);
  return {from, to, b.index(step)};
}

Value doLoop(Builder &b, StringRef, Type type) {
  Values initial = b.forwarded(b.typesAround(type));
  Bounds bounds = drawFortranBounds(b);
  auto op = b.make<fir::DoLoopOp>(bounds.lower, bounds.upper, bounds.step,
                                  /*unordered=*/false,
                                  /*finalCountValue=*/false, initial);
  return fillLoop(b, op, result, initial, type);
}

Value iterateWhile(Builder &b, StringRef, Type type) {
  Values initial = b.forwarded(b.typesAround(type));
  initial.insert(initial.begin(), b.condition());
  Bounds bounds = drawFortranBounds(b);
  auto op = b.make<fir::IterWhileOp>(
      bounds.lower, bounds.upper, bounds.step, initial[0],
      /*finalCountValue=*/false, ArrayRef(initial).drop_front());
  return fillLoop(b, op, result, initial, type);
}

Value variable(Builder &b, StringRef, Type type) {
  Value slot = b.make<fir::AllocaOp>(type);
  auto store = [&] { b.make<fir::StoreOp>(b.value(type), slot); };
  store();
  if (b.choices.flip()) {
    auto op = b.make<fir::IfOp>(b.condition(), /*withElseRegion=*/false);
    b.inside(&op.getThenRegion().front(), [&] {
      store();
      b.make<fir::ResultOp>();
    });
  }
  return b.make<fir::LoadOp>(slot);
}

/// A bound, an extent or a stride of a descriptor that is made here.
Value boxDims(Builder &b, StringRef, Type index) {
  constexpr int64_t size = 4;
  auto storage = fir::SequenceType::get({size}, b.getI32Type());
  Value address = b.make<fir::AllocaOp>(storage), extent = b.index(size);
  if (b.choices.flip()) {
    storage = fir::SequenceType::get({fir::SequenceType::getUnknownExtent()},
                                     b.getI32Type());
    address = b.make<fir::ConvertOp>(fir::ReferenceType::get(storage), address);
    extent = b.small(index, size - 1);
  }
  Value shape;
  if (b.choices.flip())
    shape =
        b.make<fir::ShapeShiftOp>(fir::ShapeShiftType::get(b.getContext(), 1),
                                  ValueRange{b.small(index, 7), extent});
  else
    shape = b.make<fir::ShapeOp>(extent);
  Value box = b.make<fir::EmboxOp>(fir::BoxType::get(storage), address, shape);
  return b.oneOf(
      b.make<fir::BoxDimsOp>(index, index, index, box, b.index(0)).getResults(),
      index);
}

/// The length of a boxchar that is made here, in any integer type.
Value characterLength(Builder &b, StringRef name, Type type) {
  if (widthOf(type) < 8 || widthOf(type) > 64)
    return {};
  MLIRContext *context = b.getContext();
  Value address = b.make<fir::AllocaOp>(fir::CharacterType::get(context, 1, 7));
  Value length = b.small(
      b.element(Integer,
                [](Type t) { return widthOf(t) >= 8 && widthOf(t) <= 64; }),
      7);
  Value boxed = b.make<fir::EmboxCharOp>(fir::BoxCharType::get(context, 1),
                                         address, length);
  if (name == fir::BoxCharLenOp::getOperationName())
    return b.compute(name, type, boxed);
  Type reference =
      fir::ReferenceType::get(fir::CharacterType::getUnknownLen(context, 1));
  return b.apply(name, {reference, type}, boxed)->getResult(1);
}

/// Sums of complex numbers that are built from their parts.
Value complexSum(Builder &b, StringRef, Type type) {
  Values operands;
  for (int count = 0; count < 2; ++count) {
    Value number = b.make<fir::UndefOp>(type);
    for (int64_t part : {0, 1})
      number = b.make<fir::InsertValueOp>(
          type, number, b.value(cast<ComplexType>(type).getElementType()),
          b.getArrayAttr(b.getIndexAttr(part)));
    operands.push_back(b.choices.oneIn(4) ? b.value(type) : number);
  }
  return b.compute(b.choices.pick({"fir.addc", "fir.subc"}), type, operands);
}

} // namespace

Rules firRules() {
  constexpr unsigned number = Number | Scalar;
  static constexpr Rule rules[] = {
      {"fir.convert", number, convertChain},
      {"fir.if", Any, ifElse},
      {"fir.do_loop", Any, doLoop},
      {"fir.iterate_while", Any, iterateWhile},
      {"fir.convert", number, convertChain},
      {"fir.load", number, variable},
      {"fir.box_dims", Index | Scalar, boxDims},
      {"fir.unboxchar", Wide | Index | Scalar, characterLength},
      {"fir.boxchar_len", Wide | Index | Scalar, characterLength},
      {"fir.convert", number, convertChain},
      {"fir.complex", Complex | Scalar, complexSum}};
  return rules;
}

} // namespace firfuzz::foldgen
