#include "semantics/ops/FastMath.h"
#include "semantics/interpreter/Execution.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace firfuzz::semantics;
using Flags = arith::FastMathFlags;

namespace firfuzz {
namespace {

/// The bits of Scalar::merges: the kind of op that a user may merge with.
enum : uint8_t { Product = 1, Truncation = 2, Regroupable = 4 };

/// What the flags of one op allow, given its operands.
enum : uint8_t {
  Fuse = 1,
  Regroup = 2,
  /// Any law of real numbers.
  Rewrite = 4,
  Reciprocal = 8,
  Approximate = 16,
  SignOfZero = 32,
};

/// The error that an op adds of its own, in units of `toleranceOf`.
enum class Rounding {
  None,
  /// Relative to the operands, which may cancel.
  OfSum,
  /// As if the operands and the result were each a little off.
  OfFunction,
};

/// Whether `op`, which may be null, is one of `Ops` or has the meaning of one.
template <typename... Ops>
bool means(Operation *op) {
  TypeID model = op ? OpTable::get().modelOf(op->getName()) : TypeID();
  return ((model == TypeID::get<Ops>()) || ...);
}

} // namespace

//===----------------------------------------------------------------------===//
// Bounds on errors
//===----------------------------------------------------------------------===//

/// Half the digits. Constants go to the host's library as doubles at best.
static double toleranceOf(const Float::Format &format) {
  return std::ldexp(
      1, -int(std::min(APFloat::semanticsPrecision(format), 53u) / 2));
}

static double toDouble(const Float &real) {
  return real.convert(APFloat::IEEEdouble()).value().convertToDouble();
}

/// Whether no way to compute with it comes near overflow or underflow.
static bool isModerate(const Float &real) {
  APFloat value = real.value();
  return value.isZero() ||
         (value.isFinite() &&
          std::abs(ilogb(value)) <=
              std::min(20, APFloat::semanticsMaxExponent(real.format()) / 3));
}

bool isRound(const Float &real) {
  int digits = APFloat::semanticsPrecision(real.format()) / 6;
  APFloat scaled = scalbn(real.value(), digits, APFloat::rmTowardZero);
  return scaled.isInteger() && (scaled.isZero() || ilogb(scaled) < 3 * digits);
}

static double errorOf(const Scalar &scalar) {
  return scalar.unspecified ? scalar.error : 0;
}

bool areApart(const Float::Format &format, const Scalar &a, const Scalar &b) {
  if (std::isinf(errorOf(a) + errorOf(b)))
    return false;
  double x = toDouble({format, a.bits}), y = toDouble({format, b.bits});
  // One that has a bound is finite.
  if (!std::isfinite(x) || !std::isfinite(y))
    return true;
  return std::abs(x - y) >
         2 * (errorOf(a) * std::abs(x) + errorOf(b) * std::abs(y));
}

/// Marks `results` as unspecified. On constants, it bounds their error by that
/// of the op, and by how they move as each operand does within its own.
static void leaveOpen(const Float::Format &from, const Float::Format &to,
                      ArrayRef<Scalar> operands,
                      MutableArrayRef<Scalar> results, Rounding rounding,
                      bool ignoresSignOfZero, FloatFormula formula) {
  // Beyond this, a slope at the ends says little about what lies between.
  constexpr double largestError = 0.25;
  for (Scalar &result : results) {
    result.unspecified = true;
    result.error = INFINITY;
  }
  auto canBeBounded = [](const Float::Format &format, const Scalar &scalar) {
    return scalar.bits.isConstant() && isModerate({format, scalar.bits});
  };
  SmallVector<Float, 4> reals;
  double tolerance = std::max(toleranceOf(from), toleranceOf(to)), scale = 1;
  for (const Scalar &operand : operands) {
    if (!canBeBounded(from, operand) || std::isinf(errorOf(operand)))
      return;
    reals.emplace_back(from, operand.bits);
    if (rounding == Rounding::OfSum)
      scale += std::abs(toDouble(reals.back()));
  }
  SmallVector<double, 2> values;
  for (const Scalar &result : results) {
    if (!canBeBounded(to, result))
      return;
    scale += std::abs(values.emplace_back(toDouble({to, result.bits})));
  }

  SmallVector<double, 2> errors(
      values.size(), rounding == Rounding::None ? 0 : tolerance * scale);
  for (auto [operand, real] : llvm::zip(operands, reals)) {
    bool isZero = real.isZero().isTrue();
    double error =
        errorOf(operand) + (rounding == Rounding::OfFunction ? tolerance : 0);
    if (isZero ? !operand.unspecified && !ignoresSignOfZero : error == 0)
      continue;
    Float original = real;
    for (double factor : {1 - error, 1 + error}) {
      real = isZero ? -original
                    : Float::constant(from, toDouble(original) * factor);
      for (auto [moved, value, sum] : llvm::zip(formula(reals), values, errors))
        // The second term is the op's own rounding of another operand.
        sum += std::abs(toDouble({to, moved}) - value) +
               (isZero ? 0 : std::abs(value) * tolerance * tolerance * 2);
    }
    real = original;
  }
  for (auto [result, value, error] : llvm::zip(results, values, errors))
    if (error <= largestError * std::abs(value))
      result.error = error == 0 ? 0 : error / std::abs(value);
}

//===----------------------------------------------------------------------===//
// Flags
//===----------------------------------------------------------------------===//

static Flags flagsOf(LLVM::FastmathFlags lowered) {
  using Own = LLVM::FastmathFlags;
  static constexpr std::pair<Own, Flags> counterparts[] = {
      {Own::nnan, Flags::nnan},         {Own::ninf, Flags::ninf},
      {Own::nsz, Flags::nsz},           {Own::arcp, Flags::arcp},
      {Own::contract, Flags::contract}, {Own::afn, Flags::afn},
      {Own::reassoc, Flags::reassoc}};
  Flags flags = Flags::none;
  for (auto [own, flag] : counterparts)
    flags = bitEnumSet(flags, flag, bitEnumContainsAny(lowered, own));
  return flags;
}

static Flags flagsOf(Operation *op) {
  if (auto lowered = dyn_cast_or_null<LLVM::FastmathFlagsInterface>(op))
    return flagsOf(lowered.getFastmathAttr().getValue());
  auto interface = dyn_cast_or_null<arith::ArithFastMathInterface>(op);
  arith::FastMathFlagsAttr flags =
      interface ? interface.getFastMathFlagsAttr() : nullptr;
  return flags ? flags.getValue() : Flags::none;
}

static bool has(Flags flags, Flags wanted) {
  return bitEnumContainsAny(flags, wanted);
}

/// The flags of `op`, which an input's run remembers.
static Flags useFlags(Machine &m, Operation *op) {
  Flags flags = flagsOf(op);
  m.execution.outcome.fastMathFlags |= uint32_t(flags);
  return flags;
}

/// When `nnan` or `ninf` rules out the value.
static Term isRuledOut(Flags flags, const Float &value) {
  return (has(flags, Flags::nnan) ? value.isNaN() : Term()) ||
         (has(flags, Flags::ninf) ? value.isInfinite() : Term());
}

static void noteAddedFlags(Machine &m) {
  m.execution.scenario.noteBound(
      "some of the results that added fast-math flags allow");
}

/// For an op whose liberties are not told apart.
static Flags useFlagsAsAWhole(Machine &m, Operation *op) {
  Flags flags = useFlags(m, op);
  const Outcome *input = m.execution.expected;
  if (input && uint32_t(flags) & ~input->fastMathFlags &
                   ~uint32_t(Flags::nnan | Flags::ninf))
    noteAddedFlags(m);
  return flags;
}

static bool isSum(Operation *op) {
  return means<arith::AddFOp, arith::SubFOp, complex::AddOp, complex::SubOp,
               fir::AddcOp, fir::SubcOp>(op);
}

static bool isArithmetic(Operation *op) {
  return isSum(op) || means<arith::MulFOp, arith::DivFOp, math::FmaOp>(op);
}

static uint8_t libertiesOf(Operation *op, Flags flags, const Lane &x) {
  uint8_t merges = 0;
  for (const Scalar *operand : x.operands)
    merges |= operand->merges;
  bool rounds = isArithmetic(op) || x.isApproximate ||
                means<math::SqrtOp, arith::TruncFOp, arith::RemFOp>(op);
  bool fuses = isSum(op) ? merges & Product
                         : means<arith::ExtFOp>(op) && merges & Truncation;
  return (has(flags, Flags::contract) && fuses ? Fuse : 0) |
         (has(flags, Flags::reassoc) && rounds
              ? Rewrite | (merges & Regroupable ? Regroup : 0)
              : 0) |
         (has(flags, Flags::arcp) && means<arith::DivFOp>(op) ? Reciprocal
                                                              : 0) |
         (has(flags, Flags::afn) && rounds && !isSum(op) &&
                  !means<arith::MulFOp>(op)
              ? Approximate
              : 0) |
         (has(flags, Flags::nsz) ? SignOfZero : 0);
}

/// Those of an output's `liberties` that the input did not have. An op that the
/// input did not run with these operands may have any of the input's flags.
static uint8_t addedLiberties(Operation *op, Flags flags, uint8_t liberties,
                              const Lane &x) {
  Execution &e = x.m.execution;
  if (e.expected && !liberties)
    return 0;
  uint64_t key = llvm::xxh3_64bits(op->getName().getStringRef());
  for (const Scalar *operand : x.operands)
    key += operand->bits.hash();
  if (!e.expected) {
    e.outcome.liberties[key >> 1] |= liberties;
    return 0;
  }
  auto found = e.expected->liberties.find(key >> 1);
  return liberties &
         ~(found != e.expected->liberties.end()
               ? found->second
               : libertiesOf(op, flags & Flags(e.expected->fastMathFlags), x));
}

/// Another result that `liberties` allow, or `strict` if none is known.
static Float otherResult(Operation *op, uint8_t liberties, const Lane &x,
                         size_t lane, Float strict) {
  auto operandOf = [&](Operation *user, unsigned index) {
    return Float(strict.format(),
                 x.m.lanes(user->getOperand(index))[lane].bits);
  };
  bool isDifference = means<arith::SubFOp>(op);
  bool isScalarSum = isDifference || means<arith::AddFOp>(op);
  for (unsigned i = 0; i < 2 && (isScalarSum || means<arith::MulFOp>(op));
       ++i) {
    Operation *inner = op->getOperand(i).getDefiningOp();
    // The operands as terms of a sum.
    Float other = isDifference && i == 0 ? -x.real(1) : x.real(1 - i);
    auto signedPart = [&](unsigned index) {
      bool isNegated = (isDifference && i == 1) !=
                       (index == 1 && means<arith::SubFOp>(inner));
      return isNegated ? -operandOf(inner, index) : operandOf(inner, index);
    };
    bool isProduct = means<arith::MulFOp>(inner);
    if (liberties & Fuse && isProduct && has(flagsOf(inner), Flags::contract))
      return fma(signedPart(0), operandOf(inner, 1), other);
    if (!(liberties & Regroup) || !has(flagsOf(inner), Flags::reassoc))
      continue;
    if (isScalarSum && means<arith::AddFOp, arith::SubFOp>(inner))
      return signedPart(0) + (signedPart(1) + other);
    if (!isScalarSum && isProduct)
      return signedPart(0) * (signedPart(1) * other);
  }
  if (liberties & Reciprocal)
    return x.real(0) * (Float::constant(strict.format(), 1) / x.real(1));
  if (liberties & Approximate && means<math::SqrtOp>(op))
    return ite(strict.isNormal(), {strict.format(), strict.bits ^ 1}, strict);
  return liberties & SignOfZero ? ite(strict.isZero(), -strict, strict)
                                : strict;
}

/// Whether the op rounds nothing on these constants, however it is rewritten.
static bool isExact(Operation *op, const Lane &x, const Float &result) {
  if (!isArithmetic(op) || !isRound(result))
    return false;
  // As in LLVM, `(a - b) + b` may cancel if only the sum allows it, and then
  // what the difference has rounded away comes back.
  for (Value operand : op->getOperands())
    if (Operation *inner = operand.getDefiningOp();
        inner && isArithmetic(inner) && !has(flagsOf(inner), Flags::reassoc))
      return false;
  for (auto [index, operand] : llvm::enumerate(x.operands))
    if (errorOf(*operand) != 0 || !isRound(x.real(index)))
      return false;
  return !means<arith::DivFOp>(op) ||
         x.real(1).value().getExactInverse(nullptr);
}

/// What the users of a float result may do with the op.
static uint8_t mergesOf(Operation *op, Flags flags, const Lane &x,
                        const Float &result) {
  uint8_t merges = has(flags, Flags::reassoc) ? Regroupable : 0;
  bool isConstant = result.bits.isConstant();
  if (has(flags, Flags::contract) && means<arith::TruncFOp>(op))
    return merges | Truncation;
  if (has(flags, Flags::contract) && means<arith::MulFOp>(op)) {
    APFloat product = isConstant ? x.real(0).value() : APFloat(0.0);
    if (!isConstant ||
        product.multiply(x.real(1).value(), APFloat::rmNearestTiesToEven))
      merges |= Product;
  }
  // An op that leaves a product as it is may be folded away.
  for (const Scalar *operand : x.operands)
    if (operand->merges & Product &&
        (means<arith::ExtFOp>(op) || identical(operand->bits, result.bits) ||
         identical(operand->bits, (-result).bits)))
      merges |= Product;
  return merges;
}

Scalar runFloatLane(Operation *op, Lane x, LaneFormula formula, size_t lane) {
  Flags flags = useFlags(x.m, op);
  const Float::Format &from = formatOf(x.m, x.operandType);
  x.result.bits = formula(x);
  Scalar result = x.result;
  // The second operand of `math.fpowi` is an integer.
  size_t floats = means<math::FPowIOp>(op) ? 1 : x.operands.size();
  Term ruledOut;
  for (auto [index, operand] : llvm::enumerate(x.operands)) {
    result.dependOn(*operand);
    if (index < floats)
      ruledOut |= isRuledOut(flags, x.real(index));
  }
  result.poisonIf(ruledOut);
  if (!isa<FloatType, ComplexType>(getElementTypeOrSelf(x.resultType)))
    return result;

  const Float::Format &to = x.resultFormat();
  Float strict(to, result.bits);
  result.poisonIf(isRuledOut(flags, strict));
  result.merges = mergesOf(op, flags, x, strict);
  uint8_t liberties = libertiesOf(op, flags, x);
  if (uint8_t added = addedLiberties(op, flags, liberties, x)) {
    if (added != SignOfZero || means<arith::DivFOp, math::CopySignOp>(op))
      noteAddedFlags(x.m);
    if (x.m.execution.takesLiberty("a fast-math flag changes a result"))
      result.bits = otherResult(op, added, x, lane, strict).bits;
    liberties &= ~added;
  }
  bool isConstant = llvm::all_of(x.operands, [](const Scalar *operand) {
    return operand->bits.isConstant();
  });
  if (!isConstant || ruledOut.isTrue() || x.result.unspecified) {
    result.unspecified |= !isConstant && (liberties || x.isApproximate);
    return result;
  }

  Rounding rounding = Rounding::None;
  if (x.isApproximate || liberties & Fuse ||
      (liberties & ~SignOfZero && !isExact(op, x, strict)))
    rounding = isSum(op) || means<math::FmaOp>(op) ? Rounding::OfSum
                                                   : Rounding::OfFunction;
  bool ignoresSignOfZero = liberties & (SignOfZero | Rewrite);
  bool seesSignOfZero =
      means<arith::DivFOp, math::CopySignOp>(op) && x.real(1).isZero().isTrue();
  if (rounding == Rounding::None && !result.unspecified &&
      !(ignoresSignOfZero && (seesSignOfZero || strict.isZero().isTrue())))
    return result;
  SmallVector<Scalar, 3> operands;
  for (const Scalar *operand : x.operands)
    operands.push_back(*operand);
  if (floats < operands.size() && operands.back().unspecified)
    return result;
  leaveOpen(from, to, ArrayRef(operands).take_front(floats), result, rounding,
            ignoresSignOfZero, [&](ArrayRef<Float> reals) {
              SmallVector<Scalar, 3> moved = operands;
              SmallVector<const Scalar *, 3> pointers;
              for (auto [index, operand] : llvm::enumerate(moved)) {
                if (index < floats)
                  operand.bits = reals[index].bits;
                pointers.push_back(&operand);
              }
              Lane y{x.m, x.operandType, x.resultType, pointers};
              return SmallVector<Term, 2>{formula(y)};
            });
  return result;
}

SmallVector<Scalar, 2> runOnFloats(Machine &m, Operation *op,
                                   const Float::Format &format,
                                   ArrayRef<Scalar> operands, bool isExact,
                                   FloatFormula formula) {
  Flags flags = useFlagsAsAWhole(m, op);
  Scalar all;
  SmallVector<Float, 4> reals;
  for (const Scalar &operand : operands)
    all.dependOn(operand).poisonIf(
        isRuledOut(flags, reals.emplace_back(format, operand.bits)));
  SmallVector<Scalar, 2> results;
  for (Term &bits : formula(reals))
    results.push_back(Scalar::from(std::move(bits), all));
  if (isExact || all.poison.isTrue())
    return results;
  for (Scalar &result : results)
    result.poisonIf(isRuledOut(flags, {format, result.bits}));
  leaveOpen(format, format, operands, results, Rounding::OfFunction,
            /*ignoresSignOfZero=*/true, formula);
  return results;
}

Scalar underFastMath(Machine &m, Operation *op, Scalar lane) {
  Type type = op->getResult(0).getType();
  if (isa<FloatType>(type))
    lane.poisonIf(
        isRuledOut(useFlagsAsAWhole(m, op), {formatOf(m, type), lane.bits}));
  return lane;
}

void applyFastMathToResult(Machine &m, Operation *op) {
  if (op->getNumResults() == 1 && isa<FloatType>(op->getResult(0).getType()))
    m.set(op->getResult(0), underFastMath(m, op, m.scalar(op->getResult(0))));
}

Datum withoutRegrouping(Machine &m, const Datum &datum) {
  if (datum.kind() == Datum::Kind::Bytes ||
      datum.kind() == Datum::Kind::Unsized)
    return datum;
  SmallVector<Scalar, 2> lanes(datum.lanes());
  for (Scalar &lane : lanes)
    lane.merges &= ~Regroupable;
  return datum.kind() == Datum::Kind::Scalar ? lanes[0] : m.makeLanes(lanes);
}

} // namespace firfuzz
