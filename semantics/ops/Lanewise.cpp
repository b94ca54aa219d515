#include "semantics/ops/Lanewise.h"
#include "semantics/ops/FastMath.h"
#include "semantics/ops/Shapes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace firfuzz {

const Float::Format &formatOf(Machine &m, Type type) {
  type = getElementTypeOrSelf(type);
  if (auto complex = dyn_cast<ComplexType>(type))
    type = complex.getElementType();
  auto real = dyn_cast<FloatType>(type);
  if (!real || !Float::supports(real.getFloatSemantics()))
    m.unsupported("this float type");
  return real.getFloatSemantics();
}

Datum constantOf(Machine &m, Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute)) {
    if (!m.widthOf(integer.getType()))
      m.unsupported("an integer of no bits");
    return Scalar{Term(integer.getValue())};
  }
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return Scalar{Float(real.getValue()).bits};
  auto dense = dyn_cast<DenseElementsAttr>(attribute);
  if (!dense || !isa<VectorType, RankedTensorType>(dense.getType()) ||
      !dense.getElementType().isIntOrIndexOrFloat())
    m.unsupported("this attribute");
  SmallVector<Scalar> lanes;
  lanes.reserve(laneCount(m, dense.getType()));
  for (Attribute element : dense.getValues<Attribute>())
    lanes.push_back(constantOf(m, element).scalar());
  return m.makeLanes(lanes);
}

bool hasFastMath(Operation *op) {
  auto interface = dyn_cast<arith::ArithFastMathInterface>(op);
  arith::FastMathFlagsAttr flags =
      interface ? interface.getFastMathFlagsAttr() : nullptr;
  return flags && flags.getValue() != arith::FastMathFlags::none;
}

void runLanewise(Machine &m, Operation *op, LaneFormula formula,
                 unsigned resultNumber) {
  Value result = op->getResult(resultNumber);
  Type operandType = op->getOperand(0).getType();
  SmallVector<const Scalar *, 3> operands;
  if (isa<BaseMemRefType>(operandType))
    m.unsupported("memrefs");
  ArrayRef<Scalar> lanes;
  bool isOnTensors = isa<TensorType>(operandType);
  Position shape;
  if (isOnTensors)
    shape = extentsOf(m, op->getOperand(0));
  for (Value operand : op->getOperands()) {
    if (isOnTensors && extentsOf(m, operand) != shape)
      m.undefined("operands differ in shape");
    lanes = isOnTensors ? elementsOf(m, operand) : m.lanes(operand);
    operands.push_back(lanes.data());
  }
  bool isFloat = isa<FloatType, ComplexType>(getElementTypeOrSelf(operandType));

  SmallVector<Scalar, 4> results;
  for (size_t i = 0; i < lanes.size(); ++i) {
    Lane x{m, operandType, result.getType(), operands};
    if (isFloat) {
      results.push_back(runFloatLane(op, x, formula, i));
    } else {
      for (const Scalar *operand : operands)
        x.result.dependOn(*operand);
      x.result.bits = formula(x);
      results.push_back(std::move(x.result));
    }
    for (const Scalar *&operand : operands)
      ++operand;
  }
  if (isOnTensors)
    setShaped(m, result, shape, results);
  else
    m.setLanes(result, results);
}

void reinterpretLanes(Machine &m, Value source, Value result, size_t count) {
  SmallVector<Scalar> from(m.lanes(source)), to(count);
  if (!getElementTypeOrSelf(source).isIntOrIndex())
    for (Scalar &lane : from)
      lane.unspecified |= !Float(formatOf(m, source.getType()), lane.bits)
                               .hasUnspecifiedBits()
                               .isFalse();
  Term all = from[0].bits;
  for (const Scalar &lane : llvm::drop_begin(from))
    all = concat(lane.bits, all);
  unsigned fromWidth = from[0].bits.width(), toWidth = all.width() / count;
  for (auto [i, lane] : llvm::enumerate(to)) {
    lane.bits = all.extract(i * toWidth, toWidth);
    for (size_t j = i * toWidth / fromWidth; j * fromWidth < (i + 1) * toWidth;
         ++j)
      lane.dependOn(from[j]);
  }
  m.setLanes(result, to);
}

void requireUnsignedDivision(Lane &x) {
  const Term &poison = x.operands[1]->poison;
  x.m.restsOn(poison, "a poison divisor is undefined");
  x.m.undefinedIf(poison || x[1] == 0, "division by zero");
}

void requireSignedDivision(Lane &x) {
  requireUnsignedDivision(x);
  Term mayOverflow = x.operands[0]->poison && x[1] == -1;
  x.m.restsOn(mayOverflow, "poison divided by -1 is undefined");
  x.m.undefinedIf(mayOverflow || sdivOverflows(x[0], x[1]),
                  "signed division overflows");
}

Term unsignedCeilDivision(Lane &x) {
  requireUnsignedDivision(x);
  return udiv(x[0], x[1]) + (urem(x[0], x[1]) != 0).zext(x[0].width());
}

Term signedRemainder(Lane &x) {
  x.m.restsOn(sdivOverflows(x[0], x[1]),
              "the remainder of the least integer by -1 is undefined");
  requireSignedDivision(x);
  return srem(x[0], x[1]);
}

const Term &shiftAmount(Lane &x) {
  x.poisonIf(ugt(x[1], x[1].width() - 1));
  return x[1];
}

