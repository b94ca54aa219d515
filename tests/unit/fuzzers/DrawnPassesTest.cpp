#include "fuzzers/suites/DrawnPasses.h"
#include "reducer/mlir/Reducer.h"
#include "tests/unit/Parsing.h"

using namespace firfuzz;

namespace {

using DrawnPassesTest = ModuleTest;

TEST_F(DrawnPassesTest, LeavesOutAPassThatMakesTheProgramHuge) {
  auto opsAfterUnrolling = [&](unsigned trips) {
    Program program{
        parse("func.func @f(%x: i8, %m: memref<i8>) { affine.for %i = 0 to " +
              std::to_string(trips) +
              " { affine.store %x, %m[] : memref<i8> } return }")};
    DrawnPasses(*context).prepare(program,
                                  {"affine-loop-unroll{unroll-factor=-1}"});
    return countOps(*program.module);
  };
  EXPECT_GT(opsAfterUnrolling(100), 100u);
  EXPECT_LT(opsAfterUnrolling(2000), 10u);
}

} // namespace
