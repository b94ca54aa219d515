#include "semantics/runtime/intrinsics/Numbers.h"
#include "semantics/ops/fir/Addressing.h"

using namespace mlir;

namespace firfuzz::semantics {

Type commonType(Execution &e, Type a, Type b) {
  const Layout &left = e.layouts.of(a), &right = e.layouts.of(b);
  Type part = std::pair(bool(left.format), left.width) >=
                      std::pair(bool(right.format), right.width)
                  ? a
                  : b;
  return isa<ComplexType>(part) || !(isa<ComplexType>(a) || isa<ComplexType>(b))
             ? part
             : ComplexType::get(part);
}

Numbers::Numbers(Execution &e, Type type)
    : m(e.machine), layout(e.layouts.of(type)) {
  if (!fir::isa_trivial(type) || !layout.holdsOnlyNumbers())
    m.undefined("argument of another type");
}

Datum Numbers::at(const Array &array, uint64_t index) const {
  if (isLogical())
    array.truth(index);
  if (layout.isScalar() || isa<ComplexType>(array.type))
    return convert(m, array.load(index), array.type, layout.type);
  Datum real = convert(m, array.load(index), array.type, layout.element->type);
  return m.makeLanes({real.scalar(), {Term::zero(layout.width)}});
}

using Parts = SmallVector<Term, 2>;

Datum Numbers::constant(int value) const {
  if (!layout.format)
    return Scalar{Term::constant(layout.width, value)};
  Scalar real{Float::constant(*layout.format, value).bits};
  return layout.isScalar() ? real
                           : m.makeLanes({real, {Term::zero(layout.width)}});
}

Scalar Numbers::limit(Extreme extreme) const {
  bool isMax = extreme == Extreme::Max;
  if (layout.format)
    return {Float(APFloat::getLargest(*layout.format, isMax)).bits};
  if (layout.type.isUnsignedInteger())
    return {Term::constant(layout.width, isMax ? 0 : -1)};
  return {isMax ? Term::signedMin(layout.width)
                : Term::signedMax(layout.width)};
}

Datum Numbers::onFloats(const Datum &a, const Datum &b,
                        FloatFormula formula) const {
  SmallVector<Scalar, 4> operands(a.lanes());
  llvm::append_range(operands, b.lanes());
  auto run = [&](bool isExact) {
    return runOnFloats(m, m.execution.current, *layout.format, operands,
                       isExact, formula);
  };
  auto roundsNothing = [&](const Scalar &scalar) {
    return !scalar.unspecified && scalar.bits.isConstant() &&
           isRound({*layout.format, scalar.bits});
  };
  bool isExact = llvm::all_of(operands, roundsNothing);
  SmallVector<Scalar, 2> results = run(isExact);
  if (isExact && !llvm::all_of(results, roundsNothing))
    results = run(/*isExact=*/false);
  return layout.isScalar() ? results[0] : m.makeLanes(results);
}

Datum Numbers::add(const Datum &a, const Datum &b) const {
  const Scalar &x = a.scalar(), &y = b.scalar();
  if (!layout.format)
    return isLogical()
               ? Scalar::from(((x.bits | y.bits) != 0).zext(layout.width), x, y)
               : x + y;
  return onFloats(a, b, [](ArrayRef<Float> z) -> Parts {
    if (z.size() == 2)
      return {(z[0] + z[1]).bits};
    return {(z[0] + z[2]).bits, (z[1] + z[3]).bits};
  });
}

Datum Numbers::multiply(const Datum &a, const Datum &b) const {
  const Scalar &x = a.scalar(), &y = b.scalar();
  if (!layout.format)
    return isLogical()
               ? Scalar::from((x.bits != 0 && y.bits != 0).zext(layout.width),
                              x, y)
               : x * y;
  return onFloats(a, b, [](ArrayRef<Float> z) -> Parts {
    if (z.size() == 2)
      return {(z[0] * z[1]).bits};
    return {(z[0] * z[2] - z[1] * z[3]).bits, (z[0] * z[3] + z[1] * z[2]).bits};
  });
}

Datum Numbers::conjugate(const Datum &a) const {
  if (layout.isScalar())
    return a;
  Scalar imaginary = a.lanes()[1];
  imaginary.bits = (-Float(*layout.format, imaginary.bits)).bits;
  return m.makeLanes({a.lanes()[0], imaginary});
}

Scalar Numbers::beats(Extreme extreme, const Scalar &value, const Scalar &best,
                      const Term &back) const {
  if (!layout.isScalar())
    m.undefined("argument of another type");
  const Scalar &low = extreme == Extreme::Max ? best : value;
  const Scalar &high = extreme == Extreme::Max ? value : best;
  if (!layout.format)
    return Scalar::from((layout.type.isUnsignedInteger()
                             ? ult(low.bits, high.bits)
                             : slt(low.bits, high.bits)) ||
                            (back && low.bits == high.bits),
                        low, high);
  Scalar result = runOnFloats(
      m, m.execution.current, *layout.format, {low, high, value, best},
      /*isExact=*/true, [&](ArrayRef<Float> z) -> Parts {
        return {z[0] < z[1] || (back && z[0] == z[1]) ||
                (z[3].isNaN() && (back || !z[2].isNaN()))};
      })[0];
  // Fortran does not say what becomes of a NaN.
  result.unspecified |=
      unordered({*layout.format, low.bits}, {*layout.format, high.bits})
          .isTrue();
  return result;
}

Scalar Numbers::equal(const Datum &a, const Datum &b) const {
  Scalar result{Term::boolean(true)};
  for (auto [x, y] : llvm::zip(a.lanes(), b.lanes()))
    result = Scalar::from(result.bits &&
                              (layout.format ? Float(*layout.format, x.bits) ==
                                                   Float(*layout.format, y.bits)
                               : isLogical() ? (x.bits != 0) == (y.bits != 0)
                                             : x.bits == y.bits),
                          result, x, y);
  return result;
}

} // namespace firfuzz::semantics
