// What single runs compute, and when they are undefined.

#include "semantics/refinement/Evaluation.h"
#include "tests/unit/Parsing.h"
#include "gmock/gmock.h"

using namespace firfuzz;
using testing::HasSubstr;
using testing::StartsWith;

namespace {

class EvaluationTest : public ModuleTest {
protected:
  /// What a function that ends with `%x`, an i32, gives. `others` are symbols
  /// that it may use.
  std::string run(const std::string &body, const std::string &others = "") {
    auto module = parse(R"(
      !two = !fir.array<2xi32>
      !any = !fir.array<?xi32>
      !pair = !fir.type<pair{a:i8,b:i32}>
      func.func @main() -> i32 {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c2 = arith.constant 2 : index
        %four = arith.constant 4 : i64
        %seven = arith.constant 7 : i32
        %nine = arith.constant 9 : i32
        %array = fir.alloca !two
        %first = fir.coordinate_of %array, %c0 : (!fir.ref<!two>, index) -> !fir.ref<i32>
        %second = fir.coordinate_of %array, %c1 : (!fir.ref<!two>, index) -> !fir.ref<i32>
        fir.store %seven to %first : !fir.ref<i32>
        fir.store %nine to %second : !fir.ref<i32>
      )" + body + "\nreturn %x : i32\n}\n" +
                        others);
    auto main = *module->getOps<mlir::func::FuncOp>().begin();
    std::string text = cantFail(semantics::evaluate(main, {}, {})).text;
    return llvm::StringRef(text).rtrim().str();
  }

  const std::string loadP = "\n%x = fir.load %p : !fir.ref<i32>";
  const std::string library = R"(
      func.func private @malloc(i64) -> !fir.ref<i32>
      func.func private @calloc(i64, i64) -> !fir.ref<i32>
      func.func private @free(!fir.ref<i32>)
      func.func private @memmove(!fir.ref<i32>, !fir.ref<i32>, i64))";
};

auto isUndefined(const std::string &why) {
  return StartsWith("undefined: " + why);
}

TEST_F(EvaluationTest, AccessStaysInItsBlock) {
  auto at = [&](const std::string &index) {
    return run("%p = fir.coordinate_of %array, " + index +
               " : (!fir.ref<!two>, index) -> !fir.ref<i32>" + loadP);
  };
  EXPECT_EQ(at("%c1"), "9");
  EXPECT_THAT(at("%c2"), isUndefined("access out of bounds"));
  EXPECT_THAT(run("%p = fir.zero_bits !fir.ref<i32>" + loadP),
              isUndefined("access through a null pointer"));
}

TEST_F(EvaluationTest, FieldsAreAligned) {
  EXPECT_EQ(run(R"(
      %record = fir.convert %array : (!fir.ref<!two>) -> !fir.ref<!pair>
      %p = fir.coordinate_of %record, b : (!fir.ref<!pair>) -> !fir.ref<i32>)" +
                loadP),
            "9");
}

TEST_F(EvaluationTest, PointerKeepsItsBlockAsAnInteger) {
  EXPECT_EQ(run(R"(
      %n = fir.convert %second : (!fir.ref<i32>) -> i64
      %slot = fir.alloca i64
      fir.store %n to %slot : !fir.ref<i64>
      %again = fir.load %slot : !fir.ref<i64>
      %p = fir.convert %again : (i64) -> !fir.ref<i32>)" +
                loadP),
            "9");
}

TEST_F(EvaluationTest, LocalDiesAtReturn) {
  EXPECT_THAT(run("%p = fir.call @local() : () -> !fir.ref<i32>" + loadP, R"(
      func.func @local() -> !fir.ref<i32> {
        %p = fir.alloca i32
        return %p : !fir.ref<i32>
      })"),
              isUndefined("use of a dead local"));
}

TEST_F(EvaluationTest, LocalDiesWhenTheStackIsRestored) {
  EXPECT_THAT(run(R"(
      %top = llvm.intr.stacksave : !llvm.ptr
      %p = fir.alloca i32
      llvm.intr.stackrestore %top : !llvm.ptr)" +
                  loadP),
              isUndefined("use of a dead local"));
}

TEST_F(EvaluationTest, LibraryIsModelled) {
  std::string malloc = "%p = fir.call @malloc(%four) : (i64) -> !fir.ref<i32>";
  std::string free = "\nfir.call @free(%p) : (!fir.ref<i32>) -> ()";
  EXPECT_EQ(run(malloc + loadP + free, library), "poison");
  EXPECT_EQ(
      run("%p = fir.call @calloc(%four, %four) : (i64, i64) -> !fir.ref<i32>" +
              loadP,
          library),
      "0");
  EXPECT_EQ(run(malloc +
                    "\nfir.call @memmove(%p, %second, %four) : "
                    "(!fir.ref<i32>, !fir.ref<i32>, i64) -> ()" +
                    loadP,
                library),
            "9");
  EXPECT_THAT(run(malloc + free + loadP, library),
              isUndefined("use after free"));
  EXPECT_THAT(run(malloc + loadP + free + free, library),
              isUndefined("double free"));
  EXPECT_THAT(run("%p = fir.alloca i32" + loadP + free, library),
              isUndefined("free of what is not on the heap"));
}

