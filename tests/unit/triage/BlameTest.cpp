// Which op is named for upstream's known faults, amid folds that are right.

#include "triage/Blame.h"
#include "tests/unit/Parsing.h"
#include "triage/PatternWatch.h"

using namespace mlir;

namespace firfuzz {
namespace {

class BlameTest : public ModuleTest {
protected:
  std::string blame(StringRef passes, FailureKind kind, StringRef program) {
    OwningOpRef<ModuleOp> module = parse(program);
    CheckOptions options = {
        {"upstream"}, passes.str(), {"verify", "interpret"}};
    Judgement judgement = llvm::cantFail(Checker::create(options, *context))
                              .check(*module)
                              .front();
    const Failure *failure = judgement.gravest();
    if (!failure || failure->kind != kind)
      return "does not fail so";
    return Blamer().blameOp(*module, "upstream", options, *failure);
  }
};

TEST_F(BlameTest, NamesAWrongFold) {
  for (StringRef passes : {"fold", "canonicalize", "cse,fold,cse"})
    EXPECT_EQ(blame(passes, FailureKind::WrongCode, R"(
      func.func @f() -> index {
        %least = index.constant -9223372036854775808
        %four = index.constant 4
        %eight = index.add %four, %four
        %q = index.ceildivs %least, %eight
        %r = index.sub %q, %four
        return %r : index
      })"),
              "index.ceildivs");
}

TEST_F(BlameTest, NamesAFoldThatIsWrongOnlyFromTheBottomUp) {
  EXPECT_EQ(blame("convert-vector-to-llvm", FailureKind::WrongCode, R"(
    func.func @f(%v: vector<5xi8>, %lane: vector<1xi8>) -> vector<4xi8> {
      %same = vector.insert_strided_slice %v, %v {offsets = [0], strides = [1]} : vector<5xi8> into vector<5xi8>
      %new = vector.insert_strided_slice %lane, %same {offsets = [3], strides = [1]} : vector<1xi8> into vector<5xi8>
      %part = vector.extract_strided_slice %new {offsets = [0], sizes = [4], strides = [1]} : vector<5xi8> to vector<4xi8>
      return %part : vector<4xi8>
    })"),
            "vector.extract_strided_slice");
}

TEST_F(BlameTest, WatchesUpstreamsDriverForABreakingPattern) {
  auto yielding = [&](const std::string &value) {
    OwningOpRef<ModuleOp> module = parse(R"(
      func.func private @use(i8)
      func.func @f(%go: i1, %first: i8, %other: i8) -> i8 {
        %r = scf.while (%x = %first) : (i8) -> i8 {
          %v = scf.if %go -> i8 {
            scf.yield )" + value + R"( : i8
          } else {
            scf.yield %other : i8
          }
          scf.condition(%go) %v : i8
        } do {
        ^bb0(%y: i8):
          func.call @use(%y) : (i8) -> ()
          scf.yield %other : i8
        }
        return %r : i8
      })");
    return firstBreakingPattern(*module, "upstream", {{"canonicalize"}});
  };
  EXPECT_EQ(yielding("%x"), "scf.while WhileMoveIfDown");
  EXPECT_EQ(yielding("%first"), "");
}

TEST_F(BlameTest, NamesAFolderThatEndsItsProcess) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%x: i8) -> (i8, i1) {
      %p = ub.poison : i8
      %n = arith.muli %x, %x : i8
      %sum, %carry = arith.addui_extended %x, %p : i8, i1
      %r = arith.xori %sum, %n : i8
      return %r, %carry : i8, i1
    })");
  auto culpritUnder = [&](const Pipeline &passes) {
    return Blamer()
        .firstBreakdown(*module, "upstream", passes)
        .value_or(Failure())
        .op;
  };
  EXPECT_EQ(culpritUnder({{"cse", "fold"}}), "arith.addui_extended");
  EXPECT_EQ(culpritUnder({{"cse"}}), "");
  module = parse(R"(
    func.func @f(%x: i8) -> i8 {
      %same = arith.ori %x, %x : i8
      return %same : i8
    })");
  EXPECT_EQ(culpritUnder({{"canonicalize"}}), "");
}

TEST_F(BlameTest, NamesNoPatternThatIsSwitchedOff) {
  constexpr char program[] = R"(
    func.func @f(%x: index, %c: !fir.ref<!fir.char<1,?>>, %n: i32) -> (index, index) {
      %one = arith.constant 1 : index
      %low, %high = arith.mulsi_extended %x, %one : index
      %box = fir.emboxchar %c, %n : (!fir.ref<!fir.char<1,?>>, i32) -> !fir.boxchar<1>
      %length = fir.boxchar_len %box : (!fir.boxchar<1>) -> index
      return %high, %length : index, index
    })";
  EXPECT_EQ(blame("canonicalize", FailureKind::InvalidIR, program),
            "arith.mulsi_extended MulSIExtendedRHSOne");
  for (StringRef passes : {"canonicalize{enable-patterns=none}",
                           "canonicalize{disable-patterns='(anonymous "
                           "namespace)::MulSIExtendedRHSOne'}"})
    EXPECT_EQ(blame(passes, FailureKind::InvalidIR, program),
              "fir.boxchar_len");
}

