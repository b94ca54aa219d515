// Each way to build OpFoldResults, and each of its rules.

#include "passes/fold/OpFoldResults.h"
#include "tests/unit/Parsing.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace firfuzz {
namespace {

class OpFoldResultsTest : public ModuleTest {
protected:
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%a: i8, %b: i8, %wide: i16) {
      %sum = arith.addi %a, %b : i8
      %low, %high = arith.mului_extended %a, %b : i8
      return
    })");
  Block &body = cast<func::FuncOp>(module->getBody()->front()).front();
  Value a = body.getArgument(0), b = body.getArgument(1);
  Value wide = body.getArgument(2);
  Operation *single = &body.front();
  Operation *pair = single->getNextNode();
  Operation *none = body.getTerminator();
  Value low = pair->getResult(0), high = pair->getResult(1);
  IntegerAttr seven = Builder(context.get()).getI8IntegerAttr(7);
};
using OpFoldResultsDeathTest = OpFoldResultsTest;

bool holds(const OpFoldResults &fold, ArrayRef<OpFoldResult> replacements) {
  return fold.getReplacements() == replacements &&
         fold.size() == replacements.size();
}

bool isFailure(const OpFoldResults &fold) {
  return fold.failed() && failed(fold) && !fold.succeeded() &&
         !succeeded(fold) && !fold.modifiedInPlace() && !fold.replacesAny() &&
         !fold.replacesAll();
}

bool isOnlyInPlace(const OpFoldResults &fold) {
  return succeeded(fold) && !failed(fold) && fold.modifiedInPlace() &&
         !fold.replacesAny() && fold.size() == 0;
}

OpFoldResults normalized(OpFoldResults fold, Operation *op) {
  fold.normalize(op);
  return fold;
}

TEST_F(OpFoldResultsTest, NothingIsFailure) {
  EXPECT_TRUE(isFailure(OpFoldResults()));
  EXPECT_TRUE(isFailure({}));
  EXPECT_TRUE(isFailure(nullptr));
  EXPECT_TRUE(isFailure(failure()));
  EXPECT_TRUE(isFailure(ValueRange()));
  EXPECT_TRUE(isFailure(SmallVector<OpFoldResult>()));
  EXPECT_TRUE(isFailure(OpFoldResult()));
  EXPECT_TRUE(isFailure(Value()));
  EXPECT_TRUE(isFailure(IntegerAttr()));
  EXPECT_TRUE(isFailure({nullptr, nullptr}));
  // A null replacement is failure whatever the number of results.
  EXPECT_TRUE(isFailure(normalized(Value(), pair)));
}

TEST_F(OpFoldResultsTest, SuccessIsInPlace) {
  EXPECT_TRUE(isOnlyInPlace(success()));
  EXPECT_TRUE(isOnlyInPlace(normalized(success(), pair)));
}

TEST_F(OpFoldResultsTest, OneReplacement) {
  EXPECT_TRUE(holds(OpFoldResult(a), {a}));
  EXPECT_TRUE(holds(a, {a}));
  EXPECT_TRUE(holds(body.getArgument(0), {a}));
  EXPECT_TRUE(holds(cast<TypedValue<IntegerType>>(a), {a}));
  EXPECT_TRUE(holds(pair->getResult(1), {high}));
  EXPECT_TRUE(holds(Attribute(seven), {seven}));
  EXPECT_TRUE(holds(seven, {seven}));
  OpFoldResults fold = normalized(a, single);
  EXPECT_TRUE(fold.succeeded() && fold.replacesAll());
  EXPECT_FALSE(fold.modifiedInPlace());
}

TEST_F(OpFoldResultsTest, ArrayAttrIsOneReplacement) {
  auto array = ArrayAttr::get(context.get(), {seven, seven});
  EXPECT_TRUE(holds(array, {array}));
}

TEST_F(OpFoldResultsTest, OneReplacementPerElement) {
  EXPECT_TRUE(holds({a, seven}, {a, seven}));
  EXPECT_TRUE(holds({nullptr, b}, {nullptr, b}));
  EXPECT_TRUE(holds(pair->getOperands(), {a, b}));
  EXPECT_TRUE(holds(pair->getResults(), {low, high}));
  EXPECT_TRUE(holds(SmallVector<Value>{b, a}, {b, a}));
  EXPECT_TRUE(holds(SmallVector<OpFoldResult>{seven, a}, {seven, a}));
}

TEST_F(OpFoldResultsTest, AnOpKeepsEveryResult) {
  static_assert(!std::is_convertible_v<Operation *, OpFoldResults>);
  EXPECT_TRUE(holds(OpFoldResults(pair), {nullptr, nullptr}));
  EXPECT_TRUE(isFailure(OpFoldResults(pair)));
}

