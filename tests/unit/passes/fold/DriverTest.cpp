// What the driver and the registry do with a folder's answer.

#include "passes/fold/Driver.h"
#include "tests/unit/Parsing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"
#include "gmock/gmock.h"

using namespace mlir;

namespace firfuzz {
namespace {

class FoldDriverTest : public ModuleTest {
protected:
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%a: i8) -> (i8, i8) {
      %five = arith.constant 5 : i8
      %low, %high = arith.mului_extended %five, %a : i8
      return %low, %high : i8, i8
    })");
  Block &body = cast<func::FuncOp>(module->getBody()->front()).front();
  Value a = body.getArgument(0);
  Operation *product = body.front().getNextNode();
  Operation *exit = body.getTerminator();
  Builder builder{context.get()};

  /// A hook that answers `fold` for the product, and fails elsewhere.
  FoldHook answering(const OpFoldResults &fold) {
    return [fold, this](Operation *op) {
      return op == product ? fold : OpFoldResults();
    };
  }
};

TEST_F(FoldDriverTest, ReplacesTheNamedResultAndKeepsTheRest) {
  ASSERT_TRUE(succeeded(foldToFixedPoint(*module, answering({nullptr, a}))));
  EXPECT_EQ(exit->getOperand(0), product->getResult(0));
  EXPECT_EQ(exit->getOperand(1), a);
}

TEST_F(FoldDriverTest, MaterializesConstantsAndErasesTheDead) {
  Attribute one = builder.getI8IntegerAttr(1);
  ASSERT_TRUE(succeeded(foldToFixedPoint(*module, answering({one, a}))));
  EXPECT_TRUE(matchPattern(exit->getOperand(0), m_One()));
  EXPECT_EQ(body.getOperations().size(), 2U);
  EXPECT_TRUE(succeeded(verify(*module)));
}

TEST_F(FoldDriverTest, ChangesNothingIfAConstantCannotBeBuilt) {
  OperationFingerPrint before(*module);
  Attribute good = builder.getI8IntegerAttr(1);
  EXPECT_FALSE(replaceResults(product, {good, builder.getUnitAttr()}));
  EXPECT_FALSE(replaceResults(product, {a, builder.getI16IntegerAttr(1)}));
  EXPECT_TRUE(before == OperationFingerPrint(*module));
}

TEST_F(FoldDriverTest, ReportsAFoldWithoutEnd) {
  std::string message;
  ScopedDiagnosticHandler handler(
      context.get(), [&](Diagnostic &error) { message = error.str(); });
  EXPECT_TRUE(failed(foldToFixedPoint(*module, answering(success()))));
  EXPECT_THAT(message, testing::HasSubstr("mului_extended' op still folds"));
}

TEST_F(FoldDriverTest, TraitsFoldWhereThePartialFolderFails) {
  PartialFolders folders;
  folders.add(+[](arith::MulUIExtendedOp) { return OpFoldResults(); });
  EXPECT_TRUE(folders.fold(product).modifiedInPlace());
  EXPECT_EQ(product->getOperand(0), a);
}

TEST_F(FoldDriverTest, APartialFoldSkipsTheTraits) {
  PartialFolders folders;
  folders.add(+[](arith::MulUIExtendedOp op) {
    return OpFoldResults{op.getLow(), op.getRhs()};
  });
  OpFoldResults fold = folders.fold(product);
  EXPECT_TRUE(!fold[0] && fold[1] && !fold.modifiedInPlace());
  EXPECT_EQ(product->getOperand(1), a);

  // Once it has nothing to add, they have their turn.
  ASSERT_TRUE(replaceResults(product, fold));
  EXPECT_TRUE(folders.fold(product).modifiedInPlace());
}

} // namespace
} // namespace firfuzz