Term compare(arith::CmpIPredicate predicate, const Term &a, const Term &b) {
  using P = arith::CmpIPredicate;
  switch (predicate) {
  case P::eq:
    return a == b;
  case P::ne:
    return a != b;
  case P::slt:
    return slt(a, b);
  case P::sle:
    return sle(a, b);
  case P::sgt:
    return sgt(a, b);
  case P::sge:
    return sge(a, b);
  case P::ult:
    return ult(a, b);
  case P::ule:
    return ule(a, b);
  case P::ugt:
    return ugt(a, b);
  case P::uge:
    return uge(a, b);
  }
  llvm_unreachable("unknown predicate");
}

Term compare(arith::CmpFPredicate predicate, const Float &a, const Float &b) {
  using P = arith::CmpFPredicate;
  switch (predicate) {
  case P::AlwaysFalse:
  case P::AlwaysTrue:
    return Term::boolean(predicate == P::AlwaysTrue);
  case P::OEQ:
    return a == b;
  case P::OGT:
    return a > b;
  case P::OGE:
    return a >= b;
  case P::OLT:
    return a < b;
  case P::OLE:
    return a <= b;
  case P::ONE:
    return a < b || a > b;
  case P::ORD:
    return !unordered(a, b);
  case P::UEQ:
    return !(a < b || a > b);
  case P::UGT:
    return !(a <= b);
  case P::UGE:
    return !(a < b);
  case P::ULT:
    return !(a >= b);
  case P::ULE:
    return !(a > b);
  case P::UNE:
    return !(a == b);
  case P::UNO:
    return unordered(a, b);
  }
  llvm_unreachable("unknown predicate");
}

Term compareIntegers(arith::CmpIPredicate predicate, Lane &x) {
  using P = arith::CmpIPredicate;
  if (predicate != P::eq && predicate != P::ne)
    return compare(predicate, x[0], x[1]);
  x.result = x.m.equal(*x.operands[0], *x.operands[1]);
  return x.result.bits == (predicate == P::eq);
}

Term saturate(const Float &real, unsigned width, bool isSigned) {
  Term least = isSigned ? Term::signedMin(width) : Term::zero(width);
  Term most = isSigned ? Term::signedMax(width) : Term::ones(width);
  return ite(real.fitsInteger(width, isSigned), real.toInteger(width, isSigned),
             ite(real.isNaN(), Term::zero(width),
                 ite(real.isNegative(), least, most)));
}

Float callLibm(Lane &x, StringRef name) {
  x.isApproximate =
      x.operands.size() == 2 || !x.real(0).isZero().isTrue() || name == "acos";
  if (x.operands.size() == 2)
    return libm(name, {x.real(0), x.real(1)});
  return libm(name, x.real(0));
}

Float extremum(Extreme which, const Float &a, const Float &b) {
  Term below = a < b || (a.isNegative() && !b.isNegative());
  return ite(unordered(a, b), Float::nan(a.format()),
             ite(which == Extreme::Min ? below : !below, a, b));
}

Float extremeNumber(Extreme which, Lane &x) {
  Float a = x.real(0), b = x.real(1);
  x.unspecifiedIf(a.isZero() && b.isZero() && a.isNegative() != b.isNegative());
  return ite(a.isNaN(), b, ite(b.isNaN(), a, extremum(which, a, b)));
}

static Term combine(arith::AtomicRMWKind kind, Lane &x) {
  using K = arith::AtomicRMWKind;
  switch (kind) {
  case K::assign:
    x.m.unsupported("an assigning reduction");
  case K::addi:
    return x[0] + x[1];
  case K::muli:
    return x[0] * x[1];
  case K::andi:
    return x[0] & x[1];
  case K::ori:
    return x[0] | x[1];
  case K::xori:
    return x[0] ^ x[1];
  case K::mins:
    return smin(x[0], x[1]);
  case K::maxs:
    return smax(x[0], x[1]);
  case K::minu:
    return umin(x[0], x[1]);
  case K::maxu:
    return umax(x[0], x[1]);
  case K::minimumf:
    return extremum(Extreme::Min, x.real(0), x.real(1)).bits;
  case K::maximumf:
    return extremum(Extreme::Max, x.real(0), x.real(1)).bits;
  case K::minnumf:
    return extremeNumber(Extreme::Min, x).bits;
  case K::maxnumf:
    return extremeNumber(Extreme::Max, x).bits;
  case K::addf:
  case K::mulf:
    // These round at each step, and the order of the steps is open.
    x.result = runOnFloats(
        x.m, nullptr, formatOf(x.m, x.operandType),
        {*x.operands[0], *x.operands[1]}, /*isExact=*/false,
        [&](ArrayRef<Float> y) -> SmallVector<Term, 2> {
          return {(kind == K::addf ? y[0] + y[1] : y[0] * y[1]).bits};
        })[0];
    return x.result.bits;
  }
  llvm_unreachable("unknown reduction");
}

Scalar combine(Machine &m, arith::AtomicRMWKind kind, Type type,
               const Scalar &a, const Scalar &b) {
  const Scalar *operands[] = {&a, &b};
  Lane x{m, type, type, operands, Scalar::from({}, a, b)};
  x.result.bits = combine(kind, x);
  return x.result;
}

} // namespace firfuzz