TEST_F(OpFoldResultsTest, TheLastWriteWins) {
  OpFoldResults fold(pair);
  fold.replace(0, a);
  EXPECT_TRUE(holds(fold, {a, nullptr}));
  EXPECT_TRUE(fold.replacesAny() && !fold.replacesAll());
  fold.replace(low, seven);
  fold.replace(1, b);
  EXPECT_TRUE(holds(fold, {seven, b}));
  EXPECT_TRUE(fold.replacesAll());
  EXPECT_TRUE(fold[0] == OpFoldResult(seven) && fold[1] == OpFoldResult(b));
}

TEST_F(OpFoldResultsTest, NullOrTheResultItselfKeepsIt) {
  OpFoldResults fold = {a, b};
  fold.replace(low, low);
  fold.replace(1, nullptr);
  EXPECT_TRUE(isFailure(fold));

  OpFoldResults byIndex(pair);
  byIndex.replace(1, high);
  EXPECT_TRUE(isFailure(byIndex));
}

TEST_F(OpFoldResultsTest, AResultSizesTheList) {
  OpFoldResults fold = success();
  fold.replace(high, a);
  EXPECT_TRUE(holds(fold, {nullptr, a}));
  EXPECT_TRUE(fold.modifiedInPlace());
}

TEST_F(OpFoldResultsTest, TheBitIsIndependent) {
  OpFoldResults fold = {a, nullptr};
  fold.setModifiedInPlace();
  EXPECT_TRUE(fold.modifiedInPlace() && holds(fold, {a, nullptr}));
  fold.setModifiedInPlace(false);
  EXPECT_TRUE(!fold.modifiedInPlace() && fold.succeeded());
}

TEST_F(OpFoldResultsTest, NormalizeIsIdempotent) {
  OpFoldResults once = normalized({low, a}, pair);
  EXPECT_TRUE(holds(once, {nullptr, a}));
  EXPECT_TRUE(holds(normalized(once, pair), {nullptr, a}));
  OpFoldResults cleared = normalized(OpFoldResults(pair), pair);
  EXPECT_TRUE(holds(cleared, {}) && holds(normalized(cleared, pair), {}));
}

TEST_F(OpFoldResultsTest, OwnResultIsFailureNotInPlace) {
  EXPECT_TRUE(isFailure(normalized(single->getResult(0), single)));
  OpFoldResults fold = normalized(pair->getResults(), pair);
  EXPECT_TRUE(isFailure(fold) && fold.size() == 0);
}

TEST_F(OpFoldResultsTest, AnEmptyListIsNullEverywhere) {
  EXPECT_TRUE(!OpFoldResults()[0] && !OpFoldResults()[1000]);
  EXPECT_FALSE(OpFoldResults(none).replacesAll());
  EXPECT_FALSE(normalized(success(), none).replacesAll());
}

TEST_F(OpFoldResultsTest, NamingAReplacedResultDropsAll) {
  EXPECT_TRUE(isFailure(normalized({high, a}, pair)));
  EXPECT_TRUE(isFailure(normalized({high, low}, pair)));
  OpFoldResults fold = {seven, low};
  fold.setModifiedInPlace();
  EXPECT_TRUE(isOnlyInPlace(normalized(fold, pair)));
}

TEST_F(OpFoldResultsTest, NamingAKeptResultIsFine) {
  EXPECT_TRUE(holds(normalized({high, nullptr}, pair), {high, nullptr}));
  EXPECT_TRUE(holds(normalized({high, high}, pair), {high, nullptr}));
}

TEST_F(OpFoldResultsTest, ConvertsLegacyResults) {
  EXPECT_TRUE(isFailure(convertLegacyFoldResults(failure(), {})));
  EXPECT_TRUE(isFailure(convertLegacyFoldResults(failure(), {a, b})));
  EXPECT_TRUE(isOnlyInPlace(convertLegacyFoldResults(success(), {})));
  OpFoldResults fold = convertLegacyFoldResults(success(), {a, seven});
  EXPECT_TRUE(holds(fold, {a, seven}) && !fold.modifiedInPlace());
}

TEST_F(OpFoldResultsDeathTest, RefusesMisuse) {
  EXPECT_DEATH((void)normalized(a, pair), "1 replacements for 2 results");
  EXPECT_DEATH((void)normalized({a, wide}, pair),
               "result #1 of type i8 by a value of type i16");
  EXPECT_DEATH(OpFoldResults(pair).replace(2, a), "result #2 of 2");
  EXPECT_DEATH(OpFoldResults(single).replace(low, a), "not a result");
  EXPECT_DEATH((void)convertLegacyFoldResults(success(), {a, nullptr}),
               "null replacement");
}

} // namespace
} // namespace firfuzz