TEST_F(EvaluationTest, OnlyTargetsMayOverlap) {
  auto call = [&](const std::string &other, const std::string &attribute) {
    return run("%x = fir.call @set(%first, " + other +
                   ", %seven) : (!fir.ref<i32>, !fir.ref<i32>, i32) -> i32",
               "func.func @set(%a: !fir.ref<i32>" + attribute +
                   ", %p: !fir.ref<i32>" + attribute + ", %y: i32) -> i32 {\n" +
                   "fir.store %y to %a : !fir.ref<i32>" + loadP +
                   "\nreturn %x : i32 }");
  };
  EXPECT_EQ(call("%second", ""), "9");
  EXPECT_EQ(call("%first", " {fir.target}"), "7");
  EXPECT_THAT(call("%first", ""),
              isUndefined("write through an argument that overlaps another"));
}

TEST_F(EvaluationTest, OnlyATargetMayOverlapAGlobal) {
  auto call = [&](const std::string &attribute) {
    std::string address = "%p = fir.address_of(@g) : !fir.ref<i32>\n";
    return run(
        address + "%x = fir.call @set(%p, %nine) : (!fir.ref<i32>, i32) -> i32",
        "fir.global @g target : i32\nfunc.func @set(%a: !fir.ref<i32>" +
            attribute + ", %y: i32) -> i32 {\n" + address +
            "fir.store %y to %a : !fir.ref<i32>" + loadP +
            "\nreturn %x : i32 }");
  };
  EXPECT_EQ(call(" {fir.target}"), "9");
  EXPECT_THAT(call(""),
              isUndefined("write through an argument that overlaps a global"));
}

TEST_F(EvaluationTest, CallAgreesWithItsCallee) {
  std::string callee = R"(
      func.func @make() -> !pair
          attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
        %v = fir.zero_bits !pair
        return %v : !pair
      })";
  std::string use = "\n%x = fir.extract_value %v, [1 : index] : (!pair) -> i32";
  EXPECT_EQ(run("%v = fir.call @make() proc_attrs<bind_c> : () -> !pair" + use,
                callee),
            "0");
  EXPECT_THAT(run("%v = fir.call @make() : () -> !pair" + use, callee),
              isUndefined("call that disagrees with its callee in BIND(C)"));
  EXPECT_THAT(run("%x = fir.call @make() : () -> i32", callee),
              isUndefined("call that disagrees with its callee's signature"));
}

TEST_F(EvaluationTest, AggregateLoadIsASnapshot) {
  EXPECT_EQ(run(R"(
      %v = fir.load %array : !fir.ref<!two>
      fir.store %nine to %first : !fir.ref<i32>
      %shape = fir.shape %c2 : (index) -> !fir.shape<1>
      fir.save_result %v to %array(%shape) : !two, !fir.ref<!two>, !fir.shape<1>
      %x = fir.load %first : !fir.ref<i32>)"),
            "7");
}

TEST_F(EvaluationTest, DynamicLoadReachesTheEndOfTheBlock) {
  auto saveWith = [&](const std::string &extent) {
    return run(R"(
      %rest = fir.convert %second : (!fir.ref<i32>) -> !fir.ref<!any>
      %all = fir.convert %array : (!fir.ref<!two>) -> !fir.ref<!any>
      %v = fir.load %rest : !fir.ref<!any>
      %shape = fir.shape )" +
               extent + R"( : (index) -> !fir.shape<1>
      fir.save_result %v to %all(%shape) : !any, !fir.ref<!any>, !fir.shape<1>
      %x = fir.load %first : !fir.ref<i32>)");
  };
  EXPECT_EQ(saveWith("%c1"), "9");
  EXPECT_THAT(saveWith("%c2"), isUndefined("result saved with another size"));
}

TEST_F(EvaluationTest, SectionHasItsOwnStride) {
  EXPECT_EQ(run(R"(
      %back = arith.constant -1 : index
      %shape = fir.shape %c2 : (index) -> !fir.shape<1>
      %slice = fir.slice %c2, %c1, %back : (index, index, index) -> !fir.slice<1>
      %box = fir.embox %array(%shape) [%slice]
          : (!fir.ref<!two>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!any>
      %p = fir.array_coor %box %c2 : (!fir.box<!any>, index) -> !fir.ref<i32>)" +
                loadP),
            "7");
}

TEST_F(EvaluationTest, UnreachableIsAnExitOnlyAfterACall) {
  std::string rest = "fir.unreachable\n^never(%x: i32):";
  EXPECT_EQ(run("fir.call @stop(%seven) : (i32) -> ()\n" + rest,
                "func.func private @stop(i32)"),
            "external @stop(7)\nexited");
  EXPECT_THAT(run(rest), isUndefined("unreachable code"));
}

TEST_F(EvaluationTest, EndlessRunsAreCut) {
  EXPECT_EQ(run("cf.br ^loop\n^loop: cf.br ^loop\n^never(%x: i32):"),
            "unknown: beyond the bound: 100000 steps");
  EXPECT_THAT(run("%x = fir.call @main() : () -> i32"),
              HasSubstr("100 nested calls"));
  EXPECT_THAT(run(R"(
      %huge = fir.alloca !fir.array<1000000000xi32>
      %x = arith.addi %seven, %nine : i32)"),
              HasSubstr("memory"));
}

} // namespace
