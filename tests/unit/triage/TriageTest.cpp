// Causes are told apart, and a repeat costs no reduction.

#include "triage/Triage.h"
#include "tests/unit/Parsing.h"
#include "triage/Aliases.h"
#include "triage/Death.h"
#include <gmock/gmock.h>

using namespace firfuzz;
using namespace mlir;

namespace {

constexpr llvm::StringLiteral returnsArgument = R"(
  func.func @copy(%p: !fir.ref<!fir.array<3xf32>>) -> !fir.array<3xf32> {
    %v = fir.load %p : !fir.ref<!fir.array<3xf32>>
    return %v : !fir.array<3xf32>
  })";

constexpr llvm::StringLiteral returnsGlobal = R"(
  !pair = !fir.type<pair{x: i64, y: f64}>
  fir.global @origin : !pair
  func.func @get() -> !pair {
    %p = fir.address_of(@origin) : !fir.ref<!pair>
    %v = fir.load %p : !fir.ref<!pair>
    return %v : !pair
  })";

constexpr llvm::StringLiteral storesLate = R"(
  func.func @late(%a: !fir.array<2xi8>, %b: !fir.array<2xi8>) -> !fir.array<2xi8> {
    %r = fir.alloca !fir.array<2xi8>
    fir.store %a to %r : !fir.ref<!fir.array<2xi8>>
    %v = fir.load %r : !fir.ref<!fir.array<2xi8>>
    fir.store %b to %r : !fir.ref<!fir.array<2xi8>>
    return %v : !fir.array<2xi8>
  })";

class TriageTest : public ModuleTest {
protected:
  /// Examines upstream's failures on `text`, and learns from them if `learns`.
  Diagnosis examine(const Twine &text, bool learns = true) {
    OwningOpRef<ModuleOp> module = parse(text.str());
    CheckOptions options{
        {"upstream"}, "abstract-result", {"verify", "abi", "interpret"}};
    Diagnosis diagnosis = cantFail(Triager(*context).examine(
        {.test = {.module = *module, .passes = options.passes},
         .subject = "upstream",
         .failures = *Checkers(*context).failures(*module, options, true)},
        known));
    for (const Reproducer &reproducer : diagnosis.reduced)
      if (learns)
        known.push_back(reproducer.symptom);
    return diagnosis;
  }

  std::vector<Symptom> known;
};

TEST_F(TriageTest, GivesOneCauseOneSignature) {
  Diagnosis first = examine(returnsArgument, /*learns=*/false);
  Diagnosis second = examine(returnsGlobal, /*learns=*/false);
  ASSERT_EQ(first.reduced.size(), 1u);
  ASSERT_EQ(second.reduced.size(), 1u);
  EXPECT_EQ(first.reduced[0].signature.key, second.reduced[0].signature.key);
}

TEST_F(TriageTest, RecognisesARepeatWithoutReducingIt) {
  std::string key = examine(returnsArgument).reduced.at(0).signature.key;
  Diagnosis repeat = examine(returnsGlobal);
  EXPECT_EQ(repeat.repeats, std::vector{key});
  EXPECT_TRUE(repeat.reduced.empty());
}

TEST_F(TriageTest, SeesANewCauseBesideAKnownOne) {
  std::string key = examine(returnsArgument).reduced.at(0).signature.key;
  Diagnosis both = examine(returnsArgument + storesLate);
  EXPECT_EQ(both.repeats, std::vector{key});
  ASSERT_EQ(both.reduced.size(), 1u);
  EXPECT_NE(both.reduced[0].signature.key, key);
}

TEST_F(TriageTest, SeesWhatAKnownCrashHides) {
  StringRef crashes = "fir.global @p : !fir.boxproc<() -> !fir.array<2xi8>>\n";
  ASSERT_EQ(examine(crashes).reduced.at(0).failure.kind, FailureKind::Crash);
  Diagnosis both = examine(crashes + storesLate);
  EXPECT_EQ(both.repeats.size(), 1u);
  ASSERT_EQ(both.reduced.size(), 1u);
  EXPECT_EQ(both.reduced[0].failure.kind, FailureKind::WrongCode);
}

TEST_F(TriageTest, NamesAFatalErrorByItsOwnMessage) {
  // The unused result draws an error before the global ends the process.
  Diagnosis diagnosis = examine(R"(
    !t = !fir.type<t0{a: i32}>
    func.func private @make() -> !t
    func.func @drop() {
      %0 = fir.call @make() : () -> !t
      return
    }
    fir.global @pointer : !fir.boxproc<() -> !t>)");
  EXPECT_EQ(diagnosis.reduced.at(0).failure.cause,
            "not yet implemented: support for procedure pointers");
}

TEST_F(TriageTest, KeepsTheReproducerOfARefusalDefined) {
  // With the loop's exit gone, it would be one op shorter.
  Diagnosis diagnosis = examine(R"(
    !t = !fir.type<t0{a: i32}>
    func.func private @next() -> !t
    func.func @loop(%first: !t) {
      %no = arith.constant false
      cf.br ^again(%first : !t)
    ^again(%v: !t):
      %n = fir.call @next() : () -> !t
      cf.cond_br %no, ^again(%n : !t), ^done
    ^done:
      return
    })");
  const Reproducer &reproducer = diagnosis.reduced.at(0);
  EXPECT_EQ(reproducer.failure.kind, FailureKind::Refusal);
  EXPECT_EQ(countUndefined(*parse(reproducer.program)), 0u);
  EXPECT_EQ(countUndefined(*parse("func.func @f() { cf.br ^a ^a: cf.br ^a }")),
            1u);
}

