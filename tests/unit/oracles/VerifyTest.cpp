#include "ir/Verification.h"
#include "tests/unit/Parsing.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace firfuzz;
using namespace mlir;

namespace {

using VerifyTest = ModuleTest;

TEST_F(VerifyTest, RefusesAConstantThatIsWiderThanItsType) {
  OwningOpRef<ModuleOp> module = parse(R"(
    func.func @f() -> index {
      %0 = arith.constant 1 : index
      return %0 : index
    })");
  EXPECT_TRUE(verificationFailures(*module).empty());
  module->walk([](arith::ConstantOp op) {
    op.setValueAttr(IntegerAttr::get(op.getType(), APInt(4096, 1)));
  });
  std::vector<Failure> failures = verificationFailures(*module);
  ASSERT_EQ(failures.size(), 1u);
  EXPECT_EQ(failures[0].function, "f");
}

} // namespace
