// Every operation on terms has two implementations, one on constants and one
// through Z3, with simplifications between. These tests hold them together.

#include "semantics/terms/Term.h"
#include "semantics/terms/Float.h"
#include "semantics/terms/Solver.h"
#include "semantics/terms/Z3Session.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <cmath>
#include <random>

using namespace llvm;

namespace firfuzz {
namespace {

using T = const Term &;
using F = const Float &;

struct IntegerOp {
  const char *name;
  Term (*apply)(T, T);
};
#define OP(formula) {#formula, [](T a, T b) -> Term { return formula; }}
const IntegerOp integerOps[] = {
    OP(a + b),
    OP(a - b),
    OP(a *b),
    OP(a &b),
    OP(a | b),
    OP(a ^ b),
    OP(~a),
    OP(-a),
    OP(a == b),
    OP(a != b),
    OP(ult(a, b)),
    OP(ule(a, b)),
    OP(ugt(a, b)),
    OP(uge(a, b)),
    OP(slt(a, b)),
    OP(sle(a, b)),
    OP(sgt(a, b)),
    OP(sge(a, b)),
    OP(udiv(a, b)),
    OP(urem(a, b)),
    OP(sdiv(a, b)),
    OP(srem(a, b)),
    OP(floorDiv(a, b)),
    OP(ceilDiv(a, b)),
    OP(shl(a, b)),
    OP(lshr(a, b)),
    OP(ashr(a, b)),
    OP(smin(a, b)),
    OP(smax(a, b)),
    OP(umin(a, b)),
    OP(umax(a, b)),
    OP(countOnes(a)),
    OP(countLeadingZeros(a)),
    OP(countTrailingZeros(a)),
    OP(saddOverflows(a, b)),
    OP(uaddOverflows(a, b)),
    OP(ssubOverflows(a, b)),
    OP(usubOverflows(a, b)),
    OP(smulOverflows(a, b)),
    OP(umulOverflows(a, b)),
    OP(sdivOverflows(a, b)),
    OP(concat(a, b)),
    OP(ite(a.bit(0), a, b)),
    OP(implies(a.bit(0), b.isNegative())),
    OP(a.zext(a.width() + 7)),
    OP(a.sext(a.width() + 7)),
    OP(a.extract(a.width() / 3, (a.width() + 1) / 2))};
#undef OP

constexpr RoundingMode up = RoundingMode::TowardPositive,
                       down = RoundingMode::TowardNegative,
                       inward = RoundingMode::TowardZero,
                       away = RoundingMode::NearestTiesToAway,
                       even = RoundingMode::NearestTiesToEven;

struct FloatOp {
  const char *name;
  Term (*apply)(F, F);
};
#define OP(formula) {#formula, [](F a, F b) -> Term { return formula; }}
const FloatOp floatOps[] = {
    OP((a + b).bits),
    OP((a - b).bits),
    OP((a * b).bits),
    OP((a / b).bits),
    OP(fma(a, b, -a).bits),
    OP(a.sqrt().bits),
    OP(a.abs().bits),
    OP(a.roundToIntegral(up).bits),
    OP(a.roundToIntegral(down).bits),
    OP(a.roundToIntegral(inward).bits),
    OP(a.roundToIntegral(away).bits),
    OP(a.roundToIntegral(even).bits),
    OP(a.convert(APFloat::IEEEhalf()).bits),
    OP(a.convert(APFloat::BFloat(), up).bits),
    OP(a.convert(APFloat::IEEEsingle(), inward).bits),
    OP(a.convert(APFloat::x87DoubleExtended()).bits),
    OP(a.convert(APFloat::IEEEquad()).bits),
    OP(a.toInteger(1, true)),
    OP(a.toInteger(8, false)),
    OP(a.toInteger(32, true)),
    OP(a.toInteger(128, false)),
    OP(Float::fromInteger(a.format(), a.bits, true).bits),
    OP(Float::fromInteger(a.format(), a.bits.trunc(1), true).bits),
    OP(Float::fromInteger(a.format(), a.bits.trunc(8), false).bits),
    OP(Float::fromInteger(a.format(), a.bits.sext(128), false).bits),
    OP(a == b),
    OP(a < b),
    OP(a.isNormal())};
#undef OP

const fltSemantics *const formats[] = {
    &APFloat::IEEEhalf(),   &APFloat::BFloat(),
    &APFloat::IEEEsingle(), &APFloat::IEEEdouble(),
    &APFloat::IEEEquad(),   &APFloat::x87DoubleExtended()};

std::string text(const Term &term) {
  std::string result;
  raw_string_ostream(result) << term;
  return result;
}

class TermTest : public testing::Test {
protected:
  Term integer(unsigned width) {
    switch (random() % 4) {
    case 0:
      return Term::constant(width, int64_t(random() % 7) - 3);
    case 1:
      return Term::signedMin(width) + (int64_t(random() % 3) - 1);
    case 2:
      return Term(APInt::getOneBitSet(width, random() % width));
    default:
      return Term(APInt(128, {random(), random()}).trunc(width));
    }
  }