TEST_F(TriageTest, BlamesAnewWhatShowsWithAnotherOp) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%x: complex<f32>) -> complex<f32> {
      %e = complex.exp %x : complex<f32>
      %l = complex.log %e : complex<f32>
      %a = complex.add %l, %x : complex<f32>
      %s = complex.sub %a, %x : complex<f32>
      return %s : complex<f32>
    })");
  Failure failure{.kind = FailureKind::WrongCode, .cause = "result differs"};
  failure.oracle = "interpret";
  failure.pass = "canonicalize";
  failure.op = "arith.addi";
  Reproducer reproducer = reduceFailure(
      {{.module = *module, .passes = "canonicalize"}, "upstream"}, failure);
  EXPECT_TRUE(reproducer.confirmed);
  EXPECT_TRUE(reproducer.failure.op.starts_with("complex."));
}

TEST_F(TriageTest, TakesTheFailureOfACopyThatEndsInAnotherWay) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%x: index) -> index {
      %c1 = arith.constant 1 : index
      %low, %high = arith.mulsi_extended %x, %c1 : index
      return %high : index
    })");
  Failure failure{.kind = FailureKind::WrongCode, .cause = "result differs"};
  failure.oracle = "interpret";
  failure.pass = "canonicalize";
  Reproducer reproducer = reduceFailure(
      {{.module = *module, .passes = "canonicalize"}, "upstream"}, failure);
  EXPECT_TRUE(reproducer.confirmed);
  EXPECT_EQ(reproducer.failure.kind, FailureKind::InvalidIR);
  EXPECT_EQ(reproducer.failure.op, "arith.mulsi_extended MulSIExtendedRHSOne");
}

TEST_F(TriageTest, ACrashOnWhatAFoldLeftInvalidHasThatAlias) {
  auto aliasesOf = [&](StringRef program) {
    OwningOpRef<ModuleOp> module = parse(program);
    CheckOptions options{{"upstream"}, "canonicalize", {"verify"}};
    Checkers checkers(*context);
    Failure crash{.kind = FailureKind::Crash,
                  .oracle = "verify",
                  .pass = "canonicalize",
                  .op = "fir.boxchar_len"};
    return keysOfOtherGuises(*module, crash, options, checkers);
  };
  auto lengthOf = [](const std::string &type) {
    return R"(
      func.func @f(%c: !fir.ref<!fir.char<1>>) -> index {
        %one = arith.constant 1 : )" +
           type + R"(
        %box = fir.emboxchar %c, %one : (!fir.ref<!fir.char<1>>, )" +
           type + R"() -> !fir.boxchar<1>
        %n = fir.boxchar_len %box : (!fir.boxchar<1>) -> index
        %low, %high = arith.mului_extended %n, %n : index
        return %high : index
      })";
  };
  EXPECT_THAT(aliasesOf(lengthOf("i8")),
              testing::ElementsAre("invalid-ir | fold | fir.boxchar_len"));
  EXPECT_THAT(aliasesOf(lengthOf("index")), testing::IsEmpty());
}

TEST(KeysOfDeath, NameTheFirstRewriteThatBreaksDown) {
  EXPECT_THAT(keysOfDeath(R"(
    func.func @f(%x: index) -> index {
      %one = arith.constant 1 : index
      %low, %high = arith.mulsi_extended %x, %one : index
      return %high : index
    })",
                          "cse,canonicalize{top-down=false}"),
              testing::Contains("invalid-ir | canonicalize | "
                                "arith.mulsi_extended MulSIExtendedRHSOne"));
  EXPECT_THAT(keysOfDeath("func.func private @f()", "canonicalize"),
              testing::IsEmpty());
}

TEST(KeysOfDeath, NameAPatternThatOnlyUpstreamsOrderReaches) {
  EXPECT_THAT(keysOfDeath(R"(
    func.func @f() -> index {
      %first = arith.constant 1 : index
      %one = arith.constant 1 : index
      %zero = arith.constant 0 : index
      %other = arith.xori %zero, %one : index
      %low, %high = arith.mulsi_extended %other, %one : index
      %ones = arith.constant -1 : index
      %dead = arith.xori %high, %ones : index
      return %low : index
    })",
                          "canonicalize"),
              testing::Contains("invalid-ir | canonicalize | "
                                "arith.mulsi_extended MulSIExtendedRHSOne"));
}

TEST(KeysOfDeath, NameEachFolderThatIsGivenPoison) {
  constexpr llvm::StringLiteral program = R"(
    func.func @f(%x: i8) -> tensor<2xi8> {
      %p = ub.poison : i8
      %n = arith.muli %x, %x : i8
      %t = tensor.from_elements %n, %p : tensor<2xi8>
      return %t : tensor<2xi8>
    })";
  EXPECT_THAT(keysOfDeath(program, "canonicalize"),
              testing::ElementsAre("crash | fold | tensor.from_elements"));
  EXPECT_THAT(keysOfDeath(program, "cse"), testing::IsEmpty());
}

} // namespace
