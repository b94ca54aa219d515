// A limit gives the best verdict that was reached, and the true reason.

#include "semantics/Ending.h"
#include "semantics/refinement/Refinement.h"
#include "semantics/refinement/Search.h"
#include "tests/unit/Parsing.h"
#include "llvm/Support/FormatVariadic.h"
#include "gmock/gmock.h"
#include <csignal>

using namespace firfuzz;
using namespace firfuzz::semantics;
using testing::HasSubstr;

namespace {

class LimitsTest : public ModuleTest {
protected:
  Conclusion prove(const std::string &before, const std::string &after) {
    auto input = parse(before), output = parse(after);
    LoadedModule program(*output);
    return Refinement(*input, bounds)
        .prove(&input->getBody()->front(),
               {program, &output->getBody()->front(), Abi::Unchanged});
  }

  /// Proves two ways to an exclusive or equal, under a chain of other ops.
  Conclusion proveChain(unsigned length) {
    auto chain = [&](const char *first) {
      std::string text =
          std::string("func.func @f(%a: i64, %b: i64) -> i64 {\n") + first;
      for (unsigned i = 0; i < length; ++i)
        text += llvm::formatv("\n%v{0} = arith.{1} %v{2}, %{3} : i64", i + 1,
                              i % 2 ? "addi" : "xori", i, i % 2 ? "a" : "b");
      return text + "\nreturn %v" + std::to_string(length) + " : i64\n}";
    };
    return prove(chain("%v0 = arith.xori %a, %b : i64"), chain(R"(
      %either = arith.ori %a, %b : i64
      %both = arith.andi %a, %b : i64
      %v0 = arith.subi %either, %both : i64)"));
  }

  Bounds bounds;
};

TEST_F(LimitsTest, SolverStaysWithinItsMemory) {
  bounds.solverMegabytes = 100;
  bounds.solverLimit = 1'000'000'000;
  Conclusion conclusion = proveChain(10'000);
  EXPECT_EQ(conclusion.kind, Conclusion::Unknown);
  EXPECT_THAT(conclusion.detail, HasSubstr("memory limit"));
  // The solver is sound afterwards.
  EXPECT_EQ(proveChain(0).kind, Conclusion::Proved);
}

TEST_F(LimitsTest, TimeRunsOut) {
  bounds.milliseconds = 1;
  bounds.solverLimit = 1'000'000'000;
  Conclusion conclusion = proveChain(10'000);
  EXPECT_EQ(conclusion.kind, Conclusion::Unknown);
  EXPECT_THAT(conclusion.detail, HasSubstr("time limit"));
}

// Z3 would install a handler, and then put ours back without its flags.
TEST_F(LimitsTest, SolverLeavesInterruptsAlone) {
  struct sigaction own = {}, original = {}, found = {};
  own.sa_flags = SA_SIGINFO;
  own.sa_sigaction = [](int, siginfo_t *, void *) {};
  sigaction(SIGINT, &own, &original);
  EXPECT_EQ(proveChain(0).kind, Conclusion::Proved);
  sigaction(SIGINT, &original, &found);
  EXPECT_TRUE(found.sa_flags & SA_SIGINFO);
}

TEST(SearchTest, OnePathAsksFewQuestionsThatAreGivenUp) {
  Bounds bounds;
  bounds.solverLimit = 1000;
  Search search(bounds, {});
  ASSERT_TRUE(search.nextPath());
  auto askOnEachTrip = [&] {
    for (Key trip = 1; trip <= 100; ++trip) {
      Term x = search.number(trip << 8, 64, nullptr), y = x + 77;
      search.refute(udiv(x, y) * y + urem(x, y) != x);
    }
  };
  EXPECT_THROW(askOnEachTrip(), Ending);
  EXPECT_EQ(search.undecidedQueries, 16U);
}

TEST_F(LimitsTest, RecursionInNestedRegionsIsCut) {
  std::string body = "fir.call @f(%c) : (i1) -> ()";
  for (unsigned i = 0; i < 250; ++i)
    body = "fir.if %c {\n" + body + "\n}";
  std::string text = "func.func @f(%c: i1) {\n" + body + "\nreturn\n}";
  Conclusion conclusion = prove(text, text);
  EXPECT_EQ(conclusion.kind, Conclusion::Bounded);
  EXPECT_THAT(conclusion.detail, HasSubstr("nested regions"));
}

} // namespace