TEST_F(BlameTest, NamesAWrongPattern) {
  EXPECT_EQ(blame("canonicalize", FailureKind::WrongCode, R"(
    func.func @f(%n: index) -> index {
      %same = arith.ori %n, %n : index
      %narrow = arith.index_cast %same : index to i16
      %back = arith.index_cast %narrow : i16 to index
      return %back : index
    })"),
            "arith.index_cast IndexCastOfIndexCast");
}

TEST_F(BlameTest, TellsANamelessPatternFromAFold) {
  EXPECT_EQ(blame("canonicalize", FailureKind::WrongCode, R"(
    func.func @f(%a: index, %b: index) -> i1 {
      %zero = index.constant 0
      %difference = index.sub %a, %b
      %holds = index.cmp uge(%difference, %zero)
      return %holds : i1
    })"),
            "index.cmp canonicalize");
}

TEST_F(BlameTest, NamesAPatternThatNeedsConstantsHoisted) {
  EXPECT_EQ(blame("canonicalize", FailureKind::WrongCode, R"(
    func.func @f(%outer: i1, %a: i32, %b: i32) -> i32 {
      %0 = scf.if %outer -> i32 {
        %inner = ub.poison : i1
        %1 = scf.if %inner -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
        scf.yield %1 : i32
      } else {
        scf.yield %b : i32
      }
      return %0 : i32
    })"),
            "scf.if CombineNestedIfs");
}

TEST_F(BlameTest, NamesAFolderThatMisleadsAnAnalysis) {
  EXPECT_EQ(blame("sccp", FailureKind::WrongCode, R"(
    func.func @f(%c: i1, %m: memref<2xi32>) -> index {
      %zero = arith.constant 0 : index
      %0 = scf.if %c -> index {
        %1:4 = memref.extract_strided_metadata %m : memref<2xi32> -> memref<i32>, index, index, index
        scf.yield %1#2 : index
      } else {
        scf.yield %zero : index
      }
      return %0 : index
    })"),
            "memref.extract_strided_metadata");
}

TEST_F(BlameTest, NamesTheRewriteThatSetsUpWrongCode) {
  EXPECT_EQ(blame("canonicalize", FailureKind::WrongCode, R"(
    func.func @f(%v: vector<3x2xi32>) -> vector<1x2xi32> {
      %0 = ub.poison : vector<2x1xi32>
      %1 = vector.insert_strided_slice %0, %v {offsets = [1, 1], strides = [1, 1]} : vector<2x1xi32> into vector<3x2xi32>
      %2 = vector.extract_strided_slice %1 {offsets = [2], sizes = [1], strides = [1]} : vector<3x2xi32> to vector<1x2xi32>
      return %2 : vector<1x2xi32>
    })"),
            "vector.extract_strided_slice");
}

TEST_F(BlameTest, NamesACrashThatDoesNotRepeatByItsFrames) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%n: index) -> index {
      %0:2 = affine.delinearize_index %n into (3, 4) : index, index
      %1 = affine.linearize_index [%0#1, %0#0] by (4, 3) : index
      return %1 : index
    })");
  Failure crash{.kind = FailureKind::Crash,
                .pass = "fold",
                .frames = {"mlir::IntegerAttr::getInt",
                           "mlir::affine::AffineDelinearizeIndexOp::fold"}};
  EXPECT_EQ(Blamer().blameOp(*module, "upstream", {.passes = "fold"}, crash),
            "affine.delinearize_index");
}

TEST_F(BlameTest, NamesACrash) {
  EXPECT_EQ(blame("fold", FailureKind::Crash, R"(
    func.func @f(%x: i16) -> (i16, i1) {
      %poison = ub.poison : i16
      %same = arith.ori %x, %x : i16
      %sum, %carry = arith.addui_extended %same, %poison : i16, i1
      return %sum, %carry : i16, i1
    })"),
            "arith.addui_extended");
}

TEST_F(BlameTest, NamesTheRewriteThatSetsUpACrash) {
  EXPECT_EQ(blame("canonicalize", FailureKind::Crash, R"(
    func.func @f(%a: i1, %b: i1, %c: i1, %x: i32, %y: i32) -> i32 {
      %r:2 = scf.while (%n = %x, %flag = %a) : (i32, i1) -> (i1, i32) {
        %picked = scf.if %c -> i1 { scf.yield %flag : i1 } else { scf.yield %b : i1 }
        scf.condition(%c) %picked, %n : i1, i32
      } do {
      ^bb0(%picked: i1, %n: i32):
        %same = scf.if %picked -> i1 { scf.yield %picked : i1 } else { scf.yield %picked : i1 }
        scf.yield %y, %same : i32, i1
      }
      return %r#1 : i32
    })"),
            "scf.while WhileMoveIfDown");
}

