// Each test names what must stay, and expects all else to go.

#include "reducer/mlir/Reducer.h"
#include "ir/Printing.h"
#include "reducer/bytes/Bytes.h"
#include "tests/unit/Parsing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"
#include "gmock/gmock.h"

using namespace firfuzz;
using namespace mlir;
using testing::HasSubstr;
using testing::Not;

namespace {

class ReducerTest : public ModuleTest {
protected:
  /// Reduces `text` while it holds all of `words`, and expects `ops` to stay.
  std::string reduce(
      StringRef text, ArrayRef<StringRef> words, unsigned ops,
      std::function<bool(ModuleOp)> also = [](ModuleOp) { return true; }) {
    OwningOpRef<ModuleOp> module = parse(text);
    reduceModule(module, {[&](ModuleOp candidate) {
                   EXPECT_TRUE(succeeded(verify(candidate)));
                   std::string shown = printed(candidate);
                   return also(candidate) &&
                          llvm::all_of(words, [&](StringRef word) {
                            return StringRef(shown).contains(word);
                          });
                 }});
    std::string result = printed(*module);
    EXPECT_EQ(countOps(*module), ops) << result;
    return result;
  }
};

TEST_F(ReducerTest, DropsSymbolsBlocksArgumentsAndAttributes) {
  std::string result = reduce(R"(
    fir.global @table : i32 {
      %0 = arith.constant 1 : i32
      fir.has_value %0 : i32
    }
    func.func @long_name(%c: i1, %x: i64 {llvm.noundef}, %y: f32) -> (i64, f32)
        attributes {note = 1} {
      %p = fir.address_of(@table) : !fir.ref<i32>
      cf.cond_br %c, ^left, ^join(%x : i64)
    ^left:
      %m = arith.muli %x, %x overflow<nsw> : i64
      cf.br ^join(%m : i64)
    ^join(%r: i64):
      return %r, %y : i64, f32
    })",
                              {"arith.muli"}, 3);
  EXPECT_THAT(result, HasSubstr("func.func @f(%arg0: i32) {"));
  EXPECT_THAT(result, HasSubstr("arith.muli %arg0, %arg0 : i32"));
}

TEST_F(ReducerTest, LeavesAnAffineNestPlain) {
  std::string result = reduce(R"(
    func.func @f(%x: i32, %m: memref<9xi32>) {
      affine.parallel (%i) = (1) to (9) step (3) {
        memref.store %x, %m[%i] : memref<9xi32>
      }
      return
    })",
                              {"store", "9", "step"}, 5);
  EXPECT_THAT(result, HasSubstr("affine.for %arg2 = 1 to 9 step 3"));
  EXPECT_THAT(result, HasSubstr("affine.store"));
}

TEST_F(ReducerTest, InlinesCallsAndRegions) {
  reduce(R"(
    func.func private @inner(%x: i32, %c: i1) -> i32 {
      %r = scf.if %c -> i32 {
        %d = arith.divui %x, %x : i32
        scf.yield %d : i32
      } else {
        scf.yield %x : i32
      }
      return %r : i32
    }
    func.func @outer(%x: i32, %c: i1, %n: index) -> i32 {
      %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 {
        %v = func.call @inner(%a, %c) : (i32, i1) -> i32
        %s = arith.shli %v, %v : i32
        scf.yield %s : i32
      }
      return %r : i32
    })",
         {"arith.divui", "arith.shli"}, 4, [](ModuleOp candidate) {
           bool shiftsAQuotient = false;
           candidate.walk([&](arith::ShLIOp shift) {
             shiftsAQuotient =
                 isa_and_nonnull<func::CallOp, scf::IfOp, arith::DivUIOp>(
                     shift.getLhs().getDefiningOp());
           });
           return shiftsAQuotient;
         });
}