  Float number(const fltSemantics &format) {
    if (random() % 2)
      return {format, integer(APFloat::getSizeInBits(format))};
    double values[] = {0,   0.3,   0.5, 1,   1.5,    2.5,      3,
                       255, 255.5, 256, 1e9, 0x1p31, INFINITY, NAN};
    Float value = Float::constant(format, values[random() % std::size(values)]);
    return random() % 2 ? -value : value;
  }

  std::mt19937_64 random{1};
  /// Z3 itself, as a Solver would first try to evaluate a query.
  Z3Session z3{Z3Session::keptContext(), Z3Session::Precision::Exact};
};

TEST_F(TermTest, IntegerConstantsAgreeWithZ3) {
  for (unsigned width : {1, 3, 8, 32, 64, 65, 128})
    for (int round = 0; round < 25; ++round) {
      Term x = Term::symbol("x", width), y = Term::symbol("y", width);
      Term a = integer(width), b = integer(width);
      ASSERT_EQ(z3.check({x == a, y == b}, 0), Answer::Sat);
      for (auto [name, apply] : integerOps)
        for (T formula : {apply(x, y), apply(x, b), apply(a, y)})
          ASSERT_EQ(text(z3.valueOf(formula)), text(apply(a, b)))
              << name << " on i" << width << ": " << text(a) << ", " << text(b);
    }
}

TEST_F(TermTest, FloatConstantsAgreeWithZ3) {
  for (const fltSemantics *format : formats)
    for (int round = 0; round < 40; ++round) {
      Float a = number(*format), b = number(*format);
      Float x(*format, Term::symbol("x", a.bits.width()));
      Float y(*format, Term::symbol("y", a.bits.width()));
      ASSERT_EQ(z3.check({x.bits == a.bits, y.bits == b.bits}, 0), Answer::Sat);
      for (auto [name, apply] : floatOps)
        EXPECT_EQ(text(z3.valueOf(apply(x, y))), text(apply(a, b)))
            << name << " on " << a.bits.width()
            << " bits: " << toString(a.bits.value(), 16, false) << ", "
            << toString(b.bits.value(), 16, false);
    }
}

// Z3 evaluates floats with one body of code and solves with another.
TEST_F(TermTest, FloatConstantsAgreeWithZ3sCircuits) {
  const fltSemantics &half = APFloat::IEEEhalf();
  Float x(half, Term::symbol("x", 16)), y(half, Term::symbol("y", 16));
  // An equation in a form that Z3 does not substitute.
  auto pinned = [](F a, F b) {
    Term difference = a.bits ^ b.bits;
    return ule(countOnes(difference) * 3, 2);
  };
  for (auto [name, apply] : floatOps)
    for (int round = 0; round < 2; ++round) {
      Float a = number(half), b = number(half);
      EXPECT_EQ(
          z3.check({pinned(x, a), pinned(y, b), apply(x, y) != apply(a, b)}, 0),
          Answer::Unsat)
          << name << ": " << text(a.bits) << ", " << text(b.bits);
    }
}

TEST_F(TermTest, FloatClassesAndOrderAgreeWithAPFloat) {
  for (const fltSemantics *format : formats)
    for (int round = 0; round < 2000; ++round) {
      Float a = number(*format), b = number(*format);
      APFloat x = a.value(), y = b.value();
      ASSERT_EQ(a.isNaN().isTrue(), x.isNaN());
      ASSERT_EQ(a.isInfinite().isTrue(), x.isInfinity());
      ASSERT_EQ(a.isNormal().isTrue(), x.isNormal());
      ASSERT_EQ(a.isZero().isTrue(), x.isZero());
      ASSERT_EQ((a < b).isTrue(), x < y);
      ASSERT_EQ((a == b).isTrue(), x == y);
      APSInt result(1 + random() % 70, random() % 2);
      bool exact;
      ASSERT_EQ(a.fitsInteger(result.getBitWidth(), result.isSigned()).isTrue(),
                x.convertToInteger(result, inward, &exact) !=
                    APFloat::opInvalidOp);
    }
}

TEST_F(TermTest, SimplificationsKeepTheValue) {
  for (int round = 0; round < 4000; ++round) {
    unsigned width = std::array{1, 4, 16, 72}[round % 4];
    Model model;
    std::vector<std::pair<Term, Term>> pool;
    for (const char *name : {"x", "y"}) {
      Term value = integer(width), constant = integer(width);
      model.set(Term::symbol(name, width), value);
      pool.insert(pool.end(),
                  {{Term::symbol(name, width), value}, {constant, constant}});
    }
    for (int step = 0; step < 12; ++step) {
      // The first ops in the table have the most rules.
      auto [name, apply] =
          integerOps[random() % (step % 2 ? 10 : std::size(integerOps))];
      auto [x, a] = pool[random() % pool.size()];
      auto [y, b] = pool[random() % pool.size()];
      auto fit = step % 3 ? &Term::zext : &Term::sext;
      pool.push_back({(apply(x, y).*fit)(width), (apply(a, b).*fit)(width)});
      ASSERT_EQ(text(model.evaluate(pool.back().first)),
                text(pool.back().second))
          << name << " of " << text(x) << " and " << text(y);
    }
  }
}

TEST_F(TermTest, BytesJoinIntoTheTermTheyCameFrom) {
  Term x = Term::symbol("x", 20), y = Term::symbol("y", 64);
  for (T whole : {y, x.zext(64), x.sext(64), concat(y.trunc(44), x), y + 1}) {
    Term joined = whole.trunc(8);
    for (unsigned low = 8; low < 64; low += 8)
      joined = concat(whole.extract(low, 8), joined);
    EXPECT_TRUE(identical(joined, whole)) << text(joined);
  }
}

TEST_F(TermTest, OffsetsFromOneBaseCompareWithoutASolver) {
  Term base = Term::symbol("base", 64);
  EXPECT_TRUE((base + 4 + 4 == base + 8).isTrue());
  EXPECT_TRUE((base + 4 == base + 8).isFalse());
  EXPECT_EQ(((base + 12) - (base + 4)).asInt(), 8);
}

TEST_F(TermTest, DeepTermsAreEvaluatedAndFreed) {
  size_t before = TermNode::liveCount();
  {
    Term x = Term::symbol("x", 32), chain = x;
    for (int i = 0; i < 100000; ++i)
      chain = (chain ^ x) + 1;
    EXPECT_EQ(Model().evaluate(chain).asInt(), 100000);
  }
  EXPECT_EQ(TermNode::liveCount(), before);
}

TEST(SolverTest, FindsTheOneValueThatMatters) {
  Solver solver;
  Term x = solver.fresh("x", 64);
  ASSERT_EQ(solver.check({x * 3 + 1 == 0x123456789abcdf0}), Answer::Sat);
  EXPECT_EQ((solver.model().evaluate(x) * 3).asInt(), 0x123456789abcdef);
  EXPECT_EQ(solver.check({ult(x, 5)}, ugt(x, 7)), Answer::Unsat);
  EXPECT_EQ(solver.check({ult(x, 5)}, ugt(x, 3)), Answer::Sat);
}

TEST(SolverTest, ModelsFunctionsAndMakesModelsSmall) {
  Solver solver;
  Term i = solver.fresh("i", 64), j = solver.fresh("j", 64);
  auto byte = [](T offset) { return Term::symbol("memory", 8, offset); };
  EXPECT_EQ(solver.check({i == j, byte(i) != byte(j)}), Answer::Unsat);
  ASSERT_EQ(solver.check({sgt(j, 100), byte(i) + 77 == byte(j)}), Answer::Sat);
  Model model = solver.smallModel();
  EXPECT_TRUE(model.satisfies(byte(i) + 77 == byte(j)));
  EXPECT_EQ(model.evaluate(i).asInt(), 0);
  EXPECT_LT(model.evaluate(j).asInt(), 128);
}

TEST(SolverTest, BuildsNoCircuitThatWouldFillTheMemory) {
  Solver solver;
  auto fresh = [&] {
    return Float(APFloat::IEEEquad(), solver.fresh("x", 128));
  };
  Float a = fresh(), b = fresh(), c = fresh();
  EXPECT_EQ(solver.check({!(a / b).isNaN(), (a / b).bits != (-a / -b).bits}),
            Answer::Unknown);
  EXPECT_EQ(solver.check({b.bits == c.bits, (a / b).bits != (a / c).bits}),
            Answer::Unsat);
}

TEST(SolverTest, GivesUpAtItsLimit) {
  Term x = Term::symbol("x", 64), y = Term::symbol("y", 64);
  Solver solver({.resourceLimit = 20000});
  EXPECT_EQ(solver.check({udiv(x, y) * y + urem(x, y) != x}), Answer::Unknown);
  EXPECT_EQ(solver.check({ult(x, 3), ugt(x, 4)}), Answer::Unsat);
}

TEST(SolverTest, OpensNoScopesOnceItHasGivenUp) {
  Term x = Term::symbol("x", 64), y = Term::symbol("y", 64);
  Z3Session z3(Z3Session::newContext(), Z3Session::Precision::Exact);
  EXPECT_EQ(z3.check({udiv(x, y) * y + urem(x, y) != x}, 20000),
            Answer::Unknown);
  EXPECT_FALSE(z3.keepsConditions);
  // Nothing of one query is left for the next.
  EXPECT_EQ(z3.check({ult(x, 3), ugt(x, 4)}, 20000), Answer::Unsat);
  EXPECT_EQ(z3.check({ult(x, 3)}, 20000), Answer::Sat);
}

TEST(SolverTest, DoesNotInventValuesOfLibm) {
  Float x(APFloat::IEEEsingle(), Term::symbol("x", 32));
  EXPECT_EQ(Solver().check({libm("sin", x) == Float::constant(x.format(), 2)}),
            Answer::Unknown);
}

TEST(SolverTest, DumpsScriptsThatZ3Reads) {
  std::string dumped;
  Solver solver({.dump = [&](StringRef script) { dumped = script; }});
  Float x(APFloat::IEEEhalf(), solver.fresh("x", 16));
  ASSERT_EQ(solver.check({x.isNaN(), !(x + x).isNaN()}), Answer::Unsat);
  z3::context context;
  EXPECT_STREQ(Z3_eval_smtlib2_string(context, dumped.c_str()), "unsat\n");
}

} // namespace
} // namespace firfuzz