TEST_F(BlameTest, NamesTheRewriteBeforeACrashThatNeedsUpstreamsOrder) {
  EXPECT_EQ(blame("canonicalize", FailureKind::Crash, R"(
    func.func @f(%a: i1, %b: i1, %c: i1, %x: i8) -> i8 {
      %r:2 = scf.while (%flag = %a) : (i1) -> (i8, i1) {
        %picked = scf.if %c -> i1 { scf.yield %flag : i1 } else { scf.yield %b : i1 }
        scf.condition(%c) %x, %picked : i8, i1
      } do {
      ^bb0(%n: i8, %picked: i1):
        %same = scf.if %picked -> i1 { scf.yield %picked : i1 } else { scf.yield %picked : i1 }
        scf.yield %same : i1
      }
      return %r#0 : i8
    })"),
            "scf.while WhileMoveIfDown");
}

TEST_F(BlameTest, NamesARewriteWhoseInvalidIRIsFoldedAway) {
  // The rewrites, made singly, would find all of this dead before the pattern.
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f() {
      %c1 = arith.constant 1 : index
      %one = arith.floordivsi %c1, %c1 : index
      %low, %high = arith.mulsi_extended %c1, %one : index
      %bit = arith.andi %high, %c1 : index
      return
    })");
  std::string pass = "canonicalize{top-down=false}";
  Failure crash{.kind = FailureKind::Crash,
                .pass = pass,
                .frames = {"mlir::arith::AndIOp::fold"}};
  EXPECT_EQ(Blamer().blameOp(*module, "upstream",
                             {.passes = pass, .oracles = {"verify"}}, crash),
            "arith.mulsi_extended MulSIExtendedRHSOne");
}

TEST_F(BlameTest, DoesNotBlameACrashOnInvalidIRBesideIt) {
  EXPECT_EQ(blame("canonicalize", FailureKind::Crash, R"(
    func.func @f(%x: index) -> (index, vector<3xi64>) {
      %c1 = arith.constant 1 : index
      %low, %high = arith.mulsi_extended %x, %c1 : index
      %sevens = arith.constant dense<7> : vector<3xindex>
      %bits = vector.bitcast %sevens : vector<3xindex> to vector<3xi64>
      return %high, %bits : index, vector<3xi64>
    })"),
            "vector.bitcast");
}

TEST_F(BlameTest, NamesTheSourceOfInvalidIR) {
  EXPECT_EQ(blame("canonicalize", FailureKind::InvalidIR, R"(
    func.func @f(%x: index) -> (index, index) {
      %one = arith.constant 1 : index
      %same = arith.ori %x, %x : index
      %low, %high = arith.mulsi_extended %same, %one : index
      return %low, %high : index, index
    })"),
            "arith.mulsi_extended MulSIExtendedRHSOne");
}

TEST_F(BlameTest, NamesAFoldWhoseWrongTypeShowsLater) {
  EXPECT_EQ(blame("canonicalize", FailureKind::InvalidIR, R"(
    func.func @f(%n: index, %m: index, %length: i8,
                 %text: !fir.ref<!fir.char<1>>) -> index {
      %box = fir.emboxchar %text, %length
          : (!fir.ref<!fir.char<1>>, i8) -> !fir.boxchar<1>
      %wide = fir.boxchar_len %box : (!fir.boxchar<1>) -> index
      %r = scf.parallel (%i) = (%n) to (%n) step (%m) init (%wide) -> index {
        scf.reduce(%i : index) {
        ^bb0(%a: index, %b: index):
          scf.reduce.return %a : index
        }
      }
      return %r : index
    })"),
            "fir.boxchar_len");
}

TEST_F(BlameTest, OneFaultIsOneHoweverItShows) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
      %difference = complex.sub %a, %b : complex<f32>
      %sum = complex.add %difference, %b : complex<f32>
      return %sum : complex<f32>
    })");
  auto seenBy = [&](const char *oracle) {
    return cantFail(Checker::create({{"upstream"}, "fold", {oracle}}, *context))
        .check(*module)
        .front()
        .failures.at(0);
  };
  Failure wrongCode = seenBy("interpret"), breach = seenBy("contract");
  EXPECT_NE(wrongCode.kind, breach.kind);
  EXPECT_EQ(faultOf(wrongCode), faultOf(breach));
  breach.cause = "creates an op";
  EXPECT_NE(faultOf(wrongCode), faultOf(breach));
}

} // namespace
} // namespace firfuzz