TEST_F(ReducerTest, DropsWhatALoopCarries) {
  std::string result = reduce(R"(
    func.func @f(%x: i32, %c: i1) -> (i32, index) {
      %r:2 = scf.while (%a = %x, %b = %x) : (i32, i32) -> (i32, i32) {
        scf.condition(%c) %b, %a : i32, i32
      } do {
      ^bb0(%p: i32, %q: i32):
        scf.yield %q, %p : i32, i32
      }
      %zero = arith.constant 0 : index
      %s = affine.for %i = 0 to 4 iter_args(%k = %zero) -> index {
        affine.yield %i : index
      }
      return %r#1, %s : i32, index
    })",
                              {"scf.while", "affine.for"}, 7);
  EXPECT_THAT(result, HasSubstr("scf.while : () -> ()"));
  EXPECT_THAT(result, Not(HasSubstr("iter_args")));
}

TEST_F(ReducerTest, ShrinksFieldsRanksExtentsAndKinds) {
  std::string result = reduce(R"(
    !node = !fir.type<node{next:!fir.ptr<!fir.type<node>>,weight:f64,
                           names:!fir.array<7x9x!fir.char<4,12>>}>
    func.func private @make() -> !node)",
                              {"fir.type", "fir.array", "fir.char"}, 1);
  EXPECT_THAT(result,
              HasSubstr("-> !fir.type<t{a:!fir.array<1x!fir.char<1>>}>"));
}

TEST_F(ReducerTest, KeepsAFieldsAddressRightWhenOthersGo) {
  std::string result = reduce(R"(
    !r = !fir.type<record{first:i8,second:i16,third:f80}>
    func.func @f(%p: !fir.ref<!r>) -> !fir.ref<f80> {
      %q = fir.coordinate_of %p, third : (!fir.ref<!r>) -> !fir.ref<f80>
      return %q : !fir.ref<f80>
    })",
                              {"fir.coordinate_of", "f80"}, 3);
  EXPECT_THAT(result, HasSubstr("%arg0, a : (!fir.ref<!fir.type<t{a:f80}>>)"));
}

TEST_F(ReducerTest, ShrinksConstants) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f() -> i64 {
      %c = arith.constant 123456789 : i64
      return %c : i64
    })");
  auto valueIn = [](ModuleOp candidate) {
    int64_t value = 0;
    candidate.walk([&](arith::ConstantIntOp op) { value = op.value(); });
    return value;
  };
  reduceModule(module, {[&](ModuleOp candidate) {
                 return valueIn(candidate) > 1000 &&
                        valueIn(candidate) < 1 << 30 &&
                        printed(candidate).find("i64") != std::string::npos;
               }});
  EXPECT_LT(valueIn(*module), 2000);
}

TEST_F(ReducerTest, MovesCodeOutOfOtherContainers) {
  std::string result = reduce(R"(
    gpu.module @device {
      gpu.func @kernel(%x: f32) -> f32 {
        %r = math.sqrt %x : f32
        gpu.return %r : f32
      }
    })",
                              {"math.sqrt"}, 3);
  EXPECT_THAT(result, Not(HasSubstr("gpu")));
}

TEST_F(ReducerTest, ChecksGrowWithTheLogarithmOfTheSize) {
  auto checksFor = [&](unsigned functions) {
    std::string text;
    for (unsigned i = 0; i < functions; ++i)
      text += llvm::formatv("func.func @s{0}(%x: i32) -> i32 {{\n"
                            "  %r = arith.{1} %x, %x : i32\n"
                            "  return %r : i32\n}\n",
                            i, i == functions / 3 ? "xori" : "andi");
    OwningOpRef<ModuleOp> module = parse(text);
    unsigned checks = 0;
    reduceModule(
        module, {[&](ModuleOp candidate) {
          ++checks;
          return candidate
              .walk([](arith::XOrIOp) { return WalkResult::interrupt(); })
              .wasInterrupted();
        }});
    EXPECT_EQ(countOps(*module), 3u);
    return checks;
  };
  EXPECT_LT(checksFor(1000), 3 * checksFor(10));
}

TEST(Bytes, ShrinkToThoseThatMatterWithinTheBudget) {
  std::vector<uint8_t> bytes(64, 9);
  bytes[20] = 42;
  unsigned asked = 0;
  shrinkBytes(bytes, 40, [&](ArrayRef<uint8_t> candidate) {
    ++asked;
    return llvm::is_contained(candidate, 42);
  });
  EXPECT_THAT(bytes, testing::ElementsAre(42));
  EXPECT_LE(asked, 40u);
}

} // namespace
