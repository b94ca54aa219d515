// An op of a dialect that is not loaded is an event.

#include "semantics/refinement/Refinement.h"
#include "tests/unit/Parsing.h"
#include "gmock/gmock.h"

using namespace firfuzz;
using namespace firfuzz::semantics;

namespace {

class OpaqueTest : public ModuleTest {
protected:
  /// Of two bodies that compute `%r` from `%x`.
  Conclusion::Kind prove(const std::string &before, const std::string &after) {
    context->allowUnregisteredDialects();
    auto wrap = [&](const std::string &body) {
      return parse("func.func @f(%x: i32) -> i32 {\n" + body +
                   "\nreturn %r : i32\n}");
    };
    auto input = wrap(before), output = wrap(after);
    LoadedModule program(*output);
    return Refinement(*input, {})
        .prove(&input->getBody()->front(),
               {program, &output->getBody()->front(), Abi::Unchanged})
        .kind;
  }

  const std::string event = "%y = \"my.double\"(%x) : (i32) -> i32\n";
};

TEST_F(OpaqueTest, CodeAroundItIsJudged) {
  EXPECT_EQ(prove(event + "%r = arith.addi %x, %y : i32",
                  event + "%r = arith.addi %y, %x : i32"),
            Conclusion::Proved);
  EXPECT_EQ(prove(event + "%r = arith.addi %x, %x : i32",
                  event + "%r = arith.subi %x, %x : i32"),
            Conclusion::Failed);
}

TEST_F(OpaqueTest, ItsMeaningIsUnknown) {
  EXPECT_EQ(prove(event + "%r = arith.addi %y, %y : i32",
                  event + "%two = arith.addi %x, %x : i32\n"
                          "%r = arith.addi %two, %two : i32"),
            Conclusion::Unknown);
  EXPECT_EQ(prove("%r = \"my.double\"(%x) : (i32) -> i32",
                  "%r = arith.addi %x, %x : i32"),
            Conclusion::Unknown);
  EXPECT_EQ(prove("%r = \"my.times\"(%x) <{by = 2}> : (i32) -> i32",
                  "%r = \"my.times\"(%x) <{by = 3}> : (i32) -> i32"),
            Conclusion::Unknown);
}

} // namespace
