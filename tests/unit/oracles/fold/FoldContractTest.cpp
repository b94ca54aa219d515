// A folder that breaks each clause of the contract.

#include "oracles/Check.h"
#include "oracles/fold/FoldCalls.h"
#include "passes/fold/Driver.h"
#include "tests/unit/Parsing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "gmock/gmock.h"

using namespace mlir;
using testing::ElementsAre;
using testing::IsEmpty;

namespace firfuzz {
namespace {

using Product = arith::MulUIExtendedOp;
using ProductFolder = std::function<OpFoldResults(Product)>;

FoldHook hookOf(const ProductFolder &folder) {
  return [folder](Operation *op) {
    auto product = dyn_cast<Product>(op);
    return product ? folder(product) : OpFoldResults();
  };
}

class ContractTest : public ModuleTest {
protected:
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f(%a: i8, %b: i8, %wide: i16) -> (i8, i8) {
      %unused = arith.xori %a, %b : i8
      %first = arith.subi %a, %b : i8
      %low, %high = arith.mului_extended %first, %b : i8
      %sum = arith.addi %low, %high : i8
      %last = arith.subi %b, %a : i8
      return %sum, %last : i8, i8
    })");

  /// The causes found, each of which must name the product.
  std::vector<std::string> causes(const ProductFolder &folder,
                                  bool partial = true) {
    OperationFingerPrint before(*module);
    std::vector<std::string> found;
    for (const Failure &failure :
         checkFoldCalls(*module, {hookOf(folder), partial}, nullptr)) {
      EXPECT_EQ(failure.kind, FailureKind::FoldContract);
      EXPECT_EQ(failure.op, "arith.mului_extended");
      EXPECT_EQ(failure.function, "f");
      found.push_back(failure.cause);
    }
    EXPECT_TRUE(before == OperationFingerPrint(*module));
    return found;
  }
};

Value argument(Operation *op, unsigned index) {
  return op->getBlock()->getArgument(index);
}

void swapOperands(Operation *op) {
  op->setOperands({op->getOperand(1), op->getOperand(0)});
}

TEST_F(ContractTest, AcceptsFoldersThatKeepIt) {
  EXPECT_THAT(causes([](Product) { return failure(); }), IsEmpty());
  EXPECT_THAT(causes([](Product op) -> OpFoldResults {
                return {op.getRhs(), Builder(op).getI8IntegerAttr(0)};
              }),
              IsEmpty());
  EXPECT_THAT(causes([](Product op) {
                if (!op.getLhs().getDefiningOp())
                  return failure();
                swapOperands(op);
                return success();
              }),
              IsEmpty());
}

TEST_F(ContractTest, FailureLeavesTheIR) {
  EXPECT_THAT(causes([](Product op) {
                swapOperands(op);
                return failure();
              }),
              ElementsAre("changes the IR and reports failure"));
}

TEST_F(ContractTest, CreatesNoOp) {
  EXPECT_THAT(causes([](Product op) -> OpFoldResults {
                OpBuilder builder(op);
                Value zero =
                    arith::ConstantIntOp::create(builder, op.getLoc(), 0, 8);
                return {nullptr, zero};
              }),
              ElementsAre("creates an op"));
}

TEST_F(ContractTest, TouchesNoOtherOp) {
  for (auto touch : std::initializer_list<void (*)(Operation *)>{
           [](Operation *op) { swapOperands(op->getPrevNode()); },
           [](Operation *op) { swapOperands(op->getNextNode()); },
           [](Operation *op) { op->getBlock()->front().erase(); },
           [](Operation *op) {
             op->getParentOp()->setAttr("seen", Builder(op).getUnitAttr());
           }})
    EXPECT_THAT(causes([&](Product op) -> OpFoldResults {
                  if (!op.getHigh().use_empty())
                    touch(op);
                  return {nullptr, op.getRhs()};
                }),
                ElementsAre("changes another op"));
}

TEST_F(ContractTest, LeavesItsOpToTheDriver) {
  EXPECT_THAT(
      causes([](Product op) {
        op->replaceAllUsesWith(op->getOperands());
        op.erase();
        return success();
      }),
      ElementsAre(testing::AnyOf("erases its own op", "changes another op")));
}

TEST_F(ContractTest, GivesOneReplacementPerResult) {
  auto wrongCount = ElementsAre("does not give one replacement per result");
  EXPECT_THAT(causes([](Product op) { return op.getRhs(); }), wrongCount);
  auto half = [](Product op) -> OpFoldResults {
    return {nullptr, op.getRhs()};
  };
  EXPECT_THAT(causes(half), IsEmpty());
  EXPECT_THAT(causes(half, /*partial=*/false), wrongCount);
}

TEST_F(ContractTest, KeepsTypes) {
  auto wrongType = ElementsAre("gives a replacement of another type");
  EXPECT_THAT(causes([](Product op) -> OpFoldResults {
                return {nullptr, argument(op, 2)};
              }),
              wrongType);
  EXPECT_THAT(causes([](Product op) -> OpFoldResults {
                return {nullptr, Builder(op).getI16IntegerAttr(0)};
              }),
              wrongType);
}

TEST_F(ContractTest, ReplacementsDominateTheUses) {
  EXPECT_THAT(causes([](Product op) -> OpFoldResults {
                return {nullptr, op->getBlock()->back().getOperand(1)};
              }),
              ElementsAre("gives a replacement that does not dominate a use"));
}

TEST_F(ContractTest, ReachesAFixedPoint) {
  EXPECT_THAT(causes([](Product op) {
                swapOperands(op);
                return success();
              }),
              ElementsAre("never reaches a fixed point"));
}

TEST_F(ContractTest, AnswersAlikeEveryTime) {
  unsigned calls = 0;
  EXPECT_THAT(causes([&](Product op) -> OpFoldResults {
                return {nullptr, argument(op, calls++ == 0)};
              }),
              ElementsAre("does not give the same answer every time"));
}

TEST_F(ContractTest, OneBreachHidesNoOther) {
  auto hook = [](Operation *op) -> OpFoldResults {
    if (isa<Product>(op))
      llvm::reportFatalInternalError("seeded");
    return success(isa<arith::AddIOp>(op));
  };
  std::vector<Failure> failures = checkFoldCalls(*module, {hook}, nullptr);
  ASSERT_EQ(failures.size(), 2U);
  EXPECT_EQ(failures[0].kind, FailureKind::Crash);
  EXPECT_EQ(failures[0].op, "arith.mului_extended");
  EXPECT_EQ(failures[1].op, "arith.addi");
}

TEST_F(ContractTest, ReplacedAndKeptResultsRefine) {
  auto judge = [&](const ProductFolder &folder) {
    FoldHook hook = hookOf(folder);
    registerFolder("contract-test", hook);
    registerSubject("contract-test",
                    [hook](const Pipeline &, MLIRContext &) -> Transform {
                      return [hook](ModuleOp module) {
                        return foldToFixedPoint(module, hook);
                      };
                    });
    CheckOptions options = {{"contract-test"}, "fold", {"contract"}};
    return llvm::cantFail(Checker::create(options, *context))
        .check(*module)
        .front();
  };
  auto replacesWrongly = [](Product op) -> OpFoldResults {
    return {nullptr, op.getRhs()};
  };
  auto spoilsTheKept = [](Product op) {
    bool changes = op.getLhs() != op.getRhs();
    op->setOperand(0, op.getRhs());
    return success(changes);
  };
  for (const Judgement &judgement :
       {judge(replacesWrongly), judge(spoilsTheKept)}) {
    ASSERT_EQ(judgement.failures.size(), 1U);
    const Failure &failure = judgement.failures.front();
    EXPECT_EQ(failure.kind, FailureKind::FoldContract);
    EXPECT_EQ(failure.cause,
              "gives a result that does not refine the original");
    EXPECT_EQ(failure.op, "arith.mului_extended");
  }
  EXPECT_EQ(judge([](Product) { return failure(); }).failures.size(), 0U);
}

} // namespace
} // namespace firfuzz
