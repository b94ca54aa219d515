// A wide alias is given to the programs that it describes, and to no others.

#include "triage/WideKeys.h"
#include "tests/unit/Parsing.h"

using namespace mlir;

namespace firfuzz {
namespace {

class WideKeysTest : public ModuleTest {
protected:
  bool needs(StringRef fact, StringRef pass, StringRef program) {
    OwningOpRef<ModuleOp> module = parse(program);
    Failure failure{.kind = FailureKind::WrongCode, .pass = pass.str()};
    return llvm::is_contained(
        wideKeysOf(failure, *module, nullptr),
        ("wrong-code | " + pass + " | needs " + fact).str());
  }

  bool hasKey(StringRef key, const Failure &failure, StringRef program) {
    return llvm::is_contained(wideKeysOf(failure, *parse(program)), key);
  }
};

TEST_F(WideKeysTest, AnAmbiguousSubviewInAnyPassOrPatternOfMemRefs) {
  auto taking = [&](const std::string &size, const std::string &blamed,
                    const std::string &step = "%n") {
    return hasKey("needs an ambiguous subview",
                  {.kind = FailureKind::InvalidIR, .op = blamed}, R"(
      func.func @f(%m: memref<2x2xi8>, %n: index) {
        %part = memref.subview %m[0, 0] [1, )" + size + "] [" + step + R"(, 1]
          : memref<2x2xi8> to memref<)" + size + R"(xi8, strided<[1]>>
        return
      })");
  };
  EXPECT_TRUE(taking("1", ""));
  EXPECT_TRUE(taking("1", "memref.dim"));
  EXPECT_FALSE(taking("1", "arith.addi"));
  EXPECT_FALSE(taking("2", ""));
  EXPECT_FALSE(taking("1", "", "1"));
}

TEST_F(WideKeysTest, AnAffineDivisionAndASumThatOverflows) {
  auto applying = [&](const std::string &expression, const std::string &value) {
    return hasKey(
        "wrong-code | needs an affine division and a sum that overflows",
        {.kind = FailureKind::WrongCode},
        R"(
      func.func @f(%x: index) -> index {
        %c = arith.constant )" +
            value + R"( : index
        %r = affine.apply affine_map<(d0)[s0] -> ()" +
            expression + R"()>(%x)[%c]
        return %r : index
      })");
  };
  EXPECT_TRUE(applying("(d0 + s0 + 1) mod 3", "9223372036854775807"));
  EXPECT_TRUE(applying("(d0 + s0 - 9223372036854775807) floordiv 2", "-2"));
  EXPECT_FALSE(applying("d0 + s0 + 1", "9223372036854775807"));
  EXPECT_FALSE(applying("(d0 + s0 + 1) mod 3", "-9223372036854775807"));
}

TEST_F(WideKeysTest, AHangOnAnEmptyMask) {
  constexpr char program[] = R"(
    func.func @f(%m: vector<2xi1>) {
      vector.mask %m { vector.yield } : vector<2xi1>
      return
    })",
                 key[] = "hang | needs an empty vector.mask";
  EXPECT_TRUE(hasKey(key, {.kind = FailureKind::Hang}, program));
  EXPECT_FALSE(hasKey(key, {.kind = FailureKind::Crash}, program));
}

TEST_F(WideKeysTest, AStepThatIsNoPositiveConstant) {
  auto stepping = [&](const std::string &step) {
    return needs("a step that is no positive constant", "promote-to-affine", R"(
      func.func @f(%n: index) {
        %one = arith.constant 1 : index
        fir.do_loop %i = %one to %n step )" + step + R"( {
        }
        return
      })");
  };
  EXPECT_TRUE(stepping("%n"));
  EXPECT_FALSE(stepping("%one"));
}

TEST_F(WideKeysTest, ABoundAsAnInitialValue) {
  auto startingFrom = [&](const std::string &value) {
    return needs("a bound as an initial value", "affine-loop-unroll",
                 R"(
      func.func @f(%n: index, %other: index) -> index {
        %r = affine.for %i = 0 to %n iter_args(%last = )" +
                     value + R"() -> index {
          affine.yield %i : index
        }
        return %r : index
      })");
  };
  EXPECT_TRUE(startingFrom("%n"));
  EXPECT_FALSE(startingFrom("%other"));
}

TEST_F(WideKeysTest, ASubviewWithoutItsLastDimension) {
  auto taking = [&](const std::string &sizes, const std::string &stride) {
    return needs(
        "a subview without its last dimension", "fold-memref-alias-ops", R"(
      func.func @f(%m: memref<2x2xi8>) {
        %part = memref.subview %m[0, 0] )" + sizes + R"( [1, 1]
          : memref<2x2xi8> to memref<2xi8, strided<)" + stride + R"(>>
        return
      })");
  };
  EXPECT_TRUE(taking("[2, 1]", "[2]"));
  EXPECT_FALSE(taking("[1, 2]", "[1]"));
}

TEST_F(WideKeysTest, AMergeWithADeadBlock) {
  auto branchingOn = [&](const std::string &condition) {
    return needs("a merge with a dead block", "remove-dead-values", R"(
      func.func @f(%c: i1, %a: i8, %b: i8) -> i8 {
        %true = arith.constant true
        cf.cond_br )" + condition + R"(, ^merge(%a : i8), ^other
      ^other:
        cf.br ^merge(%b : i8)
      ^merge(%x: i8):
        return %x : i8
      })");
  };
  EXPECT_TRUE(branchingOn("%true"));
  EXPECT_FALSE(branchingOn("%c"));
}

TEST_F(WideKeysTest, AFoldPastItsOperands) {
  auto subtracting = [&](const std::string &value) {
    return needs("a fold past its operands", "sccp", R"(
      func.func @f(%a: i8, %b: i8) -> i8 {
        %zero = arith.constant 0 : i8
        %sum = arith.addi %a, %b : i8
        %r = arith.subi %sum, )" + value + R"( : i8
        return %r : i8
      })");
  };
  EXPECT_TRUE(subtracting("%b"));
  EXPECT_FALSE(subtracting("%zero"));
}

TEST_F(WideKeysTest, PoisonWithAddedOverflowFlags) {
  auto product = [&](const std::string &flags) {
    return parse(R"(
      func.func @f(%a: i8) -> i8 {
        %r = arith.muli %a, %a )" +
                 flags + R"( : i8
        return %r : i8
      })");
  };
  auto gains = [&](const std::string &before, const std::string &after,
                   StringRef got) {
    Failure failure{.kind = FailureKind::WrongCode, .pass = "cse"};
    failure.detail = ("result: expected 0, got " + got).str();
    return llvm::is_contained(
        wideKeysOf(failure, *product(before), *product(after)),
        "wrong-code | cse | poison with added overflow flags");
  };
  EXPECT_TRUE(gains("", "overflow<nsw>", "poison"));
  EXPECT_FALSE(gains("", "overflow<nsw>", "1"));
  EXPECT_FALSE(gains("", "", "poison"));
  EXPECT_FALSE(gains("overflow<nsw>", "overflow<nsw>", "poison"));
}

} // namespace
} // namespace firfuzz
